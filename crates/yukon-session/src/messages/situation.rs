//! What the player is told and offered. It is derived from the state for every reply, so a front
//! end only draws it.

use serde::Serialize;
use yukon_core::{Card, Move};

use super::{Command, HiddenCard, Message, Plan, Verdict, without_nulls};

/// What stands in a window now. A reply's `say` or error lies over it, and goes away.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Situation {
    /// The one thing that the player should attend to.
    pub prompt: Option<Prompt>,
    /// At a real table: what to do with the real cards, so that they lie as the view does.
    pub real_moves: Option<String>,
    /// A friend's result to beat or, at a game's end, how the player did against them and the coach.
    pub contest: Option<Contest>,
    /// Small marks on the game: `not-counted`, `replay`, `past-day`, `future-day` and `given-up`.
    pub badges: Vec<Message>,
    /// The puzzle, if one is on the table.
    pub puzzle: Option<PuzzleState>,
    /// `not-saving` or `saving-aside`, for as long as its cause lasts.
    pub warning: Option<Message>,
    /// The live verdict, if that setting is on.
    pub sign: Option<LiveVerdict>,
    /// What the front end should ask by itself.
    pub follow_ups: Vec<FollowUp>,
}

/// Someone to beat. It stands beside any prompt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Contest {
    /// What to say.
    pub text: String,
    /// Whether the coach is still playing the same cards.
    pub is_pending: bool,
    /// To send a challenge, or to compare.
    pub offer: Option<Offer>,
}

/// Something that stands, and what can be done about it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Prompt {
    /// What it is about.
    pub kind: PromptKind,
    /// What to say.
    pub text: String,
    /// A move to light on the table.
    #[serde(rename = "move")]
    pub step: Option<Move>,
    /// At most four, best first.
    pub offers: Vec<Offer>,
    /// Whether `dismiss` puts it away.
    pub dismissible: bool,
    /// The column, from 1, whose top face-down card a hint digs for.
    pub goal: Option<usize>,
    /// A hint's plan, to draw on the table.
    pub plan: Option<Plan>,
    /// Cards to light on the table.
    pub cards: Vec<Card>,
    /// Where those of them lie that are face down.
    pub hidden: Vec<HiddenCard>,
}

/// What a prompt is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum PromptKind {
    /// The game is paused, and its cards should be hidden.
    Paused,
    /// A win is being shown.
    Showing,
    /// The coach's advice.
    Hint,
    /// The solver said yes.
    Winnable,
    /// The solver said no.
    Unwinnable,
    /// Why the game is lost, or one part of that.
    Why,
    /// A review now would count as help.
    WouldPeek,
    /// The move that was asked for is a blunder, and has not been played.
    SecondThought,
    /// Every card is home.
    Won,
    /// There is no way forward.
    Stuck,
    /// A puzzle's goal, or a nudge toward it.
    Puzzle,
    /// A move in a puzzle was wrong.
    PuzzleWrong,
    /// The puzzle is solved.
    PuzzleSolved,
    /// The rest is a formality.
    CanFinish,
    /// The player had this game already, has left another, or has one from another device.
    Arrived,
}

/// A button. It is taken by sending its command.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Offer {
    /// What it does, so that a front end can choose a key or ask first.
    pub action: Action,
    /// Its words.
    pub label: String,
    /// What to send.
    #[serde(serialize_with = "without_nulls")]
    #[cfg_attr(test, ts(as = "Command"))]
    pub command: Command,
    /// Whether it should stand out.
    pub main: bool,
    /// If not, it only keeps its place, so that no other button comes under a stepping finger.
    pub enabled: bool,
}

/// What an offer does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Plays the advised move.
    PlayHint,
    /// Goes from where to look to the move.
    ShowMove,
    /// Shows the whole plan.
    ShowPlan,
    /// Goes a step back in it.
    Earlier,
    /// Goes a step on in it.
    Later,
    /// Has the coach play along at a real table.
    Coach,
    /// Asks for the verdict, after the warning that it is help.
    Peek,
    /// Starts showing a win.
    ShowMe,
    /// Holds the win on show.
    Pause,
    /// Lets it go on, or ends a pause.
    GoOn,
    /// Plays its next move now.
    NextMove,
    /// Stops showing it.
    Stop,
    /// Goes back to where the game could be won.
    Rewind,
    /// Asks why the game is lost.
    Why,
    /// Goes on to the next part of the reason.
    WhyNext,
    /// Lets the player look for a better move in a review.
    TryBetter,
    /// Plays out the better plan there.
    Watch,
    /// Goes to the review's next moment.
    NextMoment,
    /// Returns to the moment that a plan, a proof or a try is about.
    BackToMoment,
    /// Turns the review's table face up, or back again.
    TurnOver,
    /// Plays on from a place in the review.
    PlayOn,
    /// Takes back a puzzle's wrong move.
    TryAgain,
    /// Gives a little more of a puzzle away.
    Nudge,
    /// Plays a puzzle's solution.
    Solution,
    /// Sets the puzzle that suits the player.
    NextPuzzle,
    /// Sets the next position of a lesson or a drill, or the player's next mistake.
    Next,
    /// Opens the list of lessons.
    Course,
    /// Starts the drills of a habit.
    Drill,
    /// Turns the guard against blunders on.
    SecondThought,
    /// Plays the move that the guard spoke of.
    PlayAnyway,
    /// Sets one of the player's own mistakes.
    OwnMistake,
    /// Opens the progress in puzzles.
    PuzzleProgress,
    /// Returns from puzzles to the game.
    LeavePuzzle,
    /// Takes back a turn.
    Undo,
    /// Takes back every turn.
    Restart,
    /// Deals again. Warn first if the game is in progress.
    New,
    /// Opens the review.
    Review,
    /// Opens the review of the game that was just given up.
    ReviewLast,
    /// Plays out a formality.
    Finish,
    /// Returns to the game that was left.
    Back,
    /// Starts another try.
    Afresh,
    /// Opens another game.
    Continue,
    /// Sends the game to a friend.
    Challenge,
    /// Sets it beside a friend's.
    Compare,
    /// Gives a game up. Ask first.
    GiveUp,
}

/// The live verdict.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LiveVerdict {
    /// It is null while it is being worked out.
    pub verdict: Option<Verdict>,
    /// It in a word or two.
    pub text: String,
}

/// A command that a front end sends by itself, once for each key, unless a later reply no longer
/// lists that key.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FollowUp {
    /// Tells one follow-up from another.
    pub key: String,
    /// What to send. It may start a job, which must not hold up input.
    #[serde(serialize_with = "without_nulls")]
    #[cfg_attr(test, ts(as = "Command"))]
    pub command: Command,
    /// How long to wait first.
    #[cfg_attr(test, ts(type = "number"))]
    pub after_ms: u64,
}

/// The puzzle on the table. Its prompt puts this in words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleState {
    /// The fewest moves that turn up a card. It is null where a good move is to be found.
    pub length: Option<usize>,
    /// How many moves are still to be found. It is null after a move that must be taken back.
    pub moves_left: Option<usize>,
    /// Whether it is a position of the course.
    pub is_lesson: bool,
}
