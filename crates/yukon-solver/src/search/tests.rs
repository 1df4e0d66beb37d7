//! The steps against the plain rules, and the dead ends against a search of every step.

#[path = "../../tests/boards/mod.rs"]
mod boards;

use std::collections::{HashMap, HashSet};

use boards::{any_board, key, midgame, small_endgame, tangle, trials};
use fastrand::Rng;
use yukon_core::{Card, Move, Target};

use super::*;
use crate::bits::{ACES, index_of, twins};

fn positions(count: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(trials(count) as u64);
    let kinds = [small_endgame, any_board, tangle, tangle, midgame].into_iter().cycle();
    kinds.take(trials(count)).map(move |kind| kind(&mut rng))
}

/// For each state that legal moves reach, the others that one move leads to from any position of
/// it. `None` if there are too many positions.
fn by_moves(position: &Position, start: &Start) -> Option<HashMap<State, HashSet<State>>> {
    let mut reached = HashMap::<_, HashSet<_>>::new();
    let mut seen = HashSet::new();
    let mut waiting = vec![(position.clone(), start.state)];
    while let Some((position, state)) = waiting.pop() {
        let others = reached.entry(state).or_default();
        for step in position.table().legal_moves() {
            let mut next = position.clone();
            next.play(step).unwrap();
            let after = state_after(start, state, step, &next);
            others.extend((after != state).then_some(after));
            if seen.insert((key(&next), after)) {
                waiting.push((next, after));
            }
        }
        if seen.len() > 1_500 {
            return None;
        }
    }
    Some(reached)
}

fn state_after(start: &Start, state: State, step: Move, next: &Position) -> State {
    let card = index_of(step.card);
    let moved = match step.target {
        Target::Card(host) if !has(state.gone, card) && has(state.guests(), twin(card)) => {
            state.after(start, Step::Join(card, index_of(host)))
        }
        _ => state.after(start, Step::Leave(card)),
    };
    let home = Card::all().filter(|&card| next.table().foundations().holds(card)).map(index_of);
    let newly_home = home.filter(|&card| !has(state.home, card));
    newly_home.fold(moved, |state, card| state.after(start, Step::Home(card)))
}

/// The states that one step leads to, after the forced Aces.
fn by_steps(start: &Start, state: State) -> impl Iterator<Item = State> {
    let joining = twins(state.guests() & !KINGS);
    let leaving = each(state.may_leave(start) & !joining).map(Step::Leave);
    let joins = each(state.may_leave(start) & joining)
        .flat_map(|card| each(hosts_of(card)).map(move |host| Step::Join(card, host)));
    let steps = leaving.chain(joins).chain(each(state.may_go_home()).map(Step::Home));
    steps.filter(move |&step| footing::allows(start, &state, step)).map(move |step| {
        let mut state = state.after(start, step);
        while let Some(ace) = each(state.may_go_home() & ACES).next() {
            state = state.after(start, Step::Home(ace));
        }
        state
    })
}

#[test]
fn steps_are_the_legal_moves_up_to_hops() {
    let mut states = 0;
    for position in positions(600) {
        let start = Start::new(&position);
        for (state, others) in by_moves(&position, &start).unwrap_or_default() {
            assert_eq!(others, by_steps(&start, state).collect(), "{state:x?} of\n{position}");
            states += 1;
        }
    }
    println!("{states} states");
    assert!(states > trials(10_000));
}

/// Whether steps lead to a win, with no pruning. `None` once too many states are known.
fn is_winnable(start: &Start, state: State, known: &mut HashMap<State, bool>) -> Option<bool> {
    if known.len() > 5_000 {
        return None;
    }
    if let Some(&winnable) = known.get(&state) {
        return Some(winnable);
    }
    let mut winnable = state.home == DECK;
    for next in by_steps(start, state) {
        winnable = winnable || is_winnable(start, next, known)?;
    }
    known.insert(state, winnable);
    Some(winnable)
}

/// A dead end claims far more states than the search meets, so random play looks for others.
#[test]
fn every_state_in_a_dead_end_is_lost() {
    let mut rng = Rng::with_seed(1);
    let mut confirmed = 0;
    for position in positions(1_500) {
        let mut search = Search::new(&position, Limits::default());
        search.advance(u64::MAX);
        let start = &search.start;
        let mut known = HashMap::new();
        for _ in 0..search.dead_ends.recent().count().min(10) * 10 {
            let walk = std::iter::successors(Some(start.state), |&state| {
                rng.choice(by_steps(start, state).collect::<Vec<_>>())
            });
            let is_dead = |state: &State| {
                let (done, in_place, not_home) = (Facts::of(state), !state.gone, !state.home);
                search
                    .dead_ends
                    .recent()
                    .any(|end| end.covers(Pattern { done, in_place, not_home }))
            };
            let Some(state) = { walk }.find(is_dead) else { continue };
            let winnable = is_winnable(start, state, &mut known);
            assert_ne!(winnable, Some(true), "{state:x?} of\n{position}");
            confirmed += usize::from(winnable.is_some());
        }
    }
    println!("{confirmed} states confirmed lost");
    assert!(confirmed > trials(500));
}
