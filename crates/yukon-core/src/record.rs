//! A game as its start and its moves.

use crate::{Deal, Layout, Move, Position, Refusal, Rules, TypedMove};

/// Where a game starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    /// A numbered deal.
    Deal(Deal),
    /// Any arrangement of the cards.
    Board(Box<Layout>),
}

impl Start {
    /// The cards at the start.
    pub fn layout(&self) -> Layout {
        match self {
            Start::Deal(deal) => deal.layout(),
            Start::Board(layout) => Layout::clone(layout),
        }
    }

    /// Which game is played.
    pub fn rules(&self) -> Rules {
        match self {
            Start::Deal(deal) => deal.rules(),
            Start::Board(layout) => layout.rules(),
        }
    }

    /// The deal, if the start has a number.
    pub fn deal(&self) -> Option<Deal> {
        match self {
            Start::Deal(deal) => Some(*deal),
            Start::Board(_) => None,
        }
    }
}

impl From<Deal> for Start {
    fn from(deal: Deal) -> Start {
        Start::Deal(deal)
    }
}

impl From<Layout> for Start {
    fn from(layout: Layout) -> Start {
        Start::Board(Box::new(layout))
    }
}

/// A start and legal moves from it. It displays as a game record, and is read from a game record
/// or from board text.
///
/// ```
/// use yukon_core::Record;
///
/// let record: Record = "Deal: 172\nMoves: 9C-TD AD-2C".parse()?;
/// let written = "Format: yukon-record 1\nRules: Yukon\nDeal: 172\nMoves: 9C-TD AD-2C\n";
/// assert_eq!(record.to_string(), written);
/// # Ok::<(), yukon_core::ReadError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    start: Start,
    moves: Vec<Move>,
    position: Position,
}

impl Record {
    /// A game with no moves yet.
    pub fn new(start: impl Into<Start>) -> Record {
        let start = start.into();
        let position = start.layout().start();
        Record { start, moves: Vec::new(), position }
    }

    /// Adds a move, if it is legal.
    pub fn push(&mut self, step: impl Into<TypedMove>) -> Result<(), Refusal> {
        let step = self.position.table().resolve(step.into())?;
        self.position.play(step)?;
        self.moves.push(step);
        Ok(())
    }

    /// Where the game starts.
    pub fn start(&self) -> &Start {
        &self.start
    }

    /// The moves, without turn-ups and forced Aces.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }
}
