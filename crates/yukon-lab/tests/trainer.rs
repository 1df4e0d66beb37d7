//! The trainer's gradients are the networks' true ones, and its files are the coach's.

use fearless_simd::Level;
use yukon_coach::alternating::sketch::Sketch;
use yukon_coach::features::Features;
use yukon_coach::in_suit::board::Board;
use yukon_coach::model::Model;
use yukon_coach::network::log_odds;
use yukon_coach::random::Random;
use yukon_coach::row::Row;
use yukon_coach::weights::{decode, encode, trained};
use yukon_core::{Deal, Rules};
use yukon_lab::gradient::{Gradient, Tape};
use yukon_lab::learner::random_weights;
use yukon_lab::training::train;

const NUDGE: f32 = 0.001;
/// What rounding adds to a slope.
const NOISE: f32 = 0.004;

/// The end of a plan, some turn-ups into a game.
fn mid_game<M: Model>(rules: Rules, number: u32) -> Option<Features> {
    let mut model = M::of(Deal::kpat(number)?.under(rules).layout().start().table());
    let best =
        |model: M| Some(model.prospects(trained(rules), &mut Default::default()).first()?.end);
    for _ in 0..number % 8 {
        model = best(model)?;
        model = model.revealing(model.unseen().trailing_zeros() as u8);
    }
    best(model)?.features(Level::new())
}

/// Nudges every row of weights both ways, along a random direction.
fn check_gradient<M: Model>(rules: Rules) {
    let mut random = Random::new(1);
    let mut weights = random_weights::<M>(&mut random);
    let tables = Vec::from_iter((1..).filter_map(|number| mid_game::<M>(rules, number)).take(6));
    let mut gradient = Gradient::at::<M>(&weights);
    let mut tape = Tape::default();
    for features in &tables {
        log_odds::<M>(Level::new(), &weights, features, &mut tape);
        gradient.blame::<M>(features, &mut tape, 0.5);
    }
    let mut steep_rows = 0;
    for row in 0..M::ROWS {
        let direction = Row::from_fn(|_| [-1.0, 1.0][random.below(2)]);
        let before = weights[row];
        let [lower, here, higher] = [-NUDGE, 0.0, NUDGE].map(|nudge| {
            weights[row] = before.plus(&direction, nudge);
            tables
                .iter()
                .map(|features| 0.5 * log_odds::<M>(Level::new(), &weights, features, &mut ()))
                .sum::<f32>()
        });
        weights[row] = before;
        let (slope, measured) =
            (gradient.rows[row].dot(&direction), (higher - lower) / NUDGE / 2.0);
        // Where a unit is cut to zero within the nudge, the slopes on its two sides differ.
        let kink = (higher + lower - 2.0 * here).abs() / NUDGE;
        let allowed = kink + 0.02 * measured.abs() + NOISE;
        assert!((slope - measured).abs() <= allowed, "row {row}: {slope}, not {measured}");
        steep_rows += usize::from(measured.abs() > 4.0 * allowed);
    }
    assert!(steep_rows > M::ROWS / 3, "only {steep_rows} rows were put to the test");
}

#[test]
fn the_gradient_of_yukons_network_is_its_slope() {
    check_gradient::<Sketch>(Rules::Yukon);
}

#[test]
fn the_gradient_of_the_network_in_suit_is_its_slope() {
    check_gradient::<Board>(Rules::Alaska);
}

#[test]
fn training_goes_on_from_a_file_of_its_own_network_only() {
    for &rules in Rules::ALL {
        let start = encode(trained(rules));
        let gap = |file: &[u8]| {
            let weights = decode(file);
            assert_eq!(weights.len(), trained(rules).len());
            let pairs =
                weights.iter().zip(trained(rules)).flat_map(|(new, old)| new.0.iter().zip(old.0));
            pairs.map(|(new, old)| (new - old).abs()).fold(0.0, f32::max)
        };
        assert!(gap(&start) < 0.005, "{rules}");
        let file = train(rules, 60, &start, |_, _, _| {}).unwrap();
        assert!(file != start && gap(&file) < 0.02, "{rules}");
        assert!(train(rules, 1, &start[..start.len() / 2], |_, _, _| {}).is_err());
    }
}
