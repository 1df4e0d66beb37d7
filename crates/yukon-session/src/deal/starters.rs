//! Fair deals that come with the program, for when none has been found in time.
//!
//! The lab's example `starters` writes the files. Each has the fingerprint of the coach that tested
//! its deals, and then a line of KPat's deal numbers for each level, from the easiest.

use yukon_core::{Deal, Rules};
use yukon_library::{Level, Random, Reserve};

const FILES: [(Rules, &str); 3] = [
    (Rules::Yukon, include_str!("starters/yukon.txt")),
    (Rules::Russian, include_str!("starters/russian.txt")),
    (Rules::Alaska, include_str!("starters/alaska.txt")),
];

/// Tells today's coach from others, whose hints may lose a deal that this one finds fair.
pub(super) fn fingerprint() -> String {
    FILES.iter().flat_map(|(_, file)| file.lines().next()).collect()
}

/// One at random that has not been used, if any is left.
pub(super) fn unused(
    (rules, level): (Rules, Level),
    reserve: &Reserve,
    random: &mut Random,
) -> Option<(Deal, Level)> {
    let suits = |&(deal, other): &(Deal, Level)| (deal.rules(), other) == (rules, level);
    let left = all().filter(suits).filter(|starter| !reserve.used_starters.contains(starter));
    left.min_by_key(|_| random.next())
}

pub(super) fn includes(deal: Deal) -> bool {
    all().any(|(starter, _)| starter == deal)
}

fn all() -> impl Iterator<Item = (Deal, Level)> {
    FILES.into_iter().flat_map(|(rules, file)| {
        let lines = file.lines().skip(1).zip([Level::Easy, Level::Medium, Level::Hard]);
        lines.flat_map(move |(line, level)| {
            line.split(' ').flat_map(str::parse::<Deal>).map(move |deal| (deal.under(rules), level))
        })
    })
}
