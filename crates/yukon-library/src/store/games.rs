//! Reading and storing games. A game is the merge of its file, its spare and conflict copies,
//! and what this window has not saved yet, so no write can erase a move.

use std::collections::{BTreeMap, BTreeSet};

use super::Library;
use super::documents::{Failure, Trouble, Unusable};
use crate::Durability;
use crate::GameId;
use crate::game::{Game, cards_digest};
use crate::saved_game::{Restored, SavedGame, Unreadable};

pub(super) fn file_of(id: &GameId) -> Option<String> {
    Some(format!("games/{}.json", id.stem()?))
}

pub(super) fn id_of_file(name: &str) -> Option<GameId> {
    GameId::of_stem(name.strip_prefix("games/")?.strip_suffix(".json")?)
}

/// The game that a file such as `games/ID.sync-conflict-….json` or `games/ID 2.json` is a copy of.
fn id_of_copy(name: &str) -> Option<GameId> {
    let stem = name.strip_prefix("games/")?.strip_suffix(".json")?;
    let end = stem.find(|sign: char| !sign.is_ascii_digit() && sign != '-')?;
    Some(stem[..end].trim_end_matches('-')).filter(|id| id.contains('-')).and_then(GameId::of_stem)
}

/// What a copy from elsewhere brought.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Added {
    NewGame,
    News,
    Nothing,
}

/// All that is known of one game.
#[derive(Default)]
struct Copies {
    merged: Option<Game>,
    /// The game in its own file, if that is sound and in today's form.
    filed: Option<Game>,
    has_file: bool,
    is_unusable: bool,
    /// The spare and conflict copies that `merged` holds all of.
    spares: Vec<String>,
    damaged: Vec<String>,
}

impl Library {
    /// A stored game. Of a damaged one, the part that is sound.
    pub fn game(&mut self, id: &GameId) -> Option<Game> {
        self.gather(id, None).merged
    }

    /// The game on the table, with whatever other windows have added to it.
    pub fn latest(&mut self, ours: &Game) -> Game {
        let copies = self.gather(&ours.id, Some(ours));
        let game = copies.merged.unwrap_or_else(|| ours.clone());
        if !copies.damaged.is_empty() {
            self.save(&game);
        }
        game
    }

    pub fn save(&mut self, game: &Game) {
        if !self.unsaved.get_mut(&game.id).is_some_and(|earlier| earlier.merge(game)) {
            self.unsaved.insert(game.id.clone(), game.clone());
        }
    }

    /// Merges a copy from elsewhere into storage at once, since there may be too many to keep.
    pub(crate) fn add(&mut self, mut game: Game) -> Result<Added, Failure> {
        let mut known = self.gather(&game.id, None);
        if known.merged.as_ref().is_some_and(|ours| ours.first_start() != game.first_start()) {
            // Two different games have one id, and both stay.
            let cards = cards_digest(game.first_start()) % 1_000_000;
            game.id = format!("{:.56}-{cards}", game.id).into();
            known = self.gather(&game.id, None);
        }
        let added = match known.merged {
            None => Added::NewGame,
            Some(ours) if game.merge(&ours) && game == ours => return Ok(Added::Nothing),
            Some(_) => Added::News,
        };
        self.store_game(&game.id, Some(&game), added == Added::NewGame).map(|()| added)
    }

    /// Makes the games that were added survive a power cut.
    pub fn sync(&mut self) -> Result<(), Failure> {
        self.documents.storage.sync().map_err(|cause| self.documents.failure("games", cause))
    }

    /// Every game's id in order, or `None` if the folder cannot be read.
    pub fn ids(&mut self) -> Option<BTreeSet<GameId>> {
        let names = self.documents.list("games").ok()?;
        self.note_conflicts(names.iter());
        let filed = names.iter().filter_map(|name| id_of_file(name));
        Some(filed.chain(self.ids_beyond_files()).collect())
    }

