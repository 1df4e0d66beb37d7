//! A game as it is stored. Loading replays it through the rules, so it cannot hold an illegal state.

mod lines;
mod version_1;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use yukon_core::{Deal, Layout, Start};

use crate::GameId;
use crate::cut_json;
use crate::date::Day;
use crate::game::{Cursor, Facts, Game, Moment, Order};
use version_1::OldGame;

/// Raising it needs a migration, and a new sample in the tests.
const VERSION: u32 = 4;

/// The fields are written in order of worth, so that a file that is cut short loses the least.
#[serde_with::skip_serializing_none]
#[derive(Serialize, Deserialize)]
pub struct SavedGame {
    version: u32,
    /// So that the file can be imported under any name.
    pub id: Option<GameId>,
    deal: Option<String>,
    board: Option<String>,
    daily: Option<String>,
    #[serde(default)]
    lines: Vec<String>,
    /// The cursor: its row of `lines`, how far along that it has been, and the moves in effect.
    line: Option<usize>,
    reach: Option<usize>,
    moves: Option<usize>,
    #[serde(default)]
    revision: u64,
    explored: Option<usize>,
    opened: Option<String>,
    named_board: Option<String>,
    facts: Option<Facts>,
    #[serde(flatten)]
    unknown: Map<String, Value>,
    #[serde(skip)]
    is_migrated: bool,
    #[serde(skip)]
    is_salvaged: bool,
}

pub enum Unreadable {
    FromLaterRelease,
    Damaged,
}

/// A stored game, or as much of it as the rules accept.
pub struct Restored {
    pub game: Game,
    pub is_whole: bool,
}

impl SavedGame {
    /// A game's file, on one line.
    pub fn write(game: &Game) -> String {
        let (deal, board) = match game.first_start() {
            Start::Deal(deal) => (Some(deal.to_string()), None),
            Start::Board(layout) => (None, Some(layout.to_string())),
        };
        let cursor = game.cursor();
        let (lines, line) = lines::write(game.tree(), &cursor.line);
        let saved = SavedGame {
            version: VERSION,
            id: Some(game.id.clone()),
            deal,
            board,
            daily: game.daily.map(|day| day.to_string()),
            lines,
            line: Some(line),
            reach: Some(cursor.line.len()),
            moves: Some(cursor.moves),
            revision: cursor.revision,
            explored: Some(cursor.explored),
            opened: cursor.opened.clone(),
            named_board: cursor.named_board.clone(),
            facts: Some(game.facts.clone()),
            unknown: game.unknown.clone(),
            is_migrated: false,
            is_salvaged: false,
        };
        serde_json::to_string(&saved).unwrap_or_default()
    }

    /// Reads a file of any version so far.
    pub fn read(id: &GameId, content: &[u8]) -> Result<SavedGame, Unreadable> {
        let (saved, is_complete) = SavedGame::parse(id, content)?;
        if is_complete { Ok(saved) } else { Err(Unreadable::Damaged) }
    }

    /// What is left of a file that is not sound: its fields and moves up to the damage.
    pub fn salvage(id: &GameId, content: &[u8]) -> Option<SavedGame> {
        let part = cut_json::sound_part(content)?;
        let (mut saved, _) = SavedGame::parse(id, &part).ok()?;
        // The winning line is the last of the facts, and they are the last of the file.
        let sound = String::from_utf8_lossy(&content[..cut_json::damaged_at(content)]);
        let lacks_only_its_end = part == format!("{}}}", sound.trim_end()).as_bytes();
        let has_every_fact =
            saved.facts.is_some() && (lacks_only_its_end || sound.contains("\"winning_line\""));
        let has_moves = saved.lines.iter().any(|row| !row.is_empty());
        let facts = saved.facts.get_or_insert_default();
        facts.begun = facts.begun.or(has_moves.then(|| Order::by_the_clock(id.dealt_at())));
        facts.played = facts.played.max(Moment::by_the_clock(id.dealt_at()));
        // Without them all, it may have had help or taken longer, so it sets no record.
        facts.inherited |= !has_every_fact;
        // The winning line may be cut too. It is found again when the game is restored.
        facts.winning_line.clear();
        saved.is_salvaged = true;
        Some(saved)
    }

    /// Whether this is a file of version 1, which does not say if the game was left.
    pub fn is_migrated(&self) -> bool {
        self.is_migrated
    }

    /// Gives a game of version 1 the loss that it showed when it was not the current game.
    pub fn mark_as_left(&mut self) {
        if let Some(facts) = self.facts.as_mut().filter(|_| self.is_migrated) {
            let is_lost = facts.is_unfinished();
            facts.first_release.iter_mut().for_each(|then| then.was_left = is_lost);
        }
    }

    pub fn facts(&self) -> Facts {
        self.facts.clone().unwrap_or_default()
    }

    pub fn start(&self) -> Option<Start> {
        match (&self.deal, &self.board) {
            (Some(deal), None) => deal.parse::<Deal>().ok().map(Start::from),
            (None, Some(board)) => board.parse::<Layout>().ok().map(Start::from),
            _ => None,
        }
    }

    pub fn daily(&self) -> Option<Day> {
        self.daily.as_deref().and_then(Day::parse)
    }

    pub fn moves_in_effect(&self) -> usize {
        self.moves.unwrap_or(0)
    }

    /// The game, unless not even its start is sound.
    pub fn restore(self, id: &GameId) -> Option<Restored> {
        let mut game = Game::new(self.start()?);
        game.id = id.clone();
        let mut rows = lines::read(&self.lines, self.line.unwrap_or(0));
        rows.line.truncate(self.reach.unwrap_or(usize::MAX));
        let cursor = Cursor {
            explored: self.explored.unwrap_or(rows.tree.len()),
            opened: self.opened.clone(),
            revision: self.revision,
            moves: self.moves.unwrap_or(rows.line.len()),
            line: rows.line,
            named_board: self.named_board.clone(),
        };
        let is_dated = self.daily.is_some() == self.daily().is_some();
        let is_whole = game.restore(&rows.tree, cursor) && rows.is_whole && is_dated;
        (game.daily, game.facts, game.unknown) = (self.daily(), self.facts(), self.unknown);
        if self.is_salvaged {
            let moment = game.facts.won.take().unwrap_or(game.facts.played);
            game.note_win_in_any_line(moment);
        }
        Some(Restored { game, is_whole: is_whole && !self.is_salvaged })
    }

    /// The file's fields, and whether it has all that it should.
    fn parse(id: &GameId, content: &[u8]) -> Result<(SavedGame, bool), Unreadable> {
        #[derive(Deserialize)]
        struct Versioned {
            /// A game in a history of version 1 has none of its own.
            version: Option<u32>,
        }
        let damaged = |_| Unreadable::Damaged;
        let content = content.strip_prefix("\u{feff}".as_bytes()).unwrap_or(content);
        let Versioned { version } = serde_json::from_slice(content).map_err(damaged)?;
        match version {
            None | Some(1) => {
                let old: OldGame = serde_json::from_slice(content).map_err(damaged)?;
                let is_complete = old.is_complete();
                Ok((old.migrate(id), is_complete))
            }
            Some(2..=VERSION) => {
                let saved: SavedGame = serde_json::from_slice(content).map_err(damaged)?;
                let is_complete = saved.moves.is_some() && saved.facts.is_some();
                Ok((saved, is_complete))
            }
            Some(0) => Err(Unreadable::Damaged),
            Some(_) => Err(Unreadable::FromLaterRelease),
        }
    }
}
