//! What the game answers.

use serde::Serialize;

use crate::challenge::messages::{Challenge, Comparison};
use crate::context::Done;
use crate::course::messages::Course;
use crate::daily::messages::Calendar;
use crate::handover::messages::Handover;
use crate::hint::messages::Hint;
use crate::messages::{Event, GameState, Message, Offer, Phrasebook, Situation, View};
use crate::play::messages::Line;
use crate::puzzle::messages::PuzzleProgress;
use crate::review::messages::{Preview, Review};
use crate::settings::Settings;
use crate::solve::messages::Solved;
use crate::statistics::messages::{PastGame, Statistics};
use crate::transfer::messages::{Exported, TableRead};
use crate::why::messages::Why;

/// The answer to one request. A refusal has `error`, and has a `view` only if it is `stale`.
#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Reply {
    /// Whether the request was carried out.
    pub ok: bool,
    /// Why it was not.
    pub error: Option<Message>,
    /// The position in play.
    pub view: Option<View>,
    /// The game in play.
    pub game: Option<GameState>,
    /// What the command did, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Event>>", optional))]
    pub events: Vec<Event>,
    /// What happened or was found, in the player's words.
    pub say: Option<String>,
    /// Warnings that the player must see, such as a save that failed. Each is sent once.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<Message>>", optional))]
    pub notices: Vec<Message>,
    /// The settings as they are now.
    pub settings: Option<Settings>,
    /// The request's `id`.
    #[cfg_attr(test, ts(type = "number | string", optional))]
    pub id: Option<serde_json::Value>,
    /// What stands and what is offered. It comes with every `view`.
    pub situation: Option<Situation>,
    /// What the command asked for.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    pub payload: Option<Payload>,
}

/// Declares [`Payload`], with a way into a reply and a way out of one for each kind.
macro_rules! payloads {
    ($($(#[$attribute:meta])* $accessor:ident: $name:ident($content:ty),)*) => {
        /// What a command asked for. In JSON it is a field of the reply, or several if it has no tag.
        #[derive(Clone, Debug, Serialize)]
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "snake_case")]
        #[allow(missing_docs, clippy::large_enum_variant, reason = "each is named by its content")]
        pub enum Payload {
            $($(#[$attribute])* $name($content),)*
        }

        $(impl Reply {
            /// The payload, if it is of this kind.
            pub fn $accessor(&self) -> Option<&$content> {
                if let Some(Payload::$name(content)) = &self.payload { Some(content) } else { None }
            }
        }

        impl From<$content> for Reply {
            fn from(content: $content) -> Reply {
                Reply { payload: Some(Payload::$name(content)), ..Reply::default() }
            }
        })*
    };
}

payloads! {
    hint: Hint(Hint),
    why: Why(Why),
    stats: Stats(Statistics),
    history: History(Vec<PastGame>),
    calendar: Calendar(Calendar),
    puzzles: Puzzles(PuzzleProgress),
    course: Course(Course),
    challenge: Challenge(Challenge),
    comparison: Comparison(Comparison),
    handover: Handover(Handover),
    lines: Lines(Vec<Line>),
    offer: Offer(Offer),
    words: Words(Phrasebook),
    #[serde(untagged)] solved: Solved(Solved),
    #[serde(untagged)] preview: Preview(Preview),
    #[serde(untagged)] exported: Exported(Exported),
    #[serde(untagged)] table_read: TableRead(TableRead),
}

impl Reply {
    /// The review that comes with a preview, if one was asked for.
    pub fn review(&self) -> Option<&Review> {
        self.preview()?.review.as_ref()
    }
}

impl From<()> for Reply {
    fn from((): ()) -> Reply {
        Reply::default()
    }
}

impl<T: Into<Reply>> From<Option<T>> for Reply {
    fn from(content: Option<T>) -> Reply {
        content.map(T::into).unwrap_or_default()
    }
}

impl<T: Into<Reply>> From<Done<T>> for Reply {
    fn from(Done { say, events, found }: Done<T>) -> Reply {
        Reply { say, events, ..found.into() }
    }
}
