//! Games that the network plays against chance, and the lessons that it draws from them.

use yukon_core::Table;

use crate::engine::cards::{Id, each};
use crate::engine::dice::Dice;
use crate::engine::row::Row;
use crate::engine::sketch::{Action, Sketch};
use crate::engine::valuer::{Prospect, Valuer};

/// How much of a later surprise is passed back to the turn-up before: the λ of TD(λ).
const HINDSIGHT: f32 = 0.5;
/// One plan in this many gives way to its rival, so that what follows poor plans is learnt too.
const EXPLORATION: usize = 20;
/// One game in this many has needless moves in it, as people's games do.
const CARELESSNESS: usize = 5;

/// The plan that was played and maybe a rival, each with the estimate that it should have had.
/// Both met the same card, so luck mostly cancels out of the difference between them.
pub struct Lesson {
    pub played: Prospect,
    pub rival: Option<Prospect>,
}

pub struct SelfPlay {
    pub dice: Dice,
    pub valuer: Valuer,
}

impl SelfPlay {
    /// Plays a game in which each card is drawn as it turns up, and says whether it was won.
    pub fn game(&mut self, weights: &[Row], table: &Table) -> (bool, Vec<Lesson>) {
        let is_careless = self.dice.below(CARELESSNESS) == 0;
        let (mut lessons, mut estimates) = (Vec::new(), Vec::new());
        let mut options = self.valuer.prospects(weights, &Sketch::of(table));
        while options.first().is_some_and(|option| option.end.state.turning.is_some()) {
            let (played, rival) = self.pick(&options);
            let unseen: Vec<Id> = each(played.end.state.unseen()).collect();
            let card = unseen[self.dice.below(unseen.len())];
            let rival = rival.map(|Prospect { end, .. }| {
                let chance = best(&self.valuer.prospects(weights, &revealed(end, card)));
                Prospect { end, chance }
            });
            let next = revealed(played.end, card);
            options = self.valuer.prospects(weights, &next);
            lessons.push(Lesson { played: Prospect { chance: best(&options), ..played }, rival });
            estimates.push(played.chance);
            if is_careless && let Some(next) = self.after_needless_move(next) {
                options = self.valuer.prospects(weights, &next);
            }
        }
        let mut surprise = 0.0;
        for (lesson, estimate) in lessons.iter_mut().zip(estimates).rev() {
            lesson.played.chance += HINDSIGHT * surprise;
            lesson.rival.iter_mut().for_each(|rival| rival.chance += HINDSIGHT * surprise);
            surprise = lesson.played.chance - estimate;
        }
        (best(&options) == 1.0, lessons)
    }

    /// The best plan and one other, each half as likely as the one ranked above it.
    fn pick(&mut self, options: &[Prospect]) -> (Prospect, Option<Prospect>) {
        let mut rank = 1;
        while rank + 1 < options.len() && self.dice.below(2) == 0 {
            rank += 1;
        }
        match options.get(rank) {
            Some(&rival) if self.dice.below(EXPLORATION) == 0 => (rival, Some(options[0])),
            rival => (options[0], rival.copied()),
        }
    }

    fn after_needless_move(&mut self, Sketch { frame, state }: Sketch) -> Option<Sketch> {
        let homes = each(state.due() & state.free).map(Action::Home);
        let actions = homes.chain(each(state.loose).map(Action::Place));
        let states = actions.filter_map(|action| frame.after(&state, action).ok());
        let quiet: Vec<_> = states.filter(|next| next.turning.is_none()).collect();
        let mut next = Sketch { frame, state: *quiet.get(self.dice.below(quiet.len() + 1))? };
        next.lock();
        Some(next)
    }
}

fn revealed(mut sketch: Sketch, card: Id) -> Sketch {
    sketch.lock();
    sketch.turn_up(card);
    sketch
}

fn best(options: &[Prospect]) -> f32 {
    options.first().map_or(0.0, |option| option.chance)
}
