//! The game as the coach thinks of it: what shows, less the hops.
//!
//! A card that lies on a fitting host can hop to the host's twin and back, so a sketch forgets
//! which of the two it lies on. What remains only goes forward. Every real move is an [`Action`]
//! here or changes nothing, so what a sketch cannot reach the real game cannot reach either.
//! Tables that differ only by hops have the same sketch.

use yukon_core::{Column, Move, Table, Target};

use crate::cards::{ACES, DECK, Id, KINGS, Set, bit, each, guests, has, hosts, id, pair, twins};
use crate::effect::is_idle;

/// In [`Frame::under`], `FLOOR + column` stands for a column's face-down cards or bare bottom.
pub const FLOOR: Id = 56;

/// A move that cannot be played back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A loose card goes onto a host, or a King to an empty column.
    Place(Id),
    /// A card goes to its foundation.
    Home(Id),
}

/// The part of a sketch that stays the same from one turn-up to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    /// What each loose or locked card lies on.
    pub under: [Id; 52],
    /// The loose card that lies on each face-up card that is not free.
    pub over: [Id; 52],
    /// Twins that fill both their hosts, and so cannot hop until one of them goes home.
    pub locked: Set,
    /// The face-down cards of each column, counting one that is about to turn up.
    pub hidden: [u8; 7],
    /// Whether rings are looked for only after an action, which misses a few. The levels of deals
    /// were fixed that way.
    pub is_lax: bool,
}

/// The part of a sketch that actions change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    /// Face-up cards that are not placed.
    pub loose: Set,
    /// Cards on a fitting face-up host, and Kings at the bottom of a column.
    pub placed: Set,
    /// Face-up cards with no loose card directly on them.
    pub free: Set,
    pub home: Set,
    /// The `seating`s of twins that have filled their hosts in the only way they could.
    pub seats: Set,
    /// How many columns are empty.
    pub spaces: u8,
    /// The column in which a card is about to turn up. No action follows until it has.
    pub turning: Option<u8>,
}

/// A table, less its hops.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sketch {
    pub frame: Frame,
    pub state: State,
}

/// Why an action is not possible.
#[derive(Clone, Copy, Debug)]
pub enum Obstacle {
    /// No host or empty column is to be had, for the card or for a guest that it must shed.
    NoRoom,
    /// These cards would lie on one another in a ring.
    Ring(Set),
}

impl Action {
    /// What a move does, unless it is a hop.
    pub fn of(table: &Table, step: Move) -> Option<Action> {
        match step.target {
            Target::Foundation => Some(Action::Home(id(step.card))),
            _ if is_idle(table, step) => None,
            _ => Some(Action::Place(id(step.card))),
        }
    }

    /// What some legal moves do, up to the first that turns up a card.
    pub fn along(table: &Table, moves: &[Move]) -> Vec<Action> {
        let (mut table, mut actions) = (table.clone(), Vec::new());
        for &step in moves {
            actions.extend(Action::of(&table, step));
            let Ok(Some(next)) = table.after(step) else { break };
            table = next;
        }
        actions
    }
}

/// The bit that says that a card lies on this host, and its twin on the other. The two ways to seat
/// a pair take that pair's two bits.
fn seating(card: Id, host: Id) -> Set {
    bit(card & !1 | (card ^ host) & 1)
}

impl State {
    /// The cards whose seats are known and which still cannot hop.
    fn seated(&self) -> Set {
        (self.seats | twins(self.seats)) & self.placed & twins(self.placed)
    }

    fn seat(&self, card: Id) -> Id {
        ((card ^ 2) + 4) ^ Id::from(has(self.seats, card | 1))
    }

    pub fn unseen(&self) -> Set {
        DECK & !(self.loose | self.placed | self.home)
    }

    /// The lowest card of each suit that is not home.
    pub fn due(&self) -> Set {
        (self.home << 4 | ACES) & !self.home & DECK
    }

    /// A card that can go home at no risk, since both its guests are there.
    pub fn safe_home(&self) -> Option<Id> {
        each(self.due() & self.free).find(|&card| guests(card) & !self.home == 0)
    }
}

