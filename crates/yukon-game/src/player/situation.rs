//! What stands in the window, as a function of its state.

use yukon_core::Target;

use super::Player;
use super::memory::Showing;
use crate::game::Game;
use crate::library::is_unstored;
use crate::protocol::{Command, FollowUp, Message, Sign, Situation, Verdict};
use crate::say;

const SHOWING_PACE_MS: u64 = 800;
/// Cards that only go home need no study.
const HOMEWARD_PACE_MS: u64 = 150;
/// A game is graded once its end has been shown.
const GRADE_AFTER_MS: u64 = 1000;
const RETRY_AFTER_MS: u64 = 3000;

impl Player {
    pub(super) fn situation(&self, game: &Game, offered: Option<&Game>) -> Situation {
        let warning = self.library.hindrance().map(|hindrance| self.words.hindrance(hindrance));
        let sign = self.sign(game);
        Situation {
            prompt: self.prompt(game, offered),
            real_moves: self.real_moves(game),
            badges: self.badges(game),
            puzzle: self.puzzle_state(game),
            follow_ups: self.follow_ups(game, sign.as_ref(), warning.is_some()),
            warning,
            sign,
        }
    }

    fn badges(&self, game: &Game) -> Vec<Message> {
        let facts = &game.facts;
        let is_replay = self.memory.studied.get(&game.id).and_then(|study| study.is_replay);
        let badges = [
            ("not-counted", facts.uncounted && !is_unstored(&game.id)),
            ("replay", is_replay == Some(true) && !facts.uncounted),
            ("past-day", facts.won.is_none() && game.daily.is_some_and(|day| day < self.today())),
            ("future-day", game.daily.is_some_and(|day| day > self.today())),
            ("given-up", facts.is_lost()),
        ];
        let badge =
            |(code, _)| Message { code, message: say!(self.words, &format!("badge-{code}")) };
        badges.into_iter().filter(|&(_, applies)| applies).map(badge).collect()
    }

    fn sign(&self, game: &Game) -> Option<Sign> {
        let verdict = self.memory.sign.get(game).copied();
        let id = match verdict {
            Some(Verdict::Winnable) => "sign-winnable",
            Some(Verdict::Unwinnable) => "sign-unwinnable",
            Some(Verdict::Unknown) => "sign-unknown",
            None => "sign-thinking",
        };
        let is_wanted =
            self.settings.live_verdict && game.puzzle().is_none() && !game.table().is_won();
        is_wanted.then(|| Sign { verdict, text: say!(self.words, id) })
    }

    fn follow_ups(&self, game: &Game, sign: Option<&Sign>, has_warning: bool) -> Vec<FollowUp> {
        let (memory, stamp) = (&self.memory, game.stamp());
        let showing = self.showing(game).filter(|showing| !showing.is_paused);
        let is_homeward = |it: &Showing| it.line[it.played].target == Target::Foundation;
        let pace =
            if showing.is_some_and(is_homeward) { HOMEWARD_PACE_MS } else { SHOWING_PACE_MS };
        let needs_sign = sign.is_some_and(|sign| sign.verdict.is_none());
        let needs_study = memory.study_of(game).is_none_or(|study| study.is_replay.is_none());
        let known = game.position().unknown().is_empty();
        let wanted = [
            showing.map(|it| (format!("show {stamp} {}", it.pauses), Command::ShowNext, pace)),
            self.needs_advice(game).then(|| (format!("advise {stamp}"), Command::Advise, 0)),
            needs_sign.then(|| (format!("sign {stamp}"), Command::Sign, 0)),
            (needs_study && !is_unstored(&game.id))
                .then(|| (format!("study {} {known}", game.id), Command::Study, 0)),
            memory.ungraded.first().map(|id| {
                (format!("grade {id}"), Command::Grade { game: id.clone() }, GRADE_AFTER_MS)
            }),
            // A daily's badges change at midnight.
            game.daily.is_some_and(|day| day >= self.today()).then(|| {
                (format!("midnight {}", memory.replies), Command::View, self.ms_left_today())
            }),
            has_warning
                .then(|| (format!("retry {}", memory.replies), Command::View, RETRY_AFTER_MS)),
        ];
        let follow_up = |(key, command, after_ms)| FollowUp {
            key: format!("{key} {:x}", memory.window),
            command,
            after_ms,
        };
        wanted.into_iter().flatten().map(follow_up).collect()
    }
}
