//! Reads the Yukon statistics in `kpatrc`, KPat's file of settings.

use yukon_core::excerpt;

use super::names::YUKON_ID;
use crate::{ImportError, Location};

/// What KPat has counted for Yukon. All are zero if Yukon was never played there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KpatStatistics {
    /// Games played.
    pub played: u32,
    /// Games won, by the player or by KPat's demo. Never more than were played.
    pub won: u32,
    /// Wins since the last loss.
    pub win_streak: u32,
    /// The most wins in a row.
    pub longest_win_streak: u32,
    /// Losses since the last win.
    pub loss_streak: u32,
    /// The most losses in a row.
    pub longest_loss_streak: u32,
    /// The fewest moves in a win. KPat counts an Ace's way home as a move.
    pub fewest_moves: Option<u32>,
}

fn lines(text: &str) -> impl Iterator<Item = (&str, Location)> {
    let line_end = if text.contains('\n') { '\n' } else { '\r' };
    text.split(line_end).map(str::trim).zip((1..).map(Location::Line))
}

pub(crate) fn is_settings(text: &str) -> bool {
    let groups = ["[Scores]", "[General Settings]", "[MainWindow]"];
    lines(text).any(|(line, _)| groups.iter().any(|group| group.eq_ignore_ascii_case(line)))
}

pub(crate) fn read_statistics(text: &str) -> Result<KpatStatistics, ImportError> {
    let damaged = |(line, at)| ImportError::Damaged { at, found: excerpt(line) };
    let suffix = YUKON_ID.to_string();
    let mut counts = KpatStatistics::default();
    let (mut in_scores, mut last_line, mut line_of_wins) = (false, None, None);
    for (line, at) in lines(text).filter(|(line, _)| !line.is_empty() && !line.starts_with('#')) {
        if line.starts_with('[') {
            in_scores = line.eq_ignore_ascii_case("[Scores]");
        }
        if !in_scores || line.starts_with('[') {
            continue;
        }
        let (key, value) = line.split_once('=').ok_or_else(|| damaged((line, at)))?;
        let key = key.trim().strip_suffix(&suffix).unwrap_or_default().to_ascii_lowercase();
        let value = value.trim().trim_matches('"');
        let count = match key.as_str() {
            "total" => &mut counts.played,
            "won" => &mut counts.won,
            "winstreak" => &mut counts.win_streak,
            "maxwinstreak" => &mut counts.longest_win_streak,
            "loosestreak" => &mut counts.loss_streak,
            "maxloosestreak" => &mut counts.longest_loss_streak,
            "minmoves" if value != "-1" => counts.fewest_moves.insert(0),
            _ => continue,
        };
        *count = value.parse().map_err(|_| damaged((line, at)))?;
        last_line = Some(at);
        if key == "won" {
            line_of_wins = Some((line, at));
        }
    }
    // KPat sorts the keys, so the wins come last and are the first to go when the file is cut.
    match (line_of_wins, last_line) {
        (None, Some(at)) => Err(ImportError::CutShort { at }),
        (Some(line), _) if counts.won > counts.played => Err(damaged(line)),
        (Some((line, at)), _) if text.ends_with(line) && counts.won < counts.longest_win_streak => {
            Err(ImportError::CutShort { at })
        }
        _ => Ok(counts),
    }
}
