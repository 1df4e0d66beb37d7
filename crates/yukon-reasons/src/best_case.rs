//! The most that could ever happen from a position.
//!
//! A best case is played like a game in which moves cost nothing: a card that leaves uncovers what
//! it lay on but covers nothing, and a card that goes home can still be built on. So whatever a
//! real game can do, the best case does too, and a card that even the best case cannot move never
//! moves.

use yukon_core::{Card, Column, Move, Position, Target};

use crate::spots::{
    DECK, FIRST_FLOOR, FLOORS, Spot, Spots, berths, bit, each, earlier_in_suit, has, later_in_suit,
};

/// What lies over a spot that was uncovered from the start.
const NOTHING: u8 = u8::MAX;

/// A card's first move from where it lies, or its move home.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Onto(Spot, Spot),
    Home(Spot),
}

/// A card outside `gone` certainly lies on its `under`, and a spot outside `open` certainly lies
/// beneath its `over`.
#[derive(Clone)]
pub struct BestCase {
    berths: &'static [Spots],
    under: [u8; 52],
    over: [u8; 59],
    /// The cards that may be face up.
    pub face_up: Spots,
    /// The spots that may be uncovered.
    open: Spots,
    /// The cards that may have left.
    pub gone: Spots,
    /// The cards that may be home.
    home: Spots,
    /// The cards that are certainly home.
    pub settled: Spots,
    /// The cards that were face down at first.
    hidden: Spots,
    /// The cards that certainly lie on a berth, if they are not home.
    seated: Spots,
    /// A card, and the spots that it is never put on.
    forbidden: (Spot, Spots),
}

impl Step {
    pub fn to_move(self) -> Option<Move> {
        let (card, target) = match self {
            Step::Home(card) => (card, Target::Foundation),
            Step::Onto(card, spot) => {
                (card, Card::from_index(spot).map_or(Target::Empty, Target::Card))
            }
        };
        Some(Move { card: Card::from_index(card)?, target })
    }
}

impl BestCase {
    pub fn new(position: &Position) -> BestCase {
        let table = position.table();
        let set = |all, card: Card| all | bit(card.index());
        let home = Card::all().filter(|&card| table.foundations().holds(card)).fold(0, set);
        let hidden = table.unseen().iter().fold(0, set);
        let mut best_case = BestCase {
            berths: berths(table.rules()),
            under: [0; 52],
            over: [NOTHING; 59],
            face_up: DECK & !hidden,
            hidden,
            seated: 0,
            open: home,
            gone: home,
            home,
            settled: home,
            forbidden: (0, 0),
        };
        for column in Column::ALL {
            let mut top = FIRST_FLOOR + column.index();
            for card in position.face_down(column).iter().chain(table.face_up(column)) {
                best_case.lay(card.index(), top);
                top = card.index();
            }
            best_case.open |= bit(top);
        }
        // A face-down host is no seat: it would be unknown whether it had turned up.
        let is_seated =
            |&card: &Spot| has(best_case.berths[card] & !hidden, best_case.under[card].into());
        best_case.seated =
            each(best_case.face_up & !home).filter(is_seated).fold(0, |all, it| all | bit(it));
        best_case
    }

    /// The best case of the games that never play this move to a column.
    pub fn without(self, Move { card, target }: Move) -> BestCase {
        let spots = match target {
            Target::Card(host) => bit(host.index()),
            Target::Empty | Target::Column(_) => FLOORS,
            Target::Foundation => 0,
        };
        BestCase { forbidden: (card.index(), spots), ..self }
    }

    pub fn wins(&self) -> bool {
        self.home == DECK
    }

    /// Takes every step that there is.
    pub fn widened(mut self) -> BestCase {
        self.widen_by(|_, _| true);
        self
    }

    /// Takes every step but the fatal ones, and gives those. Unless the best case then wins, a win
    /// would have to play one of them, and the first that it played would lose. A step is fatal
    /// if the best case after it does not win, when that takes care for `foresight` steps more.
    pub fn widen_with_care(&mut self, foresight: usize, excused: &[Step]) -> Vec<Step> {
        self.widen_by(|best_case, step| {
            best_case.costs_nothing(step)
                || excused.contains(&step)
                || best_case.after(step).can_win(foresight)
        })
    }

    /// Whether the best case wins in the end, if it looks this many steps ahead for a fatal one.
    pub fn can_win(mut self, foresight: usize) -> bool {
        match foresight.checked_sub(1) {
            Some(less) => self.widen_with_care(less, &[]),
            None => self.widen_by(|_, _| true),
        };
        self.wins()
    }

    /// The best case after a step that is really played, at its real cost.
    pub fn playing(&self, step: Step) -> BestCase {
        let mut next = self.clone();
        next.take(step);
        match step {
            Step::Home(card) => {
                next.settled |= bit(card) | earlier_in_suit(card);
                each(next.settled & !self.settled).for_each(|card| next.note_uncovered(card));
            }
            Step::Onto(card, spot) => next.pin(card, spot),
        }
        next
    }

