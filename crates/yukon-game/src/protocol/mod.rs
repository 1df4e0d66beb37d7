//! The messages that every front end exchanges with the game.

mod calendar;
mod envelope;
mod history;
mod message;
mod plan;
mod puzzles;
mod reply;
mod request;
mod review;
mod situation;
#[cfg(test)]
mod typescript;
mod verdict;
mod view;
mod why;

pub use calendar::{Calendar, CalendarDay, DayState};
pub(crate) use envelope::Envelope;
pub use history::{Figure, GameResult, LevelTally, Line, PastGame, Period, Progress, Statistics};
pub use message::Message;
pub(crate) use plan::tables_along;
pub use plan::{Arrow, Plan};
pub use puzzles::PuzzleProgress;
pub use reply::{Event, GameState, Hint, Language, Phrasebook, Reply};
pub use request::{Bytes, Command, ExportFormat, NewGame, Request};
pub use review::{
    Blame, Grade, KeyMoment, MomentKind, Outcome, Review, ReviewCursor, ReviewStep, UndoneLine,
};
pub use situation::{Action, FollowUp, Offer, Prompt, PromptKind, PuzzleState, Sign, Situation};
pub use verdict::Verdict;
pub use view::{ColumnView, Destination, Pick, Status, View};
pub use why::{HiddenCard, Why, WhyKind, WhyPart};

/// Writes a command as a front end would send it.
fn without_nulls<S: serde::Serializer>(command: &Command, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(command.fields().into_iter().filter(|(_, value)| !value.is_null()))
}
