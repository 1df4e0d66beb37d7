//! Finds the ways to turn up a card with no move to spare.
//!
//! A move that a turn-up does not need can as well be made afterwards, with one more card known,
//! so only lean plans are worth comparing. The planner works back from each card that lies on a
//! face-down one, asking what stands in its way, short plans first. It may miss a plan whose parts
//! interleave, and so it proves nothing.

use super::sketch::{Action, Frame, Obstacle, Sketch, State};
use super::sketch_reach::Reach;
use crate::cards::{Id, KINGS, Set, bit, each, guests, has, hosts, twins};

/// The actions chosen so far, and where they lead.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub state: State,
    /// How many actions it takes.
    pub length: u8,
    /// The cards that it places, even if they go home later.
    placed: Set,
    last: Option<u32>,
}

/// An action that is wanted, for the sake of its parent.
#[derive(Clone, Copy, Debug)]
struct Goal {
    action: Action,
    parent: Option<u32>,
    /// The cards that this goal and its ancestors want placed.
    placing: Set,
    /// The cards that they want home.
    homing: Set,
}

/// How hard to look for plans.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// Goals to examine once a plan is known. Until then, eight times as many.
    pub goals: usize,
    pub plans: usize,
}

/// The effort of a player who does not think long, and the coach's.
pub const QUICK: Effort = Effort { goals: 200, plans: 10 };
pub const THOROUGH: Effort = Effort { goals: 1_500, plans: 24 };

/// A search for plans, which keeps its buffers from one use to the next.
#[derive(Clone, Debug, Default)]
pub struct Planner {
    goals: Vec<Goal>,
    trail: Vec<(Action, Option<u32>)>,
    queue: Vec<(Plan, u32)>,
    plans: Vec<Plan>,
}

struct Bounds<'a> {
    frame: &'a Frame,
    reach: Reach,
}

impl Plan {
    fn is_part_of(&self, other: &Plan) -> bool {
        self.placed & !other.placed == 0 && self.state.home & !other.state.home == 0
    }
}

impl Planner {
    /// Plans that end as a card turns up, none of which is part of another.
    pub fn plans(&mut self, Sketch { frame, state }: &Sketch, effort: Effort) -> &[Plan] {
        self.goals.clear();
        self.trail.clear();
        self.queue.clear();
        self.plans.clear();
        let bounds = Bounds { frame, reach: Reach::of(frame, state) };
        let start = Plan { state: *state, length: 0, placed: 0, last: None };
        for card in each(bounds.reach.turners) {
            self.want(&bounds, &start, None, Action::Place(card));
            self.want(&bounds, &start, None, Action::Home(card));
        }
        let mut examined = 0;
        while let Some(&(plan, goal)) = self.queue.get(examined) {
            let limit = effort.goals * if self.plans.is_empty() { 8 } else { 1 };
            if examined >= limit || self.plans.len() >= effort.plans {
                break;
            }
            self.pursue(&bounds, plan, goal);
            examined += 1;
        }
        &self.plans
    }

    /// The actions of each of those plans.
    pub fn lines(&mut self, sketch: &Sketch, effort: Effort) -> Vec<Vec<Action>> {
        self.plans(sketch, effort);
        self.plans.iter().map(|plan| self.actions(plan)).collect()
    }

    fn actions(&self, plan: &Plan) -> Vec<Action> {
        let step = |index: Option<u32>| index.map(|index| self.trail[index as usize]);
        let backwards = std::iter::successors(step(plan.last), |&(_, before)| step(before));
        let mut actions: Vec<_> = backwards.map(|(action, _)| action).collect();
        actions.reverse();
        actions
    }

