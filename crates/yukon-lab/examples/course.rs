//! Finds the positions of the course and its drills: `course GAME DEALS`. It prints the lines of
//! the session's `course/positions.txt`, from the coach's own games of so many deals.

use std::collections::BTreeMap;
use std::error::Error;

use yukon_coach::driver::{Coach, coach_for};
use yukon_coach::{Advice, Grading, Habit, HintSearch, advise};
use yukon_core::{Colour, Column, Deal, Move, Place, Position, Rank, Rules, Table, Target};

const FIRST_DEAL: u32 = 7_000_001;
/// A plan that costs less than the first of these is as good as the best, and any other must cost
/// the second. The tempting move costs the third.
const AS_GOOD: f32 = 0.02;
const WORSE: f32 = 0.05;
const CLEARLY_WORSE: f32 = 0.08;
const LONGEST_COLUMN: usize = 14;
const LESSON: usize = 4;
/// How many positions a habit of Yukon gets, with its drills.
const WITH_DRILLS: usize = 16;

/// The lesson that a position would serve, which of its positions it would be, and the tempting move.
type Use = (&'static str, usize, Option<Move>);

/// Every way to turn up a card in at most so many moves.
fn ways(table: &Table, length: usize) -> Vec<Vec<Move>> {
    let on_from = |step: Move| match table.after(step) {
        Ok(None) => vec![vec![step]],
        Ok(Some(next)) if length > 1 => {
            ways(&next, length - 1).into_iter().map(|way| [vec![step], way].concat()).collect()
        }
        _ => Vec::new(),
    };
    table.legal_moves().into_iter().flat_map(on_from).collect()
}

/// For the lessons that ask for the shortest way to a turn-up.
fn use_for_digging(table: &Table, plan: &[Move], tempting: Option<Move>) -> Option<Use> {
    let Place::FaceUp(_, load) = table.place(plan[0].card) else { return None };
    let (lesson, place) = match (plan.len(), plan[0].target) {
        // The order of the court cards is one more thing to think of.
        (1, Target::Card(host)) if host.rank() > Rank::new(10)? => return None,
        (1, Target::Card(host)) if load == 0 => {
            let is_second = match table.rules() {
                Rules::Alaska => host.rank() < plan[0].card.rank(),
                Rules::Yukon | Rules::Russian => plan[0].card.colour() == Colour::Black,
            };
            ("building", usize::from(is_second))
        }
        (1, Target::Card(_)) if load > 1 => ("building", 2),
        (1, Target::Empty) => ("kings", 0),
        (1, Target::Foundation) => ("kings", 1),
        (2, _) if tempting.is_none() => ("kings", 2),
        (2, _) => ("backwards", usize::from(load > 0)),
        (length @ (3 | 4), _) if tempting.is_some() => ("backwards", length - 1),
        _ => return None,
    };
    let is_the_plan = |way: &Vec<Move>| plan.iter().all(|step| way.contains(step));
    ways(table, plan.len()).iter().all(is_the_plan).then_some((lesson, place, tempting))
}

fn lesson_of(habit: Habit, rules: Rules) -> Option<&'static str> {
    Some(match (habit, rules) {
        (Habit::MoveWithPurpose, _) => "purpose",
        (Habit::PlanAhead, _) => "plan",
        (Habit::DigDeepest, _) => "deepest",
        (Habit::ThinkOfTheTwin, _) => "rival",
        (Habit::KeepHosts, Rules::Yukon | Rules::Alaska) => "home",
        (Habit::LetColumnWait, Rules::Yukon | Rules::Russian) => "column",
        _ => return None,
    })
}

fn uses(coach: &dyn Coach, table: &Table, advice: &Advice, others: &[Move]) -> Vec<Use> {
    let for_habit = |&step: &Move| {
        let lesson = lesson_of(coach.broken_habit(table, &[step], advice)?, table.rules())?;
        Some((lesson, 0, Some(step))).filter(|_| advice.plan.len() < 5)
    };
    let for_digging = use_for_digging(table, &advice.plan, others.first().copied());
    // Whatever else is wrong with it, the nearest turn-up is then not the best.
    let shortest = if table.rules() == Rules::Russian { 1 } else { 2 };
    let nearest = others
        .iter()
        .find(|&&step| table.after(step) == Ok(None) && (shortest..5).contains(&advice.plan.len()));
    let for_planning = nearest.map(|&step| ("plan", 0, Some(step)));
    others.iter().filter_map(for_habit).chain(for_digging).chain(for_planning).collect()
}

fn cost(position: &Position, step: Move) -> f32 {
    Grading::new(position, &[step]).finish().decisions[0].cost
}

