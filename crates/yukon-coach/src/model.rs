//! What the coach needs to know about a way of building.
//!
//! A model is a fast form of what a player sees, with the searches that run on it. Like a `Table`,
//! it cannot hold a face-down card.

use std::hash::Hash;

use fearless_simd::Level;
use yukon_core::{Move, Position, Table};
use yukon_solver::Verdict;

use crate::cards::{Id, Set};
use crate::network::{self, Shape};
use crate::random::Random;
use crate::row::Row;
use crate::{Advice, Habit};

/// Work that can be paused. Each call does a slice of it, and the last gives the result.
pub type Job<T> = Box<dyn FnMut() -> Option<T> + Send>;

/// What a search of everything came to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Finding<Step> {
    /// These steps reach the goal.
    Way(Vec<Step>),
    /// It is proved that none do.
    Exhausted,
    /// A limit or a barred step ended the search.
    GaveUp,
}

/// Where a plan ends, and the chance of winning from there.
#[derive(Clone, Copy, Debug)]
pub struct Prospect<M> {
    pub end: M,
    pub chance: f32,
}

pub trait Model: Shape + Copy + Eq + Hash + Send + 'static {
    /// A move of the model.
    type Step: Copy + Send;
    /// The planner's working memory.
    type Planner: Default + Send;

    /// Whether tables that hops connect get the same plan, so that hints cannot circle among them.
    const FORGETS_HOPS: bool;
    /// Whether a way that only [`Model::search`] found is tried against every unseen card too.
    const WEIGHS_FOUND_WAYS: bool;

    fn of(table: &Table) -> Self;
    /// A move as a step, unless it changes nothing in the model.
    fn step(table: &Table, step: Move) -> Option<Self::Step>;
    /// The end of a plan that is known to be possible.
    fn end_of(&self, steps: &[Self::Step]) -> Self;
    /// Shows the card that was about to turn up, and sends safe cards home.
    fn revealing(self, card: Id) -> Self;
    fn unseen(&self) -> Set;
    /// Whether a card is about to turn up.
    fn is_turning(&self) -> bool;
    /// Whether the game is lost however the face-down cards lie. If not, it may still be.
    fn is_lost(&self) -> bool;
    /// A quick guess at whether a game with every card showing is won.
    fn is_open_win(&self) -> bool;

    /// The ways to the next turn-up that have no barred step. Only if `may_hop` may a hop be first.
    fn plans(&self, barred: &[Self::Step], may_hop: bool) -> Vec<Vec<Self::Step>>;
    /// The ends of the ways that a player sees who does not think long.
    fn quick_ends(&self, planner: &mut Self::Planner) -> impl Iterator<Item = Self>;
    /// How many plans deserve a closer look, given their estimates from the best down.
    fn finalists(estimates: &[f32]) -> usize;

    /// The real moves for a plan, unless the real game cannot follow it.
    fn route(table: &Table, steps: Vec<Self::Step>) -> Job<Option<Vec<Move>>>;
    /// A search of everything, for when there is no plan. After a way it can go on to another.
    fn search(table: &Table, barred: &[Self::Step]) -> Job<Finding<Self::Step>>;
    /// The fewest hops to any move that cannot be played back and is not barred.
    fn progress(table: &Table, barred: &[Self::Step]) -> Job<Option<Vec<Move>>>;
    /// The solver's verdict where every card is known. A win stops where the last card turns up,
    /// if one is still to, and hints that follow it do not hop to and fro.
    fn endgame(table: &Table) -> Job<Verdict>;

    /// Whether a game is won in which `choose` picks among the ends of the quick ways to each turn-up.
    fn play_out(
        start: &Position,
        planner: &mut Self::Planner,
        choose: impl FnMut(&[Self]) -> usize,
    ) -> bool;
    /// Whether a casual player wins a game. The network has no part in it.
    fn casual_game(start: &Position, planner: &mut Self::Planner, random: &mut Random) -> bool;
    /// The habit that the first of the `played` moves broke, and that a better turn-up keeps.
    fn broken_habit(table: &Table, played: &[Move], better: &Advice) -> Option<Habit>;

    /// The network's chance of winning, as a card is about to turn up.
    fn estimate(&self, weights: &[Row]) -> f32 {
        let level = Level::new();
        self.features(level)
            .map_or(0.0, |it| network::estimate::<Self>(level, weights, &it, &mut ()))
    }

    /// The ways on at a glance, best first. If a card is about to turn up, or none is left to, the
    /// one way is to stay.
    fn prospects(&self, weights: &[Row], planner: &mut Self::Planner) -> Vec<Prospect<Self>> {
        if self.unseen() == 0 {
            return vec![Prospect { end: *self, chance: self.is_open_win().into() }];
        }
        let weigh = |end: Self| Prospect { end, chance: end.estimate(weights) };
        if self.is_turning() {
            return vec![weigh(*self)];
        }
        let mut prospects = Vec::from_iter(self.quick_ends(planner).map(weigh));
        prospects.sort_by(|one, other| other.chance.total_cmp(&one.chance));
        prospects
    }

    /// The chance of the first of the [prospects](Model::prospects), or 0. No estimate is above its
    /// forecast's share, so the network is not asked about ways that cannot be the best.
    fn best_chance(&self, weights: &[Row], planner: &mut Self::Planner) -> f32 {
        if self.unseen() == 0 || self.is_turning() {
            return self.prospects(weights, planner)[0].chance;
        }
        let level = Level::new();
        let ends = self.quick_ends(planner).filter_map(|end| end.features(level).map(Box::new));
        let mut ends = Vec::from_iter(ends);
        ends.sort_by(|one, other| other.forecast.share.total_cmp(&one.forecast.share));
        ends.iter().fold(0.0, |best, end| match end.forecast.share > best {
            true => best.max(network::estimate::<Self>(level, weights, end, &mut ())),
            false => best,
        })
    }
}

/// A casual player's choice: any plan, but with each further move half as likely.
pub fn casual_choice<'a, Plan>(
    plans: &'a [Plan],
    length: fn(&Plan) -> usize,
    random: &mut Random,
) -> &'a Plan {
    let weight = |plan| 1usize << 16usize.saturating_sub(length(plan));
    let mut left = random.below(plans.iter().map(weight).sum());
    let is_drawn = |plan| left.checked_sub(weight(plan)).map(|rest| left = rest).is_none();
    &plans[plans.iter().position(is_drawn).unwrap_or(0)]
}
