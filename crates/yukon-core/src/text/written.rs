//! A board's cards as a text gives them, and the check that they make one deck.

use crate::{Card, CardSet, Fault, Foundations, Layout, Pile, ReadError, Rules};

/// A card, and the line that names it.
pub type WrittenCard = (Card, usize);

/// One column, each part most buried first.
#[derive(Clone, Debug, Default)]
pub struct WrittenColumn {
    /// The line that it starts on.
    pub line: usize,
    /// Its face-down cards, with `None` for each that is not known.
    pub face_down: Vec<Option<WrittenCard>>,
    /// Its face-up cards.
    pub face_up: Vec<WrittenCard>,
}

/// What a reader has made of a board, before its cards are counted.
#[derive(Clone, Debug, Default)]
pub struct WrittenBoard {
    /// Which game is played.
    pub rules: Rules,
    /// The top card of each foundation that is started.
    pub foundations: Vec<WrittenCard>,
    /// The columns from left to right.
    pub columns: [WrittenColumn; 7],
}

impl WrittenBoard {
    /// The layout, if every card is there once, named or unknown.
    pub fn layout(&self) -> Result<Layout, ReadError> {
        let (mut foundations, mut named) = (Foundations::default(), Vec::new());
        for &(top, line) in &self.foundations {
            if foundations.height(top.suit()) > 0 {
                return Err(Fault::SecondFoundation(top).on(line));
            }
            foundations.build(top);
            let home = Card::all().filter(|&card| card.suit() == top.suit() && card <= top);
            named.extend(home.map(|card| (card, line)));
        }
        for column in &self.columns {
            named.extend(column.face_down.iter().flatten().chain(&column.face_up));
        }
        let blanks = self.columns.iter().flat_map(|it| &it.face_down).filter(|it| it.is_none());
        let unknown = unnamed(&named, blanks.count())?;
        let mut stand_ins = unknown.iter();
        let piles = self.columns.each_ref().map(|column| {
            let card = |it: &Option<WrittenCard>| it.map(|it| it.0).or_else(|| stand_ins.next());
            Pile {
                face_down: column.face_down.iter().filter_map(card).collect(),
                face_up: column.face_up.iter().map(|it| it.0).collect(),
            }
        });
        let layout = Layout { piles, foundations, unknown, rules: self.rules }.deduced();
        match layout.settled().1 {
            Some(column) => Err(Fault::UnknownOnTop.on(self.columns[column.index()].line)),
            None => Ok(layout),
        }
    }
}

/// The cards that are not named, if none is named twice and `unknown` of them are left.
fn unnamed(named: &[WrittenCard], unknown: usize) -> Result<CardSet, Fault> {
    let cards = named.iter().map(|it| it.0).collect::<CardSet>().complement();
    let mut lines = [None; 52];
    for &(card, line) in named {
        if let Some(first) = lines[card.index()].replace(line) {
            let missing = if unknown == 0 { cards } else { CardSet::default() };
            let lines = Some((line.min(first), line.max(first)));
            return Err(Fault::Doubled { card, lines, missing });
        }
    }
    if cards.len() == unknown { Ok(cards) } else { Err(Fault::Missing { cards, unknown }) }
}
