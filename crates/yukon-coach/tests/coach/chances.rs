//! The chance of winning is 0 or 1 only where that is so, and exact once every card is known.

use std::collections::HashSet;

use yukon_coach::alternating::sketch::Sketch;
use yukon_coach::cards::each;
use yukon_coach::model::Model;
use yukon_coach::weights::trained;
use yukon_coach::{Reason, advise, follow_hints};
use yukon_core::{Deal, Position, Rules};
use yukon_solver::{Limits, Verdict, solve};

use crate::boards::{mixed, open, reshuffled, trials};
use crate::reasons::check;

fn is_winnable(position: &Position) -> bool {
    match solve(position, Limits::default()) {
        Verdict::Unknown => panic!("undecided:\n{position}"),
        verdict => verdict != Verdict::Unwinnable,
    }
}

#[test]
fn a_chance_of_0_or_1_is_true_and_any_other_needs_two_cards_face_down() {
    for position in mixed(trials(80)) {
        let advice = advise(position.table());
        let chance = advice.chance();
        if chance == 0.0 || chance == 1.0 {
            assert_eq!(is_winnable(&position), chance == 1.0, "{position}");
            assert_eq!(is_winnable(&reshuffled(&position)), chance == 1.0, "{position}");
        } else {
            assert!(chance > 0.0 && chance < 1.0 && position.table().unseen().len() > 1);
        }
    }
}

/// The hearts in the first column wait for each other, whatever else happens.
fn knot(diamonds: &str, column: &str) -> Position {
    let board =
        format!("Foundations: QC {diamonds} 9H QS\nKS JH KC TH QH\n{column}\nKH\n-\n-\n-\n-");
    board.parse().unwrap()
}

#[test]
fn a_loss_that_shows_has_no_chance_though_cards_can_still_turn_up() {
    let advice = advise(knot("9D", "<TD> <JD> <QD> KD").table());
    assert!(matches!(advice.reason, Reason::TurnsUp { .. }));
    assert_eq!(advice.chance(), 0.0);
}

#[test]
fn fresh_hints_win_exactly_the_winnable_boards_once_every_card_is_known() {
    let mut counts = [0; 2];
    for mut position in (0..12).map(open).chain([knot("JD", "QD KD"), knot("JD", "<QD> KD")]) {
        let is_winnable = is_winnable(&position);
        let mut seen = HashSet::new();
        loop {
            assert!(seen.insert(position.clone()), "hints came back to\n{position}");
            let advice = advise(position.table());
            assert_eq!(advice.chance(), f32::from(is_winnable), "{position}");
            check(&position, &advice);
            let Some(step) = advice.step else { break };
            position.play(step).unwrap();
        }
        assert_eq!(position.table().is_won(), is_winnable);
        counts[usize::from(is_winnable)] += 1;
    }
    assert_eq!(counts, [2, 12], "lost and won");
}

#[test]
fn a_single_heap_that_defeats_a_plain_search_is_won() {
    let board = "Foundations: AD\n3D 3S 6H KS 3C 2H 2D 5D 7H 8S 7S JC 7D 2S JD KC 6D 8D JS QD 9D \
                 4S 5C AC 5H 3H TH 8C AS KD TS 9H 6C 6S 4D KH 4C 5S TD 8H 9S TC QH 4H AH QC 7C 9C \
                 JH 2C QS\n-\n-\n-\n-\n-\n-";
    let position: Position = board.parse().unwrap();
    let advice = advise(position.table());
    assert_eq!((advice.reason, advice.chance()), (Reason::Wins, 1.0));
    check(&position, &advice);
}

#[test]
fn a_way_that_was_not_found_is_not_taken_for_a_loss() {
    let mut position = Deal::kpat(3_003_011).unwrap().layout().start();
    for step in follow_hints(&position) {
        if position.table().unseen().len() <= 6 {
            assert!(advise(position.table()).chance() > 0.1, "{position}");
        }
        position.play(step).unwrap();
    }
    assert!(position.table().is_won());
}

#[test]
fn a_toss_up_is_near_a_half() {
    // The Q♥ goes on the K♠, and the game is won only if the 10♥ lies above the J♥.
    let board = "Foundations: KC KD 9H QS\n<JH> <TH> QH\nKS\nKH\n-\n-\n-\n-";
    let chance = advise(board.parse::<Position>().unwrap().table()).chance();
    assert!((0.4..0.6).contains(&chance), "{chance}");
}

#[test]
fn plans_that_are_dropped_early_would_not_have_been_the_best() {
    let (weights, planner) = (trained(Rules::Yukon), &mut Default::default());
    let mut upsets = 0;
    for number in 1..=40 {
        let start = Deal::kpat(number).unwrap().layout().start();
        let sketch = Sketch::of(start.table());
        let mut ends =
            Vec::from_iter(sketch.plans(&[], true).iter().map(|plan| sketch.end_of(plan)));
        ends.sort_by(|one, other| other.estimate(weights).total_cmp(&one.estimate(weights)));
        ends.truncate(Sketch::finalists(&Vec::from_iter(
            ends.iter().map(|it| it.estimate(weights)),
        )));
        let values = Vec::from_iter(ends.iter().map(|end| {
            let ways =
                each(end.unseen()).map(|card| end.revealing(card).prospects(weights, planner));
            let sum: f32 = ways.map(|ways| ways.first().map_or(0.0, |best| best.chance)).sum();
            sum / end.unseen().count_ones() as f32
        }));
        if let Some(best) = values.iter().copied().reduce(f32::max) {
            assert_eq!(advise(start.table()).chance(), best, "deal {number}");
            upsets += usize::from(best > values[0]);
        }
    }
    assert!(upsets >= 3, "the first estimate was wrong only {upsets} times");
}
