//! Why a position is lost: a circle, a few cases, or else a contrast with a win.

use yukon_core::{Card, Move, Position, Target};
use yukon_reasons::{Case, Circle, Reason};

use super::Words;
use super::teller::{Teller, cards_of};
use crate::game::Game;
use crate::protocol::{Verdict, Why, WhyKind, WhyPart};
use crate::say;
use crate::thought::Explanation;

/// A longer circle is not worth going through card by card.
const MOST_LINKS: usize = 8;

impl Words {
    pub(crate) fn why(&self, explanation: &Explanation) -> Why {
        let Explanation { position, at, reason, .. } = explanation;
        let mut teller = Teller::new(self, position, explanation.losing.map(|(_, step)| step));
        let mut sentences = vec![say!(self, "why-peeks"), self.gist(&mut teller, explanation)];
        sentences.push(self.origin(&mut teller, explanation));
        let (kind, cases, links) = match reason {
            Reason::Circle(circle) => (WhyKind::Circle, Vec::new(), self.links(position, circle)),
            Reason::Cases(cases) => (WhyKind::Cases, self.cases(position, cases), Vec::new()),
            Reason::NotFound => (WhyKind::Many, Vec::new(), Vec::new()),
        };
        let WhyPart { cards, text, hidden } = teller.finish(sentences.join(" "));
        let (verdict, kind) = (Verdict::Unwinnable, Some(kind));
        Why { verdict, cards, text, kind, hidden, at: *at, cases, links }
    }

    /// The answer for a position that is not proved lost.
    pub(crate) fn why_not(&self, game: &Game, at: usize, verdict: Verdict) -> Why {
        let is_won = at == game.moves().len() && game.table().is_won();
        let text = match verdict {
            Verdict::Winnable if is_won => say!(self, "why-won"),
            Verdict::Winnable => {
                format!("{} {}", say!(self, "why-peeks"), say!(self, "why-winnable"))
            }
            _ => self.no_verdict(game.position()).message,
        };
        let (cards, hidden, cases, links) = Default::default();
        Why { verdict, cards, text, kind: None, hidden, at, cases, links }
    }

    /// The reason as a paragraph of the review, which has told of the losing move already.
    pub(crate) fn reason_in_review(&self, explanation: &Explanation) -> Option<String> {
        let mut teller = Teller::new(self, &explanation.position, None);
        let gist = self.gist(&mut teller, explanation);
        Some(match &explanation.reason {
            Reason::Circle(circle) => self.with_size(gist, &teller, circle),
            Reason::Cases(_) => gist,
            Reason::NotFound => return None,
        })
    }

    /// One or two sentences.
    fn gist(&self, teller: &mut Teller, explanation: &Explanation) -> String {
        match &explanation.reason {
            Reason::Circle(circle) => {
                let closing = explanation.losing.filter(|_| explanation.is_original);
                teller.story(circle, closing.map(|(_, step)| step.card))
            }
            Reason::Cases(cases) => self.dilemma(teller, cases),
            Reason::NotFound => say!(self, "why-many"),
        }
    }

    /// What closed the circle, or else lost the game.
    fn origin(&self, teller: &mut Teller, explanation: &Explanation) -> String {
        let circle = match &explanation.reason {
            Reason::Circle(circle) if explanation.is_original => Some(circle),
            _ => None,
        };
        let Some((number, step)) = explanation.losing else {
            let Some(Circle { waits, .. }) = circle else { return say!(self, "why-never") };
            let card = self.card(waits[0].card);
            return say!(self, "why-closed-at-start", count = waits.len(), card = card);
        };
        let played = teller.step(step);
        if let Some(count) = circle.map(|circle| circle.waits.len()) {
            return say!(self, "why-closed", number = number, step = played, count = count);
        }
        match explanation
            .remedy
            .as_ref()
            .filter(|remedy| teller.has_room_for(&cards_of(remedy.key)))
        {
            Some(remedy) => {
                teller.step(remedy.key);
                let lesson = self.lesson(step, remedy);
                say!(self, "why-contrast", number = number, step = played, lesson = lesson)
            }
            None => say!(self, "why-lost-by", number = number, step = played),
        }
    }

