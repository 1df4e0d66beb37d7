//! The decisions that a review judged mistakes, kept to be faced again as puzzles.

use yukon_coach::{Grade, Grades, MistakeOrLuck};
use yukon_core::Move;
use yukon_library::game::Game;
use yukon_library::puzzles::{Mistake, as_listed};

use super::truth::Loss;
use crate::context::Context;

/// A game that went badly wrong teaches more by its first few mistakes than by all.
const MOST_FROM_A_GAME: usize = 3;

/// `remedy` is the review's way to win in place of the losing move.
pub(super) fn keep(
    cx: &mut Context,
    game: &Game,
    grades: &Grades,
    loss: Option<Loss>,
    remedy: &[Move],
) {
    if game.id.is_stored() {
        let mistakes = all_in(game, grades, loss, remedy);
        cx.library.add_to_logbook(mistakes.iter().flat_map(|it| it.entries(cx.now.ms)).collect());
    }
}

fn all_in(game: &Game, grades: &Grades, loss: Option<Loss>, remedy: &[Move]) -> Vec<Mistake> {
    let (mut position, mut found) = (game.start_position(), Vec::new());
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
