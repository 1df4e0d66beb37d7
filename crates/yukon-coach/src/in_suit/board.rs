//! A table as links between cards, so that a move with any load costs the same few steps.

use yukon_core::{Column, Move, Rules, Table, Target};

use crate::cards::{ACES, DECK, Id, KINGS, Set, bit, card, each, has, id};

/// The first of seven ids that stand for what is under a column's face-up cards.
pub const FLOOR: Id = 52;
/// Where a move goes, if not onto a card.
pub const HOME: Id = 60;
pub const SPACE: Id = 61;
pub const NOTHING: Id = 63;
/// The suit of id 0.
const FIRST_SUIT: Set = 0x1_1111_1111_1111;

/// A move, to a card, `HOME` or `SPACE`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub card: Id,
    pub to: Id,
}

/// Tells boards of one game apart between two turn-ups, whichever columns their Kings took.
pub type Key = [Id; 52];

/// What a player sees. Like a `Table`, it cannot hold a face-down card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub rules: Rules,
    pub hidden: [u8; 7],
    pub home: Set,
    pub unseen: Set,
    /// The uncovered cards, and the floors of the empty columns.
    pub free: Set,
    /// The column in which a card is about to turn up.
    pub turning: Option<u8>,
    under: [Id; 64],
    over: [Id; 64],
    /// Every card, if cards also go on the next lower one, and otherwise none.
    builds_up: Set,
    forced: Set,
}

impl Step {
    /// A move as [`Table::check`] returns it.
    pub fn of(step: Move) -> Step {
        let to = match step.target {
            Target::Card(host) => id(host),
            Target::Foundation => HOME,
            Target::Empty | Target::Column(_) => SPACE,
        };
        Step { card: id(step.card), to }
    }

    fn as_move(self) -> Move {
        let target = match self.to {
            HOME => Target::Foundation,
            SPACE => Target::Empty,
            host => Target::Card(card(host)),
        };
        Move { card: card(self.card), target }
    }
}

pub fn moves(steps: &[Step]) -> Vec<Move> {
    steps.iter().map(|step| step.as_move()).collect()
}

/// The cards of a card's suit, up to that card.
pub fn up_to(card: Id) -> Set {
    FIRST_SUIT << (card & 3) & (bit(card + 1) - 1)
}

impl Board {
    pub fn of(table: &Table) -> Board {
        let rules = table.rules();
        let mut board = Board {
            rules,
            hidden: Column::ALL.map(|column| table.hidden(column) as u8),
            home: DECK,
            unseen: table.unseen().iter().fold(0, |set, card| set | bit(id(card))),
            free: 0,
            turning: None,
            under: [NOTHING; 64],
            over: [NOTHING; 64],
            builds_up: if rules.fits(card(4), card(0)) { DECK } else { 0 },
            forced: if rules.forces_aces() { ACES } else { 0 },
        };
        board.home &= !board.unseen;
        for column in Column::ALL {
            let mut top = FLOOR + column.index() as Id;
            for card in table.face_up(column).iter().map(|&card| id(card)) {
                board.link(card, top);
                board.home &= !bit(card);
                top = card;
            }
            board.free |= bit(top);
        }
        board
    }

    pub fn under(&self, card: Id) -> Id {
        self.under[usize::from(card & 63)]
    }

    pub fn over(&self, card: Id) -> Id {
        self.over[usize::from(card & 63)]
    }

    pub fn face_up(&self) -> Set {
        DECK & !self.home & !self.unseen
    }

    pub fn spaces(&self) -> u32 {
        (self.free & !DECK).count_ones()
    }

    /// The cards that any of these may be put on.
    pub fn hosts(&self, cards: Set) -> Set {
        (cards << 4 | cards >> 4 & self.builds_up) & DECK
    }

    /// The cards that may be put on any of these.
    pub fn guests(&self, cards: Set) -> Set {
        (cards & DECK) >> 4 | cards << 4 & self.builds_up
    }

    /// The cards that go home next.
    pub fn due(&self) -> Set {
        (self.home << 4 | ACES) & DECK & !self.home
    }

    /// The cards that lie on a card or a floor, from the lowest.
    pub fn load(&self, card: Id) -> impl Iterator<Item = Id> {
        let over = |&card: &Id| Some(self.over(card)).filter(|&card| card != NOTHING);
        std::iter::successors(over(&card), over)
    }

    pub fn carries(&self, card: Id, other: Id) -> bool {
        self.load(card).any(|card| card == other)
    }

    /// How many face-down cards lie directly beneath a card, if no face-up one does.
    pub fn depth(&self, card: Id) -> Option<u8> {
        self.hidden.get(usize::from(self.under(card).wrapping_sub(FLOOR))).copied()
    }

