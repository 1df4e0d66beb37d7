//! A game as it is stored. Loading replays it through the rules, so it cannot hold an illegal state.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use yukon_core::{Deal, Layout, MAX_MOVES, Move, Start};

use crate::date::Day;
use crate::game::Game;

/// The fields are written in order of worth, so that a file that is cut short loses the least.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SavedGame {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub daily: Option<String>,
    /// Each turn's moves, separated by spaces.
    pub turns: Vec<String>,
    /// How many of the last turns are undone.
    pub undone: usize,
    pub facts: Facts,
}

/// What is known about a game apart from its cards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Facts {
    /// Counts the changes of position, so that a window can tell when it is behind.
    pub revision: u32,
    /// When it was dealt or last changed, in milliseconds since 1970.
    pub played_at: u64,
    pub elapsed_ms: u64,
    /// The player has made a move in it.
    pub begun: bool,
    /// It came with moves made elsewhere, or out of a damaged file, so it sets no record.
    pub inherited: bool,
    /// It was won before it came, or repeats a counted game, so statistics leave it out.
    pub uncounted: bool,
    pub help: BTreeSet<Help>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub win: Option<Win>,
    /// The board with `<??>` as it was written, before the player named any card.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_board: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Help {
    Hint,
    /// The solver said whether, or until when, the game could be won.
    Verdict,
    /// The solver showed how.
    Solution,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Win {
    pub at: u64,
    pub moves: String,
}

impl Facts {
    /// Whether the game has a part in the statistics.
    pub fn counts(&self) -> bool {
        self.begun && !self.uncounted
    }

    /// Marks the game as helped, unless it is won already. It is true if that is news.
    pub fn note(&mut self, help: Help) -> bool {
        self.win.is_none() && self.help.insert(help)
    }

    pub fn is_in_progress(&self) -> bool {
        self.counts() && self.win.is_none()
    }

    pub fn ended_at(&self) -> u64 {
        self.win.as_ref().map_or(self.played_at, |win| win.at)
    }
}

/// Moves as a turn and a win store them.
pub(crate) fn written(moves: impl Iterator<Item = Move>) -> String {
    Vec::from_iter(moves.map(|step| step.to_string())).join(" ")
}

/// How much of a stored game the rules accept.
pub(crate) enum Replayed {
    Whole(Game),
    Part(Game),
    Nothing,
}

impl SavedGame {
    pub fn of(game: &Game) -> SavedGame {
        let (deal, board) = match game.start() {
            Start::Deal(deal) => (Some(deal.to_string()), None),
            Start::Board(layout) => (None, Some(layout.to_string())),
        };

        SavedGame {
            deal,
            board,
            daily: game.daily.map(|day| day.to_string()),
            turns: game.turns().iter().map(|turn| written(turn.iter().copied())).collect(),
            undone: game.turns().len() - game.cursor(),
            facts: game.facts.clone(),
        }
    }

    /// How many moves stand for the game: those of its win, or else those in effect.
    pub fn move_count(&self) -> usize {
        let count = |moves: &String| moves.split(' ').count();
        match &self.facts.win {
            Some(win) => count(&win.moves),
            None => self.turns.iter().rev().skip(self.undone).map(count).sum(),
        }
    }

    pub fn replay(&self, id: &str) -> Replayed {
        let Some(start) = self.start() else {
            return Replayed::Nothing;
        };
        let mut game = Game::new(id.to_owned(), start);
        game.daily = self.daily.as_deref().and_then(Day::parse);
        game.facts = self.facts.clone();
        let all_legal = self.turns.iter().enumerate().all(|(index, turn)| {
            let moves: Result<Vec<Move>, _> = turn.split(' ').map(str::parse).collect();
            index < MAX_MOVES && moves.is_ok_and(|moves| game.play(&moves, false).is_ok())
        });
        let in_effect = self.turns.len().checked_sub(self.undone);
        if let Some(cursor) = in_effect.filter(|&cursor| cursor < game.cursor()) {
            game.go_back_to(cursor);
        }
        match all_legal && in_effect.is_some() {
            true => Replayed::Whole(game),
            false => Replayed::Part(game),
        }
    }

    /// What is left of a file that is not sound JSON: its fields and turns up to the damage.
    pub fn salvage(content: &[u8]) -> Option<SavedGame> {
        #[derive(Deserialize)]
        struct Remains {
            deal: Option<String>,
            board: Option<String>,
            daily: Option<String>,
            #[serde(default)]
            turns: Vec<String>,
            #[serde(default)]
            undone: usize,
            #[serde(default)]
            facts: Facts,
        }
        let sound_until = match serde_json::from_slice::<serde::de::IgnoredAny>(content) {
            Err(error) if error.line() == 1 => error.column().min(content.len()),
            _ => content.len(),
        };
        let value_ends = (0..sound_until).rev().filter(|&index| b",\"}".contains(&content[index]));
        let cuts = value_ends.map(|index| index + usize::from(content[index] != b','));
        let mut mended = cuts.take(8).flat_map(|cut| {
            ["", "}", "]}", "}}"].map(|closer| [&content[..cut], closer.as_bytes()].concat())
        });
        let Remains { deal, board, daily, turns, undone, mut facts } =
            mended.find_map(|content| serde_json::from_slice(&content).ok())?;
        facts.begun |= !turns.is_empty();
        facts.inherited = true;
        Some(SavedGame { deal, board, daily, turns, undone, facts })
    }

    fn start(&self) -> Option<Start> {
        match (&self.deal, &self.board) {
            (Some(deal), None) => deal.parse::<Deal>().ok().map(Start::from),
            (None, Some(board)) => board.parse::<Layout>().ok().map(Start::from),
            _ => None,
        }
    }
}
