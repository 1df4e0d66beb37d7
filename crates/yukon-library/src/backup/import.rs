//! Reading a JSON file of ours: a history, whose games are merged in as they come, one game, or
//! the logbook of puzzles.

use super::splitter::{Broken, Piece, Splitter};
use super::{MAX_HISTORY_BYTES, PUZZLES, VERSION};
use crate::GameId;
use crate::daily::Daily;
use crate::game::{Game, Order};
use crate::ledger::{Program, Summary};
use crate::puzzles::{Entries, names_an_entry};
use crate::saved_game::{Restored, SavedGame, Unreadable};
use crate::store::{Added, Failure, Library};

/// The members of one game's file, apart from those of a history, are kept up to this size.
const MOST_GAME_BYTES: usize = 2 << 20;

pub enum BackupFault {
    Damaged {
        line: usize,
    },
    NotOurs,
    FromLaterRelease,
    TooLarge,
    /// It is a history, where one game is wanted.
    NotOneGame,
}

pub enum Contents {
    History(Tally),
    Game(Box<Restored>),
    /// One game, which has been merged into the stored one with this id.
    Merged(GameId, Tally),
}

/// What became of a history's games.
#[derive(Default)]
pub struct Tally {
    pub total: usize,
    pub new: usize,
    pub updated: usize,
    /// Games of which some or all could not be read, and the id of the first.
    pub damaged: usize,
    pub first_damaged: Option<String>,
    pub from_later_release: usize,
    pub unsaved: usize,
    /// The entries that were news to the logbook of puzzles, and whether any could not be read.
    pub puzzles: usize,
    pub lacks_puzzles: bool,
    /// The file holds the logbook and nothing else.
    pub is_logbook: bool,
    pub failure: Option<Failure>,
    /// The line at which the file stops making sense.
    pub broken_at: Option<usize>,
    /// The game that was in play where the history was written.
    pub current: Option<GameId>,
}

#[derive(Default)]
pub struct Import {
    takes_history: bool,
    splitter: Splitter,
    bytes: u64,
    tally: Tally,
    version: u64,
    latest_order: Order,
    /// The file's members so far, in case it is one game.
    members: Vec<u8>,
    logbook: Entries,
    /// A history of version 1 does not name its current game. That is the one changed last, so
    /// each game waits here until a later one shows that it was left.
    latest_of_version_1: Option<(GameId, SavedGame)>,
}

impl Import {
    pub fn new(takes_history: bool) -> Import {
        Import { takes_history, ..Import::default() }
    }

    pub fn take(&mut self, bytes: &[u8], library: &mut Library) -> Result<(), BackupFault> {
        self.bytes += bytes.len() as u64;
        if self.bytes > MAX_HISTORY_BYTES {
            return Err(BackupFault::TooLarge);
        }
        let mut bytes = bytes.iter();
        while let Some(&byte) = bytes.next().filter(|_| self.tally.broken_at.is_none()) {
            match self.splitter.push(byte) {
                _ if self.splitter.has_games && !self.takes_history => {
                    return Err(BackupFault::NotOneGame);
                }
                _ if self.splitter.has_games && self.version > VERSION => {
                    return Err(BackupFault::FromLaterRelease);
                }
                Ok(None) => {}
                Ok(Some(piece)) if names_an_entry(&piece.name) && !piece.is_game => {
                    self.take_entry(piece);
                }
                Ok(Some(piece)) if piece.is_game => self.take_game(piece, library),
                Ok(Some(piece)) if piece.name.starts_with(PUZZLES) => self.take_puzzles(piece),
                Ok(Some(piece)) => self.take_member(piece)?,
                Err(Broken { line }) => self.tally.broken_at = Some(line),
            }
        }
        Ok(())
    }

    pub fn finish(mut self, library: &mut Library) -> Result<Contents, BackupFault> {
        let cut_at = (!self.splitter.has_ended).then(|| self.splitter.line());
        self.tally.broken_at = self.tally.broken_at.or(cut_at);
        match self.tally.broken_at {
            _ if !self.splitter.has_games && !self.logbook.is_empty() => {
                return self.logbook_alone(library);
            }
            Some(line) if self.tally.total == 0 => return Err(BackupFault::Damaged { line }),
            _ if !self.splitter.has_games => return self.one_game(library),
            _ => {}
        }
        if let Some((id, saved)) = self.latest_of_version_1.take() {
            self.tally.current.get_or_insert(id.clone());
            self.add(&id, saved, library);
        }
        self.take_totals(library);
        self.tally.puzzles = library.add_to_logbook(self.logbook);
        if let Err(failure) = library.sync() {
            self.tally.failure.get_or_insert(failure);
        }
        Ok(Contents::History(self.tally))
    }

    fn take_member(&mut self, piece: Piece) -> Result<(), BackupFault> {
        let value = piece.value.ok_or(BackupFault::Damaged { line: self.splitter.line() })?;
        match piece.name.as_str() {
            "version" => self.version = serde_json::from_slice(&value).unwrap_or(0),
            "current" => self.tally.current = serde_json::from_slice(&value).ok(),
            _ => {}
        }
        let name = serde_json::to_vec(&piece.name).unwrap_or_default();
        let opening = if self.members.is_empty() { b"{" } else { b"," };
        self.members.extend([opening, &name[..], b":", &value].concat());
        match self.members.len() > MOST_GAME_BYTES {
            true => Err(BackupFault::Damaged { line: self.splitter.line() }),
            false => Ok(()),
        }
    }

    fn take_puzzles(&mut self, piece: Piece) {
        match piece.value.and_then(|part| Library::read_logbook_part(&part)) {
            Some(entries) => self.logbook.extend(entries),
            None => self.tally.lacks_puzzles = true,
        }
    }

