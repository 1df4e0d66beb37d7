//! A small graph network that estimates the chance of winning as a card is about to turn up.
//!
//! Each card starts as the sum of its facts. In each layer it takes in a summary of the table and
//! its own neighbours, so that it learns of the cards that it waits for, and of those that they
//! wait for. A last summary says what share of the [forecast](super::forecast) will come true.

use super::forecast::FIGURES;
use super::sketch_features::{Features, GROUPS, LINK_KINDS, Node, VALUES};
use crate::network::{dense, logistic};
use crate::row::{Lanes, Vector};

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
pub fn estimate(weights: &[Row], features: &Features, witness: &mut impl Witness) -> f32 {
    features.forecast.share * logistic(log_odds(weights, features, witness))
}

/// Of a win, in an arrangement that the forecast does not rule out.
pub fn log_odds(weights: &[Row], features: &Features, witness: &mut impl Witness) -> f32 {
    let Features { nodes, facts, forecast } = features;
    let table =
        Row::ZERO.plus_facts(weights, facts).plus(&weights[INPUTS - 1], 1.0 - forecast.share);
    let (mut cards, mut groups) = ([Row::ZERO; 64], [Row::ZERO; GROUPS]);
    for node in nodes {
        let card = usize::from(node.card);
        let figures = forecast.figures.iter().zip(&weights[VALUES..]);
        let start = figures.fold(table, |sum, (figures, row)| sum.plus(row, figures[card]));
        add(&mut cards, &mut groups, node, &start.plus_facts(weights, &node.facts));
    }
    for (layer, weights) in weights[INPUTS..HEAD].chunks_exact(LAYER).enumerate() {
        let summary = summary(weights, &table, &groups, witness);
        let (gates, map) = weights[SUMMARY..].split_at(GATES);
        for index in 0..nodes.len().div_ceil(LOT) {
            let lot = lot(nodes, layer, index);
            let mut intakes = [Row::ZERO; LOT];
            for (intake, node) in intakes.iter_mut().zip(lot) {
                *intake = gathered(&cards, &summary, gates, node);
            }
            let gains = dense(map, &intakes);
            witness.lot(&intakes, &gains);
            gains.iter().zip(lot).for_each(|(gain, node)| add(&mut cards, &mut groups, node, gain));
        }
    }
    let summary = summary(&weights[HEAD..], &table, &groups, witness);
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

fn summary(
    weights: &[Row],
    table: &Row,
    groups: &[Row; GROUPS],
    witness: &mut impl Witness,
) -> Row {
    let gated = groups.iter().zip(weights);
    let intake = gated.fold(*table, |sum, (group, gates)| sum.plus_product(group, gates));
    let [summary] = dense(&weights[GROUPS..], &[intake]);
    witness.summary(groups, &intake, &summary);
    summary
}

/// What a card takes in from the summary and its neighbours.
#[inline(always)]
fn gathered(cards: &Rows, summary: &Row, gates: &[Row], node: &Node) -> Row {
    let start = Row::ZERO.plus_product(summary, &gates[LINK_GATES + usize::from(node.group)]);
    node.links.iter().zip(LINK_KINDS).fold(start, |sum, (&other, kind)| {
        sum.plus_product(&cards[usize::from(other) % 64], &gates[kind])
    })
}
