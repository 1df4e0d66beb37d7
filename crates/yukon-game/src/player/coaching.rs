//! At a real table the coach plays along: it has a hint for every position, until the player stops it.

use yukon_coach::Advice;

use super::{Answer, OrRefusal, Player, saying};
use crate::game::{Game, Help};
use crate::library::is_unstored;
use crate::protocol::{Prompt, PromptKind, Reply, Status};
use crate::thought::{Advising, HintStage, Task};
use crate::{Thought, say};

impl Player {
    pub(super) fn switch_coach(&mut self, on: bool) -> OrRefusal {
        let game = self.take_up_game()?.clone();
        if !game.is_at_a_real_table() || is_unstored(&game.id) {
            return Err(self.words.message("coach-needs-real-table"));
        }
        if game.is_coached() != on {
            let switches = game.facts.coach_switches.unwrap_or(0).saturating_add(1);
            self.change_facts(&game.id, |facts| facts.coach_switches = Some(switches));
        }
        self.memory.help.take(&game);
        Ok(saying(say!(self.words, if on { "coach-started" } else { "coach-stopped" })))
    }

    pub(super) fn needs_advice(&self, game: &Game) -> bool {
        game.is_coached()
            && self.memory.coaching.get(game).is_none()
            && Status::of(game.table()) == Status::Playing
    }

    pub(super) fn ask_coach(&mut self) -> OrRefusal<Answer> {
        let game = self.take_up_game()?.clone();
        Ok(match self.rest_of_plan(&game) {
            _ if !self.needs_advice(&game) => Reply::default().into(),
            Some(advice) => self.keep_advice(advice)?.into(),
            None => Thought::about(&game, Task::Coach(Advising::new(&game))).into(),
        })
    }

    pub(super) fn keep_advice(&mut self, advice: Advice) -> OrRefusal {
        let game = self.take_up_game()?.clone();
        if game.is_coached() {
            self.note_help(&game, Help::Hint);
            self.memory.announced = Some((game.id.clone(), advice.clone()));
            self.memory.coaching.set(&game, advice);
        }
        Ok(Reply::default())
    }

    pub(super) fn about_coaching(&self, game: &Game) -> Option<Prompt> {
        let advice = self.memory.coaching.get(game).filter(|_| game.is_coached())?;
        let prompt = self.about_hint(game, advice, HintStage::Move)?;
        Some(Prompt { dismissible: prompt.kind == PromptKind::Hint, ..prompt })
    }
}