    fn take_entry(&mut self, Piece { name, value, .. }: Piece) {
        match value.and_then(|value| serde_json::from_slice(&value).ok()) {
            Some(value) => drop(self.logbook.insert(name, value)),
            None => self.tally.lacks_puzzles = true,
        }
    }

    /// For `puzzles.json` itself.
    fn logbook_alone(mut self, library: &mut Library) -> Result<Contents, BackupFault> {
        if !self.takes_history {
            return Err(BackupFault::NotOneGame);
        } else if self.version > Library::LOGBOOK_VERSION {
            return Err(BackupFault::FromLaterRelease);
        }
        self.tally.lacks_puzzles |= self.tally.broken_at.take().is_some();
        // A file that is cut may end with a whole entry.
        if let Ok(Some(piece)) = self.splitter.push(b'}') {
            self.take_entry(piece);
        }
        (self.tally.puzzles, self.tally.is_logbook) = (library.add_to_logbook(self.logbook), true);
        Ok(Contents::History(self.tally))
    }

    fn take_totals(&mut self, library: &mut Library) {
        type Members<'a> = std::collections::BTreeMap<String, &'a serde_json::value::RawValue>;
        self.members.push(b'}');
        let members: Members = serde_json::from_slice(&self.members).unwrap_or_default();
        for program in Program::all() {
            let totals = members.get(&program.field()).map(|raw| serde_json::from_str(raw.get()));
            if let Some(Ok(totals)) = totals {
                library.add_totals(program, totals);
            }
        }
    }

    fn take_game(&mut self, Piece { name, value, .. }: Piece, library: &mut Library) {
        let id = GameId::from(name);
        self.tally.total += 1;
        let value = value.filter(|_| id.stem().is_some()).ok_or(Unreadable::Damaged);
        match value.and_then(|value| SavedGame::read(&id, &value)) {
            Ok(saved) if saved.is_migrated() => {
                let mut earlier = (id, saved);
                match &mut self.latest_of_version_1 {
                    None => return self.latest_of_version_1 = Some(earlier),
                    Some(latest) if latest.1.facts().played <= earlier.1.facts().played => {
                        std::mem::swap(latest, &mut earlier)
                    }
                    Some(_) => {}
                }
                earlier.1.mark_as_left();
                self.add(&earlier.0, earlier.1, library);
            }
            Ok(saved) => self.add(&id, saved, library),
            Err(Unreadable::FromLaterRelease) => self.tally.from_later_release += 1,
            Err(Unreadable::Damaged) => self.note_damage(&id),
        }
    }

    fn add(&mut self, id: &GameId, saved: SavedGame, library: &mut Library) {
        let restored = saved.restore(id);
        if !restored.as_ref().is_some_and(|restored| restored.is_whole) {
            self.note_damage(id);
        }
        if let Some(Restored { game, .. }) = restored {
            self.store(game, library);
        }
    }

    fn store(&mut self, game: Game, library: &mut Library) {
        if game.facts.latest_order() > self.latest_order {
            self.latest_order = game.facts.latest_order();
            library.include_order(self.latest_order);
        }
        match library.add(game) {
            Ok(Added::NewGame) => self.tally.new += 1,
            Ok(Added::News) => self.tally.updated += 1,
            Ok(Added::Nothing) => {}
            Err(failure) => {
                self.tally.unsaved += 1;
                self.tally.failure.get_or_insert(failure);
            }
        }
    }

    fn note_damage(&mut self, id: &GameId) {
        self.tally.damaged += 1;
        self.tally.first_damaged.get_or_insert_with(|| yukon_core::excerpt(&id.to_string()));
    }

    fn one_game(mut self, library: &mut Library) -> Result<Contents, BackupFault> {
        self.members.push(b'}');
        let saved =
            SavedGame::read(&GameId::default(), &self.members).map_err(|fault| match fault {
                Unreadable::FromLaterRelease => BackupFault::FromLaterRelease,
                Unreadable::Damaged => BackupFault::NotOurs,
            })?;
        let id = saved.id.clone().filter(|id| id.stem().is_some());
        let is_migrated = saved.is_migrated();
        let Restored { mut game, is_whole } =
            saved.restore(&GameId::default()).ok_or(BackupFault::NotOurs)?;
        if !self.takes_history || (!is_whole && game.tree().is_empty()) {
            return Ok(Contents::Game(Restored { game, is_whole }.into()));
        }
        if is_migrated {
            // Version 1 dated the first move by the file's name.
            game.facts.begun = game.facts.begun.map(|_| game.facts.played.order);
        }
        let id = id.unwrap_or_else(|| id_for(&game, is_migrated, library));
        if !is_whole {
            self.note_damage(&id);
        }
        (game.id, self.tally.total) = (id.clone(), 1);
        self.store(game, library);
        self.tally.failure = self.tally.failure.or(library.sync().err());
        Ok(Contents::Merged(id, self.tally))
    }
}

/// Before version 4 a game's file did not hold its id. A stored game of the same cards is that
/// game if it was begun at the same moment or, as version 1 does not say when, if it has its moves.
fn id_for(game: &Game, is_of_version_1: bool, library: &mut Library) -> GameId {
    let (summary, mut tries) = (Summary::of(game), Vec::new());
    library.for_each_summary(|other| tries.extend((other.cards == summary.cards).then_some(other)));
    let is_same = |other: &Summary| match is_of_version_1 {
        true => library
            .game(&other.id)
            .is_some_and(|it| it.has_lines_of(game) || game.has_lines_of(&it)),
        false => other.facts.begun == game.facts.begun,
    };
    let same = tries.into_iter().filter(is_same).map(|other| other.id).min();
    same.or(Daily::of(game).map(Daily::first_try_id)).unwrap_or_else(|| summary.stand_in_id())
}
