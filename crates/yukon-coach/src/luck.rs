//! Tells a mistake from bad luck, from the cards that were showing.

use yukon_core::{Move, Rules, Table};
use yukon_solver::Verdict;

use crate::arrangement::{after, is_known, known, solving};
use crate::driver::{Coach, coach_for};
use crate::model::Job;
use crate::random::Random;

const PROOF_NODES: u64 = 300_000;

/// Whether a player could have known better than to play a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeOrLuck {
    /// "A mistake: every card was known, and 8♥ on 9♠ would have won." At most one card was face
    /// down, and it is proved that the played move loses and that this one wins.
    Certain {
        /// A move that keeps the win.
        better: Move,
    },
    /// "A mistake: of 1,000 ways the hidden cards might have lain, the coach wins 715 after 8♥ on
    /// 9♠ and 305 after your move." The gap is 5% of them or more, and over twice its standard
    /// error. In Russian Solitaire and Alaska, which are won less often, it is a twelfth of the
    /// coach's wins or more.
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
/// use yukon_coach::{LuckCheck, MistakeOrLuck, advise};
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
    coach: Box<dyn Coach>,
    random: Random,
    stage: Stage,
}

enum Stage {
    Advising,
    /// It also counts the arrangements that were won after one move only.
    Sampling(Comparison, u32),
    /// Solving the position after the played move, and then the one before it.
    Refuting(Job<Verdict>),
    Solving(Job<Verdict>),
    Done(MistakeOrLuck),
}

impl LuckCheck {
    /// Prepares to judge a move that was played on this table.
    pub fn new(table: &Table, played: Move) -> LuckCheck {
        let (played, stage) = match table.check(played) {
            Err(_) => (played, Stage::Done(MistakeOrLuck::Unclear)),
            Ok(played) if is_known(table) => {
                (played, Stage::Refuting(solving(&after(known(table), played), PROOF_NODES)))
            }
            Ok(played) => (played, Stage::Advising),
        };
        let (coach, random) = (coach_for(table.rules()), Random::new(1));
        LuckCheck { table: table.clone(), played, coach, random, stage }
    }

    /// Works for a few milliseconds. Gives the judgement once it is ready, and ever after.
    pub fn advance(&mut self) -> Option<MistakeOrLuck> {
        let LuckCheck { table, played, coach, random, stage } = self;
        *stage = match stage {
            Stage::Done(judgement) => return Some(*judgement),
            Stage::Advising => match coach.hint(table, &[])?.step {
                None => Stage::Done(MistakeOrLuck::Unclear),
                Some(advised) if advised == *played => Stage::Done(MistakeOrLuck::AsAdvised),
                Some(advised) => Stage::Sampling(
                    Comparison { advised, arrangements: 0, advised_wins: 0, played_wins: 0 },
                    0,
                ),
            },
            Stage::Sampling(tally, splits) => {
                let [advised_won, played_won] = coach.race(table, [tally.advised, *played], random);
                *splits += u32::from(advised_won != played_won);
                tally.arrangements += 1;
                tally.advised_wins += u32::from(advised_won);
                tally.played_wins += u32::from(played_won);
                Stage::Done(judgement(table.rules(), *tally, *splits)?)
            }
            Stage::Refuting(search) => match search()? {
                Verdict::Unwinnable => Stage::Solving(solving(&known(table), PROOF_NODES)),
                _ => Stage::Done(MistakeOrLuck::Unclear),
            },
            Stage::Solving(search) => Stage::Done(match search()? {
                Verdict::Winnable(line) if !line.is_empty() => {
                    MistakeOrLuck::Certain { better: line[0] }
                }
                _ => MistakeOrLuck::Unclear,
            }),
        };
        None
    }
}

/// There is none until enough arrangements have been tried.
fn judgement(rules: Rules, tally: Comparison, splits: u32) -> Option<MistakeOrLuck> {
    // Rules of thumb win the relatives less often, so there a mistake costs a share of the wins.
    let (arrangements, mistake_cost) = match rules {
        Rules::Yukon => (1_000, 50),
        Rules::Russian => (10_000, tally.advised_wins / 12),
        Rules::Alaska => (1_000, tally.advised_wins / 12),
    };
    let cost = tally.advised_wins.saturating_sub(tally.played_wins);
    // If the moves were equally good, the variance of the cost would be the number of splits.
    let is_mistake = cost >= mistake_cost && cost * cost > 4 * splits;
    let judgement = if is_mistake { MistakeOrLuck::Mistake } else { MistakeOrLuck::BadLuck };
    (tally.arrangements == arrangements).then(|| judgement(tally))
}
