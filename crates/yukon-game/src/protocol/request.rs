//! What a front end may ask.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, de};

/// One request: a command, and what the asker was looking at.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Request {
    #[serde(flatten)]
    pub command: Command,
    /// The `game.stamp` of the last reply shown. The command then applies to that game, and one
    /// that would change it is refused as `stale` if another window has changed it since.
    pub seen: Option<String>,
}

impl From<Command> for Request {
    fn from(command: Command) -> Request {
        Request { command, seen: None }
    }
}

/// A field named `game` holds a game's id. Left out, it means the game in play.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "command", rename_all = "kebab-case")]
pub enum Command {
    /// Starts a game.
    New(NewGame),
    /// Returns to the game last played in any window, or deals if there is none or it is won.
    Resume,
    /// Plays one move and its forced effects.
    Move {
        #[serde(rename = "move")]
        step: String,
        /// Whether safe cards then go home, if the settings say so.
        #[cfg_attr(test, ts(optional))]
        auto: Option<bool>,
        /// On a board with `<??>`: the cards that this move turns up, in order.
        #[cfg_attr(test, ts(optional))]
        turned: Option<Vec<String>>,
    },
    Undo,
    Redo,
    /// Undoes every move. Redo brings them back.
    Restart,
    /// Plays the rest of the game as one turn, if `view.can_finish`.
    Finish,
    View,
    /// Says where a card can go and where its hosts lie.
    Pick {
        card: String,
    },
    /// Stops the clock while the player is away, or starts it again.
    Clock {
        running: bool,
    },
    /// Adds `hint`, from face-up cards alone.
    Hint,
    /// Adds `verdict`. It looks at face-down cards, as do `rewind`, `solution` and `review`.
    Verdict,
    /// Undoes to the latest position that is still winnable.
    Rewind,
    /// Adds `verdict` and, if it is winnable, `solution`: moves to send without `auto`.
    Solution,
    /// Adds `review`.
    Review {
        #[cfg_attr(test, ts(optional))]
        game: Option<String>,
    },
    /// Adds `preview`, a reviewed game after `at` moves, and changes nothing.
    Preview {
        #[cfg_attr(test, ts(optional))]
        game: Option<String>,
        at: usize,
    },
    /// Plays on from a reviewed game after `at` moves. A past game stays as it was, and its
    /// copy is not counted.
    PlayOn {
        #[cfg_attr(test, ts(optional))]
        game: Option<String>,
        at: usize,
    },
    /// Returns to a past game as it was left. With no `game`, to the one before this.
    Open {
        #[cfg_attr(test, ts(optional))]
        game: Option<String>,
    },
    /// Adds `stats`.
    Stats,
    /// Adds `history`: the games played, newest first.
    History {
        #[cfg_attr(test, ts(optional))]
        skip: Option<usize>,
        #[cfg_attr(test, ts(optional))]
        limit: Option<usize>,
    },
    /// Changes the named settings, and leaves the others.
    Settings {
        #[serde(default)]
        #[cfg_attr(test, ts(type = "Partial<Settings>"))]
        change: serde_json::Map<String, serde_json::Value>,
    },
    /// Adds `text`, the content of a file.
    Export {
        format: ExportFormat,
        #[cfg_attr(test, ts(optional))]
        game: Option<String>,
    },
    /// Reads any file: starts a game, or adds a history or KPat's statistics.
    Import {
        data: Bytes,
    },
    /// Adds `words`, in the player's language.
    Words,
}

/// Where a new game comes from. With no source, it is a fresh deal by the settings.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewGame {
    /// A deal: `172`, `pysol:32001`, `daily`, `daily:2026-12-25`.
    pub deal: Option<String>,
    /// Board text or a game record.
    pub text: Option<String>,
    /// A file that holds a game, in any format.
    pub data: Option<Bytes>,
    /// A practice game is not stored or counted, and `resume` leaves it.
    pub practice: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ExportFormat {
    /// A game record.
    Record,
    /// Board text of the position, face-down cards included.
    Board,
    /// A saved game that KPat opens.
    Kpat,
    /// Every stored game, for `import`.
    History,
}

/// A file's content, which JSON carries in base64.
#[derive(Clone, Debug)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Bytes(pub Vec<u8>);

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Bytes, D::Error> {
        let text = String::deserialize(deserializer)?;
        BASE64_STANDARD.decode(text).map(Bytes).map_err(de::Error::custom)
    }
}
