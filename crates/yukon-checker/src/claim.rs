//! Whether a claim follows: that no winning game passes through a moment at which this is true.

use yukon_core::Card;

use crate::moment::Moment;
use crate::set::Set;
use crate::start::{Start, builds_in_suit};
use crate::{lemmas, seats};

/// What a claim may rest on.
pub struct Grounds<'a> {
    pub start: &'a Start,
    /// Claims that are proved, so a winning game passes through none of them.
    pub cited: Vec<Moment>,
    /// The cards whose moves are held against lemma 9, which is too slow to use for all.
    pub trapped: Set,
}

impl Grounds<'_> {
    fn allow(&self, moment: Moment) -> bool {
        !self.cited.iter().any(|lost| moment.implies(lost))
    }

    fn may_be_guest(&self, moment: Moment, card: Card) -> bool {
        if !builds_in_suit(self.start.rules) {
            return lemmas::may_be_guest(self.start, moment, card, |then| self.allow(then));
        }
        seats::may_be_guest(self.start, moment, card, self.trapped.has(card))
            && self.allow(moment.with_left(card))
    }

    fn may_be_home(&self, moment: Moment, card: Card) -> bool {
        if !builds_in_suit(self.start.rules) {
            return lemmas::may_be_home(self.start, moment, card, |then| self.allow(then));
        }
        seats::may_be_home(self.start, moment, card, self.trapped.has(card))
            && self.allow(moment.with_home(card))
    }
}

/// Supposes that a winning game does pass through such a moment, and looks for a contradiction.
pub fn follows(grounds: &Grounds, claim: Moment) -> bool {
    let moment = with_all_that_is_not_done(grounds, lemmas::with_its_past(grounds.start, claim));
    moment.is_absurd() || !grounds.allow(moment) || is_deadlocked(grounds, moment)
}

/// Adds each card that cannot be home at this moment, and each that cannot have left.
fn with_all_that_is_not_done(grounds: &Grounds, mut moment: Moment) -> Moment {
    loop {
        let before = moment;
        for card in Card::all() {
            if !moment.not_home.has(card) && !grounds.may_be_home(moment, card) {
                moment.not_home = moment.not_home.with(card);
            }
            let is_open = !moment.not_left.has(card) && !grounds.start.moment.left.has(card);
            if is_open && moment.not_home.has(card) && !grounds.may_be_guest(moment, card) {
                moment.not_left = moment.not_left.with(card);
            }
        }
        if moment == before || moment.is_absurd() {
            return moment;
        }
    }
}

/// A win must do all that is not done, so something of it must come first, at a moment when all
/// that is known is still true. This forgets each thing that might be the first. If any remain,
/// none of those can be the first of them.
fn is_deadlocked(grounds: &Grounds, mut moment: Moment) -> bool {
    loop {
        let before = moment;
        for card in Card::all() {
            if moment.not_home.has(card) && grounds.may_be_home(moment, card) {
                moment.not_home = moment.not_home.without(card);
                moment.not_left = moment.not_left.without(card);
            } else if moment.not_left.has(card) && grounds.may_be_guest(moment, card) {
                moment.not_left = moment.not_left.without(card);
            }
        }
        if moment == before {
            return !moment.not_home.is_empty();
        }
    }
}
