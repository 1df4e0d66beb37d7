//! For a front end that gives help itself, as `yukon solve` does. The player's games are marked as if
//! it had been asked for here.

use std::collections::BTreeSet;

use yukon_core::{Deal, DealRange, Start};
use yukon_library::game::{Game, cards_digest};
use yukon_library::{GameId, Help};

use super::Session;
use crate::messages::Message;

impl Session {
    /// Marks help on a stored game, or else on the one in play.
    pub fn note_help(&mut self, game: Option<&GameId>, help: Help) -> Result<(), Message> {
        let marked = self.cx.game_or_current(game).map(|game| self.mark(&game, help));
        self.cx.library.store();
        marked
    }

    /// Marks help with these deals, or with these cards, on each game of them that is not won.
    pub fn note_help_with(&mut self, deals: &[DealRange], cards: &[Start], help: Help, now: u64) {
        if deals.is_empty() && cards.is_empty() {
            return;
        }
        self.cx.now.ms = now;
        let single = deals.iter().filter(|range| range.count() == 1).flat_map(|range| range.iter());
        let starts = single.map(Start::from).chain(cards.iter().cloned());
        let digests = BTreeSet::from_iter(starts.map(|start| cards_digest(&start)));
        let open = self.cx.library.read_where(move |game| game.facts.would_note(help));
        for summary in open.conclude(&mut self.cx.library).into_iter().map(|entry| entry.game) {
            let deal = summary.deal.as_ref().and_then(|deal| deal.parse::<Deal>().ok());
            let is_named = digests.contains(&summary.cards)
                || deal.is_some_and(|deal| deals.iter().any(|range| range.contains(deal)));
            let may_lie_so = !cards.is_empty() && summary.facts.is_unfinished();
            let lies_so =
                |game: &Game| digests.contains(&cards_digest(&game.position().layout().into()));
            let game = (is_named || may_lie_so).then(|| self.cx.library.game(&summary.id));
            if let Some(game) = game.flatten().filter(|game| is_named || lies_so(game)) {
                self.mark(&game, help);
            }
        }
        self.cx.library.store();
    }

    /// Marks help on the attempt at this puzzle that counts next.
    pub fn note_help_with_puzzle(&mut self, puzzle: &GameId, now: u64) {
        let logbook = self.cx.library.logbook();
        let due = puzzle.puzzle().filter(|&id| logbook.is_due(id, now));
        self.cx
            .library
            .add_to_logbook(due.map(|id| logbook.help_entry(id, now)).into_iter().collect());
        self.cx.library.store();
    }

    /// The id of the game in play.
    pub fn game_id(&self) -> Option<&GameId> {
        self.cx.in_play.game().map(|game| &game.id)
    }

    /// The cards that the game in play began with.
    pub fn first_cards(&self) -> Option<Start> {
        self.cx.in_play.game().map(Game::start)
    }

    /// The games that have ended, and still need a `grade`.
    pub fn ungraded(&mut self) -> Vec<GameId> {
        self.cx.library.ungraded()
    }

    fn mark(&mut self, game: &Game, help: Help) {
        self.cx.library.learn_order();
        self.cx.note_help(game, help);
    }
}
