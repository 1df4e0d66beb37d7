//! What self-play needs of each model.

use fearless_simd::Level;
use yukon_coach::alternating::sketch::{Action, Sketch};
use yukon_coach::cards::{Id, each};
use yukon_coach::in_suit::board::Board;
use yukon_coach::model::Model;

pub trait Trainable: Model {
    /// As good a guess at the chance as the forecast makes, once this card has turned up.
    fn guess_with(self, card: Id) -> f32;
    /// Where each move leads that turns nothing up.
    fn quiet_moves(&self) -> Vec<Self>;
}

impl Trainable for Sketch {
    fn guess_with(mut self, card: Id) -> f32 {
        self.turn_up(card);
        guess(&self)
    }

    fn quiet_moves(&self) -> Vec<Sketch> {
        let Sketch { frame, state } = self;
        let homes = each(state.due() & state.free).map(Action::Home);
        let actions = homes.chain(each(state.loose).map(Action::Place));
        let states = actions.filter_map(|action| frame.after(state, action).ok());
        let quiet = states.filter(|next| next.turning.is_none());
        let mut sketches = Vec::from_iter(quiet.map(|next| self.at(next)));
        sketches.iter_mut().for_each(Sketch::lock);
        sketches
    }
}

impl Trainable for Board {
    fn guess_with(mut self, card: Id) -> f32 {
        self.turn_up(card);
        guess(&self)
    }

    fn quiet_moves(&self) -> Vec<Board> {
        let steps = self.steps().filter(|_| self.turning.is_none());
        steps.map(|step| self.after(step)).filter(|next| next.turning.is_none()).collect()
    }
}

fn guess(model: &impl Model) -> f32 {
    model.features(Level::new()).map_or(0.0, |features| features.forecast.guess)
}
