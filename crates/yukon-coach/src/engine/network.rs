//! A small graph network that estimates the chance of winning as a card is about to turn up.
//!
//! Each card starts as the sum of its facts. In each layer it takes in its neighbours, so that it
//! learns of the cards that it waits for, and of those that they wait for. The cards are then
//! added up and judged. The arithmetic is `+ - * /` in a fixed order, which gives the same bits
//! on every platform.

use std::sync::LazyLock;

use super::features::{Features, LINK_KINDS, NOBODY, Node, VALUES};
use super::row::{Row, WIDTH};
use super::sketch::Sketch;

pub const LAYERS: usize = 3;
/// A row for each card, and one of zeros for [`NOBODY`].
pub type Rows = [Row; NOBODY as usize + 1];

/// A dense map is a row for each input, and then the bias.
pub const DENSE: usize = WIDTH + 1;
/// A layer is a row of gates for each kind of link, and then a dense map.
pub const GATES: usize = 10;
/// The weights are a row for each value of a fact, the layers, a dense map and the output row.
pub const HEAD: usize = layer_start(LAYERS);
pub const OUTPUT: usize = HEAD + DENSE;
/// What each card counts for in the sum.
pub const POOLING: f32 = 1.0 / 16.0;
/// Weights are stored as little-endian 16-bit multiples of this.
pub const QUANTUM: f32 = 1.0 / 4096.0;

/// The weights that the `train` example wrote.
pub static TRAINED: LazyLock<Vec<Row>> = LazyLock::new(|| decode(include_bytes!("weights.bin")));

pub const fn layer_start(layer: usize) -> usize {
    VALUES + layer * (GATES + DENSE)
}

pub fn decode(bytes: &[u8]) -> Vec<Row> {
    let weight = |bytes: &[u8]| f32::from(i16::from_le_bytes([bytes[0], bytes[1]])) * QUANTUM;
    let row = |bytes: &[u8]| Row::from_fn(|index| weight(&bytes[2 * index..]));
    bytes.chunks_exact(2 * WIDTH).map(row).collect()
}

/// The network's working memory, which after an estimate holds what training needs.
#[derive(Clone, Debug)]
pub struct Network {
    pub features: Features,
    /// The cards before each layer, and after the last.
    pub cards: Vec<Rows>,
    /// What each card took in, in each layer.
    pub intake: Vec<Rows>,
    pub pooled: Row,
    pub head: Row,
}

impl Default for Network {
    fn default() -> Network {
        let rows = |count| vec![[Row::ZERO; NOBODY as usize + 1]; count];
        let (cards, intake) = (rows(LAYERS + 1), rows(LAYERS));
        Network { features: Features::default(), cards, intake, pooled: Row::ZERO, head: Row::ZERO }
    }
}

impl Network {
    /// The chance of winning, from 0 to 1.
    pub fn estimate(&mut self, weights: &[Row], sketch: &Sketch) -> f32 {
        self.features.describe(sketch);
        let Features { nodes, facts } = &self.features;
        let with_facts = |start: Row, facts: &[u16]| {
            facts.iter().fold(start, |sum, &fact| sum.plus(&weights[usize::from(fact)], 1.0))
        };
        let table = with_facts(Row::ZERO, facts);
        for card in super::cards::each(sketch.state.home) {
            self.cards.iter_mut().for_each(|cards| cards[usize::from(card)] = Row::ZERO);
        }
        for node in nodes {
            self.cards[0][usize::from(node.card)] = with_facts(table, &node.facts);
        }
        for layer in 0..LAYERS {
            let (gates, map) = weights[layer_start(layer)..].split_at(GATES);
            let (before, after) = self.cards.split_at_mut(layer + 1);
            let (before, after, intake) = (&before[layer], &mut after[0], &mut self.intake[layer]);
            for node in nodes {
                intake[usize::from(node.card)] = gathered(before, gates, node);
            }
            for card in nodes.iter().map(|node| usize::from(node.card)) {
                after[card] = dense(map, &intake[card]).plus(&before[card], 1.0);
            }
        }
        let last = nodes.iter().map(|node| &self.cards[LAYERS][usize::from(node.card)]);
        self.pooled = last.fold(table, |sum, card| sum.plus(card, POOLING));
        self.head = dense(&weights[HEAD..], &self.pooled);
        logistic(Row::ZERO.plus_product(&self.head, &weights[OUTPUT]).values().iter().sum())
    }
}

/// What a card takes in from its neighbours.
#[inline(always)]
fn gathered(cards: &Rows, gates: &[Row], node: &Node) -> Row {
    // Two sums, so that one addition need not wait for the last.
    let (mut even, mut odd, gates) = (Row::ZERO, Row::ZERO, &gates[..GATES]);
    let neighbour = |link: usize| &cards[usize::from(node.links[link].min(NOBODY))];
    for link in (0..LINK_KINDS.len() / 2).map(|pair| 2 * pair) {
        even = even.plus_product(neighbour(link), &gates[LINK_KINDS[link]]);
        odd = odd.plus_product(neighbour(link + 1), &gates[LINK_KINDS[link + 1]]);
    }
    even.plus(&odd, 1.0)
}

/// A dense map, with what is negative cut to zero.
#[inline(always)]
fn dense(map: &[Row], input: &Row) -> Row {
    let sum = map[WIDTH].plus_mapped(map, input);
    sum.where_above(&sum, &Row::ZERO)
}

/// `1 / (1 + e^-x)`, by squaring: `exp` differs between platforms.
fn logistic(x: f32) -> f32 {
    let power = (0..8).fold(1.0 - x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + power)
}
