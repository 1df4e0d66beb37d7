//! What a front end may ask.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use yukon_core::{Card, Move, Rules};
use yukon_library::puzzles::PuzzleRequest;
use yukon_library::{Exercise, GameId, Lesson, names_a_daily};

use super::Typed;

/// One request: a command, and what the asker was looking at. As JSON it may also have an `id`, a
/// number or a string that the reply carries back; a `utc_offset`, in minutes east of UTC, and
/// with it the next `midnight`, in milliseconds since 1970; and a `locale`, the system's languages.
/// All but the first hold until they are given again.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Request {
    /// What to do.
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

/// Where a review can leave the moves that were played. A `step` counts from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "show", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "a detour's own text explains its fields")]
pub enum Detour {
    /// The better plan of the moment after `at` moves.
    Plan { at: usize, step: usize },
    /// The proof that the game is lost.
    Proof { step: usize },
    /// What comes of these moves in place of the one that was played after `at`.
    Try { at: usize, moves: Vec<Typed<Move>> },
}

/// A field named `game` holds a game's id. Left out, it means the game in play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(tag = "command", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "a command's own text explains its fields")]
pub enum Command {
    /// Starts a game afresh. With a deal's number or no source, it gives up the window's game if
    /// that is in progress.
    New(NewGame),
    /// Returns to the game last played in any window, or deals if there is none or it is won.
    Resume,
    /// Plays one move and its forced effects.
    Move {
        #[serde(rename = "move")]
        step: Typed<Move>,
        /// Whether safe cards then go home, if the settings say so.
        auto: Option<bool>,
        /// On a board with `<??>`: the cards that this move turns up, in order.
        turned: Option<Vec<Typed<Card>>>,
    },
    /// Puts `turned` in place of a card that was wrongly named, or else of the one named last.
    /// Later moves stay for as long as they fit.
    Correct { card: Option<Typed<Card>>, turned: Option<Vec<Typed<Card>>> },
    /// Plays on from this board, which is the real table in play as it truly lies now.
    Amend { text: String },
    /// Like `move`, when a card turns up that is on the table already and so was wrongly entered.
    /// In `turned`, that card is followed by the one that truly lies in its place.
    Mend {
        #[serde(rename = "move")]
        step: Typed<Move>,
        turned: Option<Vec<Typed<Card>>>,
    },
    /// At a real table: starts or stops the coach, whose hint then stands at every position.
    Coach { on: bool },
    /// A follow-up: works out that hint.
    Advise,
    /// Takes back the last turn. Its line is kept.
    Undo,
    /// Plays the next turn of the line in play.
    Redo,
    /// Undoes every move. Redo brings them back.
    Restart,
    /// Plays the rest of the game as one turn, if `view.can_finish`.
    Finish,
    /// Changes nothing.
    View,
    /// Says where a card can go and where its hosts lie.
    Pick { card: Typed<Card> },
    /// Stops the clock while the player is away, or starts it again.
    Clock { running: bool },
    /// Stops the clock and asks for the cards to be hidden, or goes on. Playing goes on too.
    Pause { paused: bool },
    /// Raises a game's playing time to this, for a page that was reloaded before it could say so.
    Elapsed {
        game: GameId,
        #[cfg_attr(test, ts(type = "number"))]
        ms: u64,
    },
    /// Adds `hint`, from face-up cards alone.
    Hint,
    /// Adds `verdict`. It looks at face-down cards, as do `rewind`, `solution` and `review`.
    Verdict,
    /// Like `verdict`, but where that would be a game's first help, it only warns the first time.
    AskVerdict,
    /// Undoes to the latest position that is still winnable.
    Rewind,
    /// Adds `verdict` and, if it is winnable, `solution`: moves to send without `auto`.
    Solution,
    /// Adds `review`.
    Review { game: Option<GameId> },
    /// Adds `preview`, a reviewed game after `at` moves, and changes nothing.
    Preview { game: Option<GameId>, at: usize },
    /// Plays on from a reviewed game after `at` moves. A game that is won stays as it was,
    /// and its copy is not counted.
    PlayOn { game: Option<GameId>, at: usize },
    /// Returns to a past game as it was left. With no `game`, to the one before this. It also
    /// takes a puzzle's `keepsake`.
    Open { game: Option<String> },
    /// Adds `stats`, for Yukon.
    Stats,
    /// Adds `stats`, for `yukon`, `russian` or `alaska`. Left out, it is the game on the table.
    StatsOf { rules: Option<Typed<Rules>> },
    /// Adds `history`: the games played, newest first, 100 unless `limit` says.
    History { skip: Option<usize>, limit: Option<usize> },
    /// Like `history`, for `yukon`, `russian` or `alaska` alone. Left out, it is the game on the table.
    HistoryOf { rules: Option<Typed<Rules>>, skip: Option<usize>, limit: Option<usize> },
    /// Changes the named settings, and leaves the others.
    Settings {
        #[serde(default)]
        #[cfg_attr(test, ts(type = "Partial<Settings>"))]
        change: serde_json::Map<String, serde_json::Value>,
    },
    /// Adds `text`, the content of a file.
    Export { format: ExportFormat, game: Option<GameId> },
    /// Reads any file: visits a game, or merges a history or another program's statistics.
    Import { data: Bytes },
    /// Adds `words`, in the player's language.
    Words,
    /// Returns to the game that the player already has from this source, or else starts it. It
    /// gives up nothing.
    Visit(NewGame),
    /// Adds `offer`: what to send for a deal as a player typed it, and what to call that deal.
    /// A deal with no prefix is one of `rules`, or else of Yukon.
    LookUp { deal: String, rules: Option<Typed<Rules>> },
    /// Reads a typed table, and starts nothing. Unless it is plain board text or names a deal, this
    /// adds `say`, which tells how it was read, the table as `preview`, and its record as `text`.
    Read { data: Bytes },
    /// Adds `calendar`, at a day (`2026-12-25`), a month (`2026-12`) or a daily's name. The first
    /// two may have a game's prefix. With no `at`, it is at the daily in play, or else today.
    Calendar { at: Option<String> },
    /// Returns to a game that was won, at its win, whatever was undone later.
    OpenWin { game: GameId },
    /// Starts another try of what was just visited, or else of the game in play.
    Afresh,
    /// Makes an unfinished game a loss.
    GiveUp { game: Option<GameId> },
    /// Like `history`, with the unfinished games alone.
    Unfinished { skip: Option<usize>, limit: Option<usize> },
    /// Like `unfinished`, followed by the games that were given up.
    Unwon { skip: Option<usize>, limit: Option<usize> },
    /// Adds `lines`: those tried in a game, the one in play first, 100 unless `limit` says.
    Lines { game: Option<GameId>, skip: Option<usize>, limit: Option<usize> },
    /// Goes to the end of the line with this key.
    GoToLine { line: String },
    /// Adds `why`, for a game after `at` moves or else after all of them. It looks at face-down
    /// cards. The reason for the position in play also stands as a prompt.
    Why { game: Option<GameId>, at: Option<usize> },
    /// Shows a case or link of the reason that stands, from 1, or with 0 the whole in short.
    WhyPart { part: usize },
    /// The next stage of a hint: where to look, then the move, then the whole plan.
    Nudge,
    /// Like `hint`, and shows its whole plan at this step, from 0.
    Plan { step: usize },
    /// Like `review`, quickly and with the turning point alone. `line` is the key of a line to
    /// review in place of the one in play, and `preview` and `play-on` then follow it.
    Glance {
        game: Option<GameId>,
        line: Option<String>,
        /// In mid-game, the first `glance` then only says that a review is help.
        ask: Option<bool>,
    },
    /// The whole review that a `glance` began.
    ReviewLine {
        game: Option<GameId>,
        line: Option<String>,
        /// As for `glance`.
        ask: Option<bool>,
        /// Whether it opens at the start of the proof that the game is lost.
        why: Option<bool>,
    },
    /// Like `preview`, for a table off the way that the game took. It looks at face-down cards.
    Walk { game: Option<GameId>, to: Detour },
    /// Like `preview`, and adds `face_down`. It is help, unless the game is won.
    FaceUp { game: Option<GameId>, at: usize },
    /// A follow-up: works out a finished game's accuracy.
    Grade { game: GameId },
    /// Like `solution`, and then shows that win move by move.
    ShowMe,
    /// Plays the next move of the win on show.
    ShowNext,
    /// Holds the win on show, or lets it go on.
    ShowPause { paused: bool },
    /// Puts away the prompt, if it is `dismissible`.
    Dismiss,
    /// In a puzzle: takes back the wrong move, and any after it.
    TryAgain,
    /// Adds `puzzles`, for `yukon`, `russian` or `alaska`. Left out, it is the game on the table.
    Puzzles { rules: Option<Typed<Rules>> },
    /// Adds `course`, for `yukon`, `russian` or `alaska`. Left out, it is the game on the table.
    Course { rules: Option<Typed<Rules>> },
    /// A follow-up: has the coach play the cards of a game that has ended.
    Par,
    /// Adds `challenge`: a finished game as a link to the page at `address`, or else as text to paste.
    /// The `name` is kept for next time.
    Challenge { game: Option<GameId>, name: Option<String>, address: Option<String> },
    /// Adds `comparison`, if a friend has challenged the player to the game's cards.
    Compare { game: Option<GameId> },
    /// Adds `handover`: the game in play as a link for another device. It stops the clock.
    HandOver { address: Option<String> },
    /// A follow-up: works out the live verdict.
    Sign,
    /// A follow-up: works out the deal's level, and whether it is a replay.
    Study,
    /// A follow-up: finds a fair deal ahead of time.
    Prepare,
    /// Adds `text`, the first or the next part of a history, and `more` if others follow.
    ExportPart { first: bool },
    /// Takes a file for `import` in parts. The reply to the last is that of `import`.
    ImportPart { data: Bytes, first: bool, last: bool },
}