    /// Like `playing`, and pays too for the moves that must have come first. A card that has
    /// certainly moved, and cannot be home, lies on a berth that has been uncovered. If just one is
    /// left for it, it lies there.
    pub fn after(&self, step: Step) -> BestCase {
        let mut next = self.playing(step);
        loop {
            let before = next.gone;
            for card in each(next.seated & next.gone & !next.home) {
                let places = next.free_of(card, next.berths[card]);
                if places.is_power_of_two() {
                    next.pin(card, places.trailing_zeros() as Spot);
                }
            }
            if next.gone == before {
                return next;
            }
        }
    }

    /// The moves that have put cards where they certainly lie, since an earlier best case.
    pub fn steps_since(&self, earlier: &BestCase) -> impl Iterator<Item = Step> {
        let moved = each(DECK & !self.gone).filter(|&card| self.under[card] != earlier.under[card]);
        moved.map(|card| Step::Onto(card, self.under[card].into()))
    }

    /// Makes it certain that a card lies on a berth.
    fn pin(&mut self, card: Spot, spot: Spot) {
        self.note_moved(card);
        self.note_uncovered(spot);
        self.lay(card, spot);
        self.gone &= !bit(card);
        self.open &= !bit(spot);
        if spot < FIRST_FLOOR {
            self.home &= !(bit(spot) | later_in_suit(spot));
        }
    }

    /// A spot has certainly been uncovered, so the card that lay on it has moved.
    fn note_uncovered(&mut self, spot: Spot) {
        if self.over[spot] != NOTHING {
            self.note_moved(self.over[spot].into());
        }
    }

    /// A card has certainly moved, so it has been uncovered if it was face down.
    fn note_moved(&mut self, card: Spot) {
        let has_turned_up = has(self.hidden & !self.seated, card);
        self.seated |= bit(card);
        if has_turned_up {
            self.note_uncovered(card);
        }
    }

    /// The cards of which any one, by staying, keeps a spot covered: the one on it and, while
    /// that is face down, the next.
    pub fn covers(&self, mut spot: Spot) -> Spots {
        let mut covers = 0;
        while !has(self.open, spot) && covers & self.face_up == 0 {
            spot = self.over[spot].into();
            covers |= bit(spot);
        }
        covers
    }

    /// If `host` is certainly in the card's load: itself and the cards between them.
    pub fn carried_by(&self, card: Spot, mut host: Spot) -> Option<Spots> {
        let mut chain = 0;
        while host < FIRST_FLOOR && !has(self.gone, host) {
            chain |= bit(host);
            host = self.under[host].into();
            if host == card {
                return Some(chain);
            }
        }
        None
    }

    /// Where a card could be put to some purpose. A King gains nothing by changing columns.
    pub fn berths(&self, card: Spot) -> Spots {
        let is_at_bottom = usize::from(self.under[card]) >= FIRST_FLOOR;
        let idle = if is_at_bottom { FLOORS } else { 0 };
        let forbidden = if self.forbidden.0 == card { self.forbidden.1 } else { 0 };
        self.berths[card] & !idle & !forbidden
    }

    /// Where a card that has not left yet could go now.
    fn places_for(&self, card: Spot) -> Spots {
        if !has(self.face_up & !self.gone, card) {
            return 0;
        }
        self.free_of(card, self.berths(card))
    }

    /// Those of a card's berths that may be uncovered, and need not be in its load.
    fn free_of(&self, card: Spot, berths: Spots) -> Spots {
        let free = each(berths & self.open & !self.settled);
        free.filter(|&spot| self.carried_by(card, spot).is_none()).fold(0, |all, it| all | bit(it))
    }

    /// Whether no card could miss what the step takes away, so that it is not worth trying out.
    fn costs_nothing(&self, step: Step) -> bool {
        match step {
            Step::Onto(card, spot) => self.places_for(card) != bit(spot),
            Step::Home(host) => each(DECK & !self.home).all(|card| !has(self.berths[card], host)),
        }
    }

    /// Takes the steps that `admits` until none is left, and gives those that it still refuses.
    fn widen_by(&mut self, admits: impl Fn(&BestCase, Step) -> bool) -> Vec<Step> {
        let mut refused = Vec::new();
        loop {
            let before = (self.gone, self.home);
            for card in each(DECK & !self.home) {
                let is_next = has(self.open, card) && earlier_in_suit(card) & !self.home == 0;
                let home = is_next.then_some(Step::Home(card));
                let moves = each(self.places_for(card)).map(|spot| Step::Onto(card, spot));
                let mut steps = home.into_iter().chain(moves);
                let admitted = steps.find(|&step| {
                    let is_admitted = admits(self, step);
                    refused.extend((!is_admitted).then_some(step));
                    is_admitted
                });
                admitted.into_iter().for_each(|step| self.take(step));
            }
            if before == (self.gone, self.home) {
                return refused;
            }
            refused.clear();
        }
    }

    fn take(&mut self, step: Step) {
        let (Step::Onto(card, _) | Step::Home(card)) = step;
        if !has(self.gone, card) {
            let uncovered = bit(self.under[card].into());
            self.gone |= bit(card);
            self.open |= uncovered;
            self.face_up |= uncovered & DECK;
        }
        if step == Step::Home(card) {
            self.home |= bit(card);
        }
    }

    fn lay(&mut self, card: Spot, spot: Spot) {
        (self.under[card], self.over[spot]) = (spot as u8, card as u8);
    }
}