    fn dilemma(&self, teller: &mut Teller, cases: &[Case]) -> String {
        let mut firsts = Vec::from_iter(cases.iter().map(|case| case.step));
        firsts.dedup();
        let (need, names) = self.fork(teller, &firsts);
        let outcome = match (cases, &names[..]) {
            ([case @ Case { then: None, .. }], _) => self.but_then(teller, case),
            ([Case { then: Some(then), circle, .. }], _) => {
                say!(
                    self,
                    "why-and-then",
                    step = teller.step(*then),
                    card = teller.card(circle.waits[0].card)
                )
            }
            ([one, rest @ ..], _)
                if rest.iter().all(|case| victim(case) == victim(one))
                    && teller.has_room_for(&[victim(one)]) =>
            {
                say!(self, "why-same-way", card = teller.card(victim(one)), count = cases.len())
            }
            ([one @ Case { then: None, .. }, other @ Case { then: None, .. }], [first, second]) => {
                let [one, other] = [one, other].map(|case| teller.card(victim(case)));
                say!(
                    self,
                    "why-either-way",
                    first = first,
                    second = second,
                    one = one,
                    other = other
                )
            }
            _ => say!(self, "why-any-way", count = cases.len()),
        };
        format!("{need} {outcome}")
    }

    /// What comes of the one move that a win needs: in full if there is room.
    fn but_then(&self, teller: &mut Teller, case: &Case) -> String {
        let mut trial = teller.clone();
        let stuck = trial.stuck(&case.circle, Some(case.culprit));
        let sentence = match trial.implied(case) {
            Some(steps) => say!(self, "why-but-first", steps = steps, stuck = stuck),
            None => say!(self, "why-but-then", stuck = stuck),
        };
        if !trial.has_room_for(&[]) {
            return say!(self, "why-but-stuck", card = teller.card(victim(case)));
        }
        *teller = trial;
        sentence
    }

    /// That a win needs one of these moves, and what to call each of them afterwards.
    fn fork(&self, teller: &mut Teller, steps: &[Move]) -> (String, Vec<String>) {
        if let [others @ .., last] = steps
            && !others.is_empty()
            && others.iter().all(|step| step.target == last.target)
            && last.target != Target::Foundation
        {
            let first = Vec::from_iter(others.iter().map(|step| teller.card(step.card))).join(", ");
            let second = teller.card(last.card);
            let need = match last.target {
                Target::Card(host) => {
                    say!(
                        self,
                        "why-rivals",
                        first = first,
                        second = second,
                        host = teller.card(host)
                    )
                }
                _ => say!(self, "why-rival-kings", first = first, second = second),
            };
            return (need, steps.iter().map(|step| self.card(step.card)).collect());
        }
        let names = Vec::from_iter(steps.iter().map(|&step| teller.step(step)));
        let need = match &names[..] {
            [only] => say!(self, "why-needs-one", step = only),
            [first, second] => say!(self, "why-needs-either", first = first, second = second),
            _ => say!(self, "why-needs-any", steps = names.join(", ")),
        };
        (need, names)
    }

    fn cases(&self, position: &Position, cases: &[Case]) -> Vec<WhyPart> {
        let part = |(index, case): (usize, &Case)| {
            let mut teller = Teller::new(self, position, None);
            let step = teller.step(case.step);
            let moves = match case.then {
                Some(then) => say!(self, "why-two-moves", step = step, then = teller.step(then)),
                None => step,
            };
            let story = teller.story(&case.circle, Some(case.culprit));
            let moves = match teller.implied(case) {
                Some(steps) => say!(self, "why-after-implied", moves = moves, steps = steps),
                None => moves,
            };
            let story = self.with_size(story, &teller, &case.circle);
            teller.finish(match cases.len() {
                1 => say!(self, "why-only-case", moves = moves, story = story),
                count => say!(
                    self,
                    "why-case",
                    number = index + 1,
                    count = count,
                    moves = moves,
                    story = story
                ),
            })
        };
        cases.iter().enumerate().map(part).collect()
    }

    /// A circle of one card is told in full by its story.
    fn links(&self, position: &Position, circle: &Circle) -> Vec<WhyPart> {
        let count = circle.waits.len();
        let part = |(index, wait): (usize, _)| {
            let mut teller = Teller::new(self, position, None);
            let story = teller.link(circle, wait);
            let number = index + 1;
            teller.finish(say!(
                self,
                "why-link-number",
                number = number,
                count = count,
                story = story
            ))
        };
        circle
            .waits
            .iter()
            .enumerate()
            .filter(|_| (2..=MOST_LINKS).contains(&count))
            .map(part)
            .collect()
    }

    /// Owns up to the cards that a story has left out.
    fn with_size(&self, story: String, teller: &Teller, circle: &Circle) -> String {
        match circle.waits.len() {
            count if count > teller.told.len() => {
                format!("{story} {}", say!(self, "why-circle", count = count))
            }
            _ => story,
        }
    }
}

/// The card that a case is said to leave stuck.
fn victim(case: &Case) -> Card {
    case.circle.waits[0].card
}
