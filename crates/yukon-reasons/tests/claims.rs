//! Every claim of a reason or a remedy, against a search that tries every legal move.

use std::collections::HashSet;

use fastrand::Rng;
use yukon_core::{
    Card, Column, Deal, Foundations, Layout, Move, Pile, Place, Position, Rank, Suit,
};
use yukon_reasons::{Bar, Burial, Case, Circle, Lesson, Need, Reason, Reasoning, Remedying};
use yukon_solver::{Limits, Verdict, solve};

const MOST_POSITIONS: usize = 400;

/// A number of trials, times `YUKON_REASONS_ROUNDS` if that is set.
fn trials(count: usize) -> usize {
    count * std::env::var("YUKON_REASONS_ROUNDS").map_or(1, |text| text.parse().unwrap())
}

/// A deal, or the high cards in a few columns, where the plain search can often finish.
fn start(rng: &mut Rng) -> Position {
    if rng.u8(..3) == 0 {
        return Deal::kpat(rng.u32(1..=400_000)).unwrap().layout().start();
    }
    let least = rng.u8(3..=8);
    let top = |suit| Card::new(Rank::new(least + rng.u8(0..=2)).unwrap(), suit);
    let home = Foundations::up_to(Suit::ALL.map(top));
    let mut cards = Vec::from_iter(Card::all().filter(|&card| !home.holds(card)));
    rng.shuffle(&mut cards);
    let (mut stacks, columns) = (<[Vec<Card>; 7]>::default(), rng.usize(4..=7));
    cards.into_iter().for_each(|card| stacks[rng.usize(..columns)].push(card));
    let piles = stacks.map(|mut face_down| {
        let face_up = face_down.split_off(rng.usize(..=face_down.len()));
        Pile { face_down, face_up }
    });
    Layout::new(piles, home).unwrap().start()
}

fn after(position: &Position, step: Move) -> Position {
    let mut next = position.clone();
    next.play(step).unwrap();
    next
}

fn win(position: &Position) -> Option<Vec<Move>> {
    match solve(position, Limits::default()) {
        Verdict::Winnable(line) => Some(line),
        _ => None,
    }
}

fn reason(position: &Position, focus: Option<Card>) -> Reason {
    let mut reasoning = Reasoning::new(position, focus);
    std::iter::repeat_with(|| reasoning.advance()).flatten().next().unwrap()
}

/// Plays at random until a move loses. Gives the position before it, the move, and a win.
fn brink(rng: &mut Rng) -> (Position, Move, Vec<Move>) {
    loop {
        let mut position = start(rng);
        let Some(mut line) = win(&position) else { continue };
        for _ in 0..40 {
            let Some(step) = rng.choice(position.table().legal_moves()) else { break };
            let next = after(&position, step);
            match win(&next) {
                Some(next_line) => (position, line) = (next, next_line),
                None => return (position, step, line),
            }
        }
    }
}

/// The positions that can be reached without these moves, and whether that is all of them.
fn reachable(start: &Position, barred: &[Move]) -> (Vec<Position>, bool) {
    let (mut seen, mut waiting) = (HashSet::from([start.clone()]), vec![start.clone()]);
    let mut found = Vec::new();
    while let Some(position) = waiting.pop().filter(|_| found.len() < MOST_POSITIONS) {
        let moves = position.table().legal_moves().into_iter().filter(|it| !barred.contains(it));
        let next = moves.map(|step| after(&position, step));
        waiting.extend(next.filter(|next| seen.insert(next.clone())));
        found.push(position);
    }
    let is_whole = found.len() == seen.len();
    (found, is_whole)
}

/// The column of a card that is not home, all its cards from the bottom, and the card's place.
fn find(position: &Position, card: Card) -> (Column, Vec<Card>, usize) {
    let in_column = |column| {
        let cards = [position.face_down(column), position.table().face_up(column)].concat();
        let depth = cards.iter().position(|&it| it == card)?;
        Some((column, cards, depth))
    };
    Column::ALL.into_iter().find_map(in_column).unwrap_or_else(|| panic!("{card} is home"))
}

fn beneath(position: &Position, card: Card) -> Option<Card> {
    let (_, cards, depth) = find(position, card);
    cards[..depth].last().copied()
}

/// Checks all that a circle says in every position that follows. True if the search finished.
fn check_circle(start: &Position, circle: &Circle) -> bool {
    let (positions, is_whole) = reachable(start, &[]);
    for position in &positions {
        let table = position.table();
        let context = || format!("{circle:?}\n{start}\n{position}");
        let lies_under =
            |card, other| find(position, card).1[find(position, card).2 + 1..].contains(&other);
        let is_true = |&Burial { card, under, is_face_down, .. }: &Burial| {
            circle.wait_of(under).is_some()
                && lies_under(card, under)
                && is_face_down == (table.place(card) == Place::FaceDown)
        };
        for wait in &circle.waits {
            let is_barred = |bar: &Bar| match bar {
                Bar::Home(host) => table.foundations().holds(*host),
                Bar::Buried(burial) => is_true(burial),
                Bar::Carried { host, chain } => {
                    chain.contains(host) && chain.iter().all(|&it| lies_under(wait.card, it))
                }
            };
            let lacks = match &wait.need {
                Need::Host(bars) => {
                    bars.iter().map(Bar::host).eq(wait.card.hosts()) && bars.iter().all(is_barred)
                }
                Need::Column(keepers) => {
                    keepers.iter().map(|&it| find(position, it).0).eq(Column::ALL)
                }
                Need::Nothing => {
                    wait.card.rank() == Rank::KING && beneath(position, wait.card).is_none()
                }
            };
            let goes_first =
                wait.home.card.suit() == wait.card.suit() && wait.home.card <= wait.card;
            assert!(lacks && goes_first && is_true(&wait.home), "{}: {}", wait.card, context());
            assert_eq!(beneath(position, wait.card), beneath(start, wait.card), "{}", context());
            assert!(wait.blockers().iter().all(|&card| circle.wait_of(card).is_some()));
        }
    }
    is_whole
}

