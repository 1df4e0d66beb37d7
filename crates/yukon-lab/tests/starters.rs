//! The fair deals that come with the program. If these fail, the example `starters` must be run again.

use std::collections::HashSet;

use yukon_coach::{Difficulty, is_fair};
use yukon_core::{Deal, Rules};
use yukon_lab::fair_deals::fingerprint;

fn check(rules: Rules, step: usize) {
    let file = format!("../yukon-session/src/deal/starters/{}.txt", rules.key());
    let file = std::fs::read_to_string(file).unwrap();
    let [coach, lines @ ..] = &Vec::from_iter(file.lines())[..] else { panic!("an empty file") };
    assert_eq!((*coach, lines.len()), (&*fingerprint(rules), Difficulty::ALL.len()));
    for (line, level) in lines.iter().zip(Difficulty::ALL) {
        let deals = Vec::from_iter(line.split(' ').map(|it| it.parse::<Deal>().unwrap()));
        assert_eq!(HashSet::<_>::from_iter(&deals).len(), deals.len());
        for deal in deals.into_iter().step_by(step) {
            let start = deal.under(rules).layout().start();
            assert_eq!((Difficulty::of(&start), is_fair(&start)), (level, true), "{deal}");
        }
    }
}

#[test]
fn todays_coach_chose_them_and_a_sample_is_fair() {
    Rules::ALL.iter().for_each(|&rules| check(rules, 100));
}

#[test]
#[ignore = "takes minutes"]
fn every_one_is_fair() {
    Rules::ALL.iter().for_each(|&rules| check(rules, 1));
}
