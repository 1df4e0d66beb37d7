//! Levels of difficulty.

use yukon_coach::{Difficulty, DifficultyRating};
use yukon_core::{Deal, Position};

use crate::boards::mixed;

#[test]
fn every_level_is_common() {
    let level = |number| Difficulty::of(&Deal::kpat(number).unwrap().layout().start());
    let levels: Vec<_> = (1..=100).map(level).collect();
    for wanted in [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard] {
        assert!(levels.iter().filter(|&&level| level == wanted).count() >= 15, "{wanted:?}");
    }
}

#[test]
fn a_won_game_is_easy_and_a_stuck_one_hard() {
    let level = |text: &str| Difficulty::of(&text.parse::<Position>().unwrap());
    assert_eq!(level("Foundations: KC KD KH KS\n-\n-\n-\n-\n-\n-\n-"), Difficulty::Easy);
    assert_eq!(level("Foundations: KC KD TH KS\n<JH> <KH> QH\n-\n-\n-\n-\n-\n-"), Difficulty::Hard);
}

#[test]
fn a_finished_rating_keeps_giving_its_level() {
    for position in mixed(40) {
        let mut rating = DifficultyRating::new(&position);
        let levels: Vec<_> = (0..40).filter_map(|_| rating.advance()).collect();
        assert!(levels.len() > 1 && levels.iter().all(|&level| level == levels[0]));
    }
}
