//! The weights as they are being fitted to lessons.

use std::rc::Rc;

use yukon_coach::random::Random;
use yukon_coach::row::Vector;

use crate::gradient::{Gradient, Trainable};
use crate::optimiser::Block;
use crate::self_play::Lesson;

/// The extra weight on an error in the gap between plans, which is what decides a hint.
const CONTRAST: f32 = 10.0;
/// The settled weights look back over about this share of the steps so far.
const MEMORY: f32 = 0.1;

pub(crate) struct Learner<M: Trainable> {
    /// The mean of the latest weights, which is steadier than they are. It plays, and is kept.
    pub settled: Vec<M::Row>,
    weights: Vec<M::Row>,
    steps: f32,
    blocks: Vec<Block>,
    tapes: Vec<M::Tape>,
}

impl<M: Trainable> Learner<M> {
    pub fn new(weights: Vec<M::Row>) -> Self {
        let width = M::Row::WIDTH;
        let maps = M::dense_maps().flat_map(|map| [map, map + width + 1]);
        let edges: Vec<_> = [0, M::INPUTS].into_iter().chain(maps).chain([M::ROWS]).collect();
        let spans =
            edges.windows(2).map(|edges| edges[0]..edges[1]).filter(|rows| !rows.is_empty());
        let blocks = spans.map(|rows| Block::new(rows, width)).collect();
        Learner { settled: weights.clone(), weights, steps: 0.0, blocks, tapes: Vec::new() }
    }

    /// Takes one step toward what these lessons teach.
    pub fn study(&mut self, lessons: impl Iterator<Item = Rc<Lesson<M>>>, rate: f32) {
        let mut gradient = Gradient::at::<M>(&self.weights);
        for lesson in lessons {
            self.tapes.resize_with(self.tapes.len().max(lesson.len()), Default::default);
            let errors: Vec<f32> = (lesson.iter().zip(&mut self.tapes))
                .map(|(plan, tape)| M::taped(&self.weights, &plan.features, tape) - plan.target)
                .collect();
            let mean = errors.iter().sum::<f32>() / errors.len() as f32;
            for ((plan, tape), error) in lesson.iter().zip(&mut self.tapes).zip(errors) {
                M::blame(&mut gradient, &plan.features, tape, error + CONTRAST * (error - mean));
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
}

pub fn random_weights<M: Trainable>(random: &mut Random) -> Vec<M::Row> {
    let is_dense = |row| M::dense_maps().any(|map| (map..=map + M::Row::WIDTH).contains(&row));
    let is_gate = |row| (M::INPUTS..M::ROWS - 1).contains(&row) && !is_dense(row);
    let mut draw = |spread: f32| (random.below(2001) as f32 / 1000.0 - 1.0) * spread;
    let row = |row| M::Row::from_fn(|_| draw(if is_gate(row) { 0.5 } else { 0.15 }));
    (0..M::ROWS).map(row).collect()
}
