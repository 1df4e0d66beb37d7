//! All that a review finds out about a game, before any of it is put in words.

use yukon_coach::{Decision, Grade, Grading};
use yukon_core::{Move, Position, Table};
use yukon_library::game::{Choice, Game, Replay, Step};
use yukon_solver::Verdict;

use super::warning::Warning;
use crate::skill::{Measured, measure};
use crate::why::truth::{CoachsMove, Loss, Proof, Truth, verdict_after};
use crate::work::until;

/// The earlier tries past these are not looked into.
const MOST_TRIES: usize = 20;

pub(crate) struct Account {
    pub game: Game,
    /// The moves in effect.
    pub line: Line,
    /// The lines that go beyond or beside them.
    pub tries: Vec<Line>,
    pub proof: Option<Proof>,
    /// In order.
    pub moments: Vec<Moment>,
    /// A glance has only the losing move.
    pub is_complete: bool,
    /// An earlier try is looked at by itself, and has no accuracy of its own.
    pub is_earlier_try: bool,
    /// For the player's skill, if that needs it.
    pub measured: Option<Measured>,
}

pub(crate) struct Line {
    pub steps: Vec<Step>,
    pub truth: Truth,
    /// Its moves that no line before it has, up to the losing one. After that nothing is left to lose.
    pub graded: Vec<Graded>,
    /// The coach's chance before each of those, and after the last unless it lost.
    pub chances: Vec<f32>,
}

pub(crate) struct Graded {
    pub decision: Decision,
    pub choice: Choice,
    /// Whether anyone had to think: it was neither automatic, nor the only move, nor a formality.
    pub took_thought: bool,
}

/// The losing move, or a missed plan.
pub(crate) struct Moment {
    /// The place before each move that missed the plan. The first is the one to show.
    pub places: Vec<usize>,
    pub before: Position,
    pub played: Move,
    /// The one thing that the review recommends there.
    pub plan: Vec<Move>,
    pub kind: MomentCause,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MomentCause {
    Loss,
    Risk,
    /// A risk, though as the cards lay the better plan would have lost.
    LuckyRisk,
}

impl Account {
    pub async fn glance(game: Game, is_earlier_try: bool) -> Account {
        let truth = Truth::find(game.start_position(), game.moves().collect(), true).await;
        let (steps, (graded, chances)) = (game.steps().to_vec(), Default::default());
        let line = Line { steps, truth, graded, chances };
        let moments = moments(&game, &line).await;
        Account {
            game,
            line,
            tries: Vec::new(),
            proof: None,
            moments,
            is_complete: false,
            is_earlier_try,
            measured: None,
        }
    }

    pub async fn of(game: Game, is_earlier_try: bool) -> Account {
        let line = Line::judge(&game, game.start_position(), game.steps().to_vec(), 0).await;
        let mut tries: Vec<Line> = Vec::new();
        for (start, steps) in if is_earlier_try { Vec::new() } else { earlier_tries(&game) } {
            let from = tries.iter().chain([&line]).map(|it| shared(&it.steps, &steps)).max();
            tries.push(Line::judge(&game, start, steps, from.unwrap_or(0)).await);
        }
        let proof = line.truth.prove(game.start_position()).await;
        let moments = moments(&game, &line).await;
        let measured = if game.facts.is_unfinished() { None } else { measure(&game).await };
        Account { game, line, tries, proof, moments, is_complete: true, is_earlier_try, measured }
    }

    pub fn moment(&self, at: usize) -> Option<&Moment> {
        self.moments.iter().find(|moment| moment.at() == at)
    }

    /// What there was to see before the losing move, if it was a mistake.
    pub fn warning_of_loss(&self, loss: &Loss) -> Option<Warning> {
        let decision = self.decision(loss.at).filter(|it| it.grade.is_bad())?;
        Warning::of(loss.before.table(), loss.played, decision, loss.remedy.as_ref())
    }