impl Frame {
    /// The column whose floor a loose card lies on, if it lies on no face-up card.
    pub fn floor(&self, card: Id) -> Option<usize> {
        self.under[usize::from(card)].checked_sub(FLOOR).map(usize::from)
    }

    /// How many face-down cards lie directly under a loose card.
    pub fn depth(&self, card: Id) -> u8 {
        self.floor(card).map_or(0, |column| self.hidden[column])
    }

    /// The state after an action. The card must be loose to be placed, or due and free to go home.
    pub fn after(&self, state: &State, action: Action) -> Result<State, Obstacle> {
        let mut next = *state;
        let carriers = match action {
            Action::Place(card) if has(KINGS, card) => {
                next.spaces = state.spaces.checked_sub(1).ok_or(Obstacle::NoRoom)?;
                self.place(&mut next, card);
                0
            }
            Action::Place(card) => {
                let carriers = state.free & hosts(card);
                if carriers == 0 || carriers != hosts(card) && has(state.placed, card ^ 1) {
                    return Err(Obstacle::NoRoom);
                }
                self.place(&mut next, card);
                bit(card)
            }
            Action::Home(card) => {
                let lodgers = state.placed & guests(card);
                if lodgers != 0 && (lodgers == guests(card) || !has(state.free, card ^ 1)) {
                    return Err(Obstacle::NoRoom);
                }
                self.send_home(&mut next, card);
                lodgers
            }
        };
        match (action, each(carriers).next()) {
            (_, None) => {}
            // An Ace that has gone home needs no support.
            _ if self.is_lax && carriers & next.placed == 0 => {}
            _ if self.is_lax => self.support(&next, carriers, 0).map_err(Obstacle::Ring)?,
            (Action::Place(card), _) if has(state.placed, card ^ 1) => {
                next.seats |= self.only_seating(state, card)?;
            }
            (Action::Place(card), _) => {
                self.support(state, state.free & hosts(card), bit(card)).map_err(Obstacle::Ring)?;
            }
            (Action::Home(card), Some(lodger)) => {
                self.support(state, bit(card ^ 1), bit(lodger)).map_err(Obstacle::Ring)?;
            }
        }
        Ok(next)
    }

    /// How a card must be seated beside its twin, which first hops to the other host. It is no
    /// seating at all if both will do.
    fn only_seating(&self, state: &State, card: Id) -> Result<Set, Obstacle> {
        let first = (card ^ 2) + 4;
        let seatings = [first, first ^ 1].map(|host| {
            let seats = state.seats | seating(card, host);
            let seated = State { placed: state.placed | bit(card), seats, ..*state };
            self.support(state, bit(host ^ 1), bit(card ^ 1))?;
            self.support(&seated, bit(host), bit(card)).map(|()| seating(card, host))
        });
        match seatings {
            [Ok(_), Ok(_)] => Ok(0),
            [Ok(only), _] | [_, Ok(only)] => Ok(only),
            [Err(one), Err(other)] => Err(Obstacle::Ring(one | other)),
        }
    }

    /// Checks that some way leads down from one of these cards to the bottom of a column, and not
    /// through the one that is to be lifted. If none does, it gives the cards on the way.
    fn support(&self, state: &State, cards: Set, lifted: Set) -> Result<(), Set> {
        let fixed = state.loose | self.locked & state.placed & twins(state.placed);
        let (mut seen, mut waiting, seated) = (lifted, cards, state.seated());
        while let Some(card) = each(waiting).next() {
            seen |= bit(card);
            waiting |= match has(fixed, card) {
                true => bit(self.under[usize::from(card)]),
                false if has(KINGS, card) => return Ok(()),
                false if has(seated, card) => bit(state.seat(card)),
                false => state.free & hosts(card),
            };
            if waiting > DECK {
                return Ok(());
            }
            waiting &= !seen;
        }
        Err(seen)
    }

    fn place(&self, state: &mut State, card: Id) {
        state.placed |= bit(card);
        self.lift(state, card);
    }

    fn send_home(&self, state: &mut State, card: Id) {
        state.home |= bit(card);
        state.free &= !bit(card);
        if has(state.loose, card) {
            self.lift(state, card);
        } else {
            state.placed &= !bit(card);
            state.spaces += u8::from(has(KINGS, card));
        }
    }

