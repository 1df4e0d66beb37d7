//! Turns winning steps into moves, with the hops that they need.

use std::collections::VecDeque;

use yukon_core::{Move, Position, Target};

use crate::bits::{
    ACES, Cards, FLOOR, Index, KINGS, bit, card_at, each, guests_of, has, hosts_of, lowest, twin,
};
use crate::start::Start;
use crate::state::{State, Step};

/// The moves that lead through these states to a win. They are played on the position as they are
/// written, so a line that the rules refuse is never returned.
pub fn write(position: Position, start: &Start, states: &[State]) -> Option<Vec<Move>> {
    let mut writer = Writer {
        position,
        beneath: std::array::from_fn(|card| start.beneath(card) as u8),
        line: Vec::with_capacity(states.len() + 16),
    };
    for at in 1..states.len() {
        writer.step(&states[at - 1], &states[at..])?;
    }
    writer.position.table().is_won().then_some(writer.line)
}

struct Writer {
    position: Position,
    /// What each card lies on now.
    beneath: [u8; 64],
    line: Vec<Move>,
}

impl Writer {
    fn step(&mut self, state: &State, later: &[State]) -> Option<()> {
        match state.step_to(&later[0]) {
            Step::Home(card) if has(ACES, card) => Some(()),
            Step::Home(card) => {
                if let Some(guest) = each(guests_of(card) & state.guests()).next() {
                    self.put(state, guest, twin(card))?;
                }
                self.play(card, Target::Foundation)
            }
            Step::Leave(card) if has(KINGS, card) => {
                self.beneath[card] = FLOOR as u8;
                self.play(card, Target::Empty)
            }
            Step::Leave(card) => self.put(state, card, self.best_host(state, card, later)?),
            Step::Join(card, host) => {
                self.put(state, twin(card), twin(host))?;
                self.put(&State { seatings: later[0].seatings, ..*state }, card, host)
            }
        }
    }

    /// The host that takes the fewest hops now, and then later.
    fn best_host(&self, state: &State, card: Index, later: &[State]) -> Option<Index> {
        let hosts = hosts_of(card) & state.hosts();
        if hosts.is_power_of_two() {
            return Some(lowest(hosts));
        }
        let lasting = lasting_host(card, later);
        let ranked = each(hosts).filter_map(|host| {
            Some((self.hops(state, host, card)?.count_ones(), Some(host) != lasting, host))
        });
        ranked.min().map(|(.., host)| host)
    }

    /// Moves a card onto a host, unless it is there, after the hops that take the host out of the
    /// card's load.
    fn put(&mut self, state: &State, card: Index, host: Index) -> Option<()> {
        if has(state.gone, card) && self.beneath(card) == host {
            return Some(());
        }
        let hops = self.hops(state, host, card)?;
        // Hops nearest the table come first, since each makes the next possible.
        let mut chain = Vec::new();
        let mut link = host;
        while chain.len() < hops.count_ones() as usize {
            let hop = has(hops, link).then_some(link);
            chain.extend(hop);
            link = self.beneath(link) ^ Index::from(hop.is_some());
        }
        for guest in chain.into_iter().rev() {
            self.play_onto(guest, twin(self.beneath(guest)))?;
        }
        self.play_onto(card, host)
    }

    /// The fewest guests that must hop for `host` to lie outside the load of `lifted`.
    fn hops(&self, state: &State, host: Index, lifted: Index) -> Option<Cards> {
        let mut card = host;
        while card != lifted {
            card = self.beneath(card);
            if card >= FLOOR {
                return Some(0);
            }
        }
        let mut met = bit(lifted);
        let mut branches = VecDeque::from([(host, 0)]);
        while let Some((mut card, hops)) = branches.pop_front() {
            while !has(met, card) {
                met |= bit(card);
                let beneath = self.beneath(card);
                if beneath >= FLOOR {
                    return Some(hops);
                }
                let is_free = has(state.gone, card) && state.seat(card).is_none();
                if is_free && has(state.hosts(), twin(beneath)) {
                    branches.push_back((twin(beneath), hops | bit(card)));
                }
                card = beneath;
            }
        }
        None
    }

    fn beneath(&self, card: Index) -> Index {
        Index::from(self.beneath[card])
    }

    fn play_onto(&mut self, card: Index, host: Index) -> Option<()> {
        self.beneath[card] = host as u8;
        self.play(card, Target::Card(card_at(host)?))
    }

    fn play(&mut self, card: Index, target: Target) -> Option<()> {
        let step = Move { card: card_at(card)?, target };
        self.position.play(step).ok()?;
        self.line.push(step);
        Some(())
    }
}

/// The host that a new guest would have to hop to later, if it took the other now.
fn lasting_host(card: Index, later: &[State]) -> Option<Index> {
    let mut as_guest = later.iter().take_while(|state| !has(state.home, card));
    as_guest.find_map(|state| {
        let left = hosts_of(card) & state.home;
        state.seat(card).or((left != 0).then(|| twin(lowest(left))))
    })
}
