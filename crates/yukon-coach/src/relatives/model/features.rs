//! The facts about the end of a plan that the evaluation weighs.
//!
//! A card is *loose* if it shows and lies where it could not have been put. Loose and unseen cards
//! all have yet to leave their places, so most facts are about what stands between them and a host.

use super::board::{Board, FLOOR};
use super::reach::{Loads, Reach};
use crate::engine::cards::{DECK, Id, KINGS, Set, bit, each, has};

/// How near a host is to taking a card, the best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Access {
    /// It may be freed before another card turns up.
    Near,
    Unseen,
    /// It lies under a loose card.
    Buried,
    /// It is in the card's own load, from which a loose card might carry it off.
    Tangled,
    /// Its other guest lies on it.
    Taken,
    /// It is in the card's own load, with no loose card between them.
    Bound,
    /// There is no such host, or it can never be had.
    Gone,
}

const ACCESSES: usize = Access::Gone as usize + 1;
const PAIRS: usize = ACCESSES * (ACCESSES + 1) / 2;

/// Where each group of facts starts.
const LOOSE_BY_HOSTS: usize = 0;
const UNSEEN_BY_HOSTS: usize = LOOSE_BY_HOSTS + PAIRS;
const BURIED_BY_HOST: usize = UNSEEN_BY_HOSTS + PAIRS;
const LOW_BY_HOST: usize = BURIED_BY_HOST + ACCESSES;
const COLUMNS_BY_DEPTH: usize = LOW_BY_HOST + ACCESSES;
const TURN_UPS: usize = COLUMNS_BY_DEPTH + 6;
const SINGLES: usize = TURN_UPS + 3;
pub const FACTS: usize = SINGLES + Fact::One as usize + 1;

/// The facts that stand alone.
#[derive(Clone, Copy)]
enum Fact {
    LooseNearHome,
    UnseenNearHome,
    Home,
    NearHome,
    Spaces,
    SpaceIsNear,
    KingsWithoutSpace,
    BuriedUnderKings,
    KingsWithoutColumn,
    SharedHosts,
    CarriedHosts,
    NarrowEscapes,
    Loads,
    Keys,
    KeysInNeed,
    TurningDepth,
    Liftable,
    One,
}

/// A count of each fact, in quarters.
pub type Facts = [i16; FACTS];

struct Survey<'a> {
    board: &'a Board,
    loads: Loads,
    loose: Set,
    near: Reach,
    ever: Reach,
}

/// The facts about a board, unless they prove it lost.
pub fn facts(board: &Board) -> Option<Facts> {
    let loads = Loads::of(board);
    let near = Reach::of(board, &loads);
    let ever = near.at_best(board, &loads);
    (ever.home == DECK).then(|| {
        let loose = each(board.face_up()).filter(|&card| !board.is_placed(card));
        let loose = loose.fold(0, |set, card| set | bit(card));
        let survey = Survey { board, loads, loose, near, ever };
        let mut facts = [0; FACTS];
        survey.count_cards(&mut facts);
        survey.count_the_rest(&mut facts);
        facts
    })
}

