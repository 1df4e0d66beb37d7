//! Picks, from all the cards that a hope leaves stuck, a circle that is short to tell.

use yukon_core::Card;

use crate::circle::{Bar, Burial, Circle, Need, Wait};
use crate::hope::Hope;
use crate::spots::{DECK, FLOORS, Spot, Spots, bit, cards, each, earlier_in_suit, has};

/// A short circle of a widened hope, if that does not win. It shows the part of `focus` if it can.
pub fn circle(hope: &Hope, focus: Option<Card>) -> Option<Circle> {
    let knot = Knot::new(hope, focus);
    let stuck = knot.closed(DECK & !hope.gone);
    let circles = each(stuck).filter_map(|first| knot.tell(knot.shrunk(stuck, first), first));
    circles.min_by_key(|circle| effort(hope, circle, focus))
}

/// How hard a circle is to follow, and how far from the point it starts.
fn effort(hope: &Hope, circle: &Circle, focus: Option<Card>) -> usize {
    let first = &circle.waits[0];
    let shows = |wait: &Wait, card| {
        let is_host = |bars: &[Bar]| bars.iter().any(|bar| bar.host() == card);
        match wait.is_seated() {
            true => wait.card != card && wait.home.under == card,
            false => {
                wait.blockers().contains(&card)
                    || matches!(&wait.need, Need::Host(bars) if is_host(bars))
            }
        }
    };
    let second = || first.blockers().into_iter().filter_map(|card| circle.wait_of(card));
    let distance = match focus {
        Some(card) if shows(first, card) => 0,
        Some(card) if first.card == card || second().any(|wait| shows(wait, card)) => 8,
        _ => 16,
    };
    let is_face_down = |wait: &&Wait| !has(hope.face_up, wait.card.index());
    2 * circle.waits.len()
        + distance
        + circle.waits.iter().filter(is_face_down).count()
        + 4 * usize::from(first.is_seated())
        + first.blockers().len().min(3)
}

/// A way for a card to leave. It is shut while one of `covers` stays, or all of `chain` do.
struct Door {
    covers: Spots,
    chain: Option<Spots>,
}

struct Knot<'a> {
    hope: &'a Hope,
    focus: Option<Card>,
    /// Each card's doors.
    doors: Vec<Vec<Door>>,
}

impl Knot<'_> {
    fn new(hope: &Hope, focus: Option<Card>) -> Knot<'_> {
        let doors_of = |card| {
            let to_column = each(hope.berths(card) & !hope.settled).map(|spot| Door {
                covers: hope.covers(spot),
                chain: hope.carried_by(card, spot).filter(|_| has(hope.face_up, card)),
            });
            let covers = each(up_to(card)).fold(0, |all, earlier| all | hope.covers(earlier));
            to_column.chain([Door { covers, chain: None }]).collect()
        };
        Knot { hope, focus, doors: each(DECK).map(doors_of).collect() }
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
            order.into_iter().partition(|&card| has(self.hope.face_up, card));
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
        let hope = self.hope;
        let novelty = |other: Card| match other {
            _ if other == card => 0,
            _ if Some(other) == self.focus => 1,
            _ => 2 + told.iter().position(|&it| it == other).unwrap_or(told.len()),
        };
        let cover = |spot| cards(hope.covers(spot) & staying).min_by_key(|&it| novelty(it));
        let burial = |buried: Card| {
            let is_face_down = !has(hope.face_up, buried.index());
            Some(Burial { card: buried, under: cover(buried.index())?, is_face_down })
        };
        let bar = |host: Card| match has(hope.settled, host.index()) {
            true => Some(Bar::Home(host)),
            false => burial(host).map(Bar::Buried).or_else(|| {
                let chain = cards(hope.carried_by(card.index(), host.index())?).collect();
                Some(Bar::Carried { host, chain })
            }),
        };
        let need = match hope.berths(card.index()) {
            0 => Need::Nothing,
            FLOORS => Need::Column(each(FLOORS).map(cover).collect::<Option<_>>()?),
            hosts => Need::Host(cards(hosts).map(bar).collect::<Option<_>>()?),
        };
        let burials = cards(up_to(card.index())).filter_map(burial);
        Some(Wait { card, need, home: burials.min_by_key(|burial| novelty(burial.under))? })
    }
}

/// The cards that must all be uncovered for this one to go home.
fn up_to(card: Spot) -> Spots {
    earlier_in_suit(card) | bit(card)
}
