//! The truth about a game, told afterwards.

use serde::Serialize;
use yukon_core::{Card, Move};

use crate::messages::{Arrow, Command, HiddenCard, Offer, Verdict, View, without_nulls};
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
    /// What is said and drawn there.
    pub cursor: Slide,
    /// For `face-up`: each column's face-down cards, most buried first, or `??` if unknown.
    pub face_down: Option<Vec<Vec<String>>>,
}

/// Where a game was won or lost.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Review {
    /// The deal's number, if it has one.
    pub deal: Option<String>,
    /// What the game is called.
    pub title: String,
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
    /// The one thing to learn from the game, in 25 words or fewer.
    pub lesson: String,
    /// All that is said before the player asks for more, a paragraph each. The lesson is the first.
    pub summary: Vec<String>,
    /// The start, and then the position after each move.
    pub steps: Vec<ReviewStep>,
    /// Whether the chances, grades and reason are in. After a `glance` they are not.
    pub complete: bool,
    /// Whether the moves are those of an earlier try.
    pub is_earlier_try: bool,
    /// After a `glance`, the command that gives the whole review.
    pub rest: Option<Command>,
    /// How good the player's own first choices were, from 0 to 100, if they made any.
    pub accuracy: Option<f64>,
    /// That in words.
    pub accuracy_text: Option<String>,
    /// The few moves that mattered, in order.
    pub moments: Vec<KeyMoment>,
    /// The lines that were taken back.
    pub undone: Vec<UndoneLine>,
    /// All that cost points or is worth a look, to choose from.
    pub rows: Vec<ReviewRow>,
}

/// A move or an earlier try, in a list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewRow {
    /// What it was.
    pub text: String,
    /// What it took from the accuracy.
    pub points: usize,
    /// That in words, unless it is nothing.
    pub cost: Option<String>,
    /// Shows it.
    #[serde(serialize_with = "without_nulls")]
    #[cfg_attr(test, ts(as = "Command"))]
    pub command: Command,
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
    /// How often the coach would win from here, from 0 to 1, judged from the face-up cards. In
    /// Russian it supposes a winnable deal. There is none once the game is lost.
    pub chance: Option<f64>,
    /// The chance that the move gave away, before any card turned up.
    pub cost: Option<f64>,
    /// The chance that the cards it turned up then added, or took if it is negative.
    pub luck: Option<f64>,
    /// How good the move was, if it was the player's own first choice and the game was not yet lost.
    pub grade: Option<Grade>,
}

/// What is said and drawn on one table of a review, and the ways on from it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slide {
    /// What sort it is.
    pub kind: SlideKind,
    /// How many of the game's moves led here, or to the moment that this is about.
    pub at: usize,
    /// A paragraph each. The first matters most.
    pub text: Vec<String>,
    /// The cards to light.
    pub cards: Vec<Card>,
    /// Where those of them lie that are face down.
    pub hidden: Vec<HiddenCard>,
    /// A poor move, to draw as one.
    pub poor: Option<Arrow>,
    /// The move that comes next.
    pub arrow: Option<Arrow>,
    /// Goes a step back.
    pub earlier: Option<Command>,
    /// Goes a step on.
    pub later: Option<Command>,
    /// While the player may try a move: the `walk` to add it to.
    pub attempt: Option<Command>,
    /// At most four.
    pub offers: Vec<Offer>,
}

/// A sort of slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum SlideKind {
    /// Any position of the game.
    Place,
    /// One that mattered.
    Moment,
    /// A step of a better plan.
    Plan,
    /// A step of the proof that the game is lost.
    Proof,
    /// The player's try at a better move.
    Try,
}
