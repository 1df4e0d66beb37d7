//! The truth about a game, told afterwards.

use serde::Serialize;
use yukon_core::{Card, Move};

use crate::messages::{Command, HiddenCard, Plan, Verdict, View, without_nulls};
use crate::why::messages::Why;

/// What `preview`, `face-up` and a review add to a reply.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Preview {
    /// The review, if that was asked for.
    pub review: Option<Review>,
    /// A position of the reviewed game.
    pub preview: View,
    /// Where that is in its game.
    pub cursor: ReviewCursor,
    /// For `face-up`: each column's face-down cards, most buried first, or `??` if unknown.
    pub face_down: Option<Vec<Vec<String>>>,
}

/// Where a game was won or lost.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    /// The deal's number, if it has one.
    pub deal: Option<String>,
    /// What the solver found.
    pub outcome: Outcome,
    /// The number, from 1, of the move that made a winnable game unwinnable.
    pub losing_move: Option<usize>,
    /// A move that would have kept the win in its place.
    pub better_move: Option<Move>,
    /// The moves from `better_move` on, after which the losing move is impossible or harmless.
    /// The last is the one that matters.
    pub better_plan: Vec<Move>,
    /// Why the first lost position is lost.
    pub why: Option<Why>,
    /// Whether the cards then showing told against the losing move.
    pub blame: Option<Blame>,
    /// The review in the player's words, a paragraph each.
    pub summary: Vec<String>,
    /// The start, and then the position after each move.
    pub steps: Vec<ReviewStep>,
    /// Whether the chances, grades and reason are in. After a `glance` they are not.
    pub complete: bool,
    /// Until then, the command that gives the whole review.
    pub rest: Option<Command>,
    /// How well the player chose, from 0 to 100, if they had any choice.
    pub accuracy: Option<f64>,
    /// That in words.
    pub accuracy_text: Option<String>,
    /// The few moves that mattered, in order.
    pub moments: Vec<KeyMoment>,
    /// The lines that were taken back.
    pub undone: Vec<UndoneLine>,
}

/// A move that mattered.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct KeyMoment {
    /// The place just before it, for `preview`.
    pub at: usize,
    /// Why it mattered.
    pub kind: MomentKind,
    /// That in words.
    pub text: String,
}

/// Why a move mattered.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum MomentKind {
    /// The solver proves that it lost the game.
    Lost,
    /// It gave away much of the chance.
    Choice,
    /// The card that it turned up changed the chance greatly.
    Luck,
}

/// A line that was taken back.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct UndoneLine {
    /// Where it begins and whether it had lost the game, in words.
    pub text: String,
    /// Reviews it.
    #[serde(serialize_with = "without_nulls")]
    #[cfg_attr(test, ts(as = "Command"))]
    pub command: Command,
}

/// How good a move was, by the chance that it gave away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    /// No other move was legal.
    Forced,
    /// Under 5 points.
    Good,
    /// From 5 points.
    Inaccuracy,
    /// From 10 points.
    Mistake,
    /// From 20 points.
    Blunder,
}

impl Grade {
    pub(crate) fn of(grade: yukon_coach::Grade) -> Grade {
        match grade {
            yukon_coach::Grade::Forced => Grade::Forced,
            yukon_coach::Grade::Inaccuracy => Grade::Inaccuracy,
            yukon_coach::Grade::Mistake => Grade::Mistake,
            yukon_coach::Grade::Blunder => Grade::Blunder,
            yukon_coach::Grade::Good => Grade::Good,
        }
    }
}

/// The truth about a reviewed game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    /// It was won.
    Won,
    /// Its last position can be won.
    StillWinnable,
    /// It was winnable until `losing_move`.
    Lost,
    /// Not even its start could be won.
    NeverWinnable,
    /// The solver could not tell.
    Unknown,
}

/// Whose fault the losing move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Blame {
    /// The face-up cards warned of it.
    Mistake,
    /// They did not.
    BadLuck,
}

/// One position of a reviewed game.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewStep {
    /// The move that led here, or null at the start.
    #[serde(rename = "move")]
    pub step: Option<Move>,
    /// Whether it could be won.
    pub verdict: Verdict,
    /// How many cards lie face down.
    pub hidden: usize,
    /// How many cards are home.
    pub home: usize,
    /// How far the game has come, from 0 at the start to 100 at the win: turn-ups, then cards home.
    pub progress: usize,
    /// How often the coach would win from here, from 0 to 1, judged from the face-up cards. In
    /// Russian it supposes a winnable deal.
    pub chance: Option<f64>,
    /// The chance that the move gave away, before any card turned up.
    pub cost: Option<f64>,
    /// The chance that the cards it turned up then added, or took if it is negative.
    pub luck: Option<f64>,
    /// How good the move was.
    pub grade: Option<Grade>,
}

/// A place in a reviewed game, and the ways on from it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewCursor {
    /// How many moves led here.
    pub at: usize,
    /// The place of the game's last position.
    pub last: usize,
    /// The place before this one, for `preview`.
    pub earlier: Option<usize>,
    /// The place after this one.
    pub later: Option<usize>,
    /// What comes next, in words.
    pub text: String,
    /// The move that was played from here.
    pub next_move: Option<Move>,
    /// Whether that move lost the game.
    pub is_losing_move: bool,
    /// If it did, one that would have kept the win.
    pub better_move: Option<Move>,
    /// The chance here and what the coach makes of the next move, in words.
    pub comment: Option<String>,
    /// What would have been better than that move, to draw on the table.
    pub plan: Option<Plan>,
    /// Where the game has just been lost: the cards that the reason names.
    pub cards: Vec<Card>,
    /// Those of them that lie face down, or else those that `plan` names.
    pub hidden: Vec<HiddenCard>,
    /// Plays on from here.
    #[serde(serialize_with = "without_nulls")]
    #[cfg_attr(test, ts(as = "Command"))]
    pub play_on: Command,
}
