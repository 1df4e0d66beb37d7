//! Grades of whole games.

use std::collections::HashSet;

use rand_mt::Mt;
use yukon_coach::{Decision, Grade, Grades, Grading, Habit, HintSearch, advise, follow_hints};
use yukon_core::{Card, Column, Deal, Move, Place, Position, Rank, Rules, Table, Target};

use crate::boards::{below, mixed, reshuffled, trials};

fn grade(start: &Position, moves: &[Move]) -> Grades {
    let mut grading = Grading::new(start, moves);
    let grades = std::iter::repeat_with(|| grading.advance()).flatten().next().unwrap();
    assert_eq!(grading.advance().as_ref(), Some(&grades));
    grades
}

fn grade_text(board: &str, moves: &str) -> Grades {
    let moves: Vec<_> = moves.split_whitespace().map(|step| step.parse().unwrap()).collect();
    grade(&board.parse().unwrap(), &moves)
}

/// Up to 25 moves, each a hint or a random one, with the table before each.
fn careless(start: &Position, seed: u32) -> (Vec<Move>, Vec<Table>) {
    let (mut position, mut random) = (start.clone(), Mt::new(seed));
    let play = || {
        let table = position.table().clone();
        let moves = table.legal_moves();
        let step = match below(&mut random, 3) {
            0 => advise(&table).step?,
            _ => *moves.get(below(&mut random, moves.len().max(1)))?,
        };
        position.play(step).unwrap();
        Some((step, table))
    };
    std::iter::from_fn(play).take(25).unzip()
}

const TOSS_UP: &str = "Foundations: KC KD 9H QS\n<JH> <TH> QH\nKS\nKH\n-\n-\n-\n-";

#[test]
fn the_coachs_own_games_are_perfect() {
    for start in mixed(trials(8)) {
        let grades = grade(&start, &follow_hints(&start));
        assert!(grades.decisions.iter().all(|decision| decision.cost == 0.0), "{start}");
        assert!(grades.accuracy.is_none_or(|accuracy| accuracy == 100.0));
        assert!([0.0, 1.0].contains(grades.chances.last().unwrap()));
    }
}

#[test]
fn the_middle_of_another_sound_plan_is_no_mistake() {
    let mut middles = 0;
    for start in (1..=trials(60)).map(|number| Deal::kpat(number).unwrap().layout().start()) {
        let best = advise(start.table());
        let mut deliberation = HintSearch::avoiding(start.table(), &best.plan);
        let other = std::iter::repeat_with(|| deliberation.advance()).flatten().next().unwrap();
        if other.plan.len() > 1 && other.goal.is_some() && other.chance() + 0.03 > best.chance() {
            let decisions = grade(&start, &other.plan).decisions;
            assert!(decisions.iter().all(|decision| !decision.grade.is_bad()), "{start}");
            middles += other.plan.len() - 1;
        }
    }
    assert!(middles >= trials(5) as usize, "only {middles} moves were in the middle of a plan");
}

#[test]
fn a_choice_is_told_from_the_luck_of_its_turn_up() {
    let lucky = grade_text(TOSS_UP, "QH-KS");
    let unlucky = grade_text(&TOSS_UP.replace("<JH> <TH>", "<TH> <JH>"), "QH-KS");
    assert_eq!((lucky.chances[1], unlucky.chances[1]), (1.0, 0.0));
    assert_eq!(lucky.chances[0], unlucky.chances[0]);
    assert!(lucky.decisions[0].luck > 0.4 && unlucky.decisions[0].luck < -0.4);
    assert_eq!((unlucky.decisions[0].grade, unlucky.accuracy), (Grade::Good, Some(100.0)));
}

#[test]
fn sending_the_only_host_home_is_a_blunder_against_its_habit() {
    let grades = grade_text(TOSS_UP, "KS-F");
    let Decision { cost, luck, grade, better, habit, .. } = &grades.decisions[0];
    assert_eq!((*cost, *luck, *grade), (grades.chances[0], 0.0, Grade::Blunder));
    assert_eq!((&better[..], *habit), (&["QH-KS".parse().unwrap()][..], Some(Habit::KeepHosts)));
    assert_eq!(grades.accuracy, Some(100.0 * (1.0 - cost)));
}