/// Checks that no win avoids the moves of all these branches, and then follows each branch.
fn check_branches(start: &Position, branches: &[(Vec<Move>, &Circle)]) -> bool {
    if let [(moves, circle)] = branches
        && moves.is_empty()
    {
        return check_circle(start, circle);
    }
    let steps = Vec::from_iter(branches.iter().map(|(moves, _)| moves[0]));
    let (positions, is_whole) = reachable(start, &steps);
    assert!(!positions.iter().any(|it| it.table().is_won()), "{branches:?}\n{start}");
    for group in branches.chunk_by(|one, other| one.0[0] == other.0[0]) {
        let step = group[0].0[0];
        let rest =
            Vec::from_iter(group.iter().map(|(moves, circle)| (moves[1..].to_vec(), *circle)));
        let allows = |it: &&Position| it.table().legal_moves().contains(&step);
        let chances = Vec::from_iter(positions.iter().filter(allows));
        for position in chances.iter().step_by(1 + chances.len() / 2) {
            check_branches(&after(position, step), &rest);
        }
    }
    is_whole
}

fn check_cases(start: &Position, cases: &[Case]) -> bool {
    let moves = |case: &Case| Vec::from_iter([case.step].into_iter().chain(case.then));
    check_branches(start, &Vec::from_iter(cases.iter().map(|case| (moves(case), &case.circle))))
}

#[test]
fn all_that_a_reason_says_holds_in_every_position_that_follows() {
    let mut rng = Rng::with_seed(1);
    let (count, mut circles, mut forks) = (trials(90), 0, 0);
    for _ in 0..count {
        let (before, losing, _) = brink(&mut rng);
        assert_eq!(reason(&before, None), Reason::NotFound, "it can be won\n{before}");
        let lost = after(&before, losing);
        match reason(&lost, Some(losing.card)) {
            Reason::Circle(circle) => circles += usize::from(check_circle(&lost, &circle)),
            Reason::Cases(cases) => forks += usize::from(check_cases(&lost, &cases)),
            Reason::NotFound => {}
        }
    }
    println!("of {count} losses, {circles} circles and {forks} sets of cases were searched whole");
    assert!(circles >= count / 10 && forks >= count / 30);
}

#[test]
fn after_a_remedy_the_game_can_be_won_and_the_losing_move_does_no_harm() {
    let mut rng = Rng::with_seed(2);
    let (mut lessons, mut plans, mut needed) = (Vec::new(), 0, 0);
    for _ in 0..trials(90) {
        let (before, losing, line) = brink(&mut rng);
        let mut remedying = Remedying::new(&before, losing, line, None);
        let remedy = std::iter::repeat_with(|| remedying.advance()).flatten().next().flatten();
        let remedy = remedy.unwrap_or_else(|| panic!("no remedy for {losing}\n{before}"));
        let context = format!("{losing} {remedy:?}\n{before}");
        let mut end = remedy.plan.iter().fold(before.clone(), |at, &step| after(&at, step));
        assert!(win(&end).is_some() && remedy.plan.last() == Some(&remedy.key), "{context}");
        let is_legal = end.play(losing).is_ok();
        assert_eq!(is_legal, remedy.lesson == Lesson::First, "{context}");
        assert!(win(&end).is_some(), "{context}");
        if remedy.is_in_every_win {
            let (positions, is_whole) = reachable(&before, &[remedy.key]);
            assert!(!positions.iter().any(|it| it.table().is_won()), "{context}");
            needed += usize::from(is_whole);
        }
        plans += usize::from(remedy.plan.len() > 1);
        lessons.push(remedy.lesson);
    }
    assert!(
        [Lesson::Keeps, Lesson::Elsewhere, Lesson::First].iter().all(|it| lessons.contains(it))
    );
    assert!(plans > 5 && needed > 5, "{plans} plans, {needed} moves that every win needs");
}

#[test]
fn a_board_with_unknown_cards_has_no_reason() {
    let board = |hidden| format!("Foundations: KC KD KH TS\n<{hidden}> QS\nKS\n-\n-\n-\n-\n-");
    assert!(matches!(reason(&board("JS").parse().unwrap(), None), Reason::Circle(_)));
    let two_unknown = "Foundations: KC KD KH 9S\n<??> <??> QS\nKS\n-\n-\n-\n-\n-";
    assert_eq!(reason(&two_unknown.parse().unwrap(), None), Reason::NotFound);
}
