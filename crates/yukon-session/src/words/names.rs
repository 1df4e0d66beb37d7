//! What moves, games, days, levels and chances are called.

use yukon_core::{Move, Rules, Target, excerpt};
use yukon_library::date::Day;
use yukon_library::game::Game;
use yukon_library::puzzles::PuzzleId;
use yukon_library::{Lesson, Level};

use super::{ENGLISH, Words};
use crate::messages::Message;
use crate::say;

const RULES: [&str; 5] =
    ["rules-goal", "rules-building", "rules-any-card", "rules-turning", "rules-kings"];

impl Words {
    /// A move as part of a sentence: `8♥ onto 9♠`.
    pub fn step(&self, step: Move) -> String {
        let card = self.card(step.card);
        match step.target {
            Target::Card(host) => say!(self, "step-onto", card = card, target = self.card(host)),
            Target::Empty => say!(self, "step-empty", card = card),
            Target::Column(column) => {
                say!(self, "step-column", card = card, column = column.number())
            }
            Target::Foundation => say!(self, "step-home", card = card),
        }
    }

    /// What to call a game, apart from its rules: `Deal 172`.
    pub fn title(&self, deal: Option<&str>, daily: Option<&str>) -> String {
        match (deal.map(|deal| Rules::split_prefix(deal).1), daily) {
            (Some(deal), Some(date)) => say!(self, "title-daily", deal = deal, date = date),
            (Some(deal), None) => say!(self, "title-deal", deal = deal),
            (None, _) => say!(self, "title-board"),
        }
    }

    pub(crate) fn introduction(&self, game: &Game) -> String {
        let (deal, daily) = game.names();
        let (rules, count) = (game.rules(), game.moves().len());
        let title = match game.puzzle() {
            Some(_) => self.game_title(game),
            None => self.titled(rules, self.title(deal.as_deref(), daily.as_deref())),
        };
        let mut sentences = vec![say!(self, "introduction", title = title, count = count)];
        sentences
            .extend((rules != Rules::Yukon && count == 0).then(|| self.under(rules, "in-short")));
        self.sentences(sentences)
    }

    /// A game's name: `Russian`.
    pub fn game_name(&self, rules: Rules) -> String {
        say!(self, &format!("value-{}", rules.key()))
    }

    /// A game's rules, a paragraph each.
    pub fn rules(&self, rules: Rules) -> Vec<String> {
        RULES.iter().map(|id| self.under(rules, id)).collect()
    }

    /// A message without values. Where a game has its own, `ID-russian` stands in for `ID`.
    pub fn under(&self, rules: Rules, id: &str) -> String {
        say!(self, &self.id_under(rules, id))
    }

    pub(crate) fn id_under(&self, rules: Rules, id: &str) -> String {
        let own = format!("{id}-{}", rules.key());
        if ENGLISH.bundle.has_message(&own) { own } else { id.to_owned() }
    }

    pub(crate) fn lesson_name(&self, lesson: Lesson) -> String {
        say!(self, &format!("learn-title-{}", lesson.name()))
    }

    /// A title that says which game it is, unless that is Yukon.
    pub fn titled(&self, rules: Rules, title: String) -> String {
        match rules {
            Rules::Yukon => title,
            _ => say!(self, "title-of-game", game = self.game_name(rules), title = title),
        }
    }

    pub(crate) fn no_such_rules(&self, name: &str) -> Message {
        let names = Vec::from_iter(Rules::ALL.iter().map(|rules| rules.key())).join(", ");
        let message = say!(self, "no-such-rules", text = excerpt(name), names = names);
        Message { code: "no-such-rules", message }
    }

    /// `25 Dec 2026`.
    pub(crate) fn date(&self, day: Day) -> String {
        let date = day.date();
        say!(self, "local-date", day = date.day(), month = date.month(), year = date.year())
    }

    /// A daily is called by its date, and any other deal by its number.
    pub(crate) fn short_title(&self, deal: Option<&str>, daily: Option<Day>) -> String {
        match daily {
            Some(day) => self.daily_title(day),
            None => self.title(deal, None),
        }
    }

    pub(crate) fn game_title(&self, game: &Game) -> String {
        let title = match game.puzzle() {
            Some(which) => self.puzzle_title(which),
            None => self.short_title(game.names().0.as_deref(), game.daily),
        };
        self.titled(game.rules(), title)
    }

    pub(crate) fn level(&self, level: Level) -> String {
        let id = match level {
            Level::Any => "value-any",
            Level::Easy => "value-easy",
            Level::Medium => "value-medium",
            Level::Hard => "value-hard",
        };
        say!(self, id)
    }

    pub(crate) fn daily_title(&self, day: Day) -> String {
        say!(self, "title-daily-short", date = self.date(day))
    }

    pub(crate) fn puzzle_title(&self, which: PuzzleId) -> String {
        match which {
            PuzzleId::Numbered(it) => {
                say!(self, "title-puzzle", number = it.count().to_string())
            }
            PuzzleId::Exercise(it) if it.is_a_drill() => self.lesson_name(it.lesson),
            PuzzleId::Exercise(it) => {
                let (title, count) = (self.lesson_name(it.lesson), it.lesson.length());
                say!(self, "title-lesson", title = title, number = it.number, count = count)
            }
            PuzzleId::Mistake(_) => say!(self, "title-own-puzzle"),
        }
    }

    /// A chance as a percentage, which is 0 or 100 only if that is certain.
    pub fn chance(&self, chance: impl Into<f64>) -> String {
        let chance = chance.into();
        let (least, most) = (u8::from(chance > 0.0), 100 - u8::from(chance < 1.0));
        say!(self, "percent", share = ((chance * 100.0).round() as u8).clamp(least, most))
    }
}
