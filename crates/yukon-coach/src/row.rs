//! The networks' vectors. Lanes never mix, so every instruction set gives the same bits.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use fearless_simd::prelude::*;

/// Sixteen numbers that are worked on at once. A row is one or more of these.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Lanes(pub [f32; 16]);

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
    fn plus_facts(mut self, weights: &[Self], facts: &[u16]) -> Self {
        for &fact in facts {
            self = self.plus(&weights[usize::from(fact)], 1.0);
        }
        self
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
    const ZERO: Self = [Lanes([0.0; 16]); PARTS];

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

    #[inline(always)]
    fn values_mut(&mut self) -> &mut [f32] {
        cast_slice_mut(self)
    }

    #[inline(always)]
    fn plus(self, other: &Self, factor: f32) -> Self {
        self.plus_product(other, &[Lanes([factor; 16]); PARTS])
    }

    #[inline(always)]
    fn plus_product(mut self, left: &Self, right: &Self) -> Self {
        for lane in 0..Self::WIDTH {
            self.values_mut()[lane] += left.values()[lane] * right.values()[lane];
        }
        self
    }

    #[inline(always)]
    fn where_positive(mut self, value: &Self) -> Self {
        for (lane, &value) in self.values_mut().iter_mut().zip(value.values()) {
            *lane = if value > 0.0 { *lane } else { 0.0 };
        }
        self
    }
}

/// As much of a row as two of the processor's registers hold. Four sums of this size, and what is
/// added to them, stay in registers.
#[derive(Clone, Copy)]
pub struct Strip<S: Simd>([S::f32s; 2]);

impl<S: Simd> Strip<S> {
    pub const WIDTH: usize = 2 * S::f32s::LEN;

    /// The strip of a row with this index.
    #[inline(always)]
    pub fn of(simd: S, row: &impl Vector, strip: usize) -> Self {
        let (low, high) = row.values()[strip * Self::WIDTH..][..Self::WIDTH].split_at(S::f32s::LEN);
        Strip([S::f32s::from_slice(simd, low), S::f32s::from_slice(simd, high)])
    }

    #[inline(always)]
    pub fn splat(simd: S, value: f32) -> Self {
        Strip([S::f32s::splat(simd, value); 2])
    }

    #[inline(always)]
    pub fn store(self, row: &mut impl Vector, strip: usize) {
        let values = &mut row.values_mut()[strip * Self::WIDTH..][..Self::WIDTH];
        let (low, high) = values.split_at_mut(S::f32s::LEN);
        self.0[0].store_slice(low);
        self.0[1].store_slice(high);
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Strip([self.0[0] + other.0[0], self.0[1] + other.0[1]])
    }

    /// Never fused with a sum: some processors cannot, and would round otherwise.
    #[inline(always)]
    pub fn times(self, other: Self) -> Self {
        Strip([self.0[0] * other.0[0], self.0[1] * other.0[1]])
    }
}

/// Sets each output to a bias plus a matrix times its input. Together they need fewer loads.
#[inline(always)]
pub fn map<S: Simd, Row: Vector, const N: usize>(
    simd: S,
    bias: &Row,
    matrix: &[Row],
    inputs: &[Row; N],
    outputs: &mut [Row; N],
) {
    for strip in 0..Row::WIDTH / Strip::<S>::WIDTH {
        let mut sums = [Strip::of(simd, bias, strip); N];
        for (index, row) in matrix[..Row::WIDTH].iter().enumerate() {
            let row = Strip::of(simd, row, strip);
            for (sum, input) in sums.iter_mut().zip(inputs) {
                *sum = sum.plus(row.times(Strip::splat(simd, input.values()[index])));
            }
        }
        for (sum, output) in sums.iter().zip(&mut *outputs) {
            sum.store(output, strip);
        }
    }
}
