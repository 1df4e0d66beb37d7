//! Each lemma against a plain search, which tries every legal move of small positions.

use std::collections::HashSet;

use fastrand::Rng;
use yukon_core::{
    Card, Column, Event, Foundations, Layout, Move, Pile, Position, Rank, Rules, Suit,
};

use crate::claim::{Grounds, follows};
use crate::lemmas::{self, with_its_past};
use crate::moment::{Moment, twin};
use crate::seats;
use crate::set::Set;
use crate::start::Start;

/// A search stops here, and what it has found so far is tested.
const MOST_POSITIONS: usize = 300;

/// The lemmas of the start's own game, with all their strength.
fn may_be_guest(
    start: &Start,
    known: Moment,
    card: Card,
    allowed: impl Fn(Moment) -> bool,
) -> bool {
    match start.rules {
        Rules::Yukon => lemmas::may_be_guest(start, known, card, allowed),
        _ => seats::may_be_guest(start, known, card, true),
    }
}

fn may_be_home(start: &Start, known: Moment, card: Card, allowed: impl Fn(Moment) -> bool) -> bool {
    match start.rules {
        Rules::Yukon => lemmas::may_be_home(start, known, card, allowed),
        _ => seats::may_be_home(start, known, card, true),
    }
}

/// So many positions of Yukon, and a sixth as many of Russian, Alaska, and Alaska with all in place.
fn starts(count: usize) -> impl Iterator<Item = (Position, Start)> {
    let mut rng = Rng::with_seed(1);
    let relatives = [(Rules::Russian, false), (Rules::Alaska, false), (Rules::Alaska, true)];
    let games = std::iter::repeat_n((Rules::Yukon, false), count);
    games.chain(relatives.into_iter().cycle().take(count / 2)).map(move |(rules, all_in_place)| {
        let position = any_position(&mut rng, rules);
        let start = Start::new(&position, all_in_place);
        (position, start)
    })
}

/// The cards that are not home, in a few columns, with many of them on their hosts.
fn any_position(rng: &mut Rng, rules: Rules) -> Position {
    let least = rng.u8(..10);
    let tops = Suit::ALL.map(|suit| Some(Card::new(Rank::new(least + rng.u8(..3))?, suit)));
    let home = Foundations::up_to(tops.into_iter().flatten());
    let mut cards: Vec<_> = Card::all().filter(|&card| !home.holds(card)).collect();
    rng.shuffle(&mut cards);
    let (mut columns, width) = (<[Vec<Card>; 7]>::default(), rng.usize(2..=7));
    while !cards.is_empty() {
        let column = &mut columns[rng.usize(..width)];
        let guest =
            column.last().and_then(|&top| cards.iter().position(|card| rules.fits(*card, top)));
        column.push(cards.remove(guest.filter(|_| rng.bool()).unwrap_or(0)));
    }
    let piles = columns.map(|mut face_down| {
        let face_up = face_down.split_off(rng.usize(..=face_down.len() / 2));
        Pile { face_down, face_up }
    });
    Layout::new(piles, home).unwrap().under(rules).start()
}

/// The position after a move, and the whole truth before it and after each card that it sends.
fn play(position: &Position, truth: Moment, step: Move) -> (Position, Vec<Moment>) {
    let (mut next, mut truths) = (position.clone(), vec![truth]);
    let is_yukon = position.table().rules() == Rules::Yukon;
    for event in next.play(step).unwrap() {
        let truth = truths[truths.len() - 1];
        truths.extend(match event {
            Event::Moved { card, host: Some(host), .. }
                if is_yukon && truth.is_guest(twin(card)) =>
            {
                Some(truth.with_left(card).with_seat(card, host))
            }
            Event::Moved { card, .. } => Some(truth.with_left(card)),
            Event::WentHome { card, .. } => Some(truth.with_home(card)),
            _ => None,
        });
    }
    (next, truths)
}

/// Gives `visit` the truths on either side of every move that the search finds.
fn search(mut visit: impl FnMut(&mut Rng, &Start, &Position, Moment, Moment)) {
    let mut rng = Rng::with_seed(1);
    for (first, start) in starts(trials(150)) {
        let (mut seen, mut waiting) = (HashSet::new(), vec![(first.clone(), start.moment)]);
        while let Some((position, truth)) = waiting.pop().filter(|_| seen.len() < MOST_POSITIONS) {
            for step in position.table().legal_moves() {
                let (next, truths) = play(&position, truth, step);
                truths
                    .windows(2)
                    .for_each(|ends| visit(&mut rng, &start, &first, ends[0], ends[1]));
                let reached = (next, truths[truths.len() - 1]);
                if seen.insert(reached.clone()) {
                    waiting.push(reached);
                }
            }
        }
    }
}

/// All of the truth, or a random part of it.
fn part_of(rng: &mut Rng, truth: Moment) -> Moment {
    let kept = [10, 10, 9, 7, 3][rng.usize(..5)];
    let mut part = |set: Set| -> Set {
        Card::all().filter(|&card| set.has(card) && rng.u8(..10) < kept).collect()
    };
    let not_left = part(truth.not_left);
    let not_home = part(truth.not_home).union(not_left);
    Moment {
        left: part(truth.left),
        home: part(truth.home),
        seated: part(truth.seated),
        not_left,
        not_home,
    }
}

