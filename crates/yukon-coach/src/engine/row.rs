//! The network's vectors. Lanes never mix, so every instruction set gives the same bits.

use bytemuck::{cast, cast_mut, cast_ref};
use wide::f32x16;

pub const WIDTH: usize = 32;
const PARTS: usize = WIDTH / 16;

/// A vector of [`WIDTH`] numbers.
#[derive(Clone, Copy, Debug)]
pub struct Row([f32x16; PARTS]);

impl Row {
    pub const ZERO: Row = Row([f32x16::ZERO; PARTS]);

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
        self.plus_product(other, &Row([f32x16::splat(factor); PARTS]))
    }

    /// Adds the products of two rows, lane by lane.
    #[inline(always)]
    pub fn plus_product(mut self, Row(left): &Row, Row(right): &Row) -> Row {
        for part in 0..PARTS {
            self.0[part] += left[part] * right[part];
        }
        self
    }

    /// This row plus a matrix times each of some vectors. Together they need fewer loads.
    #[inline(always)]
    pub fn plus_mapped<const N: usize>(self, matrix: &[Row], inputs: &[Row; N]) -> [Row; N] {
        let mut sums = [self; N];
        for (index, row) in matrix[..WIDTH].iter().enumerate() {
            for (sum, input) in sums.iter_mut().zip(inputs) {
                *sum = sum.plus(row, input.values()[index]);
            }
        }
        sums
    }

    /// Zeroes each lane in which `value` is not above zero.
    #[inline(always)]
    pub fn where_positive(mut self, Row(value): &Row) -> Row {
        for (part, value) in self.0.iter_mut().zip(value) {
            *part &= value.simd_gt(f32x16::ZERO);
        }
        self
    }

    #[allow(dead_code, reason = "only training changes a weight")]
    pub fn values_mut(&mut self) -> &mut [f32; WIDTH] {
        cast_mut(&mut self.0)
    }
}
