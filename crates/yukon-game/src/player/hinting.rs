//! Hints in stages: where to look, then the move, then the whole plan. A plan that has been
//! announced is kept while the player follows it.

use yukon_coach::{Advice, Reason};
use yukon_core::Move;

use super::memory::Given;
use super::prompts::{Choice, MOST_OFFERS};
use super::{Answer, OrRefusal, Player, saying};
use crate::game::{Game, Help};
use crate::protocol::{Action, Command, Hint, Plan, Prompt, PromptKind, Reply, tables_along};
use crate::thought::{Advising, HintStage, Task, is_proved_safe};
use crate::{Thought, say};

impl Player {
    /// With no stage, it gives the one after that which stands.
    pub(super) fn ask_hint(&mut self, stage: Option<HintStage>) -> OrRefusal<Answer> {
        let game = self.attend_to_game()?;
        let stage = stage.unwrap_or(match self.memory.help.get(&game) {
            Some(Given::Hint(_, HintStage::Place)) => HintStage::Move,
            // From a later step too, since only the first can be played.
            Some(Given::Hint(..)) => HintStage::Plan(0),
            _ if self.about_coaching(&game).is_some() => HintStage::Plan(0),
            // A player who is following a plan knows where to look.
            _ if self.rest_of_plan(&game).is_some() => HintStage::Move,
            _ => HintStage::Place,
        });
        if let Some(advice) = self.rest_of_plan(&game) {
            return Ok(self.give_hint(&game, advice, stage).into());
        }
        Ok(Thought::about(&game, Task::Hint(Advising::new(&game), stage)).into())
    }

    pub(super) fn tell_hint(&mut self, advice: Advice, stage: HintStage) -> OrRefusal {
        let game = self.attend_to_game()?;
        self.memory.announced = Some((game.id.clone(), advice.clone()));
        Ok(self.give_hint(&game, advice, stage))
    }

    /// Keeps a plan on show after a move that follows it.
    pub(super) fn follow_plan(&mut self) {
        let Some(game) = self.in_play.game() else { return };
        if let Some(advice) = self.rest_of_plan(game) {
            self.memory.help.set(game, Given::Hint(advice, HintStage::Plan(0)));
        }
    }

    pub(super) fn shows_plan(&self, game: &Game) -> bool {
        matches!(self.memory.help.get(game), Some(Given::Hint(_, HintStage::Plan(_))))
    }

    pub(super) fn about_hint(
        &self,
        game: &Game,
        advice: &Advice,
        stage: HintStage,
    ) -> Option<Prompt> {
        if is_over(game, advice) {
            let text = say!(self.words, "real-game-over");
            return Some(self.prompting(PromptKind::Stuck, text, None, self.ways_back(game)));
        }
        let (step, text) = (advice.step?, self.hint_text(game, advice, stage));
        let play = (
            Action::PlayHint,
            Command::Move { step: step.to_string(), auto: Some(true), turned: None },
        );
        let at = |action, step| (action, Command::Plan { step });
        let (lit, plan, choices) = match stage {
            HintStage::Place => (None, None, vec![(Action::ShowMove, Command::Hint)]),
            HintStage::Move if is_dead_end(advice) => {
                (Some(step), None, self.ways_out_or(game, play))
            }
            HintStage::Move => {
                let whole = (advice.plan.len() > 1).then(|| at(Action::ShowPlan, 0));
                let choices = [Some(play), whole, real_table_offer(game)];
                (Some(step), None, choices.into_iter().flatten().collect())
            }
            HintStage::Plan(index) => {
                let earlier = index.checked_sub(1).map(|index| at(Action::Earlier, index));
                let later = (index + 1 < advice.plan.len()).then(|| at(Action::Later, index + 1));
                let choices = [(index == 0).then_some(play), earlier, later].into_iter().flatten();
                let plan = Plan::of(game.position(), &advice.plan, index);
                ((index == 0).then_some(step), Some(plan), choices.collect())
            }
        };
        let covering = advice.goal.and_then(|goal| game.table().face_up(goal).first());
        let cards = covering.filter(|_| stage == HintStage::Place).map(ToString::to_string);
        Some(Prompt {
            cards: cards.into_iter().collect(),
            goal: advice.goal.map(|column| column.number()),
            plan,
            ..self.prompting(PromptKind::Hint, text, lit, choices)
        })
    }

