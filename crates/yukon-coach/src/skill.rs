//! How well a player of Yukon plays, from the costs of their choices, and which habit they drop.
//!
//! Costs alone would flatter whoever plays easy deals, where there is little to get wrong. So each
//! is set against what was at stake. `docs/internals/skill.md` has the fit and its check.

use std::ops::Range;

use yukon_core::{Move, Position, Table};

use crate::alternating::sketch::Sketch;
use crate::alternating::sketch_lapses::lapse;
use crate::model::Model;
use crate::weights::trained;
use crate::{Grades, Habit};

/// The share of shuffled deals that the coach wins, and so a player who makes no error.
pub const COACH_WINS: f32 = 0.7;
/// Costs overstate what a player loses, since the coach's estimates are noisy.
pub const WINS_PER_COST: f32 = 0.6;
/// A player whose errors are this share of the stakes wins half as often as the coach.
const HALVING_RATE: f32 = 1.21;
const STEEPNESS: f32 = 1.2;
/// The part of the margin that more games do not shrink, as kinds of player differ.
const MODEL_ERROR: f32 = 0.04;
/// A margin of so many standard errors holds the truth nine times in ten.
const STANDARD_ERRORS: f32 = 1.645;
/// Costs suppose that later turn-ups will be planned, so they flatter a player who seldom plans one.
const DRIFT: f32 = 6.0;
/// A plan that costs less may be as good as the coach's.
const NOTICEABLE_COST: f32 = 0.005;

/// The play from one turn-up to the next.
pub struct Stretch {
    /// Its places among the game's moves.
    pub moves: Range<usize>,
    /// The chance that it gave away.
    pub cost: f32,
    /// That as a share of the chance, times the stretch's weight.
    pub error: f32,
    /// The same for a plan taken at random.
    pub stakes: f32,
    /// The habit that it dropped.
    pub lapse: Option<Habit>,
}

/// The stretches of a graded game of Yukon, for as long as the face-up cards left it any chance.
pub fn stretches(start: &Position, moves: &[Move], grades: &Grades) -> Vec<Stretch> {
    let (mut position, mut table, mut first) = (start.clone(), start.table().clone(), 0);
    let mut stretches = Vec::new();
    for (index, &step) in moves.iter().enumerate() {
        if grades.chances[first] == 0.0 || position.play(step).is_err() {
            break;
        }
        if position.table().unseen() != table.unseen() || index + 1 == moves.len() {
            stretches.push(stretch(&table, moves, first..index + 1, grades));
            (table, first) = (position.table().clone(), index + 1);
        }
    }
    let drifts = stretches.iter().filter(|it| it.lapse == Some(Habit::PlanAhead)).count();
    let share = drifts as f32 / stretches.len().max(1) as f32;
    stretches.iter_mut().for_each(|it| it.error *= 1.0 + DRIFT * share * share);
    stretches
}

fn stretch(table: &Table, game: &[Move], moves: Range<usize>, grades: &Grades) -> Stretch {
    let chance = grades.chances[moves.start];
    let cost: f32 = grades.decisions[moves.clone()].iter().map(|it| it.cost).sum();
    let plans = Sketch::of(table).prospects(trained(table.rules()), &mut Default::default());
    let best = plans.first().map(|it| it.chance).filter(|&best| best > 0.0);
    let stakes = best.map_or(0.0, |best| {
        plans.iter().map(|it| 1.0 - it.chance / best).sum::<f32>() / plans.len() as f32
    });
    // Late, desperate and all-or-nothing choices are noisier, and count for less.
    let weight = (chance * table.unseen().len().max(1) as f32 / 10.0 / (stakes + 0.03)).sqrt();
    let lapse = lapse(table, &game[moves.clone()], cost > NOTICEABLE_COST);
    Stretch {
        moves,
        cost,
        error: weight * (cost / chance).min(1.0),
        stakes: weight * stakes,
        lapse,
    }
}

/// The share of shuffled deals that a player would win, between the ends of its margin. It is
/// given each game's errors and stakes, and needs two games.
pub fn estimate(games: &[[f32; 2]]) -> Option<[f32; 3]> {
    let [errors, stakes] = [0, 1].map(|part| games.iter().map(|game| game[part]).sum::<f32>());
    let count = Some(games.len() as f32).filter(|&count| count > 1.0 && stakes > 0.0)?;
    let rate = errors / stakes;
    let squares: f32 = games.iter().map(|[errors, stakes]| (errors - rate * stakes).powi(2)).sum();
    let spread = STANDARD_ERRORS * (squares * count / (count - 1.0)).sqrt() / stakes;
    let wins_at = |rate: f32| COACH_WINS / (1.0 + (rate.max(0.0) / HALVING_RATE).powf(STEEPNESS));
    let wins = wins_at(rate);
    let margin = |rate| (wins_at(rate) - wins).hypot(MODEL_ERROR);
    Some([(wins - margin(rate + spread)).max(0.0), wins, wins + margin(rate - spread)])
}

/// The habit whose lapses cost most, of those that are clearly dropped, with that cost. It is given
/// how often each was dropped in so many games, and what that cost.
pub fn habit_to_work_on(lapses: &[(Habit, (usize, f32))], games: usize) -> Option<(Habit, f32)> {
    // In twenty games. A strong player stays under these.
    let most_by_chance = |habit| match habit {
        Habit::LetColumnWait => 2,
        Habit::KeepHosts => 8,
        _ => 20,
    };
    let is_clear = |&&(habit, (count, _)): &&(Habit, (usize, f32))| {
        count * 20 > most_by_chance(habit) * games && count > 2
    };
    let clear = lapses.iter().filter(is_clear).map(|&(habit, (_, cost))| (habit, cost));
    clear.max_by(|one, other| one.1.total_cmp(&other.1))
}
