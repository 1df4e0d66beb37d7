//! Mistakes and bad luck.

use std::collections::HashSet;
use std::mem::discriminant;

use yukon_coach::{LuckCheck, MistakeOrLuck, advise};
use yukon_core::{Move, Position, Target};
use yukon_solver::{Limits, Verdict, solve};

use crate::boards::{mixed, odd, played, trials};

fn judge(position: &Position, played: Move) -> MistakeOrLuck {
    let mut check = LuckCheck::new(position.table(), played);
    std::iter::repeat_with(|| check.advance()).flatten().next().unwrap()
}

fn judge_text(board: &str, played: &str) -> MistakeOrLuck {
    judge(&board.parse().unwrap(), played.parse().unwrap())
}

/// The Q♥ must go on the K♠ before that goes home.
const OPEN: &str = "Foundations: KC KD 9H QS\nTH JH QH\nKS\nKH\n-\n-\n-\n-";
const CERTAIN: &str = "Foundations: KC KD TH QS\nJH QH\nKS\nKH\n-\n-\n-\n-";
const CLOSED: &str = "Foundations: KC KD 9H QS\n<JH> <TH> QH\nKS\nKH\n-\n-\n-\n-";

#[test]
fn a_losing_move_is_certainly_a_mistake_when_every_card_is_known() {
    let certain = MistakeOrLuck::Certain { better: "QH-KS".parse().unwrap() };
    assert_eq!(judge_text(CERTAIN, "KS-F"), certain);
    assert_eq!(judge_text(&CERTAIN.replace("JH", "<JH>"), "KS-F"), certain);
    assert_eq!(judge_text(CERTAIN, "QH-KS"), MistakeOrLuck::Unclear);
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
    let is_winnable = |position: &Position, step: Move| {
        let mut after = position.clone();
        after.play(step).unwrap();
        solve(&after, Limits::default()) != Verdict::Unwinnable
    };
    let late = (0..trials(240)).map(|seed| odd(seed, 10));
    let plain = [CLOSED, CERTAIN].map(|board| board.parse().unwrap());
    let mut kinds = HashSet::new();
    for position in mixed(trials(12)).chain(late).chain(plain) {
        let table = position.table();
        let homeward =
            table.legal_moves().into_iter().max_by_key(|it| it.target == Target::Foundation);
        let Some(step) = homeward else { continue };
        let judgement = judge(&position, step);
        let winners = table.legal_moves().into_iter().filter(|&it| is_winnable(&position, it));
        let (winners, advised) = (Vec::from_iter(winners), advise(table).step);
        let throws_away_a_win = !winners.is_empty() && !winners.contains(&step);
        let is_known = table.unseen().len() <= 1;
        let is_right = match judgement {
            MistakeOrLuck::Certain { better } => {
                is_known && throws_away_a_win && is_winnable(&position, better)
            }
            MistakeOrLuck::Unclear => is_known && !throws_away_a_win || advised.is_none(),
            MistakeOrLuck::AsAdvised => !is_known && advised == Some(step),
            MistakeOrLuck::Mistake(trial) | MistakeOrLuck::BadLuck(trial) => {
                let cost = trial.advised_wins.saturating_sub(trial.played_wins);
                // No gap of 64 can be within twice its standard error.
                let fits =
                    if judgement == MistakeOrLuck::Mistake(trial) { cost >= 50 } else { cost < 64 };
                assert_eq!((Some(trial.advised), trial.arrangements), (advised, 1_000));
                !is_known && trial.advised != step && fits
            }
        };
        assert!(is_right, "{step} was judged {judgement:?} on\n{position}");
        kinds.insert(discriminant(&judgement));
    }
    assert_eq!(kinds.len(), 5, "some judgements never came up");
}
