//! Verdicts and lines for numbered deals.

use yukon_core::{Deal, Move, Position, Rules, Target};
use yukon_solver::{Limits, Search, Verdict, solve};

fn deal(number: &str) -> Position {
    number.parse::<Deal>().unwrap().layout().start()
}

/// Solves the deals of a table within 32 MB, and counts them. Its `unknown` rows must be decided.
fn agree(prefix: &str, table: &str) -> usize {
    let limits = Limits { memory: 32 << 20, ..Limits::default() };
    let rows: Vec<_> = table.lines().filter(|row| !row.starts_with('#')).collect();
    for (number, expected) in rows.iter().map(|row| row.split_once(' ').unwrap()) {
        let verdict = match solve(&deal(&format!("{prefix}{number}")), limits) {
            Verdict::Winnable(_) => "winnable",
            Verdict::Unwinnable => "unwinnable",
            Verdict::Unknown => panic!("deal {prefix}{number} is undecided"),
        };
        assert!(verdict == expected || expected == "unknown", "deal {prefix}{number} is {verdict}");
    }
    rows.len()
}

#[test]
fn verdicts_agree_with_a_separate_solver() {
    assert_eq!(agree("", include_str!("data/verdicts.txt")), 3000);
    assert_eq!(agree("russian:", include_str!("data/verdicts-russian.txt")), 3000);
    assert_eq!(agree("alaska:", include_str!("data/verdicts-alaska.txt")), 1000);
}

/// The names of the first deals of each game.
fn first_deals(count: u32) -> impl Iterator<Item = String> {
    let of = move |rules: &Rules| {
        let prefix = rules.prefix();
        (1..=count).map(move |number| format!("{prefix}{number}"))
    };
    Rules::ALL.iter().flat_map(of)
}

fn line(position: &Position) -> Option<Vec<Move>> {
    match solve(position, Limits::default()) {
        Verdict::Winnable(line) => Some(line),
        Verdict::Unwinnable => None,
        Verdict::Unknown => panic!("undecided\n{position}"),
    }
}

fn wins(position: &Position, line: impl IntoIterator<Item = Move>) -> bool {
    let mut position = position.clone();
    line.into_iter().all(|step| position.play(step).is_ok()) && position.table().is_won()
}

#[test]
fn lines_win_as_records_write_them_and_need_every_hop() {
    let mut hops = 0;
    for number in first_deals(300) {
        let mut position = deal(&number);
        let Some(line) = line(&position) else { continue };
        for (at, &step) in line.iter().enumerate() {
            assert_eq!(position.table().check(step), Ok(step), "deal {number}");
            if position.table().is_hop(step) {
                hops += 1;
                assert!(!wins(&position, line[at + 1..].to_vec()), "idle {step} in deal {number}");
            }
            position.play(step).unwrap();
        }
        assert!(position.table().is_won(), "deal {number}");
    }
    assert!(hops > 100);
}

#[test]
fn every_position_on_a_winning_line_is_winnable() {
    for number in first_deals(30) {
        let mut position = deal(&number);
        for step in line(&position).unwrap_or_default() {
            position.play(step).unwrap();
            assert!(line(&position).is_some(), "deal {number}\n{position}");
        }
    }
}

#[test]
fn a_card_that_can_go_home_from_its_place_goes_nowhere_else_first() {
    let position = "Foundations: KC QD JH JS\nQH KD QS\nKH\nKS\n-\n-\n-\n-\n".parse().unwrap();
    let line = line(&position).unwrap();
    assert!(line.iter().all(|step| step.target == Target::Foundation), "{line:?}");
}

#[test]
fn slices_change_neither_the_verdict_nor_the_nodes() {
    let very_hard = include_str!("data/hard-boards.txt").split("\n\n").nth(6).unwrap();
    let deals = first_deals(200).map(|number| deal(&number));
    for position in deals.chain([very_hard.parse().unwrap()]) {
        let in_slices = |nodes| {
            let mut search = Search::new(&position, Limits::default());
            let verdict = std::iter::repeat_with(|| search.advance(nodes)).flatten().next();
            assert_eq!(search.advance(0), verdict, "a verdict stays");
            (verdict, search.nodes())
        };
        assert_eq!(in_slices(1), in_slices(u64::MAX), "\n{position}");
        assert_eq!(in_slices(37), in_slices(u64::MAX), "\n{position}");
    }
}

#[test]
fn a_slice_ends_near_its_size() {
    let mut search = Search::new(&deal("3297"), Limits::default());
    assert_eq!(search.advance(5_000), None);
    assert!((5_000..5_500).contains(&search.nodes()));
}

#[test]
fn a_spent_limit_gives_unknown() {
    let (hard, limits) = (deal("3297"), Limits::default());
    assert_eq!(solve(&hard, limits), Verdict::Unwinnable);
    for nodes in [0, 1, 5_000] {
        assert_eq!(solve(&hard, Limits { nodes, ..limits }), Verdict::Unknown);
    }
    for memory in [0, 1, 5_000] {
        assert_eq!(solve(&hard, Limits { memory, ..limits }), Verdict::Unknown);
    }
    assert_eq!(solve(&hard, Limits { nodes: u64::MAX, memory: usize::MAX }), Verdict::Unwinnable);
}

#[test]
fn in_alaska_an_ace_waits_while_it_is_needed_as_a_host() {
    let board = "Rules: Alaska\nFoundations: KC KD KS\nAH\n\
        <KH> <QH> <JH> <TH> <9H> <8H> <7H> <6H> 5H 4H 2H 3H\n-\n-\n-\n-\n-\n";
    let mut position: Position = board.parse().unwrap();
    assert_eq!(line(&position).unwrap()[0].to_string(), "2H-AH");
    position.play("AH-F".parse().unwrap()).unwrap();
    assert_eq!(line(&position), None);
}

#[test]
fn a_king_that_is_turned_up_on_a_floor_is_not_moved_to_another() {
    for number in first_deals(100) {
        let mut position = deal(&number);
        for step in line(&position).unwrap_or_default() {
            assert!(position.table().legal_moves().contains(&step), "{step} in deal {number}");
            position.play(step).unwrap();
        }
    }
}

#[test]
fn a_won_game_needs_no_moves_and_no_budget() {
    let won = "Foundations: KC KD KH KS\n-\n-\n-\n-\n-\n-\n-\n".parse().unwrap();
    assert_eq!(solve(&won, Limits { nodes: 0, memory: 0 }), Verdict::Winnable(Vec::new()));
}

#[test]
fn unknown_cards_give_unknown() {
    let position = "Foundations: KC KD TH KS\n<??> <??> JH\n-\n-\n-\n-\n-\n-\n".parse().unwrap();
    assert_eq!(solve(&position, Limits::default()), Verdict::Unknown);
}

#[test]
fn a_search_can_move_to_another_thread() {
    let mut search = Search::new(&deal("20"), Limits::default());
    let thread = std::thread::spawn(move || search.advance(u64::MAX));
    assert_eq!(thread.join().unwrap(), Some(Verdict::Unwinnable));
}
