//! The solver against a search that tries every legal move and prunes nothing.
//!
//! `YUKON_SOLVER_ROUNDS=100` makes each test a hundred times as long.

use std::collections::HashSet;

use fastrand::Rng;
use yukon_core::{Card, Column, Deal, Foundations, Layout, Pile, Position, Rank, Suit};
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

/// What each card lies on, and which way up: the position, but for the order of its columns.
fn key(position: &Position) -> [u8; 52] {
    let mut key = [u8::MAX; 52];
    for column in Column::ALL {
        let face_down = position.face_down(column).iter().map(|card| (card, 64));
        let face_up = position.table().face_up(column).iter().map(|card| (card, 0));
        face_down.chain(face_up).fold(52, |beneath, (card, side)| {
            key[card.index()] = beneath + side;
            card.index() as u8
        });
    }
    key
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
    let rounds = std::env::var("YUKON_SOLVER_ROUNDS").map_or(1, |text| text.parse().unwrap());
    let count = count * rounds;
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

/// Lays out the cards that are not home. `fitting` in 100 go on a host if one is uncovered, which
/// makes for many seated twins and for hosts inside loads.
fn board(rng: &mut Rng, heights: [u8; 4], columns: usize, fitting: u8) -> Position {
    let tops = Suit::ALL.into_iter().zip(heights);
    let home =
        Foundations::up_to(tops.flat_map(|(s, height)| Some(Card::new(Rank::new(height)?, s))));
    let mut cards: Vec<_> = Card::all().filter(|&card| !home.holds(card)).collect();
    rng.shuffle(&mut cards);
    let mut stacks: [Vec<Card>; 7] = Default::default();
    while !cards.is_empty() {
        let stack = &mut stacks[rng.usize(..columns)];
        let guest = stack.last().and_then(|&top| cards.iter().position(|card| card.fits_on(top)));
        stack.push(cards.remove(guest.filter(|_| rng.u8(..100) < fitting).unwrap_or(0)));
    }
    let hides = rng.bool();
    let piles = stacks.map(|mut face_down| {
        let face_up = face_down.split_off(if hides { rng.usize(..=face_down.len()) } else { 0 });
        Pile { face_down, face_up }
    });
    Layout::new(piles, home).unwrap().start()
}

fn play_at_random(rng: &mut Rng, mut position: Position, moves: usize) -> Position {
    for _ in 0..moves {
        if let Some(step) = rng.choice(position.table().legal_moves()) {
            position.play(step).unwrap();
        }
    }
    position
}

/// A lost position one move away from a winnable one, where a wrong proof is likeliest, or that
/// winnable one.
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
    compare(10_000, |rng| {
        let heights = [(); 4].map(|()| rng.u8(6..=12));
        let (columns, fitting) = (rng.usize(1..=7), rng.u8(..80));
        board(rng, heights, columns, fitting)
    });
}

#[test]
fn boards_that_no_deal_reaches_agree() {
    compare(1_000, |rng| {
        let most = rng.u8(0..=13);
        let heights = [(); 4].map(|()| rng.u8(0..=most));
        let (columns, fitting) = (rng.usize(1..=7), rng.u8(..=100));
        board(rng, heights, columns, fitting)
    });
}

#[test]
fn boards_tangled_in_their_own_loads_agree() {
    compare(2_000, |rng| {
        let least = rng.u8(2..=8);
        let heights = [(); 4].map(|()| least + rng.u8(0..=2));
        let (columns, fitting) = (rng.usize(2..=4), rng.u8(40..90));
        let position = board(rng, heights, columns, fitting);
        near_the_brink(rng, position)
    });
}

#[test]
fn positions_from_random_play_agree() {
    compare(500, |rng| {
        let start = Deal::kpat(rng.u32(1..=400_000)).unwrap().layout().start();
        let moves = rng.usize(10..60);
        play_at_random(rng, start, moves)
    });
}
