//! Back-propagation through Yukon's network.

use fearless_simd::Level;
use yukon_coach::alternating::sketch::{Action, Sketch};
use yukon_coach::alternating::sketch_features::{Features, GROUPS, LINK_KINDS, Node, VALUES};
use yukon_coach::alternating::sketch_network::*;
use yukon_coach::cards::{Id, each};
use yukon_coach::row::Vector;

use crate::gradient::{Gradient, Trainable};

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

impl Trainable for Sketch {
    type Row = Row;
    type Features = Features;
    type Tape = Tape;

    const ROWS: usize = OUTPUT + 1;
    const INPUTS: usize = INPUTS;

    fn dense_maps() -> impl Iterator<Item = usize> {
        let layers = (INPUTS..HEAD).step_by(LAYER);
        layers.flat_map(|layer| [layer + GROUPS, layer + SUMMARY + GATES]).chain([HEAD + GROUPS])
    }

    fn features(&self) -> Option<Features> {
        Some(Features::of(Level::new(), self))
    }

    fn taped(weights: &[Row], features: &Features, tape: &mut Tape) -> f32 {
        estimate(Level::new(), weights, features, tape)
    }

    fn blame(gradient: &mut Gradient<Row>, features: &Features, tape: &mut Tape, error: f32) {
        gradient.blame(features, tape, error);
    }

    /// The share by which the card raises the forecast, less a little.
    fn luck(mut self, features: &Features, card: Id) -> f32 {
        self.turn_up(card);
        let before = features.forecast.share;
        0.85 * (Features::of(Level::new(), &self).forecast.share - before) / (before + 0.02)
    }

    fn quiet_moves(&self) -> Vec<Sketch> {
        let Sketch { frame, state } = self;
        let homes = each(state.due() & state.free).map(Action::Home);
        let actions = homes.chain(each(state.loose).map(Action::Place));
        let states = actions.filter_map(|action| frame.after(state, action).ok());
        let quiet = states.filter(|next| next.turning.is_none());
        let mut sketches = Vec::from_iter(quiet.map(|next| self.at(next)));
        sketches.iter_mut().for_each(Sketch::lock);
        sketches
    }
}

impl Gradient<Row> {
    fn blame(
        &mut self,
        Features { nodes, facts, forecast }: &Features,
        tape: &mut Tape,
        error: f32,
    ) {
        let (mut cards, mut table) = ([Row::ZERO; 64], Row::ZERO);
        self.add(OUTPUT, &tape.summaries[LAYERS].2, error);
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
            node.facts.iter().for_each(|&fact| self.add(fact.into(), &cards[card], 1.0));
            for (row, figures) in (VALUES..).zip(&forecast.figures) {
                self.add(row, &cards[card], figures[card]);
            }
            table = table.plus(&cards[card], 1.0);
        }
        facts.iter().for_each(|&fact| self.add(fact.into(), &table, 1.0));
        self.add(INPUTS - 1, &table, 1.0 - forecast.share);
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
}
