//! Grades every move of a game, by the chance of winning before it and after it.

use yukon_core::{Move, Position, Table, Target};

use crate::arrangement::is_known;
use crate::chance::{Chance, retell};
use crate::driver::{Coach, coach_for};
use crate::effect::is_idle;
use crate::hindsight::Hindsight;
use crate::{Advice, Decision, Grade, Grades};

/// The making of a game's [`Grades`], in slices. Each table is judged by what showed on it.
///
/// ```
/// use yukon_coach::{Grading, follow_hints};
///
/// let start = "1".parse::<yukon_core::Deal>()?.layout().start();
/// let grades = Grading::new(&start, &follow_hints(&start)).finish();
/// assert_eq!(grades.accuracy, Some(100.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Grading {
    moves: Vec<Move>,
    /// The table before each move, and after the last.
    tables: Vec<Table>,
    /// The coach's view of each table so far.
    views: Vec<View>,
    /// Moves known to have lost the game, each with the index of the first move made knowing it.
    losses: Vec<(usize, Move)>,
    coach: Box<dyn Coach>,
    stage: Stage,
}

struct View {
    /// There is none once the game is proved lost.
    advice: Option<Advice>,
    /// The chance after the table's move and before its turn-up, where that needed weighing.
    gamble: Option<Chance>,
}

enum Stage {
    Advising,
    Weighing,
    Revising(Grades, Vec<Hindsight>),
    Done(Grades),
}

impl View {
    fn chance(&self) -> f32 {
        self.advice.as_ref().map_or(0.0, Advice::plain_chance)
    }
}

impl Grading {
    /// Prepares to grade a game. A move that is refused is left out, with all after it.
    pub fn new(start: &Position, moves: &[Move]) -> Grading {
        let mut position = start.clone();
        let (mut played, mut tables) = (Vec::new(), vec![start.table().clone()]);
        for &step in moves {
            let (Ok(step), Ok(_)) = (position.table().check(step), position.play(step)) else {
                break;
            };
            played.push(step);
            tables.push(position.table().clone());
        }
        let (coach, stage) = (coach_for(start.table().rules()), Stage::Advising);
        Grading { moves: played, tables, views: Vec::new(), losses: Vec::new(), coach, stage }
    }

    /// Does all the work that is left, for a caller that may block.
    pub fn finish(mut self) -> Grades {
        loop {
            if let Some(grades) = self.advance() {
                return grades;
            }
        }
    }

    /// Notes that, once `played` moves had been made, the player knew `losing` to have lost the
    /// game. From there on, a choice is compared with the best plan that does without it.
    pub fn knowing(mut self, played: usize, losing: Move) -> Grading {
        self.losses.push((played, losing));
        self
    }

    /// Works for a few milliseconds. Gives the grades once they are ready, and ever after.
    pub fn advance(&mut self) -> Option<Grades> {
        self.stage = match &mut self.stage {
            Stage::Done(grades) => return Some(grades.clone()),
            Stage::Advising => {
                let advice = self.coach.hint(&self.tables[self.views.len()], &[])?;
                self.views.push(View { advice: Some(advice), gamble: None });
                self.go_on()
            }
            Stage::Weighing => {
                let index = self.views.len() - 1;
                let chance = self.coach.weigh(&self.tables[index], self.moves[index])?;
                self.views[index].gamble = Some(chance);
                self.go_on()
            }
            Stage::Revising(grades, hindsights) => match hindsights.last_mut() {
                None => Stage::Done(grades.clone()),
                Some(hindsight) => {
                    let revision = hindsight.advance(grades)?;
                    hindsights.pop();
                    let (mut grades, hindsights) = (grades.clone(), std::mem::take(hindsights));
                    if let Some((index, advice, cost)) = revision {
                        let cost = if advice.step == Some(self.moves[index]) { 0.0 } else { cost };
                        let luck = grades.decisions[index].luck;
                        grades.decisions[index] = self.decision(index, Some(&advice), cost, luck);
                        grades.accuracy = grades.accuracy.map(|_| accuracy(&grades.decisions));
                    }
                    Stage::Revising(grades, hindsights)
                }
            },
        };
        None
    }