    /// The games of which the file does not hold everything.
    pub(super) fn ids_beyond_files(&mut self) -> BTreeSet<GameId> {
        let mut ids = BTreeSet::from_iter(self.documents.spared().filter_map(GameId::of_stem));
        ids.extend(self.conflicts().keys().cloned());
        ids.extend(self.unsaved.keys().cloned());
        ids
    }

    pub(super) fn store_games(&mut self) -> Result<(), Failure> {
        let mut outcome = Ok(());
        let mut to_mend = std::mem::take(&mut self.to_mend);
        to_mend.extend(self.saved_aside.clone());
        for (id, game) in std::mem::take(&mut self.unsaved) {
            to_mend.remove(&id);
            if let Err(failure) = self.store_game(&id, Some(&game), false) {
                self.unsaved.insert(id, game);
                outcome = Err(failure);
            }
        }
        for id in to_mend {
            // Nothing is lost if a repair waits or fails: the next reading asks for it again.
            if !self.documents.is_locked_out {
                let _ = self.store_game(&id, None, false);
            }
        }
        self.to_mend.clear();
        outcome
    }

    fn store_game(
        &mut self,
        id: &GameId,
        ours: Option<&Game>,
        is_new: bool,
    ) -> Result<(), Failure> {
        let has_lock = self.documents.try_lock() == Some(true);
        let mut copies = self.gather(id, ours);
        let filed = has_lock.then(|| self.write_file(id, &mut copies, is_new));
        self.documents.unlock();
        match (filed, &copies.merged) {
            (Some(Ok(Ok(()))), _) => drop(self.saved_aside.remove(id)),
            (filed, Some(game)) if ours.is_some() || copies.lost_its_file() => {
                let first_failure = filed.and_then(|filed| filed.ok()?.err());
                if let Err(failure) = self.write_spare(game) {
                    if ours.is_none() {
                        self.save(game);
                    }
                    // A spare's name differs each time, and the warning should not.
                    let file = file_of(id).unwrap_or_default();
                    return Err(
                        first_failure.unwrap_or(self.documents.failure(&file, failure.cause))
                    );
                }
            }
            _ => return Ok(()),
        }
        copies.spares.iter().for_each(|name| self.documents.remove_copy(name));
        Ok(())
    }

    fn write_file(
        &mut self,
        id: &GameId,
        copies: &mut Copies,
        is_new: bool,
    ) -> Result<Result<(), Failure>, Unusable> {
        let name = file_of(id).filter(|_| !copies.is_unusable).ok_or(Unusable)?;
        let moves_recovered = copies.merged.as_ref().map(|game| game.moves().len());
        for damaged in &copies.damaged {
            let set_aside = self.documents.set_aside(damaged, moves_recovered);
            if *damaged == name {
                set_aside?;
                copies.has_file = false;
            }
        }
        let is_only_added = is_new && !copies.has_file && copies.spares.is_empty();
        let durability = if is_only_added { Durability::AtSync } else { Durability::Now };
        let changed = copies.merged.as_ref().filter(|&game| Some(game) != copies.filed.as_ref());
        Ok(changed.map_or(Ok(()), |game| {
            self.documents.write(&name, &SavedGame::write(game), durability)
        }))
    }

    fn write_spare(&mut self, game: &Game) -> Result<(), Failure> {
        self.documents.write_spare(&game.id.to_string(), &SavedGame::write(game))?;
        if self.saved_aside.is_empty() {
            self.documents.troubles.push(Trouble::SavingAside);
        }
        self.saved_aside.insert(game.id.clone());
        Ok(())
    }

    /// Has the next reading look for conflict copies again.
    pub fn forget_conflicts(&mut self) {
        self.conflicts = None;
    }

