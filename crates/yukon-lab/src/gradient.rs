//! Back-propagation through the network.

use fearless_simd::{Level, dispatch};
use yukon_coach::features::{Features, GROUPS, MOST_LINKS, Node};
use yukon_coach::network::{LAYERS, LOT, POOLING, Rows, SUMMARY, Shape, Witness, lot};
use yukon_coach::row::{Row, Strip};

/// The steps of one estimate.
#[derive(Default)]
pub struct Tape {
    summaries: Vec<([Row; GROUPS], Row, Row)>,
    lots: Vec<([Row; LOT], [Row; LOT])>,
    cards: Vec<Row>,
}

impl Witness for Tape {
    fn summary(&mut self, groups: &[Row; GROUPS], intake: &Row, summary: &Row) {
        self.summaries.push((*groups, *intake, *summary));
    }

    fn lot(&mut self, intakes: &[Row; LOT], gains: &[Row; LOT]) {
        self.lots.push((*intakes, *gains));
    }

    fn end(&mut self, cards: &Rows) {
        self.cards.clear();
        self.cards.extend(cards);
    }
}

/// The first row of each dense map.
pub fn dense_maps<S: Shape>() -> impl Iterator<Item = usize> {
    let layers = (S::INPUTS..S::HEAD).step_by(S::LAYER);
    layers.flat_map(|layer| [layer + GROUPS, layer + SUMMARY + S::GATES]).chain([S::HEAD + GROUPS])
}

/// The sum of the gradients at one set of weights.
pub struct Gradient {
    pub rows: Vec<Row>,
    weights: Vec<Row>,
    /// The weights with each dense map's rows and columns swapped.
    transposed: Vec<Row>,
}

impl Gradient {
    pub fn at<S: Shape>(weights: &[Row]) -> Self {
        let mut transposed = weights.to_vec();
        for (map, column) in
            dense_maps::<S>().flat_map(|map| (0..Row::WIDTH).map(move |c| (map, c)))
        {
            transposed[map + column] = Row::from_fn(|row| weights[map + row].0[column]);
        }
        Gradient { rows: vec![Row::ZERO; S::ROWS], weights: weights.to_vec(), transposed }
    }

    fn add(&mut self, row: usize, blame: &Row, factor: f32) {
        self.rows[row] = self.rows[row].plus(blame, factor);
    }

    /// Adds the gradient of a row of gates, and returns the blame on what passed through them.
    fn blame_gates(&mut self, row: usize, input: &Row, output: &Row) -> Row {
        self.rows[row] = self.rows[row].plus_product(output, input);
        Row::ZERO.plus_product(output, &self.weights[row])
    }

    /// Adds a dense map's gradient, and returns the blame on its inputs.
    #[inline(always)]
    fn blame_map<const N: usize>(
        &mut self,
        map: usize,
        inputs: &[Row; N],
        outputs: &[Row; N],
    ) -> [Row; N] {
        let rows = &mut self.rows[map..=map + Row::WIDTH];
        for (index, row) in rows[..Row::WIDTH].iter_mut().enumerate() {
            let pairs = inputs.iter().zip(outputs);
            *row = pairs.fold(*row, |sum, (input, output)| sum.plus(output, input.0[index]));
        }
        rows[Row::WIDTH] =
            outputs.iter().fold(rows[Row::WIDTH], |sum, output| sum.plus(output, 1.0));
        let (matrix, mut blames) = (&self.transposed[map..], [Row::ZERO; N]);
        dispatch!(Level::new(), simd => for strip in Strip::all(simd) {
            let sums = Strip::splat(simd, 0.0).plus_mapped(simd, matrix, outputs, strip);
            sums.iter().zip(&mut blames).for_each(|(sum, blame)| sum.store(blame, strip));
        });
        blames
    }

    /// Adds `error` times the gradient of the network's log odds, and uses up the tape.
    pub fn blame<S: Shape>(
        &mut self,
        Features { nodes, facts, forecast }: &Features,
        tape: &mut Tape,
        error: f32,
    ) {
        let (mut cards, mut table) = ([Row::ZERO; 64], Row::ZERO);
        self.add(S::OUTPUT, &tape.summaries[LAYERS].2, error);
        let mut summary = Row::ZERO.plus(&self.weights[S::OUTPUT], error);
        for layer in (0..=LAYERS).rev() {
            if layer < LAYERS {
                summary = self.blame_layer::<S>(layer, nodes, tape, &mut cards);
            }
            let start = S::INPUTS + layer * S::LAYER;
            let (groups, intake, output) = &tape.summaries[layer];
            let [intake] =
                self.blame_map(start + GROUPS, &[*intake], &[summary.where_positive(output)]);
            table = table.plus(&intake, 1.0);
            let groups: [Row; GROUPS] = std::array::from_fn(|group| {
                self.blame_gates(start + group, &groups[group], &intake)
            });
            for node in nodes {
                let card = &mut cards[usize::from(node.card)];
                *card = card.plus(&groups[usize::from(node.group)], POOLING);
            }
        }
        tape.summaries.clear();
        for node in nodes {
            let card = usize::from(node.card);
            node.facts[..S::CARD_FACTS.len()]
                .iter()
                .for_each(|&fact| self.add(fact.into(), &cards[card], 1.0));
            for (row, figures) in (S::VALUES..).zip(&forecast.figures) {
                self.add(row, &cards[card], figures[card]);
            }
            table = table.plus(&cards[card], 1.0);
        }
        facts[..S::TABLE_FACTS.len()].iter().for_each(|&fact| self.add(fact.into(), &table, 1.0));
        self.add(S::INPUTS - 1, &table, 1.0 - forecast.share);
    }

    /// Takes a layer's gains back off the cards, and returns the blame on its summary.
    fn blame_layer<S: Shape>(
        &mut self,
        layer: usize,
        nodes: &[Node],
        tape: &mut Tape,
        cards: &mut Rows,
    ) -> Row {
        let gates = S::INPUTS + layer * S::LAYER + SUMMARY;
        let (summary, mut on_summary) = (tape.summaries[layer].2, Row::ZERO);
        let mut on_gates = [Row::ZERO; MOST_LINKS + GROUPS];
        for index in (0..nodes.len().div_ceil(LOT)).rev() {
            let (lot, (intakes, gains)) =
                (lot(nodes, layer, index), &tape.lots[tape.lots.len() - 1]);
            let mut outputs = [Row::ZERO; LOT];
            for ((output, gain), node) in outputs.iter_mut().zip(gains).zip(lot) {
                let card = usize::from(node.card);
                *output = cards[card].where_positive(gain);
                tape.cards[card] = tape.cards[card].plus(gain, -1.0);
            }
            let blames = self.blame_map(gates + S::GATES, intakes, &outputs);
            let (weights, values) = (&self.weights[gates..gates + S::GATES], &tape.cards[..64]);
            for (blame, node) in blames.iter().zip(lot) {
                let gate = S::LINK_GATES + usize::from(node.group);
                on_gates[gate] = on_gates[gate].plus_product(blame, &summary);
                on_summary = on_summary.plus_product(blame, &weights[gate]);
                for (&other, &kind) in node.links.iter().zip(S::LINK_KINDS) {
                    let other = usize::from(other) % 64;
                    on_gates[kind] = on_gates[kind].plus_product(blame, &values[other]);
                    cards[other] = cards[other].plus_product(blame, &weights[kind]);
                }
            }
            tape.lots.pop();
        }
        for (row, blame) in self.rows[gates..].iter_mut().zip(&on_gates[..S::GATES]) {
            *row = row.plus(blame, 1.0);
        }
        on_summary
    }
}