    fn give_hint(&mut self, game: &Game, advice: Advice, stage: HintStage) -> Reply {
        let stage = match stage {
            HintStage::Place if advice.goal.is_some() || advice.reason == Reason::SafeHome => stage,
            HintStage::Plan(index) if advice.plan.len() > 1 && !is_dead_end(&advice) => {
                HintStage::Plan(index.min(advice.plan.len() - 1))
            }
            _ => HintStage::Move,
        };
        if advice.step.is_some() {
            self.note_help(game, Help::Hint);
        }
        if is_over(game, &advice) {
            let reason = say!(self.words, "real-game-over");
            let hint = Hint { step: None, reason: reason.clone(), plan: Vec::new(), chance: 0.0 };
            self.memory.help.set(game, Given::Hint(advice, stage));
            return Reply { hint: Some(hint), ..saying(reason) };
        }
        let plan: Vec<_> = advice.plan.iter().map(Move::to_string).collect();
        let hint = (stage != HintStage::Place).then(|| Hint {
            step: plan.first().cloned(),
            reason: self.words.reason(game.table(), &advice),
            plan,
            chance: crate::appraisal::rounded(advice.chance()),
        });
        let say = self.hint_text(game, &advice, stage);
        self.memory.help.set(game, Given::Hint(advice, stage));
        Reply { hint, ..saying(say) }
    }

    fn hint_text(&self, game: &Game, advice: &Advice, stage: HintStage) -> String {
        let (words, table) = (&self.words, game.table());
        if let HintStage::Plan(index) = stage {
            let then = tables_along(table, &advice.plan).nth(index);
            let reason =
                then.and_then(|table| words.step_reason(&table, &advice.continued(&table)?));
            let (number, count, step) =
                (index + 1, advice.plan.len(), words.step(advice.plan[index]));
            let step = say!(words, "hint-step", number = number, count = count, step = step);
            return Vec::from_iter([step].into_iter().chain(reason)).join(" ");
        }
        let losing = game.losing_moves().into_iter().filter(|&step| table.check(step).is_ok());
        let avoided = losing.filter(|step| !advice.plan.contains(step) && advice.step.is_some());
        let mut sentences = Vec::from_iter(
            avoided.map(|step| say!(words, "hint-avoids", step = words.step(step))).take(2),
        );
        sentences.push(match (stage, advice.goal) {
            (HintStage::Place, Some(column)) => {
                say!(words, "hint-look", column = column.number(), count = advice.plan.len())
            }
            (HintStage::Place, None) => say!(words, "hint-look-home"),
            _ => words.hint(table, advice),
        });
        let is_risky =
            |step: &Move| game.once_losing_moves().contains(step) && !is_proved_safe(advice);
        if let Some(step) = advice.step.filter(|step| stage == HintStage::Move && is_risky(step)) {
            sentences.push(say!(words, "hint-beware", step = words.step(step)));
        }
        if stage == HintStage::Move && advice.goal.is_some() {
            sentences.push(words.hint_chance(table, advice));
        }
        sentences.join(" ")
    }

    pub(super) fn rest_of_plan(&self, game: &Game) -> Option<Advice> {
        let (_, advice) = self.memory.announced.as_ref().filter(|(id, _)| *id == game.id)?;
        advice.continued(game.table())
    }

    /// The ways back from a dead game, with playing it out last.
    fn ways_out_or(&self, game: &Game, play: Choice) -> Vec<Choice> {
        let mut choices = self.ways_back(game);
        // Undo is always at hand, and the hint needs the room.
        choices.retain(|(action, _)| !matches!(action, Action::Undo | Action::Review));
        if choices.len() == MOST_OFFERS {
            choices.retain(|(action, _)| *action != Action::Why);
        }
        [choices, vec![play]].concat()
    }
}

/// Nobody plays a lost game out with real cards.
fn is_over(game: &Game, advice: &Advice) -> bool {
    matches!(advice.reason, Reason::NoWayForward | Reason::Stuck) && game.follows_real_cards()
}

/// The coach's hint takes the place of the prompt that would offer to finish.
fn real_table_offer(game: &Game) -> Option<Choice> {
    match game.is_coached() {
        true => game.table().formality().map(|_| (Action::Finish, Command::Finish)),
        false => game.follows_real_cards().then_some((Action::Coach, Command::Coach { on: true })),
    }
}

fn is_dead_end(advice: &Advice) -> bool {
    matches!(advice.reason, Reason::NoWayForward | Reason::NoWayFound)
}
