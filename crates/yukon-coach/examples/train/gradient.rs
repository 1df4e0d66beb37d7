//! Back-propagation through the network, and the Adam optimiser.

use crate::engine::dice::Dice;
use crate::engine::features::{LINK_KINDS, NOBODY, VALUES};
use crate::engine::network::*;
use crate::engine::row::{Row, WIDTH};

const ROWS: usize = OUTPUT + 1;

/// The weights as they are being fitted.
pub struct Learner {
    pub weights: Vec<Row>,
    gradient: Vec<Row>,
    momentum: Vec<Row>,
    variance: Vec<Row>,
    /// Each dense map with its rows and columns swapped, and the head's last.
    transposed: [[Row; WIDTH]; LAYERS + 1],
}

impl Learner {
    pub fn new(dice: &mut Dice) -> Learner {
        let spread = |row: usize| match row {
            ..VALUES => 0.15,
            ..HEAD if (row - VALUES) % (GATES + DENSE) < GATES => 0.6,
            _ => 0.2,
        };
        let mut random = |spread: f32| (dice.below(2001) as f32 / 1000.0 - 1.0) * spread;
        let weights = (0..ROWS).map(|row| Row::from_fn(|_| random(spread(row)))).collect();
        let [gradient, momentum, variance] = std::array::from_fn(|_| vec![Row::ZERO; ROWS]);
        let transposed = [[Row::ZERO; WIDTH]; LAYERS + 1];
        let mut learner = Learner { weights, gradient, momentum, variance, transposed };
        learner.step(0.0);
        learner
    }

    /// Adds the gradient of the cross-entropy for the network's latest estimate, which was too
    /// high by `error`.
    pub fn blame(&mut self, network: &Network, error: f32) {
        let Learner { weights, gradient, transposed, .. } = self;
        let nodes = &network.features.nodes;
        gradient[OUTPUT] = gradient[OUTPUT].plus(&network.head, error);
        let head = Row::ZERO.plus(&weights[OUTPUT], error).where_above(&network.head, &Row::ZERO);
        let pooled = back(&mut gradient[HEAD..], &transposed[LAYERS], &network.pooled, &head);
        let mut cards = [Row::ZERO.plus(&pooled, POOLING); NOBODY as usize + 1];
        let mut intake = cards;
        for layer in (0..LAYERS).rev() {
            let (gates, map) = gradient[layer_start(layer)..].split_at_mut(GATES);
            let (before, after) = (&network.cards[layer], &network.cards[layer + 1]);
            for card in nodes.iter().map(|node| usize::from(node.card)) {
                let output = cards[card].where_above(&after[card], &before[card]);
                intake[card] = back(map, &transposed[layer], &network.intake[layer][card], &output);
            }
            for node in nodes {
                let blame = &intake[usize::from(node.card)];
                for (other, kind) in node.links.into_iter().map(usize::from).zip(LINK_KINDS) {
                    gates[kind] = gates[kind].plus_product(blame, &before[other]);
                    cards[other] =
                        cards[other].plus_product(blame, &weights[layer_start(layer) + kind]);
                }
            }
        }
        let mut blame_facts = |facts: &[u16], blame: &Row| {
            for fact in facts.iter().map(|&fact| usize::from(fact)) {
                gradient[fact] = gradient[fact].plus(blame, 1.0);
            }
        };
        let mut table = pooled;
        for node in nodes {
            blame_facts(&node.facts, &cards[usize::from(node.card)]);
            table = table.plus(&cards[usize::from(node.card)], 1.0);
        }
        blame_facts(&network.features.facts, &table);
    }

    /// Moves the weights against the gradient gathered since the last step.
    pub fn step(&mut self, rate: f32) {
        for (row, weights) in self.weights.iter_mut().enumerate() {
            let gradient = std::mem::replace(&mut self.gradient[row], Row::ZERO);
            let momenta = self.momentum[row].values_mut().iter_mut();
            let moments = momenta.zip(self.variance[row].values_mut());
            let lanes = weights.values_mut().iter_mut().zip(gradient.values()).zip(moments);
            for ((weight, gradient), (momentum, variance)) in lanes {
                // The nudge keeps idle weights' moments clear of slow subnormal numbers.
                let gradient = gradient + 1e-12;
                *momentum += 0.1 * (gradient - *momentum);
                *variance += 0.002 * (gradient * gradient - *variance);
                *weight -= rate * (*momentum / (variance.sqrt() + 1e-5) + 0.01 * *weight);
            }
        }
        for (layer, transposed) in self.transposed.iter_mut().enumerate() {
            let start = if layer < LAYERS { layer_start(layer) + GATES } else { HEAD };
            for (column, row) in transposed.iter_mut().enumerate() {
                *row = Row::from_fn(|input| self.weights[start + input].values()[column]);
            }
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let weights = self.weights.iter().flat_map(Row::values);
        weights.flat_map(|weight| ((weight / QUANTUM).round() as i16).to_le_bytes()).collect()
    }
}

/// Adds a dense map's gradient, and returns the blame on its input.
#[inline(always)]
fn back(gradient: &mut [Row], transposed: &[Row; WIDTH], input: &Row, output: &Row) -> Row {
    for (row, &factor) in gradient[..WIDTH].iter_mut().zip(input.values()) {
        *row = row.plus(output, factor);
    }
    gradient[WIDTH] = gradient[WIDTH].plus(output, 1.0);
    Row::ZERO.plus_mapped(transposed, output)
}