    /// Passes over the moves that need no thought, and starts on the next that does.
    fn go_on(&mut self) -> Stage {
        loop {
            let index = self.views.len() - 1;
            let view = &self.views[index];
            let Some(next) = self.tables.get(index + 1) else {
                let grades = self.grades();
                let costly = (0..self.moves.len()).filter(|&i| grades.decisions[i].cost > 0.0);
                let hindsights = costly.filter_map(|index| self.hindsight(index)).collect();
                return Stage::Revising(grades, hindsights);
            };
            let advice = match view.advice.as_ref().filter(|_| view.chance() > 0.0) {
                None => None,
                // Idle moves change nothing, so a run of them needs thought only at its end.
                Some(advice) if self.is_idle(index) && self.is_idle(index + 1) => {
                    Some(advice.clone())
                }
                Some(_) if self.is_gamble(index) && view.gamble.is_none() => {
                    return Stage::Weighing;
                }
                Some(advice) => match advice.continued(next) {
                    None => return Stage::Advising,
                    rest => rest,
                },
            };
            self.views.push(View { advice, gamble: None });
        }
    }

    fn hindsight(&self, index: usize) -> Option<Hindsight> {
        let known = self.losses.iter().filter(|&&(played, _)| played <= index);
        let lost = Vec::from_iter(known.map(|&(_, losing)| losing));
        let advice = self.views[index].advice.as_ref().filter(|it| it.plain_chance() > 0.0)?;
        Hindsight::new(index, &self.tables[index], advice, &lost)
    }

    /// Whether a move turned up a card that nobody could know, and not as the coach advised.
    fn is_gamble(&self, index: usize) -> bool {
        self.is_draw(index) && !self.is_free(index)
    }

    fn is_draw(&self, index: usize) -> bool {
        let table = &self.tables[index];
        !is_known(table) && table.unseen() != self.tables[index + 1].unseen()
    }

    /// Whether a move costs nothing, whatever the estimates on either side of it say.
    fn is_free(&self, index: usize) -> bool {
        let (table, step) = (&self.tables[index], self.moves[index]);
        let advised = self.views[index].advice.as_ref().and_then(|advice| advice.step);
        advised == Some(step)
            || self.is_idle(index)
            || is_safe(table, step)
            || self.is_forced(index)
    }

    fn is_idle(&self, index: usize) -> bool {
        self.moves.get(index).is_some_and(|&step| is_idle(&self.tables[index], step))
    }

    fn is_forced(&self, index: usize) -> bool {
        self.tables[index].legal_moves().len() == 1
    }

    fn grades(&self) -> Grades {
        let mut chances: Vec<f32> = self.views.iter().map(View::chance).collect();
        // Between turn-ups, a free move leaves the chance as it was, unless a loss is then proved.
        for index in (0..self.moves.len()).filter(|&i| !self.is_draw(i) && self.is_free(i)) {
            if chances[index + 1] > 0.0 {
                chances[index + 1] = chances[index + 1].max(chances[index]);
            }
        }
        // A table is worth at least what the player made of it before seeing another card.
        let mut kept = vec![0.0; self.moves.len()];
        for index in (0..self.moves.len()).rev() {
            kept[index] = match self.is_draw(index) {
                true => self.views[index].gamble.map_or(chances[index], |chance| chance.0),
                false => chances[index + 1],
            };
            if self.is_free(index) || kept[index] > chances[index] {
                chances[index] = kept[index];
            }
        }
        retell(&self.tables, &mut chances, &mut kept);
        let decide = |(index, kept): (usize, f32)| {
            let advice = self.views[index].advice.as_ref();
            self.decision(index, advice, chances[index] - kept, chances[index + 1] - kept)
        };
        let decisions: Vec<_> = kept.into_iter().enumerate().map(decide).collect();
        let had_choice = (0..self.moves.len()).any(|i| chances[i] > 0.0 && !self.is_forced(i));
        Grades { chances, accuracy: had_choice.then(|| accuracy(&decisions)), decisions }
    }

    fn decision(&self, index: usize, advice: Option<&Advice>, cost: f32, luck: f32) -> Decision {
        let grade = if self.is_forced(index) { Grade::Forced } else { Grade::of(cost) };
        let better = advice.filter(|_| grade.is_bad());
        let (table, played) = (&self.tables[index], &self.moves[index..]);
        let habit = better.and_then(|better| self.coach.broken_habit(table, played, better));
        let better = better.map(|better| better.plan.clone()).unwrap_or_default();
        Decision { cost, luck, grade, better, habit }
    }
}

fn accuracy(decisions: &[Decision]) -> f32 {
    decisions.iter().fold(100.0, |rest, decision| rest * (1.0 - decision.cost))
}

/// Whether a move sends home a card that no other can need.
fn is_safe(table: &Table, step: Move) -> bool {
    let is_spent = table.rules().guests(step.card).all(|card| table.foundations().holds(card));
    step.target == Target::Foundation && is_spent || table.safe_home_move() == Some(step)
}
