//! Fair deals that come with the program, so that a player need not wait for the first few.
//!
//! The lab's example `starters` writes the files. Each has the fingerprint of the coach that tested
//! its deals, and then a line of KPat's deal numbers for each level, from the easiest.

use yukon_core::{Deal, Rules};
use yukon_library::{Level, Random};

const FILES: [(Rules, &str); 3] = [
    (Rules::Yukon, include_str!("starters/yukon.txt")),
    (Rules::Russian, include_str!("starters/russian.txt")),
    (Rules::Alaska, include_str!("starters/alaska.txt")),
];

/// Tells today's coach from others, whose hints may lose a deal that this one finds fair.
pub(super) fn fingerprint() -> String {
    FILES.iter().flat_map(|(_, file)| file.lines().next()).collect()
}

/// So many different deals of each game and level.
pub(super) fn draw(count: usize, random: &mut Random) -> Vec<(Deal, Level)> {
    let some = |(mut deals, level): (Vec<Deal>, Level)| {
        deals.sort_by_cached_key(|_| random.next());
        deals.into_iter().take(count).map(move |deal| (deal, level))
    };
    lists().flat_map(some).collect()
}

pub(super) fn includes(deal: Deal) -> bool {
    lists().any(|(deals, _)| deals.contains(&deal))
}

fn lists() -> impl Iterator<Item = (Vec<Deal>, Level)> {
    FILES.into_iter().flat_map(|(rules, file)| {
        let deals = move |line: &str| {
            line.split(' ').flat_map(str::parse::<Deal>).map(|deal| deal.under(rules)).collect()
        };
        file.lines().skip(1).map(deals).zip([Level::Easy, Level::Medium, Level::Hard])
    })
}
