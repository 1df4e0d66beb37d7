//! A month of dailies as rows of text, for `yukon calendar` and both terminal games.

use yukon_session::protocol::{Calendar, CalendarDay, DayState};
use yukon_session::{Words, say};

/// The sign after a day's number, and its meaning. They need neither colour nor Unicode.
pub const SIGNS: [(DayState, char, &str); 3] = [
    (DayState::Won, '*', "calendar-won"),
    (DayState::WonLate, '+', "calendar-won-late"),
    (DayState::Unfinished, '~', "calendar-unfinished"),
];

pub fn sign(state: DayState) -> char {
    SIGNS.iter().find(|(signed, ..)| *signed == state).map_or(' ', |&(_, sign, _)| sign)
}

/// Each week's places in the month, from 0. Those before its first day are empty.
pub fn weeks(calendar: &Calendar) -> Vec<Vec<Option<usize>>> {
    let places = 0..calendar.first_weekday + calendar.length;
    let places = Vec::from_iter(places.map(|place| place.checked_sub(calendar.first_weekday)));
    places.chunks(7).map(<[_]>::to_vec).collect()
}

/// A day on one line, with nothing in it that a screen reader would spell out.
pub fn day_line(day: &CalendarDay) -> String {
    format!("{}: {}", day.when, day.details.replace(" · ", ", "))
}

/// A won day's result, and the command that opens its daily. It is empty for any other day.
pub fn result(words: &Words, day: &CalendarDay) -> Vec<String> {
    let command = say!(words, "daily-share-command", deal = &day.deal);
    let lines = day.share.iter().map(|line| line.replace(" · ", ", "));
    lines.chain((!day.share.is_empty()).then_some(command)).collect()
}
