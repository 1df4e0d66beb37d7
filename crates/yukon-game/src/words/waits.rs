//! Who waits for whom in a circle, in sentences that keep count of the cards they name.

use yukon_core::{Card, Column, Move, Position, Target};
use yukon_reasons::{Bar, Burial, Circle, Need, Wait};

use super::Words;
use crate::protocol::{HiddenCard, WhyPart};
use crate::{lean, say};

/// A reason names no more cards than this.
const MOST_CARDS: usize = 10;
/// So many of them are kept for the losing move, which is named last.
pub(super) const CARDS_OF_A_MOVE: usize = 2;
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

    /// Whether these cards can be named too, with room for some more.
    pub fn has_room_for(&self, cards: impl IntoIterator<Item = Card>, more: usize) -> bool {
        let new = cards.into_iter().filter(|card| !self.named.contains(card)).count();
        self.named.len() + new + more <= MOST_CARDS
    }

    pub fn step(&mut self, step: Move) -> String {
        cards_of(step).for_each(|card| drop(self.plain(card)));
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
        self.told += 1;
        let (id, wait) = match first.is_seated() {
            true => ("why-never-home", self.about_home(first, "wait-follows", "wait-covered")),
            false => ("why-stuck", self.need_after(circle, first, moved)),
        };
        say!(self.words, id, card = card, wait = wait)
    }

    /// Two sentences: `stuck`, and why the cards that it names are stuck in turn.
    pub fn story(&mut self, circle: &Circle, moved: Option<Card>) -> String {
        let (stuck, first) = (self.stuck(circle, moved), &circle.waits[0]);
        let sequel = match (&first.need, taken_column(circle, first, moved)) {
            _ if first.is_seated() => self.in_turn(circle, &[first.home.under], moved),
            (_, Some(king)) => self.in_turn(circle, &[king], moved),
            (Need::Column(keepers), None) => Some(self.keepers(keepers)),
            _ => {
                let mut blockers = first.blockers();
                lean::sort_by_key(&mut blockers, |&card| Some(card) != moved);
                self.in_turn(circle, &blockers, moved).or_else(|| Some(self.not_home(first)))
            }
        };
        Vec::from_iter([stuck].into_iter().chain(sequel)).join(" ")
    }

    /// All that keeps one card where it is.
    pub fn link(&mut self, wait: &Wait) -> String {
        let card = self.card(wait.card);
        let mut sentences = vec![say!(self.words, "why-link", card = card, wait = self.need(wait))];
        sentences.extend((wait.need != Need::Nothing).then(|| self.not_home(wait)));
        if let Need::Column(keepers) = &wait.need {
            sentences.push(self.keepers(keepers));
        }
        sentences.join(" ")
    }

    fn in_turn(
        &mut self,
        circle: &Circle,
        blockers: &[Card],
        moved: Option<Card>,
    ) -> Option<String> {
        let first = &circle.waits[0];
        let is_told = |card: &&Card| **card != first.card && self.named.contains(card);
        let blockers = Vec::from_iter(blockers.iter().filter(is_told).take(MOST_WAITS));
        let mut clauses = Vec::new();
        for wait in blockers.into_iter().filter_map(|&card| circle.wait_of(card)) {
            let mut trial = self.clone();
            let card = trial.card(wait.card);
            let need = match wait.card.hosts().next() {
                _ if first.is_seated() && wait.is_seated() => trial.only_home(wait),
                Some(host) if first.card.fits_on(host) && wait.is_seated() => trial.only_home(wait),
                Some(host) if first.card.fits_on(host) && names_closed_hosts(first) => {
                    trial.of_rank("wait-same-hosts", host, String::new())
                }
                _ => trial.need_after(circle, wait, moved),
            };
            if trial.has_room_for([], CARDS_OF_A_MOVE) {
                clauses.push(say!(self.words, "why-card-waits", card = card, wait = need));
                *self = Teller { told: self.told + 1, ..trial };
            }
        }
        (!clauses.is_empty()).then(|| say!(self.words, "why-in-turn", waits = clauses.join("; ")))
    }

    /// Like `need`, and blames the King that was moved if it has taken a column.
    fn need_after(&mut self, circle: &Circle, wait: &Wait, moved: Option<Card>) -> String {
        match taken_column(circle, wait, moved) {
            Some(king) => say!(self.words, "wait-taken-column", king = self.card(king)),
            None => self.need(wait),
        }
    }

    fn need(&mut self, wait: &Wait) -> String {
        let mut bars = match &wait.need {
            Need::Nothing => return self.only_home(wait),
            Need::Column(_) => return say!(self.words, "wait-column"),
            Need::Host(bars) => Vec::from_iter(bars.iter().filter(|it| !it.is_seat_of(wait.card))),
        };
        // "It" must come before any other card is named, and a rival makes the best ending.
        lean::sort_by_key(&mut bars, |bar| match bar {
            Bar::Carried { .. } => 0,
            Bar::Buried(burial) if burial.under == wait.card => 0,
            Bar::Buried(burial) if is_taken(*burial) => 2,
            _ => 1,
        });
        match bars[..] {
            [&Bar::Home(host), Bar::Home(_)] => {
                self.of_rank("wait-host", host, say!(self.words, "bar-both-home"))
            }
            [&Bar::Buried(one), &Bar::Buried(other)]
                if one.under == other.under && one.is_face_down && other.is_face_down =>
            {
                [one, other].into_iter().for_each(|burial| drop(self.plain(burial.card)));
                let both = say!(self.words, "bar-both", place = self.place(wait.card, one));
                self.of_rank("wait-host", one.card, both)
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
            Bar::Buried(it) if is_taken(it) => {
                say!(
                    self.words,
                    "bar-taken",
                    under = self.card(it.under),
                    card = self.plain(it.card)
                )
            }
            Bar::Buried(it) => {
                say!(
                    self.words,
                    "bar-buried",
                    card = self.plain(it.card),
                    place = self.place(waiting, it)
                )
            }
        }
    }

    /// Where a buried card lies, as seen from the card that waits for it.
    fn place(&mut self, waiting: Card, Burial { under, is_face_down, .. }: Burial) -> String {
        let words = self.words;
        let hidden = self.hiding_place(under).filter(|_| !self.named.contains(&under));
        match (is_face_down, hidden) {
            (true, _) if under == waiting => say!(words, "place-face-down-under-it"),
            (false, _) if under == waiting => say!(words, "place-under-it"),
            (true, Some(HiddenCard { column, .. })) => {
                say!(words, "place-deep-in-column", under = self.plain(under), column = column)
            }
            (true, None) => say!(words, "place-face-down", under = self.plain(under)),
            (false, _) => say!(words, "place-under", under = self.card(under)),
        }
    }

    fn only_home(&mut self, wait: &Wait) -> String {
        self.about_home(wait, "wait-home", "wait-home-covered")
    }

    fn not_home(&mut self, wait: &Wait) -> String {
        self.about_home(wait, "why-not-home", "why-not-home-covered")
    }

    fn about_home(
        &mut self,
        &Wait { card, home, .. }: &Wait,
        waits: &str,
        covered: &str,
    ) -> String {
        match home.card == card {
            true => say!(self.words, covered, under = self.card(home.under)),
            false => say!(
                self.words,
                waits,
                card = self.plain(home.card),
                place = self.place(card, home)
            ),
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

/// The cards that a move names.
pub(super) fn cards_of(step: Move) -> impl Iterator<Item = Card> {
    let host = if let Target::Card(host) = step.target { Some(host) } else { None };
    [step.card].into_iter().chain(host)
}

/// The King that was moved, if it fills a column that the waiting card needs.
fn taken_column(circle: &Circle, wait: &Wait, moved: Option<Card>) -> Option<Card> {
    let king = circle.wait_of(moved?).filter(|it| it.need == Need::Nothing)?.card;
    matches!(&wait.need, Need::Column(keepers) if keepers.contains(&king)).then_some(king)
}

/// Whether a story's first sentence says of both hosts that no card can have them. One that is in
/// this card's load may still be free for its twin.
fn names_closed_hosts(wait: &Wait) -> bool {
    let is_closed = |bar: &Bar| !matches!(bar, Bar::Carried { .. }) && !bar.is_seat_of(wait.card);
    matches!(&wait.need, Need::Host(bars) if bars.iter().all(is_closed))
}

fn is_taken(burial: Burial) -> bool {
    !burial.is_face_down && burial.under.fits_on(burial.card)
}
