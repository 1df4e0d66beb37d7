//! The positions of the lessons and drills. `yukon-lab`'s example `course` finds them, and a test
//! checks each against the coach.

use yukon_core::{Deal, Move, Position, Rules};
use yukon_library::{Exercise, Lesson};

/// Each line is `LESSON | DEAL | MOVES THAT LEAD THERE | PLAN | TEMPTING MOVE | RIGHT MOVES`.
const POSITIONS: &str = include_str!("positions.txt");

#[derive(Clone)]
pub(crate) struct Taught {
    pub position: Position,
    pub plan: Vec<Move>,
    /// A lesson of the rules may have none.
    pub tempting: Option<Move>,
    /// The ways to start that plan, or one that is as good.
    pub right: Vec<Move>,
}

fn lines(rules: Rules, lesson: Lesson) -> impl Iterator<Item = (Deal, [&'static str; 4])> {
    POSITIONS.lines().filter_map(move |line| {
        let [name, deal, way, plan, tempting, right] = Vec::from_iter(line.split('|'))[..] else {
            return None;
        };
        let deal: Deal = deal.trim().parse().ok()?;
        (name.trim() == lesson.name() && deal.rules() == rules)
            .then_some((deal, [way, plan, tempting, right]))
    })
}

/// A lesson's own positions, and then its drills.
pub(crate) fn with_drills(rules: Rules, lesson: Lesson) -> impl Iterator<Item = Exercise> {
    lines(rules, lesson).zip(1..).map(move |(_, number)| Exercise { rules, lesson, number })
}

pub(crate) fn taught(Exercise { rules, lesson, number }: Exercise) -> Option<Taught> {
    let (deal, moves) = lines(rules, lesson).nth(number.checked_sub(1)?)?;
    let [way, plan, tempting, right] =
        moves.map(|it| Vec::from_iter(it.split_whitespace().flat_map(str::parse::<Move>)));
    let mut position = deal.layout().start();
    way.into_iter().try_for_each(|step| position.play(step).map(drop)).ok()?;
    Some(Taught { position, plan, tempting: tempting.first().copied(), right })
}
