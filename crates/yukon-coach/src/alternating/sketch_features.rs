//! What the network is told about a sketch. Nothing here depends on which suit is which.

use fearless_simd::Simd;

use super::rings::Rings;
use super::sketch::{Sketch, State};
use super::sketch_forecast::forecast;
use super::sketch_reach::Reach;
use crate::cards::{DECK, Id, KINGS, Set, bit, each, has, hosts};
use crate::features::{Features, NOBODY, Node, numbered, total};
use crate::network::Shape;

/// How many values each fact about a card can take.
const CARD_FACTS: [usize; 6] = [5 * 13, 5 * 8, 8 * 5, 5 * 4, 5 * 3 * 4, 3 * 3 * 2 + 3];
/// How many values each fact about the whole table can take.
const TABLE_FACTS: [usize; 5] = [22, 7, 4, 5, 7];
/// The kind of each link: the card itself, under, over, twin, two hosts, two guests, the cards of
/// its suit one lower and one higher, those over its hosts, and the guests of the card under it.
const LINK_KINDS: [usize; 14] = [0, 1, 2, 3, 4, 4, 5, 5, 6, 7, 8, 8, 9, 9];

impl Shape for Sketch {
    const CARD_FACTS: &[usize] = &CARD_FACTS;
    const TABLE_FACTS: &[usize] = &TABLE_FACTS;
    const LINK_KINDS: &[usize] = &LINK_KINDS;

    #[inline(always)]
    fn features_with(&self, simd: impl Simd) -> Option<Features> {
        let sketch @ Sketch { frame, state } = self;
        let rings = Rings::of(sketch);
        let [now, soon, later, ever] = horizons(sketch);
        let left = |column: u8| usize::from(frame.hidden[usize::from(column)]);
        let table = [
            count(state.unseen()),
            state.turning.map_or(0, left),
            usize::from(state.spaces),
            count(later.turners),
            frame.hidden.iter().filter(|&&cards| cards > 0).count(),
        ];
        let mut nodes = Vec::with_capacity(count(DECK & !state.home));
        for card in each(DECK & !state.home) {
            let misses = |sets: &[Set]| sets.iter().filter(|&&set| !has(set, card)).count();
            let standing = standing(state, card);
            let suit_below = (DECK / 0xF) << (card & 3) & (bit(card) - 1);
            let floor = frame.floor(card).filter(|_| has(state.loose, card));
            let depth = floor.map_or(0, |column| 1 + usize::from(frame.hidden[column]).min(6));
            let twin = [state.loose, state.placed, state.home].map(|set| has(set, card ^ 1));
            let twin = twin.iter().position(|&is| is).unwrap_or(3);
            let carriers = match has(KINGS, card) {
                true => usize::from(state.spaces).min(2),
                false => count(state.free & hosts(card)),
            };
            let facts = [
                standing * 13 + usize::from(card / 4),
                standing * 8 + count(suit_below & !state.home).min(7),
                depth * 5 + misses(&[now.lifted, soon.lifted, later.lifted, ever.lifted]),
                standing * 4 + misses(&[soon.home, later.home, ever.home]),
                (standing * 3 + carriers) * 4 + twin,
                entanglement(sketch, &rings, card, suit_below),
            ];
            let facts = numbered(facts, CARD_FACTS, 0);
            let group = if standing == 0 { 0 } else { 1 + u8::from(floor.is_none()) };
            nodes.push(Node { card, group, facts, links: links(sketch, card) });
        }
        let facts = numbered(table, TABLE_FACTS, total(&CARD_FACTS));
        Some(Features { nodes, facts, forecast: forecast(simd, sketch, &rings) })
    }
}

/// What may be done in one round, in two, in any number, and if the unseen cards were to hand.
fn horizons(Sketch { frame, state }: &Sketch) -> [Reach; 4] {
    let mut reach = Reach::start(state, 0);
    [(1, 0), (1, 0), (usize::MAX, 0), (usize::MAX, state.unseen())].map(|(rounds, granted)| {
        reach.free |= granted;
        (0..rounds).all(|_| reach.grow(frame, state));
        reach
    })
}

/// Unseen, or else loose or placed, and free or not.
fn standing(state: &State, card: Id) -> usize {
    let is = |set| usize::from(has(set, card));
    is(state.loose) + 3 * is(state.placed) + is(state.free)
}

/// For a loose card: how many of its hosts it carries, how many it rests on, and whether it rests
/// on a lower card of its suit. For others: whether they are locked.
#[inline(always)]
fn entanglement(Sketch { frame, state }: &Sketch, rings: &Rings, card: Id, lower: Set) -> usize {
    if !has(state.loose, card) {
        let is = |set| usize::from(has(set, card));
        return 18 + is(state.placed) + is(frame.locked & state.placed);
    }
    let carried = each(hosts(card)).filter(|&host| has(rings.below(host), card)).count();
    let below = rings.below(card);
    (carried * 3 + count(below & hosts(card))) * 2 + usize::from(below & lower != 0)
}

#[inline(always)]
fn links(Sketch { frame, state }: &Sketch, card: Id) -> [Id; LINK_KINDS.len()] {
    let under = if has(state.loose, card) { frame.under[usize::from(card)] } else { NOBODY };
    let covered = (state.loose | state.placed) & !state.free;
    let over = |card| if has(covered, card) { frame.over[usize::from(card)] } else { NOBODY };
    let (higher, lower) = (card + 4, card.wrapping_sub(4));
    let buried = if under < NOBODY { under.wrapping_sub(4) } else { NOBODY };
    // A King has no hosts, but vies with the other colour's Kings for a column.
    let host = if has(KINGS, card) { card ^ 2 } else { higher ^ 2 };
    let near = [card, under, over(card), card ^ 1, host, host ^ 1, lower ^ 2, lower ^ 3];
    let far = [lower, higher, over(higher ^ 2), over(higher ^ 3), buried ^ 2, buried ^ 3];
    let mut links = [NOBODY; LINK_KINDS.len()];
    links[..near.len()].copy_from_slice(&near);
    links[near.len()..].copy_from_slice(&far);
    links.iter_mut().for_each(|link| *link = NOBODY.min(*link));
    links
}

fn count(set: Set) -> usize {
    set.count_ones() as usize
}
