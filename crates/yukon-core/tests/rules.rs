use yukon_core::{Card, Column, Event, Move, Position, Record, Refusal, Rules, Suit, TypedMove};

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

/// A board of these columns. The cards that they leave out lie face down under a seventh's.
fn board(foundations: &str, columns: [&str; 7]) -> Position {
    let home = foundations.split_whitespace().map(card).collect::<Vec<_>>();
    let is_home = |card: &Card| home.iter().any(|top| top.suit() == card.suit() && top >= card);
    let rest =
        Card::all().filter(|card| !is_home(card) && !columns.concat().contains(&card.to_string()));
    let buried: String = rest.map(|card| format!("<{card}> ")).collect();
    let text =
        format!("Foundations: {foundations}\n{}\n{buried}{}", columns[..6].join("\n"), columns[6]);
    text.parse().unwrap()
}

fn refusal(position: &Position, typed: &str) -> Refusal {
    let refusal = position.table().resolve(typed.parse::<TypedMove>().unwrap()).unwrap_err();
    if let Ok(step) = typed.parse() {
        let mut tried = position.clone();
        assert_eq!(tried.play(step), Err(refusal));
        assert_eq!(&tried, position, "a refused move changes nothing");
    }
    refusal
}

fn play(position: &mut Position, step: &str) -> Vec<Event> {
    position.play(step.parse().unwrap()).unwrap()
}

fn column(position: &Position, number: usize) -> String {
    let cards = position.table().face_up(Column::from_number(number).unwrap());
    cards.iter().map(Card::to_string).collect::<Vec<_>>().join(" ")
}

fn legal(position: &Position) -> Vec<String> {
    position.table().legal_moves().iter().map(Move::to_string).collect()
}

#[test]
fn a_buried_card_moves_with_its_load_in_any_order() {
    let mut position = board("", ["3C 8H TC 6D", "9S", "-", "-", "-", "-", "QD"]);
    play(&mut position, "8H-9S");
    assert_eq!([column(&position, 1), column(&position, 2)], ["3C", "9S 8H TC 6D"]);
}

#[test]
fn each_illegal_move_is_refused_for_its_own_reason() {
    let position = board("AC", ["8H 2C 4S", "9D", "9S KH", "-", "7S 8D", "5H", "5D"]);
    for (typed, expected) in [
        ("8H-9D", Refusal::DoesNotFit(card("8H"), Rules::Yukon)),
        ("8H-9S", Refusal::Covered(card("9S"))),
        ("8H-9C", Refusal::FaceDown(card("9C"))),
        ("QS-KH", Refusal::FaceDown(card("QS"))),
        ("AC-2", Refusal::AlreadyHome(card("AC"))),
        ("7S-8D", Refusal::SameColumn(card("7S"))),
        ("7S-5", Refusal::SameColumn(card("7S"))),
        ("9D-E", Refusal::NotAKing(card("9D"))),
        ("KH-2", Refusal::DoesNotFit(card("KH"), Rules::Yukon)),
        ("2C-F", Refusal::Covered(card("2C"))),
        ("4S-F", Refusal::NotNext { card: card("4S"), first: card("AS") }),
        ("9D", Refusal::NoMove(card("9D"))),
        ("4S", Refusal::SeveralMoves(card("4S"))),
    ] {
        assert_eq!(refusal(&position, typed), expected, "{typed}");
    }
}

#[test]
fn ranks_do_not_wrap_and_nothing_lies_on_an_ace() {
    assert_eq!(Rules::Yukon.hosts(card("KH")).count(), 0);
    assert_eq!(Rules::Yukon.guests(card("AS")).count(), 0);
    assert_eq!(Rules::Yukon.hosts(card("8H")).collect::<Vec<_>>(), [card("9C"), card("9S")]);
}

#[test]
fn a_covered_ace_may_go_on_a_two() {
    let mut position = board("", ["AH 9C", "2S", "-", "-", "-", "-", "QD"]);
    play(&mut position, "AH-2S");
    assert_eq!(column(&position, 2), "2S AH 9C");
}

