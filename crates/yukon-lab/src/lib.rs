//! Trains the coach's networks. The examples run this, and measure the coach and the solver.

pub mod fair_deals;
pub mod gradient;
pub mod learner;
pub mod mean;
mod optimiser;
pub mod players;
mod self_play;
mod trainable;
pub mod training;
