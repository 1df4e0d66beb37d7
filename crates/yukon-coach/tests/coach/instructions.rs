//! Each set of instructions that this processor has gives the bits of plain arithmetic.

use fearless_simd::{Level, Simd};
use yukon_coach::alternating::sketch::Sketch;
use yukon_coach::cards::each;
use yukon_coach::in_suit::board::Board;
use yukon_coach::model::Model;
use yukon_coach::network::estimate;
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

fn check<M: Model>(rules: Rules) {
    let (weights, planner) = (trained(rules), &mut Default::default());
    let (mut numbers, mut count) = (1.., 0);
    while count < 400 {
        let deal = Deal::kpat(numbers.next().unwrap()).unwrap().under(rules);
        let mut model = M::of(deal.layout().start().table());
        while let [best, ..] = model.prospects(weights, planner)[..]
            && let Some(card) = each(best.end.unseen()).last()
        {
            assert_eq!(model.best_chance(weights, planner), best.chance, "{deal}");
            for level in levels() {
                let Some(features) = best.end.features(level) else { continue };
                let chance = estimate::<M>(level, weights, &features, &mut ());
                assert_eq!(chance.to_bits(), best.chance.to_bits(), "{level:?}, {deal}");
                count += usize::from(chance > 0.01);
            }
            model = best.end.revealing(card);
        }
    }
}

#[test]
fn every_set_of_instructions_gives_the_same_estimates() {
    check::<Sketch>(Rules::Yukon);
    check::<Board>(Rules::Russian);
    check::<Board>(Rules::Alaska);
}
