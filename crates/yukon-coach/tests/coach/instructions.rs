//! Each set of instructions that this processor has gives the bits of plain arithmetic.

use fearless_simd::{Level, Simd};
use yukon_coach::alternating::sketch::Sketch;
use yukon_coach::alternating::sketch_features::Features;
use yukon_coach::alternating::sketch_network::estimate;
use yukon_coach::cards::each;
use yukon_coach::model::Model;
use yukon_coach::row::Vector;
use yukon_coach::weights::trained;
use yukon_core::{Deal, Rules};

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let lesser = [best.as_sse4_2().map(Simd::level), best.as_avx2().map(Simd::level)];
    #[cfg(not(target_arch = "x86_64"))]
    let lesser = [];
    [Level::baseline(), best].into_iter().chain(lesser.into_iter().flatten()).collect()
}

#[test]
fn every_set_of_instructions_gives_the_same_estimates() {
    let (weights, mut count) = (trained(Rules::Yukon), 0);
    for number in 1..=8 {
        let mut model = Sketch::of(Deal::kpat(number).unwrap().layout().start().table());
        while let [best, ..] = model.prospects(weights, &mut Default::default())[..]
            && let Some(card) = each(best.end.unseen()).last()
        {
            for level in levels() {
                let features = Features::of(level, &best.end);
                let chance = estimate(level, Vector::rows(weights), &features, &mut ());
                assert_eq!(chance.to_bits(), best.chance.to_bits(), "{level:?}, deal {number}");
            }
            (model, count) = (best.end.revealing(card), count + 1);
        }
    }
    assert!(count > 50, "only {count} tables were put to the test");
}
