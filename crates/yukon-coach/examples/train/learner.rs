//! The weights as they are being fitted to lessons.

use std::rc::Rc;

use crate::engine::dice::Dice;
use crate::engine::network::{DENSE, INPUTS, OUTPUT, QUANTUM, judge};
use crate::engine::row::Row;
use crate::gradient::{Gradient, ROWS, Tape, dense_maps};
use crate::optimiser::Block;
use crate::self_play::Lesson;

/// The extra weight on an error in the gap between plans, which is what decides a hint.
const CONTRAST: f32 = 10.0;
/// The settled weights look back over about this share of the steps so far.
const MEMORY: f32 = 0.1;

pub struct Learner {
    /// The mean of the latest weights, which is steadier than they are. It plays, and is kept.
    pub settled: Vec<Row>,
    weights: Vec<Row>,
    steps: f32,
    blocks: Vec<Block>,
    tapes: Vec<Tape>,
}

impl Learner {
    pub fn new(weights: Vec<Row>) -> Learner {
        let maps = dense_maps().flat_map(|map| [map, map + DENSE]);
        let edges: Vec<_> = [0, INPUTS].into_iter().chain(maps).chain([ROWS]).collect();
        let blocks = edges.windows(2).map(|edges| Block::new(edges[0]..edges[1])).collect();
        Learner { settled: weights.clone(), weights, steps: 0.0, blocks, tapes: Vec::new() }
    }

    /// Takes one step toward what these lessons teach.
    pub fn study(&mut self, lessons: impl Iterator<Item = Rc<Lesson>>, rate: f32) {
        let mut gradient = Gradient::at(&self.weights);
        for lesson in lessons {
            self.tapes.resize_with(self.tapes.len().max(lesson.len()), Tape::default);
            let errors: Vec<f32> = (lesson.iter().zip(&mut self.tapes))
                .map(|(plan, tape)| judge(&self.weights, &plan.features, tape) - plan.target)
                .collect();
            let mean = errors.iter().sum::<f32>() / errors.len() as f32;
            for ((plan, tape), error) in lesson.iter().zip(&mut self.tapes).zip(errors) {
                gradient.blame(&plan.features, tape, error + CONTRAST * (error - mean));
            }
        }
        self.blocks
            .iter_mut()
            .for_each(|block| block.step(&mut self.weights, &gradient.rows, rate));
        self.steps += 1.0;
        let share = 1.0 / (1.0 + MEMORY * self.steps);
        for (settled, weights) in self.settled.iter_mut().zip(&self.weights) {
            *settled = settled.plus(&weights.plus(settled, -1.0), share);
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let bytes = |row: &Row| {
            let largest = row.values().iter().fold(0.0, |most, weight| weight.abs().max(most));
            let scale = (largest / (127.0 * QUANTUM)).ceil().clamp(1.0, 255.0);
            let weights =
                row.values().map(|weight| (weight / (scale * QUANTUM)).round() as i8 as u8);
            std::iter::once(scale as u8).chain(weights)
        };
        self.settled.iter().flat_map(bytes).collect()
    }
}

pub fn random_weights(dice: &mut Dice) -> Vec<Row> {
    let is_dense = |row| dense_maps().any(|map| (map..map + DENSE).contains(&row));
    let is_gate = |row| (INPUTS..OUTPUT).contains(&row) && !is_dense(row);
    let mut random = |spread: f32| (dice.below(2001) as f32 / 1000.0 - 1.0) * spread;
    (0..ROWS).map(|row| Row::from_fn(|_| random(if is_gate(row) { 0.5 } else { 0.15 }))).collect()
}
