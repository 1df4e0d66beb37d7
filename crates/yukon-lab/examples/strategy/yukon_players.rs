//! The players of Yukon's strategy guide.

use yukon_coach::alternating::guide::{GUIDE, Points};
use yukon_coach::alternating::sketch::{Action, Frame, Sketch, State};
use yukon_coach::alternating::sketch_planner::{Plan, Planner};
use yukon_coach::alternating::sketch_playout::play_out;
use yukon_coach::cards::{KINGS, Set, each};
use yukon_coach::model::casual_choice;
use yukon_coach::random::Random;
use yukon_core::Position;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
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

pub const HABITS: [Habit; 10] = [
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

fn choose(habit: Habit, sketch: &Sketch, plans: &[Plan], random: &mut Random) -> State {
    let points = match habit {
        Habit::PlaysCasually => return casual_choice(plans, |it| it.length.into(), random).state,
        Habit::LooksOneMoveAhead => return short_sighted(sketch, plans, random),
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
    while let Some(next) = aimless_move(&sketch.frame, &state, to_place, to_send, random) {
        state = next;
    }
    State { turning: end.turning, ..state }
}

/// The best move that turns up a card at once, or else any move.
fn short_sighted(sketch: &Sketch, plans: &[Plan], random: &mut Random) -> State {
    let singles: Vec<_> = plans.iter().copied().filter(|plan| plan.length == 1).collect();
    match singles.is_empty() {
        true => {
            aimless_move(&sketch.frame, &sketch.state, !0, !0, random).unwrap_or(plans[0].state)
        }
        false => GUIDE.choice(sketch, &singles),
    }
}

/// A random move of one of the given cards that turns nothing up.
fn aimless_move(
    frame: &Frame,
    state: &State,
    place: Set,
    send: Set,
    random: &mut Random,
) -> Option<State> {
    let homes = each(state.due() & state.free & send).map(Action::Home);
    let actions = homes.chain(each(state.loose & place).map(Action::Place));
    let states = actions.filter_map(|action| frame.after(state, action).ok());
    let quiet: Vec<_> = states.filter(|next| next.turning.is_none()).collect();
    quiet.get(random.below(quiet.len())).copied()
}

pub fn wins(habit: Habit, start: &Position, random: &mut Random) -> bool {
    play_out(start, &mut Planner::default(), |sketch, plans| choose(habit, sketch, plans, random))
}
