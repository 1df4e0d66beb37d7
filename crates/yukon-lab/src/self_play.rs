//! Games that the network plays against chance, and the lessons that it draws from them.

use fearless_simd::Level;
use yukon_coach::cards::{Id, each};
use yukon_coach::features::Features;
use yukon_coach::model::Prospect;
use yukon_coach::random::Random;
use yukon_coach::row::Row;
use yukon_core::Table;

use crate::trainable::Trainable;

/// How much of a later surprise is passed back to the turn-up before: the λ of TD(λ).
const HINDSIGHT: f32 = 0.6;
/// One plan in this many gives way to a rival, so that what follows poor plans is learnt too.
const EXPLORATION: usize = 20;
/// One game in this many has needless moves in it, as people's games do.
const CARELESSNESS: usize = 6;
/// A plan this close to the best is its rival. Otherwise one in four is.
const CLOSE: f32 = 0.05;
const RIVALS: usize = 2;
/// A game this close to a certain win or loss has little to teach, and one in eight is played on.
const DECIDED: f32 = 0.015;

/// The end of a plan, and the estimate that it should have had.
pub struct Example {
    pub features: Features,
    pub target: f32,
}

/// The plan that was played, and its rivals. All met the same card, so luck mostly cancels out of
/// the differences between them.
pub type Lesson = Vec<Example>;

pub struct SelfPlay<M: Trainable> {
    pub random: Random,
    pub planner: M::Planner,
}

impl<M: Trainable> SelfPlay<M> {
    /// Plays a game in which each card is drawn as it turns up, and gives its last estimate.
    pub fn game(&mut self, weights: &[Row], table: &Table) -> (f32, Vec<Lesson>) {
        let is_careless = self.random.below(CARELESSNESS) == 0;
        let doubt = if self.random.below(8) == 0 { 0.0 } else { DECIDED };
        let is_open = |best: &Prospect<M>| {
            best.end.is_turning()
                && best.chance > 0.0
                && (doubt..=1.0 - doubt).contains(&best.chance)
        };
        let (mut lessons, mut estimates) = (Vec::<Lesson>::new(), Vec::new());
        let mut options = M::of(table).prospects(weights, &mut self.planner);
        while options.first().is_some_and(is_open) {
            let plans = self.pick(&options);
            let unseen: Vec<Id> = each(plans[0].end.unseen()).collect();
            let card = unseen[self.random.below(unseen.len())];
            // The plan that is played comes last, and so leaves its options.
            let example = |plan: &Prospect<M>| {
                options = plan.end.revealing(card).prospects(weights, &mut self.planner);
                let features = plan.end.features(Level::new())?;
                // Over all cards the luck comes to nothing, so taking it off takes off only noise.
                let guess = features.forecast.guess;
                let luck =
                    plan.chance * 0.85 * (plan.end.guess_with(card) - guess) / (guess + 0.02);
                Some(Example { features, target: best(&options) - luck })
            };
            lessons.push(plans.iter().rev().filter_map(example).collect());
            estimates.push(plans[0].chance);
            if is_careless
                && let Some(next) = self.after_needless_move(plans[0].end.revealing(card))
            {
                options = next.prospects(weights, &mut self.planner);
            }
        }
        let mut surprise = 0.0;
        for (lesson, estimate) in lessons.iter_mut().zip(estimates).rev() {
            lesson.iter_mut().for_each(|plan| plan.target += HINDSIGHT * surprise);
            surprise = lesson.last().map_or(0.0, |played| played.target - estimate);
        }
        lessons.retain(|lesson| lesson.len() > 1 || self.random.below(2) == 0);
        (best(&options), lessons)
    }

    /// The plan to play, and then its rivals.
    fn pick(&mut self, options: &[Prospect<M>]) -> Vec<Prospect<M>> {
        let is_taken = |plan: &Prospect<M>| {
            plan.chance + CLOSE > options[0].chance || self.random.below(4) == 0
        };
        let mut plans: Vec<_> = options.iter().copied().filter(is_taken).collect();
        plans.retain(|plan| plan.chance > 0.0);
        while plans.len() > 1 + RIVALS {
            plans.remove(2 + self.random.below(plans.len() - 2));
        }
        if self.random.below(EXPLORATION) == 0 {
            plans.reverse();
        }
        plans
    }

    fn after_needless_move(&mut self, model: M) -> Option<M> {
        let quiet = model.quiet_moves();
        quiet.get(self.random.below(quiet.len() + 1)).copied()
    }
}

fn best<M>(options: &[Prospect<M>]) -> f32 {
    options.first().map_or(0.0, |option| option.chance)
}
