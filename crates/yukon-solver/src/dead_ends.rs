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

/// Beyond this many patterns, consulting the stale ones costs more than learning some again.
const MOST_KEPT_AT_FIRST: usize = 4_000;

/// What a pattern may cost: its share of a block, and its place in the lists of patterns and of
/// bans, which hold their old room and twice that while they grow. Fixed, so that a limit acts
/// alike on every platform.
const BYTES_EACH: usize = 456;
const _: () = assert!(
    (size_of::<Block>() + 24).div_ceil(LANES) + 3 * (size_of::<DeadEnd>() + size_of::<Ban>())
        <= BYTES_EACH
);

pub struct DeadEnds {
    /// In the order of their numbers.
    kept: Vec<DeadEnd>,
    learnt: u32,
    /// How many are kept before half are forgotten. It grows, so that every search ends.
    most_kept: usize,
    #[allow(clippy::vec_box, reason = "a list that grows would hold three times the blocks")]
    blocks: Vec<Box<Block>>,
    memory: usize,
}

#[derive(Clone, Copy)]
struct DeadEnd {
    pattern: Pattern,
    /// From 1, in the order of learning.
    number: u32,
    /// How many had been learnt when it last played a part in a deadlock.
    last_used: u32,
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
        let memory = memory.min(i32::MAX as usize);
        DeadEnds {
            kept: Vec::new(),
            learnt: 0,
            most_kept: MOST_KEPT_AT_FIRST,
            blocks: Vec::new(),
            memory,
        }
    }

    #[cfg(test)]
    pub fn all(&self) -> Vec<Pattern> {
        self.kept.iter().map(|dead_end| dead_end.pattern).collect()
    }

    #[cfg(test)]
    pub fn forgetful() -> DeadEnds {
        DeadEnds { most_kept: 4, ..DeadEnds::new(usize::MAX) }
    }

    pub fn learnt(&self) -> usize {
        self.learnt as usize
    }

    pub fn kept(&self) -> usize {
        self.kept.len()
    }

    /// The place of a dead end that is kept.
    fn place(&self, number: u32) -> usize {
        self.kept.partition_point(|dead_end| dead_end.number < number)
    }

    pub fn get(&self, number: u32) -> Pattern {
        self.kept[self.place(number)].pattern
    }

    /// Notes that the latest ban on each step played a part in a deadlock.
    pub fn note_use(&mut self, bans: &[Ban]) {
        let (mut leaving, mut going_home) = (0, 0);
        for ban in bans.iter().rev() {
            if ban.leaving & !leaving | ban.going_home & !going_home != 0 {
                (leaving, going_home) = (leaving | ban.leaving, going_home | ban.going_home);
                for number in ban.dead_ends.into_iter().filter(|&number| number != 0) {
                    let place = self.place(number);
                    self.kept[place].last_used = self.learnt;
                }
            }
        }
    }

    pub fn is_crowded(&self) -> bool {
        self.kept.len() >= self.most_kept
    }

    /// Keeps the half that has few facts or was used of late. The search must start over.
    pub fn forget_half(&mut self) {
        let staleness = |dead_end: &DeadEnd| {
            let facts = rows(dead_end.pattern.done).count().min(MOST_COUNTED) as u32;
            ((u64::from(self.learnt - dead_end.last_used) + 16) * 3u64.pow(facts)) >> facts
        };
        self.kept.sort_unstable_by_key(|dead_end| (staleness(dead_end), dead_end.number));
        self.kept.truncate(self.kept.len() / 2);
        self.kept.sort_unstable_by_key(|dead_end| dead_end.number);
        self.most_kept += self.most_kept.div_ceil(32);
        self.blocks.clear();
        (0..self.kept.len()).for_each(|place| self.file(place));
    }

    /// Whether one more pattern fits beside this many bytes of other things.
    pub fn has_room(&self, other_bytes: usize) -> bool {
        (self.kept.len() + 1) * BYTES_EACH <= self.memory.saturating_sub(other_bytes)
    }

    /// Adds a pattern with a fact that has not happened in `state`, to which `path` led.
    pub fn add(&mut self, pattern: Pattern, path: &[State], state: &State) {
        let place = self.kept.len();
        self.learnt += 1;
        self.kept.push(DeadEnd { pattern, number: self.learnt, last_used: self.learnt });
        self.file(place);
        for (depth, (from, to)) in path.iter().zip(path.iter().chain([state]).skip(1)).enumerate() {
            self.blocks[place / LANES].step(depth, new_rows(from, to));
        }
    }

    /// Gives the next dead end its lane, and its standing at the start.
    fn file(&mut self, place: usize) {
        let (at, lane, pattern) = (place / LANES, 1 << (place % LANES), self.kept[place].pattern);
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
    }

    /// Heeds only the patterns that name none of these facts. The search must start over.
    pub fn set_aside(&mut self, facts: Facts) {
        for (block, kept) in self.blocks.iter_mut().zip(self.kept.chunks(LANES)) {
            let all = Lanes::MAX >> (LANES - kept.len());
            block.standings[0].open =
                rows(facts).fold(all, |open, row| open & !block.effects[row].nears);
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
                let DeadEnd { pattern, number, .. } = self.kept[at * LANES + lane];
                if pattern.done.without(Facts::of(next)).is_empty() {
                    return Some((number, pattern));
                }
            }
        }
        None
    }

    /// Adds the bans on all that would take `state` into a pattern, whether or not there is room
    /// for it yet.
    pub fn list_bans(&self, depth: usize, state: &State, bans: &mut Vec<Ban>) {
        self.list_near(Facts::of(state), |block| block.standings[depth], bans);
    }

    /// Like [`Self::list_bans`], for wherever `done` has happened.
    pub fn list_bans_after(&self, done: Facts, bans: &mut Vec<Ban>) {
        let after = |block: &Block| {
            rows(done).fold(block.standings[0], |standing, row| standing.after(block.effects[row]))
        };
        self.list_near(done, after, bans);
    }

    fn list_near(&self, done: Facts, standing: impl Fn(&Block) -> Standing, bans: &mut Vec<Ban>) {
        for (at, block) in self.blocks.iter().enumerate() {
            for place in each(standing(block).near()).map(|lane| at * LANES + lane) {
                let DeadEnd { pattern, number, .. } = self.kept[place];
                let Facts { gone, home, seatings } = pattern.done.without(done);
                let cards = gone | home;
                if cards.is_power_of_two() && seatings == 0 && !pattern.is_escaped(cards, home) {
                    let step = if home == 0 { Step::Leave } else { Step::Home };
                    bans.push(Ban::into_dead_end(step(lowest(cards)), number, pattern));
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
