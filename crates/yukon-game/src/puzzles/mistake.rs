//! The decisions that a review judged mistakes, kept to be faced again.

use serde_json::{Value, json};
use yukon_coach::{Grade, Grades, Judgement};
use yukon_core::{Move, Position, Target};

use super::Which;
use crate::digest::digest;
use crate::game::Game;
use crate::thought::Loss;

/// A game that went badly wrong teaches more by its first few mistakes than by all.
const MOST_FROM_A_GAME: usize = 3;

#[derive(Clone)]
pub(crate) struct Mistake {
    pub position: Position,
    pub played: Move,
    /// The coach's move, which the face-up cards alone speak for.
    pub better: Move,
}

/// What the coach makes of each move in a mistake's position.
#[derive(Clone)]
pub(crate) struct Answers {
    pub which: Which,
    pub mistake: Mistake,
    /// The better move, and those about as good.
    pub right: Vec<Move>,
    /// Those that do no harm and only put the choice off.
    pub idle: Vec<Move>,
}

impl Mistake {
    pub fn all_in(game: &Game, grades: &Grades, loss: Option<Loss>) -> Vec<Mistake> {
        let (mut position, mut found) = (game.start().layout().start(), Vec::new());
        for ((played, decision), number) in game.moves().zip(&grades.decisions).zip(1..) {
            // Of the losing move, the trial games have the last word.
            let better = match loss.filter(|loss| loss.number == number).map(|it| it.judgement) {
                Some(Judgement::Certain { better }) => Some(better),
                Some(Judgement::Mistake(comparison)) => Some(comparison.advised),
                Some(Judgement::BadLuck(_) | Judgement::AsAdvised) => None,
                _ => decision.better.first().copied().filter(|_| decision.grade >= Grade::Mistake),
            };
            let better = better.filter(|&better| better != as_listed(played));
            if let Some(better) = better.filter(|_| position.unknown().is_empty()) {
                found.push(Mistake { position: position.clone(), played, better });
            }
            if found.len() == MOST_FROM_A_GAME || position.play(played).is_err() {
                break;
            }
        }
        found
    }

    pub fn read(entry: &Value) -> Option<Mistake> {
        let position: Position = entry[1].as_str()?.parse().ok()?;
        let step = |field: usize| position.table().check(entry[field].as_str()?.parse().ok()?).ok();
        let (played, better) = step(2).zip(step(3)).filter(|_| position.unknown().is_empty())?;
        Some(Mistake { position, played, better })
    }

    pub fn entry(&self, now: u64) -> (String, Value) {
        let board = self.position.to_string();
        let name = format!("mistake:{:x}", digest(&board));
        (name, json!([now, board, self.played.to_string(), self.better.to_string()]))
    }
}

/// A King's move to any empty column is listed as one.
pub(super) fn as_listed(step: Move) -> Move {
    match step.target {
        Target::Column(_) => Move { target: Target::Empty, ..step },
        _ => step,
    }
}

impl Answers {
    pub fn new(which: Which, mistake: Mistake) -> Answers {
        Answers { which, right: vec![mistake.better], idle: Vec::new(), mistake }
    }

    /// The legal moves that the review has not spoken of.
    pub fn ungraded(&self) -> Vec<Move> {
        let Mistake { position, played, better } = &self.mistake;
        let mut moves = position.table().legal_moves();
        moves.retain(|step| ![as_listed(*played), *better].contains(step));
        moves
    }

    pub fn take_grade(&mut self, step: Move, grade: Grade) {
        let table = self.mistake.position.table();
        let is_idle = table.is_hop(step) || table.safe_home_move() == Some(step);
        if !grade.is_bad() {
            if is_idle { &mut self.idle } else { &mut self.right }.push(step);
        }
    }
}
