//! A small graph network that estimates the chance of winning as a card is about to turn up.
//!
//! Each card starts as the sum of its facts. In each layer it takes in a summary of the table and
//! its own neighbours, so that it learns of the cards that it waits for, and of those that they
//! wait for. A last summary says what share of the [forecast](crate::forecast) will come true.
//!
//! The arithmetic is `+ - * /` in a fixed order, which gives the same bits on every platform.

use fearless_simd::{Level, Simd, dispatch};

use crate::features::{Features, GROUPS, MOST_LINKS, Node, total};
use crate::forecast::FIGURES;
use crate::row::{Row, Strip};

pub const LAYERS: usize = 6;
/// A row for each card, and then rows of zeros for links that lead to none.
pub type Rows = [Row; 64];
/// So many cards are worked on at once. Each lot sees what the layer made of those before it.
pub const LOT: usize = 4;

/// A dense map is a row for each input, and then the bias.
pub const DENSE: usize = Row::WIDTH + 1;
/// A summary is a row of gates for each group, and then a dense map.
pub const SUMMARY: usize = GROUPS + DENSE;
/// What each card counts for in a summary.
pub const POOLING: f32 = 1.0 / 8.0;

/// What a model tells the network, and so where each row of its weights is.
pub trait Shape {
    /// How many values each fact about a card can take, and each about the whole table.
    const CARD_FACTS: &[usize];
    const TABLE_FACTS: &[usize];
    /// The kind of each link, in rising order. Links of one kind share their weights.
    const LINK_KINDS: &[usize];

    const VALUES: usize = total(Self::CARD_FACTS) + total(Self::TABLE_FACTS);
    /// The weights start with a row for each value of a fact, each figure, and the share lost.
    const INPUTS: usize = Self::VALUES + FIGURES + 1;
    const LINK_GATES: usize = Self::LINK_KINDS[Self::LINK_KINDS.len() - 1] + 1;
    const GATES: usize = Self::LINK_GATES + GROUPS;
    /// A layer is a summary, a row of gates for each kind of link and each group, and a dense map.
    const LAYER: usize = SUMMARY + Self::GATES + DENSE;
    /// After the layers come a summary and the output row.
    const HEAD: usize = Self::INPUTS + LAYERS * Self::LAYER;
    const OUTPUT: usize = Self::HEAD + SUMMARY;
    const ROWS: usize = Self::OUTPUT + 1;

    /// There are none if the network need not be asked, as the game is proved lost.
    /// With all that it calls inlined, it is compiled for each set of instructions.
    fn features_with(&self, simd: impl Simd) -> Option<Features>;

    fn features(&self, level: Level) -> Option<Features> {
        dispatch!(level, simd => self.features_with(simd))
    }
}

/// Is shown the steps of an estimate, which training needs.
pub trait Witness {
    fn summary(&mut self, _groups: &[Row; GROUPS], _intake: &Row, _summary: &Row) {}
    fn lot(&mut self, _intakes: &[Row; LOT], _gains: &[Row; LOT]) {}
    fn end(&mut self, _cards: &Rows) {}
}

impl Witness for () {}

/// The chance of winning, from 0 to 1.
pub fn estimate<S: Shape>(
    level: Level,
    weights: &[Row],
    features: &Features,
    witness: &mut impl Witness,
) -> f32 {
    features.forecast.share * logistic(log_odds::<S>(level, weights, features, witness))
}

/// Of a win, in an arrangement that the forecast does not rule out.
pub fn log_odds<S: Shape>(
    level: Level,
    weights: &[Row],
    features: &Features,
    witness: &mut impl Witness,
) -> f32 {
    dispatch!(level, simd => run::<S>(simd, weights, features, witness))
}

