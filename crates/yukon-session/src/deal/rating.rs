//! Learns about a game that has come to the table: its level, whether it could ever be won, and
//! whether its cards were tried before.

use yukon_coach::{Difficulty, DifficultyRating};
use yukon_library::Level;
use yukon_library::Reading;
use yukon_library::game::Game;
use yukon_library::ledger::Entry;
use yukon_solver::Search;

use crate::context::{Context, KnownStart, OrRefusal};
use crate::messages::{Command, FollowUp, Verdict};
use crate::work::{Work, brief_search, slice};

pub(crate) struct DealRating {
    game: Game,
    difficulty: Option<DifficultyRating>,
    level: Option<Level>,
    search: Search,
    tries: Option<Reading<Vec<Entry>>>,
}

pub(crate) fn follow_up(cx: &Context, game: &Game) -> Option<FollowUp> {
    let is_known = cx.known_start(game).is_some_and(|start| start.is_replay.is_some());
    let key = format!("study {} {}", game.id, game.knows_every_card());
    (!is_known && game.id.is_stored()).then_some(FollowUp {
        key,
        command: Command::Study,
        after_ms: 0,
    })
}

pub(super) fn level_of(difficulty: Difficulty) -> Level {
    match difficulty {
        Difficulty::Easy => Level::Easy,
        Difficulty::Medium => Level::Medium,
        Difficulty::Hard => Level::Hard,
    }
}

impl DealRating {
    pub fn new(cx: &mut Context) -> OrRefusal<DealRating> {
        let game = cx.current_game()?;
        let start = game.start_position();
        let needs_level = game.facts.level.is_none() && game.first_start().deal().is_some();
        // Reading every game also finds their latest order, before a result has to wait for it.
        let has_no_past = cx.in_play.dealt_at_random.as_ref() == Some(&game.id);
        let needs_tries = !has_no_past || !cx.library.knows_order();
        Ok(DealRating {
            difficulty: needs_level.then(|| DifficultyRating::new(&start)),
            level: None,
            search: brief_search(&start),
            tries: needs_tries.then(|| cx.library.read_tries_of(&game)),
            game,
        })
    }

    pub fn keep(self, cx: &mut Context, verdict: Verdict) {
        let tries = self.tries.map(|tries| tries.conclude(&mut cx.library)).unwrap_or_default();
        let is_replay = Some(tries.iter().any(|it| it.game.id == self.game.id && it.is_replay));
        let (start, is_unwinnable) = (self.game.start_position(), verdict == Verdict::Unwinnable);
        if self.level.is_some() && Difficulty::applies(start.table(), is_unwinnable) {
            cx.change_facts(&self.game.id, |facts| facts.level = self.level);
        }
        let knew_every_card = self.game.knows_every_card();
        cx.starts.insert(self.game.id, KnownStart { knew_every_card, verdict, is_replay });
    }
}

impl Work for DealRating {
    type Found = Verdict;

    fn advance(&mut self) -> Option<Verdict> {
        if let Some(difficulty) = self.difficulty.as_mut().filter(|_| self.level.is_none()) {
            self.level = difficulty.advance().map(level_of);
            return None;
        }
        self.tries.as_mut().map_or(Some(()), Work::advance)?;
        slice(&mut self.search).map(|verdict| (&verdict).into())
    }
}
