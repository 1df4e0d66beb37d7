//! Puzzles' names, and the player's progress in them.

use yukon_core::Rules;
use yukon_puzzles::{LENGTHS, Number};

use super::Words;
use crate::protocol::{Action, Figure, Offer, PuzzleProgress};
use crate::puzzles::{Logbook, Outcome, Which, asking_for, length_for, ratings};
use crate::say;

const CHARTED: usize = 50;
const RECENT: usize = 10;

impl Words {
    pub(crate) fn puzzle_title(&self, which: Which) -> String {
        match which {
            Which::Numbered(it) => {
                say!(self, "title-puzzle", number = it.count().to_string())
            }
            Which::Own(_) => say!(self, "title-own-puzzle"),
        }
    }

    pub(crate) fn puzzle_progress(&self, log: &Logbook, rules: Rules, now: u64) -> PuzzleProgress {
        let results = log.results(rules);
        let mut ratings = ratings(&results);
        let (rating, best) = (ratings[results.len()], ratings.iter().max().copied());
        let recent = &results[results.len().saturating_sub(RECENT)..];
        let text = match recent.len() {
            0 => say!(self, "puzzles-intro"),
            count => {
                let (before, length) = (ratings[results.len() - count], length_for(rating));
                let change = format!("{:+}", rating - before);
                say!(self, "puzzles-lately", count = count, change = change, length = length)
            }
        };
        let (mistakes, due) = (log.mistakes(rules), log.mistakes_due(rules, now).len());
        let mended = mistakes.iter().filter(|&&which| log.is_mended(which)).count();
        let if_tried = |rating: Option<i32>| rating.filter(|_| !results.is_empty());
        let values = [
            ("rating", if_tried(Some(rating)).map(|it| it.to_string())),
            ("best-rating", if_tried(best).map(|it| it.to_string())),
            ("solved", self.solved_of(&results)),
            ("solved-lately", self.solved_of(recent).filter(|_| results.len() > RECENT)),
            ("mistakes-due", (!mistakes.is_empty()).then(|| due.to_string())),
            ("mistakes-mended", self.share(mended, mistakes.len())),
        ];
        let figure = |(name, value): (&'static str, Option<String>)| {
            Some(Figure { name, value: value?, label: say!(self, &format!("puzzles-{name}")) })
        };
        let by_length = LENGTHS.filter_map(|length| {
            let mut results = results.clone();
            results.retain(|(number, _)| number.length() == length);
            let label = say!(self, "move-count", count = length);
            Some(Figure { name: "solved-of-length", value: self.solved_of(&results)?, label })
        });
        let figures = values.into_iter().filter_map(figure).chain(by_length).collect();
        let next = Offer { main: true, ..self.offer(Action::NextPuzzle, asking_for(rules, false)) };
        let own = (due > 0).then(|| self.offer(Action::OwnMistake, asking_for(rules, true)));
        ratings.drain(..results.len().saturating_sub(CHARTED));
        let offers = [next].into_iter().chain(own).collect();
        PuzzleProgress { rules: rules.key(), text, figures, ratings, offers }
    }

    fn solved_of(&self, results: &[(Number, Outcome)]) -> Option<String> {
        let solved = results.iter().filter(|(_, outcome)| *outcome == Outcome::Solved);
        self.share(solved.count(), results.len())
    }

    fn share(&self, some: usize, all: usize) -> Option<String> {
        (all > 0).then(|| say!(self, "won-of-played", won = some, played = all))
    }
}
