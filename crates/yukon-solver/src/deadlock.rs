//! Finds the cause of a deadlock.

use crate::bits::{Cards, DECK, bit, each, has, successors};
use crate::pattern::{Ban, Facts, Pattern};
use crate::start::Start;
use crate::state::{State, room_to_leave, spare_hosts};

#[derive(Clone, Copy)]
struct Hope {
    gone: Cards,
    home: Cards,
    cleared: Cards,
}

struct Inquiry<'a> {
    start: &'a Start,
    bans: &'a [Ban],
    key_gone: Cards,
    key_home: Cards,
    tests: u64,
}

pub fn explain(start: &Start, path: &[State], stuck: &State, bans: &[Ban]) -> (Pattern, u64) {
    let mut inquiry = Inquiry { start, bans, key_gone: 0, key_home: 0, tests: 0 };
    let mut hope = Hope { gone: stuck.gone, home: stuck.home, cleared: stuck.cleared };
    let mut blamed = Facts::of(stuck);
    let mut later = blamed;
    for earlier in path.iter().rev().map(Facts::of) {
        let new = later.without(earlier);
        later = earlier;
        let none = Facts::default();
        for fact in [
            Facts { seatings: new.seatings, ..none },
            Facts { home: new.home, ..none },
            Facts { gone: new.gone, ..none },
        ] {
            if fact.is_empty() {
                continue;
            }
            if let Some(wider) = inquiry.widen(hope, blamed.without(fact)) {
                hope = wider;
                blamed = blamed.without(fact);
            }
        }
    }
    for card in each(DECK & !hope.gone) {
        if has(hope.gone, card) {
            continue;
        }
        let trial = Hope {
            gone: hope.gone | bit(card),
            cleared: hope.cleared | bit(start.beneath(card)),
            ..hope
        };
        match inquiry.widen(trial, blamed) {
            Some(wider) => hope = wider,
            None => inquiry.key_gone |= bit(card),
        }
    }
    for card in each(hope.gone & !hope.home) {
        if has(hope.home, card) {
            continue;
        }
        let trial = Hope { home: hope.home | bit(card), ..hope };
        match inquiry.widen(trial, blamed) {
            Some(wider) => hope = wider,
            None => inquiry.key_home |= bit(card),
        }
    }
    let done = blamed.without(Facts::of(&start.state));
    (Pattern { done, in_place: DECK & !hope.gone, not_home: DECK & !hope.home }, inquiry.tests)
}

impl Inquiry<'_> {
    fn widen(&mut self, mut hope: Hope, blamed: Facts) -> Option<Hope> {
        loop {
            self.tests += 1;
            let hosts = hope.cleared & !blamed.home & DECK;
            let guests = blamed.gone & !hope.home;
            let room = room_to_leave(self.start, hope.gone, hosts, guests);
            let mut leaving = (self.start.face_up | hope.cleared) & !hope.gone & room;
            let mut going_home =
                successors(hope.home) & hope.cleared & !hope.home & spare_hosts(hosts, guests);
            for ban in self.bans {
                if ban.pattern.done.without(blamed).is_empty()
                    && !ban.pattern.is_escaped(hope.gone, hope.home)
                {
                    leaving &= !ban.leaving;
                    going_home &= !ban.going_home;
                }
            }
            if leaving | going_home == 0 {
                return (hope.home != DECK).then_some(hope);
            }
            let gone = (leaving | going_home) & !hope.gone;
            if gone & self.key_gone | going_home & self.key_home != 0 {
                return None;
            }
            hope.gone |= gone;
            hope.home |= going_home;
            hope.cleared |= self.start.cleared_by(gone);
        }
    }
}