impl Command {
    /// A slide's `attempt`, with the move that the player tries.
    pub fn trying(mut self, step: Typed<Move>) -> Command {
        if let Command::Walk { to: Detour::Try { moves, .. }, .. } = &mut self {
            moves.push(step);
        }
        self
    }

    /// The whole review of a game, or of the earlier try with this key.
    pub fn review(game: Option<GameId>, line: Option<String>) -> Command {
        Command::ReviewLine { game, line, ask: None, why: None }
    }

    /// The command for a deal as a player typed it. A daily is visited, so that one that was begun
    /// is resumed. So is a puzzle, which gives no game up. Any other deal starts afresh.
    pub fn for_deal(deal: &str) -> Command {
        let source = NewGame { deal: Some(deal.trim().to_owned()), ..NewGame::default() };
        let is_visit = names_a_daily(deal) || PuzzleRequest::of(deal).is_some();
        if is_visit { Command::Visit(source) } else { Command::New(source) }
    }

    /// Plays a move as a player does: safe cards may follow it home.
    pub fn play(step: impl Into<Typed<Move>>) -> Command {
        Command::Move { step: step.into(), auto: Some(true), turned: None }
    }

    /// Returns to this game.
    pub fn open(game: &GameId) -> Command {
        Command::Open { game: Some(game.to_string()) }
    }

