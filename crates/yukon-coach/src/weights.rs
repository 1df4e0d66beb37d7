//! Each game's trained weights, and their files.
//!
//! A file is little-endian 16-bit numbers: a divisor, and then each weight times that.

use std::sync::LazyLock;

use yukon_core::Rules;

use crate::row::Lanes;

type Weights = LazyLock<Vec<Lanes>>;

static YUKON: Weights = LazyLock::new(|| decode(include_bytes!("../weights/yukon.bin")));
static RUSSIAN: Weights = LazyLock::new(|| decode(include_bytes!("../weights/russian.bin")));
static ALASKA: Weights = LazyLock::new(|| decode(include_bytes!("../weights/alaska.bin")));

pub fn trained(rules: Rules) -> &'static [Lanes] {
    match rules {
        Rules::Yukon => &YUKON,
        Rules::Russian => &RUSSIAN,
        Rules::Alaska => &ALASKA,
    }
}

pub fn decode(bytes: &[u8]) -> Vec<Lanes> {
    let mut numbers = bytes.as_chunks().0.iter().map(|&it| f32::from(i16::from_le_bytes(it)));
    let divisor = numbers.next().unwrap_or(1.0);
    let weights = Vec::from_iter(numbers.map(|number| number / divisor));
    weights.as_chunks().0.iter().copied().map(Lanes).collect()
}

pub fn encode(weights: &[Lanes]) -> Vec<u8> {
    let weights = || weights.iter().flat_map(|lanes| lanes.0);
    let largest = weights().fold(1.0, |most, weight| weight.abs().max(most));
    let divisor = (f32::from(i16::MAX) / largest).floor();
    let numbers = [1.0].into_iter().chain(weights()).map(|it| (it * divisor).round() as i16);
    numbers.flat_map(i16::to_le_bytes).collect()
}
