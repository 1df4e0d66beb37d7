//! Fair deals.

use yukon_coach::random::Random;
use yukon_coach::{FairnessTest, Grading, follow_hints, is_fair};
use yukon_core::{Deal, Move, Position, Rules};
use yukon_solver::{Limits, Verdict, solve};

fn is_winnable(position: &Position) -> bool {
    matches!(solve(position, Limits::default()), Verdict::Winnable(_))
}

fn is_graded_bad(position: &Position, step: Move) -> bool {
    let grades = Grading::new(position, &[step]).finish();
    grades.decisions[0].grade.is_bad()
}

fn good_moves_win(mut position: Position, random: &mut Random) -> bool {
    while position.table().unseen().len() > 1 && is_winnable(&position) {
        let mut moves = position.table().legal_moves();
        random.shuffle(&mut moves);
        let is_good = |&step: &Move| moves.len() == 1 || !is_graded_bad(&position, step);
        let step =
            position.table().safe_home_move().or_else(|| moves.iter().copied().find(is_good));
        position.play(step.unwrap()).unwrap();
    }
    is_winnable(&position)
}

fn hints_win(start: &Position) -> bool {
    let mut position = start.clone();
    follow_hints(start).into_iter().for_each(|step| drop(position.play(step)));
    position.table().is_won()
}

#[test]
fn moves_that_are_graded_good_win_fair_deals_and_often_lose_others_that_the_hints_win() {
    let starts = (1..).map(|it| Deal::kpat(it).unwrap().under(Rules::Russian).layout().start());
    let won = starts.filter(|start| is_winnable(start) && hints_win(start));
    let (fair, unfair): (Vec<_>, Vec<_>) = won.take(30).partition(is_fair);
    let mut random = Random::new(5);
    let [fair, unfair] = [fair, unfair].map(|starts| {
        assert!(starts.len() >= 5);
        let games = starts.into_iter().cycle().take(60);
        games.filter(|start| !good_moves_win(start.clone(), &mut random)).count()
    });
    assert!(fair <= 3 && unfair > 2 * fair, "of 60 games each, {fair} and {unfair} were lost");
}

#[test]
fn a_won_game_is_fair_and_a_stuck_one_is_not_and_the_answer_stays() {
    let won = "Foundations: KC KD KH KS\n-\n-\n-\n-\n-\n-\n-";
    let stuck = "Foundations: KC KD TH KS\n<JH> <KH> QH\n-\n-\n-\n-\n-\n-";
    for (text, is_fair) in [(won, true), (stuck, false)] {
        let mut test = FairnessTest::new(&text.parse().unwrap());
        let answers = Vec::from_iter((0..100).filter_map(|_| test.advance()));
        assert!(answers.len() > 1 && answers.iter().all(|&answer| answer == is_fair));
    }
}