/// A quarter of a number of trials, or all of them times `YUKON_LONG_TESTS` if that is set.
fn trials(count: usize) -> usize {
    let long = std::env::var("YUKON_LONG_TESTS");
    long.map_or(count.div_ceil(4), |times| count * times.parse::<usize>().unwrap())
}

#[test]
fn the_past_that_is_inferred_is_true() {
    let mut inferred = 0;
    search(|rng, start, first, _, truth| {
        let known = Moment { left: truth.left, ..part_of(rng, truth) };
        for known in [known, Moment { left: Set::default(), ..known }] {
            let more = with_its_past(start, known);
            assert!(truth.implies(&more), "{known:?} of\n{first}");
            inferred += usize::from(more != known);
        }
    });
    assert!(inferred > 10_000, "{inferred}");
}

#[test]
fn every_guest_may_be_one_and_every_card_at_home_may_be_there() {
    let (mut confirmed, mut ruled_out) = (0, 0);
    search(|rng, start, first, _, truth| {
        let known = part_of(rng, truth);
        let is_true = |then: Moment| truth.implies(&then);
        for card in Card::all() {
            if truth.home.has(card) {
                assert!(
                    may_be_home(start, known, card, is_true),
                    "{card} in {known:?} of\n{first}"
                );
            } else if truth.left.has(card) && !start.moment.left.has(card) {
                let known = Moment { not_home: known.not_home.with(card), ..known };
                assert!(
                    may_be_guest(start, known, card, is_true),
                    "{card} in {known:?} of\n{first}"
                );
                confirmed += 1;
            } else if known.not_left.has(card) {
                ruled_out += usize::from(!may_be_guest(start, known, card, |_| true));
            }
        }
    });
    assert!(confirmed > 10_000 && ruled_out > 10_000, "{confirmed} {ruled_out}");
}

#[test]
fn every_move_that_is_legal_may_come_next() {
    let (mut homes, mut guests, mut seats) = (0, 0, 0);
    search(|rng, start, first, before, after| {
        let known = part_of(rng, before);
        let is_true = |then: Moment| after.implies(&then);
        for card in Card::all() {
            if after.home.has(card) && !before.home.has(card) {
                assert!(
                    may_be_home(start, known, card, is_true),
                    "{card} in {known:?} of\n{first}"
                );
                homes += 1;
            } else if after.left.has(card) && !before.left.has(card) {
                let known = Moment { not_home: known.not_home.with(card), ..known };
                assert!(
                    may_be_guest(start, known, card, is_true),
                    "{card} in {known:?} of\n{first}"
                );
                guests += 1;
                seats += usize::from(after.seated != before.seated);
            }
        }
    });
    assert!(homes.min(guests).min(seats) > 1_000, "{homes} {guests} {seats}");
}

/// The truths along a game of random moves, and whether it was won.
fn random_game(rng: &mut Rng, mut position: Position, start: &Start) -> (Vec<Moment>, bool) {
    let mut truths = vec![start.moment];
    while let Some(step) = rng.choice(position.table().legal_moves()).filter(|_| truths.len() < 200)
    {
        let (next, more) = play(&position, truths[truths.len() - 1], step);
        position = next;
        truths.extend(&more[1..]);
    }
    (truths, position.table().is_won())
}

/// Claims are drawn from lost games, and each may cite all that were accepted before it.
#[test]
fn no_claim_follows_that_a_winning_game_passes_through() {
    let mut rng = Rng::with_seed(1);
    let mut confirmed = 0;
    for (first, start) in starts(trials(300)) {
        let (mut on_wins, mut proved) = (HashSet::new(), Vec::new());
        for _ in 0..10 {
            let (truths, is_won) = random_game(&mut rng, first.clone(), &start);
            for &truth in truths.iter().rev().step_by(truths.len().div_ceil(8)) {
                let claim = part_of(&mut rng, truth);
                let trapped = Card::all().collect();
                let grounds = Grounds { start: &start, cited: proved.clone(), trapped };
                proved.extend(follows(&grounds, claim).then_some(claim));
            }
            on_wins.extend(truths.into_iter().filter(|_| is_won));
        }
        for claim in proved.iter().filter(|_| !on_wins.is_empty()) {
            assert!(!on_wins.iter().any(|truth| truth.implies(claim)), "{claim:?} of\n{first}");
            confirmed += 1;
        }
    }
    assert!(confirmed > trials(300), "{confirmed}");
}

#[test]
fn a_card_on_a_face_down_host_has_not_left_and_a_face_down_king_on_the_floor_has() {
    let position: Position =
        "Foundations: KC KD JH JS\n<KH> QS\n<QH> KS\n-\n-\n-\n-\n-\n".parse().unwrap();
    let start = Start::new(&position, false);
    let guests: Vec<_> = Card::all().filter(|&card| start.moment.is_guest(card)).collect();
    assert_eq!(guests, position.face_down(Column::ALL[0]));
}

#[test]
fn a_face_down_king_on_the_floor_has_not_left_in_alaska() {
    let board = "Rules: Alaska\nFoundations: KC KD JH JS\n<KH> QS\nQH KS\n-\n-\n-\n-\n-\n";
    let start = Start::new(&board.parse().unwrap(), false);
    assert!(Card::all().all(|card| !start.moment.is_guest(card)));
}
