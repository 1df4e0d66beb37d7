//! Back-propagation through the network of the games that build in suit.

use yukon_coach::cards::Id;
use yukon_coach::in_suit::board::Board;
use yukon_coach::in_suit::board_features::{Features, LINKS, VALUES};
use yukon_coach::in_suit::board_network::*;
use yukon_coach::row::Vector;

use crate::gradient::{Gradient, Trainable};

impl Trainable for Board {
    type Row = Row;
    type Features = Features;
    type Tape = Tape;

    const ROWS: usize = OUTPUT + 1;
    const INPUTS: usize = VALUES;

    fn dense_maps() -> impl Iterator<Item = usize> {
        (VALUES + GATES..HEAD).step_by(LAYER).chain([HEAD])
    }

    fn features(&self) -> Option<Features> {
        Features::of(self)
    }

    fn taped(weights: &[Row], features: &Features, tape: &mut Tape) -> f32 {
        *tape = Tape::default();
        estimate(weights, features, tape)
    }

    fn blame(gradient: &mut Gradient<Row>, features: &Features, tape: &mut Tape, error: f32) {
        let head = gradient.blame_gates(OUTPUT, &tape.head, &Row::from_fn(|_| error));
        let [mut table] =
            gradient.blame_map(HEAD, &[tape.pooled], &[head.where_positive(&tape.head)]);
        let mut after = [Row::ZERO.plus(&table, POOLING); 64];
        for layer in (0..LAYERS).rev() {
            let (gates, cards, mut before) = (VALUES + layer * LAYER, &tape.cards[layer], after);
            for node in &features.nodes {
                let card = usize::from(node.card);
                let input = gathered(cards, &gradient.weights[gates..], node);
                let gain = tape.cards[layer + 1][card].plus(&cards[card], -1.0);
                let [intake] = gradient.blame_map(
                    gates + GATES,
                    &[input],
                    &[after[card].where_positive(&gain)],
                );
                for gate in 0..=LINKS {
                    let source = node.links.get(gate).map_or(card, |&link| usize::from(link));
                    let blame = gradient.blame_gates(gates + gate, &cards[source], &intake);
                    before[source] = before[source].plus(&blame, 1.0);
                }
            }
            after = before;
        }
        for node in &features.nodes {
            let card = &after[usize::from(node.card)];
            node.facts.iter().for_each(|&fact| gradient.add(fact.into(), card, 1.0));
            table = table.plus(card, 1.0);
        }
        features.facts.iter().for_each(|&fact| gradient.add(fact.into(), &table, 1.0));
    }

    /// This model has no forecast to guess from.
    fn luck(self, _: &Features, _: Id) -> f32 {
        0.0
    }

    fn quiet_moves(&self) -> Vec<Board> {
        let steps = self.steps().filter(|_| self.turning.is_none());
        steps.map(|step| self.after(step)).filter(|next| next.turning.is_none()).collect()
    }
}
