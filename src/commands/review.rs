//! `yukon review`.

use std::ffi::OsStr;

use anyhow::{Context, Result};
use yukon_game::protocol::{Command, Review, Verdict};
use yukon_game::{Words, say};

use crate::game_argument::{Found, find};

const BAR_WIDTH: usize = 40;

pub fn run(game: Option<&OsStr>, json: bool) -> Result<()> {
    let Found { mut player, game } = find(game)?;
    let review = player.ask_or_fail(Command::Review { game })?.review.context("no review")?;
    if json {
        return super::print([serde_json::to_string(&review)?]);
    }
    super::print(graph(player.words(), &review))?;
    super::print(review.summary)
}

/// A bar of progress for each move: `#` while the game could be won, and `-` after that.
fn graph<'a>(words: &'a Words, review: &'a Review) -> impl Iterator<Item = String> + 'a {
    review.steps.iter().enumerate().filter_map(move |(number, step)| {
        let sign = if step.verdict == Verdict::Winnable { "#" } else { "-" };
        let bar = sign.repeat(1 + step.progress * BAR_WIDTH / 100);
        let line = format!("{number:>4} {:<5} {bar}", step.step.as_ref()?);
        Some(match review.losing_move == Some(number) {
            true => format!("{line}  <- {}", say!(words, "review-losing-move")),
            false => line,
        })
    })
}
