//! Finds the fair deals that come with the program: `starters GAME DEALS`, with so many of each level.
//! Its output goes in `crates/yukon-session/src/deal/starters/GAME.txt`.

use rayon::prelude::*;
use yukon_coach::Difficulty;
use yukon_core::Rules;
use yukon_lab::fair_deals::{fair_deals, fingerprint};

/// Each search has its own stretch of KPat's deals, far from any that results are reported on.
const FIRST_DEAL: u32 = 5_000_000;
const STRETCH: u32 = 100_000;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [rules, deals] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        return Err("usage: starters GAME DEALS".into());
    };
    let (rules, deals): (Rules, u32) = (rules.parse()?, deals.parse()?);
    println!("{}", fingerprint(rules));
    for level in Difficulty::ALL {
        let find = |index| fair_deals(rules, level, FIRST_DEAL + index * STRETCH).next();
        let found = (0..deals).into_par_iter().filter_map(find);
        let numbers: Vec<_> = found.map(|deal| deal.under(Rules::Yukon).to_string()).collect();
        println!("{}", numbers.join(" "));
    }
    Ok(())
}
