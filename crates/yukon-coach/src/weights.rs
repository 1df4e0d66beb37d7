//! Each game's trained weights, and their files.
//!
//! For each row a file has a step, as 16 bits with the low byte first, and then each weight as a
//! signed byte of steps.

use std::sync::LazyLock;

use yukon_core::Rules;

use crate::row::Row;

/// Steps are counted in this unit.
const UNIT: f32 = 1.0 / 8192.0;

type Weights = LazyLock<Vec<Row>>;

static YUKON: Weights = LazyLock::new(|| decode(include_bytes!("../weights/yukon.bin")));
static RUSSIAN: Weights = LazyLock::new(|| decode(include_bytes!("../weights/russian.bin")));
static ALASKA: Weights = LazyLock::new(|| decode(include_bytes!("../weights/alaska.bin")));

pub fn trained(rules: Rules) -> &'static [Row] {
    match rules {
        Rules::Yukon => &YUKON,
        Rules::Russian => &RUSSIAN,
        Rules::Alaska => &ALASKA,
    }
}

pub fn decode(bytes: &[u8]) -> Vec<Row> {
    let row = |[low, high, steps @ ..]: &[u8; 2 + Row::WIDTH]| {
        let step = f32::from(u16::from_le_bytes([*low, *high])) * UNIT;
        Row(steps.map(|steps| f32::from(steps as i8) * step))
    };
    bytes.as_chunks().0.iter().map(row).collect()
}

pub fn encode(weights: &[Row]) -> Vec<u8> {
    let bytes = |Row(row): &Row| {
        let largest = row.iter().fold(UNIT, |most, weight| weight.abs().max(most));
        let step = (largest / UNIT / f32::from(i8::MAX)).ceil();
        let steps = row.map(|weight| (weight / UNIT / step).round() as i8 as u8);
        (step as u16).to_le_bytes().into_iter().chain(steps)
    };
    weights.iter().flat_map(bytes).collect()
}
