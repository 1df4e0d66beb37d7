//! The network's vectors. Lanes never mix, so every instruction set gives the same bits.

use std::ops::Range;

use fearless_simd::prelude::*;

/// What the network knows of a card, or some of its weights.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub struct Row(pub [f32; Row::WIDTH]);

impl Row {
    pub const WIDTH: usize = 32;
    pub const ZERO: Row = Row([0.0; Row::WIDTH]);

    #[inline(always)]
    pub fn from_fn(value: impl FnMut(usize) -> f32) -> Row {
        Row(std::array::from_fn(value))
    }

    /// Adds another row, multiplied by a number.
    #[inline(always)]
    pub fn plus(self, other: &Row, factor: f32) -> Row {
        self.plus_product(other, &Row([factor; Row::WIDTH]))
    }

    /// Adds the products of two rows, lane by lane.
    #[inline(always)]
    pub fn plus_product(mut self, left: &Row, right: &Row) -> Row {
        for lane in 0..Row::WIDTH {
            self.0[lane] += left.0[lane] * right.0[lane];
        }
        self
    }

    /// Zeroes each lane in which `value` is not above zero.
    #[inline(always)]
    pub fn where_positive(mut self, value: &Row) -> Row {
        for (lane, value) in self.0.iter_mut().zip(value.0) {
            *lane = if value > 0.0 { *lane } else { 0.0 };
        }
        self
    }

    #[inline(always)]
    pub fn dot(&self, other: &Row) -> f32 {
        Row::ZERO.plus_product(self, other).0.iter().sum()
    }
}

/// As much of a row as two of the processor's registers hold. Four sums of this size, and what is
/// added to them, stay in registers.
#[derive(Clone, Copy)]
pub struct Strip<S: Simd>([S::f32s; 2]);

impl<S: Simd> Strip<S> {
    const WIDTH: usize = 2 * S::f32s::LEN;

    /// The index of each strip of a row.
    #[inline(always)]
    pub fn all(_: S) -> Range<usize> {
        0..Row::WIDTH / Self::WIDTH
    }

    /// The strip of a row with this index.
    #[inline(always)]
    pub fn of(simd: S, row: &Row, strip: usize) -> Self {
        let (low, high) = row.0[strip * Self::WIDTH..][..Self::WIDTH].split_at(S::f32s::LEN);
        Strip([S::f32s::from_slice(simd, low), S::f32s::from_slice(simd, high)])
    }

    #[inline(always)]
    pub fn splat(simd: S, value: f32) -> Self {
        Strip([S::f32s::splat(simd, value); 2])
    }

    #[inline(always)]
    pub fn store(self, row: &mut Row, strip: usize) {
        let values = &mut row.0[strip * Self::WIDTH..][..Self::WIDTH];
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

    /// Cuts what is negative to zero.
    #[inline(always)]
    pub fn rectified(self) -> Self {
        Strip([self.0[0].max(0.0), self.0[1].max(0.0)])
    }

    /// Adds the row of each fact.
    #[inline(always)]
    pub fn plus_facts(mut self, simd: S, weights: &[Row], facts: &[u16], strip: usize) -> Self {
        for &fact in facts {
            self = self.plus(Strip::of(simd, &weights[usize::from(fact)], strip));
        }
        self
    }

    /// This plus a matrix times each of some rows. Together they need fewer loads.
    #[inline(always)]
    pub fn plus_mapped<const N: usize>(
        self,
        simd: S,
        matrix: &[Row],
        inputs: &[Row; N],
        strip: usize,
    ) -> [Self; N] {
        let mut sums = [self; N];
        for (index, row) in matrix[..Row::WIDTH].iter().enumerate() {
            let row = Strip::of(simd, row, strip);
            for (sum, input) in sums.iter_mut().zip(inputs) {
                *sum = sum.plus(row.times(Strip::splat(simd, input.0[index])));
            }
        }
        sums
    }
}
