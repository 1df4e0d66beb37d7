//! Finding a number's puzzle. Every choice and constant here defines the puzzles for ever.
//!
//! The number gives a length and a run of deals. Each deal is played by the first of the shortest
//! ways to each turn-up, until none is within the length. The puzzle is the first position on the
//! way whose nearest turn-up is just that far, and that is not dull.

use yukon_core::{Column, Deal, Move, Position, Table, Target};

use crate::Number;
use crate::search::{CERTAIN, Search, Ways};

/// A deal is left if a search passes this many tables. It also bounds the judging of a move.
const MOST_TABLES: usize = 300;
const FEWEST_FALSE_STARTS: usize = 2;
/// Long columns are hard to read on a phone. One may show this many cards and two for each move,
/// since long puzzles are too rare to be as choosy.
const LONGEST_COLUMN: usize = 8;
/// About a millisecond, in moves tried.
const SLICE: usize = 10_000;
/// Dealing and playing on the core's rules cost about as much as trying this many moves.
const WORK_OF_A_DEAL: usize = 100;

/// A position in which a card is to be turned up in the fewest moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Its name.
    pub number: Number,
    /// Where it starts.
    pub position: Position,
    /// One of the shortest ways to turn up a card. Any other of its length is as right.
    pub solution: Vec<Move>,
    /// The deal that it comes from.
    pub deal: Deal,
    /// The moves from that deal to the position.
    pub lead_in: Vec<Move>,
}

/// The making of a [`Puzzle`], in slices.
pub struct PuzzleSearch {
    number: Number,
    deals_tried: u32,
    search: Search,
    found: Option<Puzzle>,
}

impl Number {
    /// The puzzle, at once. [`PuzzleSearch`] finds it in slices.
    pub fn puzzle(self) -> Puzzle {
        let mut making = PuzzleSearch::new(self);
        loop {
            if let Some(puzzle) = making.advance() {
                return puzzle;
            }
        }
    }
}

impl PuzzleSearch {
    /// Prepares to find this number's puzzle.
    pub fn new(number: Number) -> PuzzleSearch {
        PuzzleSearch { number, deals_tried: 0, search: Search::new(number.rules()), found: None }
    }

    /// Works for a millisecond or two. Gives the puzzle once it is found, and ever after.
    pub fn advance(&mut self) -> Option<Puzzle> {
        self.search.work = 0;
        while self.found.is_none() && self.search.work < SLICE {
            self.found = self.look_in(self.number.deal(self.deals_tried));
            self.deals_tried += 1;
            self.search.work += WORK_OF_A_DEAL;
        }
        self.found.clone()
    }

    /// How many deals have been searched so far.
    pub fn deals_tried(&self) -> u32 {
        self.deals_tried
    }

    fn look_in(&mut self, deal: Deal) -> Option<Puzzle> {
        let number = self.number;
        let (mut position, mut lead_in) = (deal.layout().start(), Vec::new());
        loop {
            let ways = self.search.run(position.table(), number.length(), MOST_TABLES)?;
            if ways.first.len() == number.length() && !is_dull(position.table(), &ways) {
                return Some(Puzzle { number, position, solution: ways.first, deal, lead_in });
            }
            for &step in &ways.first {
                position.play(step).ok()?;
            }
            lead_in.extend(ways.first);
        }
    }
}

fn is_dull(table: &Table, Ways { first, false_starts, luck }: &Ways) -> bool {
    let moves_home = first.iter().filter(|step| step.target == Target::Foundation).count();
    let is_long = |column| table.face_up(column).len() > LONGEST_COLUMN + 2 * first.len();
    *false_starts < FEWEST_FALSE_STARTS
        // Guessing must do worse than calling a coin for each move, and for one more.
        || *luck > CERTAIN >> (first.len() + 1)
        || moves_home * 3 > first.len()
        || Column::ALL.into_iter().any(is_long)
}
