//! The requests, and the parts of a reply that all features share. Each feature has its own
//! `messages.rs` for the rest.

mod game;
mod plan;
mod request;
mod situation;
mod text;
mod typed;
mod verdict;
mod view;

pub use game::{Event, GameState};
pub use plan::{Arrow, HiddenCard, Plan};
pub(crate) use request::without_nulls;
pub use request::{Bytes, Command, Detour, ExportFormat, NewGame, Request};
pub use situation::{
    Action, Contest, FollowUp, LiveVerdict, Offer, Prompt, PromptKind, PuzzleState, Situation,
};
pub use text::{Choices, Figure, Language, Message, Phrasebook};
pub use typed::Typed;
pub use verdict::Verdict;
pub(crate) use verdict::rounded;
pub(crate) use view::is_settled;
pub use view::{ColumnView, Destination, Pick, Status, View};
