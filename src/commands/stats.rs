//! `yukon stats`.

use anyhow::Result;
use yukon_core::Rules;
use yukon_session::protocol::{Command, Figure};
use yukon_session::say;

use crate::columns::{gap, padded, widest};
use crate::local_session::LocalSession;
use crate::report;

const BAR_WIDTH: u32 = 30;

pub fn run(rules: Rules, json: bool) -> Result<()> {
    let mut session = LocalSession::with_files();
    let command = Command::StatsOf { rules: Some(rules.into()) };
    let mut reply = session.ask_or_fail(command.clone())?;
    // That reading finds any games that the skill figure is waiting for.
    if session.grade_finished_games() {
        reply = session.ask_or_fail(command)?;
    }
    let stats = reply.stats().cloned().unwrap_or_default();
    if json {
        return super::print([serde_json::to_string(&stats)?]);
    }
    let words = session.words();
    let width = widest(stats.figures.iter().map(|figure| &figure.label));
    let row = |figure: &Figure| format!("{}  {}", padded(&figure.label, width), figure.value);
    super::print((rules != Rules::Yukon).then(|| words.game_name(rules)))?;
    super::print(report::standing(&stats))?;
    super::print(stats.focus.iter().map(|it| say!(words, "stats-drill", name = it.habit.name())))?;
    super::print([""])?;
    super::print(stats.figures.iter().map(row))?;
    let others = Vec::from_iter(report::other_games(&stats));
    super::print(others.first().map(|first| {
        let games = Vec::from_iter(others.iter().map(|&other| words.game_name(other))).join(", ");
        say!(words, "stats-other-games", games = games, example = first.key())
    }))?;
    let Some(most) = stats.timeline.iter().map(report::games_in).max() else { return Ok(()) };
    let legend =
        ["stats-won-without-help", "stats-won-with-help", "stats-lost"].map(|id| say!(words, id));
    let title = say!(words, "stats-period", count = stats.period_days);
    super::print([format!("\n{title}:  # {}  + {}  . {}", legend[0], legend[1], legend[2])])?;
    let dates = widest(stats.timeline.iter().map(|period| &period.when));
    let bar = |sign: &str, games: u32| {
        sign.repeat((games * BAR_WIDTH).div_ceil(most.max(BAR_WIDTH)) as usize)
    };
    super::print(stats.timeline.iter().map(|period| {
        let bars = [
            bar("#", period.won_without_help),
            bar("+", period.won_with_help),
            bar(".", period.lost),
        ];
        format!("{}{}  {}", gap(&period.when, dates), period.when, bars.concat())
    }))
}
