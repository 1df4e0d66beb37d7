//! `yukon history`.

use anyhow::Result;
use yukon_session::protocol::{Command, Progress};
use yukon_session::say;

use crate::local_session::LocalSession;
use crate::report;

pub fn run(limit: usize, only_unfinished: bool, json: bool) -> Result<()> {
    let mut session = LocalSession::with_files();
    session.grade_finished_games();
    // An unfinished game keeps its number among all games, which other commands take.
    let needed = if only_unfinished { usize::MAX } else { limit };
    let all = session
        .ask_or_fail(Command::History { skip: None, limit: Some(needed) })?
        .history()
        .cloned();
    let numbered = all.iter().flatten().zip(1..);
    let wanted =
        numbered.filter(|(game, _)| !only_unfinished || game.state == Progress::Unfinished);
    let games = Vec::from_iter(wanted.take(limit));
    if games.is_empty() && !json {
        let id = if only_unfinished { "unfinished-none" } else { "stats-empty" };
        return super::print([say!(session.words(), id)]);
    }
    games.into_iter().try_for_each(|(game, number)| {
        super::print([match json {
            true => serde_json::to_string(game)?,
            false => {
                // Dates are written as `yukon play daily:DATE` takes them, and so that they sort.
                let title = session.words().title(game.deal.as_deref(), game.daily.as_deref());
                let title = session.words().titled(game.rules, title);
                let (date, details) = (&game.date, report::details(game));
                format!("past:{number:<4} {date}  {title}: {details}")
            }
        }])
    })
}
