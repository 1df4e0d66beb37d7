//! The decisions that a review judged mistakes, kept to be faced again.

use serde_json::{Value, json};
use yukon_core::{Move, Position, Target};

use crate::digest::digest;
use crate::id::PuzzleId;

#[derive(Clone)]
pub struct Mistake {
    pub position: Position,
    pub played: Move,
    /// The coach's move, which the face-up cards alone speak for.
    pub better: Move,
    /// The other moves that a review named as better, such as the start of a win.
    pub offered: Vec<Move>,
}

impl Mistake {
    pub fn read(entry: &Value) -> Option<Mistake> {
        let position: Position = entry[1].as_str()?.parse().ok()?;
        let step = |field: usize| position.table().check(entry[field].as_str()?.parse().ok()?).ok();
        let (played, better) = step(2).zip(step(3)).filter(|_| position.unknown().is_empty())?;
        Some(Mistake { position, played, better, offered: Vec::new() })
    }

    pub fn id(&self) -> PuzzleId {
        PuzzleId::Mistake(digest(&self.position.to_string()))
    }

    /// Each move offered has an entry of its own, since a later review of the position may name
    /// more, and an entry is never rewritten.
    pub fn entries(&self, now: u64) -> Vec<(String, Value)> {
        let board = self.position.to_string();
        let digest = digest(&board);
        let mistake = json!([now, board, self.played.to_string(), self.better.to_string()]);
        let offered = self.offered.iter().chain([&self.better]);
        let offered = offered.map(|step| (format!("offered:{digest:x}:{step}"), json!([now])));
        offered.chain([(format!("mistake:{digest:x}"), mistake)]).collect()
    }
}

/// A King's move to any empty column is listed as one.
pub fn as_listed(step: Move) -> Move {
    match step.target {
        Target::Column(_) => Move { target: Target::Empty, ..step },
        _ => step,
    }
}
