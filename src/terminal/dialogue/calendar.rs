//! The calendar of dailies in sentences.

use yukon_session::protocol::{Calendar, DayState};
use yukon_session::{Words, say};

use crate::month::{self, day_line};

/// The streak, and each day that was played. Missed days are given as runs of numbers.
pub fn month(words: &Words, calendar: &Calendar) -> Vec<String> {
    let mut lines = Vec::from_iter(calendar.to_come.clone());
    lines.push(format!("{}, {}.", calendar.title, calendar.month));
    lines.extend(calendar.trophy.clone());
    lines.extend(calendar.figures.iter().map(|it| format!("{}: {}", it.label, it.value)));
    lines.extend(calendar.days.iter().filter(|day| day.state != DayState::Missed).map(day_line));
    let days = calendar.days.iter().zip(1_usize..);
    let missed = days.filter(|(day, _)| day.state == DayState::Missed).map(|(_, number)| number);
    let missed = Vec::from_iter(missed);
    let run = |run: &[usize]| match *run {
        [first, .., last] => say!(words, "plain-calendar-run", first = first, last = last),
        _ => run[0].to_string(),
    };
    let runs = Vec::from_iter(missed.chunk_by(|day, next| day + 1 == *next).map(run)).join(", ");
    lines.extend((!missed.is_empty()).then(|| say!(words, "plain-calendar-missed", days = runs)));
    let date = &calendar.days[calendar.chosen].date;
    lines
        .extend([calendar.next_daily.clone(), say!(words, "plain-calendar-commands", date = date)]);
    lines
}

pub fn result(words: &Words, calendar: &Calendar) -> Vec<String> {
    let day = &calendar.days[calendar.chosen];
    match &calendar.to_come {
        Some(sentence) => vec![sentence.clone()],
        None if day.share.is_empty() => {
            vec![say!(words, "plain-nothing-to-share", date = &day.when)]
        }
        None => month::result(words, day),
    }
}

pub fn after_win(words: &Words, calendar: &Calendar) -> Vec<String> {
    let sharing = calendar.to_come.is_none().then(|| say!(words, "plain-daily-won"));
    [calendar.after_win.clone()].into_iter().chain(sharing).collect()
}
