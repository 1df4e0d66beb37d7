//! The game on this window's table. Only this file can change it, and its position changes only
//! through a [`Draft`], which a window that is behind cannot get.

use std::ops::{Deref, DerefMut};

use yukon_library::GameId;
use yukon_library::game::{Facts, Game, Moment};

use super::clock::Clock;
use super::{Context, OrRefusal};

#[derive(Default)]
pub(crate) struct InPlay {
    game: Option<Game>,
    clock: Clock,
    /// While it stands, nothing starts the clock.
    pub pause: AtPosition<()>,
    /// The stamp of the position that the asker saw last.
    seen: Option<String>,
    /// The latest practice game or puzzle, which no library keeps.
    unstored: Option<Game>,
    /// Counts those, since two of them may have the same stamp.
    pub attempts: u64,
    /// The game that was last dealt at random, which has no earlier try to look for.
    pub dealt_at_random: Option<GameId>,
}

/// A copy of the game in play as the asker saw it, to change and [commit](Context::commit).
pub(crate) struct Draft(Game);

/// Something that stands for as long as one position does.
pub(crate) struct AtPosition<T>(Option<(String, T)>);

impl InPlay {
    pub fn game(&self) -> Option<&Game> {
        self.game.as_ref()
    }

    pub fn is(&self, id: &GameId) -> bool {
        self.game().is_some_and(|game| game.id == *id)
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

    pub fn is_paused(&self) -> bool {
        self.game().is_some_and(|game| self.pause.get(game).is_some())
    }

    /// The playing time, and how much longer the clock will run.
    pub fn time(&self, now: u64) -> (u64, u64) {
        self.game().map_or((0, 0), |game| self.clock.reading(&game.facts, now))
    }
}

impl Context {
    pub fn find_game(&mut self, id: &GameId) -> Option<Game> {
        match id {
            GameId::Stored(_) => self.library.game(id),
            GameId::Practice | GameId::Puzzle(_) => {
                self.in_play.unstored.clone().filter(|game| game.id == *id)
            }
        }
    }

    pub fn game(&mut self, id: &GameId) -> OrRefusal<Game> {
        self.find_game(id).ok_or_else(|| self.words.message("no-such-game"))
    }

    /// The game with this id as history remembers it, or else the one in play as it stands.
    pub fn game_or_current(&mut self, id: Option<&GameId>) -> OrRefusal<Game> {
        match id {
            Some(id) => self.game(id).map(Game::remembered),
            None => self.current_game(),
        }
    }

    pub fn save(&mut self, game: &Game) {
        match game.id {
            GameId::Stored(_) => self.library.save(game),
            GameId::Practice | GameId::Puzzle(_) => self.in_play.unstored = Some(game.clone()),
        }
    }

