//! The calendar of daily deals.

pub(crate) mod messages;
mod results;
mod wording;

use yukon_core::{Rules, excerpt};
use yukon_library::Reading;
use yukon_library::daily::Daily;
use yukon_library::date::{Day, ms_left_today};
use yukon_library::game::Game;

use crate::context::{Context, OrRefusal};
use crate::messages::{Command, FollowUp, Message};
use crate::say;
use messages::Calendar;
use results::Dailies;

pub(crate) fn read(cx: &mut Context, at: Option<String>) -> OrRefusal<Reading<Dailies>> {
    let (today, rules) = (cx.now.today(), cx.rules_in_play());
    let chosen = match at {
        Some(at) => place_in_calendar(&at, rules, today).ok_or_else(|| Message {
            code: "bad-date",
            message: say!(cx.words, "fault-not-a-day", text = excerpt(&at)),
        })?,
        None => Daily { rules, day: day_in_play(cx).unwrap_or(today) },
    };
    Ok(cx.library.read_all(move |entries| Dailies::of(&entries, chosen, today)))
}

pub(crate) fn calendar(cx: &mut Context, reading: Reading<Dailies>) -> Calendar {
    let dailies = reading.conclude(&mut cx.library);
    wording::calendar(&cx.words, &dailies, next_daily(cx))
}

/// A daily's badges change at midnight.
pub(crate) fn follow_up(cx: &Context, game: &Game, replies: u64) -> Option<FollowUp> {
    game.daily.filter(|&day| day >= cx.now.today())?;
    let (key, after_ms) = (format!("midnight {replies}"), ms_until_tomorrow(cx));
    Some(FollowUp { key, command: Command::View, after_ms })
}

fn ms_until_tomorrow(cx: &Context) -> u64 {
    ms_left_today(cx.now.ms, cx.now.utc_offset.unwrap_or(0), cx.now.midnight)
}

fn next_daily(cx: &Context) -> String {
    wording::next_daily(&cx.words, ms_until_tomorrow(cx), cx.now.utc_offset.is_some())
}

/// The day of the daily on the table, unless it was left there as today's and midnight has passed.
fn day_in_play(cx: &Context) -> Option<Day> {
    let game = cx.in_play.game()?;
    let played = game.facts.played.local_day(cx.now.utc_offset.unwrap_or(0));
    game.daily.filter(|day| !(played..cx.now.today()).contains(day))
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
