//! One player's finished game, as a link carries it. The moves are replayed by the rules, and the
//! rest is the sender's word.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use yukon_core::{Record, printable};
use yukon_library::date::Day;
use yukon_library::game::Game;

use crate::link;
use crate::par::{Aids, Score};
use crate::review::accuracy;

const VERSION: u32 = 1;
const LONGEST_NAME: usize = 32;
/// Every reply replays the challenge, and comparing grades each of its moves.
pub(super) const MOST_MOVES: usize = 1000;

pub(crate) struct Attempt {
    pub record: Record,
    pub daily: Option<Day>,
    pub(super) name: String,
    pub(super) ms: u64,
    pub(super) aids: Aids,
    pub(super) undone: bool,
    pub(super) score: Score,
    /// As its review gives it, if the game had been graded. The moves alone do not tell it.
    pub(super) accuracy: Option<u8>,
    /// Lets the sender know their own link again.
    mark: u32,
}

pub(crate) struct Grade {
    pub accuracy: Option<u8>,
    /// What the cards that turned over added to the chance of winning.
    pub luck: f32,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Written {
    version: u32,
    name: String,
    daily: String,
    ms: u64,
    helped: bool,
    replay: bool,
    undone: bool,
    accuracy: Option<u8>,
    mark: u32,
    record: String,
}

/// On one line, short, and with nothing that could steer a terminal or turn the text around.
pub(super) fn tidy_name(name: &str) -> String {
    let name = printable(&String::from_iter(name.trim().chars().take(LONGEST_NAME)));
    // It must not pass for the link that follows it.
    let name = if link::holds_a_link(&name) { name.replace('=', " ") } else { name };
    name.trim().to_owned()
}

impl Attempt {
    /// `game` is at the end that stands for it.
    pub(super) fn of(game: &Game, name: String, aids: Aids) -> Attempt {
        Attempt {
            record: game.record_of(game.moves()),
            daily: game.daily,
            name,
            ms: game.facts.elapsed_ms,
            aids,
            undone: game.facts.undone,
            score: Score::of(game),
            accuracy: accuracy::stored(game),
            mark: mark_of(game),
        }
    }

    /// The error is the code of a refusal.
    pub fn read(code: &str) -> Result<Attempt, &'static str> {
        let content = link::unpack(code).ok_or("bad-link")?;
        let written: Written = serde_json::from_slice(&content).map_err(|_| "bad-link")?;
        let Written { version, name, daily, ms, helped, replay, undone, accuracy, mark, record } =
            written;
        if version > VERSION {
            return Err("later-link");
        }
        let is_playable = |record: &Record| {
            (1..=MOST_MOVES).contains(&record.moves().len())
                && record.start().layout().start().unknown().is_empty()
        };
        let record: Record = record.parse().ok().filter(is_playable).ok_or("bad-link")?;
        let score = Score::after(record.start().layout().start(), record.moves().iter().copied());
        let (name, daily, aids) = (tidy_name(&name), Day::parse(&daily), Aids { helped, replay });
        let accuracy = accuracy.filter(|&it| it <= 100);
        Ok(Attempt { record, daily, name, ms, aids, undone, score, accuracy, mark })
    }

    pub(super) fn code(&self) -> String {
        let written = Written {
            version: VERSION,
            name: self.name.clone(),
            daily: self.daily.map(|day| day.to_string()).unwrap_or_default(),
            ms: self.ms,
            helped: self.aids.helped,
            replay: self.aids.replay,
            undone: self.undone,
            accuracy: self.accuracy,
            mark: self.mark,
            record: self.record.to_string(),
        };
        link::pack(&serde_json::to_string(&written).unwrap_or_default())
    }

    pub(super) fn was_made_from(&self, game: &Game) -> bool {
        self.mark == mark_of(game) && game.has_lines_of(&Game::inheriting(&self.record, &[]))
    }

    /// The greater wins the challenge: a win, then one without aids, without undo, in fewer moves, in less time.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let won = self.score.won;
        let seconds = if won { self.ms / 1000 } else { 0 };
        (won, won && !self.aids.any(), won && !self.undone, self.score.rank(), Reverse(seconds))
    }
}

/// It comes from the moment of the first move, and is too short to tell when that was.
fn mark_of(game: &Game) -> u32 {
    (game.facts.begun.map_or(game.facts.elapsed_ms, |begun| begun.at) % 99_991) as u32
}
