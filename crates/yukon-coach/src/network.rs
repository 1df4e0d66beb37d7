//! The parts that every model's network is made of.
//!
//! The arithmetic is `+ - * /` in a fixed order, which gives the same bits on every platform.

use crate::row::Vector;

/// A dense map, with what is negative cut to zero. It is a row for each input, and then the bias.
#[inline(always)]
pub fn dense<Row: Vector, const N: usize>(map: &[Row], inputs: &[Row; N]) -> [Row; N] {
    let mut sums = map[Row::WIDTH].plus_mapped(map, inputs);
    sums.iter_mut().for_each(|sum| *sum = sum.where_positive(sum));
    sums
}

/// Nearly `1 / (1 + e^-x)`, by squaring: `exp` differs between platforms.
pub fn logistic(x: f32) -> f32 {
    let power = (0..8).fold(1.0 - x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + power)
}

/// Gives each value of each fact a number of its own. Odd boards count as the nearest usual one.
#[inline(always)]
pub fn numbered<const N: usize>(
    values: [usize; N],
    sizes: [usize; N],
    mut first: usize,
) -> [u16; N] {
    std::array::from_fn(|fact| {
        let number = first + values[fact].min(sizes[fact] - 1);
        first += sizes[fact];
        number as u16
    })
}

pub const fn total(sizes: &[usize]) -> usize {
    match sizes {
        [] => 0,
        [first, rest @ ..] => *first + total(rest),
    }
}
