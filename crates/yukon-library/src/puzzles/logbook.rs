//! What the player has done in puzzles. Each entry is a dated fact that is written once, so two
//! logbooks merge by taking the entries of both, and the earlier of two with one name.
//! `docs/internals/storage.md` lists their forms.

use serde_json::{Map, Value, json};
use yukon_core::Rules;
use yukon_puzzles::Number;

use super::{Mistake, Outcome, PuzzleId, length_for, ratings};
use crate::game::Order;
use crate::{Exercise, GameId, Lesson};

/// A missed mistake returns after this many other puzzles, or after a day.
const REST_IN_PUZZLES: usize = 3;
const REST_MS: u64 = 86_400_000;
/// The largest time that every reader of JSON keeps exact.
const LATEST: u64 = 1 << 53;

pub type Entries = Map<String, Value>;

#[derive(Clone, Copy)]
struct Attempt {
    order: Order,
    id: PuzzleId,
    outcome: Outcome,
}

pub struct Logbook {
    entries: Entries,
    /// Oldest first.
    attempts: Vec<Attempt>,
}

impl Outcome {
    pub fn named(name: &str) -> Option<Outcome> {
        [Outcome::Solved, Outcome::Helped, Outcome::Missed].into_iter().find(|it| it.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Outcome::Solved => "solved",
            Outcome::Helped => "helped",
            Outcome::Missed => "missed",
        }
    }
}

impl Attempt {
    fn read(name: &str, value: &Value) -> Option<Attempt> {
        let id = match name.strip_prefix("try:") {
            Some(rest) => PuzzleId::Mistake(u64::from_str_radix(rest.split(':').next()?, 16).ok()?),
            None => PuzzleId::Numbered(Number::read(name)?),
        };
        let outcome = Outcome::named(value[1].as_str()?)?;
        let rank = value[0].as_u64().filter(|&rank| rank <= LATEST)?;
        Some(Attempt { order: Order { rank, at: value[2].as_u64().unwrap_or(rank) }, id, outcome })
    }
}

impl Logbook {
    pub fn of(mut entries: Entries) -> Logbook {
        entries.sort_keys();
        let attempts = entries.iter().filter_map(|(name, value)| Attempt::read(name, value));
        let mut attempts = Vec::from_iter(attempts);
        attempts.sort_by_key(|attempt| attempt.order);
        Logbook { entries, attempts }
    }

    /// The first attempts at a game's numbered puzzles, oldest first.
    pub fn results(&self, rules: Rules) -> Vec<(Number, Outcome)> {
        let numbered = self.attempts.iter().filter_map(|it| Some((it.id.number()?, it.outcome)));
        numbered.filter(|(number, _)| number.rules() == rules).collect()
    }

    fn mistake(&self, digest: u64) -> Option<Mistake> {
        Mistake::read(self.entries.get(&format!("mistake:{digest:x}"))?)
    }

    /// The mistake, with all that its reviews have offered as better.
    pub fn mistake_to_set(&self, digest: u64) -> Option<Mistake> {
        let prefix = format!("offered:{digest:x}:");
        let offered =
            self.entries.keys().filter_map(|name| name.strip_prefix(&prefix)?.parse().ok());
        Some(Mistake { offered: offered.collect(), ..self.mistake(digest)? })
    }

    /// A game's mistakes, oldest first.
    pub fn mistakes(&self, rules: Rules) -> Vec<PuzzleId> {
        let dated = self.entries.iter().filter_map(|(name, value)| {
            let digest = u64::from_str_radix(name.strip_prefix("mistake:")?, 16).ok()?;
            let is_ours = self.mistake(digest)?.position.table().rules() == rules;
            is_ours.then_some((value[0].as_u64()?, digest))
        });
        let mut dated = Vec::from_iter(dated);
        dated.sort_by_key(|&(at, _)| at);
        dated.into_iter().map(|(_, digest)| PuzzleId::Mistake(digest)).collect()
    }

    pub fn is_mended(&self, id: PuzzleId) -> bool {
        self.attempts.iter().any(|it| it.id == id && it.outcome == Outcome::Solved)
    }

    /// Whether an attempt now would count: at a numbered puzzle, only the first does.
    pub fn is_due(&self, id: PuzzleId, now: u64) -> bool {
        let mut latest_first = self.attempts.iter().rev().enumerate();
        match (id, latest_first.find(|(_, attempt)| attempt.id == id)) {
            (PuzzleId::Exercise(_), _) => false,
            (_, None) => true,
            (PuzzleId::Numbered(_), Some(_)) => false,
            (PuzzleId::Mistake(_), Some((since, last))) => {
                let has_rested = since >= REST_IN_PUZZLES || now.abs_diff(last.order.at) >= REST_MS;
                has_rested && !self.is_mended(id)
            }
        }
    }