    /// Finds the conflict copies among all the names in `games/`.
    pub(super) fn note_conflicts<'a>(&mut self, names: impl Iterator<Item = &'a String>) {
        let conflicts = self.conflicts.insert(BTreeMap::new());
        for (id, name) in names.filter_map(|name| Some((id_of_copy(name)?, name))) {
            conflicts.entry(id).or_default().push(name.clone());
        }
    }

    fn conflicts(&mut self) -> &mut BTreeMap<GameId, Vec<String>> {
        if self.conflicts.is_none() {
            let names = self.documents.storage.list("games").unwrap_or_default();
            self.note_conflicts(names.iter());
        }
        self.conflicts.get_or_insert_default()
    }

    fn gather(&mut self, id: &GameId, ours: Option<&Game>) -> Copies {
        let mut copies = Copies { merged: ours.cloned(), ..Copies::default() };
        let Some(file) = file_of(id) else { return copies };
        if let Some(unsaved) = self.unsaved.get(id) {
            copies.take_in(unsaved.clone());
        }
        let mut spares = self.documents.spares_of(&id.to_string());
        spares.extend(self.conflicts().get(id).into_iter().flatten().cloned());
        let mut remains = Vec::new();
        // Spares go first: one that is folded in meanwhile is then found in the file.
        for name in spares.iter().chain([&file]) {
            let is_file = *name == file;
            match self.read_copy(id, name) {
                Err(Unusable) => copies.is_unusable |= is_file,
                Ok(None) => {}
                Ok(Some(Copy::Sound { game, is_migrated })) => {
                    let filed = (is_file && !is_migrated).then(|| Game::clone(&game));
                    match (copies.take_in(*game), is_file) {
                        (true, true) => (copies.filed, copies.has_file) = (filed, true),
                        (true, false) => copies.spares.push(name.clone()),
                        (false, _) => copies.damaged.push(name.clone()),
                    }
                }
                Ok(Some(Copy::Damaged(part))) => {
                    copies.has_file |= is_file;
                    copies.damaged.push(name.clone());
                    remains.extend(part);
                }
            }
        }
        for mut part in remains {
            if let Some(sound) = &copies.merged {
                // A sound copy knows the facts better than the remains of a damaged one.
                let damaged = std::mem::replace(&mut part.facts, sound.facts.clone());
                if part.facts.won.is_none() {
                    part.facts.elapsed_ms = part.facts.elapsed_ms.max(damaged.elapsed_ms);
                    (part.facts.won, part.facts.winning_line) = (damaged.won, damaged.winning_line);
                }
            }
            copies.take_in(*part);
        }
        if !copies.spares.is_empty() || !copies.damaged.is_empty() {
            self.to_mend.insert(id.clone());
        }
        copies
    }

    fn read_copy(&mut self, id: &GameId, name: &str) -> Result<Option<Copy>, Unusable> {
        let Some(content) = self.documents.read(name)? else { return Ok(None) };
        let saved = match SavedGame::read(id, &content) {
            Ok(saved) => Some(saved),
            Err(Unreadable::Damaged) => SavedGame::salvage(id, &content),
            Err(Unreadable::FromLaterRelease) => {
                return Err(self.documents.leave_to_later_release(name));
            }
        };
        let Some(mut saved) = saved else { return Ok(Some(Copy::Damaged(None))) };
        let is_migrated = saved.is_migrated();
        if is_migrated && self.left_games().include(id) {
            saved.mark_as_left();
        }
        Ok(Some(match saved.restore(id) {
            Some(Restored { game, is_whole: true }) => {
                Copy::Sound { game: game.into(), is_migrated }
            }
            part => Copy::Damaged(part.map(|part| part.game.into())),
        }))
    }
}

enum Copy {
    Sound { game: Box<Game>, is_migrated: bool },
    Damaged(Option<Box<Game>>),
}

impl Copies {
    /// It is false if the copy is of another game.
    fn take_in(&mut self, copy: Game) -> bool {
        match &mut self.merged {
            Some(merged) => merged.merge(&copy),
            None => self.merged.replace(copy).is_none(),
        }
    }

    /// Whether a damaged file was set aside, and nothing has taken its place.
    fn lost_its_file(&self) -> bool {
        !self.has_file && !self.damaged.is_empty()
    }
}
