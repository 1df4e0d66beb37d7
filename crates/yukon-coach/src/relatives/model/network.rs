//! A small graph network that estimates the chance of winning as a card is about to turn up.
//!
//! It has the shape of Yukon's, at a fraction of the size: each card starts as the sum of its
//! facts, takes in its neighbours in each layer, and is added to the table. The arithmetic is
//! `+ - * /` in a fixed order, which gives the same bits on every platform.

use std::sync::LazyLock;

use wide::f32x16;
use yukon_core::Rules;

use super::board::Board;
use super::features::{Features, LINKS, VALUES};
use super::planner::Plan;

pub type Row = f32x16;
pub const WIDTH: usize = 16;
pub const LAYERS: usize = 2;
/// A dense map is a row for each input, and then the bias.
const DENSE: usize = WIDTH + 1;
/// A layer is a row of gates for each link and for the card itself, and then a dense map.
pub const GATES: usize = LINKS + 1;
/// The weights are a row for each value of a fact, the layers, a dense map and the output row.
pub const HEAD: usize = layer_start(LAYERS);
pub const OUTPUT: usize = HEAD + DENSE;
/// What each card counts for in the table.
pub const POOLING: f32 = 1.0 / 16.0;
/// Weights are stored as little-endian 16-bit multiples of this.
pub const QUANTUM: f32 = 1.0 / 2048.0;

static RUSSIAN: LazyLock<Vec<Row>> = LazyLock::new(|| decode(include_bytes!("russian.bin")));
static ALASKA: LazyLock<Vec<Row>> = LazyLock::new(|| decode(include_bytes!("alaska.bin")));

pub const fn layer_start(layer: usize) -> usize {
    VALUES + layer * (GATES + DENSE)
}

/// The weights that the `fit` example wrote for a game.
pub fn fitted(rules: Rules) -> &'static [Row] {
    if rules == Rules::Russian { &RUSSIAN } else { &ALASKA }
}

pub fn decode(bytes: &[u8]) -> Vec<Row> {
    let weight = |bytes: &[u8]| f32::from(i16::from_le_bytes([bytes[0], bytes[1]])) * QUANTUM;
    let row = |bytes: &[u8]| Row::new(std::array::from_fn(|lane| weight(&bytes[2 * lane..])));
    bytes.chunks_exact(2 * WIDTH).map(row).collect()
}

/// The network's working memory, which after an estimate holds what fitting needs.
#[derive(Clone, Debug, Default)]
pub struct Network {
    pub features: Features,
    /// By id, the cards before each layer and after the last. What is no card stays zero.
    pub cards: Vec<[Row; 64]>,
    pub pooled: Row,
}

impl Network {
    /// The chance of winning, which is 0 only if the board is proved lost.
    pub fn estimate(&mut self, weights: &[Row], board: &Board) -> f32 {
        self.cards.resize(LAYERS + 1, [Row::ZERO; 64]);
        for node in &self.features.nodes {
            self.cards.iter_mut().for_each(|cards| cards[usize::from(node.card)] = Row::ZERO);
        }
        if !self.features.describe(&board.upright()) {
            return 0.0;
        }
        let Features { nodes, facts } = &self.features;
        let with_facts = |start: Row, facts: &[u8]| {
            facts.iter().fold(start, |sum, &fact| sum + weights[usize::from(fact)])
        };
        let table = with_facts(Row::ZERO, facts);
        for node in nodes {
            self.cards[0][usize::from(node.card)] = with_facts(table, &node.facts);
        }
        for layer in 0..LAYERS {
            let (gates, map) = weights[layer_start(layer)..].split_at(GATES);
            for node in nodes {
                let (before, card) = (&self.cards[layer], usize::from(node.card));
                let next = before[card] + dense(map, gathered(before, gates, card, node.links));
                self.cards[layer + 1][card] = next;
            }
        }
        let last = nodes.iter().map(|node| self.cards[LAYERS][usize::from(node.card)]);
        self.pooled = table + last.fold(Row::ZERO, |sum, card| sum + card) * POOLING;
        logistic((dense(&weights[HEAD..], self.pooled) * weights[OUTPUT]).to_array().iter().sum())
    }

    /// The end of the plan with the best chance, and that chance.
    pub fn best(&mut self, weights: &[Row], plans: &[Plan]) -> Option<(Board, f32)> {
        let valued = plans.iter().map(|plan| (plan, self.estimate(weights, &plan.end)));
        let best = valued.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map(|(plan, chance)| (plan.end, chance))
    }
}

/// What a card takes in, from itself and its neighbours.
#[inline(always)]
pub fn gathered(cards: &[Row; 64], gates: &[Row], card: usize, links: [u8; LINKS]) -> Row {
    let linked = links.iter().zip(gates);
    linked.fold(cards[card] * gates[LINKS], |sum, (&link, &gate)| {
        sum + cards[usize::from(link & 63)] * gate
    })
}

/// A dense map, with what is negative cut to zero.
#[inline(always)]
pub fn dense(map: &[Row], input: Row) -> Row {
    let terms = map.iter().zip(input.to_array());
    terms.fold(map[WIDTH], |sum, (&row, value)| sum + row * value).fast_max(Row::ZERO)
}

/// Nearly `1 / (1 + e^-x)`, by squaring: `exp` differs between platforms.
fn logistic(x: f32) -> f32 {
    1.0 / (1.0 + (0..8).fold(1.0 - x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power))
}
