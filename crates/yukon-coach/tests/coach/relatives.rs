//! The coach of Russian Solitaire and Alaska keeps every promise that Yukon's does.

use std::collections::HashSet;

use yukon_coach::{Difficulty, Grades, Grading, Habit, Reason, advise, follow_hints};
use yukon_core::{Deal, Move, Position, Rules, Target};
use yukon_solver::{Limits, Verdict, solve};

use crate::boards::{odd, open, played_under, reshuffled, trials};
use crate::plans::avoiding;
use crate::reasons::{check, has_way_forward};
use crate::{hints, plans};

const RELATIVES: [Rules; 2] = [Rules::Russian, Rules::Alaska];

fn under(rules: Rules, position: Position) -> Position {
    position.layout().under(rules).start()
}

/// For each game, positions from real games and odd ones.
fn mixed(count: u32) -> impl Iterator<Item = Position> {
    let board = |rules, seed: u32| match seed % 2 {
        0 => played_under(rules, seed),
        _ => under(rules, odd(seed, seed as usize % 9)),
    };
    RELATIVES.into_iter().flat_map(move |rules| (0..count).map(move |seed| board(rules, seed)))
}

fn is_winnable(position: &Position) -> bool {
    matches!(solve(position, Limits::in_play()), Verdict::Winnable(_))
}

fn winnable_deals(rules: Rules) -> impl Iterator<Item = Position> {
    let deals = (1..).filter_map(Deal::kpat);
    deals.map(move |deal| deal.under(rules).layout().start()).filter(is_winnable)
}

fn after(start: &Position, moves: &[Move]) -> Position {
    let mut position = start.clone();
    moves.iter().for_each(|&step| drop(position.play(step).unwrap()));
    position
}

fn hints_win(start: &Position) -> bool {
    after(start, &follow_hints(start)).table().is_won()
}

fn grades(start: &Position, moves: &[Move]) -> Grades {
    Grading::new(start, moves).finish()
}

/// A game of the first move that is not a hop, each time.
fn hasty_game(start: &Position) -> Vec<Move> {
    let mut position = start.clone();
    let next = || {
        let table = position.table();
        let step = table.legal_moves().into_iter().find(|&step| !table.is_hop(step))?;
        position.play(step).ok().map(|_| step)
    };
    std::iter::from_fn(next).collect()
}

#[test]
fn hints_asked_for_afresh_never_loop_and_end_won_or_stuck() {
    let deals = RELATIVES.into_iter().flat_map(|rules| winnable_deals(rules).take(3));
    for position in mixed(trials(24)).chain(deals) {
        hints::follow(position, false);
    }
}

#[test]
fn plans_are_true_and_kept_while_they_are_followed() {
    let deals = RELATIVES.into_iter().flat_map(|rules| winnable_deals(rules).take(2));
    for position in mixed(trials(16)).chain(deals) {
        assert_eq!(plans::follow(position.clone(), false), follow_hints(&position), "{position}");
        plans::follow(position, true);
    }
}

#[test]
fn the_coach_gives_up_exactly_when_trying_every_move_finds_no_way_forward() {
    let mut dead_ends = 0;
    for position in mixed(250) {
        let reason = advise(position.table()).reason;
        if !matches!(reason, Reason::Won | Reason::SafeHome)
            && let Some(has_way) = has_way_forward(position.table())
        {
            let gives_up = matches!(reason, Reason::NoWayForward | Reason::Stuck);
            assert_eq!(gives_up, !has_way, "{reason:?} on\n{position}");
            dead_ends += usize::from(gives_up);
        }
    }
    assert!(dead_ends >= 60, "only {dead_ends} dead ends came up");
}

#[test]
fn a_chance_of_none_or_all_is_true_however_the_cards_lie() {
    let mut proofs = [0, 0];
    for position in mixed(150) {
        let chance = advise(position.table()).chance();
        if chance == 0.0 || chance == 1.0 {
            for position in [reshuffled(&position), position] {
                assert_eq!(is_winnable(&position), chance == 1.0, "{position}");
            }
            proofs[chance as usize] += 1;
        }
    }
    assert!(proofs.iter().all(|&count| count >= 5), "{proofs:?}");
}

