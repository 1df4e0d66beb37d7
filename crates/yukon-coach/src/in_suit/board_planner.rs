//! Finds the ways to the next turn-up, working back from each card that lies on a face-down one.
//!
//! A card can leave once its place is ready, and a place is made ready by the leaving of one card.
//! So each move in a plan was asked for by a later one.

use super::board::{Board, FLOOR, HOME, NOTHING, SPACE, Step, up_to};
use super::board_reach::{Loads, Reach};
use crate::cards::{Id, KINGS, Set, bit, each, has};

/// How hard to look. A search goes on to longer plans only while it has fewer than `plans`.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub wishes: u32,
    pub plans: usize,
}

pub const QUICK: Effort = Effort { wishes: 1_000, plans: 8 };
const THOROUGH: Effort = Effort { wishes: 4_000, plans: 24 };
/// The longest plan of each round of the search.
const LENGTHS: [usize; 5] = [4, 8, 12, 18, 30];

/// Some moves, and the board after them.
#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub end: Board,
    pub length: usize,
    first: usize,
}

/// A search, with room that can serve one after another.
#[derive(Clone, Debug, Default)]
pub struct Planner {
    /// Moves that no plan may have.
    barred: Vec<Step>,
    plans: Vec<Plan>,
    steps: Vec<Step>,
    line: Vec<Step>,
    /// The cards that may leave their places, and those that may go home.
    liftable: Set,
    homeward: Set,
    longest: usize,
    was_cut: bool,
    wishes_left: u32,
}

/// A move that a plan wants to make, and the one that waits for it.
struct Wish<'a> {
    step: Step,
    then: Option<&'a Wish<'a>>,
    /// The places that this wish and those that wait want to fill, and the cards to send home.
    reserved: Set,
    homing: Set,
}

impl<'a> Wish<'a> {
    fn new(step: Step, then: Option<&'a Wish<'a>>) -> Wish<'a> {
        let (reserved, homing) = then.map_or((0, 0), |then| (then.reserved, then.homing));
        match step.to {
            HOME => Wish { step, then, reserved, homing: homing | up_to(step.card) },
            place => Wish { step, then, reserved: reserved | bit(place), homing },
        }
    }
}

impl Planner {
    /// Finds plans that turn up a card.
    pub fn search(&mut self, board: &Board, effort: Effort) -> &[Plan] {
        self.plans.clear();
        self.steps.clear();
        let reach = Reach::of(board, &Loads::of(board));
        (self.liftable, self.homeward) = (reach.lifted, reach.home);
        let diggers = || each(reach.lifted).filter(|&card| board.depth(card) > Some(0));
        let mut spent = 0;
        for longest in LENGTHS {
            (self.longest, self.was_cut) = (longest, false);
            // Each card has its own share, so that a hopeless one starves no other.
            for card in diggers() {
                let share = effort.wishes / u32::from(reach.turn_ups);
                self.wishes_left = share;
                self.shift(board, card, None);
                spent += share - self.wishes_left;
            }
            if !self.was_cut
                || self.plans.len() >= effort.plans
                || spent >= effort.wishes && !self.plans.is_empty()
            {
                break;
            }
        }
        &self.plans
    }

    /// Tries each way for a card to leave its place.
    fn shift(&mut self, board: &Board, card: Id, then: Option<&Wish>) {
        if !has(self.liftable, card) {
            return;
        }
        let mut places = board.hosts(bit(card)) & board.face_up() & !bit(board.under(card));
        if has(KINGS, card) && !board.is_bare_king(card) {
            places |= bit(SPACE);
        }
        let (reserved, homing) = then.map_or((0, 0), |then| (then.reserved, then.homing));
        // A card that waits to go home is busy, and so are all of its suit that would follow it.
        let busy = up_to(card) & homing & !board.home;
        places &= !reserved;
        if busy == 0 && has(self.homeward, card) {
            places |= bit(HOME);
        }
        for to in each(places) {
            self.pursue(board, &Wish::new(Step { card, to }, then));
        }
    }

    /// Clears the first thing that stands in a move's way, or else makes it.
    fn pursue(&mut self, board: &Board, wish: &Wish) {
        let Step { card, to } = wish.step;
        let waiting = (wish.reserved | wish.homing & !board.home).count_ones();
        let waiting = waiting + (wish.reserved & wish.homing).count_ones();
        let is_too_long = self.line.len() + waiting as usize > self.longest;
        self.was_cut |= is_too_long;
        if is_too_long || self.wishes_left == 0 {
            return;
        }
        self.wishes_left -= 1;
        let then = Some(wish);
        match to {
            _ if has(board.home, card) || board.under(card) == to => self.go_on(board, wish),
            HOME if !has(board.due(), card) => {
                let card = (board.due() & up_to(card)).trailing_zeros() as Id;
                self.pursue(board, &Wish::new(Step { card, to }, then));
            }
            HOME if !has(board.free, card) => self.shift(board, board.over(card), then),
            SPACE if board.spaces() == 0 => {
                for column in (0..7).filter(|&column| board.hidden[usize::from(column)] == 0) {
                    self.shift(board, board.over(FLOOR + column), then);
                }
            }
            HOME | SPACE => self.make(board, wish),
            host if has(board.home, host) => {}
            host if board.over(host) != NOTHING => self.shift(board, board.over(host), then),
            host if board.carries(card, host) => {
                board.load(card).for_each(|carrier| self.shift(board, carrier, then));
            }
            _ => self.make(board, wish),
        }
    }

    fn make(&mut self, board: &Board, wish: &Wish) {
        if !board.is_among(wish.step, &self.barred) {
            self.line.push(wish.step);
            self.go_on(&board.after(wish.step), wish);
            self.line.pop();
        }
    }

    fn go_on(&mut self, board: &Board, done: &Wish) {
        match done.then {
            Some(next) if board.turning.is_none() => self.pursue(board, next),
            _ => self.keep(board),
        }
    }

    fn keep(&mut self, end: &Board) {
        let plan = Plan { end: *end, length: self.line.len(), first: self.steps.len() };
        let is_same =
            |other: &&mut Plan| other.end.free == end.free && other.end.key() == end.key();
        match self.plans.iter_mut().find(is_same) {
            Some(known) if known.length <= plan.length => return,
            Some(known) => *known = plan,
            None => self.plans.push(plan),
        }
        self.steps.extend(&self.line);
    }
}

/// The ways to a turn-up that have none of the barred moves, the shortest first.
pub fn plans(board: &Board, barred: &[Step]) -> Vec<Vec<Step>> {
    let mut planner = Planner { barred: barred.to_vec(), ..Planner::default() };
    let mut plans = planner.search(board, THOROUGH).to_vec();
    plans.sort_by_key(|plan| plan.length);
    plans.iter().map(|plan| planner.steps[plan.first..][..plan.length].to_vec()).collect()
}
