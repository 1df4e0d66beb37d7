//! The patterns that a search has proved lost, and how near the search is to each.
//!
//! Every pattern has a count of the facts that it still lacks. The counts of 64 patterns lie side
//! by side in a few words, so a step lowers them all at once. Each state of the path keeps its own
//! counts, so taking steps back costs nothing.

use crate::bits::{each, lowest};
use crate::pattern::{Ban, Facts, Pattern};
use crate::state::{MOST_STEPS, State, Step};

/// One bit for each pattern of a block.
type Lanes = u64;
const LANES: usize = Lanes::BITS as usize;
const DIGITS: usize = 4;
/// A longer pattern is counted by some of its facts, so it seems nearer than it is, never farther.
const MOST_COUNTED: usize = (1 << DIGITS) - 1;

/// What a pattern may cost: its share of a block, and its place in the lists of patterns and of
/// bans, which hold their old room and twice that while they grow. Fixed, so that a limit acts
/// alike on every platform.
const BYTES_EACH: usize = 432;
const _: () = assert!(
    (size_of::<Block>() + 24).div_ceil(LANES) + 3 * (size_of::<Pattern>() + size_of::<Ban>())
        <= BYTES_EACH
);

pub struct DeadEnds {
    /// A dead end's number is its place here, from 1.
    patterns: Vec<Pattern>,
    #[allow(clippy::vec_box, reason = "a list that grows would hold three times the blocks")]
    blocks: Vec<Box<Block>>,
    memory: usize,
}

struct Block {
    /// What each fact does to the patterns, in the order of [`rows`].
    effects: [Effect; 3 * 52],
    /// How the patterns stand after each number of steps.
    standings: [Standing; MOST_STEPS + 1],
}

#[derive(Clone, Copy, Default)]
struct Effect {
    nears: Lanes,
    escapes: Lanes,
}

#[derive(Clone, Copy, Default)]
struct Standing {
    /// The patterns that have not been escaped.
    open: Lanes,
    /// How many facts each lacks, in binary, lowest digit first.
    lacking: [Lanes; DIGITS],
}

impl Standing {
    fn after(mut self, effect: Effect) -> Standing {
        self.open &= !effect.escapes;
        let mut borrow = effect.nears;
        for digit in &mut self.lacking {
            *digit ^= borrow;
            borrow &= *digit;
        }
        self
    }

    /// The open patterns that lack one fact at most.
    fn near(&self) -> Lanes {
        self.lacking[1..].iter().fold(self.open, |near, digit| near & !digit)
    }
}

impl DeadEnds {
    pub fn new(memory: usize) -> DeadEnds {
        DeadEnds { patterns: Vec::new(), blocks: Vec::new(), memory: memory.min(i32::MAX as usize) }
    }

    pub fn all(&self) -> &[Pattern] {
        &self.patterns
    }

    /// Whether one more pattern fits beside this many bytes of other things.
    pub fn has_room(&self, other_bytes: usize) -> bool {
        (self.patterns.len() + 1) * BYTES_EACH <= self.memory.saturating_sub(other_bytes)
    }

    /// Adds a pattern with a fact that has not happened in `state`, to which `path` led.
    pub fn add(&mut self, pattern: Pattern, path: &[State], state: &State) {
        let (at, lane) = (self.patterns.len() / LANES, 1 << (self.patterns.len() % LANES));
        self.patterns.push(pattern);
        if at == self.blocks.len() {
            let (effects, standings) = ([Effect::default(); _], [Standing::default(); _]);
            self.blocks.push(Box::new(Block { effects, standings }));
        }
        let block = &mut self.blocks[at];
        let mut count = 0;
        for row in rows(pattern.done).take(MOST_COUNTED) {
            block.effects[row].nears |= lane;
            count += 1;
        }
        for row in rows(Facts { gone: pattern.in_place, home: pattern.not_home, seatings: 0 }) {
            block.effects[row].escapes |= lane;
        }
        let first = &mut block.standings[0];
        first.open |= lane;
        for (place, digit) in first.lacking.iter_mut().enumerate() {
            *digit |= lane * (count >> place & 1);
        }
        for (depth, (from, to)) in path.iter().zip(path.iter().chain([state]).skip(1)).enumerate() {
            block.step(depth, new_rows(from, to));
        }
    }

    /// Follows the step from `state`, which is `depth` steps from the start, to `next`. Gives a
    /// dead end that it walks into, with its number.
    pub fn entered(&mut self, depth: usize, state: &State, next: &State) -> Option<(u32, Pattern)> {
        if self.blocks.is_empty() {
            return None;
        }
        let rows = new_rows(state, next);
        for (at, block) in self.blocks.iter_mut().enumerate().rev() {
            let standing = block.step(depth, rows);
            for lane in each(standing.near() & !standing.lacking[0]) {
                let pattern = self.patterns[at * LANES + lane];
                if pattern.done.without(Facts::of(next)).is_empty() {
                    return Some(((at * LANES + lane + 1) as u32, pattern));
                }
            }
        }
        None
    }

    /// Adds the bans on all that would take `state` into a pattern, whether or not there is room
    /// for it yet.
    pub fn list_bans(&self, depth: usize, state: &State, bans: &mut Vec<Ban>) {
        for (at, block) in self.blocks.iter().enumerate() {
            for place in each(block.standings[depth].near()).map(|lane| at * LANES + lane) {
                let pattern = self.patterns[place];
                let Facts { gone, home, seatings } = pattern.done.without(Facts::of(state));
                let cards = gone | home;
                if cards.is_power_of_two() && seatings == 0 && !pattern.is_escaped(cards, home) {
                    let step = if home == 0 { Step::Leave } else { Step::Home };
                    bans.push(Ban::into_dead_end(step(lowest(cards)), place as u32 + 1, pattern));
                }
            }
        }
    }
}

impl Block {
    fn step(&mut self, depth: usize, (first, second): (usize, Option<usize>)) -> Standing {
        let mut standing = self.standings[depth].after(self.effects[first]);
        if let Some(second) = second {
            standing = standing.after(self.effects[second]);
        }
        self.standings[depth + 1] = standing;
        standing
    }
}

fn rows(facts: Facts) -> impl Iterator<Item = usize> {
    let home = each(facts.home).map(|card| 52 + card);
    each(facts.gone).chain(home).chain(each(facts.seatings).map(|seating| 104 + seating))
}

/// The rows of the one or two facts that a step brings about.
fn new_rows(state: &State, next: &State) -> (usize, Option<usize>) {
    let mut rows = rows(Facts::of(next).without(Facts::of(state)));
    (rows.next().unwrap_or_default(), rows.next())
}
