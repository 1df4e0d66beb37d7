//! `yukon review`.

use std::ffi::OsStr;

use anyhow::{Context, Result};
use yukon_session::protocol::Command;
use yukon_session::{Help, say};

use crate::game_argument::{Found, find, is_stored, note_help_on_own_games};
use crate::local_session::or_fail;
use crate::report::review_row;

pub fn run(argument: Option<&OsStr>, json: bool) -> Result<()> {
    let Found { mut session, game } = find(argument)?;
    let mut reply = session.ask(Command::Review { game });
    // A file's game is only in memory, so that it was marked is no news.
    reply.notices.retain(|notice| notice.code != "peeked" || is_stored(argument));
    let review = or_fail(reply)?.review().cloned().context("no review")?;
    note_help_on_own_games(argument, &session, Help::Verdict);
    if json {
        return super::print([serde_json::to_string(&review)?]);
    }
    let words = session.words();
    let steps = Vec::from_iter(review.better_plan.iter().map(|&step| words.step(step))).join(", ");
    let plan = review.better_move.map(|_| say!(words, "review-plan", steps = steps));
    let rows = review.rows.iter().map(|row| format!("  {}", review_row(row)));
    let details = Vec::from_iter(review.accuracy_text.into_iter().chain(rows));
    let gap = (!details.is_empty()).then(String::new);
    super::print(review.summary.into_iter().chain(plan).chain(gap).chain(details))
}
