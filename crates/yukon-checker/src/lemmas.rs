//! The lemmas: all that the checker believes about Yukon. The first holds in every game.
//!
//! Each `may` function is false only for what cannot be. To say yes too often would only make the
//! checker refuse good proofs.

use yukon_core::{Card, Rank, Suit};

use crate::moment::{Moment, twin};
use crate::set::Set;
use crate::start::Start;

/// Lemma 1, the past. The start came before this moment. Before a card went home, so did the one
/// below it in its suit, and its cover left. Before a face-down card left, so did its cover.
pub fn with_its_past(start: &Start, mut moment: Moment) -> Moment {
    moment.left = moment.left.union(start.moment.left);
    moment.home = moment.home.union(start.moment.home);
    moment.seated = moment.seated.union(start.moment.seated);
    loop {
        let before = moment;
        for card in Card::all() {
            if moment.home.has(card) {
                moment.left = moment.left.with(card);
                moment.home = previous(card).into_iter().fold(moment.home, Set::with);
            }
            let turned_up =
                moment.left.has(card) && start.face_down.has(card) && !start.moment.left.has(card);
            if moment.home.has(card) || turned_up {
                moment.left = start.cover(card).into_iter().fold(moment.left, Set::with);
            }
        }
        if moment == before {
            return moment;
        }
    }
}

/// Lemma 2, guests. Whether a card that was in its place at the start may be a guest at this
/// moment, or become one by the next move. It must be face up, and have a column or a host.
/// `allowed` is asked about what would be known then.
///
/// The card must be in `not_home`.
pub fn may_be_guest(
    start: &Start,
    moment: Moment,
    card: Card,
    allowed: impl Fn(Moment) -> bool,
) -> bool {
    if start.face_down.has(card) && !may_be_cleared(moment, start.cover(card)) {
        return false;
    }
    if card.fits_in_empty_column() {
        let floors = start.bottoms.iter().filter(|&&bottom| may_be_cleared(moment, bottom));
        let kings = Suit::ALL.map(|suit| Card::new(Rank::KING, suit));
        let others = kings.iter().filter(|&&king| king != card && moment.is_guest(king));
        return floors.count() > others.count() && allowed(moment.with_left(card));
    }
    let mut seated = start.rules.hosts(card).filter_map(|host| lying_on(start, moment, card, host));
    seated.any(|moment| allowed(moment.with_left(card)))
}

/// Lemma 3, home. Whether a card may be home at this moment, or go there by the next move. The one
/// below it in its suit must be home, its cover must have left, and each guest that fits on it
/// must lie on its twin. `allowed` is asked about what would be known then.
pub fn may_be_home(
    start: &Start,
    moment: Moment,
    card: Card,
    allowed: impl Fn(Moment) -> bool,
) -> bool {
    // Just before it goes home a card is uncovered, so it is no more a host then than after.
    let no_host = Moment { home: moment.home.with(card), ..moment };
    let has_another_host = |guest| lying_on(start, no_host, guest, twin(card)).is_some();
    previous(card).is_none_or(|previous| !moment.not_home.has(previous))
        && may_be_cleared(moment, start.cover(card))
        && start.rules.guests(card).filter(|&guest| moment.is_guest(guest)).all(has_another_host)
        && allowed(moment.with_home(card))
}

/// Lemma 4, hosts. What is known if the card lies on this host, or is put there by the next move;
/// `None` if that cannot be. The host is not in the card's own load. If the card's twin is a guest,
/// it lies on the other host, and those are their seats.
fn lying_on(start: &Start, mut moment: Moment, card: Card, host: Card) -> Option<Moment> {
    let may_bear = |moment, host, card| {
        may_be_host(start, moment, host)
            && may_stand(start, moment, host, &mut Set::default().with(card))
    };
    if moment.is_guest(twin(card)) {
        if !may_bear(moment, twin(host), twin(card)) {
            return None;
        }
        moment = moment.with_seat(card, host);
    }
    may_bear(moment, host, card).then_some(moment)
}

/// Lemma 5, footing. Under a card in a column, a chain of different cards leads down to the floor.
/// Each is in its place or on a host, and on its seat while its twin is not home. This looks for
/// such a chain without the `avoided` cards, to which it adds those that it has tried.
fn may_stand(start: &Start, moment: Moment, card: Card, avoided: &mut Set) -> bool {
    if avoided.has(card) {
        return false;
    }
    *avoided = avoided.with(card);
    let mut stands = |beneath| may_stand(start, moment, beneath, avoided);
    if !moment.left.has(card) && start.beneath(card).is_none_or(&mut stands) {
        return true;
    }
    let is_held_off = |host| moment.is_seated(card, twin(host)) && moment.not_home.has(twin(card));
    let mut hosts = start
        .rules
        .hosts(card)
        .filter(|&host| may_be_host(start, moment, host) && !is_held_off(host));
    !moment.not_left.has(card) && (card.fits_in_empty_column() || hosts.any(stands))
}

pub fn may_be_host(start: &Start, moment: Moment, card: Card) -> bool {
    !moment.home.has(card) && may_be_cleared(moment, start.cover(card))
}

/// Whether a card or a floor may be rid of the card whose place is on it, if it has one.
pub fn may_be_cleared(moment: Moment, cover: Option<Card>) -> bool {
    cover.is_none_or(|cover| !moment.not_left.has(cover))
}

pub fn previous(card: Card) -> Option<Card> {
    card.rank().below().map(|rank| Card::new(rank, card.suit()))
}
