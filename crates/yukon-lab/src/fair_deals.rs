//! What the examples and tests of fair deals share.

use yukon_coach::{Difficulty, FairSearch, advise, follow_hints};
use yukon_core::{Deal, Rules};

/// A fingerprint is made of the hints for so many moves.
const MOVES: usize = 300;

/// The fair deals that a search finds among KPat's, from this number on.
pub fn fair_deals(rules: Rules, level: Difficulty, first: u32) -> impl Iterator<Item = Deal> {
    let mut deals = kpat_deals(rules, first);
    let mut search = FairSearch::new(level, move || deals.next().expect("a fair deal came first"));
    std::iter::repeat_with(move || search.advance()).flatten()
}

/// Changes with a game's weights, and with nearly any other change to its hints.
pub fn fingerprint(rules: Rules) -> String {
    let chances = kpat_deals(rules, 1).flat_map(|deal| {
        let mut position = deal.layout().start();
        follow_hints(&position).into_iter().map(move |step| {
            let unseen = position.table().unseen();
            position.play(step).expect("a hint is legal");
            let table = position.table();
            if table.unseen() == unseen { 0 } else { advise(table).chance().to_bits() }
        })
    });
    format!("{:08x}", chances.take(MOVES).fold(0u32, |sum, chance| sum.rotate_left(5) ^ chance))
}

fn kpat_deals(rules: Rules, first: u32) -> impl Iterator<Item = Deal> {
    (first..).map_while(Deal::kpat).map(move |deal| deal.under(rules))
}
