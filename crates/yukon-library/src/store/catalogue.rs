//! A summary of every game, for statistics and history. Summaries are kept between readings, in
//! memory and in `index.json`, for as long as their files' fingerprints stay the same.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Library;
use super::bookmark::LeftGames;
use super::games::{file_of, id_of_file};
use crate::ledger::Summary;
use crate::saved_game::SavedGame;
use crate::{Durability, GameId};

const INDEX: &str = "index.json";
const INDEX_VERSION: u32 = 3;
/// Reading fewer games than this costs less than writing the index.
const WORTH_INDEXING: usize = 100;
const FILES_PER_SLICE: usize = 200;

/// A summary, and the fingerprint of the file that it was made from.
type Card = (u64, Arc<Summary>);

#[derive(Default)]
pub(super) struct Catalogue {
    cards: HashMap<GameId, Card>,
    /// How many of the cards the stored index lacks.
    unindexed: usize,
}

#[derive(Serialize, Deserialize)]
struct Index<T> {
    version: u32,
    /// The summaries of version 1's games depend on it.
    current_in_version_1: Option<GameId>,
    games: Vec<(u64, T)>,
}

/// A reading of every game, in slices.
pub(super) struct Survey {
    left: LeftGames,
    /// The files that are still to be looked at, once they are listed.
    files: Option<Vec<(GameId, u64)>>,
    known: Arc<Catalogue>,
    fresh: Catalogue,
    beyond_files: BTreeSet<GameId>,
    found: Vec<Arc<Summary>>,
}

impl Library {
    pub(super) fn begin_survey(&mut self) -> Survey {
        let (files, known, fresh, beyond_files, found) = Default::default();
        Survey { left: self.left_games(), files, known, fresh, beyond_files, found }
    }

    /// Reads some more games. At the end it gives them all, in no order.
    pub(super) fn survey(&mut self, survey: &mut Survey) -> Option<Vec<Arc<Summary>>> {
        if survey.files.is_none() {
            survey.files = Some(self.game_files());
            survey.beyond_files = self.ids_beyond_files();
            survey.known = self.known_cards(&survey.left);
            survey.fresh.unindexed = survey.known.unindexed;
        }
        let mut budget = FILES_PER_SLICE;
        while let Some((id, fingerprint)) = survey.files.as_mut()?.pop() {
            if survey.beyond_files.contains(&id) {
                continue;
            }
            let known = survey.known.cards.get(&id).filter(|card| card.0 == fingerprint);
            let summary = known.map(|card| card.1.clone()).or_else(|| {
                (budget, survey.fresh.unindexed) = (budget - 1, survey.fresh.unindexed + 1);
                self.summarise_file(&id, &survey.left).map(Arc::new)
            });
            match summary {
                Some(summary) => {
                    survey.fresh.cards.insert(id, (fingerprint, summary.clone()));
                    survey.found.push(summary);
                }
                None => drop(survey.beyond_files.insert(id)),
            }
            if budget == 0 {
                return None;
            }
        }
        for id in std::mem::take(&mut survey.beyond_files) {
            survey.found.extend(self.game(&id).map(|game| Arc::new(Summary::of(&game))));
        }
        self.keep(std::mem::take(&mut survey.fresh), &survey.left);
        Some(std::mem::take(&mut survey.found))
    }

    /// Shows every game's summary in turn, and keeps none, so that any number fits in memory.
    pub fn for_each_summary(&mut self, mut see: impl FnMut(Summary)) {
        let left = self.left_games();
        self.for_each_file(&left, &mut see);
        for id in self.ids_beyond_files() {
            self.game(&id).iter().map(Summary::of).for_each(&mut see);
        }
    }

    /// Shows what each game's own file says, damaged or not.
    pub(super) fn for_each_file(&mut self, left: &LeftGames, mut see: impl FnMut(Summary)) {
        for name in self.documents.list("games").unwrap_or_default() {
            let Some(id) = &id_of_file(&name) else { continue };
            let Ok(Some(content)) = self.documents.read(&name) else { continue };
            let saved =
                SavedGame::read(id, &content).ok().or_else(|| SavedGame::salvage(id, &content));
            saved.and_then(|saved| summarise(id, saved, left)).into_iter().for_each(&mut see);
        }
    }

    /// The summary of a file that is sound JSON. Its moves are not replayed.
    fn summarise_file(&mut self, id: &GameId, left: &LeftGames) -> Option<Summary> {
        let content = self.documents.read(&file_of(id)?).ok()??;
        summarise(id, SavedGame::read(id, &content).ok()?, left)
    }

    fn game_files(&mut self) -> Vec<(GameId, u64)> {
        let files = self.documents.fingerprints("games").unwrap_or_default();
        self.note_conflicts(files.iter().map(|(name, _)| name));
        files.iter().filter_map(|(name, print)| Some((id_of_file(name)?, *print))).collect()
    }

    fn known_cards(&mut self, left: &LeftGames) -> Arc<Catalogue> {
        let LeftGames::AllBut(current) = left else { return Arc::default() };
        if !self.catalogue.cards.is_empty() {
            return self.catalogue.clone();
        }
        // An index that is missing, damaged or of another version is simply made again.
        let content = self.documents.storage.read(INDEX).ok().flatten().unwrap_or_default();
        let index = serde_json::from_slice::<Index<Summary>>(&content).ok().filter(|index| {
            index.version == INDEX_VERSION && index.current_in_version_1 == *current
        });
        let card = |(print, game): (u64, Summary)| (game.id.clone(), (print, Arc::new(game)));
        let cards = index.map(|index| index.games.into_iter().map(card).collect());
        Arc::new(Catalogue { cards: cards.unwrap_or_default(), unindexed: 0 })
    }

    fn keep(&mut self, mut catalogue: Catalogue, left: &LeftGames) {
        let LeftGames::AllBut(current) = left else { return };
        if catalogue.unindexed.min(catalogue.cards.len()) >= WORTH_INDEXING {
            let games = catalogue.cards.values().map(|(print, game)| (*print, &**game)).collect();
            let index =
                Index { version: INDEX_VERSION, current_in_version_1: current.clone(), games };
            if let Ok(content) = serde_json::to_vec(&index) {
                // Without it, statistics are only slower.
                let _ = self.documents.storage.write(INDEX, &content, Durability::AtSync);
            }
            catalogue.unindexed = 0;
        }
        self.catalogue = Arc::new(catalogue);
    }
}

fn summarise(id: &GameId, mut saved: SavedGame, left: &LeftGames) -> Option<Summary> {
    if left.include(id) {
        saved.mark_as_left();
    }
    Some(Summary::new(id, &saved.start()?, saved.daily(), saved.moves_in_effect(), saved.facts()))
}
