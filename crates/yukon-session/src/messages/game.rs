//! The game in play, and what happens in it.

use serde::Serialize;
use yukon_core::{Card, Rules};
use yukon_library::{GameId, Level};

/// The game in play, apart from its cards.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameState {
    /// What other commands call this game.
    pub id: GameId,
    /// Changes whenever the position does. Send it back as `seen`.
    pub stamp: String,
    /// In a puzzle, which is not stored: the whole attempt. Given as `seen`, or to `open`, it
    /// takes the attempt up in a player that has started again.
    pub keepsake: Option<String>,
    /// Whether a turn is in effect.
    pub can_undo: bool,
    /// Whether the line in play goes on.
    pub can_redo: bool,
    /// Whether a new deal would give this game up.
    pub in_progress: bool,
    /// Whether a hint or the solver was used.
    pub helped: bool,
    /// The playing time so far.
    #[cfg_attr(test, ts(type = "number"))]
    pub elapsed_ms: u64,
    /// How much longer the clock runs if nothing happens. It is 0 while the clock is stopped.
    #[cfg_attr(test, ts(type = "number"))]
    pub runs_for_ms: u64,
    /// What to call the game: `Deal 172`.
    pub title: String,
    /// What a link should call its deal: a daily's name, or else its number.
    pub deal_name: Option<String>,
    /// The deal's level, once it has been worked out.
    pub level: Option<Level>,
    /// The level in words.
    pub level_text: Option<String>,
    /// The playing time, as `4:07`.
    pub time: String,
    /// How many lines have been tried.
    pub lines: usize,
    /// On a board with `<??>`: the cards that the player has named on the way here, in order.
    pub named: Vec<Card>,
    /// Whether the game follows a real table, so that `amend` can put it right.
    pub can_amend: bool,
    /// Whether the coach plays along at that table.
    pub coached: bool,
    /// Whether it has ended, so that `challenge` can send it.
    pub can_challenge: bool,
    /// Whether a friend has challenged the player to these cards.
    pub is_challenged: bool,
    /// Whether every face-down card is known, as the solver needs.
    pub knows_every_card: bool,
    /// The game that "New deal" should ask for: the setting, unless a link or a number brought a
    /// relative to a player of Yukon.
    pub next_rules: Rules,
}

/// One thing that a command did. Columns are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "an event's own text explains its fields")]
pub enum Event {
    /// A new game is on the table.
    Dealt,
    /// A card went to another column with `load` cards on it.
    Moved { card: Card, load: usize, from: usize, to: usize },
    /// A card went to its foundation.
    WentHome { card: Card, from: usize },
    /// A face-down card was uncovered.
    TurnedUp { card: Card, column: usize },
    /// Moves were taken back.
    Undone { moves: usize },
    /// Every card is home.
    Won,
    /// There is no way forward.
    Stuck,
}

impl From<yukon_core::Event> for Event {
    fn from(event: yukon_core::Event) -> Event {
        match event {
            yukon_core::Event::Moved { card, load, from, to, .. } => {
                Event::Moved { card, load, from: from.number(), to: to.number() }
            }
            yukon_core::Event::WentHome { card, from } => {
                Event::WentHome { card, from: from.number() }
            }
            yukon_core::Event::TurnedUp { card, column } => {
                Event::TurnedUp { card, column: column.number() }
            }
        }
    }
}
