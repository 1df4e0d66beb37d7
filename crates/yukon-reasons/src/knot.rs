//! Picks, from all the cards that a best case leaves stuck, a circle that is short to tell.

use yukon_core::Card;

use crate::best_case::BestCase;
use crate::circle::{Bar, Burial, Circle, Need, Wait};
use crate::spots::{DECK, FLOORS, Spot, Spots, bit, cards, each, earlier_in_suit, has};

/// A short circle of a widened best case, if that does not win. It shows the part of `focus` if it
/// can.
pub fn circle(best_case: &BestCase, focus: Option<Card>) -> Option<Circle> {
    let knot = Knot::new(best_case, focus);
    let stuck = knot.closed(DECK & !best_case.gone);
    let circles = each(stuck).filter_map(|first| knot.tell(knot.shrunk(stuck, first), first));
    circles.min_by_key(|circle| effort(best_case, circle, focus))
}

/// How hard a circle is to follow. Above all, its first card should be one that `focus` holds up.
fn effort(best_case: &BestCase, circle: &Circle, focus: Option<Card>) -> usize {
    let first = &circle.waits[0];
    let distance = match focus {
        // It has been put on a card that must go home before it.
        Some(card) if first.card == card && first.home.under == card => 0,
        Some(card) if first.is_barred_by(card) => 3 + 2 * usize::from(first.is_seated()),
        Some(card) if first.home.under == card => 9,
        _ => 100,
    };
    let is_face_down = |wait: &&Wait| !has(best_case.face_up, wait.card.index());
    2 * circle.waits.len()
        + 2 * inner_ring(circle).min(6)
        + distance
        + circle.waits.iter().filter(is_face_down).count()
        + 4 * usize::from(first.is_seated())
        + first.blockers().len().min(3)
}

/// How many cards it takes to come full circle by each one's chief want: a host or, if it has one,
/// its way home. A few sentences can tell a ring of few cards whole.
fn inner_ring(circle: &Circle) -> usize {
    let (mut ring, mut next) = (vec![circle.waits[0].card], 0);
    while let Some(wait) = ring.get(next).and_then(|&card| circle.wait_of(card)) {
        for other in if wait.is_seated() { vec![wait.home.under] } else { wait.blockers() } {
            if !ring.contains(&other) {
                ring.push(other);
            }
        }
        next += 1;
    }
    ring.len()
}

/// A way for a card to leave. It is shut while one of `covers` stays, or all of `chain` do.
struct Door {
    covers: Spots,
    chain: Option<Spots>,
}

struct Knot<'a> {
    best_case: &'a BestCase,
    focus: Option<Card>,
    /// Each card's doors.
    doors: Vec<Vec<Door>>,
}

impl Knot<'_> {
    fn new(best_case: &BestCase, focus: Option<Card>) -> Knot<'_> {
        let doors_of = |card| {
            let to_column = each(best_case.berths(card) & !best_case.settled).map(|spot| Door {
                covers: best_case.covers(spot),
                chain: best_case.carried_by(card, spot).filter(|_| has(best_case.face_up, card)),
            });
            let covers = each(up_to(card)).fold(0, |all, earlier| all | best_case.covers(earlier));
            to_column.chain([Door { covers, chain: None }]).collect()
        };
        Knot { best_case, focus, doors: each(DECK).map(doors_of).collect() }
    }

    /// The most of these cards that keep each other's doors shut.
    fn closed(&self, mut staying: Spots) -> Spots {
        loop {
            let before = staying;
            for card in each(before) {
                let is_shut = |door: &Door| {
                    door.covers & staying != 0 || door.chain.is_some_and(|all| all & !staying == 0)
                };
                if !self.doors[card].iter().all(is_shut) {
                    staying &= !bit(card);
                }
            }
            if staying == before {
                return staying;
            }
        }
    }

    /// Lets go of every card that `first` stays without: the face-down ones first, as a player
    /// cannot see them, and then the high ones, as Kings wait for every column.
    fn shrunk(&self, stuck: Spots, first: Spot) -> Spots {
        let mut order = Vec::from_iter(each(stuck));
        order.reverse();
        let (seen, unseen): (Vec<_>, Vec<_>) =
            order.into_iter().partition(|&card| has(self.best_case.face_up, card));
        unseen.into_iter().chain(seen).fold(stuck, |staying, card| {
            let fewer = has(staying, card).then(|| self.closed(staying & !bit(card)));
            fewer.filter(|&fewer| has(fewer, first)).unwrap_or(staying)
        })
    }

    /// The waits of `first`, of those that it waits for, and so on.
    fn tell(&self, staying: Spots, first: Spot) -> Option<Circle> {
        let (mut order, mut waits) = (vec![Card::from_index(first)?], Vec::new());
        while let Some(&card) = order.get(waits.len()) {
            let wait = self.wait(staying, card, &order)?;
            for other in wait.blockers().into_iter().chain([wait.home.under]) {
                if !order.contains(&other) {
                    order.push(other);
                }
            }
            waits.push(wait);
        }
        Some(Circle { waits })
    }

    fn wait(&self, staying: Spots, card: Card, told: &[Card]) -> Option<Wait> {
        let best_case = self.best_case;
        let novelty = |other: Card| match other {
            _ if other == card => 0,
            _ if Some(other) == self.focus => 1,
            _ => 2 + told.iter().position(|&it| it == other).unwrap_or(told.len()),
        };
        let cover = |spot| cards(best_case.covers(spot) & staying).min_by_key(|&it| novelty(it));
        let burial = |buried: Card| {
            let is_face_down = !has(best_case.face_up, buried.index());
            Some(Burial { card: buried, under: cover(buried.index())?, is_face_down })
        };
        let bar = |host: Card| match has(best_case.settled, host.index()) {
            true => Some(Bar::Home(host)),
            false => burial(host).map(Bar::Buried).or_else(|| {
                let chain = cards(best_case.carried_by(card.index(), host.index())?).collect();
                Some(Bar::Carried { host, chain })
            }),
        };
        let berths = best_case.berths(card.index());
        let mut bars: Vec<_> = cards(berths & DECK).map(bar).collect::<Option<_>>()?;
        let (queen, need) = match berths & FLOORS {
            _ if !card.fits_in_empty_column() => (None, Need::Host(bars)),
            0 => (bars.pop(), Need::Nothing),
            floors => (bars.pop(), Need::Column(each(floors).map(cover).collect::<Option<_>>()?)),
        };
        let burials = cards(up_to(card.index())).filter_map(burial);
        Some(Wait { card, need, queen, home: burials.min_by_key(|burial| novelty(burial.under))? })
    }
}

/// The cards that must all be uncovered for this one to go home.
fn up_to(card: Spot) -> Spots {
    earlier_in_suit(card) | bit(card)
}
