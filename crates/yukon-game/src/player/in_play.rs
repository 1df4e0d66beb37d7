//! The game on this window's table. Only this file can change it, and its position changes only
//! through a [`Draft`], which a window that is behind cannot get.

use std::ops::{Deref, DerefMut};

use super::clock::Clock;
use super::{OrRefusal, Player};
use crate::game::{Facts, Game, Moment};
use crate::library::is_unstored;
use crate::protocol::Reply;

#[derive(Default)]
pub(super) struct InPlay {
    game: Option<Game>,
    clock: Clock,
    /// The stamp of the position that the asker saw last.
    seen: Option<String>,
}

/// A copy of the game in play as the asker saw it, to change and [commit](Player::commit).
pub(super) struct Draft(Game);

impl InPlay {
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn is(&self, id: &str) -> bool {
        self.game().is_some_and(|game| game.id == id)
    }

    pub fn stamp(&self) -> Option<String> {
        self.game().map(Game::stamp)
    }

    pub fn seen(&self) -> Option<String> {
        self.seen.clone()
    }

    /// Whether the position has changed since the asker saw it.
    pub fn is_behind(&self) -> bool {
        self.seen.is_some() && self.seen != self.stamp()
    }

    pub fn mark_as_seen(&mut self) {
        self.seen = self.stamp();
    }

    /// The playing time, and how much longer the clock will run.
    pub fn time(&self, now: u64) -> (u64, u64) {
        self.game().map_or((0, 0), |game| self.clock.reading(&game.facts, now))
    }
}

impl Player {
    /// Takes up the asker's game as it is stored now.
    pub(super) fn catch_up(&mut self, seen: Option<String>) {
        let seen_id = seen.as_deref().and_then(|stamp| stamp.split(':').next());
        let other = seen_id.filter(|id| !self.in_play.is(id)).and_then(|id| self.library.game(id));
        if let Some(game) = other {
            self.set_clock(false);
            self.in_play.game = Some(game);
        } else if let Some(game) = &mut self.in_play.game {
            let latest = self.library.latest(game);
            if latest.cursor() != game.cursor() || latest.facts.elapsed_ms != game.facts.elapsed_ms
            {
                // The other window has counted the time.
                self.in_play.clock = Clock::default();
            }
            *game = latest;
        }
        self.in_play.seen = seen.or(self.in_play.seen.take());
    }

    /// The game in play. A window that has none takes up the one played last.
    pub(super) fn take_up_game(&mut self) -> OrRefusal<&Game> {
        if self.in_play.game.is_none() {
            self.in_play.game = self.library.current_game();
        }
        self.in_play.game().ok_or_else(|| self.words.message("no-game"))
    }

    /// The game in play, for a command that shows that the player is there.
    pub(super) fn attend_to_game(&mut self) -> OrRefusal<Game> {
        self.take_up_game()?;
        if let InPlay { game: Some(game), clock, .. } = &mut self.in_play {
            clock.bank(&mut game.facts, self.now);
            clock.start(&game.facts, self.now);
        }
        self.take_up_game().cloned()
    }

    pub(super) fn draft(&mut self) -> OrRefusal<Draft> {
        match self.in_play.game {
            _ if !self.in_play.is_behind() => self.attend_to_game().map(Draft),
            Some(_) => Err(self.words.message("stale")),
            None => Err(self.words.message("no-such-game")),
        }
    }

    /// Makes a draft the game in play, and stores it.
    pub(super) fn commit(&mut self, Draft(mut game): Draft) {
        self.date_change(&mut game);
        self.in_play.clock.start(&game.facts, self.now);
        self.library.save(&game);
        self.library.make_current(&game.id);
        if !is_unstored(&game.id) {
            self.library.offer(None);
        }
        self.in_play.game = Some(game);
    }

    /// Puts a game on the table. The one that it replaces stays in the library as it is.
    pub(super) fn put_on_table(&mut self, mut game: Game) {
        self.set_clock(false);
        if let Some(ours) =
            self.in_play.game().filter(|ours| ours.id == game.id && !is_unstored(&ours.id))
        {
            game.merge(ours);
        }
        self.library.make_current(&game.id);
        self.in_play.clock.start(&game.facts, self.now);
        self.in_play.game = Some(game);
    }

    /// Changes and stores the facts of any game, which moves no card.
    pub(super) fn change_facts(&mut self, id: &str, change: impl FnOnce(&mut Facts)) {
        let mut other = None;
        let game = match self.in_play.game.as_mut().filter(|game| game.id == id) {
            None => self.library.game(id).map(|game| other.insert(game)),
            ours => ours,
        };
        if let Some(game) = game {
            change(&mut game.facts);
            self.library.save(game);
        }
    }

    pub(super) fn set_clock(&mut self, running: bool) -> Reply {
        if let InPlay { game: Some(game), clock, .. } = &mut self.in_play {
            if clock.is_running() {
                clock.bank(&mut game.facts, self.now);
                self.library.save(game);
            }
            if running {
                clock.start(&game.facts, self.now);
            }
        }
        Reply::default()
    }

    pub(super) fn raise_time(&mut self, id: &str, ms: u64) -> Reply {
        self.change_facts(id, |facts| {
            // An attempt that is set anew has the id of the last one, and none of its time.
            if facts.won.is_none() && (facts.begun.is_some() || !is_unstored(id)) {
                facts.elapsed_ms = facts.elapsed_ms.max(ms);
            }
        });
        Reply::default()
    }

    /// Notes when a game was changed, and any win.
    pub(super) fn date_change(&mut self, game: &mut Game) {
        let order = self.library.order_at(self.now);
        let played = Moment { order, utc_offset: self.utc_offset };
        game.facts.played = game.facts.played.max(played);
        if game.table().is_won() && game.facts.won.is_none() {
            let counts = game.facts.begun.is_some() && !game.facts.uncounted;
            game.note_win(if counts { self.result_moment(game) } else { played });
        }
    }

    /// The moment of this game's result, after which it is due to be graded.
    pub(super) fn result_moment(&mut self, game: &Game) -> Moment {
        self.library.set_ungraded(&game.id, true);
        self.library.learn_order();
        self.library.include_order(game.facts.latest_order());
        Moment { order: self.library.take_order(self.now), utc_offset: self.utc_offset }
    }
}

impl Deref for Draft {
    type Target = Game;

    fn deref(&self) -> &Game {
        &self.0
    }
}

impl DerefMut for Draft {
    fn deref_mut(&mut self) -> &mut Game {
        &mut self.0
    }
}
