//! The solver against a search that tries every legal move and prunes nothing.
//!
//! `YUKON_SOLVER_ROUNDS=100` makes each test a hundred times as long.

mod boards;

use std::collections::HashSet;

use boards::{any_board, key, midgame, play_at_random, small_endgame, tangle, trials};
use fastrand::Rng;
use yukon_core::Position;
use yukon_solver::{Limits, Verdict, solve};

const MOST_POSITIONS: usize = 2_000;

/// Whether the game can be won, unless there are too many positions to tell.
fn plain_search(start: &Position) -> Option<bool> {
    let mut seen = HashSet::new();
    let mut waiting = vec![start.clone()];
    while let Some(position) = waiting.pop() {
        if position.table().is_won() {
            return Some(true);
        }
        if seen.len() > MOST_POSITIONS {
            return None;
        }
        for step in position.table().legal_moves() {
            let mut next = position.clone();
            next.play(step).unwrap();
            if seen.insert(key(&next)) {
                waiting.push(next);
            }
        }
    }
    Some(false)
}

/// Whether the solver wins. Its line is replayed, which proves a win with no other search.
fn solver_wins(position: &Position) -> bool {
    match solve(position, Limits::default()) {
        Verdict::Winnable(line) => {
            let mut played = position.clone();
            line.into_iter().for_each(|step| drop(played.play(step).unwrap()));
            assert!(played.table().is_won(), "the line does not win\n{position}");
            true
        }
        Verdict::Unwinnable => false,
        Verdict::Unknown => panic!("undecided\n{position}"),
    }
}

/// Checks the solver on `count` positions, of which a tenth at least must be proved wins and a
/// tenth confirmed losses.
fn compare(count: usize, mut position: impl FnMut(&mut Rng) -> Position) {
    let count = trials(count);
    let mut rng = Rng::with_seed(count as u64);
    let (mut won, mut lost) = (0, 0);
    for _ in 0..count {
        let position = position(&mut rng);
        if solver_wins(&position) {
            won += 1;
        } else if let Some(winnable) = plain_search(&position) {
            assert!(!winnable, "called lost, but can be won\n{position}");
            lost += 1;
        }
    }
    println!("{count} positions: {won} wins replayed, {lost} losses confirmed");
    assert!(won.min(lost) >= count / 10);
}

/// Plays at random up to the point where the game is thrown away, since a wrong proof is likeliest
/// there.
fn near_the_brink(rng: &mut Rng, mut position: Position) -> Position {
    while solver_wins(&position) && !position.table().is_won() {
        let next = play_at_random(rng, position.clone(), 2);
        if !solver_wins(&next) && rng.u8(..8) == 0 {
            break;
        }
        position = next;
    }
    position
}

#[test]
fn small_endgames_agree() {
    compare(10_000, small_endgame);
}

#[test]
fn boards_that_no_deal_reaches_agree() {
    compare(1_000, any_board);
}

#[test]
fn tangles_on_the_brink_agree() {
    compare(1_500, |rng| {
        let position = tangle(rng);
        near_the_brink(rng, position)
    });
}

#[test]
fn positions_from_random_play_agree() {
    compare(500, midgame);
}

/// This reaches positions that are too large for the plain search.
#[test]
fn no_move_leads_from_a_loss_to_a_win() {
    let mut rng = Rng::with_seed(1);
    let mut losses = 0;
    for _ in 0..trials(1_000) {
        for kind in [midgame, any_board] {
            let position = kind(&mut rng);
            let mut position = near_the_brink(&mut rng, position);
            if solver_wins(&position) {
                continue;
            }
            losses += 1;
            for _ in 0..10 {
                position = play_at_random(&mut rng, position, 1);
                assert!(!solver_wins(&position), "won after a loss\n{position}");
            }
        }
    }
    assert!(losses >= trials(500));
}
