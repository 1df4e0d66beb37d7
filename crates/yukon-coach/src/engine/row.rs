//! The network's vectors. Lanes never mix, so every instruction set gives the same bits.

use bytemuck::{cast, cast_mut, cast_ref};
use wide::f32x16;

pub const WIDTH: usize = 32;

/// A vector of [`WIDTH`] numbers.
#[derive(Clone, Copy, Debug)]
pub struct Row([f32x16; 2]);

impl Row {
    pub const ZERO: Row = Row([f32x16::ZERO; 2]);

    pub fn from_fn(value: impl FnMut(usize) -> f32) -> Row {
        Row(cast::<[f32; WIDTH], _>(std::array::from_fn(value)))
    }

    #[inline(always)]
    pub fn values(&self) -> &[f32; WIDTH] {
        cast_ref(&self.0)
    }

    /// Adds another row, multiplied by a number.
    #[inline(always)]
    pub fn plus(self, other: &Row, factor: f32) -> Row {
        self.plus_product(other, &Row([f32x16::splat(factor); 2]))
    }

    /// Adds the products of two rows, lane by lane.
    #[inline(always)]
    pub fn plus_product(self, Row(left): &Row, Row(right): &Row) -> Row {
        Row([self.0[0] + left[0] * right[0], self.0[1] + left[1] * right[1]])
    }

    /// Adds a matrix times a vector.
    #[inline(always)]
    pub fn plus_mapped(self, matrix: &[Row], input: &Row) -> Row {
        // Two sums, so that one addition need not wait for the last.
        let (mut even, mut odd, matrix) = (self, Row::ZERO, &matrix[..WIDTH]);
        for index in 0..WIDTH / 2 {
            even = even.plus(&matrix[2 * index], input.values()[2 * index]);
            odd = odd.plus(&matrix[2 * index + 1], input.values()[2 * index + 1]);
        }
        even.plus(&odd, 1.0)
    }

    /// Zeroes each lane in which `value` is not above `floor`.
    #[inline(always)]
    pub fn where_above(self, Row(value): &Row, Row(floor): &Row) -> Row {
        Row([self.0[0] & value[0].simd_gt(floor[0]), self.0[1] & value[1].simd_gt(floor[1])])
    }

    #[allow(dead_code, reason = "only training changes a weight")]
    pub fn values_mut(&mut self) -> &mut [f32; WIDTH] {
        cast_mut(&mut self.0)
    }
}
