//! `yukon calendar`.

use anyhow::Result;
use yukon_session::protocol::Command;
use yukon_session::say;

use crate::columns::padded;
use crate::local_session::LocalSession;
use crate::month::{SIGNS, day_line, result, sign, weeks};

pub fn run(at: Option<String>, json: bool) -> Result<()> {
    let mut session = LocalSession::with_files();
    let calendar =
        session.ask_or_fail(Command::Calendar { at })?.calendar().cloned().unwrap_or_default();
    if json {
        return super::print([serde_json::to_string(&calendar)?]);
    }
    let words = session.words();
    let cell = |place: Option<usize>| match place.and_then(|at| Some((at, calendar.days.get(at)?)))
    {
        Some((at, day)) => format!("{:>2}{} ", at + 1, sign(day.state)),
        None => " ".repeat(4),
    };
    let rows =
        weeks(&calendar).into_iter().map(|week| String::from_iter(week.into_iter().map(cell)));
    let mut lines = vec![format!("{}, {}", calendar.title, calendar.month), String::new()];
    lines.push(
        String::from_iter(calendar.weekdays.iter().map(|it| padded(it, 4))).trim_end().to_owned(),
    );
    lines.extend(rows.map(|row| row.trim_end().to_owned()).filter(|row| !row.is_empty()));
    let legend = SIGNS.map(|(_, sign, id)| format!("{sign} {}", say!(words, id)));
    lines.extend([String::new(), legend.join("  "), String::new()]);
    lines.extend(calendar.figures.iter().map(|it| format!("{}: {}", it.label, it.value)));
    lines.extend([calendar.next_daily.clone(), String::new()]);
    let day = &calendar.days[calendar.chosen];
    match calendar.to_come.clone() {
        Some(sentence) => lines.push(sentence),
        None if day.share.is_empty() => {
            lines.extend([day_line(day), say!(words, "daily-share-command", deal = &day.deal)])
        }
        None => lines.extend(result(words, day)),
    }
    super::print(lines)
}
