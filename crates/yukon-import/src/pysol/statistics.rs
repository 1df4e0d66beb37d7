//! Reads one game's statistics in PySolFC's `statistics.dat`.

use yukon_core::Rules;

use super::heap::{Heap, Value};
use super::names::id_of;
use super::pickle::Pickles;
use crate::{ImportError, Location};

/// The file is one pickled object, whose module and class are named before this byte.
const CLASS_BYTES: usize = 128;
/// A few bytes can give the same long log to one player after another.
const MAX_PLAYERS: usize = 100;

/// What PySolFC has counted for one game, without its demo. All are zero if it was never played
/// there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PysolStatistics {
    /// How many of the file's named players have played it. Their games are added together.
    pub players: u32,
    /// Games played.
    pub played: u32,
    /// Games won. Never more than were played. PySolFC counts a win after a hint as a loss,
    /// unless its hints are set to be free.
    pub won: u32,
    /// The most wins in a row by one player.
    pub longest_win_streak: u32,
    /// The fewest moves in a win. PySolFC counts an Ace's way home as a move.
    pub fewest_moves: Option<u32>,
}

pub(crate) fn is_statistics(bytes: &[u8]) -> bool {
    let opening = &bytes[..bytes.len().min(CLASS_BYTES)];
    let names = |name: &[u8]| opening.windows(name.len()).any(|window| window == name);
    matches!(opening, [0x80 | b'(' | b'c', ..]) && names(b"pysollib.app") && names(b"Statistics")
}

pub(crate) fn read_statistics(rules: Rules, bytes: &[u8]) -> Result<PysolStatistics, ImportError> {
    let id = Value::Int(id_of(rules) as i64);
    let mut pickles = Pickles::new(bytes);
    let file = pickles.next()?;
    let heap = &pickles.heap;
    let damaged = |name: &str| {
        let at = bytes.windows(name.len()).position(|window| window == name.as_bytes());
        ImportError::Damaged { at: Location::Byte(at.unwrap_or(0)), found: name.to_owned() }
    };
    let of_each_player = |name| {
        let entries = heap.field(file, name).and_then(|players| heap.items(players));
        let entries = entries.ok_or_else(|| pickles.unexpected())?.chunks_exact(2);
        if entries.len() > MAX_PLAYERS {
            return Err(ImportError::TooLarge);
        }
        // The player with no name is the demo.
        Ok(entries.filter(|entry| matches!(entry[0], Value::Text(_))).map(|entry| entry[1]))
    };
    let mut counts = PysolStatistics::default();
    for games in of_each_player("games_stats")? {
        counts.add_player(heap, games, id).ok_or_else(|| damaged("games_stats"))?;
    }
    for log in of_each_player("prev_games")? {
        let streak = longest_win_streak(heap, log, id).ok_or_else(|| damaged("prev_games"))?;
        counts.longest_win_streak = counts.longest_win_streak.max(streak.min(counts.won));
    }
    Ok(counts)
}

impl PysolStatistics {
    /// `games` holds the player's totals under each game's id.
    fn add_player(&mut self, heap: &Heap, games: Value, id: Value) -> Option<()> {
        let Some(game) = heap.items(games)?.chunks_exact(2).find(|game| game[0] == id) else {
            return Some(());
        };
        let count = |object, name| Some(heap.field(object, name)?.count()? as u32);
        let totals = game[1];
        let won = count(totals, "num_won")?.checked_add(count(totals, "num_perfect")?)?;
        let played = won.checked_add(count(totals, "num_lost")?)?;
        if played != count(totals, "num_total")? {
            return None;
        }
        // The least is zero until there is a win.
        let moves = count(heap.field(totals, "moves_result")?, "min")?;
        let moves = Some(moves).filter(|&moves| moves > 0);
        self.fewest_moves = self.fewest_moves.into_iter().chain(moves).min();
        self.played = self.played.checked_add(played)?;
        self.won += won;
        self.players += 1;
        Some(())
    }
}

/// A log's entries start with the game's id, its deal, and a status that is zero for a loss.
fn longest_win_streak(heap: &Heap, log: Value, id: Value) -> Option<u32> {
    let (mut streak, mut longest) = (0, 0);
    for &entry in heap.items(log)? {
        if let &[game, _, status, ..] = heap.items(entry)?
            && game == id
        {
            streak = if status.count()? > 0 { streak + 1 } else { 0 };
            longest = longest.max(streak);
        }
    }
    Some(longest)
}
