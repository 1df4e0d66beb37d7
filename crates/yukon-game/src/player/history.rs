//! Looking back over every game: statistics, past games and earlier tries.

use yukon_core::Rules;

use super::memory::Studied;
use super::{Answer, OrRefusal, PAGE_LENGTH, Player};
use crate::Thought;
use crate::game::cards_digest;
use crate::protocol::{Reply, Verdict};
use crate::statistics::{Program, Today};
use crate::thought::{Found, LookingBack, Question, Study, Task};

impl Player {
    pub(super) fn ask_statistics(&mut self, rules: Rules) -> Answer {
        let totals =
            Program::all().map(|program| (program, self.library.totals_from(program))).collect();
        let today = Today { now: self.now, utc_offset: self.utc_offset };
        let in_play = self.in_play.game().map(|game| game.id.clone());
        self.look_back(Question::Statistics { rules, totals, today, in_play })
    }

    pub(super) fn ask_history(
        &mut self,
        unfinished_only: bool,
        rules: Option<Rules>,
        skip: Option<usize>,
        limit: Option<usize>,
    ) -> Answer {
        let (skip, limit) = (skip.unwrap_or(0), limit.unwrap_or(PAGE_LENGTH));
        self.look_back(Question::History { unfinished_only, rules, skip, limit })
    }

    pub(super) fn tell_history(&mut self, looking: LookingBack) -> Reply {
        match looking.conclude(&mut self.library) {
            Found::Statistics { stats, has_set_best_time } => Reply {
                stats: Some(self.words.statistics(*stats, has_set_best_time)),
                ..Reply::default()
            },
            Found::Dailies(dailies) => Reply {
                calendar: Some(self.words.calendar(&dailies, self.next_daily())),
                ..Reply::default()
            },
            Found::Games(entries) => {
                let games =
                    entries.iter().map(|entry| self.words.past_game(entry, self.utc_offset));
                Reply { history: Some(games.collect()), ..Reply::default() }
            }
        }
    }

    pub(super) fn ask_study(&mut self) -> OrRefusal<Answer> {
        let game = self.take_up_game()?.clone();
        // Reading every game also finds their latest order, before a result has to wait for it.
        let has_no_past = self.memory.dealt_at_random.as_ref() == Some(&game.id);
        let tries = (!has_no_past || !self.library.knows_order()).then(|| {
            let cards = cards_digest(game.first_start());
            LookingBack::new(&mut self.library, Question::Tries { cards })
        });
        Ok(Thought::new(Task::Study(Study::new(&game, tries))).into())
    }

    pub(super) fn learn_from(&mut self, mut study: Study) -> Reply {
        while !study.advance() {}
        let is_replay = match study.tries.map(|tries| tries.conclude(&mut self.library)) {
            Some(Found::Games(tries)) => {
                tries.iter().any(|it| it.game.id == study.id && it.is_replay)
            }
            _ => false,
        };
        if let Some(level) = study.level {
            self.change_facts(&study.id, |facts| facts.level = Some(level));
        }
        let studied = Studied {
            knew_every_card: study.start.unknown().is_empty(),
            start: study.start_verdict.unwrap_or(Verdict::Unknown),
            is_replay: Some(is_replay),
        };
        self.memory.studied.insert(study.id, studied);
        Reply::default()
    }

    pub(super) fn look_back(&mut self, question: Question) -> Answer {
        match LookingBack::new(&mut self.library, question) {
            looking if looking.has_reader() => Thought::new(Task::LookBack(looking)).into(),
            looking => self.tell_history(looking).into(),
        }
    }
}