    pub(crate) fn next_puzzle(rules: Rules) -> Command {
        Command::for_deal(&format!("{}:puzzle:next", rules.key()))
    }

    pub(crate) fn next_mistake(rules: Rules) -> Command {
        Command::for_deal(&format!("{}:puzzle:mine", rules.key()))
    }

    pub(crate) fn lesson(rules: Rules, lesson: Lesson) -> Command {
        Command::for_deal(&format!("{}:learn:{}", rules.key(), lesson.name()))
    }

    pub(crate) fn exercise(Exercise { rules, lesson, number }: Exercise) -> Command {
        Command::for_deal(&format!("{}:learn:{}:{number}", rules.key(), lesson.name()))
    }

    pub(crate) fn drill(habit: Lesson) -> Command {
        Command::for_deal(&format!("drill:{}", habit.name()))
    }

    /// Every field that the command has in JSON, given or not.
    pub(crate) fn fields(&self) -> serde_json::Map<String, serde_json::Value> {
        match serde_json::to_value(self) {
            Ok(serde_json::Value::Object(fields)) => fields,
            _ => serde_json::Map::new(),
        }
    }
}

/// Where a new game comes from. With no source, it is a fresh deal by the settings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct NewGame {
    /// A deal: `172`, `pysol:32001`, `russian:172`, `daily`, `daily:2026-12-25`. A game's name
    /// alone, such as `alaska`, asks for a fresh deal of it and makes it the `rules` setting.
    /// `puzzle:17` sets that puzzle, `puzzle` the next, and `puzzle:mine` a mistake that is due.
    /// `learn` and `learn:kings` go on with the course, and `drill:rival` sets a drill of that habit.
    pub deal: Option<String>,
    /// Board text or a game record.
    pub text: Option<String>,
    /// A file that holds a game, in any format.
    pub data: Option<Bytes>,
    /// A practice game is not stored or counted, and `resume` leaves it.
    pub practice: Option<bool>,
}

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Bytes(pub Vec<u8>);

impl Serialize for Bytes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Bytes {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Bytes, D::Error> {
        let text = String::deserialize(deserializer)?;
        BASE64_STANDARD.decode(text).map(Bytes).map_err(de::Error::custom)
    }
}

/// Writes a command as a front end would send it.
pub(crate) fn without_nulls<S: Serializer>(command: &Command, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(command.fields().into_iter().filter(|(_, value)| !value.is_null()))
}
