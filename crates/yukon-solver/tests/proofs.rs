//! The solver's proofs, good and spoilt, before the checker.

mod boards;

use std::collections::HashSet;

use boards::{any_board, few_suits, key, midgame, play_at_random, small_endgame, tangle, trials};
use fastrand::Rng;
use yukon_checker::{Flaw, Proved, check};
use yukon_core::{Card, Deal, Position, Rules};
use yukon_solver::{Limits, Verdict, prove, solve};

fn deal(number: u32) -> Position {
    deal_under(Rules::Yukon, number)
}

fn deal_under(rules: Rules, number: u32) -> Position {
    Deal::kpat(number).unwrap().under(rules).layout().start()
}

fn any_position(rng: &mut Rng) -> Position {
    let rules = *rng.choice(Rules::ALL).unwrap();
    let kinds = [small_endgame, any_board, tangle, few_suits, midgame];
    match kinds.get(rng.usize(..7)) {
        Some(kind) => kind(rng, rules),
        None => deal_under(rules, rng.u32(1..1_000_000)),
    }
}

fn proof(position: &Position) -> String {
    prove(position, Limits::default()).1.unwrap()
}

fn is_lost(position: &Position) -> bool {
    solve(position, Limits::default()) == Verdict::Unwinnable
}

/// Checks that proving changes no verdict, and that the checker agrees.
fn proved(position: &Position) -> Proved {
    let (verdict, proof) = prove(position, Limits::default());
    assert_eq!(verdict, solve(position, Limits::default()), "\n{position}");
    let expected =
        if verdict == Verdict::Unwinnable { Proved::Unwinnable } else { Proved::Winnable };
    assert_eq!(check(position, &proof.unwrap()), Ok(expected), "\n{position}");
    expected
}

#[test]
fn every_verdict_is_certified() {
    let mut rng = Rng::with_seed(1);
    let losses =
        (0..trials(9_000)).filter(|_| proved(&any_position(&mut rng)) == Proved::Unwinnable);
    assert!(losses.count() > trials(1_000));
}

/// A count of nodes stands for time here, since it is the same on every machine.
#[test]
fn hard_boards_are_certified_within_their_nodes() {
    let boards: Vec<_> = include_str!("data/hard-boards.txt").split("\n\n").skip(1).collect();
    assert_eq!(boards.len(), 10);
    for board in boards {
        let heading: Vec<_> = board.lines().next().unwrap().split(' ').collect();
        let (position, nodes) = (board.parse().unwrap(), heading[3].parse().unwrap());
        // The hardest take seconds, and are left to the long tests.
        if nodes > trials(12_000_000) as u64 {
            continue;
        }
        let (_, proof) = prove(&position, Limits { nodes, ..Limits::default() });
        let expected = if heading[1] == "winnable" { Proved::Winnable } else { Proved::Unwinnable };
        assert_eq!(proof.map(|proof| check(&position, &proof)), Some(Ok(expected)), "{board}");
    }
}

#[test]
fn an_unknown_verdict_has_no_proof() {
    for limits in [Limits { nodes: 500, memory: 1 << 20 }, Limits { nodes: 1 << 20, memory: 5_000 }]
    {
        assert_eq!(prove(&deal(3297), limits), (Verdict::Unknown, None));
    }
}

/// People keep proofs, so every later release must accept this one.
#[test]
fn a_proof_in_the_first_format_is_accepted() {
    let proof = include_str!("data/proof-1.txt");
    assert_eq!(check(&deal(382), proof), Ok(Proved::Unwinnable));
    assert_eq!(check(&deal(382), &proof.replace('\n', "\r\n")), Ok(Proved::Unwinnable));
    assert_eq!(check(&deal(382), &proof.replace("Proof: 1", "Proof: 2")), Err(Flaw::Unsupported));
}

#[test]
fn the_first_proofs_of_russian_and_alaska_are_accepted() {
    let russian = include_str!("data/proof-1-russian.txt");
    assert_eq!(check(&deal_under(Rules::Russian, 213), russian), Ok(Proved::Unwinnable));
    let alaska = include_str!("data/proof-1-alaska.txt");
    assert_eq!(check(&locked_boards()[0], alaska), Ok(Proved::Unwinnable));
}

#[test]
fn a_proof_is_refused_for_another_position_or_verdict() {
    for (number, other) in [(1, 2), (20, 26), (20, 1)] {
        let (position, proof) = (deal(number), proof(&deal(number)));
        assert_eq!(check(&deal(other), &proof), Err(Flaw::OtherPosition));
        let later = play_at_random(&mut Rng::with_seed(1), position.clone(), 1);
        assert_eq!(check(&later, &proof), Err(Flaw::OtherPosition));
        let reversed =
            proof.replace(": unwinnable", ":winnable").replace(": winnable", ": unwinnable");
        let reversed = reversed.replace(":winnable", ": winnable");
        assert!(matches!(check(&position, &reversed), Err(Flaw::Unreadable { .. })));
    }
    let hidden = "Foundations: KC KD TH KS\n<??> <??> JH\n-\n-\n-\n-\n-\n-\n".parse().unwrap();
    assert_eq!(check(&hidden, &proof(&deal(1))), Err(Flaw::UnknownCards));
}