    /// Takes a loose card off what it lies on.
    fn lift(&self, state: &mut State, card: Id) {
        state.loose &= !bit(card);
        let under = self.under[usize::from(card)];
        match self.floor(card) {
            Some(column) if self.hidden[column] > 0 => state.turning = Some(column as u8),
            Some(_) => state.spaces += 1,
            None if has(ACES, under) => self.send_home(state, under),
            None => state.free |= bit(under),
        }
    }
}

impl Sketch {
    pub fn of(table: &Table) -> Sketch {
        let hidden = Column::ALL.map(|column| table.hidden(column) as u8);
        let mut frame = Frame { under: [0; 52], over: [0; 52], locked: 0, hidden, is_lax: false };
        let mut state = State::default();
        for column in Column::ALL {
            let mut under = FLOOR + column.index() as Id;
            for card in table.face_up(column).iter().map(|&card| id(card)) {
                let is_bottom = under >= FLOOR && table.hidden(column) == 0;
                state.free |= bit(card);
                if has(hosts(card), under) || is_bottom && has(KINGS, card) {
                    state.placed |= bit(card);
                } else {
                    state.loose |= bit(card);
                    state.free &= !bit(under);
                }
                frame.under[usize::from(card)] = under;
                under = card;
            }
            state.spaces += u8::from(under >= FLOOR);
        }
        state.home = DECK & !(state.loose | state.placed);
        table.unseen().iter().for_each(|card| state.home &= !bit(id(card)));
        frame.locked = state.placed & twins(state.placed) & !KINGS;
        let mut sketch = Sketch { frame, state };
        sketch.tidy();
        sketch
    }

    /// The sketch after actions that are known to be possible.
    pub fn after(&self, actions: &[Action]) -> Sketch {
        let act = |state, &action| self.frame.after(&state, action).unwrap_or(state);
        let mut end = self.at(actions.iter().fold(self.state, act));
        end.tidy();
        end
    }

    /// The sketch in a later state, with the twins locked whose seats are known.
    pub fn at(&self, state: State) -> Sketch {
        let mut frame = Frame { locked: self.frame.locked | state.seated(), ..self.frame };
        each(state.seated()).for_each(|card| frame.under[usize::from(card)] = state.seat(card));
        Sketch { frame, state: State { seats: 0, ..state } }
    }

    /// Forgets what no longer matters, so that like sketches are equal.
    pub fn tidy(&mut self) {
        let Sketch { frame, state } = self;
        frame.locked &= state.placed & twins(state.placed);
        frame.over = [0; 52];
        each(DECK & !(state.loose | frame.locked)).for_each(|card| frame.under[card as usize] = 0);
        for card in each(state.loose) {
            if let Some(over) = frame.over.get_mut(usize::from(frame.under[usize::from(card)])) {
                *over = card;
            }
        }
    }

    /// Settles which twin lies on which host, wherever a plan has filled both hosts.
    pub fn lock(&mut self) {
        let Sketch { frame, state } = self;
        let filled = state.placed & twins(state.placed) & !KINGS & !frame.locked;
        for card in each(filled).step_by(2) {
            let host = (card ^ 2) + 4;
            frame.locked |= pair(card);
            for flip in [0, 1] {
                frame.under[usize::from(card)] = host ^ flip;
                frame.under[usize::from(card ^ 1)] = host ^ flip ^ 1;
                if each(pair(card)).all(|twin| frame.support(state, bit(twin), 0).is_ok()) {
                    break;
                }
            }
        }
    }

    /// Shows the card that was about to turn up, and sends safe cards home. Another card may then
    /// be about to turn up.
    pub fn turn_up(&mut self, card: Id) {
        let Sketch { frame, state } = self;
        let Some(column) = state.turning.take() else {
            return;
        };
        frame.hidden[usize::from(column)] -= 1;
        frame.under[usize::from(card)] = FLOOR + column;
        state.free |= bit(card);
        match has(KINGS, card) && frame.depth(card) == 0 {
            true => state.placed |= bit(card),
            false => state.loose |= bit(card),
        }
        while let Some(safe) = state.safe_home().filter(|_| state.turning.is_none()) {
            frame.send_home(state, safe);
        }
    }
}
