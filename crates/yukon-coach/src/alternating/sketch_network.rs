//! A small graph network that estimates the chance of winning as a card is about to turn up.
//!
//! Each card starts as the sum of its facts. In each layer it takes in a summary of the table and
//! its own neighbours, so that it learns of the cards that it waits for, and of those that they
//! wait for. A last summary says what share of the [forecast](super::forecast) will come true.

use fearless_simd::{Level, Simd, dispatch};

use super::forecast::FIGURES;
use super::sketch_features::{Features, GROUPS, LINK_KINDS, Node, VALUES};
use crate::network::logistic;
use crate::row::{Lanes, Strip, Vector, map};

pub type Row = [Lanes; 2];
pub const LAYERS: usize = 6;
/// A row for each card, and then rows of zeros for links that lead to none.
pub type Rows = [Row; 64];
/// So many cards are worked on at once. Each lot sees what the layer made of those before it.
pub const LOT: usize = 4;

/// The weights start with a row for each value of a fact, for each figure, and for the share lost.
pub const INPUTS: usize = VALUES + FIGURES + 1;
/// A dense map is a row for each input, and then the bias.
pub const DENSE: usize = Row::WIDTH + 1;
/// A summary is a row of gates for each group, and then a dense map.
pub const SUMMARY: usize = GROUPS + DENSE;
/// A layer is a summary, a row of gates for each kind of link and each group, and a dense map.
pub const LAYER: usize = SUMMARY + GATES + DENSE;
pub const GATES: usize = LINK_GATES + GROUPS;
pub const LINK_GATES: usize = 10;
/// After the layers come a summary and the output row.
pub const HEAD: usize = INPUTS + LAYERS * LAYER;
pub const OUTPUT: usize = HEAD + SUMMARY;
/// What each card counts for in a summary.
pub const POOLING: f32 = 1.0 / 8.0;

/// Is shown the steps of an estimate, which training needs.
pub trait Witness {
    fn summary(&mut self, _groups: &[Row; GROUPS], _intake: &Row, _summary: &Row) {}
    fn lot(&mut self, _intakes: &[Row; LOT], _gains: &[Row; LOT]) {}
    fn end(&mut self, _cards: &Rows) {}
}

impl Witness for () {}

/// The chance of winning, from 0 to 1.
pub fn estimate(
    level: Level,
    weights: &[Row],
    features: &Features,
    witness: &mut impl Witness,
) -> f32 {
    features.forecast.share * logistic(log_odds(level, weights, features, witness))
}

/// Of a win, in an arrangement that the forecast does not rule out.
pub fn log_odds(
    level: Level,
    weights: &[Row],
    features: &Features,
    witness: &mut impl Witness,
) -> f32 {
    dispatch!(level, simd => run(simd, weights, features, witness))
}

/// This is compiled for each set of instructions, with all that it calls inlined.
#[inline(always)]
fn run(simd: impl Simd, weights: &[Row], features: &Features, witness: &mut impl Witness) -> f32 {
    let Features { nodes, facts, forecast } = features;
    let table =
        Row::ZERO.plus_facts(weights, facts).plus(&weights[INPUTS - 1], 1.0 - forecast.share);
    let (mut cards, mut groups) = ([Row::ZERO; 64], [Row::ZERO; GROUPS]);
    for node in nodes {
        let card = usize::from(node.card);
        let mut start = table;
        for (figures, row) in forecast.figures.iter().zip(&weights[VALUES..][..FIGURES]) {
            start = start.plus(row, figures[card]);
        }
        add(&mut cards, &mut groups, node, &start.plus_facts(weights, &node.facts));
    }
    let (mut intakes, mut gains) = ([Row::ZERO; LOT], [Row::ZERO; LOT]);
    for (layer, weights) in weights[INPUTS..HEAD].chunks_exact(LAYER).enumerate() {
        let summary = summary(simd, weights, &table, &groups, witness);
        let (gates, map) = weights[SUMMARY..].split_at(GATES);
        for index in 0..nodes.len().div_ceil(LOT) {
            let lot = lot(nodes, layer, index);
            gather(simd, &cards, &summary, gates, lot, &mut intakes);
            dense(simd, map, &intakes, &mut gains);
            witness.lot(&intakes, &gains);
            for (gain, node) in gains.iter().zip(lot) {
                add(&mut cards, &mut groups, node, gain);
            }
        }
    }
    let summary = summary(simd, &weights[HEAD..], &table, &groups, witness);
    witness.end(&cards);
    summary.dot(&weights[OUTPUT])
}

/// The layers go down the ranks and up them in turn, so that news travels far both ways. Lots are
/// counted from the Kings, which keeps a rank together whatever has gone home.
#[inline(always)]
pub fn lot(nodes: &[Node], layer: usize, index: usize) -> &[Node] {
    let lots = nodes.len().div_ceil(LOT);
    let end = nodes.len() - LOT * if layer.is_multiple_of(2) { index } else { lots - 1 - index };
    &nodes[end.saturating_sub(LOT)..end]
}

/// Adds to a card, and to the sum of its group.
#[inline(always)]
fn add(cards: &mut Rows, groups: &mut [Row; GROUPS], node: &Node, gain: &Row) {
    let (card, group) = (&mut cards[usize::from(node.card)], &mut groups[usize::from(node.group)]);
    (*card, *group) = (card.plus(gain, 1.0), group.plus(gain, POOLING));
}

#[inline(always)]
fn summary(
    simd: impl Simd,
    weights: &[Row],
    table: &Row,
    groups: &[Row; GROUPS],
    witness: &mut impl Witness,
) -> Row {
    let (mut intake, mut summary) = (*table, [Row::ZERO]);
    for (group, gates) in groups.iter().zip(weights) {
        intake = intake.plus_product(group, gates);
    }
    dense(simd, &weights[GROUPS..], &[intake], &mut summary);
    witness.summary(groups, &intake, &summary[0]);
    summary[0]
}

/// What each card of a lot takes in from the summary and its neighbours. A short lot is filled up
/// with its last card.
#[inline(always)]
fn gather<I: Simd>(
    simd: I,
    cards: &Rows,
    summary: &Row,
    gates: &[Row],
    lot: &[Node],
    intakes: &mut [Row; LOT],
) {
    let nodes: [&Node; LOT] = std::array::from_fn(|index| &lot[index.min(lot.len() - 1)]);
    for strip in 0..Row::WIDTH / Strip::<I>::WIDTH {
        let mut sums = [Strip::of(simd, summary, strip); LOT];
        for (sum, node) in sums.iter_mut().zip(nodes) {
            *sum = sum.times(Strip::of(simd, &gates[LINK_GATES + usize::from(node.group)], strip));
        }
        for (link, &kind) in LINK_KINDS.iter().enumerate() {
            let gate = Strip::of(simd, &gates[kind], strip);
            for (sum, node) in sums.iter_mut().zip(nodes) {
                let other = Strip::of(simd, &cards[usize::from(node.links[link]) % 64], strip);
                *sum = sum.plus(other.times(gate));
            }
        }
        for (sum, intake) in sums.iter().zip(&mut *intakes) {
            sum.store(intake, strip);
        }
    }
}

/// A dense map, with what is negative cut to zero.
#[inline(always)]
fn dense<const N: usize>(simd: impl Simd, rows: &[Row], inputs: &[Row; N], outputs: &mut [Row; N]) {
    map(simd, &rows[Row::WIDTH], rows, inputs, outputs);
    for output in outputs {
        *output = output.where_positive(output);
    }
}
