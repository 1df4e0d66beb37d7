//! A plan is kept while it is followed, and given up for another on request.

use std::collections::HashSet;

use yukon_coach::{Advice, HintSearch, Reason, advise, follow_hints};
use yukon_core::{Move, Position, Table, Target};

use crate::boards::{mixed, open, played, trials};
use crate::reasons::check;

pub fn avoiding(table: &Table, moves: &[Move]) -> Advice {
    let mut search = HintSearch::avoiding(table, moves);
    std::iter::repeat_with(|| search.advance()).flatten().next().unwrap()
}

/// Follows hints as a front end does, and fails if a plan is dropped before its end.
pub fn follow(mut position: Position, sends_safe_cards_home: bool) -> Vec<Move> {
    let (mut seen, mut moves) = (HashSet::new(), Vec::new());
    let mut advice = advise(position.table());
    while let Some(step) = advice.step {
        assert!(seen.insert(position.clone()), "hints came back to\n{position}");
        check(&position, &advice);
        let unseen = position.table().unseen();
        let mut next = Some(step);
        while let Some(step) = next {
            position.play(step).unwrap();
            moves.push(step);
            next = position.table().safe_home_move().filter(|_| sends_safe_cards_home);
        }
        let (table, rest) = (position.table(), advice.continued(position.table()));
        let has_aim = advice.goal.is_some() || advice.reason == Reason::Wins;
        if table.unseen() != unseen || table.is_won() {
            assert_eq!(rest, None);
        } else if has_aim {
            let rest = rest.as_ref().unwrap_or_else(|| panic!("{advice:?} dropped at\n{position}"));
            assert_eq!((rest.goal, rest.chance()), (advice.goal, advice.chance()));
            assert!(rest.plan.len() < advice.plan.len());
        }
        advice = rest.unwrap_or_else(|| advise(table));
    }
    assert!(position.table().is_won() || position.table().is_stuck());
    moves
}

#[test]
pub fn follow_hints_plays_each_plan_as_it_is_continued() {
    for position in mixed(trials(12)) {
        assert_eq!(follow(position.clone(), false), follow_hints(&position), "{position}");
    }
}

#[test]
fn a_plan_is_kept_while_safe_cards_go_home_by_themselves() {
    for position in mixed(trials(16)).chain((0..12).map(open)) {
        follow(position, true);
    }
}

#[test]
fn a_plan_is_not_continued_on_a_table_that_it_does_not_pass() {
    let mut strays = 0;
    for position in (0..30).map(played) {
        let (table, advice) = (position.table(), advise(position.table()));
        assert_eq!(advice.continued(table).as_ref(), Some(&advice));
        let is_stray =
            |step: &Move| step.target != Target::Foundation && advice.step != Some(*step);
        for step in table.legal_moves().into_iter().filter(is_stray) {
            if let Some(next) = table.after(step).unwrap() {
                assert_eq!(advice.continued(&next), None, "{step} on\n{position}");
                strays += 1;
            }
        }
    }
    assert!(strays >= 20, "only {strays} moves strayed");
}

#[test]
fn advice_does_without_a_move_that_is_to_be_avoided() {
    let mut other_ways = 0;
    for position in (0..80).map(played) {
        let (table, first) = (position.table(), advise(position.table()));
        let Some(&last) = first.plan.last().filter(|_| first.goal.is_some()) else { continue };
        let other = avoiding(table, &[last]);
        check(&position, &other);
        if other.goal.is_some() {
            let is_like = |step: &Move| {
                let goes_home = |step: &Move| step.target == Target::Foundation;
                step.card == last.card && goes_home(step) == goes_home(&last)
            };
            assert!(!other.plan.iter().any(is_like), "{last} on\n{position}");
            other_ways += 1;
        } else {
            assert_eq!(other.reason, Reason::NoWayFound);
        }
    }
    assert!(other_ways >= 15, "only {other_ways} other ways were found");
}

#[test]
pub fn avoiding_nothing_or_a_move_that_was_not_planned_changes_nothing() {
    let position = played(2);
    let advice = advise(position.table());
    assert_eq!(avoiding(position.table(), &[]), advice);
    assert_eq!(avoiding(position.table(), &["KS-F".parse().unwrap()]), advice);
}
