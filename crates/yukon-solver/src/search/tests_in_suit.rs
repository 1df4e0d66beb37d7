//! The pruning rules of Russian and Alaska against a search of every legal move.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use yukon_core::{Event, Rules};

use super::*;
use crate::bits::{each, index_of};
use crate::boards::{any_board, few_suits, key, midgame, small_endgame, tangle, trials};

const MOST_POSITIONS: usize = 500;

fn positions(count: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(trials(count) as u64);
    let kinds = [small_endgame, any_board, tangle, few_suits, midgame].into_iter().cycle();
    let games = [Rules::Russian, Rules::Alaska, Rules::Alaska].into_iter().cycle();
    kinds.zip(games).take(trials(count)).map(move |(kind, rules)| kind(&mut rng, rules))
}

/// What legal moves were found to do.
#[derive(Default)]
struct Games {
    steps: HashMap<State, Vec<Step>>,
    /// Each position and its state, with the numbers of those that a move leads to.
    positions: Vec<(Position, State, Vec<usize>)>,
    is_complete: bool,
}

impl Games {
    fn of(position: &Position, start: &Start) -> Games {
        let mut games = Games::default();
        games.positions.push((position.clone(), State::first(start), Vec::new()));
        let mut numbers = HashMap::new();
        for at in 0..MOST_POSITIONS {
            let Some((position, state, _)) = games.positions.get(at).cloned() else {
                return Games { is_complete: true, ..games };
            };
            for step in position.table().legal_moves() {
                let mut next = position.clone();
                let events = next.play(step).unwrap().into_iter();
                let state = events.fold(state, |state, event| games.note(start, state, event));
                let number = *numbers.entry((key(&next), state)).or_insert_with(|| {
                    games.positions.push((next, state, Vec::new()));
                    games.positions.len() - 1
                });
                games.positions[at].2.push(number);
            }
        }
        games
    }

    fn note(&mut self, start: &Start, state: State, event: Event) -> State {
        let step = match event {
            Event::Moved { card, .. } if !has(state.gone, index_of(card)) => {
                Step::Leave(index_of(card))
            }
            Event::WentHome { card, .. } => Step::Home(index_of(card)),
            _ => return state,
        };
        self.steps.entry(state).or_default().push(step);
        state.after(start, step)
    }

    /// The states of the positions that were found to lead to a win.
    fn winning(&self) -> HashSet<State> {
        let mut wins: Vec<_> = self.positions.iter().map(|(at, ..)| at.table().is_won()).collect();
        loop {
            let before = wins.clone();
            for (at, (.., next)) in self.positions.iter().enumerate().rev() {
                wins[at] |= next.iter().any(|&next| wins[next]);
            }
            if wins == before {
                let winning = self.positions.iter().zip(wins).filter(|&(_, wins)| wins);
                return winning.map(|(&(_, state, _), _)| state).collect();
            }
        }
    }
}

fn holds(pattern: &Pattern, state: &State) -> bool {
    pattern.holds(Facts::of(state), state.gone, state.home)
}

fn open_steps(start: &Start, state: &State) -> impl Iterator<Item = Step> + use<> {
    let Room { leaving, going_home } = state.open_steps(start);
    each(leaving).map(Step::Leave).chain(each(going_home).map(Step::Home))
}

#[test]
fn every_legal_move_has_room_and_is_in_no_trap_of_its_step() {
    let (mut legal, mut barred) = (0, 0);
    for position in positions(150) {
        for start in &[Start::new(&position), Start::all_in_place(&position)] {
            let games = Games::of(&position, start);
            let mut traps = Vec::new();
            for state in games.steps.keys() {
                for step in open_steps(start, state) {
                    let outcome = suits::check_in_full(start, state, step);
                    assert_eq!(suits::check(start, state, step), outcome, "{step:?}\n{position}");
                    let Err(trap) = outcome else { continue };
                    assert!(holds(&trap, state), "{step:?} in {state:x?} of\n{position}");
                    if !traps.contains(&(step, trap)) {
                        traps.push((step, trap));
                    }
                }
            }
            for (state, steps) in &games.steps {
                for &step in steps {
                    assert!(state.has_room_for(start, step), "{step:?} in {state:x?}\n{position}");
                    legal += 1;
                }
                for (step, _) in traps.iter().filter(|(_, trap)| holds(trap, state)) {
                    assert!(!steps.contains(step), "{step:?} in {state:x?} of\n{position}");
                    barred += 1;
                }
            }
        }
    }
    println!("{legal} legal steps, {barred} barred");
    assert!(legal > trials(100_000) && barred > trials(10_000));
}

#[test]
fn no_position_that_can_be_won_is_in_a_dead_end() {
    check_dead_ends(Search::new);
}

#[test]
fn no_position_that_can_be_won_is_in_a_dead_end_of_a_lenient_game() {
    check_dead_ends(super::tests::lenient_search);
}

fn check_dead_ends(new_search: fn(&Position, Limits) -> Search) {
    let mut confirmed = 0;
    for position in positions(4_000) {
        let mut search = new_search(&position, Limits::default());
        if search.advance(u64::MAX) == Some(Verdict::Unwinnable)
            || search.dead_ends.all().is_empty()
        {
            continue;
        }
        for state in Games::of(&position, &search.start).winning() {
            for dead_end in &search.dead_ends.all() {
                assert!(!holds(dead_end, &state), "{state:x?} of\n{position}");
                confirmed += 1;
            }
        }
    }
    assert!(confirmed > trials(4_000), "{confirmed}");
}

#[test]
fn the_last_resort_agrees_with_the_legal_moves() {
    let mut verdicts = [0, 0];
    for position in positions(900).filter(|position| position.table().rules() == Rules::Alaska) {
        let start = Start::new(&position);
        let games = Games::of(&position, &start);
        if games.is_complete {
            let mut exhaustion = Exhaustion::new(&start, usize::MAX);
            let verdicts_so_far = std::iter::repeat_with(|| exhaustion.advance(&position, &start));
            let verdict = verdicts_so_far.flatten().next().unwrap();
            let wins = !games.winning().is_empty();
            assert!(
                verdict != Verdict::Unknown && (verdict != Verdict::Unwinnable) == wins,
                "\n{position}"
            );
            verdicts[usize::from(wins)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > trials(30)), "{verdicts:?}");
}
