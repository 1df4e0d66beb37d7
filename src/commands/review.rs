//! `yukon review`.

use std::ffi::OsStr;

use anyhow::{Context, Result};
use yukon_session::protocol::{Command, Review, Verdict};
use yukon_session::{Help, Words, say};

use crate::game_argument::{Found, find, is_stored, note_help_on_own_games};
use crate::local_session::or_fail;

const BAR_WIDTH: f64 = 40.0;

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
    let moments = review.moments.iter();
    let lists = [
        ("review-chance", graph(words, &review).collect()),
        ("review-moments", Vec::from_iter(moments.map(|moment| format!("  {}", moment.text)))),
        ("review-undone", review.undone.iter().map(|line| format!("  {}", line.text)).collect()),
    ];
    for (title, rows) in lists.into_iter().filter(|(_, rows)| !rows.is_empty()) {
        super::print([vec![say!(words, title)], rows, vec![String::new()]].concat())?;
    }
    super::print(review.accuracy_text.into_iter().chain(review.summary))
}

/// A bar of the chance after each move: `#` while the game could be won, and `-` after that.
fn graph<'a>(words: &'a Words, review: &'a Review) -> impl Iterator<Item = String> + 'a {
    review.steps.iter().enumerate().filter_map(move |(number, step)| {
        let (chance, played) = (step.chance?, step.step?.to_string());
        let sign = if step.verdict == Verdict::Unwinnable { "-" } else { "#" };
        let bar = sign.repeat((chance * BAR_WIDTH).ceil() as usize);
        let line = format!("{number:>4} {played:<5} {:>4} {bar}", words.chance(chance));
        Some(match review.losing_move == Some(number) {
            true => format!("{line}  <- {}", say!(words, "review-losing-move")),
            false => line.trim_end().to_owned(),
        })
    })
}