/// The first moves of the best plan and of one other that is as good, unless there are more such
/// plans, or one that is neither as good nor worse.
fn right_moves(position: &Position, best: &Advice) -> Option<Vec<Move>> {
    let (table, mut plans) = (position.table(), vec![best.plan.clone()]);
    loop {
        let avoided = Vec::from_iter(plans.iter().map(|plan| plan[0]));
        let mut search = HintSearch::avoiding(table, &avoided);
        let next = std::iter::repeat_with(|| search.advance()).flatten().next()?;
        let gap = best.chance() - next.chance();
        if next.goal.is_none() || avoided.contains(&next.plan[0]) || gap >= WORSE {
            let mut moves = table.legal_moves();
            moves.retain(|step| plans.iter().any(|plan| plan.contains(step)));
            return moves.iter().all(|&step| cost(position, step) < AS_GOOD).then_some(moves);
        }
        (gap < AS_GOOD && plans.len() < 2).then(|| plans.push(next.plan))?;
    }
}

fn written(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
}

fn main() -> Result<(), Box<dyn Error>> {
    let [rules, deals] = &Vec::from_iter(std::env::args().skip(1))[..] else {
        return Err("usage: course GAME DEALS".into());
    };
    let rules: Rules = rules.parse()?;
    let wanted = |lesson: &str| match lesson {
        "building" | "kings" | "backwards" => 1,
        _ if rules == Rules::Yukon => WITH_DRILLS,
        _ => LESSON,
    };
    // The positions for each place in a lesson, the simplest first.
    let mut found = BTreeMap::<(&str, usize), Vec<(usize, Deal, String)>>::new();
    for deal in (FIRST_DEAL..).filter_map(Deal::kpat).take(deals.parse()?) {
        let deal = deal.under(rules);
        let (mut position, mut played, mut coach) =
            (deal.layout().start(), Vec::new(), coach_for(rules));
        loop {
            let (table, advice) = (position.table().clone(), advise(position.table()));
            if advice.plan.is_empty() || table.unseen().len() < 3 || advice.chance() < 0.2 {
                break;
            }
            let legal = table.legal_moves();
            let fits_a_phone =
                Column::ALL.iter().all(|&it| table.face_up(it).len() <= LONGEST_COLUMN);
            let is_likely = fits_a_phone
                && (advice.goal.is_some() || table.after(advice.plan[0]) == Ok(None))
                && !advice.plan.iter().any(|&step| table.is_hop(step));
            let mut others = legal.clone();
            others.retain(|&step| {
                is_likely
                    && !advice.plan.contains(&step)
                    && coach.quick_cost(&table, step) >= CLEARLY_WORSE
            });
            let clear_answers = |lesson, tempting: Option<Move>| {
                tempting.is_none_or(|step| cost(&position, step) >= CLEARLY_WORSE).then_some(())?;
                let is_the_way =
                    |moves: &Vec<Move>| moves.iter().all(|step| advice.plan.contains(step));
                right_moves(&position, &advice)
                    .filter(|moves| wanted(lesson) > 1 || is_the_way(moves))
            };
            let in_columns = yukon_core::Card::all().filter(|&it| !table.foundations().holds(it));
            let hardness = 100 * advice.plan.len() + 10 * legal.len() + 5 * in_columns.count();
            let uses = if is_likely { uses(&*coach, &table, &advice, &others) } else { Vec::new() };
            for (lesson, place, tempting) in uses {
                let kept = found.entry((lesson, place)).or_default();
                // A habit's positions are the first that come, so that they are not all the simplest.
                let has_room =
                    kept.len() < wanted(lesson) || wanted(lesson) == 1 && hardness < kept[0].0;
                if has_room
                    && kept.iter().all(|it| it.1 != deal)
                    && let Some(right) = clear_answers(lesson, tempting)
                {
                    let moves =
                        [&played[..], &advice.plan, tempting.as_slice(), &right].map(written);
                    kept.push((hardness, deal, moves.join(" | ")));
                    kept.sort_by_key(|it| it.0);
                    kept.truncate(wanted(lesson));
                    break;
                }
            }
            let next = table.safe_home_move().map_or(advice.plan, |safe| vec![safe]);
            next.iter().try_for_each(|&step| position.play(step).map(drop))?;
            played.extend(next);
        }
    }
    for ((lesson, _), positions) in found {
        // The lesson's positions come first, and rise through all that were found.
        let gap = positions.len().div_ceil(LESSON + 1);
        let mut positions = Vec::from_iter(positions.into_iter().enumerate());
        positions.sort_by_key(|(index, _)| index % gap != 0 || index / gap >= LESSON);
        for (_, (_, deal, moves)) in positions {
            println!("{}", format!("{lesson} | {deal} | {moves}").trim_end());
        }
    }
    Ok(())
}
