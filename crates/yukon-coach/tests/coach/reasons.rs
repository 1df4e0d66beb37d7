//! Every reason is true, as the plain rules tell it.

use std::collections::HashSet;
use std::mem::discriminant;

use yukon_coach::{Advice, Effect, Reason, advise};
use yukon_core::{Card, Column, Event, Move, Place, Position, Table, Target};

use crate::boards::{mixed, trials};

/// Whether any sequence of moves turns up a card or wins, unless there are too many to try.
pub fn has_way_forward(start: &Table) -> Option<bool> {
    let (mut waiting, mut seen) = (vec![start.clone()], HashSet::new());
    while let Some(table) = waiting.pop() {
        for step in table.legal_moves() {
            match table.after(step).unwrap() {
                Some(next) if !next.is_won() => {
                    waiting.extend(seen.insert(next.clone()).then_some(next));
                }
                _ => return Some(true),
            }
        }
        if seen.len() > 3_000 {
            return None;
        }
    }
    Some(false)
}

fn column_of(table: &Table, card: Card) -> Column {
    match table.place(card) {
        Place::FaceUp(column, _) => column,
        other => panic!("{card} is {other:?}"),
    }
}

fn check_effect(before: &Table, effect: Effect, plan: &[Move], events: &[Vec<Event>]) {
    let after = before.after(plan[0]).unwrap().unwrap();
    let from = column_of(before, plan[0].card);
    let follows = |card, target| plan[1..].contains(&Move { card, target });
    match effect {
        Effect::FreesHost { host, guest } => {
            assert_eq!(after.uncovered(from), Some(host));
            assert!(follows(guest, Target::Card(host)));
        }
        Effect::FreesForHome { card } => {
            assert!(card != plan[0].card && column_of(before, card) == from);
            let goes_later =
                after.uncovered(from) == Some(card) && follows(card, Target::Foundation);
            assert!(goes_later || after.foundations().holds(card));
        }
        Effect::EmptiesColumn { column, king } => {
            assert!(column == from && after.uncovered(column).is_none());
            assert!(events[1..].iter().flatten().any(|event| {
                matches!(*event, Event::Moved { card, to, .. } if card == king && to == column)
            }));
        }
        Effect::BuildsFoundation { next } => {
            assert_eq!(plan[0].target, Target::Foundation);
            assert_eq!(after.foundations().next(plan[0].card.suit()), Some(next));
            assert!(follows(next, Target::Foundation));
        }
        Effect::Separates { host, guest } => {
            assert_eq!([column_of(before, host), column_of(before, guest)], [from; 2]);
            assert!(column_of(&after, host) != from && column_of(&after, guest) == from);
            assert!(follows(guest, Target::Card(host)));
        }
        Effect::Rearranges => {}
    }
}

pub fn check(start: &Position, Advice { step, reason, plan, goal, .. }: &Advice) {
    let (table, mut end) = (start.table(), start.clone());
    assert_eq!(step.as_ref(), plan.first());
    let events: Vec<_> = plan.iter().map(|&step| end.play(step).unwrap()).collect();
    let turn_up = events.iter().enumerate().find_map(|(index, events)| {
        events.iter().find_map(|event| match *event {
            Event::TurnedUp { column, .. } => Some((index + 1, column)),
            _ => None,
        })
    });
    let digs = matches!(reason, Reason::TurnsUp { .. } | Reason::Prepares { .. });
    assert_eq!(*goal, turn_up.map(|(_, column)| column).filter(|_| digs));
    match *reason {
        Reason::Won => assert!(table.is_won() && plan.is_empty()),
        Reason::Stuck => assert!(table.is_stuck() && plan.is_empty()),
        Reason::SafeHome => assert_eq!(plan, &[table.safe_home_move().unwrap()]),
        Reason::TurnsUp { column } => assert_eq!((plan.len(), turn_up), (1, Some((1, column)))),
        Reason::Prepares { effect, column } => {
            assert_eq!(turn_up, Some((plan.len(), column)));
            check_effect(table, effect, plan, &events);
        }
        Reason::Wins => assert!(table.unseen().is_empty() && end.table().is_won()),
        Reason::NoWayForward => assert_ne!(has_way_forward(table), Some(true), "{start}"),
        Reason::NoWayFound => assert!(!plan.is_empty()),
    }
}

#[test]
fn reasons_are_true_all_through_games() {
    let (mut reasons, mut effects) = (HashSet::new(), HashSet::new());
    for mut position in mixed(trials(64)) {
        loop {
            let advice = advise(position.table());
            check(&position, &advice);
            reasons.insert(discriminant(&advice.reason));
            if let Reason::Prepares { effect, .. } = advice.reason {
                effects.insert(discriminant(&effect));
            }
            let Some(step) = advice.step else { break };
            position.play(step).unwrap();
        }
    }
    assert!(reasons.len() >= 7 && effects.len() >= 5, "some reasons never came up");
}

#[test]
fn the_coach_gives_up_exactly_when_trying_every_move_finds_no_way_forward() {
    let mut dead_ends = 0;
    let is_quiet = |position: &Position| {
        let table = position.table();
        table.legal_moves().into_iter().all(|step| table.after(step) != Ok(None))
    };
    for position in mixed(trials(1_500)).filter(is_quiet) {
        let reason = advise(position.table()).reason;
        if matches!(reason, Reason::Won | Reason::SafeHome) {
            continue;
        }
        if let Some(has_way) = has_way_forward(position.table()) {
            let gives_up = matches!(reason, Reason::NoWayForward | Reason::Stuck);
            assert_eq!(gives_up, !has_way, "{reason:?} on\n{position}");
            dead_ends += usize::from(gives_up);
        }
    }
    assert!(dead_ends >= trials(100) as usize, "only {dead_ends} dead ends came up");
}
