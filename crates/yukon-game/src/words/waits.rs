//! Who waits for whom in a circle, in sentences that keep count of the cards they name.

use yukon_core::{Card, Column, Move, Position, Target};
use yukon_reasons::{Bar, Burial, Circle, Need, Wait};

use super::Words;
use crate::protocol::{HiddenCard, WhyPart};
use crate::say;

/// With the two of the losing move, a reason names at most ten cards.
const MOST_CARDS: usize = 8;
/// A sentence tells the waits of this many cards at most.
const MOST_WAITS: usize = 2;

/// Writes one text about a position.
#[derive(Clone)]
pub(super) struct Teller<'a> {
    words: &'a Words,
    position: &'a Position,
    named: Vec<Card>,
    /// The cards of a circle whose waits have been told.
    pub told: usize,
}

impl<'a> Teller<'a> {
    pub fn new(words: &'a Words, position: &'a Position) -> Teller<'a> {
        Teller { words, position, named: Vec::new(), told: 0 }
    }

    /// The text, with the cards that it has named.
    pub fn finish(self, text: String) -> WhyPart {
        WhyPart {
            cards: self.named.iter().map(Card::to_string).collect(),
            hidden: self.named.iter().filter_map(|&card| self.hiding_place(card)).collect(),
            text,
        }
    }

    pub fn step(&mut self, step: Move) -> String {
        self.plain(step.card);
        if let Target::Card(host) = step.target {
            self.plain(host);
        }
        self.words.step(step)
    }

    /// A card's name and, the first time, where to look for it if it is face down.
    pub fn card(&mut self, card: Card) -> String {
        let place = self.hiding_place(card).filter(|_| !self.named.contains(&card));
        let name = self.plain(card);
        match place {
            Some(place) => say!(self.words, "why-hidden-card", card = name, column = place.column),
            None => name,
        }
    }

    /// One sentence: the circle's first card, and what it waits for.
    pub fn stuck(&mut self, circle: &Circle, moved: Option<Card>) -> String {
        let first = &circle.waits[0];
        let card = self.card(first.card);
        let wait = match taken_column(circle, moved) {
            Some(king) => say!(self.words, "wait-taken-column", king = self.card(king)),
            None => self.need(first),
        };
        self.told += 1;
        say!(self.words, "why-stuck", card = card, wait = wait)
    }

    /// Two sentences: `stuck`, and why the cards that it names are stuck in turn.
    pub fn story(&mut self, circle: &Circle, moved: Option<Card>) -> String {
        let (stuck, first) = (self.stuck(circle, moved), &circle.waits[0]);
        let sequel = match (&first.need, taken_column(circle, moved)) {
            (Need::Nothing, _) => self.in_turn(circle, &[first.home.under]),
            (_, Some(king)) => self.in_turn(circle, &[king]),
            (Need::Column(keepers), None) => Some(self.keepers(keepers)),
            (Need::Host(_), None) => {
                self.in_turn(circle, &first.blockers()).or_else(|| Some(self.not_home(first)))
            }
        };
        Vec::from_iter([stuck].into_iter().chain(sequel)).join(" ")
    }

    /// All that keeps one card where it is.
    pub fn link(&mut self, wait: &Wait) -> String {
        let card = self.card(wait.card);
        let mut sentences = vec![say!(self.words, "why-link", card = card, wait = self.need(wait))];
        if let Need::Column(keepers) = &wait.need {
            sentences.push(self.keepers(keepers));
        }
        sentences.extend((wait.need != Need::Nothing).then(|| self.not_home(wait)));
        sentences.join(" ")
    }

    fn in_turn(&mut self, circle: &Circle, blockers: &[Card]) -> Option<String> {
        let first = &circle.waits[0];
        let is_told = |card: &&Card| **card != first.card && self.named.contains(card);
        let blockers = Vec::from_iter(blockers.iter().filter(is_told).take(MOST_WAITS));
        let mut clauses = Vec::new();
        for wait in blockers.into_iter().filter_map(|&card| circle.wait_of(card)) {
            let mut trial = self.clone();
            let card = trial.card(wait.card);
            let need = match wait.card.hosts().next() {
                Some(host) if first.card.fits_on(host) && wait.is_seated() => trial.only_home(wait),
                Some(host) if first.card.fits_on(host) && !carries_a_host(first) => {
                    trial.of_rank("wait-same-hosts", host, String::new())
                }
                _ => trial.need(wait),
            };
            if trial.named.len() <= MOST_CARDS {
                clauses.push(say!(self.words, "why-card-waits", card = card, wait = need));
                *self = Teller { told: self.told + 1, ..trial };
            }
        }
        (!clauses.is_empty()).then(|| say!(self.words, "why-in-turn", waits = clauses.join("; ")))
    }

    fn need(&mut self, wait: &Wait) -> String {
        let bars = match &wait.need {
            Need::Nothing => return self.only_home(wait),
            Need::Column(_) => return say!(self.words, "wait-column"),
            Need::Host(bars) => Vec::from_iter(bars.iter().filter(|it| !it.is_seat_of(wait.card))),
        };
        match bars[..] {
            [&Bar::Home(host), Bar::Home(_)] => {
                self.of_rank("wait-host", host, say!(self.words, "bar-both-home"))
            }
            [first, second] => {
                let (one, other) = (self.bar(wait.card, first), self.bar(wait.card, second));
                let both = say!(self.words, "bar-two", first = one, second = other);
                self.of_rank("wait-host", first.host(), both)
            }
            [only] => {
                let bar = self.bar(wait.card, only);
                say!(self.words, "wait-other-host", host = self.plain(only.host()), bar = bar)
            }
            _ => self.only_home(wait),
        }
    }

    fn of_rank(&self, id: &str, host: Card, bars: String) -> String {
        let (colour, rank) = (host.colour().to_string(), self.words.rank_name(host));
        say!(self.words, id, colour = colour, rank = rank, bars = bars)
    }

    fn bar(&mut self, waiting: Card, bar: &Bar) -> String {
        match *bar {
            Bar::Home(host) => say!(self.words, "bar-home", card = self.plain(host)),
            Bar::Carried { host, .. } => say!(self.words, "bar-carried", card = self.card(host)),
            Bar::Buried(it) if !it.is_face_down && it.under.fits_on(it.card) => {
                say!(
                    self.words,
                    "bar-taken",
                    under = self.card(it.under),
                    card = self.plain(it.card)
                )
            }
            Bar::Buried(burial) => self.burial(waiting, burial),
        }
    }

    fn burial(&mut self, waiting: Card, burial: Burial) -> String {
        let card = self.plain(burial.card);
        let id = if burial.is_face_down { "bar-face-down" } else { "bar-under" };
        match (burial.under == waiting, burial.is_face_down) {
            (true, true) => say!(self.words, "bar-face-down-under-it", card = card),
            (true, false) => say!(self.words, "bar-under-it", card = card),
            (false, _) => say!(self.words, id, card = card, under = self.card(burial.under)),
        }
    }

    fn only_home(&mut self, wait: &Wait) -> String {
        say!(self.words, "wait-home", bar = self.bar_to_home(wait))
    }

    fn not_home(&mut self, wait: &Wait) -> String {
        say!(self.words, "why-not-home", bar = self.bar_to_home(wait))
    }

    fn bar_to_home(&mut self, wait: &Wait) -> String {
        match wait.home.card == wait.card {
            true => say!(self.words, "bar-itself", under = self.card(wait.home.under)),
            false => say!(self.words, "bar-earlier", bar = self.burial(wait.card, wait.home)),
        }
    }

    fn keepers(&mut self, keepers: &[Card]) -> String {
        let names = Vec::from_iter(keepers.iter().map(|&card| self.plain(card)));
        say!(self.words, "why-columns-kept", cards = names.join(", "))
    }

    fn plain(&mut self, card: Card) -> String {
        if !self.named.contains(&card) {
            self.named.push(card);
        }
        self.words.card(card)
    }

    fn hiding_place(&self, card: Card) -> Option<HiddenCard> {
        Column::ALL.into_iter().find_map(|column| {
            let depth = self.position.face_down(column).iter().position(|&it| it == card)?;
            Some(HiddenCard { card: card.to_string(), column: column.number(), depth })
        })
    }
}

/// The King that was moved, if it fills a column that the circle's first card needs.
fn taken_column(circle: &Circle, moved: Option<Card>) -> Option<Card> {
    let king = circle.wait_of(moved?).filter(|wait| wait.need == Need::Nothing)?.card;
    matches!(&circle.waits[0].need, Need::Column(keepers) if keepers.contains(&king))
        .then_some(king)
}

/// A host in one card's load may still be free for its twin.
fn carries_a_host(wait: &Wait) -> bool {
    matches!(&wait.need, Need::Host(bars) if bars.iter().any(|bar| matches!(bar, Bar::Carried { .. })))
}