    /// Carries out goals until one meets an obstacle, and queues each way of removing that.
    fn pursue(&mut self, bounds: &Bounds, mut plan: Plan, goal: u32) {
        let mut wanted = Some(goal);
        while let Some(goal) = wanted {
            let Goal { action, parent, .. } = self.goals[goal as usize];
            let state = plan.state;
            wanted = parent;
            match action {
                Action::Place(card) if !has(state.loose, card) => continue,
                Action::Home(card) if has(state.home, card) => continue,
                Action::Home(card) if !has(state.due(), card) => {
                    return self.want(bounds, &plan, Some(goal), Action::Home(card - 4));
                }
                Action::Home(card) if !has(state.free, card) => {
                    return self.remove(bounds, &plan, goal, bit(card), 0, 0);
                }
                _ => {}
            }
            plan.state = match bounds.frame.after(&state, action) {
                Ok(next) => next,
                Err(obstacle) => return self.overcome(bounds, &plan, goal, obstacle),
            };
            if let Action::Place(card) = action {
                plan.placed |= bit(card);
            }
            self.trail.push((action, plan.last));
            plan.last = Some(self.trail.len() as u32 - 1);
            plan.length += 1;
            if plan.state.turning.is_some() {
                return self.keep(plan);
            }
        }
    }

    fn overcome(&mut self, bounds: &Bounds, plan: &Plan, goal: u32, obstacle: Obstacle) {
        let State { loose, placed, .. } = plan.state;
        let frame = bounds.frame;
        let (to_free, to_lift, to_send) = match (self.goals[goal as usize].action, obstacle) {
            (_, Obstacle::Ring(ring)) => {
                let links = each(ring & !loose).fold(0, |set, card| set | hosts(card));
                let own = match self.goals[goal as usize].action {
                    Action::Place(card) => hosts(card),
                    Action::Home(_) => 0,
                };
                (links | own, ring & loose, (ring | twins(ring)) & placed)
            }
            (Action::Place(king), _) if has(KINGS, king) => {
                let floors = each(loose).filter(|&card| frame.floor(card).is_some());
                (0, floors.map(bit).sum(), placed & KINGS)
            }
            (Action::Place(card), _) => (hosts(card), 0, placed & bit(card ^ 1)),
            (Action::Home(card), _) => (bit(card ^ 1), 0, placed & guests(card)),
        };
        self.remove(bounds, plan, goal, to_free, to_lift, to_send);
    }

    /// Queues, as alternatives, each way to free, to lift or to send home one of the given cards.
    fn remove(&mut self, bounds: &Bounds, plan: &Plan, goal: u32, free: Set, lift: Set, send: Set) {
        let state = &plan.state;
        let covered = free & (state.loose | state.placed) & !state.free;
        let covers: Set = each(covered).map(|card| bit(bounds.frame.over[usize::from(card)])).sum();
        // Lifting a turner would end the plan, and is a plan of its own.
        let lift = (lift | covers) & !bounds.reach.turners;
        each(lift).for_each(|card| self.want(bounds, plan, Some(goal), Action::Place(card)));
        each(lift | send).for_each(|card| self.want(bounds, plan, Some(goal), Action::Home(card)));
    }

    /// Queues a goal, unless it is out of reach or would wait for itself.
    fn want(&mut self, bounds: &Bounds, plan: &Plan, parent: Option<u32>, action: Action) {
        let above = parent.map(|parent| self.goals[parent as usize]);
        let (mut placing, mut homing) = above.map_or((0, 0), |goal| (goal.placing, goal.homing));
        let open = |possible: Set, busy: Set, card: Id| has(possible & !busy, card);
        match action {
            Action::Place(card) if open(bounds.reach.placeable, placing, card) => {
                placing |= bit(card);
            }
            Action::Home(card) if open(bounds.reach.home, placing | homing, card) => {
                homing |= bit(card);
            }
            _ => return,
        }
        self.queue.push((*plan, self.goals.len() as u32));
        self.goals.push(Goal { action, parent, placing, homing });
    }

    fn keep(&mut self, plan: Plan) {
        if !self.plans.iter().any(|known| known.is_part_of(&plan)) {
            self.plans.retain(|known| !plan.is_part_of(known));
            self.plans.push(plan);
        }
    }
}
