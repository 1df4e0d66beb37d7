//! The weights as they are being fitted to lessons.

use std::sync::Arc;

use fearless_simd::Level;
use rayon::prelude::*;
use yukon_coach::network::{Shape, estimate};
use yukon_coach::random::Random;
use yukon_coach::row::Row;

use crate::gradient::{Gradient, Tape, dense_maps};
use crate::optimiser::Block;
use crate::self_play::Lesson;

/// The extra weight on an error in the gap between plans, which is what decides a hint.
const CONTRAST: f32 = 10.0;
/// A batch is studied in lots of this size, side by side.
const LESSONS: usize = 32;
/// The settled weights look back over about this share of the steps so far.
const MEMORY: f32 = 0.1;

pub(crate) struct Learner {
    /// The mean of the latest weights, which is steadier than they are. It plays, and is kept.
    pub settled: Vec<Row>,
    weights: Vec<Row>,
    steps: f32,
    blocks: Vec<Block>,
}

impl Learner {
    pub fn new<M: Shape>(weights: Vec<Row>) -> Self {
        let width = Row::WIDTH;
        let maps = dense_maps::<M>().flat_map(|map| [map, map + width + 1]);
        let edges: Vec<_> = [0, M::INPUTS].into_iter().chain(maps).chain([M::ROWS]).collect();
        let spans =
            edges.windows(2).map(|edges| edges[0]..edges[1]).filter(|rows| !rows.is_empty());
        let blocks = spans.map(|rows| Block::new(rows, width)).collect();
        Learner { settled: weights.clone(), weights, steps: 0.0, blocks }
    }

    /// Takes one step toward what these lessons teach.
    pub fn study<M: Shape>(&mut self, lessons: &[Arc<Lesson>], rate: f32) {
        let parts: Vec<_> =
            lessons.par_chunks(LESSONS).map(|lessons| self.gradient::<M>(lessons)).collect();
        let gradient = Vec::from_iter(
            (0..M::ROWS)
                .map(|row| parts.iter().fold(Row::ZERO, |sum, part| sum.plus(&part[row], 1.0))),
        );
        self.blocks.iter_mut().for_each(|block| block.step(&mut self.weights, &gradient, rate));
        self.steps += 1.0;
        let share = 1.0 / (1.0 + MEMORY * self.steps);
        for (settled, weights) in self.settled.iter_mut().zip(&self.weights) {
            *settled = settled.plus(&weights.plus(settled, -1.0), share);
        }
    }

    fn gradient<M: Shape>(&self, lessons: &[Arc<Lesson>]) -> Vec<Row> {
        let mut tapes: Vec<Tape> = Vec::new();
        let mut gradient = Gradient::at::<M>(&self.weights);
        for lesson in lessons {
            tapes.resize_with(tapes.len().max(lesson.len()), Default::default);
            let errors: Vec<f32> = (lesson.iter().zip(&mut tapes))
                .map(|(plan, tape)| {
                    estimate::<M>(Level::new(), &self.weights, &plan.features, tape) - plan.target
                })
                .collect();
            let mean = errors.iter().sum::<f32>() / errors.len() as f32;
            for ((plan, tape), error) in lesson.iter().zip(&mut tapes).zip(errors) {
                gradient.blame::<M>(&plan.features, tape, error + CONTRAST * (error - mean));
            }
        }
        gradient.rows
    }
}

pub fn random_weights<M: Shape>(random: &mut Random) -> Vec<Row> {
    let is_dense = |row| dense_maps::<M>().any(|map| (map..=map + Row::WIDTH).contains(&row));
    let is_gate = |row| (M::INPUTS..M::ROWS - 1).contains(&row) && !is_dense(row);
    let mut draw = |spread: f32| (random.below(2001) as f32 / 1000.0 - 1.0) * spread;
    let row = |row| Row::from_fn(|_| draw(if is_gate(row) { 0.5 } else { 0.15 }));
    (0..M::ROWS).map(row).collect()
}
