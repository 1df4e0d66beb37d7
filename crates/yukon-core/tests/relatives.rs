//! Russian and Alaska, and what all three games must keep.

use std::collections::{HashMap, HashSet};

use yukon_core::{
    Card, Deal, DealRange, Fault, Foundations, Layout, Pile, Position, Record, Rules, Table,
};

const ACE_MUST_WAIT: &str = "Rules: Alaska\nFoundations: KC KD KS\nAH
<KH> <QH> <JH> <TH> <9H> <8H> <7H> <6H> 5H 4H 2H 3H\n-\n-\n-\n-\n-";

fn after(position: &Position) -> impl Iterator<Item = Position> {
    position.table().legal_moves().into_iter().map(|step| {
        let mut next = position.clone();
        next.play(step).unwrap();
        next
    })
}

fn count_lines(position: &Position, depth: usize) -> usize {
    match depth {
        1 => position.table().legal_moves().len(),
        _ => after(position).map(|next| count_lines(&next, depth - 1)).sum(),
    }
}

/// The counts come from a separate program, written from the rules.
#[test]
fn each_game_has_its_number_of_lines_to_each_depth() {
    for (deal, counts) in [
        ("yukon:172", [8, 59, 433, 3175, 23149, 166829]),
        ("russian:172", [5, 23, 97, 373, 1307, 4195]),
        ("alaska:172", [9, 74, 549, 3678, 22936, 139274]),
        ("yukon:pysol:32005", [11, 115, 1154, 11162, 104385, 946108]),
        ("russian:pysol:32005", [3, 8, 20, 48, 112, 256]),
        ("alaska:pysol:32005", [6, 32, 151, 614, 2307, 8314]),
    ] {
        let start = deal.parse::<Deal>().unwrap().layout().start();
        assert_eq!([1, 2, 3, 4, 5, 6].map(|depth| count_lines(&start, depth)), counts, "{deal}");
    }
}

#[test]
fn a_prefix_names_the_game_and_keeps_the_cards() {
    let deal: Deal = " Alaska: pysol:32005".parse().unwrap();
    assert_eq!(deal.to_string(), "alaska:pysol:32005");
    assert_eq!(deal.layout().under(Rules::Yukon), "pysol:32005".parse::<Deal>().unwrap().layout());
    assert_eq!("yukon:172".parse::<Deal>(), "172".parse());
    let range: DealRange = "russian:1..3".parse().unwrap();
    assert_eq!(range.iter().last(), "russian:3".parse().ok());
    assert_eq!(range.to_string().parse(), Ok(range));
    for wrong in ["russian:1..alaska:3", "1..russian:3"] {
        assert!(matches!(wrong.parse::<DealRange>(), Err(Fault::NotARange(_))), "{wrong}");
    }
    for wrong in ["russian:", "russian:alaska:1", "moosehide:1"] {
        assert!(matches!(wrong.parse::<Deal>(), Err(Fault::NotADeal(_))), "{wrong}");
    }
}

#[test]
fn a_record_names_its_game_on_either_line_but_not_two_games() {
    let written = "Format: yukon-record 1\nRules: Alaska\nDeal: alaska:pysol:32002\nMoves: 2C-AC\n";
    for text in [written, &written.replace("alaska:", ""), &written.replace("Rules: Alaska", "")] {
        assert_eq!(text.parse::<Record>().unwrap().to_string(), written, "{text}");
    }
    let both = "Rules: Yukon\nDeal: russian:1".parse::<Record>().unwrap_err();
    assert_eq!(both, yukon_core::Fault::TwoRules(Rules::Yukon, Rules::Russian).on(2));
}

#[test]
fn in_alaska_an_ace_waits_since_sending_it_home_can_lose() {
    let start: Position = ACE_MUST_WAIT.parse().unwrap();
    assert_eq!(start.table().safe_home_move(), None);
    let hasty: Record = format!("{ACE_MUST_WAIT}\nMoves: AH-F").parse().unwrap();
    assert!(hasty.position().table().is_stuck());
    let patient: Record =
        format!("{ACE_MUST_WAIT}\nMoves: 2H-AH 3H-4H 2H-3H AH-F").parse().unwrap();
    assert!(can_win(patient.position(), &mut HashMap::new()));
}

