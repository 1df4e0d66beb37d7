//! Games that the network plays against chance, and the lessons that it draws from them.

use yukon_core::Table;

use crate::engine::cards::{Id, each};
use crate::engine::dice::Dice;
use crate::engine::features::Features;
use crate::engine::hope::Hope;
use crate::engine::rings::Rings;
use crate::engine::row::Row;
use crate::engine::sketch::{Action, Sketch};
use crate::engine::valuer::{Prospect, Valuer};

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

pub struct SelfPlay {
    pub dice: Dice,
    pub valuer: Valuer,
}

impl SelfPlay {
    /// Plays a game in which each card is drawn as it turns up, and gives its last estimate.
    pub fn game(&mut self, weights: &[Row], table: &Table) -> (f32, Vec<Lesson>) {
        let is_careless = self.dice.below(CARELESSNESS) == 0;
        let doubt = if self.dice.below(8) == 0 { 0.0 } else { DECIDED };
        let is_open = |best: &Prospect| {
            best.end.state.turning.is_some() && (doubt..=1.0 - doubt).contains(&best.chance)
        };
        let (mut lessons, mut estimates) = (Vec::<Lesson>::new(), Vec::new());
        let mut options = self.valuer.prospects(weights, &Sketch::of(table));
        while options.first().is_some_and(is_open) {
            let plans = self.pick(&options);
            let unseen: Vec<Id> = each(plans[0].end.state.unseen()).collect();
            let card = unseen[self.dice.below(unseen.len())];
            // The plan that is played comes last, and so leaves its options.
            let example = |plan: &Prospect| {
                options = self.valuer.prospects(weights, &revealed(plan.end, card));
                let features = Features::of(&plan.end);
                let luck = plan.chance * luck(plan.end, features.hope.share, card);
                Example { features, target: best(&options) - luck }
            };
            lessons.push(plans.iter().rev().map(example).collect());
            estimates.push(plans[0].chance);
            if is_careless
                && let Some(next) = self.after_needless_move(revealed(plans[0].end, card))
            {
                options = self.valuer.prospects(weights, &next);
            }
        }
        let mut surprise = 0.0;
        for (lesson, estimate) in lessons.iter_mut().zip(estimates).rev() {
            lesson.iter_mut().for_each(|plan| plan.target += HINDSIGHT * surprise);
            surprise = lesson.last().map_or(0.0, |played| played.target - estimate);
        }
        lessons.retain(|lesson| lesson.len() > 1 || self.dice.below(2) == 0);
        (best(&options), lessons)
    }

    /// The plan to play, and then its rivals.
    fn pick(&mut self, options: &[Prospect]) -> Vec<Prospect> {
        let is_taken =
            |plan: &Prospect| plan.chance + CLOSE > options[0].chance || self.dice.below(4) == 0;
        let mut plans: Vec<_> = options.iter().copied().filter(is_taken).collect();
        while plans.len() > 1 + RIVALS {
            plans.remove(2 + self.dice.below(plans.len() - 2));
        }
        if self.dice.below(EXPLORATION) == 0 {
            plans.reverse();
        }
        plans
    }

    fn after_needless_move(&mut self, sketch: Sketch) -> Option<Sketch> {
        let Sketch { frame, state } = sketch;
        let homes = each(state.due() & state.free).map(Action::Home);
        let actions = homes.chain(each(state.loose).map(Action::Place));
        let states = actions.filter_map(|action| frame.after(&state, action).ok());
        let quiet: Vec<_> = states.filter(|next| next.turning.is_none()).collect();
        let mut next = sketch.at(*quiet.get(self.dice.below(quiet.len() + 1))?);
        next.lock();
        Some(next)
    }
}

/// The share by which a card raises the hope, less a little. Over all cards this comes to nothing,
/// so taking it off a target takes off only noise.
fn luck(mut sketch: Sketch, hope: f32, card: Id) -> f32 {
    sketch.turn_up(card);
    0.85 * (Hope::of(&sketch, &Rings::of(&sketch)).share - hope) / (hope + 0.02)
}

fn revealed(mut sketch: Sketch, card: Id) -> Sketch {
    sketch.lock();
    sketch.turn_up(card);
    sketch
}

fn best(options: &[Prospect]) -> f32 {
    options.first().map_or(0.0, |option| option.chance)
}
