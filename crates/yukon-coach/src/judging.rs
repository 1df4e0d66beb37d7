//! Tells a mistake from bad luck, from the cards that were showing.

use yukon_core::{Move, Position, Table};
use yukon_solver::{Limits, Search, Verdict};

use crate::HintSearch;
use crate::arrangement::arrangement;
use crate::engine::dice::Dice;
use crate::engine::guide::GUIDE;
use crate::engine::planner::Planner;
use crate::engine::playout::play_out;
use crate::relatives::{self, odds, trial};

const ARRANGEMENTS: u32 = 1_000;
/// A mistake costs at least this many of them.
const MISTAKE_COST: u32 = 50;
/// Rules of thumb win a relative less often, so there a mistake costs one in this many of the wins.
const WINS_PER_COST: u32 = 12;
/// A game whose deals can seldom be won takes this many.
const MORE_ARRANGEMENTS: u32 = 10_000;
const PROOF: Limits = Limits { nodes: 300_000, memory: 32 << 20 };
const NODES_PER_SLICE: u64 = 1_000;

/// Whether a player could have known better than to play a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeOrLuck {
    /// "A mistake: every card was known, and 8♥ on 9♠ would have won." At most one card was face
    /// down, and it is proved that the played move loses and that this one wins.
    Certain {
        /// A move that keeps the win.
        better: Move,
    },
    /// "A mistake: of 1,000 ways the hidden cards might have lain, the coach wins 715 after 8♥ on 9♠
    /// and 305 after your move." The gap is 5% of them or more, and over twice its standard error.
    /// In Russian Solitaire and Alaska, which are won less often, it is a twelfth of the coach's wins or more.
    Mistake(Comparison),
    /// "Bad luck: of 1,000 ways the hidden cards might have lain, the coach wins 590 after its own
    /// move and 575 after yours." Nothing that was showing clearly spoke against the move.
    BadLuck(Comparison),
    /// "Bad luck: the coach would have played the same."
    AsAdvised,
    /// There is nothing to say: the move is not legal, or the game was over, or every card was
    /// known and the move is not proved to throw away a win.
    Unclear,
}

/// How the coach fares after its own move and after the played one. It plays on by rules of thumb,
/// without seeing a face-down card, on the same random arrangements of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The coach's move.
    pub advised: Move,
    /// How many arrangements were tried.
    pub arrangements: u32,
    /// How many were won after the coach's move.
    pub advised_wins: u32,
    /// How many were won after the played move.
    pub played_wins: u32,
}

/// The making of a [`MistakeOrLuck`], in slices.
///
/// ```
/// use yukon_coach::{MistakeOrLuck, LuckCheck, advise};
///
/// let position = "1".parse::<yukon_core::Deal>()?.layout().start();
/// let played = advise(position.table()).plan[0];
/// let mut judging = LuckCheck::new(position.table(), played);
/// let judgement = std::iter::repeat_with(|| judging.advance()).flatten().next();
/// assert_eq!(judgement, Some(MistakeOrLuck::AsAdvised));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct LuckCheck {
    table: Table,
    played: Move,
    dice: Dice,
    stage: Stage,
}

enum Stage {
    Advising(Box<HintSearch>),
    Sampling(Box<Sampling>),
    /// Solving the position after the played move, and then the one before it.
    Refuting(Box<Search>),
    Solving(Box<Search>),
    Done(MistakeOrLuck),
}

struct Sampling {
    comparison: Comparison,
    /// The arrangements that were won after one move only.
    splits: u32,
    planner: Planner,
}

impl LuckCheck {
    /// Prepares to judge a move that was played on this table.
    pub fn new(table: &Table, played: Move) -> LuckCheck {
        let mut dice = Dice::new(1);
        let (played, stage) = match table.check(played) {
            Err(_) => (played, Stage::Done(MistakeOrLuck::Unclear)),
            Ok(played) if table.unseen().len() > 1 => {
                (played, Stage::Advising(Box::new(HintSearch::new(table))))
            }
            Ok(played) => {
                let after = after(arrangement(table, &mut dice), played);
                (played, Stage::Refuting(Box::new(Search::new(&after, PROOF))))
            }
        };
        LuckCheck { table: table.clone(), played, dice, stage }
    }

    /// Works for a few milliseconds. Gives the judgement once it is ready, and ever after.
    pub fn advance(&mut self) -> Option<MistakeOrLuck> {
        let LuckCheck { table, played, dice, stage } = self;
        *stage = match stage {
            Stage::Done(judgement) => return Some(*judgement),
            Stage::Advising(deliberation) => match deliberation.advance()?.step {
                None => Stage::Done(MistakeOrLuck::Unclear),
                Some(advised) if advised == *played => Stage::Done(MistakeOrLuck::AsAdvised),
                Some(advised) => Stage::Sampling(Box::new(Sampling::new(advised))),
            },
            Stage::Sampling(sampling) => Stage::Done(sampling.advance(table, *played, dice)?),
            Stage::Refuting(search) => match search.advance(NODES_PER_SLICE)? {
                Verdict::Unwinnable => {
                    Stage::Solving(Box::new(Search::new(&arrangement(table, dice), PROOF)))
                }
                _ => Stage::Done(MistakeOrLuck::Unclear),
            },
            Stage::Solving(search) => Stage::Done(match search.advance(NODES_PER_SLICE)? {
                Verdict::Winnable(line) if !line.is_empty() => {
                    MistakeOrLuck::Certain { better: line[0] }
                }
                _ => MistakeOrLuck::Unclear,
            }),
        };
        None
    }
}

impl Sampling {
    fn new(advised: Move) -> Sampling {
        let comparison = Comparison { advised, arrangements: 0, advised_wins: 0, played_wins: 0 };
        Sampling { comparison, splits: 0, planner: Planner::default() }
    }

    /// Tries one more arrangement.
    fn advance(&mut self, table: &Table, played: Move, dice: &mut Dice) -> Option<MistakeOrLuck> {
        let moves = [self.comparison.advised, played];
        let [advised_won, played_won] = if relatives::covers(table) {
            trial::race(table, moves, dice)
        } else {
            let position = arrangement(table, dice);
            moves.map(|step| self.wins(after(position.clone(), step)))
        };
        self.splits += u32::from(advised_won != played_won);
        let tally = &mut self.comparison;
        tally.arrangements += 1;
        tally.advised_wins += u32::from(advised_won);
        tally.played_wins += u32::from(played_won);
        let cost = tally.advised_wins.saturating_sub(tally.played_wins);
        let is_rare = odds::supposes_a_winnable_deal(table.rules());
        let arrangements = if is_rare { MORE_ARRANGEMENTS } else { ARRANGEMENTS };
        let mistake_cost = if relatives::covers(table) {
            tally.advised_wins / WINS_PER_COST
        } else {
            MISTAKE_COST
        };
        // If the moves were equally good, the variance of the cost would be the number of splits.
        let is_mistake = cost >= mistake_cost && cost * cost > 4 * self.splits;
        let judgement = if is_mistake { MistakeOrLuck::Mistake } else { MistakeOrLuck::BadLuck };
        (tally.arrangements == arrangements).then(|| judgement(*tally))
    }

    fn wins(&mut self, position: Position) -> bool {
        play_out(&position, &mut self.planner, |sketch, plans| GUIDE.choice(sketch, plans))
    }
}

fn after(mut position: Position, step: Move) -> Position {
    position.play(step).expect("a move that is legal on a table is legal whatever lies face down");
    position
}
