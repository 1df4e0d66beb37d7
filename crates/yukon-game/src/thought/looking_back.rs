//! Reads every game, for statistics, a page of history or the earlier tries of a deal.

use yukon_core::Rules;

use crate::calendar::Dailies;
use crate::daily::Daily;
use crate::date::Day;
use crate::game::Order;
use crate::library::{Library, Survey};
use crate::protocol::Statistics;
use crate::statistics::{CarriedOver, Entry, Program, Today, holds_best_time, ledger, tally};

pub(crate) enum Question {
    Statistics {
        rules: Rules,
        totals: Vec<(Program, CarriedOver)>,
        today: Today,
        in_play: Option<String>,
    },
    /// A page of the games that count, newest first.
    History { unfinished_only: bool, rules: Option<Rules>, skip: usize, limit: usize },
    /// Every try of these cards, oldest first.
    Tries { cards: u64 },
    /// Every try of this day's deal.
    Dailies { day: Day },
    /// One game's dailies.
    Calendar { chosen: Daily, today: Day },
}

pub(crate) enum Found {
    Statistics { stats: Box<Statistics>, has_set_best_time: bool },
    Dailies(Dailies),
    Games(Vec<Entry>),
}

pub(crate) struct LookingBack {
    /// A library of its own. Without one, the player's is read at once.
    reader: Option<Library>,
    survey: Survey,
    question: Question,
    /// The answer, and the latest order of any game.
    found: Option<(Found, Option<Order>)>,
}

impl LookingBack {
    pub fn new(library: &mut Library, question: Question) -> LookingBack {
        let survey = library.begin_survey();
        LookingBack { reader: library.reader(), survey, question, found: None }
    }

    /// Whether it can think without the player's library.
    pub fn has_reader(&self) -> bool {
        self.reader.is_some()
    }

    /// It is true once it has done all that it can alone.
    pub fn advance(&mut self) -> bool {
        let Some(mut reader) = self.reader.take() else { return true };
        self.read(&mut reader);
        self.reader = Some(reader);
        self.found.is_some()
    }

    pub fn conclude(mut self, library: &mut Library) -> Found {
        while !self.advance() {}
        let (found, latest_order) = super::finish(|| {
            self.read(library);
            self.found.take()
        });
        self.reader.into_iter().for_each(|reader| library.hear_from(reader));
        latest_order.into_iter().for_each(|order| library.pass_order(order));
        found
    }

    fn read(&mut self, library: &mut Library) {
        if self.found.is_none()
            && let Some(games) = library.survey(&mut self.survey)
        {
            let latest_order = games.iter().map(|game| game.facts.latest_order()).max();
            self.found = Some((self.question.answer(ledger(games)), latest_order));
        }
    }
}

impl Question {
    fn answer(&self, entries: Vec<Entry>) -> Found {
        match *self {
            Question::Statistics { rules, ref totals, today, ref in_play } => Found::Statistics {
                stats: Box::new(tally(rules, &entries, totals, today)),
                has_set_best_time: in_play
                    .as_ref()
                    .is_some_and(|id| holds_best_time(rules, &entries, id)),
            },
            Question::History { unfinished_only, rules, skip, limit } => {
                let is_listed = |entry: &Entry| match unfinished_only {
                    _ if rules.is_some_and(|rules| rules != entry.game.rules) => false,
                    true => entry.game.facts.is_unfinished(),
                    false => entry.game.facts.counts(),
                };
                Found::Games(
                    entries.into_iter().rev().filter(is_listed).skip(skip).take(limit).collect(),
                )
            }
            Question::Dailies { day } => Found::Games(
                entries.into_iter().filter(|entry| entry.game.daily == Some(day)).collect(),
            ),
            Question::Calendar { chosen, today } => {
                Found::Dailies(Dailies::of(&entries, chosen, today))
            }
            Question::Tries { cards } => Found::Games(
                entries.into_iter().filter(|entry| entry.game.cards == cards).collect(),
            ),
        }
    }
}
