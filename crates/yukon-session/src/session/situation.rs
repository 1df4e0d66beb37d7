//! What stands in the window, gathered from the features for every reply.

use yukon_library::daily::Daily;
use yukon_library::game::Game;

use super::Session;
use crate::context::{Done, Shown};
use crate::hint::Stage;
use crate::messages::{Command, FollowUp, GameState, Prompt, Situation};
use crate::words::clock_face;
use crate::{challenge, daily, deal, hint, par, pause, play, review, say, solve};

const RETRY_AFTER_MS: u64 = 3000;

impl Session {
    pub(super) fn situation(
        &self,
        game: &Game,
        offered: Option<&Game>,
        [grade, prepare]: [Option<FollowUp>; 2],
    ) -> Situation {
        let cx = &self.cx;
        let warning = cx.library.hindrance().map(|hindrance| cx.words.hindrance(hindrance));
        let retry = warning.as_ref().map(|_| FollowUp {
            key: format!("retry {}", self.replies),
            command: Command::View,
            after_ms: RETRY_AFTER_MS,
        });
        let follow_ups = [
            self.solver.showing.follow_up(cx, game).filter(|_| !cx.in_play.is_paused()),
            self.hints.follow_up(game),
            self.solver.follow_up(cx, game),
            deal::rating::follow_up(cx, game),
            self.par.follow_up(cx, game),
            grade,
            daily::follow_up(cx, game, self.replies),
            retry,
            prepare,
        ];
        let ours = |it: FollowUp| FollowUp { key: format!("{} {:x}", it.key, self.seed), ..it };
        Situation {
            prompt: pause::prompt(cx)
                .or_else(|| self.help_prompt(game))
                .or_else(|| self.puzzles.prompt(cx, game))
                .or_else(|| self.hints.coach_prompt(cx, game))
                .or_else(|| deal::prompt::prompt(cx, game, offered)),
            real_moves: play::real_moves::standing(cx, game),
            contest: challenge::contest(cx, game, &self.par),
            badges: deal::prompt::badges(cx, game)
                .into_iter()
                .chain(challenge::badge(cx, game))
                .collect(),
            puzzle: self.puzzles.state(game),
            warning,
            sign: self.solver.live_verdict(cx, game),
            follow_ups: follow_ups.into_iter().flatten().map(ours).collect(),
        }
    }

    fn help_prompt(&self, game: &Game) -> Option<Prompt> {
        let cx = &self.cx;
        let prompt = match *cx.shown.get(game).filter(|_| !game.table().is_won())? {
            Shown::Hint => self.hints.prompt(cx, game)?,
            Shown::Verdict(verdict) => solve::verdict_prompt(cx, game, verdict)?,
            Shown::VerdictWarning => solve::peek_prompt(cx),
            Shown::Win => self.solver.showing.prompt(cx, game)?,
            Shown::Why => self.reasons.prompt(cx, game)?,
            Shown::SecondThought => self.guard.prompt(cx, game)?,
            Shown::PeekWarning => review::peek_prompt(cx),
        };
        Some(Prompt { dismissible: true, ..prompt })
    }

    /// Puts away help or, if none stands, what was said on arriving. Putting away the coach's hint
    /// stops the coach.
    pub(super) fn dismiss(&mut self) -> Done {
        let cx = &mut self.cx;
        let Ok(game) = cx.attend_to_game() else { return Done::default() };
        let is_coaching = self.hints.coach_prompt(cx, &game).is_some_and(|it| it.dismissible);
        let is_the_coachs_hint = self.hints.stage_shown(cx, &game) == Some(Stage::Move);
        match cx.shown.take(&game) {
            Some(Shown::Win) => return Done::saying(say!(cx.words, "stopped")),
            shown if is_coaching && (shown.is_none() || is_the_coachs_hint) => {
                return hint::switch_coach(cx, false).unwrap_or_default();
            }
            Some(_) => {}
            None => {
                cx.arrival.take(&game);
                cx.library.offer(None);
            }
        }
        Done::default()
    }

    pub(super) fn game_state(&self, game: &Game) -> GameState {
        let (cx, facts) = (&self.cx, &game.facts);
        let (elapsed_ms, runs_for_ms) = cx.in_play.time(cx.now.ms);
        GameState {
            id: game.id.clone(),
            stamp: game.stamp(),
            keepsake: self.puzzles.token(game, elapsed_ms),
            can_undo: game.moves().len() > 0,
            can_redo: !game.next_turn().is_empty(),
            in_progress: facts.is_unfinished(),
            helped: facts.is_helped(),
            elapsed_ms,
            runs_for_ms,
            title: cx.words.game_title(game),
            deal_name: Daily::of(game).map(|daily| daily.to_string()).or(game.names().0),
            level: facts.level,
            level_text: facts.level.map(|level| cx.words.level(level)),
            time: clock_face(elapsed_ms),
            lines: game.tree().line_count(),
            named: game.named_cards(),
            can_amend: game.is_at_a_real_table() && game.id.is_stored(),
            coached: game.is_coached(),
            can_challenge: par::has_ended(game),
            is_challenged: facts.challenge.is_some(),
            knows_every_card: game.knows_every_card(),
            next_rules: cx.next_rules(),
        }
    }
}