/// Every position that can be reached.
fn reachable(start: &Position) -> HashSet<Position> {
    let (mut seen, mut waiting) = (HashSet::from([start.clone()]), vec![start.clone()]);
    while let Some(position) = waiting.pop() {
        waiting.extend(after(&position).filter(|next| seen.insert(next.clone())));
    }
    seen
}

fn can_win(start: &Position, known: &mut HashMap<Position, bool>) -> bool {
    let (mut seen, mut waiting) = (HashSet::from([start.clone()]), vec![start.clone()]);
    while let Some(position) = waiting.pop() {
        match known.get(&position) {
            Some(false) => {}
            None if !position.table().is_won() => {
                waiting.extend(after(&position).filter(|next| seen.insert(next.clone())));
            }
            _ => return *known.entry(start.clone()).or_insert(true),
        }
    }
    known.extend(seen.into_iter().map(|position| (position, false)));
    false
}

/// The highest few cards of two or three suits, in a few columns, as a deal shuffles them.
fn endgame(rules: Rules, seed: u32) -> Position {
    let left = [[5, 4, 0, 0], [3, 3, 3, 0], [6, 0, 2, 0]][seed as usize % 3];
    let is_home = |card: &Card| card.rank().number() <= 13 - left[card.suit() as usize];
    let dealt = Deal::kpat(seed).unwrap().layout().to_string();
    let deck = dealt.split([' ', '\n', '<', '>']).filter_map(|word| word.parse::<Card>().ok());
    let mut piles = <[Pile; 7]>::default();
    for (card, index) in deck.filter(|card| !is_home(card)).zip(0..) {
        let pile = &mut piles[index % 3];
        match index < seed as usize % 5 {
            true => pile.face_down.push(card),
            false => pile.face_up.push(card),
        }
    }
    let foundations = Foundations::up_to(Card::all().filter(is_home));
    Layout::new(piles, foundations).unwrap().under(rules).start()
}

#[test]
fn safe_moves_hops_stuck_and_finish_agree_with_a_search_of_everything() {
    for &rules in Rules::ALL {
        let [mut safe, mut hops, mut stuck, mut finished] = [0; 4];
        for seed in 1..=150 {
            let mut known = HashMap::new();
            let mut position = endgame(rules, seed);
            for turn in 0..14 {
                let table = position.table().clone();
                let played = |step| {
                    let mut next = position.clone();
                    next.play(step).unwrap();
                    next
                };
                let is_winnable = can_win(&position, &mut known);
                if let Some(step) = table.safe_home_move() {
                    assert_eq!(
                        can_win(&played(step), &mut known),
                        is_winnable,
                        "{step}\n{position}"
                    );
                    safe += 1;
                }
                for step in table.legal_moves().into_iter().filter(|&step| table.is_hop(step)) {
                    let is_back = |back: Position| columns(back.table()) == columns(&table);
                    assert!(after(&played(step)).any(is_back), "{step}\n{position}");
                    hops += 1;
                }
                if table.is_stuck() {
                    let is_no_further = |other: &Position| {
                        (other.table().foundations(), other.table().unseen())
                            == (table.foundations(), table.unseen())
                    };
                    assert!(reachable(&position).iter().all(is_no_further), "{position}");
                    stuck += 1;
                }
                if let Some(line) = table.formality() {
                    let mut end = position.clone();
                    line.into_iter().for_each(|step| drop(end.play(step).unwrap()));
                    assert!(end.table().is_won(), "{position}");
                    finished += 1;
                }
                let moves = table.legal_moves();
                let Some(&step) = moves.get((seed as usize + turn * 7) % moves.len().max(1)) else {
                    break;
                };
                position = played(step);
            }
        }
        assert!(safe > 50 && stuck > 0 && finished > 50, "{rules}: {safe} {stuck} {finished}");
        assert_eq!(hops > 0, rules.has_hops(), "{rules}");
    }
}

fn columns(table: &Table) -> HashSet<&[Card]> {
    yukon_core::Column::ALL.into_iter().map(|column| table.face_up(column)).collect()
}
