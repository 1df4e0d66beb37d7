//! Hints are fair, never loop, and come to an end.

use std::collections::HashSet;

use yukon_coach::{HintSearch, Reason, advise, follow_hints};
use yukon_core::{Deal, Position};

use crate::boards::{mixed, odd, played, trials};

/// Follows hints to the end, and fails if a position comes twice or the game is not over.
pub fn follow(mut position: Position, sends_safe_cards_home: bool) {
    let mut seen = HashSet::new();
    loop {
        assert!(seen.insert(position.clone()), "hints came back to\n{position}");
        let table = position.table();
        let safe = table.safe_home_move().filter(|_| sends_safe_cards_home);
        let step = safe.or_else(|| advise(table).step);
        assert_eq!(step.is_none(), table.is_won() || table.is_stuck(), "{position}");
        let Some(step) = step else { return };
        position.play(step).unwrap();
    }
}

#[test]
fn hints_end_won_or_stuck() {
    for position in mixed(trials(16)) {
        follow(position, false);
    }
}

#[test]
fn hints_do_not_loop_when_safe_cards_go_home_between_them() {
    for seed in 100..100 + trials(30) {
        follow(odd(seed, 5), true);
    }
}

#[test]
fn a_hinted_hop_shortens_the_plan_and_keeps_its_goal() {
    let mut hops = 0;
    for position in (0..trials(400)).map(played) {
        let table = position.table();
        if !table.legal_moves().into_iter().any(|step| table.is_hop(step)) {
            continue;
        }
        let advice = advise(table);
        if let Some(hop) = advice.step.filter(|&step| table.is_hop(step)) {
            let next = advise(&table.after(hop).unwrap().unwrap());
            assert!(next.plan.len() < advice.plan.len() || next.reason == Reason::SafeHome);
            hops += 1;
        }
    }
    assert!(hops >= trials(10), "only {hops} hops were hinted");
}

#[test]
fn a_board_with_unknown_cards_gets_the_same_hint_and_is_played_up_to_the_first_of_them() {
    let known = Deal::kpat(1).unwrap().layout().start();
    let hide = |text: String, card| text.replace(&format!("<{card}>"), "<??>");
    let text = known.table().unseen().iter().fold(known.to_string(), hide);
    let unknown: Position = text.parse().unwrap();
    assert_eq!(unknown.unknown(), known.table().unseen());
    assert_eq!(advise(unknown.table()), advise(known.table()));

    let table = follow_hints(&unknown)
        .into_iter()
        .fold(unknown.table().clone(), |table, step| table.after(step).unwrap().unwrap());
    assert!(matches!(advise(&table).reason, Reason::TurnsUp { .. }));
}

#[test]
fn a_finished_search_keeps_giving_its_advice() {
    let position = played(2);
    let mut search = HintSearch::new(position.table());
    let advice = std::iter::repeat_with(|| search.advance()).flatten().next();
    assert_eq!(advice, Some(advise(position.table())));
    assert_eq!(search.advance(), advice);
}

#[test]
fn hints_win_most_deals() {
    let is_won = |&number: &u32| {
        let mut position = Deal::kpat(number).unwrap().layout().start();
        follow_hints(&position).into_iter().for_each(|step| drop(position.play(step).unwrap()));
        position.table().is_won()
    };
    assert!((1..=trials(32)).filter(is_won).count() >= trials(18) as usize);
}