impl Survey<'_> {
    fn count_cards(&self, facts: &mut Facts) {
        let board = self.board;
        let next_but_two = self.near.home << 8 | self.near.home << 4 | 0xFF;
        for card in each((self.loose | board.unseen) & !self.near.home) {
            let mut access = [Access::Gone; 2];
            for (access, host) in access.iter_mut().zip(each(board.hosts(bit(card)))) {
                *access = self.access(card, host);
                let between = self.loads.between(card, host);
                facts[SINGLES + Fact::CarriedHosts as usize] += 4 * i16::from(between != 0);
                facts[SINGLES + Fact::NarrowEscapes as usize] +=
                    4 * i16::from((between & self.loose).count_ones() == 1);
            }
            let [best, other] = [access[0].min(access[1]), access[0].max(access[1])];
            let [best, other] = [best as usize, other as usize];
            let group = if has(self.loose, card) { LOOSE_BY_HOSTS } else { UNSEEN_BY_HOSTS };
            facts[group + other * (other + 1) / 2 + best] += 4;
            facts[BURIED_BY_HOST + best] += 2 * i16::from(board.depth(card).unwrap_or(0));
            facts[LOW_BY_HOST + best] += 4 * i16::from(has(next_but_two, card));
            facts[SINGLES + Fact::Loads as usize] += self.loads.on(card).count_ones() as i16 / 2;
        }
    }

    fn count_the_rest(&self, facts: &mut Facts) {
        let Survey { board, loose, near, .. } = *self;
        let mut left = board.hidden;
        if let Some(column) = board.turning {
            left[usize::from(column)] -= 1;
        }
        for depth in left.into_iter().filter(|&depth| depth > 0) {
            facts[COLUMNS_BY_DEPTH + usize::from(depth.min(6)) - 1] += 4;
        }
        if near.turn_ups < 3 {
            facts[TURN_UPS + usize::from(near.turn_ups)] = 4;
        }
        let count = |set: Set| 4 * set.count_ones() as i16;
        let needy = (loose | board.unseen) & !near.home;
        let kings = needy & KINGS;
        let waiting_kings = if near.has_space { 0 } else { kings };
        let under_kings = each(waiting_kings).filter_map(|king| board.depth(king));
        let columns = (0..7).filter(|&column| !board.is_bare_king(board.over(FLOOR + column)));
        let shallow = columns.filter(|&column| left[usize::from(column)] <= 1).count() as i16;
        let keys = 4 * count(self.keys()) / count(board.unseen).max(4) * 2;
        let turning = board.turning.map_or(0, |column| left[usize::from(column)]);
        for (fact, value) in [
            (Fact::LooseNearHome, count(loose & near.home)),
            (Fact::UnseenNearHome, count(board.unseen & (near.home << 4 | 0xF))),
            (Fact::Home, count(board.home)),
            (Fact::NearHome, count(near.home)),
            (Fact::Spaces, 4 * board.spaces() as i16),
            (Fact::SpaceIsNear, 4 * i16::from(near.has_space)),
            (Fact::KingsWithoutSpace, count(waiting_kings)),
            (Fact::BuriedUnderKings, 2 * under_kings.map(i16::from).sum::<i16>()),
            (Fact::KingsWithoutColumn, (count(kings) - 4 * shallow).max(0)),
            (Fact::SharedHosts, count(near.free & needy << 4 & needy >> 4)),
            (Fact::Keys, keys),
            (Fact::KeysInNeed, keys * i16::from(near.turn_ups == 0)),
            (Fact::TurningDepth, 2 * i16::from(turning)),
            (Fact::Liftable, count(near.lifted & loose)),
            (Fact::One, 16),
        ] {
            facts[SINGLES + fact as usize] = value;
        }
    }

    fn access(&self, card: Id, host: Id) -> Access {
        let between = self.loads.between(card, host);
        let is_apart = |reach: &Reach| between == 0 || between & reach.lifted != 0;
        if has(self.board.home, host) || !is_apart(&self.ever) {
            Access::Gone
        } else if has(self.board.unseen, host) {
            Access::Unseen
        } else if !is_apart(&self.near) {
            if between & self.loose == 0 { Access::Bound } else { Access::Tangled }
        } else if has(self.near.free, host) {
            Access::Near
        } else if has(self.loose, self.board.over(host)) {
            Access::Buried
        } else {
            Access::Taken
        }
    }

    /// The unseen cards that would lead to another turn-up: by moving on, or as a host.
    fn keys(&self) -> Set {
        let Survey { board, near, .. } = self;
        let diggers =
            each(board.face_up() & !near.lifted).filter(|&card| board.depth(card) > Some(0));
        let (mut movers, mut wanted) = (diggers.fold(0, |set, card| set | bit(card)), 0);
        while movers != 0 {
            let hosts = board.hosts(movers) & !wanted;
            wanted |= hosts;
            movers = each(hosts).fold(0, |set, host| set | bit(board.over(host))) & DECK;
        }
        let kings = if near.has_space { KINGS } else { 0 };
        (wanted | board.guests(near.free & !board.home) | kings | near.home << 4 | 0xF)
            & board.unseen
    }
}
