//! The steps against the plain rules, and the dead ends against a search of every step.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use yukon_checker::Proved;
use yukon_core::{Card, Deal, Move, Rules, Target};

use super::*;
use crate::bits::{ACES, each, index_of, twins};
use crate::boards::{any_board, few_suits, key, midgame, small_endgame, tangle, trials};

fn positions(count: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(trials(count) as u64);
    let kinds = [small_endgame, any_board, tangle, tangle, midgame].into_iter().cycle();
    kinds.take(trials(count)).map(move |kind| kind(&mut rng, Rules::Yukon))
}

/// For each state that legal moves reach, the others that one move leads to from any position of
/// it. `None` if there are too many positions.
fn by_moves(position: &Position, start: &Start) -> Option<HashMap<State, HashSet<State>>> {
    let mut reached = HashMap::<_, HashSet<_>>::new();
    let mut seen = HashSet::new();
    let mut waiting = vec![(position.clone(), State::first(start))];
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

fn steps_with_room(start: &Start, state: State) -> impl Iterator<Item = Step> {
    let joining = twins(state.guests() & !KINGS);
    let leaving = each(state.open_steps(start).leaving & !joining).map(Step::Leave);
    let joins = each(state.open_steps(start).leaving & joining)
        .flat_map(|card| each(hosts_of(card)).map(move |host| Step::Join(card, host)));
    leaving.chain(joins).chain(each(state.open_steps(start).going_home).map(Step::Home))
}

/// The states that one step leads to, after the forced Aces.
fn by_steps(start: &Start, state: State) -> impl Iterator<Item = State> {
    let steps = steps_with_room(start, state);
    steps.filter(move |&step| footing::allows(start, &state, step)).map(move |step| {
        let mut state = state.after(start, step);
        while let Some(ace) = each(state.open_steps(start).going_home & ACES).next() {
            state = state.after(start, Step::Home(ace));
        }
        state
    })
}

#[test]
fn steps_are_the_legal_moves_up_to_hops() {
    let (mut states, mut capped) = (0, 0);
    for position in positions(600) {
        let start = Start::new(&position);
        let reached = by_moves(&position, &start);
        capped += usize::from(reached.is_none());
        for (state, others) in reached.unwrap_or_default() {
            assert_eq!(others, by_steps(&start, state).collect(), "{state:x?} of\n{position}");
            states += 1;
        }
    }
    println!("{states} states; {capped} positions were too large");
    assert!(states > trials(10_000) && capped < trials(450));
}

fn random_game(start: &Start, rng: &mut Rng) -> Vec<State> {
    let next = |&state: &State| rng.choice(by_steps(start, state).collect::<Vec<_>>());
    std::iter::successors(Some(State::first(start)), next).collect()
}

fn holds(pattern: &Pattern, state: &State) -> bool {
    pattern.covers(Pattern { done: Facts::of(state), in_place: !state.gone, not_home: !state.home })
}

#[test]
fn a_trap_bars_its_step_in_every_state_that_it_holds() {
    let mut rng = Rng::with_seed(1);
    let mut confirmed = 0;
    for position in positions(3_000) {
        let start = &Start::new(&position);
        let states: Vec<_> = (0..10).flat_map(|_| random_game(start, &mut rng)).collect();
        let mut traps = Vec::new();
        for state in &states {
            for step in steps_with_room(start, *state) {
                let Err(trap) = footing::check(start, state, step) else { continue };
                assert!(holds(&trap, state), "{step:?} in {state:x?} of\n{position}");
                if !traps.contains(&(step, trap)) {
                    traps.push((step, trap));
                }
            }
        }
        for (step, trap) in traps {
            for state in states.iter().filter(|state| holds(&trap, state)) {
                let is_legal =
                    state.has_room_for(start, step) && footing::allows(start, state, step);
                assert!(!is_legal, "{step:?} in {state:x?} of\n{position}");
                confirmed += 1;
            }
        }
    }
    println!("{confirmed} barred steps");
    assert!(confirmed > trials(10_000));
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
    check_dead_ends(Search::new);
}

#[test]
fn every_state_in_a_dead_end_of_a_lenient_game_is_lost() {
    check_dead_ends(lenient_search);
}

/// A search that goes about any position as it would about a very hard one.
pub(super) fn lenient_search(position: &Position, limits: Limits) -> Search {
    let mut search = Search::new(position, limits);
    search.turn_lenient();
    search
}

#[test]
fn lenient_games_and_forgetting_change_no_verdict_and_give_proofs_that_check() {
    let mut rng = Rng::with_seed(1);
    let deal = |rng: &mut Rng, rules| Deal::from_seed(rng.u64(..)).under(rules).layout().start();
    let mut verdicts = [0, 0];
    for &rules in Rules::ALL.iter().cycle().take(trials(300)) {
        for kind in [deal, midgame, any_board, tangle, few_suits] {
            let position = kind(&mut rng, rules);
            let is_lost = crate::solve(&position, Limits::default()) == Verdict::Unwinnable;
            let mut search = lenient_search(&position, Limits::default());
            if rng.bool() {
                search.dead_ends = DeadEnds::forgetful();
            }
            let (_, proof) = search.prove();
            let expected = if is_lost { Proved::Unwinnable } else { Proved::Winnable };
            assert_eq!(
                yukon_checker::check(&position, &proof.unwrap()),
                Ok(expected),
                "\n{position}"
            );
            verdicts[usize::from(is_lost)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count >= trials(300)), "{verdicts:?}");
}

fn check_dead_ends(new_search: fn(&Position, Limits) -> Search) {
    let mut rng = Rng::with_seed(1);
    let (mut confirmed, mut capped) = (0, 0);
    for position in positions(1_500) {
        let mut search = new_search(&position, Limits::default());
        search.advance(u64::MAX);
        let start = &search.start;
        let mut known = HashMap::new();
        let dead_ends = search.dead_ends.all();
        for _ in 0..dead_ends.len().min(10) * 10 {
            let is_dead = |state: &State| dead_ends.iter().any(|end| holds(end, state));
            let Some(state) = random_game(start, &mut rng).into_iter().find(is_dead) else {
                continue;
            };
            let winnable = is_winnable(start, state, &mut known);
            assert_ne!(winnable, Some(true), "{state:x?} of\n{position}");
            confirmed += usize::from(winnable.is_some());
            capped += usize::from(winnable.is_none());
        }
    }
    println!("{confirmed} states confirmed lost, {capped} too large");
    assert!(confirmed > trials(500) && capped < confirmed * 3 / 2);
}

/// A card takes no seat unless its twin is a guest, so a ban that rests on a seating must say so.
#[test]
fn leaving_from_before_a_seating_brings_that_seating_about() {
    let mut rng = Rng::with_seed(1);
    let mut confirmed = 0;
    for position in positions(200) {
        let start = &Start::new(&position);
        let states = random_game(start, &mut rng);
        for step in states.iter().flat_map(|&state| steps_with_room(start, state)) {
            let Step::Join(card, host) = step else { continue };
            let done = Facts { seatings: seating(card, host), ..Facts::default() };
            let before = Pattern { done, ..Pattern::default() }.before(step);
            for state in states.iter().filter(|state| holds(&before, state)) {
                assert!(has(state.guests(), twin(card)), "{step:?} in {state:x?} of\n{position}");
                confirmed += 1;
            }
        }
    }
    assert!(confirmed > trials(1_000));
}

/// Each rule bans some steps for no good reason, as a careless optimisation might.
#[test]
fn the_checker_catches_a_solver_with_a_broken_pruning_rule() {
    let no_ace_takes_a_host = |_: &Start| ACES;
    let no_king_leaves_a_face_up_card = |start: &Start| KINGS & !start.on_face_down;
    let no_red_five_takes_a_host = |_: &Start| 0b1100 << 16;
    for rule in [no_ace_takes_a_host, no_king_leaves_a_face_up_card, no_red_five_takes_a_host] {
        let mut wrong_verdicts = 0;
        for number in 1..=trials(300) as u32 {
            let position = Deal::kpat(number).unwrap().layout().start();
            let mut broken = Search::new(&position, Limits::default());
            broken.bans.push(Ban { leaving: rule(&broken.start), ..Ban::default() });
            let (verdict, proof) = broken.prove();
            if verdict == Verdict::Unwinnable
                && crate::solve(&position, Limits::default()) != verdict
            {
                assert!(yukon_checker::check(&position, &proof.unwrap()).is_err(), "deal {number}");
                wrong_verdicts += 1;
            }
        }
        assert!(wrong_verdicts >= trials(5), "{wrong_verdicts}");
    }
}

/// The broken rules say that no Ace, or no King, need ever leave its place.
#[test]
fn the_checker_catches_a_broken_pruning_rule_in_the_relatives() {
    for (rules, banned) in [(Rules::Russian, ACES), (Rules::Alaska, ACES), (Rules::Alaska, KINGS)] {
        let mut wrong_verdicts = 0;
        for number in 1..=trials(800) as u32 {
            let position = Deal::kpat(number).unwrap().under(rules).layout().start();
            let mut broken = Search::new(&position, Limits::default());
            broken.bans.push(Ban { leaving: banned, ..Ban::default() });
            let (verdict, proof) = broken.prove();
            if verdict == Verdict::Unwinnable
                && crate::solve(&position, Limits::default()) != verdict
            {
                assert!(yukon_checker::check(&position, &proof.unwrap()).is_err(), "deal {number}");
                wrong_verdicts += 1;
            }
        }
        assert!(wrong_verdicts >= trials(12), "{wrong_verdicts} in {rules}");
    }
}

/// Only a hard search loosens its dead ends, and few positions are hard.
#[test]
fn no_state_on_a_winning_line_is_in_a_loosened_dead_end() {
    let mut confirmed = 0;
    let alaska = (1..=trials(500) as u32).map(|number| (Rules::Alaska, number));
    for (rules, number) in (1..=trials(3_000) as u32).map(|n| (Rules::Yukon, n)).chain(alaska) {
        let position = Deal::kpat(number).unwrap().under(rules).layout().start();
        let mut search = Search::new(&position, Limits::default());
        if search.advance(u64::MAX) != Some(Verdict::Unwinnable) {
            for dead_end in search.dead_ends.all().iter().skip(EASY_DEAD_ENDS) {
                assert!(!search.path.iter().any(|state| holds(dead_end, state)), "deal {number}");
                confirmed += 1;
            }
        }
    }
    assert!(confirmed > trials(1_000), "{confirmed}");
}
