//! Seeded positions for tests, and a way to tell them apart.

use fastrand::Rng;
use yukon_core::{Card, Column, Deal, Foundations, Layout, Pile, Position, Rank, Rules, Suit};

/// A quarter of a number of trials, or all of them times `YUKON_LONG_TESTS` if that is set.
pub fn trials(count: usize) -> usize {
    let long = std::env::var("YUKON_LONG_TESTS");
    long.map_or(count.div_ceil(4), |times| count * times.parse::<usize>().unwrap())
}

/// A few high cards in any arrangement.
pub fn small_endgame(rng: &mut Rng, rules: Rules) -> Position {
    let heights = [(); 4].map(|()| rng.u8(6..=12));
    let (columns, fitting) = (rng.usize(1..=7), rng.u8(..80));
    board(rng, rules, heights, columns, fitting)
}

/// Up to 52 cards in any arrangement, such as all in one column.
pub fn any_board(rng: &mut Rng, rules: Rules) -> Position {
    let most = rng.u8(0..=13);
    let heights = [(); 4].map(|()| rng.u8(0..=most));
    let (columns, fitting) = (rng.usize(1..=7), rng.u8(..=100));
    board(rng, rules, heights, columns, fitting)
}

/// A few long columns with many guests, so that hosts are often in their own guests' loads.
pub fn tangle(rng: &mut Rng, rules: Rules) -> Position {
    let least = rng.u8(2..=8);
    let heights = [(); 4].map(|()| least + rng.u8(0..=2));
    let (columns, fitting) = (rng.usize(2..=4), rng.u8(40..90));
    board(rng, rules, heights, columns, fitting)
}

/// One or two suits in a few columns, nearly all face up. Where cards build in suit, their seats
/// then get in each other's way.
pub fn few_suits(rng: &mut Rng, rules: Rules) -> Position {
    let heights = [rng.u8(..=6), rng.u8(7..=13), 13, 13];
    let (columns, fitting) = (rng.usize(2..=5), rng.u8(..50));
    board(rng, rules, heights, columns, fitting)
}

/// A deal after some random moves.
pub fn midgame(rng: &mut Rng, rules: Rules) -> Position {
    let start = Deal::kpat(rng.u32(1..=400_000)).unwrap().under(rules).layout().start();
    let moves = rng.usize(10..60);
    play_at_random(rng, start, moves)
}

/// Lays out the cards that are not home. `fitting` in 100 go on a host if one is uncovered.
fn board(rng: &mut Rng, rules: Rules, heights: [u8; 4], columns: usize, fitting: u8) -> Position {
    let tops = Suit::ALL.into_iter().zip(heights);
    let home =
        Foundations::up_to(tops.flat_map(|(s, height)| Some(Card::new(Rank::new(height)?, s))));
    let mut cards: Vec<_> = Card::all().filter(|&card| !home.holds(card)).collect();
    rng.shuffle(&mut cards);
    let mut stacks: [Vec<Card>; 7] = Default::default();
    while !cards.is_empty() {
        let stack = &mut stacks[rng.usize(..columns)];
        let guest =
            stack.last().and_then(|&top| cards.iter().position(|card| rules.fits(*card, top)));
        stack.push(cards.remove(guest.filter(|_| rng.u8(..100) < fitting).unwrap_or(0)));
    }
    let hides = rng.bool();
    let piles = stacks.map(|mut face_down| {
        let face_up = face_down.split_off(if hides { rng.usize(..=face_down.len()) } else { 0 });
        Pile { face_down, face_up }
    });
    Layout::new(piles, home).unwrap().under(rules).start()
}

pub fn play_at_random(rng: &mut Rng, mut position: Position, moves: usize) -> Position {
    for _ in 0..moves {
        if let Some(step) = rng.choice(position.table().legal_moves()) {
            position.play(step).unwrap();
        }
    }
    position
}

/// What each card lies on, and which way up: the position, but for the order of its columns.
pub fn key(position: &Position) -> [u8; 52] {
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