#[test]
fn turn_ups_and_forced_aces_follow_each_other_in_a_chain() {
    let mut position = board("", ["<5C> <AD> <AS> AH 8H", "9S", "-", "-", "-", "-", "QD"]);
    let first = Column::ALL[0];
    let home = |name| Event::WentHome { card: card(name), from: first };
    let turned = |name| Event::TurnedUp { card: card(name), column: first };
    assert_eq!(
        play(&mut position, "8H-9S")[1..],
        [home("AH"), turned("AS"), home("AS"), turned("AD"), home("AD"), turned("5C")]
    );
}

#[test]
fn a_start_turns_up_its_cards_and_sends_its_aces_home() {
    let position = board("", ["<5C> <AD>", "9S AH", "-", "-", "-", "-", "QD"]);
    assert_eq!([column(&position, 1), column(&position, 2)], ["5C", "9S"]);
    assert_eq!(position.table().foundations().height(Suit::Diamonds), 1);
}

#[test]
fn a_kings_move_is_listed_once_and_never_from_the_bottom() {
    let mut position = board("", ["KS 3D", "3H KD 7C", "-", "5S", "-", "5C", "9C"]);
    assert_eq!(legal(&position), ["KD-E"]);
    let written = |typed: &str| position.table().check(typed.parse().unwrap()).unwrap().to_string();
    assert_eq!([written("KD-3"), written("KD-5"), written("KS-E")], ["KD-E", "KD-5", "KS-E"]);
    play(&mut position, "KD-5");
    play(&mut position, "KS-E");
    assert_eq!([column(&position, 3), column(&position, 5)], ["KS 3D", "KD 7C"]);
}

#[test]
fn a_card_is_safe_only_when_both_of_its_guests_are_home() {
    let columns = ["2H", "5S", "5C", "-", "-", "-", "9C"];
    assert_eq!(board("AH AC", columns).table().safe_home_move(), None);
    assert_eq!(board("AH AC AS", columns).table().safe_home_move(), "2H-F".parse().ok());
}

#[test]
fn a_game_of_hops_alone_is_stuck_unless_a_hop_leads_on() {
    let hops = board("", ["9S 8H", "9C", "4D", "4H", "6D", "6H", "QD"]);
    assert_eq!(legal(&hops), ["8H-9C"]);
    assert!(hops.table().is_stuck());
    let frees_a_card = board("8S", ["9S 8H", "9C", "4D", "4H", "6D", "6H", "QD"]);
    assert_eq!(legal(&frees_a_card), ["8H-9C"]);
    assert!(!frees_a_card.table().is_stuck());
}

#[test]
fn an_unknown_card_is_never_turned_up() {
    let text = "Foundations: KC KD TH QS\n<??> <??> JH\nKS\n-\n-\n-\n-\n-";
    let mut position: Position = text.parse().unwrap();
    let before = position.clone();
    assert_eq!(position.play("JH-F".parse().unwrap()), Err(Refusal::UnknownCard(Column::ALL[0])));
    assert_eq!(position, before);
    let mut named = position.layout().naming(Column::ALL[0], card("QH")).unwrap().start();
    play(&mut named, "JH-F");
    assert_eq!(column(&named, 1), "QH");
    assert_eq!(position.layout().naming(Column::ALL[0], card("KS")), None);
}

#[test]
fn known_lines_win_and_are_never_called_stuck() {
    let lines =
        include_str!("data/winning-lines.txt").lines().filter(|line| !line.starts_with('#'));
    assert_eq!(lines.clone().count(), 20);
    for (deal, moves) in lines.filter_map(|line| line.split_once(' ')) {
        let mut record: Record = format!("Deal: {deal}").parse().unwrap();
        for step in moves.split(' ') {
            assert!(!record.position().table().is_stuck(), "deal {deal} before {step}");
            record.push(step.parse::<Move>().unwrap()).unwrap();
        }
        assert!(record.position().table().is_won(), "deal {deal}");
    }
}
