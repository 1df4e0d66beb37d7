//! The proof that a position is lost, a step at a time: a stuck card, or a move that would leave one.

use yukon_core::{Move, Position};
use yukon_reasons::{Bar, Burial, Case, Circle, Need, Reason, Wait};

use super::teller::{Teller, Told, tell};
use super::truth::Proof;
use crate::words::Words;

/// By then a player has seen how it goes, and the other stuck cards are only lit.
const MOST_WAITS: usize = 5;

impl Proof {
    pub fn steps(&self, words: &Words) -> Vec<Told> {
        match &self.reason {
            Reason::Circle(circle) => {
                (0..circle.waits.len().min(MOST_WAITS)).map(|it| link(words, circle, it)).collect()
            }
            Reason::Cases(cases) => (0..cases.len()).map(|it| case(words, cases, it)).collect(),
            Reason::NotFound => Vec::new(),
        }
    }

    /// The table that a step speaks of. If no way there is found, a move to suppose stands in for it.
    pub fn table_of(&self, step: usize) -> (Position, Option<Move>) {
        let Reason::Cases(cases) = &self.reason else { return (self.position.clone(), None) };
        match yukon_reasons::reach(&self.position, cases, step) {
            Some(end) => (end, None),
            None => (self.position.clone(), Some(cases[step].step)),
        }
    }
}

fn link(words: &Words, circle: &Circle, index: usize) -> Told {
    let (mut teller, wait, count) = (Teller::new(words), &circle.waits[index], circle.waits.len());
    tell!(teller, if index == 0 { "why-stuck" } else { "why-stuck-too" }, card = wait.card);
    teller = ways_out(teller, wait);
    if count > 1 && index + 1 == count.min(MOST_WAITS) {
        tell!(teller, if count > MOST_WAITS { "why-more-stuck" } else { "why-all-wait" });
        circle.waits.iter().for_each(|wait| teller.light(wait.card));
    }
    teller.finish()
}

fn case(words: &Words, cases: &[Case], index: usize) -> Told {
    let (mut teller, Case { step, then, circle, .. }) = (Teller::new(words), &cases[index]);
    let mut firsts = Vec::from_iter(cases.iter().map(|case| case.step));
    firsts.dedup();
    match firsts[..] {
        _ if index > 0 => {}
        [step] => tell!(teller, "why-needs-one", step = step),
        _ => tell!(teller, "why-needs-any", steps = firsts),
    }
    let card = circle.waits[0].card;
    match *then {
        None => tell!(teller, "why-after", step = *step, card = card),
        Some(then) => tell!(teller, "why-after-two", step = *step, then = then, card = card),
    }
    ways_out(teller, &circle.waits[0]).finish()
}

/// A sentence for each place that a stuck card cannot go to.
fn ways_out<'a>(mut teller: Teller<'a>, wait: &Wait) -> Teller<'a> {
    for bar in wait.bars().iter().filter(|bar| !bar.is_seat_of(wait.card)) {
        let host = bar.host();
        match *bar {
            Bar::Home(_) => tell!(teller, "why-place-gone", target = host),
            Bar::Carried { .. } => tell!(teller, "why-place-on-top", target = host),
            Bar::Buried(it) if it.under == wait.card => {
                tell!(teller, "why-place-under-it", target = host)
            }
            Bar::Buried(it) => tell!(teller, "why-place-under", target = host, under = it.under),
        }
    }
    if let Need::Column(_) = wait.need {
        tell!(teller, "why-no-column");
    }
    match wait.home {
        Burial { card, under, .. } if card == wait.card => {
            tell!(teller, "why-covered", under = under)
        }
        Burial { card, under, .. } if under == wait.card => {
            tell!(teller, "why-follows-under-it", card = card)
        }
        Burial { card, under, .. } => tell!(teller, "why-follows", card = card, under = under),
    }
    teller
}
