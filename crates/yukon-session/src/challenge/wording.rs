//! A result to beat, and two games side by side. Of the friend's moves, only the one where the games
//! parted is ever named, so a player who goes back to a lost game has not been shown how to win it.

use std::cmp::Ordering;

use super::attempt::{Attempt, Grade};
use super::messages::{Comparison, Side};
use crate::say;
use crate::words::{Words, clock_face};

/// Smaller differences are within the coach's own error: points of accuracy, and shares of a win.
const LEVEL_ACCURACY: f32 = 3.0;
const LEVEL_LUCK: f32 = 0.05;
/// A game that is left after fewer own moves has had no time to lose accuracy.
const TELLING_MOVES: usize = 10;

/// The result that a challenge sets, and what it asks.
pub(super) fn invitation(words: &Words, attempt: &Attempt) -> String {
    let (name, score) = (name_of(words, attempt), &attempt.score);
    let (count, time) = (score.own_moves.len(), clock_face(attempt.ms));
    let result = match score.won {
        true => say!(words, "challenge-won", name = &name, count = count, time = time),
        false => say!(words, "challenge-lost", name = &name, count = score.left()),
    };
    let aid = match attempt.aids {
        aids if aids.helped => Some(say!(words, "challenge-helped")),
        aids => aids.replay.then(|| say!(words, "challenge-replay")),
    };
    let sentences = [result].into_iter().chain(aid).chain([say!(words, "challenge-dare")]);
    words.sentences(sentences)
}

pub(super) fn badge(words: &Words, attempt: &Attempt) -> String {
    match attempt.score.won {
        true => say!(words, "challenge-badge", count = attempt.score.own_moves.len()),
        false => say!(words, "challenge-badge-lost", count = attempt.score.left()),
    }
}

pub(super) fn verdict(words: &Words, [ours, theirs]: [&Attempt; 2]) -> String {
    let ids = ["challenge-you-win", "challenge-friend-wins", "challenge-draw"];
    about(words, side(ours.rank().cmp(&theirs.rank())), ids, theirs)
}

pub(super) fn comparison(words: &Words, both: [&Attempt; 2], grades: &[Grade; 2]) -> Comparison {
    let [ours, theirs] = both;
    let accuracy = grades.each_ref().map(|it| it.accuracy.map(f32::from));
    let chose_better = accuracy[0].zip(accuracy[1]).map(|(a, b)| ahead(a - b, LEVEL_ACCURACY));
    let is_telling = |it: &&Attempt| it.score.won || it.score.own_moves.len() >= TELLING_MOVES;
    let chose_better = chose_better.filter(|_| both.iter().all(is_telling));
    let luckier = ahead(grades[0].luck - grades[1].luck, LEVEL_LUCK);
    let choices = ["challenge-you-chose", "challenge-friend-chose", "challenge-chose-alike"];
    let fortunes = ["challenge-you-luckier", "challenge-friend-luckier", "challenge-luck-alike"];
    let (parted_at, parting) = parting(words, both);
    let mut summary = vec![verdict(words, both)];
    summary.extend(chose_better.map(|side| about(words, side, choices, theirs)));
    summary.extend([about(words, luckier, fortunes, theirs), parting]);
    Comparison {
        winner: Some(side(ours.rank().cmp(&theirs.rank()))),
        chose_better,
        luckier: Some(luckier),
        parted_at,
        summary,
        rows: rows(words, both, accuracy),
        face_down: both.map(|it| it.score.face_down.clone()).into(),
        offer: None,
    }
}

fn rows(words: &Words, both: [&Attempt; 2], accuracy: [Option<f32>; 2]) -> Vec<[String; 3]> {
    let row = |id: &str, [ours, theirs]: [String; 2]| [say!(words, id), ours, theirs];
    let result = |it: &Attempt| match it.score.won {
        true => say!(words, "challenge-result-won"),
        false => {
            say!(words, "challenge-result-lost", count = it.score.left(), home = it.score.home)
        }
    };
    let aid = |it: &Attempt| match () {
        () if it.aids.helped => say!(words, "challenge-aid-help"),
        () if it.aids.replay => say!(words, "challenge-aid-replay"),
        () if it.undone => say!(words, "challenge-aid-undo"),
        () => say!(words, "challenge-aid-none"),
    };
    let points = |it: Option<f32>| it.map_or("-".to_owned(), |it| it.to_string());
    vec![
        [String::new(), say!(words, "challenge-you"), name_of(words, both[1])],
        row("challenge-row-result", both.map(result)),
        row("challenge-row-moves", both.map(|it| it.score.own_moves.len().to_string())),
        row("challenge-row-time", both.map(|it| clock_face(it.ms))),
        row("challenge-row-accuracy", accuracy.map(points)),
        row("challenge-row-help", both.map(aid)),
    ]
}

fn parting(words: &Words, [ours, theirs]: [&Attempt; 2]) -> (Option<usize>, String) {
    let (our_moves, their_moves) = (&ours.score.own_moves, &theirs.score.own_moves);
    match our_moves.iter().zip(their_moves).find(|(ours, theirs)| ours.1 != theirs.1) {
        Some((&(place, our_move), &(_, their_move))) => {
            let (number, name) = (place + 1, name_of(words, theirs));
            let (ours, theirs) = (words.step(our_move), words.step(their_move));
            let id = "challenge-parted";
            (
                Some(number),
                say!(words, id, number = number, ours = ours, name = name, theirs = theirs),
            )
        }
        None if our_moves.len() == their_moves.len() => (None, say!(words, "challenge-same-moves")),
        None => (None, say!(words, "challenge-one-stopped")),
    }
}

/// One of three messages: for the player, for the friend and for neither.
fn about(words: &Words, side: Side, [you, friend, neither]: [&str; 3], theirs: &Attempt) -> String {
    match side {
        Side::You => say!(words, you),
        Side::Friend => say!(words, friend, name = name_of(words, theirs)),
        Side::Neither => say!(words, neither),
    }
}

fn side(ours_to_theirs: Ordering) -> Side {
    match ours_to_theirs {
        Ordering::Greater => Side::You,
        Ordering::Less => Side::Friend,
        Ordering::Equal => Side::Neither,
    }
}

fn ahead(lead: f32, level: f32) -> Side {
    if lead.abs() < level { Side::Neither } else { side(lead.total_cmp(&0.0)) }
}

fn name_of(words: &Words, attempt: &Attempt) -> String {
    if attempt.name.is_empty() { say!(words, "challenge-friend") } else { attempt.name.clone() }
}
