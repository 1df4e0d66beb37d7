//! Measures the advice in the strategy guide: `strategy RANGE`. A player who follows all of it
//! plays the same deals as players who each break one rule. None sees a face-down card.

#[path = "../src/engine/mod.rs"]
#[allow(dead_code)]
mod engine;

use std::error::Error;

use engine::cards::{KINGS, Set, down, each, outnumbering, twins, up};
use engine::dice::Dice;
use engine::planner::{Plan, Planner};
use engine::playout::{casual_choice, play_out};
use engine::sketch::{Action, Frame, Sketch, State};
use yukon_core::DealRange;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Habit {
    FollowsTheGuide,
    LooksOneMoveAhead,
    MakesEveryMove,
    RushesCardsHome,
    FillsEveryEmptyColumn,
    IgnoresDepth,
    PrefersShallowPiles,
    IgnoresTwins,
    IgnoresNeededHosts,
    PlaysCasually,
}

const HABITS: [Habit; 10] = [
    Habit::FollowsTheGuide,
    Habit::LooksOneMoveAhead,
    Habit::MakesEveryMove,
    Habit::RushesCardsHome,
    Habit::FillsEveryEmptyColumn,
    Habit::IgnoresDepth,
    Habit::PrefersShallowPiles,
    Habit::IgnoresTwins,
    Habit::IgnoresNeededHosts,
    Habit::PlaysCasually,
];

fn choose(habit: Habit, sketch: &Sketch, plans: &[Plan], dice: &mut Dice) -> State {
    let seen = plans.iter().filter(|plan| habit != Habit::LooksOneMoveAhead || plan.length == 1);
    let Some(plan) = seen.max_by_key(|plan| (score(habit, sketch, plan), !plan.length)) else {
        return aimless_move(&sketch.frame, &sketch.state, !0, !0, dice).unwrap_or(plans[0].state);
    };
    let (to_place, to_send) = match habit {
        Habit::PlaysCasually => return casual_choice(plans, dice),
        Habit::MakesEveryMove => (!0, 0),
        Habit::RushesCardsHome => (0, !0),
        Habit::FillsEveryEmptyColumn => (KINGS, 0),
        _ => return plan.state,
    };
    // The habit is indulged only once the plan is through, without regard to the new card.
    let mut state = State { turning: None, ..plan.state };
    while let Some(next) = aimless_move(&sketch.frame, &state, to_place, to_send, dice) {
        state = next;
    }
    State { turning: plan.state.turning, ..state }
}

/// A random move of one of the given cards that turns nothing up.
fn aimless_move(
    frame: &Frame,
    state: &State,
    place: Set,
    send: Set,
    dice: &mut Dice,
) -> Option<State> {
    let homes = each(state.due() & state.free & send).map(Action::Home);
    let actions = homes.chain(each(state.loose & place).map(Action::Place));
    let states = actions.filter_map(|action| frame.after(state, action).ok());
    let quiet: Vec<_> = states.filter(|next| next.turning.is_none()).collect();
    quiet.get(dice.below(quiet.len())).copied()
}

/// The guide's points for a plan.
fn score(habit: Habit, Sketch { frame, state: before }: &Sketch, plan: &Plan) -> i32 {
    let after = &plan.state;
    let depth = after.turning.map_or(0, |column| i32::from(frame.hidden[usize::from(column)]));
    let waiting = after.loose | after.unseen();
    let served = down(outnumbering(after.free, up(after.placed)));
    let served = served | if after.spaces > 0 { KINGS } else { 0 };
    let robbed_twins = twins(after.placed & !before.placed) & waiting & !served;
    let gone = after.home & !before.home;
    let robbed_guests = down(gone | twins(gone)) & waiting & !served;
    let unless = |other, points| if habit == other { 0 } else { points };
    let sign = if habit == Habit::PrefersShallowPiles { -1 } else { 1 };
    unless(Habit::IgnoresDepth, sign * depth)
        - unless(Habit::IgnoresTwins, 2 * robbed_twins.count_ones() as i32)
        - unless(Habit::IgnoresNeededHosts, 2 * robbed_guests.count_ones() as i32)
}

fn main() -> Result<(), Box<dyn Error>> {
    let range: DealRange = std::env::args().nth(1).ok_or("usage: strategy RANGE")?.parse()?;
    let mut planner = Planner::default();
    let mut outcomes = |habit| -> Vec<bool> {
        let mut dice = Dice::new(1);
        let starts = range.iter().map(|deal| deal.layout().start());
        let mut choose = |sketch: &_, plans: &_| choose(habit, sketch, plans, &mut dice);
        starts.map(|start| play_out(&start, &mut planner, &mut choose)).collect()
    };
    let guided = outcomes(Habit::FollowsTheGuide);
    let percent = |games: f64| 100.0 * games / guided.len() as f64;
    let wins = |games: &[bool]| percent(games.iter().filter(|&&won| won).count() as f64);
    println!("{:<22} {:>5}  change, with its 95% interval", "player", "wins");
    for habit in HABITS {
        let games = outcomes(habit);
        let splits = games.iter().zip(&guided).filter(|(one, other)| one != other).count();
        let (share, margin) = (wins(&games), percent(1.96 * (splits as f64).sqrt()));
        let name = format!("{habit:?}");
        println!("{name:<22} {share:>4.1}%  {:+5.1} ± {margin:.1}", share - wins(&guided));
    }
    Ok(())
}
