//! Measures the advice in the strategy guide: `strategy RANGE`. A player who follows all of it
//! plays the same deals as players who each break one rule. None sees a face-down card.

#[path = "../src/engine/mod.rs"]
#[allow(dead_code)]
mod engine;

use std::error::Error;

use engine::cards::{KINGS, Set, each};
use engine::dice::Dice;
use engine::guide::{GUIDE, Points};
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
    let points = match habit {
        Habit::PlaysCasually => return casual_choice(plans, dice),
        Habit::LooksOneMoveAhead => return short_sighted(sketch, plans, dice),
        Habit::IgnoresDepth => Points { depth: 0, ..GUIDE },
        Habit::PrefersShallowPiles => Points { depth: -GUIDE.depth, ..GUIDE },
        Habit::IgnoresTwins => Points { robbed_twin: 0, ..GUIDE },
        Habit::IgnoresNeededHosts => Points { robbed_guest: 0, ..GUIDE },
        _ => GUIDE,
    };
    let end = points.choice(sketch, plans);
    let (to_place, to_send) = match habit {
        Habit::MakesEveryMove => (!0, 0),
        Habit::RushesCardsHome => (0, !0),
        Habit::FillsEveryEmptyColumn => (KINGS, 0),
        _ => return end,
    };
    // The habit is indulged only once the plan is through, without regard to the new card.
    let mut state = State { turning: None, ..end };
    while let Some(next) = aimless_move(&sketch.frame, &state, to_place, to_send, dice) {
        state = next;
    }
    State { turning: end.turning, ..state }
}

/// The best move that turns up a card at once, or else any move.
fn short_sighted(sketch: &Sketch, plans: &[Plan], dice: &mut Dice) -> State {
    let singles: Vec<_> = plans.iter().copied().filter(|plan| plan.length == 1).collect();
    match singles.is_empty() {
        true => aimless_move(&sketch.frame, &sketch.state, !0, !0, dice).unwrap_or(plans[0].state),
        false => GUIDE.choice(sketch, &singles),
    }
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
