//! Hints in stages: where to look, then the move, then the whole plan. A plan that has been
//! announced is kept while the player follows it. At a real table the coach can play along, with
//! a hint for every position until the player stops it.

pub(crate) mod messages;
mod prompt;
mod search;
mod wording;

use yukon_coach::{Advice, Reason};
use yukon_library::game::Game;
use yukon_library::{GameId, Help};

use crate::context::{AtPosition, Context, Done, OrRefusal, Shown};
use crate::messages::{Command, FollowUp, Prompt, PromptKind, Status, rounded};
use crate::say;
use crate::work::Soon;
use messages::Hint;
use prompt::{is_dead_end, is_over};
use search::AdviceSearch;
pub(crate) use wording::Stage;

#[derive(Default)]
pub(crate) struct Hints {
    /// The latest advice, and its game.
    announced: Option<(GameId, Advice)>,
    /// The hint that was last asked for.
    given: Option<(Advice, Stage)>,
    /// How many moves of that hint's plan the player has made since.
    followed: usize,
    /// What the coach says unasked. Any help that is asked for lies over it.
    coaching: AtPosition<Advice>,
}

impl Hints {
    /// The stage after the one that stands.
    pub fn next_stage(&self, cx: &mut Context) -> OrRefusal<Stage> {
        let game = cx.current_game()?;
        Ok(match self.stage_shown(cx, &game) {
            Some(Stage::Place) => Stage::Move,
            // From a later step too, since only the first can be played.
            Some(_) => Stage::Plan(0),
            None if self.coach_prompt(cx, &game).is_some() => Stage::Plan(0),
            // A player who is following a plan knows where to look.
            None if self.rest_of_plan(&game).is_some() => Stage::Move,
            None => Stage::Place,
        })
    }

    /// The rest of the plan that was announced, or else the search for a new one.
    pub fn advice(&self, game: &Game) -> Soon<Advice, AdviceSearch> {
        self.rest_of_plan(game).map_or_else(|| Soon::After(AdviceSearch::new(game)), Soon::Now)
    }

    pub fn give(
        &mut self,
        cx: &mut Context,
        advice: Advice,
        stage: Stage,
    ) -> OrRefusal<Done<Option<Hint>>> {
        let game = cx.attend_to_game()?;
        let stage = match stage {
            Stage::Place if advice.goal.is_some() || advice.reason == Reason::SafeHome => stage,
            Stage::Plan(index) if advice.plan.len() > 1 && !is_dead_end(&advice) => {
                Stage::Plan(index.min(advice.plan.len() - 1))
            }
            _ => Stage::Move,
        };
        if advice.step.is_some() {
            cx.note_help(&game, Help::Hint);
        }
        cx.advise(&game, &advice.plan);
        if !matches!((self.stage_shown(cx, &game), stage), (Some(Stage::Plan(_)), Stage::Plan(_))) {
            self.followed = 0;
        }
        let done = if is_over(&game, &advice) {
            let reason = say!(cx.words, "real-game-over");
            let hint = Hint { step: None, reason: reason.clone(), plan: Vec::new(), chance: 0.0 };
            Done::saying(reason).with(Some(hint))
        } else {
            let hint = (stage != Stage::Place).then(|| Hint {
                step: advice.plan.first().copied(),
                reason: wording::reason(&cx.words, game.table(), &advice),
                plan: advice.plan.clone(),
                chance: rounded(advice.chance()),
            });
            Done::saying(wording::hint_text(&cx.words, &game, &advice, stage, self.followed))
                .with(hint)
        };
        if self.rest_of_plan(&game).is_none() {
            self.announced = Some((game.id.clone(), advice.clone()));
        }
        self.given = Some((advice, stage));
        cx.shown.set(&game, Shown::Hint);
        Ok(done)
    }

    /// Plays a move. If it follows a plan that is on show, the rest of that stays on show.
    pub fn following_plan(
        &mut self,
        cx: &mut Context,
        play: impl FnOnce(&mut Context) -> OrRefusal,
    ) -> OrRefusal {
        let stage = cx.in_play.game().and_then(|game| self.stage_shown(cx, game));
        let done = play(cx)?;
        if let (Some(Stage::Plan(_)), Some(game)) = (stage, cx.in_play.game())
            && let Some(advice) = self.rest_of_plan(game)
        {
            let before = self.given.as_ref().map_or(0, |(given, _)| given.plan.len());
            self.followed += before.saturating_sub(advice.plan.len());
            self.given = Some((advice, Stage::Plan(0)));
            cx.shown.set(game, Shown::Hint);
        }
        Ok(done)
    }

    /// For when the plan may lead back to a move that has lost the game.
    pub fn forget_plan(&mut self) {
        self.announced = None;
    }

    pub fn prompt(&self, cx: &Context, game: &Game) -> Option<Prompt> {
        let (advice, stage) = self.given.as_ref()?;
        prompt::of(cx, game, advice, *stage, self.followed)
    }

    pub fn stage_shown(&self, cx: &Context, game: &Game) -> Option<Stage> {
        self.given.as_ref().filter(|_| cx.shows(game, Shown::Hint)).map(|&(_, stage)| stage)
    }

    pub fn needs_coaching(&self, game: &Game) -> bool {
        game.is_coached()
            && self.coaching.get(game).is_none()
            && Status::of(game.table()) == Status::Playing
    }

    pub fn follow_up(&self, game: &Game) -> Option<FollowUp> {
        let key = format!("advise {}", game.stamp());
        self.needs_coaching(game).then_some(FollowUp { key, command: Command::Advise, after_ms: 0 })
    }

    pub fn coach(&mut self, cx: &mut Context, advice: Advice) -> OrRefusal {
        let game = cx.current_game()?;
        if game.is_coached() {
            cx.note_help(&game, Help::Hint);
            cx.advise(&game, &advice.plan);
            self.announced = Some((game.id.clone(), advice.clone()));
            self.coaching.set(&game, advice);
        }
        Ok(Done::default())
    }

    pub fn coach_prompt(&self, cx: &Context, game: &Game) -> Option<Prompt> {
        let advice = self.coaching.get(game).filter(|_| game.is_coached())?;
        let prompt = prompt::of(cx, game, advice, Stage::Move, 0)?;
        Some(Prompt { dismissible: prompt.kind == PromptKind::Hint, ..prompt })
    }

    fn rest_of_plan(&self, game: &Game) -> Option<Advice> {
        let (_, advice) = self.announced.as_ref().filter(|(id, _)| *id == game.id)?;
        advice.continued(game.table())
    }
}

pub(crate) fn switch_coach(cx: &mut Context, on: bool) -> OrRefusal {
    let game = cx.current_game()?;
    if !game.is_at_a_real_table() || !game.id.is_stored() {
        return cx.refuse("coach-needs-real-table");
    }
    if game.is_coached() != on {
        let switches = game.facts.coach_switches.unwrap_or(0).saturating_add(1);
        cx.change_facts(&game.id, |facts| facts.coach_switches = Some(switches));
    }
    cx.shown.take(&game);
    Ok(Done::saying(say!(cx.words, if on { "coach-started" } else { "coach-stopped" })))
}
