//! The move that lost a game, what would have kept the win, and whose fault it was.

use yukon_coach::{Comparison, MistakeOrLuck};
use yukon_core::{Move, Target};
use yukon_reasons::{Lesson, Remedy};

use super::Words;
use crate::say;
use crate::thought::Loss;

impl Words {
    /// The review's paragraphs. Until there is a remedy, they name no better move.
    pub(crate) fn loss(&self, loss: Loss, remedy: Option<&Remedy>) -> Vec<String> {
        let mut lost =
            vec![say!(self, "why-lost-by", number = loss.number, step = self.step(loss.played))];
        lost.extend(remedy.map(|remedy| self.remedy(loss.played, remedy)));
        let evidence = |id, comparison: Comparison| {
            let Comparison { advised, arrangements, advised_wins, played_wins, .. } = comparison;
            let mut sentences = vec![say!(self, id)];
            if remedy.is_none_or(|remedy| remedy.plan != [advised]) {
                sentences.push(say!(self, "review-coach-move", step = self.step(advised)));
            }
            sentences.push(say!(
                self,
                "review-figures",
                step = self.step(advised),
                count = arrangements,
                advised = advised_wins,
                played = played_wins
            ));
            sentences.join(" ")
        };
        let blame = match loss.judgement {
            MistakeOrLuck::Certain { .. } => Some(say!(self, "review-certain")),
            MistakeOrLuck::Mistake(comparison) => Some(evidence("review-mistake", comparison)),
            MistakeOrLuck::BadLuck(comparison) => Some(evidence("review-bad-luck", comparison)),
            MistakeOrLuck::AsAdvised => Some(say!(self, "review-as-advised")),
            _ => None,
        };
        [lost.join(" ")].into_iter().chain(blame).collect()
    }

    fn remedy(&self, losing: Move, remedy: &Remedy) -> String {
        let better = self.step(remedy.plan[0]);
        match (remedy.plan.len(), remedy.lesson) {
            (1, Lesson::First) => say!(self, "review-better-first", better = better),
            (1, Lesson::Keeps) => say!(
                self,
                "review-better-keeps",
                lesson = self.lesson(losing, remedy),
                better = better
            ),
            (1, _) => say!(self, "review-better", better = better),
            (count, _) => {
                let lesson = self.lesson(losing, remedy);
                say!(self, "review-better-plan", lesson = lesson, count = count, better = better)
            }
        }
    }

    /// What a win does in place of the losing move, as part of a sentence.
    pub(super) fn lesson(&self, losing: Move, remedy: &Remedy) -> String {
        let (card, step) = (self.card(remedy.key.card), self.step(remedy.key));
        let lesson = match (remedy.lesson, remedy.key.target) {
            (Lesson::Keeps, Target::Card(host)) => {
                let went_home = losing.target == Target::Foundation;
                let id = if went_home { "lesson-keeps-in-play" } else { "lesson-keeps-host" };
                say!(self, id, host = self.card(host), card = card)
            }
            (Lesson::Keeps, _) => say!(self, "lesson-keeps-column", card = card),
            (Lesson::Elsewhere, Target::Foundation) => say!(self, "lesson-home", card = card),
            (Lesson::Elsewhere, _) => say!(self, "lesson-elsewhere", step = step),
            (Lesson::HostHome, _) => say!(self, "lesson-host-home", card = card),
            (Lesson::First, _) => say!(self, "lesson-first", step = step),
        };
        match remedy.is_in_every_win && matches!(remedy.lesson, Lesson::Keeps | Lesson::Elsewhere) {
            true => say!(self, "lesson-every-win", lesson = lesson),
            false => lesson,
        }
    }
}