    /// Takes up the asker's game as it is stored now.
    pub fn catch_up(&mut self, seen: Option<String>) {
        let seen_id = seen.as_deref().map(GameId::in_stamp).filter(|id| !self.in_play.is(id));
        if let Some(game) = seen_id.and_then(|id| self.find_game(&id)) {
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
    pub fn current_game(&mut self) -> OrRefusal<Game> {
        if self.in_play.game.is_none() {
            self.in_play.game = self.library.current_game();
        }
        self.in_play.game.clone().ok_or_else(|| self.words.message("no-game"))
    }

    /// The game in play, for a command that shows that the player is there.
    pub fn attend_to_game(&mut self) -> OrRefusal<Game> {
        self.current_game()?;
        self.in_play.pause = AtPosition::default();
        if let InPlay { game: Some(game), clock, .. } = &mut self.in_play {
            clock.bank(&mut game.facts, self.now.ms);
            clock.start(&game.facts, self.now.ms);
        }
        self.current_game()
    }

    /// Time spent looking at another game is not time spent on the one in play.
    pub fn look_at(&mut self, id: Option<&GameId>) -> OrRefusal<Game> {
        let game = self.game_or_current(id)?;
        match self.in_play.is(&game.id) {
            true => drop(self.attend_to_game()),
            false => self.set_clock(false),
        }
        Ok(game)
    }

    pub fn draft(&mut self) -> OrRefusal<Draft> {
        match self.in_play.game {
            _ if !self.in_play.is_behind() => self.attend_to_game().map(Draft),
            Some(_) => self.refuse("stale"),
            None => self.refuse("no-such-game"),
        }
    }

    /// Makes a draft the game in play, and stores it.
    pub fn commit(&mut self, Draft(mut game): Draft) {
        self.date_change(&mut game);
        self.in_play.clock.start(&game.facts, self.now.ms);
        self.save(&game);
        if game.id.is_stored() {
            self.library.make_current(&game.id);
            self.library.offer(None);
        }
        self.in_play.game = Some(game);
    }

    /// Puts a game on the table. The one that it replaces stays in the library as it is.
    pub fn put_on_table(&mut self, mut game: Game) {
        self.set_clock(false);
        self.in_play.pause = AtPosition::default();
        if game.id.is_stored() {
            if let Some(ours) = self.in_play.game().filter(|ours| ours.id == game.id) {
                game.merge(ours);
            }
            self.library.make_current(&game.id);
        } else {
            self.in_play.attempts += 1;
            self.shown = AtPosition::default();
        }
        self.in_play.clock.start(&game.facts, self.now.ms);
        self.in_play.game = Some(game);
    }

    /// Changes and stores the facts of any game, which moves no card.
    pub fn change_facts(&mut self, id: &GameId, change: impl FnOnce(&mut Facts)) {
        let game = match &mut self.in_play.game {
            Some(game) if game.id == *id => {
                change(&mut game.facts);
                Some(game.clone())
            }
            _ => self.find_game(id).map(|mut game| {
                change(&mut game.facts);
                game
            }),
        };
        game.inspect(|game| self.save(game));
    }

    pub fn set_clock(&mut self, running: bool) {
        let running = running && !self.in_play.is_paused();
        let InPlay { game: Some(game), clock, .. } = &mut self.in_play else { return };
        let was_running = clock.is_running();
        clock.bank(&mut game.facts, self.now.ms);
        if running {
            clock.start(&game.facts, self.now.ms);
        }
        if was_running {
            let game = game.clone();
            self.save(&game);
        }
    }

    pub fn raise_time(&mut self, id: &GameId, ms: u64) {
        self.change_facts(id, |facts| {
            // An attempt that is set anew has the id of the last one, and none of its time.
            if facts.won.is_none() && (facts.begun.is_some() || id.is_stored()) {
                facts.elapsed_ms = facts.elapsed_ms.max(ms);
            }
        });
    }

    /// Notes when a game was changed, and any win.
    pub fn date_change(&mut self, game: &mut Game) {
        let order = self.library.order_at(self.now.ms);
        let played = Moment { order, utc_offset: self.now.utc_offset };
        game.facts.played = game.facts.played.max(played);
        if game.table().is_won() && game.facts.won.is_none() {
            let counts = game.facts.begun.is_some() && !game.facts.uncounted;
            game.note_win(if counts { self.result_moment(game) } else { played });
        }
    }

    /// The moment of this game's result, after which it is due to be graded.
    pub fn result_moment(&mut self, game: &Game) -> Moment {
        self.library.set_ungraded(&game.id, true);
        self.library.learn_order();
        self.library.include_order(game.facts.latest_order());
        Moment { order: self.library.take_order(self.now.ms), utc_offset: self.now.utc_offset }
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

impl<T> AtPosition<T> {
    pub fn get(&self, game: &Game) -> Option<&T> {
        self.0.as_ref().filter(|(stamp, _)| *stamp == game.stamp()).map(|(_, value)| value)
    }

    pub fn set(&mut self, game: &Game, value: T) {
        self.0 = Some((game.stamp(), value));
    }

    /// Forgets it, and gives it if it stood at this position.
    pub fn take(&mut self, game: &Game) -> Option<T> {
        self.0.take().filter(|(stamp, _)| *stamp == game.stamp()).map(|(_, value)| value)
    }
}

impl<T> Default for AtPosition<T> {
    fn default() -> AtPosition<T> {
        AtPosition(None)
    }
}