    pub fn mistakes_due(&self, rules: Rules, now: u64) -> Vec<PuzzleId> {
        self.mistakes(rules).into_iter().filter(|&id| self.is_due(id, now)).collect()
    }

    /// A new puzzle of the length that suits the rating.
    pub fn next(&self, rules: Rules, passed_over: &[PuzzleId]) -> Option<PuzzleId> {
        let length = length_for(*ratings(&self.results(rules)).last()?);
        let is_new = |number: &Number| !self.entries.contains_key(&number.to_string());
        let mut numbered = Number::of_length(rules, length).filter(is_new).map(PuzzleId::Numbered);
        numbered.find(|id| !passed_over.contains(id))
    }

    /// The mistakes that are due, and in which the player dropped this habit.
    pub fn lapses_due(&self, habit: Lesson, now: u64) -> Vec<PuzzleId> {
        let is_lapse = |&id: &PuzzleId| self.entries.contains_key(&lapse_entry(id, habit, 0).0);
        self.mistakes_due(Rules::Yukon, now).into_iter().filter(is_lapse).collect()
    }

    pub fn has_learnt(&self, exercise: Exercise) -> bool {
        self.entries.contains_key(&learnt_entry(exercise, 0).0)
    }

    /// When the player last took up the drills of a habit, and which.
    pub fn latest_drill(&self) -> Option<(u64, Lesson)> {
        let drill = |(name, value): (&String, &Value)| {
            let (habit, _) = name.strip_prefix("drill:")?.split_once(':')?;
            Some((value[0].as_u64()?, Lesson::named(Rules::Yukon, habit)?))
        };
        self.entries.iter().filter_map(drill).max()
    }

    /// The entry for an attempt. It comes after all others, whatever the clock says.
    pub fn entry(&self, id: PuzzleId, outcome: Outcome, now: u64) -> (String, Value) {
        let latest = self.attempts.last().map(|last| last.order).unwrap_or_default();
        let Order { rank, at } = latest.next(now);
        let (rank, outcome) = (rank.min(LATEST), outcome.name());
        let name = match id {
            PuzzleId::Numbered(number) => number.to_string(),
            PuzzleId::Mistake(digest) => format!("try:{digest:x}:{at}"),
            PuzzleId::Exercise(exercise) => return learnt_entry(exercise, now),
        };
        (name, if rank == at { json!([at, outcome]) } else { json!([rank, outcome, at]) })
    }

    /// The entry which says that the attempt that counts next has had help.
    pub fn help_entry(&self, id: PuzzleId, now: u64) -> (String, Value) {
        let earlier = self.attempts.iter().filter(|attempt| attempt.id == id).count();
        (format!("help:{}:{earlier}", GameId::Puzzle(id)), json!([now]))
    }

    pub fn has_had_help(&self, id: PuzzleId) -> bool {
        self.entries.contains_key(&self.help_entry(id, 0).0)
    }
}

fn learnt_entry(exercise: Exercise, now: u64) -> (String, Value) {
    (format!("learnt:{exercise}"), json!([now]))
}

/// The entry which says that a mistake dropped this habit.
pub fn lapse_entry(id: PuzzleId, habit: Lesson, now: u64) -> (String, Value) {
    (format!("lapse:{}:{}", GameId::Puzzle(id), habit.name()), json!([now]))
}

pub fn drill_entry(habit: Lesson, now: u64) -> (String, Value) {
    (format!("drill:{}:{now}", habit.name()), json!([now]))
}

/// Whether a logbook has entries with such a name.
pub fn names_an_entry(name: &str) -> bool {
    let kind = name.split_once(':').map(|(kind, _)| kind);
    matches!(kind, Some("mistake" | "offered" | "try" | "help" | "learnt" | "lapse" | "drill"))
        || name.contains("puzzle:")
}

/// Whether an entry may have this value. One of a kind that is not known may have any.
pub fn is_sound(name: &str, value: &Value) -> bool {
    match name.split(':').next() {
        Some("mistake") => value[0].is_u64() && (1..4).all(|field| value[field].is_string()),
        kind if kind == Some("try") || Number::read(name).is_some() => {
            Attempt::read(name, value).is_some()
        }
        _ => true,
    }
}

/// Whether an entry from elsewhere takes the place of ours.
pub fn outranks(theirs: &Value, ours: &Value) -> bool {
    let order = |entry: &Value| (entry[0].as_u64(), entry[2].as_u64(), entry.to_string());
    order(theirs) < order(ours)
}
