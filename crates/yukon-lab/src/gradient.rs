//! What training needs of a model, and the part of back-propagation that all networks share.

use yukon_coach::cards::Id;
use yukon_coach::model::Model;
use yukon_coach::row::Vector;

pub trait Trainable: Model {
    type Row: Vector;
    type Features;
    /// The steps of one estimate.
    type Tape: Default;

    /// How many rows of weights there are, and how many of them come first and take the inputs.
    const ROWS: usize;
    const INPUTS: usize;

    /// The first row of each dense map.
    fn dense_maps() -> impl Iterator<Item = usize>;
    /// There are none if the network is not asked, as the game is proved lost.
    fn features(&self) -> Option<Self::Features>;
    /// The network's estimate, with its steps on the tape.
    fn taped(weights: &[Self::Row], features: &Self::Features, tape: &mut Self::Tape) -> f32;
    /// Adds `error` times the gradient of the network's log odds, and uses up the tape.
    fn blame(
        gradient: &mut Gradient<Self::Row>,
        features: &Self::Features,
        tape: &mut Self::Tape,
        error: f32,
    );
    /// A guess at the share by which a card raises the chance. Over all cards it must come to
    /// nothing, so that taking it off a target takes off only noise.
    fn luck(self, features: &Self::Features, card: Id) -> f32;
    /// Where each move leads that turns nothing up.
    fn quiet_moves(&self) -> Vec<Self>;
}

/// The sum of the gradients at one set of weights.
pub struct Gradient<Row> {
    pub rows: Vec<Row>,
    pub(crate) weights: Vec<Row>,
    /// The weights with each dense map's rows and columns swapped.
    transposed: Vec<Row>,
}

impl<Row: Vector> Gradient<Row> {
    pub fn at<M: Trainable<Row = Row>>(weights: &[Row]) -> Self {
        let mut transposed = weights.to_vec();
        for (map, column) in M::dense_maps().flat_map(|map| (0..Row::WIDTH).map(move |c| (map, c)))
        {
            transposed[map + column] = Row::from_fn(|row| weights[map + row].values()[column]);
        }
        Gradient { rows: vec![Row::ZERO; M::ROWS], weights: weights.to_vec(), transposed }
    }

    pub(crate) fn add(&mut self, row: usize, blame: &Row, factor: f32) {
        self.rows[row] = self.rows[row].plus(blame, factor);
    }

    /// Adds the gradient of a row of gates, and returns the blame on what passed through them.
    pub(crate) fn blame_gates(&mut self, row: usize, input: &Row, output: &Row) -> Row {
        self.rows[row] = self.rows[row].plus_product(output, input);
        Row::ZERO.plus_product(output, &self.weights[row])
    }

    /// Adds a dense map's gradient, and returns the blame on its inputs.
    #[inline(always)]
    pub(crate) fn blame_map<const N: usize>(
        &mut self,
        map: usize,
        inputs: &[Row; N],
        outputs: &[Row; N],
    ) -> [Row; N] {
        let rows = &mut self.rows[map..=map + Row::WIDTH];
        for (index, row) in rows[..Row::WIDTH].iter_mut().enumerate() {
            let pairs = inputs.iter().zip(outputs);
            *row = pairs.fold(*row, |sum, (input, output)| sum.plus(output, input.values()[index]));
        }
        rows[Row::WIDTH] =
            outputs.iter().fold(rows[Row::WIDTH], |sum, output| sum.plus(output, 1.0));
        Row::ZERO.plus_mapped(&self.transposed[map..], outputs)
    }
}
