//! Games in which the other program allowed what our rules do not.

#[allow(dead_code, reason = "these tests write their own files")]
mod samples;

use samples::open;
use yukon_core::{Card, Move, Refusal, Rules};
use yukon_import::{ImportError, SavedGame, Warning};

/// Hearts and the top of the other suits: `pile height cards`, with `^` up and `_` down.
const START: &str = "store0 0 _5H ^AH ^QS; store1 0 ^KD; store2 0 ^3H ^4H ^6H ^7H ^8H ^9H ^TH ^JH ^2H;\
    store3 0 ^KS ^QH ^KH ^JS ^TS ^9S ^8S ^7S ^6S ^5S ^4S ^2S; store4 0 ^3S; target0 0 ^AS;\
    target1 0 ^AC ^2C ^3C ^4C ^5C ^6C ^7C ^8C ^9C ^TC ^JC ^QC ^KC;\
    target3 0 ^AD ^2D ^3D ^4D ^5D ^6D ^7D ^8D ^9D ^TD ^JD ^QD";
const UNCOVER_THE_ACE: &str = "store1 1 QS";

fn run(words: &str) -> String {
    let words: Vec<_> = words.split_whitespace().collect();
    let cards = words[2..].iter().map(|word| {
        let card: Card = word.trim_start_matches(['^', '_']).parse().unwrap();
        let id = card.index() * 65536 + card.suit() as usize * 256 + card.index() / 4 + 1;
        match &word[..1] {
            "^" => format!("<card id='{id}' turn='face-up'/>"),
            "_" => format!("<card id='{id}' turn='face-down'/>"),
            _ => format!("<card id='{id}'/>"),
        }
    });
    format!("<move pile='{}' position='{}'>{}</move>", words[0], words[1], String::from_iter(cards))
}

fn after(states: &[&str]) -> SavedGame {
    let state =
        |runs: &&str| format!("<state>{}</state>", String::from_iter(runs.split(';').map(run)));
    let states: String = [START].iter().chain(states).map(state).collect();
    open(format!("<kpat-game game-type='yukon'>{states}</kpat-game>")).unwrap()
}

fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|step| step.parse().unwrap()).collect()
}

fn card(name: &str) -> Card {
    name.parse().unwrap()
}

#[test]
fn an_ace_left_uncovered_goes_home_with_a_warning() {
    let game = after(&[UNCOVER_THE_ACE]);
    assert!(game.record.position().to_string().starts_with("Foundations: KC QD AH AS\n5H\n"));
    assert_eq!(game.warnings, [Warning::AceSentHome(card("AH"))]);
}

#[test]
fn an_ace_sent_home_late_needs_no_warning() {
    let game = after(&[UNCOVER_THE_ACE, "store4 1 2H", "target2 0 AH; store0 0 ^5H"]);
    assert_eq!((game.record.moves(), game.warnings), (&moves("QS-KD 2H-3S")[..], vec![]));
}

#[test]
fn a_bare_aces_move_is_left_out_and_the_game_goes_on() {
    let ace_on_a_two = "store0 0 ^5H; store3 12 AH";
    let game = after(&[
        UNCOVER_THE_ACE,
        ace_on_a_two,
        "store5 0 KS QH KH JS TS 9S 8S 7S 6S 5S 4S 2S AH",
        "target2 0 AH",
    ]);
    assert_eq!(game.record.moves(), moves("QS-KD KS-E"));
    assert_eq!(game.warnings, [Warning::AceMoved { after: 1, card: card("AH") }]);
}

#[test]
fn a_covered_aces_move_is_an_ordinary_move() {
    let game = after(&["store0 0 ^5H; store3 12 AH QS"]);
    assert_eq!((game.record.moves(), game.warnings), (&moves("AH-2S")[..], vec![]));
}

#[test]
fn a_card_put_on_an_ace_ends_the_sound_part() {
    let game = after(&[UNCOVER_THE_ACE, "store0 2 2S"]);
    assert_eq!(game.record.moves(), moves("QS-KD"));
    let Warning::Partial { cause: ImportError::IllegalMove { number, refusal, .. }, .. } =
        game.warnings[0]
    else {
        panic!("{:?}", game.warnings);
    };
    assert_eq!((number, refusal), (2, Refusal::DoesNotFit(card("2S"), Rules::Yukon)));
}

#[test]
fn a_card_taken_back_starts_the_game_again_after_it() {
    let game = after(&["store4 1 2H", "store5 0 KC", "store5 1 QD", "store6 0 KD"]);
    assert_eq!(game.record.moves(), moves("KD-E"));
    assert!(game.record.start().layout().to_string().ends_with("\n3S 2H\nKC QD\n-\n"));
    assert_eq!(game.warnings, [Warning::TakenBack { number: 3, card: card("QD") }]);
}

#[test]
fn two_moves_in_one_state_are_both_played() {
    let game = after(&["store6 0 KD; store6 1 QS; store4 1 2H; target2 0 AH; store0 0 ^5H"]);
    assert_eq!((game.record.moves(), game.warnings), (&moves("2H-3S QS-KD KD-7")[..], vec![]));
}

#[test]
fn a_card_turned_down_is_damage() {
    let game = after(&["store0 1 _AH"]);
    let [Warning::Partial { cause: ImportError::Impossible { .. }, .. }] = game.warnings[..] else {
        panic!("{:?}", game.warnings);
    };
}