    pub fn decision(&self, at: usize) -> Option<&Decision> {
        self.line.graded.get(at).map(|it| &it.decision)
    }
}

impl Moment {
    pub fn at(&self) -> usize {
        self.places[0]
    }
}

impl Graded {
    /// What it takes from the accuracy, if it was the player's own first choice.
    pub fn own(&self) -> Option<&Decision> {
        (self.choice == Choice::First).then_some(&self.decision)
    }
}

impl Line {
    async fn judge(game: &Game, mut position: Position, steps: Vec<Step>, from: usize) -> Line {
        let moves = Vec::from_iter(steps.iter().map(|step| step.played));
        let truth = Truth::find(position.clone(), moves.clone(), false).await;
        let end = match &truth {
            Truth::Lost(loss) if loss.at >= from => loss.at + 1,
            Truth::Winnable | Truth::Unknown => moves.len(),
            _ => return Line { steps, truth, graded: Vec::new(), chances: Vec::new() },
        };
        moves[..from].iter().for_each(|&step| drop(position.play(step)));
        let known = game.losses_left().filter(|_| steps == game.steps());
        let grading = Grading::new(&position, &moves[from..end]);
        let grading =
            known.fold(grading, |grading, (played, losing)| grading.knowing(played, losing));
        let grades = until(grading, Grading::advance).await;

        let marks = game.tree().marks(&steps).into_iter().zip(moves).skip(from);
        let grade = |(decision, ((starts_turn, choice), step)): (Decision, (_, _))| {
            let took_thought =
                starts_turn && decision.grade != Grade::Forced && !is_plain(position.table(), step);
            let _ = position.play(step);
            Graded { decision, choice, took_thought }
        };
        let mut graded = Vec::from_iter(grades.decisions.into_iter().zip(marks).map(grade));
        let mut chances = grades.chances;
        if let Some((loss, last)) = truth.loss().zip(graded.last_mut()) {
            chances.pop();
            // A loss is bad luck, and costs nothing, unless the face-up cards clearly led to a win.
            let was_avoidable =
                loss.coach == Some(CoachsMove::Wins) && last.choice != Choice::Advised;
            if !was_avoidable || !last.decision.grade.is_bad() {
                let grade = last.decision.grade.min(Grade::Good);
                last.decision =
                    Decision { cost: 0.0, luck: 0.0, grade, better: Vec::new(), habit: None };
            }
        }
        Line { steps, truth, graded, chances }
    }
}

fn is_plain(table: &Table, step: Move) -> bool {
    table.safe_home_move() == Some(step) || table.unseen().is_empty() && table.formality().is_some()
}

pub(super) fn shared(line: &[Step], other: &[Step]) -> usize {
    line.iter().zip(other).take_while(|(a, b)| a == b).count()
}

/// The other lines, each with its start: at a real table they may know different cards.
fn earlier_tries(game: &Game) -> Vec<(Position, Vec<Step>)> {
    let is_correction = |line: &[Step], other: &[Step]| {
        line.iter().zip(other).find(|(a, b)| a != b).is_some_and(|(a, b)| a.played == b.played)
    };
    // Of the lines that name a card differently, one stands for all: the one in play, if any is.
    let mut standing = vec![game.line_in_play()];
    let others = game.tree().lines().filter(|line| {
        let is_new = !standing.iter().any(|other| is_correction(line, other));
        if is_new && line.iter().any(|step| !step.turned.is_empty()) {
            standing.push(line.clone());
        }
        is_new && shared(line, game.steps()) < line.len()
    });
    let with_start = |line: Vec<Step>| {
        Some((Replay::new(game.first_start().layout()).after(&line)?.layout.start(), line))
    };
    let mut tries = Vec::from_iter(others.take(MOST_TRIES).filter_map(with_start));
    tries.sort_by_key(|(_, line)| shared(line, game.steps()));
    tries
}

/// The losing move, and each plan that the player's own choices missed, with the solver's check of it.
async fn moments(game: &Game, line: &Line) -> Vec<Moment> {
    let (loss, mut position) = (line.truth.loss(), game.start_position());
    let mut moments: Vec<Moment> = Vec::new();
    let missed_at =
        |at: usize| Some(&line.graded.get(at)?.own()?.better).filter(|it| !it.is_empty());
    for (at, played) in game.moves().enumerate() {
        let missed = missed_at(at);
        // A plan is the same if it starts the same way, or turns over the same card.
        let is_same = |moment: &Moment| {
            missed.zip(missed_at(moment.at())).is_some_and(|(now, then)| {
                now[0] == then[0] || now.last().map(|it| it.card) == then.last().map(|it| it.card)
            })
        };
        let earlier = moments.iter().position(is_same);
        if let Some(loss) = loss.filter(|loss| loss.at == at) {
            let absorbed = earlier.map(|index| moments.remove(index).places).unwrap_or_default();
            let plan = loss.remedy.as_ref().map(|it| it.plan.clone()).unwrap_or_default();
            let places = [vec![at], absorbed].concat();
            moments.push(Moment {
                places,
                before: position,
                played,
                plan,
                kind: MomentCause::Loss,
            });
            break;
        }
        match (earlier, missed) {
            (Some(index), _) => moments[index].places.push(at),
            (None, Some(plan)) => {
                let loses = matches!(verdict_after(&position, plan).await, Verdict::Unwinnable);
                let kind = if loses { MomentCause::LuckyRisk } else { MomentCause::Risk };
                let (before, plan) = (position.clone(), plan.clone());
                moments.push(Moment { places: vec![at], before, played, plan, kind });
            }
            (None, None) => {}
        }
        let _ = position.play(played);
    }
    moments
}
