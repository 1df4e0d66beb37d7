//! Help from the solver and the coach. Each kind leaves its mark on the game.

use yukon_coach::{Advice, Deliberation};
use yukon_core::Move;
use yukon_solver::{Limits, Search, Verdict};

use super::{Answer, Outcome, Player, saying};
use crate::protocol::{Hint, Message, Reply};
use crate::review::review;
use crate::saved_game::Help;
use crate::thought::{Finding, Reviewing, Task, TurningPoint, finish, slice};
use crate::{Thought, say};

impl Player {
    pub(super) fn ask_verdict(&mut self, with_solution: bool) -> Outcome<Answer> {
        let game = self.game()?;
        let search = Search::new(game.position(), Limits::default());
        Ok(Thought::about(game, Task::Verdict { search, with_solution }).into())
    }

    pub(super) fn ask_hint(&mut self) -> Outcome<Answer> {
        let game = self.game()?;
        Ok(Thought::about(game, Task::Hint(Deliberation::new(game.table()))).into())
    }

    pub(super) fn ask_review(&mut self, id: Option<String>) -> Outcome<Answer> {
        let is_in_play = id.is_none();
        let game = self.game_named(id)?;
        let stamp = is_in_play.then(|| game.stamp());
        Ok(Thought { stamp, task: Task::Review(Reviewing::new(game)) }.into())
    }

    pub(super) fn ask_rewind(&mut self) -> Outcome<Answer> {
        let game = self.game()?;
        let point = TurningPoint::new(game.start().layout().start(), game.moves().collect());
        Ok(Thought::about(game, Task::Rewind(point)).into())
    }

    pub(super) fn act_on(&mut self, thought: Thought) -> Outcome {
        match thought.task {
            Task::Deal(mut dealer) => {
                let game = self.dealt(finish(|| dealer.advance()), dealer.day);
                Ok(self.begin(game))
            }
            Task::Verdict { mut search, with_solution } => {
                self.tell_verdict(finish(|| slice(&mut search)), with_solution)
            }
            Task::Rewind(mut point) => self.rewind(finish(|| point.advance())),
            Task::Hint(mut deliberation) => self.tell_hint(&finish(|| deliberation.advance())),
            Task::Review(mut reviewing) => {
                let truth = finish(|| reviewing.advance());
                if self.game.as_ref().is_some_and(|game| game.id == reviewing.game.id) {
                    self.note_help(Help::Verdict);
                } else if let Some(mut past) = self.library.game(&reviewing.game.id)
                    && past.facts.note(Help::Verdict)
                {
                    self.library.save(&past);
                }
                Ok(Reply {
                    review: Some(review(&reviewing.game, truth, &self.words)),
                    ..Reply::default()
                })
            }
        }
    }

    fn tell_hint(&mut self, advice: &Advice) -> Outcome {
        let table = self.game()?.table().clone();
        let reason = self.words.reason(&table, advice);
        let say = match advice.step {
            Some(step) => {
                self.note_help(Help::Hint);
                say!(self.words, "hint", step = self.words.step(step), reason = &reason)
            }
            None => reason.clone(),
        };
        let plan: Vec<_> = advice.plan.iter().map(Move::to_string).collect();
        Ok(Reply { hint: Some(Hint { step: plan.first().cloned(), reason, plan }), ..saying(say) })
    }

    fn tell_verdict(&mut self, verdict: Verdict, with_solution: bool) -> Outcome {
        let solution = match &verdict {
            Verdict::Winnable(line) if with_solution => {
                Some(line.iter().map(Move::to_string).collect())
            }
            _ => None,
        };
        let say = match &verdict {
            Verdict::Winnable(line) if with_solution => {
                say!(self.words, "solution", count = line.len())
            }
            Verdict::Winnable(_) => say!(self.words, "verdict-winnable"),
            Verdict::Unwinnable => say!(self.words, "verdict-unwinnable"),
            Verdict::Unknown => self.no_verdict()?.message,
        };
        if verdict != Verdict::Unknown {
            self.note_help(if solution.is_some() { Help::Solution } else { Help::Verdict });
        }
        Ok(Reply { verdict: Some((&verdict).into()), solution, ..saying(say) })
    }

    fn rewind(&mut self, finding: Finding) -> Outcome {
        if finding != Finding::Unknown {
            self.note_help(Help::Verdict);
        }
        let reply = match finding {
            Finding::Unknown => return Err(self.no_verdict()?),
            Finding::NeverWinnable => return Err(self.words.message("never-winnable")),
            Finding::Winnable => saying(say!(self.words, "rewind-not-needed")),
            Finding::LostAfter { moves, .. } => {
                let count = self.game()?.moves().count() - moves;
                self.take_back_to(moves, say!(self.words, "rewound", count = count))?
            }
        };
        Ok(Reply { verdict: Some(crate::protocol::Verdict::Winnable), ..reply })
    }

    fn no_verdict(&mut self) -> Outcome<Message> {
        let position = self.game()?.position().clone();
        Ok(self.words.no_verdict(&position))
    }

    fn note_help(&mut self, help: Help) {
        if let Some(game) = &mut self.game
            && game.facts.note(help)
        {
            self.library.save(game);
        }
    }
}
