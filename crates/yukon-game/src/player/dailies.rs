//! The calendar of dailies, and a daily's date in a record.

use yukon_core::{Deal, Rules, excerpt};

use super::{Answer, OrRefusal, Player};
use crate::daily::Daily;
use crate::date::{Day, ms_left_today};
use crate::game::Game;
use crate::protocol::Message;
use crate::puzzles::Which;
use crate::say;
use crate::thought::{Dealer, Question, finish};

const DATE_FIELD: &str = "Daily: ";

impl Player {
    pub(super) fn ask_calendar(&mut self, at: Option<String>) -> OrRefusal<Answer> {
        let today = self.today();
        let rules = self.rules_named(None)?;
        let chosen = match at {
            Some(at) => place_in_calendar(&at, rules, today).ok_or_else(|| Message {
                code: "bad-date",
                message: say!(self.words, "fault-not-a-day", text = excerpt(&at)),
            })?,
            None => Daily { rules, day: self.day_in_play().unwrap_or(today) },
        };
        Ok(self.look_back(Question::Calendar { chosen, today }))
    }

    /// The day of the daily on the table, unless it was left there as today's and midnight has passed.
    fn day_in_play(&self) -> Option<Day> {
        let game = self.in_play.game()?;
        let played = game.facts.played.local_day(self.utc_offset.unwrap_or(0));
        game.daily.filter(|day| !(played..self.today()).contains(day))
    }

    pub(super) fn ms_left_today(&self) -> u64 {
        ms_left_today(self.now, self.utc_offset.unwrap_or(0), self.midnight)
    }

    pub(super) fn next_daily(&self) -> String {
        self.words.next_daily(self.ms_left_today(), self.utc_offset.is_some())
    }
}

/// A game's record, with its date if it is a daily, and its name if it is a numbered puzzle.
pub(super) fn dated_record(game: &Game) -> String {
    let text = game.record_of(game.moves()).to_string();
    if let Some(number) = game.puzzle().and_then(Which::number) {
        let heading = text.split_inclusive('\n').take(2).collect::<String>();
        let moves = text.split_once("Moves:").unwrap_or_default().1;
        return format!("{heading}Deal: {number}\nMoves:{moves}");
    }
    match game.daily {
        Some(day) => text.replacen("\nMoves:", &format!("\n{DATE_FIELD}{day}\nMoves:"), 1),
        None => text,
    }
}

pub(super) fn deal_of(daily: Daily) -> Deal {
    let mut dealer = Dealer::daily(daily);
    finish(|| dealer.advance())
}

/// A daily's name, or a day or a month with or without a game's prefix, or a game alone.
fn place_in_calendar(text: &str, rules: Rules, today: Day) -> Option<Daily> {
    let text = text.trim();
    if let Ok(rules) = text.trim_end_matches(':').parse() {
        return Some(Daily { rules, day: today });
    }
    Daily::named(text, today).or_else(|| {
        let (named, date) = Rules::split_prefix(text);
        let month = || {
            let first = Day::parse(&format!("{date}-01"))?;
            let is_now = today.0 - i32::from(today.date().day()) + 1 == first.0;
            Some(if is_now { today } else { first })
        };
        Some(Daily { rules: named.unwrap_or(rules), day: Day::parse(date).or_else(month)? })
    })
}
