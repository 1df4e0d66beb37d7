//! Seeded positions to test on: from real games, and odd ones that no deal leads to.

use rand_mt::Mt;
use yukon_core::{Card, Column, Deal, Foundations, Layout, Pile, Position, Rank, Rules, Suit};

/// A quarter of a number of trials, or all of them times `YUKON_LONG_TESTS` if that is set.
pub fn trials(count: u32) -> u32 {
    let long = std::env::var("YUKON_LONG_TESTS");
    long.map_or(count.div_ceil(4), |times| count * times.parse::<u32>().unwrap())
}

pub fn below(random: &mut Mt, bound: usize) -> usize {
    random.next_u32() as usize % bound
}

pub fn shuffle(random: &mut Mt, cards: &mut [Card]) {
    (1..cards.len()).for_each(|last| cards.swap(last, below(random, last + 1)));
}

/// A deal after some random moves.
pub fn played(seed: u32) -> Position {
    played_under(Rules::Yukon, seed)
}

pub fn played_under(rules: Rules, seed: u32) -> Position {
    let mut random = Mt::new(seed);
    let mut position = Deal::kpat(seed + 1).unwrap().under(rules).layout().start();
    for _ in 0..below(&mut random, 60) {
        let moves = position.table().legal_moves();
        if !moves.is_empty() {
            position.play(moves[below(&mut random, moves.len())]).unwrap();
        }
    }
    position
}

/// The cards that are not home, in random heaps. About `home` of each suit are.
pub fn odd(seed: u32, home: usize) -> Position {
    let mut random = Mt::new(seed);
    let tops = Suit::ALL.map(|suit| {
        let height = (home + below(&mut random, 3)).saturating_sub(2);
        Rank::new(height as u8).map(|rank| Card::new(rank, suit))
    });
    let foundations = Foundations::up_to(tops.into_iter().flatten());
    let mut cards: Vec<_> = Card::all().filter(|&card| !foundations.holds(card)).collect();
    shuffle(&mut random, &mut cards);
    let (columns, hidden_in_eight) = (3 + below(&mut random, 5), below(&mut random, 5));
    let mut piles: [Pile; 7] = Default::default();
    for card in cards {
        let pile = &mut piles[below(&mut random, columns)];
        match below(&mut random, 8) < hidden_in_eight {
            true => pile.face_down.push(card),
            false => pile.face_up.push(card),
        }
    }
    Layout::new(piles, foundations).unwrap().start()
}

/// A board on which every card is known: at most one is face down. Few columns make it hard.
pub fn open(seed: u32) -> Position {
    let mut random = Mt::new(seed);
    let mut cards: Vec<_> = Card::all().collect();
    shuffle(&mut random, &mut cards);
    let mut piles: [Pile; 7] = Default::default();
    piles[0].face_down = cards.split_off(52 - seed as usize % 2);
    let columns = 2 + below(&mut random, 3);
    cards.into_iter().for_each(|card| piles[below(&mut random, columns)].face_up.push(card));
    Layout::new(piles, Foundations::up_to([])).unwrap().start()
}

/// Some of each kind.
pub fn mixed(count: u32) -> impl Iterator<Item = Position> {
    (0..count).map(|seed| if seed % 2 == 0 { played(seed) } else { odd(seed, seed as usize % 9) })
}

/// The same table over another order of the face-down cards.
pub fn reshuffled(position: &Position) -> Position {
    let table = position.table();
    let mut unseen: Vec<_> = table.unseen().iter().collect();
    shuffle(&mut Mt::new(7), &mut unseen);
    let piles = Column::ALL.map(|column| Pile {
        face_down: unseen.drain(..table.hidden(column)).collect(),
        face_up: table.face_up(column).to_vec(),
    });
    Layout::new(piles, table.foundations()).unwrap().under(table.rules()).start()
}
