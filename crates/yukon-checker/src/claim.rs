//! Whether a claim follows: that no winning game passes through a moment at which this is true.

use yukon_core::Card;

use crate::lemmas::{may_be_guest, may_be_home, with_its_past};
use crate::moment::Moment;
use crate::start::Start;

/// Supposes that a winning game does pass through such a moment, and looks for a contradiction.
/// That game passes through none of the `cited` claims, which are proved.
pub fn follows(start: &Start, claim: Moment, cited: &[Moment]) -> bool {
    let allowed = |moment: Moment| !cited.iter().any(|lost| moment.implies(lost));
    let moment = with_all_that_is_not_done(start, with_its_past(start, claim), allowed);
    moment.is_absurd() || !allowed(moment) || is_deadlocked(start, moment, allowed)
}

/// Adds each card that cannot be home at this moment, and each that cannot have left.
fn with_all_that_is_not_done(
    start: &Start,
    mut moment: Moment,
    allowed: impl Fn(Moment) -> bool,
) -> Moment {
    loop {
        let before = moment;
        for card in Card::all() {
            if !moment.not_home.has(card) && !may_be_home(start, moment, card, &allowed) {
                moment.not_home = moment.not_home.with(card);
            }
            let is_open = !moment.not_left.has(card) && !start.moment.left.has(card);
            if is_open && moment.not_home.has(card) && !may_be_guest(start, moment, card, &allowed)
            {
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
fn is_deadlocked(start: &Start, mut moment: Moment, allowed: impl Fn(Moment) -> bool) -> bool {
    loop {
        let before = moment;
        for card in Card::all() {
            if moment.not_home.has(card) && may_be_home(start, moment, card, &allowed) {
                moment.not_home = moment.not_home.without(card);
                moment.not_left = moment.not_left.without(card);
            } else if moment.not_left.has(card) && may_be_guest(start, moment, card, &allowed) {
                moment.not_left = moment.not_left.without(card);
            }
        }
        if moment == before {
            return !moment.not_home.is_empty();
        }
    }
}
