//! The networks' vectors. Lanes never mix, so every instruction set gives the same bits.

use bytemuck::{cast_slice, cast_slice_mut};
use wide::f32x16;

/// Sixteen numbers that are worked on at once. A row is one or more of these.
pub type Lanes = f32x16;

/// The arithmetic of a row of any width.
pub trait Vector: Copy {
    const WIDTH: usize;
    const ZERO: Self;

    /// Some weights, as rows of this width.
    fn rows(weights: &[Lanes]) -> &[Self];
    fn lanes(rows: &[Self]) -> &[Lanes];
    fn values(&self) -> &[f32];
    fn values_mut(&mut self) -> &mut [f32];
    /// Adds another row, multiplied by a number.
    fn plus(self, other: &Self, factor: f32) -> Self;
    /// Adds the products of two rows, lane by lane.
    fn plus_product(self, left: &Self, right: &Self) -> Self;
    /// Zeroes each lane in which `value` is not above zero.
    fn where_positive(self, value: &Self) -> Self;

    /// Adds the row of each fact.
    #[inline(always)]
    fn plus_facts(self, weights: &[Self], facts: &[u16]) -> Self {
        facts.iter().fold(self, |sum, &fact| sum.plus(&weights[usize::from(fact)], 1.0))
    }

    /// This row plus a matrix times each of some vectors. Together they need fewer loads.
    #[inline(always)]
    fn plus_mapped<const N: usize>(self, matrix: &[Self], inputs: &[Self; N]) -> [Self; N] {
        let mut sums = [self; N];
        for (index, row) in matrix[..Self::WIDTH].iter().enumerate() {
            for (sum, input) in sums.iter_mut().zip(inputs) {
                *sum = sum.plus(row, input.values()[index]);
            }
        }
        sums
    }

    fn from_fn(mut value: impl FnMut(usize) -> f32) -> Self {
        let mut row = Self::ZERO;
        row.values_mut().iter_mut().enumerate().for_each(|(index, it)| *it = value(index));
        row
    }

    fn dot(&self, other: &Self) -> f32 {
        Self::ZERO.plus_product(self, other).values().iter().sum()
    }
}

impl<const PARTS: usize> Vector for [Lanes; PARTS] {
    const WIDTH: usize = 16 * PARTS;
    const ZERO: Self = [Lanes::ZERO; PARTS];

    fn rows(weights: &[Lanes]) -> &[Self] {
        weights.as_chunks().0
    }

    fn lanes(rows: &[Self]) -> &[Lanes] {
        rows.as_flattened()
    }

    #[inline(always)]
    fn values(&self) -> &[f32] {
        cast_slice(self)
    }

    fn values_mut(&mut self) -> &mut [f32] {
        cast_slice_mut(self)
    }

    #[inline(always)]
    fn plus(self, other: &Self, factor: f32) -> Self {
        self.plus_product(other, &[Lanes::splat(factor); PARTS])
    }

    #[inline(always)]
    fn plus_product(mut self, left: &Self, right: &Self) -> Self {
        for part in 0..PARTS {
            self[part] += left[part] * right[part];
        }
        self
    }

    #[inline(always)]
    fn where_positive(mut self, value: &Self) -> Self {
        for (part, value) in self.iter_mut().zip(value) {
            *part &= value.simd_gt(Lanes::ZERO);
        }
        self
    }
}
