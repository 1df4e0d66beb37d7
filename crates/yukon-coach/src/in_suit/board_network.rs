//! A small graph network that estimates the chance of winning as a card is about to turn up.
//!
//! It is a fraction of the size of Yukon's: each card starts as the sum of its facts, takes in its
//! neighbours in each layer, and is added to the table.

use super::board_features::{Features, LINKS, Node, VALUES};
use crate::network::{dense, logistic};
use crate::row::{Lanes, Vector};

pub type Row = [Lanes; 1];
pub const LAYERS: usize = 2;
/// A layer is a row of gates for each link and for the card itself, and then a dense map.
pub const GATES: usize = LINKS + 1;
pub const LAYER: usize = GATES + Row::WIDTH + 1;
/// The weights are a row for each value of a fact, the layers, a dense map and the output row.
pub const HEAD: usize = VALUES + LAYERS * LAYER;
pub const OUTPUT: usize = HEAD + Row::WIDTH + 1;
/// What each card counts for in the table.
pub const POOLING: f32 = 1.0 / 16.0;

/// The steps of an estimate, which training needs.
pub struct Tape {
    /// By id, the cards before each layer and after the last. What is no card is zero.
    pub cards: [[Row; 64]; LAYERS + 1],
    pub pooled: Row,
    pub head: Row,
}

impl Default for Tape {
    fn default() -> Tape {
        Tape { cards: [[Row::ZERO; 64]; LAYERS + 1], pooled: Row::ZERO, head: Row::ZERO }
    }
}

/// The chance of winning, from 0 to 1. The tape must be blank.
pub fn estimate(weights: &[Row], features: &Features, tape: &mut Tape) -> f32 {
    logistic(log_odds(weights, features, tape))
}

pub fn log_odds(weights: &[Row], Features { nodes, facts }: &Features, tape: &mut Tape) -> f32 {
    let table = Row::ZERO.plus_facts(weights, facts);
    for node in nodes {
        tape.cards[0][usize::from(node.card)] = table.plus_facts(weights, &node.facts);
    }
    for (layer, weights) in weights[VALUES..HEAD].chunks_exact(LAYER).enumerate() {
        let (gates, map) = weights.split_at(GATES);
        for node in nodes {
            let (before, card) = (&tape.cards[layer], usize::from(node.card));
            let [gain] = dense(map, &[gathered(before, gates, node)]);
            tape.cards[layer + 1][card] = before[card].plus(&gain, 1.0);
        }
    }
    let last = nodes.iter().map(|node| &tape.cards[LAYERS][usize::from(node.card)]);
    tape.pooled = table.plus(&last.fold(Row::ZERO, |sum, card| sum.plus(card, 1.0)), POOLING);
    [tape.head] = dense(&weights[HEAD..], &[tape.pooled]);
    tape.head.dot(&weights[OUTPUT])
}

/// What a card takes in, from itself and its neighbours.
#[inline(always)]
pub fn gathered(cards: &[Row; 64], gates: &[Row], node: &Node) -> Row {
    let own = Row::ZERO.plus_product(&cards[usize::from(node.card & 63)], &gates[LINKS]);
    let linked = node.links.iter().zip(gates);
    linked.fold(own, |sum, (&link, gate)| sum.plus_product(&cards[usize::from(link & 63)], gate))
}