#[test]
fn a_cut_proof_is_refused_even_with_its_end_put_back() {
    for position in [1, 20, 26]
        .map(deal)
        .into_iter()
        .chain([deal_under(Rules::Russian, 1), deal_under(Rules::Alaska, 3)])
    {
        let proof = proof(&position);
        for length in "Proof: ".len()..proof.trim_end().len() {
            assert_eq!(check(&position, &proof[..length]), Err(Flaw::Cut));
        }
        let lines: Vec<_> = proof.lines().collect();
        for kept in 1..lines.len() - 1 {
            assert!(check(&position, &(lines[..kept].join("\n") + "\nEnd")).is_err());
        }
    }
}

#[test]
fn a_proof_is_refused_with_a_needed_step_changed() {
    let mut changes = 0;
    let relatives =
        (1..=15).flat_map(|n| [Rules::Russian, Rules::Alaska].map(|r| deal_under(r, n)));
    for position in (1..=200).map(deal).chain(relatives).filter(is_lost) {
        let proof = proof(&position);
        for line in proof.lines().skip_while(|line| !line.starts_with("Verdict")) {
            let Some((claim, _)) = line.split_once(" by ") else { continue };
            let uncited = proof.replace(&format!("\n{line}\n"), &format!("\n{claim}\n"));
            changes +=
                usize::from(matches!(check(&position, &uncited), Err(Flaw::DoesNotFollow { .. })));
        }
        for (at, line) in proof.lines().enumerate().filter(|(_, line)| line.contains(" not-")) {
            let without = proof.replace(&format!("\n{line}\n"), "\n");
            assert!(check(&position, &without).is_err(), "line {at} of\n{proof}");
        }
    }
    assert!(changes > 50, "{changes}");
    let win = proof(&deal(1));
    assert_eq!(
        check(&deal(1), &win.replacen("\nKC-F\n", "\nKC-QD\n", 1))
            .map_err(|flaw| matches!(flaw, Flaw::IllegalMove { .. })),
        Err(true)
    );
}

/// Swaps two cards wherever the text names them.
fn swapped(rng: &mut Rng, text: &str) -> String {
    let [one, other] = [(); 2].map(|()| Card::from_index(rng.usize(..52)).unwrap().to_string());
    text.replace(&one, "@").replace(&other, &one).replace('@', &other)
}

/// Drops, repeats, changes or adds a word or a line.
fn spoilt(rng: &mut Rng, text: &str) -> String {
    let gap = if rng.u8(..5) == 0 { "\n" } else { " " };
    let mut words: Vec<_> = text.split(gap).map(str::to_owned).collect();
    let (at, other) = (rng.usize(..words.len()), rng.usize(..words.len()));
    let oddities = [
        "",
        "0",
        "18446744073709551616",
        "-",
        "KS-KS",
        "by",
        "seated",
        "é\u{0}",
        "End",
        "trapped",
        "All in place",
    ];
    match rng.u8(..5) {
        0 => drop(words.remove(at)),
        1 => words.insert(at, words[other].clone()),
        2 => words.swap(at, other),
        3 => words[at] = Card::from_index(rng.usize(..52)).unwrap().to_string(),
        _ => words[at] = rng.choice(oddities).unwrap().to_owned(),
    }
    words.join(gap)
}

fn loss_proof(position: &Position, claims: &str) -> String {
    let rules = if position.table().rules() == Rules::Yukon { "Rules: Yukon\n" } else { "" };
    format!("Proof: 1\n{rules}{position}Verdict: unwinnable\n{claims}")
}

#[test]
fn a_proof_is_refused_for_other_rules_even_with_its_heading_changed() {
    let mut forgeries = 0;
    for (number, &rules) in (1..=300).zip(Rules::ALL.iter().cycle()) {
        let proof = proof(&deal_under(rules, number));
        for &other in Rules::ALL.iter().filter(|&&other| other != rules) {
            let position = deal_under(other, number);
            assert_eq!(check(&position, &proof), Err(Flaw::Unsupported));
            if let Some((_, claims)) = proof.split_once("Verdict: unwinnable\n")
                && !is_lost(&position)
            {
                assert!(check(&position, &loss_proof(&position, claims)).is_err(), "deal {number}");
                forgeries += 1;
            }
        }
    }
    assert!(forgeries > 100, "{forgeries}");
}

fn locked_boards() -> Vec<Position> {
    let boards = include_str!("data/locked-boards.txt").split("\n\n").skip(1);
    boards.map(|board| board.parse().unwrap()).collect()
}