/// This is compiled for each set of instructions, with all that it calls inlined.
#[inline(always)]
fn run<S: Shape>(
    simd: impl Simd,
    weights: &[Row],
    features: &Features,
    witness: &mut impl Witness,
) -> f32 {
    let Features { nodes, facts, forecast } = features;
    let (mut table, mut cards, mut groups) = (Row::ZERO, [Row::ZERO; 64], [Row::ZERO; GROUPS]);
    for strip in Strip::all(simd) {
        let lost = Strip::of(simd, &weights[S::INPUTS - 1], strip)
            .times(Strip::splat(simd, 1.0 - forecast.share));
        let facts = &facts[..S::TABLE_FACTS.len()];
        let common = Strip::splat(simd, 0.0).plus_facts(simd, weights, facts, strip).plus(lost);
        common.store(&mut table, strip);
        for node in nodes {
            let mut start = common;
            for (figures, row) in forecast.figures.iter().zip(&weights[S::VALUES..][..FIGURES]) {
                let figure = Strip::splat(simd, figures[usize::from(node.card)]);
                start = start.plus(Strip::of(simd, row, strip).times(figure));
            }
            start = start.plus_facts(simd, weights, &node.facts[..S::CARD_FACTS.len()], strip);
            add(simd, &mut cards, &mut groups, node, start, strip);
        }
    }
    let (mut intakes, mut gains) = ([Row::ZERO; LOT], [Row::ZERO; LOT]);
    for (layer, weights) in weights[S::INPUTS..S::HEAD].chunks_exact(S::LAYER).enumerate() {
        let summary = summary(simd, weights, &table, &groups, witness);
        let (gates, map) = weights[SUMMARY..].split_at(S::GATES);
        let gates = Gates::new::<S>(gates, &summary);
        for index in 0..nodes.len().div_ceil(LOT) {
            let lot = lot(nodes, layer, index);
            gates.gather::<S, _>(simd, &cards, lot, &mut intakes);
            for strip in Strip::all(simd) {
                let sums = dense(simd, map, &intakes, strip);
                for (index, gain) in sums.into_iter().enumerate() {
                    gain.store(&mut gains[index], strip);
                    if let Some(node) = lot.get(index) {
                        add(simd, &mut cards, &mut groups, node, gain, strip);
                    }
                }
            }
            witness.lot(&intakes, &gains);
        }
    }
    let summary = summary(simd, &weights[S::HEAD..], &table, &groups, witness);
    witness.end(&cards);
    summary.dot(&weights[S::OUTPUT])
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
fn add<I: Simd>(
    simd: I,
    cards: &mut Rows,
    groups: &mut [Row; GROUPS],
    node: &Node,
    gain: Strip<I>,
    strip: usize,
) {
    let (card, group) = (&mut cards[usize::from(node.card)], &mut groups[usize::from(node.group)]);
    Strip::of(simd, card, strip).plus(gain).store(card, strip);
    Strip::of(simd, group, strip).plus(gain.times(Strip::splat(simd, POOLING))).store(group, strip);
}

#[inline(always)]
fn summary(
    simd: impl Simd,
    weights: &[Row],
    table: &Row,
    groups: &[Row; GROUPS],
    witness: &mut impl Witness,
) -> Row {
    let (mut intake, mut summary) = (*table, Row::ZERO);
    for (group, gates) in groups.iter().zip(weights) {
        intake = intake.plus_product(group, gates);
    }
    for strip in Strip::all(simd) {
        dense(simd, &weights[GROUPS..], &[intake], strip)[0].store(&mut summary, strip);
    }
    witness.summary(groups, &intake, &summary);
    summary
}

/// A layer's gates: those of each link, and what each group's let through of the summary.
struct Gates<'a> {
    links: [&'a Row; MOST_LINKS],
    summaries: [Row; GROUPS],
}

impl<'a> Gates<'a> {
    #[inline(always)]
    fn new<S: Shape>(rows: &'a [Row], summary: &Row) -> Self {
        let mut gates = Gates { links: [&rows[0]; MOST_LINKS], summaries: [Row::ZERO; GROUPS] };
        for (link, &kind) in gates.links.iter_mut().zip(S::LINK_KINDS) {
            *link = &rows[kind];
        }
        for (gated, row) in gates.summaries.iter_mut().zip(&rows[S::LINK_GATES..]) {
            *gated = gated.plus_product(summary, row);
        }
        gates
    }

    /// What each card of a lot takes in from the summary and its neighbours. A short lot is filled
    /// up with its last card.
    #[inline(always)]
    fn gather<S: Shape, I: Simd>(
        &self,
        simd: I,
        cards: &Rows,
        lot: &[Node],
        intakes: &mut [Row; LOT],
    ) {
        let nodes: [&Node; LOT] = std::array::from_fn(|index| &lot[index.min(lot.len() - 1)]);
        for strip in Strip::all(simd) {
            let mut sums = [Strip::splat(simd, 0.0); LOT];
            for (sum, node) in sums.iter_mut().zip(nodes) {
                *sum = Strip::of(simd, &self.summaries[usize::from(node.group)], strip);
            }
            for (link, gate) in self.links[..S::LINK_KINDS.len()].iter().enumerate() {
                let gate = Strip::of(simd, gate, strip);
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
}

/// A strip of a dense map of each input, with what is negative cut to zero.
#[inline(always)]
fn dense<I: Simd, const N: usize>(
    simd: I,
    map: &[Row],
    inputs: &[Row; N],
    strip: usize,
) -> [Strip<I>; N] {
    let mut sums = Strip::of(simd, &map[Row::WIDTH], strip).plus_mapped(simd, map, inputs, strip);
    for sum in &mut sums {
        *sum = sum.rectified();
    }
    sums
}

/// Nearly `1 / (1 + e^-x)`, by squaring: `exp` differs between platforms.
fn logistic(x: f32) -> f32 {
    let power = (0..8).fold(1.0 - x.clamp(-30.0, 30.0) / 256.0, |power, _| power * power);
    1.0 / (1.0 + power)
}
