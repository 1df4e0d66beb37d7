//! Writes sentences, and keeps the cards that they name, so that those can be lit.

use yukon_core::{Card, Move, Target};

use crate::words::Words;

/// Some whole sentences, and the cards that they name.
#[derive(Clone, Default)]
pub(crate) struct Told {
    pub text: String,
    pub cards: Vec<Card>,
}

pub(crate) struct Teller<'a> {
    pub words: &'a Words,
    told: Told,
}

/// Adds a message to a [`Teller`]. Its blanks are cards, moves and numbers.
macro_rules! tell {
    ($teller:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let sentence = $crate::say!($teller.words, $id $(, $name = $crate::why::teller::Blank::fill($value, &mut $teller))*);
        $teller.add(&sentence);
    }};
}
pub(crate) use tell;

impl Teller<'_> {
    pub fn new(words: &Words) -> Teller<'_> {
        Teller { words, told: Told::default() }
    }

    pub fn add(&mut self, sentence: &str) {
        let before = Some(std::mem::take(&mut self.told.text)).filter(|it| !it.is_empty());
        self.told.text = self.words.sentences(before.into_iter().chain([sentence.to_owned()]));
    }

    pub fn light(&mut self, card: Card) {
        if !self.told.cards.contains(&card) {
            self.told.cards.push(card);
        }
    }

    pub fn finish(self) -> Told {
        self.told
    }
}

pub(crate) trait Blank {
    type Value;

    fn fill(self, teller: &mut Teller) -> Self::Value;
}

impl Blank for Card {
    type Value = String;

    fn fill(self, teller: &mut Teller) -> String {
        teller.light(self);
        teller.words.card(self)
    }
}

impl Blank for Move {
    type Value = String;

    fn fill(self, teller: &mut Teller) -> String {
        teller.light(self.card);
        if let Target::Card(host) = self.target {
            teller.light(host);
        }
        teller.words.step(self)
    }
}

impl Blank for usize {
    type Value = usize;

    fn fill(self, _: &mut Teller) -> usize {
        self
    }
}

impl<T: Blank<Value = String>> Blank for Vec<T> {
    type Value = String;

    fn fill(self, teller: &mut Teller) -> String {
        teller.words.list(self.into_iter().map(|it| it.fill(teller)))
    }
}
