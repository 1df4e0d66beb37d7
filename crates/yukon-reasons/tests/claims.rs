//! Every claim of a reason or a remedy, against a search that tries every legal move.

use std::collections::HashSet;

use fastrand::Rng;
use yukon_core::{
    Card, Column, Deal, Foundations, Layout, Move, Pile, Place, Position, Rank, Rules, Suit, Target,
};
use yukon_reasons::{Bar, Burial, Case, Circle, Lesson, Need, Reason, ReasonSearch, RemedySearch};
use yukon_solver::{Limits, Verdict, solve};

const MOST_POSITIONS: usize = 400;

/// A quarter of a number of trials, or all of them times `YUKON_LONG_TESTS` if that is set.
fn trials(count: usize) -> usize {
    let long = std::env::var("YUKON_LONG_TESTS");
    long.map_or(count.div_ceil(4), |times| count * times.parse::<usize>().unwrap())
}

/// A deal, or the high cards in a few columns, where the plain search can often finish.
fn start(rng: &mut Rng, rules: Rules) -> Position {
    if rng.u8(..3) == 0 {
        return Deal::kpat(rng.u32(1..=400_000)).unwrap().under(rules).layout().start();
    }
    let least = rng.u8(3..=8);
    // Where an Ace can be built on, one suit may have no card home.
    let whole = (!rules.forces_aces() && least > 6).then(|| Suit::ALL[rng.usize(..4)]);
    let top = |suit| Card::new(Rank::new(least + rng.u8(0..=2)).unwrap(), suit);
    let home = Foundations::up_to(Suit::ALL.into_iter().filter(|&it| Some(it) != whole).map(top));
    let mut cards = Vec::from_iter(Card::all().filter(|&card| !home.holds(card)));
    rng.shuffle(&mut cards);
    let (mut stacks, columns) = (<[Vec<Card>; 7]>::default(), rng.usize(4..=7));
    cards.into_iter().for_each(|card| stacks[rng.usize(..columns)].push(card));
    let piles = stacks.map(|mut face_down| {
        let face_up = face_down.split_off(rng.usize(..=face_down.len()));
        Pile { face_down, face_up }
    });
    Layout::new(piles, home).unwrap().under(rules).start()
}

fn after(position: &Position, step: Move) -> Position {
    let mut next = position.clone();
    next.play(step).unwrap();
    next
}

fn verdict(position: &Position) -> Verdict {
    solve(position, Limits { nodes: 200_000, ..Limits::default() })
}

fn is_winnable(position: &Position) -> bool {
    matches!(verdict(position), Verdict::Winnable(_))
}

fn reason(position: &Position, focus: Option<Card>) -> Reason {
    let mut reasoning = ReasonSearch::new(position, focus);
    std::iter::repeat_with(|| reasoning.advance()).flatten().next().unwrap()
}