#[test]
fn a_game_without_a_choice_has_no_accuracy() {
    assert_eq!(grade_text(TOSS_UP, "").accuracy, None);
    let forced = grade_text("Foundations: KC KD KH QS\nKS\n-\n-\n-\n-\n-\n-", "KS-F");
    assert_eq!((forced.decisions[0].grade, forced.accuracy), (Grade::Forced, None));
}

#[test]
fn grading_stops_at_a_refused_move_and_takes_an_idle_one_as_free() {
    let grades = grade_text(TOSS_UP, "KS-7 QH-F QH-KS");
    assert_eq!((grades.chances.len(), grades.decisions[0].cost), (2, 0.0));
}

#[test]
fn a_grade_does_not_depend_on_the_cards_that_are_face_down() {
    for start in mixed(trials(24)) {
        let Some(&step) = start.table().legal_moves().last() else { continue };
        let [one, other] = [&start, &reshuffled(&start)].map(|start| grade(start, &[step]));
        assert_eq!(one.chances[0], other.chances[0]);
        let luck = one.decisions[0].luck;
        let mut other = other.decisions[0].clone();
        other.luck = luck;
        assert_eq!(one.decisions[0], other);
    }
}

fn check_habit(habit: Habit, table: &Table, step: Move, better: &[Move]) {
    let after = table.after(step).unwrap();
    let is_waiting = |card: Card| table.place(card) != Place::Home;
    let digs = |table: &Table, card| match table.place(card) {
        Place::FaceUp(column, _) => table.hidden(column),
        other => panic!("{card} is {other:?}"),
    };
    assert!(!better.contains(&step));
    match habit {
        Habit::MoveWithPurpose => assert!(after.is_some()),
        Habit::PlanAhead => assert!(after.is_none() && better.len() > 1),
        Habit::DigDeepest if after.is_none() => {
            let (last, first) = better.split_last().unwrap();
            let end = first.iter().fold(table.clone(), |t, &step| t.after(step).unwrap().unwrap());
            assert!(digs(table, step.card) < digs(&end, last.card));
        }
        Habit::DigDeepest => {}
        Habit::ThinkOfTheTwin => {
            let Target::Card(host) = step.target else { panic!("{step} takes no host") };
            assert!(Rules::Yukon.guests(host).all(is_waiting));
            let uncovered = |table: &Table| Column::ALL.map(|column| table.uncovered(column));
            let mut hosts = after.iter().flat_map(uncovered).flatten();
            assert!(hosts.all(|card| !Rules::Yukon.fits(step.card, card)));
        }
        Habit::KeepHosts => {
            assert!(
                step.target == Target::Foundation && Rules::Yukon.guests(step.card).any(is_waiting)
            );
        }
        Habit::LetColumnWait => assert!(Rank::new(13) == Some(step.card.rank()) && after.is_some()),
    }
}

#[test]
fn grades_add_up_and_bad_ones_come_with_a_better_plan_and_a_true_habit() {
    let mut habits = HashSet::new();
    for seed in 1..=trials(16) {
        let start = Deal::kpat(seed).unwrap().layout().start();
        let (moves, tables) = careless(&start, seed);
        let Grades { chances, decisions, .. } = grade(&start, &moves);
        assert_eq!((chances.len(), decisions.len()), (moves.len() + 1, moves.len()));
        for (index, Decision { cost, luck, grade, better, habit, .. }) in
            decisions.iter().enumerate()
        {
            let (table, step) = (&tables[index], moves[index]);
            assert!((chances[index] - cost + luck - chances[index + 1]).abs() < 1e-6);
            assert!(*cost >= 0.0 && (*cost == 0.0 || !table.is_hop(step)));
            assert!(*luck == 0.0 || table.after(step) == Ok(None));
            assert_eq!((grade.is_bad(), grade.is_bad()), (*cost >= 0.05, !better.is_empty()));
            assert!(
                better.first().is_none_or(|&first| first != step && table.check(first).is_ok())
            );
            if let Some(habit) = *habit {
                check_habit(habit, table, step, better);
                habits.insert(habit);
            }
        }
    }
    assert!(habits.len() >= 3, "only {habits:?} came up");
}