    /// How many cards lie face down where one is about to turn up, or else 0.
    pub fn digging(&self) -> u8 {
        self.turning.map_or(0, |column| self.hidden[usize::from(column)])
    }

    /// Whether a card lies where it could have been put.
    pub fn is_placed(&self, card: Id) -> bool {
        has(self.hosts(bit(card)), self.under(card)) || self.is_bare_king(card)
    }

    /// The face-up cards that lie where they could not have been put.
    pub fn loose(&self) -> Set {
        let loose = each(self.face_up()).filter(|&card| !self.is_placed(card));
        loose.fold(0, |set, card| set | bit(card))
    }

    pub fn is_bare_king(&self, card: Id) -> bool {
        has(KINGS, card) && self.depth(card) == Some(0)
    }

    pub fn is_hop(&self, step: Step) -> bool {
        step.to != HOME && self.is_placed(step.card)
    }

    /// Every legal move, with those home first.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        let home = each(self.due() & self.free).map(|card| Step { card, to: HOME });
        let builds = each(self.free & DECK).flat_map(move |to| {
            let guests = each(self.guests(bit(to)) & self.face_up());
            guests.filter(move |&card| !self.carries(card, to)).map(move |card| Step { card, to })
        });
        let kings = each(if self.spaces() > 0 { KINGS & self.face_up() } else { 0 });
        let kings = kings.filter(|&king| !self.is_bare_king(king));
        home.chain(builds).chain(kings.map(|card| Step { card, to: SPACE }))
    }

    /// Whether a legal move is one of these, or a hop away from one. A hop never counts.
    pub fn is_among(&self, step: Step, barred: &[Step]) -> bool {
        let is_like = |other: &Step| {
            let places = |step: &Step| step.card == other.card && step.to != HOME;
            *other == step || places(&step) && places(other) && self.steps().any(|it| it == *other)
        };
        barred.iter().any(is_like) && !self.is_hop(step)
    }

    /// The board after a legal move and its forced Aces.
    pub fn after(&self, step: Step) -> Board {
        let mut next = *self;
        next.play(step);
        next
    }

    /// Sends home the cards that no other can need, until a card is about to turn up.
    pub fn send_safe_cards_home(&mut self) {
        while self.turning.is_none() {
            let safe = self.due() & self.free & !self.hosts(DECK & !self.home);
            let Some(card) = each(safe).next() else { return };
            self.play(Step { card, to: HOME });
        }
    }

    /// The board with every card that can hop to its higher host there, and Kings to empty columns.
    /// Nearly all boards that hops connect have the same one.
    pub fn upright(mut self) -> Board {
        loop {
            let kings = if self.spaces() > 0 { KINGS } else { 0 };
            let cards = each(((self.free & DECK) >> 4 | kings) & !ACES & self.builds_up);
            let mut cards = cards.filter(|&card| self.under(card) == card - 4);
            let hop = cards.find_map(|card| match has(KINGS, card) {
                true => Some(Step { card, to: SPACE }),
                false => (!self.carries(card, card + 4)).then_some(Step { card, to: card + 4 }),
            });
            let Some(hop) = hop else { return self };
            self.play(hop);
        }
    }

    /// Shows the card that was about to turn up. If it is a forced Ace, another may be next.
    pub fn turn_up(&mut self, card: Id) {
        let Some(column) = self.turning.take() else { return };
        self.hidden[usize::from(column)] -= 1;
        self.unseen &= !bit(card);
        self.link(card, FLOOR + column);
        self.uncover(card);
    }

    pub fn key(&self) -> Key {
        let mut key: Key = std::array::from_fn(|card| self.under[card]);
        for king in each(KINGS).filter(|&king| self.is_bare_king(king)) {
            key[usize::from(king)] = SPACE;
        }
        key
    }

    fn play(&mut self, Step { card, to }: Step) {
        let base = self.under(card);
        if to == HOME {
            self.home |= bit(card);
            self.free &= !bit(card);
            self.under[usize::from(card)] = NOTHING;
        } else {
            let host = if to == SPACE { (self.free & !DECK).trailing_zeros() as Id } else { to };
            self.link(card, host);
            self.free &= !bit(host);
        }
        self.over[usize::from(base)] = NOTHING;
        self.uncover(base);
    }

    fn link(&mut self, card: Id, host: Id) {
        self.under[usize::from(card)] = host;
        self.over[usize::from(host)] = card;
    }

    fn uncover(&mut self, base: Id) {
        if base >= FLOOR && self.hidden[usize::from(base - FLOOR)] > 0 {
            self.turning = Some(base - FLOOR);
        } else if has(self.forced, base) {
            self.play(Step { card: base, to: HOME });
        } else {
            self.free |= bit(base);
        }
    }
}
