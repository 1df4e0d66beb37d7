//! The face-up cards as what each lies on. Tables that differ only in which empty column took a
//! King are one here, and a move changes a few bytes.

use yukon_core::{Card, Column, Move, Rules, Table, Target};

// What a card may lie on, besides another card, which is named by its index.
const FACE_DOWN_CARD: u8 = 52;
const BARE_TABLE: u8 = 53;
const HOME: u8 = 54;
/// The card is itself face down.
const UNSEEN: u8 = 55;

/// Sets of cards have a bit for each index, in the order AC AD AH AS 2C ... KS.
const ACES: u64 = 0b1111;
const KINGS: u64 = ACES << 48;

/// The rules, in the form that the search asks for them.
pub(crate) struct Building {
    guests: [u64; 52],
    /// The cards that go home as soon as they are uncovered.
    forced: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Stacks {
    lies_on: [u8; 52],
    face_up: u64,
    uncovered: u64,
    home: u64,
    empty_columns: u8,
}

/// A card, and what it will lie on.
#[derive(Clone, Copy, Default)]
pub(crate) struct Shift(u8, u8);

impl Building {
    pub fn of(rules: Rules) -> Building {
        let mut guests = [0; 52];
        for host in Card::all() {
            guests[host.index()] = rules.guests(host).map(|guest| 1 << guest.index()).sum();
        }
        Building { guests, forced: if rules.forces_aces() { ACES } else { 0 } }
    }

    fn is_forced(&self, place: u8) -> bool {
        self.forced >> place & 1 == 1
    }
}

impl Stacks {
    pub fn of(table: &Table) -> Stacks {
        let mut stacks =
            Stacks { lies_on: [UNSEEN; 52], face_up: 0, uncovered: 0, home: 0, empty_columns: 0 };
        for card in Card::all().filter(|&card| table.foundations().holds(card)) {
            stacks.send_home(card.index() as u8);
        }
        for column in Column::ALL {
            let mut top = if table.hidden(column) > 0 { FACE_DOWN_CARD } else { BARE_TABLE };
            for card in table.face_up(column) {
                stacks.lies_on[card.index()] = std::mem::replace(&mut top, card.index() as u8);
                stacks.face_up |= 1 << card.index();
            }
            stacks.uncover(top);
        }
        stacks
    }

    /// Lists every legal move but a King's from one bare column to another, which changes nothing.
    /// The order defines the puzzles: onto cards by host and then by card, Kings, and then home.
    pub fn list_shifts(&self, building: &Building, shifts: &mut Vec<Shift>) {
        shifts.clear();
        for host in members(self.uncovered) {
            let guests = members(building.guests[usize::from(host)] & self.face_up);
            let elsewhere = guests.filter(|&card| !self.carries(card, host));
            shifts.extend(elsewhere.map(|card| Shift(card, host)));
        }
        let kings = members(if self.empty_columns > 0 { KINGS & self.face_up } else { 0 });
        let kings = kings.filter(|&king| self.under(king) != BARE_TABLE);
        shifts.extend(kings.map(|king| Shift(king, BARE_TABLE)));
        shifts.extend(members(self.uncovered & due(self.home)).map(|card| Shift(card, HOME)));
    }

    /// The cards after a move and its forced Aces, or `None` if it turns one up.
    pub fn after(mut self, Shift(card, to): Shift, building: &Building) -> Option<Stacks> {
        let mut left = std::mem::replace(&mut self.lies_on[usize::from(card)], to);
        match to {
            BARE_TABLE => self.empty_columns -= 1,
            HOME => _ = self.send_home(card),
            host => self.uncovered &= !(1 << host),
        }
        while building.is_forced(left) {
            left = self.send_home(left);
        }
        self.uncover(left);
        (left != FACE_DOWN_CARD).then_some(self)
    }

    /// False only if no card can turn up within this many moves. It plays an easier game, in which
    /// all cards move at once and none is ever covered again. A card is first uncovered when the
    /// one that lies on it now leaves, so by induction nothing happens later there than in truth.
    pub fn may_turn_up(&self, within: usize, building: &Building) -> bool {
        let (mut to_move, mut home) = (self.face_up, self.home);
        let (mut free, mut newly_free) = (0, self.uncovered);
        let mut has_gap = self.empty_columns > 0;
        for _ in 0..within {
            free |= newly_free;
            home |= free & due(home);
            let guests = members(newly_free).map(|host| building.guests[usize::from(host)]);
            let mut leaving = guests.fold(home, |all, guests| all | guests);
            leaving = (leaving | if has_gap { KINGS } else { 0 }) & to_move;
            newly_free = 0;
            while let Some(card) = members(leaving).next() {
                (leaving, to_move) = (leaving & !(1 << card), to_move & !(1 << card));
                match self.under(card) {
                    FACE_DOWN_CARD => return true,
                    BARE_TABLE => has_gap = true,
                    ace if building.is_forced(ace) => {
                        (leaving, home) = (leaving | 1 << ace, home | 1 << ace);
                    }
                    under => newly_free |= 1 << under,
                }
            }
        }
        false
    }

    fn uncover(&mut self, place: u8) {
        match place {
            BARE_TABLE => self.empty_columns += 1,
            card => self.uncovered |= 1 << card,
        }
    }

    fn under(&self, card: u8) -> u8 {
        self.lies_on[usize::from(card)]
    }

    /// Gives what the card lay on.
    fn send_home(&mut self, card: u8) -> u8 {
        self.home |= 1 << card;
        self.face_up &= !self.home;
        self.uncovered &= !self.home;
        std::mem::replace(&mut self.lies_on[usize::from(card)], HOME)
    }

    /// Whether `other` is in the card's load.
    fn carries(&self, card: u8, mut other: u8) -> bool {
        while other < FACE_DOWN_CARD && other != card {
            other = self.under(other);
        }
        other == card
    }
}

/// The cards that are home or go there next.
fn due(home: u64) -> u64 {
    home << 4 | ACES
}

impl Shift {
    pub fn as_move(self) -> Option<Move> {
        let target = match self.1 {
            BARE_TABLE => Target::Empty,
            HOME => Target::Foundation,
            host => Target::Card(card_of(host)?),
        };
        Some(Move { card: card_of(self.0)?, target })
    }
}

fn card_of(place: u8) -> Option<Card> {
    Card::from_index(place.into())
}

fn members(mut set: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}
