//! The SOAP optimiser (Vyas and others, 2024): Adam, along the principal axes of each block of
//! weights' gradients. It needs far fewer games than Adam alone.

use std::ops::Range;

use yukon_coach::row::Row;

/// How fast the mean gradient, and the means of its squares and products, forget.
const FORGETTING: [f32; 2] = [0.07, 0.01];
const WEIGHT_DECAY: f32 = 0.25;
/// The axes are refined once in so many steps.
const REFINEMENT: u32 = 16;

#[derive(Clone)]
struct Matrix {
    width: usize,
    values: Vec<f32>,
}

/// The products of a block's gradients along one side, and their principal axes, one in each row.
struct Side {
    products: Matrix,
    axes: Matrix,
}

/// The optimiser of some rows of weights.
pub struct Block {
    rows: Range<usize>,
    sides: [Side; 2],
    mean: Matrix,
    /// The mean square of the gradient along the axes.
    square: Matrix,
    steps: u32,
}

impl Matrix {
    fn from_fn(height: usize, width: usize, value: impl Fn(usize, usize) -> f32) -> Matrix {
        let values = (0..height * width).map(|at| value(at / width, at % width)).collect();
        Matrix { width, values }
    }

    fn height(&self) -> usize {
        self.values.len() / self.width
    }

    fn transposed(&self) -> Matrix {
        let columns =
            (0..self.width).map(|column| self.values[column..].iter().step_by(self.width));
        Matrix { width: self.height(), values: columns.flatten().copied().collect() }
    }

    fn times(&self, other: &Matrix) -> Matrix {
        let mut values = vec![0.0; self.height() * other.width];
        for (sums, factors) in values.chunks_mut(other.width).zip(self.values.chunks(self.width)) {
            for (factor, row) in factors.iter().zip(other.values.chunks(other.width)) {
                sums.iter_mut().zip(row).for_each(|(sum, value)| *sum += factor * value);
            }
        }
        Matrix { width: other.width, values }
    }

    fn approach(&mut self, goal: impl Iterator<Item = f32>, share: f32) {
        // The nudge keeps idle weights clear of slow subnormal numbers.
        self.values
            .iter_mut()
            .zip(goal)
            .for_each(|(mean, new)| *mean += share * (new - *mean) + 1e-15);
    }
}

impl Side {
    fn new(size: usize) -> Side {
        let axes = Matrix::from_fn(size, size, |row, column| f32::from(row == column));
        Side { products: axes.clone(), axes }
    }

    /// One step of orthogonal iteration. A little of the old axes keeps it stable.
    fn refine(&mut self) {
        let size = self.axes.width;
        let mean = self.products.values.iter().step_by(size + 1).sum::<f32>() / size as f32;
        let pulled = self.axes.times(&self.products).values;
        let axes = &mut self.axes.values;
        axes.iter_mut().zip(pulled).for_each(|(old, new)| *old = 0.01 * *old + new / mean + 1e-9);
        for done in 0..size {
            let (axis, rest) = axes[done * size..].split_at_mut(size);
            let length = dot(axis, axis).sqrt();
            axis.iter_mut().for_each(|value| *value /= length);
            for other in rest.chunks_mut(size) {
                let overlap = dot(axis, other);
                other.iter_mut().zip(&*axis).for_each(|(value, along)| *value -= overlap * along);
            }
        }
    }
}

impl Block {
    pub fn new(rows: Range<usize>, width: usize) -> Block {
        let zero = Matrix::from_fn(rows.len(), width, |_, _| 0.0);
        let sides = [rows.len(), width].map(Side::new);
        Block { rows, sides, mean: zero.clone(), square: zero, steps: 0 }
    }

    /// Moves this block's weights against the gradient.
    pub fn step(&mut self, weights: &mut [Row], gradient: &[Row], rate: f32) {
        let values = gradient[self.rows.clone()].iter().flat_map(|row| row.0).collect();
        let gradient = Matrix { width: Row::WIDTH, values };
        self.steps += 1;
        let [fast, slow] = FORGETTING.map(|share| share.max(1.0 / self.steps as f32));
        let flipped = gradient.transposed();
        let products = [gradient.times(&flipped), flipped.times(&gradient)];
        for (side, products) in self.sides.iter_mut().zip(products) {
            side.products.approach(products.values.into_iter(), slow);
            if self.steps < REFINEMENT || self.steps.is_multiple_of(REFINEMENT) {
                side.refine();
            }
        }
        let [left, right] = self.sides.each_ref().map(|side| &side.axes);
        let rotated = |matrix| left.times(matrix).times(&right.transposed());
        self.square.approach(rotated(&gradient).values.iter().map(|value| value * value), slow);
        self.mean.approach(gradient.values.iter().copied(), fast);
        let mut change = rotated(&self.mean);
        for (change, square) in change.values.iter_mut().zip(&self.square.values) {
            *change = (*change / (square.sqrt() + 1e-5)).clamp(-1.0, 1.0);
        }
        let change = left.transposed().times(&change).times(right);
        let weights = weights[self.rows.clone()].iter_mut().flat_map(|row| &mut row.0);
        for (weight, change) in weights.zip(change.values) {
            *weight -= rate * (change + WEIGHT_DECAY * *weight);
        }
    }
}

/// In sixteen sums, which the processor can make side by side.
fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut sums = [0.0; 16];
    for (one, other) in one.chunks(16).zip(other.chunks(16)) {
        sums.iter_mut().zip(one).zip(other).for_each(|((sum, one), other)| *sum += one * other);
    }
    sums.iter().sum()
}
