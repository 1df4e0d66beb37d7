//! Mistakes and bad luck.

use yukon_coach::{LuckCheck, MistakeOrLuck, advise};
use yukon_core::{Move, Position};

use crate::boards::{mixed, played};

fn judge(position: &Position, played: Move) -> MistakeOrLuck {
    let mut judging = LuckCheck::new(position.table(), played);
    std::iter::repeat_with(|| judging.advance()).flatten().next().unwrap()
}

fn judge_text(board: &str, played: &str) -> MistakeOrLuck {
    judge(&board.parse().unwrap(), played.parse().unwrap())
}

/// The Q♥ must go on the K♠ before that goes home.
const OPEN: &str = "Foundations: KC KD 9H QS\nTH JH QH\nKS\nKH\n-\n-\n-\n-";
const CLOSED: &str = "Foundations: KC KD 9H QS\n<JH> <TH> QH\nKS\nKH\n-\n-\n-\n-";

#[test]
fn a_losing_move_is_certainly_a_mistake_when_every_card_is_known() {
    let board = "Foundations: KC KD TH QS\nJH QH\nKS\nKH\n-\n-\n-\n-";
    let certain = MistakeOrLuck::Certain { better: "QH-KS".parse().unwrap() };
    assert_eq!(judge_text(board, "KS-F"), certain);
    assert_eq!(judge_text(&board.replace("JH", "<JH>"), "KS-F"), certain);
    assert_eq!(judge_text(board, "QH-KS"), MistakeOrLuck::Unclear);
}

#[test]
fn nothing_is_said_of_a_refused_move_or_of_a_game_already_lost() {
    assert_eq!(judge_text(OPEN, "KS-F"), MistakeOrLuck::Unclear);
    assert_eq!(judge_text(CLOSED, "QH-F"), MistakeOrLuck::Unclear);
}

#[test]
fn giving_up_the_only_host_is_a_mistake_with_cards_face_down_too() {
    let MistakeOrLuck::Mistake(comparison) = judge_text(CLOSED, "KS-F") else { panic!() };
    assert_eq!(comparison.advised.to_string(), "QH-KS");
    assert_eq!((comparison.arrangements, comparison.played_wins), (1_000, 0));
    // One of the two arrangements can be won.
    assert!((450..=550).contains(&comparison.advised_wins));
}

#[test]
fn a_choice_between_like_cards_is_bad_luck() {
    let board = "Foundations: 9C 9D 9H 9S\n<TD> <JD> <TC> <JC> QD\n<TH> <JH> <TS> <JS> QH\n\
                 KS\nQC KD\nQS KH\nKC\n-";
    for step in ["QD-KS", "QH-KS"] {
        let judgement = judge_text(board, step);
        assert!(
            matches!(judgement, MistakeOrLuck::BadLuck(_) | MistakeOrLuck::AsAdvised),
            "{judgement:?}"
        );
    }
}

#[test]
fn the_coachs_own_move_is_never_a_mistake() {
    let position = played(4);
    assert_eq!(judge(&position, advise(position.table()).plan[0]), MistakeOrLuck::AsAdvised);
}

#[test]
fn any_legal_move_on_any_board_can_be_judged() {
    for position in mixed(12) {
        let table = position.table();
        let Some(&step) = table.legal_moves().last() else { continue };
        if let MistakeOrLuck::Mistake(found) | MistakeOrLuck::BadLuck(found) =
            judge(&position, step)
        {
            assert!(found.advised != step && table.check(found.advised).is_ok());
        }
    }
}
