//! The solver against a search that tries every legal move and prunes nothing.
//!
//! `YUKON_LONG_TESTS=25` makes each test a hundred times as long.

mod boards;

use std::collections::HashSet;

use boards::{any_board, few_suits, key, midgame, play_at_random, small_endgame, tangle, trials};
use fastrand::Rng;
use yukon_core::{Card, Column, Deal, Foundations, Layout, Pile, Position, Rules, Suit};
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

/// Checks the solver on `count` positions of Yukon, and a third as many of each relative.
fn compare(count: usize, position: impl Fn(&mut Rng, Rules) -> Position) {
    for &rules in Rules::ALL {
        compare_under(rules, if rules == Rules::Yukon { count } else { count / 3 }, &position);
    }
}

/// Of Yukon's positions, a tenth at least must be proved wins and a tenth confirmed losses, and the
/// plain search must finish two losses in three. The relatives' verdicts are less evenly spread.
fn compare_under(rules: Rules, count: usize, position: impl Fn(&mut Rng, Rules) -> Position) {
    let count = trials(count);
    let mut rng = Rng::with_seed(count as u64);
    let (mut won, mut lost, mut capped) = (0, 0, 0);
    for _ in 0..count {
        let position = position(&mut rng, rules);
        if solver_wins(&position) {
            won += 1;
        } else if let Some(winnable) = plain_search(&position) {
            assert!(!winnable, "called lost, but can be won\n{position}");
            lost += 1;
        } else {
            capped += 1;
        }
    }
    println!("{rules}: {won} wins replayed, {lost} losses confirmed, {capped} too large");
    let (most_capped, least) =
        if rules == Rules::Yukon { (lost / 2, count / 10) } else { (lost, count / 100) };
    assert!(capped <= most_capped, "{capped} losses were too large to confirm, against {lost}");
    assert!(won.min(lost) >= least);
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
    compare(1_500, |rng, rules| {
        let position = tangle(rng, rules);
        near_the_brink(rng, position)
    });
}

#[test]
fn few_suits_on_the_brink_agree() {
    for rules in [Rules::Russian, Rules::Alaska] {
        compare_under(rules, 600, |rng, rules| {
            let position = few_suits(rng, rules);
            near_the_brink(rng, position)
        });
    }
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
    for &rules in Rules::ALL.iter().cycle().take(trials(1_500)) {
        for kind in [midgame, any_board] {
            let position = kind(&mut rng, rules);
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

/// The same position with its columns shuffled, and its suits renamed so that colours stay apart.
fn disguised(rng: &mut Rng, position: &Position) -> Position {
    let mut colours = [[Suit::Clubs, Suit::Spades], [Suit::Diamonds, Suit::Hearts]];
    colours.iter_mut().for_each(|suits| rng.shuffle(suits));
    rng.shuffle(&mut colours);
    let [[clubs, spades], [diamonds, hearts]] = colours;
    let rename = |card: Card| {
        Card::new(card.rank(), [clubs, diamonds, hearts, spades][card.suit() as usize])
    };
    let rename_all = |cards: &[Card]| cards.iter().copied().map(rename).collect();
    let mut piles = Column::ALL.map(|column| Pile {
        face_down: rename_all(position.face_down(column)),
        face_up: rename_all(position.table().face_up(column)),
    });
    rng.shuffle(&mut piles);
    let tops = Suit::ALL.into_iter().filter_map(|suit| position.table().foundations().top(suit));
    Layout::new(piles, Foundations::up_to(tops.map(rename)))
        .unwrap()
        .under(position.table().rules())
        .start()
}

/// The search takes quite another way through a disguised position, however large it is.
#[test]
fn a_verdict_survives_swapping_suits_and_reordering_columns() {
    let mut rng = Rng::with_seed(1);
    let deal = |rng: &mut Rng, rules| Deal::from_seed(rng.u64(..)).under(rules).layout().start();
    let mut verdicts = [0, 0];
    for &rules in Rules::ALL.iter().cycle().take(trials(1_200)) {
        for kind in [deal, midgame, any_board, tangle] {
            let position = kind(&mut rng, rules);
            let (wins, other) = (solver_wins(&position), disguised(&mut rng, &position));
            assert_eq!(solver_wins(&other), wins, "\n{position}\n{other}");
            verdicts[usize::from(wins)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count >= trials(300)), "{verdicts:?}");
}
