//! The puzzles, checked with the core's rules alone.

use std::collections::HashSet;

use yukon_core::{Column, Deal, Event, Move, Position, Rules, Table, Target};
use yukon_puzzles::{LENGTHS, Number, Puzzle, PuzzleSearch, shortest_way};

fn first_puzzles(rules: Rules, count: u64) -> impl Iterator<Item = Puzzle> {
    (1..=count).map(move |count| Number::new(rules, count).unwrap().puzzle())
}

/// Tries every face-up card on every column and on its foundation.
fn plain_distance(table: &Table, within: usize) -> Option<usize> {
    let targets = Column::ALL.map(Target::Column).into_iter().chain([Target::Foundation]);
    let (mut seen, mut tables) = (HashSet::new(), vec![table.clone()]);
    for length in 1..=within {
        for table in std::mem::take(&mut tables) {
            for &card in Column::ALL.iter().flat_map(|&column| table.face_up(column)) {
                let moves = targets.clone().map(|target| Move { card, target });
                for step in moves.filter(|&step| table.check(step).is_ok()) {
                    let Some(next) = table.after(step).unwrap() else { return Some(length) };
                    tables.extend(seen.insert(next.clone()).then_some(next));
                }
            }
        }
    }
    None
}

fn turns_up(position: &mut Position, step: Move) -> bool {
    position.play(step).unwrap().iter().any(|event| matches!(event, Event::TurnedUp { .. }))
}

#[test]
fn a_numbers_puzzle_never_changes() {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let digest = |rules| {
        let far = [1_000_000, u64::MAX].map(|count| Number::new(rules, count).unwrap().puzzle());
        let text = |it: Puzzle| format!("{} {:?} {:?}", it.deal, it.lead_in, it.solution);
        let texts = String::from_iter(first_puzzles(rules, 300).chain(far).map(text));
        texts.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
    };
    assert_eq!(
        [Rules::Yukon, Rules::Russian, Rules::Alaska].map(digest),
        [405184580300992545, 4258885667218939882, 13431450876235858390]
    );
}

#[test]
fn a_puzzle_comes_from_its_deal_and_its_solution_is_the_shortest() {
    for Puzzle { number, position, solution, deal, lead_in, .. } in
        Rules::ALL.iter().flat_map(|&rules| first_puzzles(rules, 15))
    {
        let mut played = deal.layout().start();
        lead_in.iter().for_each(|&step| drop(played.play(step).unwrap()));
        assert_eq!((&played, played.table().rules()), (&position, number.rules()));
        let turn_ups = Vec::from_iter(solution.iter().map(|&step| turns_up(&mut played, step)));
        assert_eq!(turn_ups.iter().position(|&it| it), Some(number.length() - 1), "{number}");
        assert_eq!(plain_distance(position.table(), 9), Some(solution.len()), "{number}");
    }
}

#[test]
fn the_search_agrees_with_a_plain_one_all_through_games() {
    let mut lengths = HashSet::new();
    for (&rules, seed) in Rules::ALL.iter().flat_map(|it| (0..12).map(move |seed| (it, seed))) {
        let mut position = Deal::from_seed(seed).under(rules).layout().start();
        for turn in 0..40 {
            let way = shortest_way(position.table(), 5);
            let length = way.as_ref().map(Vec::len);
            assert_eq!(length, plain_distance(position.table(), 5), "{position}");
            lengths.insert(length);
            let legal = position.table().legal_moves();
            let Some(&stray) = legal.get(turn * 7 % legal.len().max(1)) else { break };
            position.play(way.filter(|_| turn % 3 > 0).map_or(stray, |way| way[0])).unwrap();
        }
    }
    assert_eq!(lengths.len(), 6);
}

#[test]
fn puzzles_have_wrong_first_moves_few_moves_home_and_deals_of_their_own() {
    let mut deals = HashSet::new();
    for puzzle in Rules::ALL.iter().flat_map(|&rules| first_puzzles(rules, 60)) {
        let (table, length) = (puzzle.position.table(), puzzle.solution.len());
        let after = table.legal_moves().into_iter().map(|step| table.after(step).unwrap().unwrap());
        assert!(after.filter(|next| shortest_way(next, length - 1).is_none()).count() >= 2);
        let home = puzzle.solution.iter().filter(|step| step.target == Target::Foundation);
        assert!(home.count() * 3 <= length);
        assert!(deals.insert(puzzle.deal));
    }
}

#[test]
fn the_numbers_run_through_every_length() {
    for length in LENGTHS {
        let numbers = Vec::from_iter(Number::of_length(Rules::Alaska, length).take(2));
        assert_eq!(
            [numbers[0].count(), numbers[1].count()],
            [length as u64 - 2, length as u64 + 3]
        );
        assert!(numbers.iter().all(|number| number.length() == length));
    }
}

#[test]
fn a_puzzle_that_is_found_stays_found() {
    let number = Number::new(Rules::Russian, 5).unwrap();
    let mut making = PuzzleSearch::new(number);
    let found = std::iter::repeat_with(|| making.advance()).flatten().next();
    assert_eq!((&found, making.advance()), (&Some(number.puzzle()), found.clone()));
}

#[test]
fn names_are_read_as_people_write_them() {
    let read = |name| Number::read(name).map(|number| number.to_string());
    for name in ["puzzle:17", " Puzzle 17 ", "PUZZLE: #017", "yukon:puzzle:17"] {
        assert_eq!(read(name).as_deref(), Some("puzzle:17"));
    }
    assert_eq!(read("Russian:puzzle:2").as_deref(), Some("russian:puzzle:2"));
    for name in
        ["17", "puzzle", "puzzle:0", "puzzle:+1", "puzzle:1..9", "puzzle:99999999999999999999"]
    {
        assert_eq!(read(name), None, "{name}");
    }
}