#[test]
fn seats_that_are_locked_at_the_start_are_seen_with_all_in_place() {
    let verdicts: Vec<_> = locked_boards()[..3].iter().map(proved).collect();
    assert_eq!(verdicts, [Proved::Unwinnable, Proved::Unwinnable, Proved::Winnable]);
    for position in &locked_boards()[..2] {
        assert!(check(position, &proof(position).replace("All in place\n", "")).is_err());
    }
}

#[test]
fn a_loss_by_seats_that_must_lock_later_is_proved_by_a_tour_that_leaves_nothing_out() {
    let position = &locked_boards()[3];
    assert_eq!(proved(position), Proved::Unwinnable);
    let proof = proof(position);
    let lines: Vec<_> = proof.lines().collect();
    let first = lines.iter().position(|&line| line == "Every position").unwrap() + 1;
    let mut leaves = 0;
    for at in (first..lines.len() - 1).step_by(lines.len() / 40) {
        let without = |count: usize| [&lines[..at], &lines[at + count..]].concat().join("\n");
        assert!(check(position, &without(1)).is_err(), "line {at}");
        if lines[at] != "back" && lines[at + 1] == "back" {
            leaves += usize::from(matches!(
                check(position, &without(2)),
                Err(Flaw::DoesNotFollow { .. })
            ));
        }
    }
    assert!(leaves > 0);
}

/// The text of a tour of all that moves lead to, unless that is too much.
fn tour(position: &Position, met: &mut HashSet<[u8; 52]>) -> Option<String> {
    let mut text = String::new();
    for step in position.table().legal_moves() {
        let mut next = position.clone();
        next.play(step).unwrap();
        if met.insert(key(&next)) {
            (met.len() < 100).then_some(())?;
            text += &format!("{step}\n{}", tour(&next, met)?);
        }
    }
    Some(text + "back\n")
}

#[test]
fn no_tour_proves_a_winnable_position_lost_however_it_is_spoilt() {
    let mut rng = Rng::with_seed(1);
    let mut verdicts = [0, 0];
    for _ in 0..trials(6_000) {
        let position = any_position(&mut rng);
        let Some(mut text) = tour(&position, &mut HashSet::from([key(&position)])) else {
            continue;
        };
        let is_lost = is_lost(&position);
        let holds = |text: &str| {
            check(&position, &loss_proof(&position, &format!("Every position\n{text}End\n")))
                .is_ok()
        };
        assert_eq!(holds(&text), is_lost, "\n{position}");
        for _ in 0..10 {
            let mut lines: Vec<_> = text.lines().collect();
            let from = rng.usize(..=lines.len());
            lines.drain(from..rng.usize(from..=lines.len()));
            text = lines.iter().flat_map(|line| [line, "\n"]).collect();
            assert!(is_lost || !holds(&text), "{text}\n{position}");
        }
        verdicts[usize::from(is_lost)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > trials(80)), "{verdicts:?}");
}

/// The likeliest forgery is a true proof of a loss, passed off for a win that is much like it.
#[test]
fn no_forgery_proves_a_winnable_position_lost() {
    let mut rng = Rng::with_seed(1);
    let (mut forgeries, mut well_formed) = (0, 0);
    for _ in 0..trials(5_000) {
        let lost = any_position(&mut rng);
        if !is_lost(&lost) {
            continue;
        }
        let proof = proof(&lost);
        let (_, claims) = proof.split_once("Verdict: unwinnable\n").unwrap();
        for _ in 0..10 {
            let board = swapped(&mut rng, &lost.to_string());
            let Ok(position) = board.parse::<Position>() else { continue };
            if is_lost(&position) {
                continue;
            }
            let mut claims = claims.to_owned();
            for _ in 0..6 {
                let forgery = loss_proof(&position, &claims);
                let flaw = check(&position, &forgery).expect_err(&forgery);
                forgeries += 1;
                well_formed +=
                    usize::from(matches!(flaw, Flaw::DoesNotFollow { .. } | Flaw::NoConclusion));
                claims = spoilt(&mut rng, &claims);
            }
        }
    }
    println!("{forgeries} forgeries, {well_formed} of them well formed");
    assert!(well_formed > trials(2_000));
}

#[test]
fn a_spoilt_proof_never_panics_or_proves_the_other_verdict() {
    let mut rng = Rng::with_seed(1);
    let mut refused = 0;
    for _ in 0..trials(500) {
        let position = any_position(&mut rng);
        let mut proof = proof(&position);
        let truth = check(&position, &proof);
        for _ in 0..10 {
            proof = spoilt(&mut rng, &proof);
            let outcome = check(&position, &proof);
            assert!(outcome.is_err() || outcome == truth, "{proof}");
            refused += usize::from(outcome.is_err());
        }
    }
    assert!(refused > trials(4_000));
}
