//! Finds out whether the lines that the player took back had lost the game.

use yukon_core::Position;

use crate::work::{Finding, TurningPoint, Work};
use yukon_library::game::{Game, Replay, Step};

/// The lines past these are counted, and not looked into.
const MOST_LINES: usize = 20;

/// A line that goes beyond or beside the moves in effect.
pub(crate) struct UndoneLine {
    pub steps: Vec<Step>,
    /// How many moves it shares with them.
    pub shared: usize,
    pub finding: Finding,
}

pub(crate) struct Undone {
    pub lines: Vec<UndoneLine>,
    pub left_out: usize,
    waiting: Vec<(Vec<Step>, usize, Position)>,
    point: Option<TurningPoint>,
}

impl Undone {
    pub fn new(game: &Game) -> Undone {
        let shared =
            |line: &[Step]| game.steps().iter().zip(line).take_while(|(a, b)| a == b).count();
        // Of the lines that name a card differently, one stands for all: the one in play, if any is.
        let mut standing = vec![game.line_in_play()];
        let mut others = game.tree().lines().filter(|line| {
            let is_correction = standing.iter().any(|other| part_at_a_name(line, other));
            if !is_correction && line.iter().any(|step| !step.turned.is_empty()) {
                standing.push(line.clone());
            }
            !is_correction && shared(line) < line.len()
        });
        let with_start = |line: Vec<Step>| {
            let end = Replay::new(game.first_start().layout()).after(&line)?;
            let shared = shared(&line);
            Some((line, shared, end.layout.start()))
        };
        let mut waiting = Vec::from_iter(others.by_ref().take(MOST_LINES).filter_map(with_start));
        waiting.sort_by_key(|&(_, shared, _)| std::cmp::Reverse(shared));
        Undone { lines: Vec::new(), left_out: others.count(), waiting, point: None }
    }

    /// It is true once every line has its finding.
    pub fn advance(&mut self) -> bool {
        let Some((steps, _, start)) = self.waiting.last() else { return true };
        let moves = || steps.iter().map(|step| step.played).collect();
        let point = self.point.get_or_insert_with(|| TurningPoint::new(start.clone(), moves()));
        if let Some(finding) = point.advance() {
            self.point = None;
            let line = |(steps, shared, _)| UndoneLine { steps, shared, finding };
            self.lines.extend(self.waiting.pop().map(line));
        }
        false
    }
}

/// Whether two lines first differ in what the same move turned up.
fn part_at_a_name(line: &[Step], other: &[Step]) -> bool {
    line.iter().zip(other).find(|(a, b)| a != b).is_some_and(|(a, b)| a.played == b.played)
}