/// Plays at random until a move loses. Gives the position before it, the move, and a win.
fn brink(rng: &mut Rng, rules: Rules) -> (Position, Move, Vec<Move>) {
    loop {
        let mut position = start(rng, rules);
        let Verdict::Winnable(mut line) = verdict(&position) else { continue };
        for _ in 0..40 {
            let Some(step) = rng.choice(position.table().legal_moves()) else { break };
            let next = after(&position, step);
            match verdict(&next) {
                Verdict::Winnable(next_line) => (position, line) = (next, next_line),
                Verdict::Unwinnable => return (position, step, line),
                Verdict::Unknown => break,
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
            let hosts = table.rules().hosts(wait.card);
            let bars = wait.bars();
            assert!(bars.iter().map(Bar::host).eq(hosts), "{}", context());
            assert!(bars.iter().all(is_barred), "{}: {}", wait.card, context());
            let lacks = match &wait.need {
                Need::Host(_) => wait.card.rank() != Rank::KING,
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
fn check_branches(start: &Position, branches: &[(Vec<Move>, &Case)]) -> bool {
    if let [(moves, case)] = branches
        && moves.is_empty()
    {
        for &Move { card, target } in &case.implied {
            let place = beneath(start, card).map_or(Target::Empty, Target::Card);
            assert_eq!(place, target, "{case:?}\n{start}");
        }
        return check_circle(start, &case.circle);
    }
    let steps = Vec::from_iter(branches.iter().map(|(moves, _)| moves[0]));
    let (positions, is_whole) = reachable(start, &steps);
    assert!(!positions.iter().any(|it| it.table().is_won()), "{branches:?}\n{start}");
    for group in branches.chunk_by(|one, other| one.0[0] == other.0[0]) {
        let step = group[0].0[0];
        let rest = Vec::from_iter(group.iter().map(|(moves, case)| (moves[1..].to_vec(), *case)));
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
    check_branches(start, &Vec::from_iter(cases.iter().map(|case| (moves(case), case))))
}

/// Checks the reasons just after losing moves, and those of starts.
fn check_reasons(rules: Rules) {
    let mut rng = Rng::with_seed(1);
    let (count, mut circles, mut forks, mut implied, mut starts) = (trials(180), 0, 0, 0, 0);
    for _ in 0..count {
        let (before, losing, _) = brink(&mut rng, rules);
        assert_eq!(reason(&before, None), Reason::NotFound, "it can be won\n{before}");
        let lost = after(&before, losing);
        match reason(&lost, Some(losing.card)) {
            Reason::Circle(circle) => {
                let is_key = circle.waits[0].is_held_by(losing.card);
                assert!(is_key, "{losing} has no part in the first of {circle:?}\n{lost}");
                circles += usize::from(check_circle(&lost, &circle));
            }
            Reason::Cases(cases) => {
                forks += usize::from(check_cases(&lost, &cases));
                implied += cases.iter().filter(|case| !case.implied.is_empty()).count();
            }
            Reason::NotFound => {}
        }
        let start = start(&mut rng, rules);
        starts += usize::from(match reason(&start, None) {
            Reason::Circle(circle) => check_circle(&start, &circle),
            Reason::Cases(cases) => check_cases(&start, &cases),
            Reason::NotFound => false,
        });
    }
    println!("{rules}: searched whole: {circles} circles, {forks} sets of cases, {starts} starts");
    println!("{rules}: {implied} cases had implied moves");
    assert!(implied > 0 || rules != Rules::Alaska);
    assert!(circles >= count / 10 && forks >= count / 30 && starts > 0);
}

/// Gives the lessons that the remedies had.
fn check_remedies(rules: Rules) -> Vec<Lesson> {
    let mut rng = Rng::with_seed(2);
    let (mut lessons, mut plans, mut needed) = (Vec::new(), 0, 0);
    for _ in 0..trials(180) {
        let (before, losing, line) = brink(&mut rng, rules);
        let mut remedying = RemedySearch::new(&before, losing, line, None);
        let remedy = std::iter::repeat_with(|| remedying.advance()).flatten().next().flatten();
        let remedy = remedy.unwrap_or_else(|| panic!("no remedy for {losing}\n{before}"));
        let context = format!("{losing} {remedy:?}\n{before}");
        let mut end = remedy.plan.iter().fold(before.clone(), |at, &step| after(&at, step));
        assert!(is_winnable(&end) && remedy.plan.last() == Some(&remedy.key), "{context}");
        let is_legal = end.play(losing).is_ok();
        assert_eq!(is_legal, remedy.lesson == Lesson::First, "{context}");
        assert!(is_winnable(&end), "{context}");
        if remedy.is_in_every_win {
            let (positions, is_whole) = reachable(&before, &[remedy.key]);
            assert!(!positions.iter().any(|it| it.table().is_won()), "{context}");
            needed += usize::from(is_whole);
        }
        plans += usize::from(remedy.plan.len() > 1);
        lessons.push(remedy.lesson);
    }
    assert!(plans > 5 && needed > 5, "{rules}: {plans} plans, {needed} moves that every win needs");
    lessons
}

#[test]
fn all_that_a_reason_says_holds_in_every_position_that_follows() {
    Rules::ALL.iter().copied().for_each(check_reasons);
}

#[test]
fn after_a_remedy_the_game_can_be_won_and_the_losing_move_does_no_harm() {
    let lessons = Vec::from_iter(Rules::ALL.iter().copied().flat_map(check_remedies));
    let all = [Lesson::Keeps, Lesson::Elsewhere, Lesson::HostHome, Lesson::First];
    assert!(all.iter().all(|it| lessons.contains(it)));
}

#[test]
fn in_alaska_an_ace_at_home_can_shut_its_two_in() {
    let board = "Rules: Alaska\nFoundations: KC KD KS\nAH\n\
                 <KH> <QH> <JH> <TH> <9H> <8H> <7H> <6H> 5H 4H 2H 3H\n-\n-\n-\n-\n-";
    let (before, losing): (Position, Move) = (board.parse().unwrap(), "AH-F".parse().unwrap());
    assert_eq!(reason(&before, None), Reason::NotFound);
    let lost = after(&before, losing);
    let Reason::Circle(circle) = reason(&lost, Some(losing.card)) else { panic!("no circle") };
    assert!(circle.waits[0].bars().contains(&Bar::Home(losing.card)));
    assert!(check_circle(&lost, &circle));
}

#[test]
fn a_board_with_unknown_cards_has_no_reason() {
    let board = |hidden| format!("Foundations: KC KD KH TS\n<{hidden}> QS\nKS\n-\n-\n-\n-\n-");
    assert!(matches!(reason(&board("JS").parse().unwrap(), None), Reason::Circle(_)));
    let two_unknown = "Foundations: KC KD KH 9S\n<??> <??> QS\nKS\n-\n-\n-\n-\n-";
    assert_eq!(reason(&two_unknown.parse().unwrap(), None), Reason::NotFound);
}
