//! Back-propagation through the network.

use crate::engine::features::{Features, GROUPS, LINK_KINDS, Node, VALUES};
use crate::engine::network::*;
use crate::engine::row::{Row, WIDTH};

pub const ROWS: usize = OUTPUT + 1;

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

/// The sum of the gradients at one set of weights.
pub struct Gradient {
    pub rows: Vec<Row>,
    weights: Vec<Row>,
    /// The weights with each dense map's rows and columns swapped.
    transposed: Vec<Row>,
}

/// The first row of each dense map.
pub fn dense_maps() -> impl Iterator<Item = usize> {
    let layers = (INPUTS..HEAD).step_by(LAYER);
    layers.flat_map(|layer| [layer + GROUPS, layer + SUMMARY + GATES]).chain([HEAD + GROUPS])
}

impl Gradient {
    pub fn at(weights: &[Row]) -> Gradient {
        let mut transposed = weights.to_vec();
        for (map, column) in dense_maps().flat_map(|map| (0..WIDTH).map(move |c| (map, c))) {
            transposed[map + column] = Row::from_fn(|row| weights[map + row].values()[column]);
        }
        Gradient { rows: vec![Row::ZERO; ROWS], weights: weights.to_vec(), transposed }
    }

    /// Adds the gradient for an estimate that was too high by `error`, and uses up its tape.
    pub fn blame(
        &mut self,
        Features { nodes, facts, hope }: &Features,
        tape: &mut Tape,
        error: f32,
    ) {
        let (mut cards, mut table) = ([Row::ZERO; 64], Row::ZERO);
        self.rows[OUTPUT] = self.rows[OUTPUT].plus(&tape.summaries[LAYERS].2, error);
        let mut summary = Row::ZERO.plus(&self.weights[OUTPUT], error);
        for layer in (0..=LAYERS).rev() {
            if layer < LAYERS {
                summary = self.blame_layer(layer, nodes, tape, &mut cards);
            }
            let start = INPUTS + layer * LAYER;
            let (groups, intake, output) = &tape.summaries[layer];
            let [intake] =
                self.blame_map(start + GROUPS, &[*intake], &[summary.where_positive(output)]);
            table = table.plus(&intake, 1.0);
            let groups: [Row; GROUPS] = std::array::from_fn(|group| {
                self.rows[start + group] =
                    self.rows[start + group].plus_product(&intake, &groups[group]);
                Row::ZERO.plus_product(&intake, &self.weights[start + group])
            });
            for node in nodes {
                let card = &mut cards[usize::from(node.card)];
                *card = card.plus(&groups[usize::from(node.group)], POOLING);
            }
        }
        tape.summaries.clear();
        let mut add =
            |row: usize, blame: &Row, factor| self.rows[row] = self.rows[row].plus(blame, factor);
        for node in nodes {
            let card = usize::from(node.card);
            node.facts.iter().for_each(|&fact| add(fact.into(), &cards[card], 1.0));
            for (row, figures) in (VALUES..).zip(&hope.figures) {
                add(row, &cards[card], figures[card]);
            }
            table = table.plus(&cards[card], 1.0);
        }
        facts.iter().for_each(|&fact| add(fact.into(), &table, 1.0));
        add(INPUTS - 1, &table, 1.0 - hope.share);
    }

    /// Takes a layer's gains back off the cards, and returns the blame on its summary.
    fn blame_layer(
        &mut self,
        layer: usize,
        nodes: &[Node],
        tape: &mut Tape,
        cards: &mut Rows,
    ) -> Row {
        let gates = INPUTS + layer * LAYER + SUMMARY;
        let (summary, mut on_summary) = (tape.summaries[layer].2, Row::ZERO);
        let mut on_gates = [Row::ZERO; GATES];
        for index in (0..nodes.len().div_ceil(LOT)).rev() {
            let (lot, (intakes, gains)) =
                (lot(nodes, layer, index), &tape.lots[tape.lots.len() - 1]);
            let mut outputs = [Row::ZERO; LOT];
            for ((output, gain), node) in outputs.iter_mut().zip(gains).zip(lot) {
                let card = usize::from(node.card);
                *output = cards[card].where_positive(gain);
                tape.cards[card] = tape.cards[card].plus(gain, -1.0);
            }
            let blames = self.blame_map(gates + GATES, intakes, &outputs);
            let (weights, values) = (&self.weights[gates..gates + GATES], &tape.cards[..64]);
            for (blame, node) in blames.iter().zip(lot) {
                let gate = LINK_GATES + usize::from(node.group);
                on_gates[gate] = on_gates[gate].plus_product(blame, &summary);
                on_summary = on_summary.plus_product(blame, &weights[gate]);
                for (&other, kind) in node.links.iter().zip(LINK_KINDS) {
                    let other = usize::from(other) % 64;
                    on_gates[kind] = on_gates[kind].plus_product(blame, &values[other]);
                    cards[other] = cards[other].plus_product(blame, &weights[kind]);
                }
            }
            tape.lots.pop();
        }
        for (row, blame) in self.rows[gates..].iter_mut().zip(&on_gates) {
            *row = row.plus(blame, 1.0);
        }
        on_summary
    }

    /// Adds a dense map's gradient, and returns the blame on its inputs.
    #[inline(always)]
    fn blame_map<const N: usize>(
        &mut self,
        map: usize,
        inputs: &[Row; N],
        outputs: &[Row; N],
    ) -> [Row; N] {
        let rows = &mut self.rows[map..map + DENSE];
        for (index, row) in rows[..WIDTH].iter_mut().enumerate() {
            let pairs = inputs.iter().zip(outputs);
            *row = pairs.fold(*row, |sum, (input, output)| sum.plus(output, input.values()[index]));
        }
        rows[WIDTH] = outputs.iter().fold(rows[WIDTH], |sum, output| sum.plus(output, 1.0));
        Row::ZERO.plus_mapped(&self.transposed[map..], outputs)
    }
}