#[test]
fn with_every_card_known_hints_win_whatever_can_be_won() {
    let mut results = HashSet::new();
    for rules in RELATIVES {
        let late = (0..100).map(|seed| odd(seed, 8 + seed as usize % 4)).chain((0..10).map(open));
        for position in late.filter(|it| it.table().unseen().len() <= 1) {
            let position = under(rules, position);
            assert_eq!(hints_win(&position), is_winnable(&position), "{position}");
            results.insert((rules, is_winnable(&position)));
            hints::follow(position, false);
        }
    }
    assert_eq!(results.len(), 4);
}

#[test]
fn advice_does_without_a_move_that_is_to_be_avoided() {
    let mut other_ways = 0;
    for position in RELATIVES.into_iter().flat_map(|rules| winnable_deals(rules).take(20)) {
        let (table, first) = (position.table(), advise(position.table()));
        let Some(&last) = first.plan.last().filter(|_| first.goal.is_some()) else { continue };
        let other = avoiding(table, &[last]);
        check(&position, &other);
        assert!(other.goal.is_some() || other.reason == Reason::NoWayFound);
        if other.goal.is_some() {
            assert!(!other.plan.contains(&last), "{last} on\n{position}");
            other_ways += 1;
        }
    }
    assert!(other_ways >= 15, "only {other_ways} other ways were found");
}

#[test]
fn every_level_comes_up_and_the_coach_wins_more_of_the_easier() {
    for rules in RELATIVES {
        let deals = winnable_deals(rules).take(150).map(|start| (Difficulty::of(&start), start));
        let deals = Vec::from_iter(deals);
        let [easy, _, hard] =
            [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|level| {
                let deals = Vec::from_iter(deals.iter().filter(|deal| deal.0 == level).take(16));
                assert!(deals.len() >= 8, "{rules} has {} {level:?} deals", deals.len());
                100 * deals.iter().filter(|deal| hints_win(&deal.1)).count() / deals.len()
            });
        assert!(easy >= 50 && easy >= hard + 25, "{rules}: {easy}% and {hard}%");
    }
}

#[test]
fn the_first_chance_is_as_high_as_the_wins_of_the_deals_that_it_speaks_of() {
    let count = trials(120);
    let russian = Vec::from_iter(winnable_deals(Rules::Russian).take(count as usize));
    let alaska = (1..=count).filter_map(Deal::kpat).map(|deal| deal.under(Rules::Alaska));
    for starts in [russian, alaska.map(|deal| deal.layout().start()).collect()] {
        let foretold: f32 = starts.iter().map(|start| advise(start.table()).chance()).sum();
        let wins = starts.iter().filter(|start| hints_win(start)).count() as f32;
        assert!(
            (foretold - wins).abs() < 1.3 * (count as f32).sqrt(),
            "{foretold} were foretold, and {wins} won"
        );
    }
}

#[test]
fn the_coachs_own_games_cost_nothing() {
    for start in RELATIVES.into_iter().flat_map(|rules| winnable_deals(rules).take(4)) {
        let grades = grades(&start, &follow_hints(&start));
        assert_eq!(grades.accuracy, Some(100.0), "{start}");
        if start.table().safe_home_move().is_none() {
            assert_eq!(grades.chances[0], advise(start.table()).chance(), "{start}");
        }
    }
}

#[test]
fn grades_add_up_and_name_only_habits_of_their_game() {
    for rules in RELATIVES {
        let mut bad_moves = 0;
        for start in winnable_deals(rules).take(25) {
            let moves = hasty_game(&start);
            let Grades { chances, decisions, .. } = grades(&start, &moves);
            for (index, decision) in decisions.iter().enumerate() {
                let after_move = chances[index] - decision.cost + decision.luck;
                assert!(decision.cost >= 0.0 && (after_move - chances[index + 1]).abs() < 1e-5);
                assert!(!matches!(decision.habit, Some(Habit::ThinkOfTheTwin | Habit::DigDeepest)));
                if rules == Rules::Russian && moves[index].target == Target::Foundation {
                    assert_eq!(decision.cost, 0.0);
                }
                after(&after(&start, &moves[..index]), &decision.better);
                bad_moves += usize::from(decision.grade.is_bad());
            }
        }
        assert!(bad_moves >= 5, "{rules} had only {bad_moves} bad moves");
    }
}
