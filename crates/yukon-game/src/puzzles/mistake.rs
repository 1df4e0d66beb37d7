//! The decisions that a review judged mistakes, kept to be faced again.

use serde_json::{Value, json};
use yukon_coach::{Grade, Grades, MistakeOrLuck};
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
    /// The other moves that a review named as better, such as the start of a win.
    pub offered: Vec<Move>,
}

/// What the coach makes of each move in a mistake's position.
#[derive(Clone)]
pub(crate) struct Answers {
    pub which: Which,
    pub mistake: Mistake,
    /// Those that a review offered, and those about as good as the coach's.
    pub right: Vec<Move>,
    /// Those that do no harm and only put the choice off.
    pub idle: Vec<Move>,
}

impl Mistake {
    /// `remedy` is the review's way to win in place of the losing move.
    pub fn all_in(
        game: &Game,
        grades: &Grades,
        loss: Option<Loss>,
        remedy: &[Move],
    ) -> Vec<Mistake> {
        let (mut position, mut found) = (game.start().layout().start(), Vec::new());
        for ((played, decision), number) in game.moves().zip(&grades.decisions).zip(1..) {
            // Of the losing move, the trial games have the last word.
            let loss = loss.filter(|loss| loss.number == number);
            let better = match loss.map(|it| it.judgement) {
                Some(MistakeOrLuck::Certain { better }) => Some(better),
                Some(MistakeOrLuck::Mistake(comparison)) => Some(comparison.advised),
                Some(MistakeOrLuck::BadLuck(_) | MistakeOrLuck::AsAdvised) => None,
                _ => decision.better.first().copied().filter(|_| decision.grade >= Grade::Mistake),
            };
            let better = better.filter(|&better| better != as_listed(played));
            if let Some(better) = better.filter(|_| position.unknown().is_empty()) {
                let wins = [loss.map(|it| it.better), loss.and(remedy.first().copied())];
                let named = wins.into_iter().flatten().chain(decision.better.first().copied());
                let is_other = |step: &Move| ![better, as_listed(played)].contains(step);
                let offered = named.map(as_listed).filter(is_other).collect();
                found.push(Mistake { position: position.clone(), played, better, offered });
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
        Some(Mistake { position, played, better, offered: Vec::new() })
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
pub(super) fn as_listed(step: Move) -> Move {
    match step.target {
        Target::Column(_) => Move { target: Target::Empty, ..step },
        _ => step,
    }
}

impl Answers {
    pub fn new(which: Which, mistake: Mistake) -> Answers {
        let right =
            mistake.offered.iter().copied().chain([mistake.better]).map(as_listed).collect();
        Answers { which, right, idle: Vec::new(), mistake }
    }

    /// The legal moves that the review has not spoken of.
    pub fn ungraded(&self) -> Vec<Move> {
        let Mistake { position, played, .. } = &self.mistake;
        let mut moves = position.table().legal_moves();
        moves.retain(|step| *step != as_listed(*played) && !self.right.contains(step));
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
