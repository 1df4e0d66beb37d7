//! Works out how each weight bears on an estimate, and moves the weights by the Adam rule.

use crate::engine::dice::Dice;
use crate::model::features::{LINKS, VALUES};
use crate::model::network::{
    GATES, HEAD, LAYERS, Network, OUTPUT, POOLING, QUANTUM, Row, WIDTH, dense, gathered,
    layer_start,
};

pub struct Learner {
    pub weights: Vec<Row>,
    slopes: Vec<Row>,
    /// The running means of each slope and of its square.
    means: Vec<(Row, Row)>,
}

impl Learner {
    pub fn new(dice: &mut Dice) -> Learner {
        let random = |index: usize| {
            let size = if index < VALUES { 0.1 } else { 0.4 };
            Row::new(std::array::from_fn(|_| size * (dice.below(2_001) as f32 / 1_000.0 - 1.0)))
        };
        let weights = (0..=OUTPUT).map(random).collect();
        let means = vec![(Row::ZERO, Row::ZERO); OUTPUT + 1];
        Learner { weights, slopes: vec![Row::ZERO; OUTPUT + 1], means }
    }

    /// Notes that the log odds of a network's last estimate were too high by `error`.
    pub fn blame(&mut self, network: &Network, error: f32) {
        let nodes = &network.features.nodes;
        let head = dense(&self.weights[HEAD..], network.pooled);
        self.slopes[OUTPUT] += head * error;
        let mut table = self.through(HEAD, network.pooled, head, self.weights[OUTPUT] * error);
        let mut after = [table * POOLING; 64];
        for layer in (0..LAYERS).rev() {
            let (start, cards, mut before) = (layer_start(layer), &network.cards[layer], after);
            for node in nodes {
                let card = usize::from(node.card);
                let input = gathered(cards, &self.weights[start..], card, node.links);
                let output = network.cards[layer + 1][card] - cards[card];
                let intake = self.through(start + GATES, input, output, after[card]);
                for gate in 0..=LINKS {
                    let source = node.links.get(gate).map_or(card, |&link| usize::from(link));
                    self.slopes[start + gate] += intake * cards[source];
                    before[source] += intake * self.weights[start + gate];
                }
            }
            after = before;
        }
        for node in nodes {
            let card = after[usize::from(node.card)];
            node.facts.iter().for_each(|&fact| self.slopes[usize::from(fact)] += card);
            table += card;
        }
        network.features.facts.iter().for_each(|&fact| self.slopes[usize::from(fact)] += table);
    }

    /// Takes the blame on a dense map's output back to its weights, and gives that on its input.
    fn through(&mut self, start: usize, input: Row, output: Row, blame: Row) -> Row {
        let blame = blame & output.simd_gt(Row::ZERO);
        self.slopes[start + WIDTH] += blame;
        let input = input.to_array();
        Row::new(std::array::from_fn(|lane| {
            self.slopes[start + lane] += blame * input[lane];
            (self.weights[start + lane] * blame).reduce_add()
        }))
    }

    pub fn step(&mut self, rate: f32) {
        let rows = self.weights.iter_mut().zip(&mut self.slopes).zip(&mut self.means);
        for ((weight, slope), (mean, square)) in rows {
            let slope = std::mem::take(slope);
            // The small terms keep an unused weight's means from the slow, tiniest numbers.
            *mean = *mean * 0.9 + slope * 0.1 + 1e-20;
            *square = *square * 0.995 + slope * slope * 0.005 + 1e-9;
            *weight -= *mean / square.sqrt() * rate;
        }
    }

    pub fn encode(&self) -> Vec<u8> {
        let weights = self.weights.iter().flat_map(|row| row.to_array());
        weights.flat_map(|weight| ((weight / QUANTUM).round() as i16).to_le_bytes()).collect()
    }
}
