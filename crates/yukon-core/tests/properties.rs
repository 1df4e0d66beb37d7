use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use yukon_core::{
    Card, Column, Deal, Foundations, Layout, Move, Pile, Position, Record, Rules, Start, Target,
};

/// Any arrangement: some cards home, the rest cut into seven columns with any number face down.
fn any_board() -> impl Strategy<Value = Start> {
    let deck = Just(Card::all().collect::<Vec<_>>()).prop_shuffle();
    (deck, [0..13_u8, 0..13, 0..13, 0..13], any::<[(Index, Index); 7]>()).prop_map(
        |(mut deck, heights, cuts)| {
            let is_home = |card: &Card| card.rank().number() <= heights[card.suit() as usize];
            let foundations = Foundations::up_to(Card::all().filter(is_home));
            deck.retain(|card| !is_home(card));
            let mut piles = cuts.map(|(length, hidden)| {
                let mut face_down = deck.split_off(deck.len() - length.index(deck.len() / 2 + 1));
                Pile {
                    face_up: face_down.split_off(hidden.index(face_down.len() / 2 + 1)),
                    face_down,
                }
            });
            piles[3].face_up.append(&mut deck);
            Layout::new(piles, foundations).unwrap().into()
        },
    )
}

fn any_game() -> impl Strategy<Value = Record> {
    let start =
        prop_oneof![any::<u64>().prop_map(|seed| Deal::from_seed(seed).into()), any_board()];
    let rules = prop::sample::select(Rules::ALL);
    (start, rules, prop::collection::vec(any::<Index>(), 0..90)).prop_map(
        |(start, rules, choices)| {
            let mut record = match start {
                Start::Deal(deal) => Record::new(deal.under(rules)),
                Start::Board(layout) => Record::new(layout.under(rules)),
            };
            for choice in choices {
                let moves = record.position().table().legal_moves();
                if !moves.is_empty() {
                    record.push(*choice.get(&moves)).unwrap();
                }
            }
            record
        },
    )
}

fn without_effect(position: &Position, step: Move) -> bool {
    let is_bottom = |column| {
        position.face_down(column).is_empty()
            && position.table().face_up(column).first() == Some(&step.card)
    };
    step.target == Target::Empty && Column::ALL.into_iter().any(is_bottom)
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(52), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn there_are_always_52_cards(record in any_game()) {
        let layout = record.position().layout();
        let piles = Column::ALL.map(|column| layout.pile(column).clone());
        prop_assert_eq!(Layout::new(piles, layout.foundations())?.under(layout.rules()), layout);
    }

    #[test]
    fn text_round_trips(record in any_game()) {
        prop_assert_eq!(&record.position().to_string().parse::<Position>()?, record.position());
        prop_assert_eq!(record.to_string().parse::<Record>()?, record);
    }

    #[test]
    fn the_listed_moves_are_the_allowed_ones(record in any_game()) {
        let position = record.position();
        let targets = || Card::all().map(Target::Card).chain([Target::Empty, Target::Foundation]);
        let every_move = Card::all().flat_map(|card| targets().map(move |target| Move { card, target }));
        let allowed: Vec<_> = every_move.filter(|&step| position.table().check(step).is_ok() && !without_effect(position, step)).collect();
        let mut listed = position.table().legal_moves();
        listed.sort();
        prop_assert_eq!(listed, allowed);
    }
}

/// Few random games are ever a formality, so this follows won games to their ends, and strays from
/// each position by every legal move.
#[test]
fn a_formality_always_wins_and_is_offered_before_every_win() {
    let (mut offered, mut withheld) = (0, 0);
    let rows = include_str!("data/winning-lines.txt").lines().filter(|row| !row.starts_with('#'));
    for (deal, moves) in rows.filter_map(|row| row.split_once(' ')) {
        let mut position = deal.parse::<Deal>().unwrap().layout().start();
        let mut was_offered = false;
        for step in moves.split(' ') {
            for stray in position.table().legal_moves() {
                let mut strayed = position.clone();
                strayed.play(stray).unwrap();
                let is_open =
                    Column::ALL.iter().all(|&column| strayed.face_down(column).is_empty());
                let Some(line) = strayed.table().formality() else {
                    withheld += 1;
                    continue;
                };
                assert!(is_open && !line.is_empty(), "deal {deal}\n{strayed}");
                line.into_iter().for_each(|step| drop(strayed.play(step).unwrap()));
                assert!(strayed.table().is_won(), "deal {deal}");
                offered += 1;
            }
            was_offered = position.table().formality().is_some();
            position.play(step.parse().unwrap()).unwrap();
        }
        assert!(was_offered && position.table().is_won(), "deal {deal}");
    }
    assert!(offered > 1_000 && withheld > 1_000, "{offered} offered, {withheld} withheld");
}
