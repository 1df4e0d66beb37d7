//! What to play in place of a losing move, so that the danger is past and not just put off.

use yukon_core::{Move, Position, Target};

use crate::best_case::BestCase;
use crate::oracle::Oracle;

/// Moves after which the game can still be won, and the losing move is impossible or harmless.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remedy {
    /// The moves, from the position before the losing one. It is one move if one will do.
    pub plan: Vec<Move>,
    /// The last of them, which is the one that matters.
    pub key: Move,
    /// What that does about the losing move.
    pub lesson: Lesson,
    /// Whether it is proved that every win plays `key` at some time.
    pub is_in_every_win: bool,
}

/// How the key move of a remedy bears on the losing move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lesson {
    /// It gives another card the host or column that the losing move took, or sent home.
    Keeps,
    /// It takes the same card somewhere else.
    Elsewhere,
    /// It sends home the host that the losing move covered.
    HostHome,
    /// After it, the losing move is proved to keep the win.
    First,
}

/// The making of a [`Remedy`], in slices.
pub struct RemedySearch {
    before: Position,
    losing: Move,
    win: Vec<Move>,
    preferred: Option<Move>,
    oracle: Oracle,
}

/// `None` while the oracle needs another slice.
type Pending<T> = Option<T>;

impl RemedySearch {
    /// Prepares to mend a move that lost from `before`, where the line `win` would have won. The
    /// `preferred` move is chosen if it is a remedy.
    pub fn new(
        before: &Position,
        mut losing: Move,
        win: Vec<Move>,
        preferred: Option<Move>,
    ) -> RemedySearch {
        if let Target::Column(column) = losing.target {
            losing.target = before.table().uncovered(column).map_or(Target::Empty, Target::Card);
        }
        RemedySearch { before: before.clone(), losing, win, preferred, oracle: Oracle::default() }
    }

    /// Works for a few milliseconds. Gives the result once it is ready, and ever after. There is
    /// a remedy whenever the move really lost and the line really wins.
    pub fn advance(&mut self) -> Option<Option<Remedy>> {
        self.oracle.begin_slice();
        let found = match self.single_move()? {
            Some(found) => Some(found),
            None => match self.start_of_win()? {
                Some(found) => Some(self.shortened(found)?),
                None => None,
            },
        };
        Some(found.and_then(|(plan, lesson)| {
            let key = *plan.last()?;
            let is_in_every_win = !BestCase::new(&self.before).without(key).can_win(2);
            Some(Remedy { plan, key, lesson, is_in_every_win })
        }))
    }

    fn single_move(&mut self) -> Pending<Option<(Vec<Move>, Lesson)>> {
        let mut found = Vec::new();
        for step in self.before.table().legal_moves() {
            found.extend(self.lesson_of(&[step])?.map(|lesson| (step, lesson)));
        }
        let rank = |&(step, lesson): &(Move, Lesson)| (Some(step) != self.preferred, lesson);
        Some(found.into_iter().min_by_key(rank).map(|(step, lesson)| (vec![step], lesson)))
    }

    /// The win, up to its first move that bears on the losing one.
    fn start_of_win(&mut self) -> Pending<Option<(Vec<Move>, Lesson)>> {
        let mut position = self.before.clone();
        for index in 0..self.win.len() {
            let lesson = self.play(&mut position, self.win[index])?;
            let comes_next = self.win.get(index + 1) == Some(&self.losing);
            if let Some(lesson) = lesson.or(comes_next.then_some(Lesson::First)) {
                return Some(Some((self.win[..=index].to_vec(), lesson)));
            }
        }
        Some(None)
    }

    /// Drops the moves that the last one can do without.
    fn shortened(
        &mut self,
        (mut plan, mut lesson): (Vec<Move>, Lesson),
    ) -> Pending<(Vec<Move>, Lesson)> {
        loop {
            let length = plan.len();
            for index in (0..length - 1).rev() {
                let shorter = [&plan[..index], &plan[index + 1..]].concat();
                if let Some(same) = self.lesson_of(&shorter)? {
                    (plan, lesson) = (shorter, same);
                }
            }
            if plan.len() == length {
                return Some((plan, lesson));
            }
        }
    }

    /// The lesson of these moves, if they are a remedy.
    fn lesson_of(&mut self, plan: &[Move]) -> Pending<Option<Lesson>> {
        let mut position = self.before.clone();
        let Some((&key, way)) = plan.split_last() else { return Some(None) };
        if way.iter().any(|&step| position.play(step).is_err()) {
            return Some(None);
        }
        Some(match self.play(&mut position, key)? {
            Some(lesson) if lesson == Lesson::First || self.oracle.wins(&position)? => Some(lesson),
            _ => None,
        })
    }

    /// Plays a move, and says how it bears on the losing one, if it does.
    fn play(&mut self, position: &mut Position, step: Move) -> Pending<Option<Lesson>> {
        let (losing, is_hop) = (self.losing, position.table().is_hop(step));
        if step == losing || position.play(step).is_err() {
            return Some(None);
        }
        let mut after = position.clone();
        if after.play(losing).is_ok() {
            return Some(self.oracle.wins(&after)?.then_some(Lesson::First));
        }
        Some(match losing.target {
            Target::Foundation => {
                (step.target == Target::Card(losing.card)).then_some(Lesson::Keeps)
            }
            // A hop can be played back, so the same mistake is still at hand.
            _ if is_hop => None,
            _ if step.card == losing.card => Some(Lesson::Elsewhere),
            target if step.target == target => Some(Lesson::Keeps),
            Target::Card(host) if step == (Move { card: host, target: Target::Foundation }) => {
                Some(Lesson::HostHome)
            }
            _ => None,
        })
    }
}
