//! The lessons of the course, and the positions in them.

use std::fmt;

use serde::{Deserialize, Serialize};
use yukon_core::Rules;

/// In the order in which they are taught. From `Purpose` on, each is a habit of the strategy guide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Lesson {
    Building,
    Kings,
    Backwards,
    Purpose,
    Plan,
    Deepest,
    Rival,
    Home,
    Column,
}

/// One position of a lesson, numbered from 1. Those past the lesson's length are its drills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Exercise {
    pub rules: Rules,
    pub lesson: Lesson,
    pub number: usize,
}

impl Lesson {
    /// The lessons of a game. Each relative has only the habits that matter in it.
    pub fn of(rules: Rules) -> &'static [Lesson] {
        use Lesson::*;
        match rules {
            Rules::Yukon => {
                &[Building, Kings, Backwards, Purpose, Plan, Deepest, Rival, Home, Column]
            }
            Rules::Russian => &[Building, Kings, Backwards, Purpose, Plan, Column],
            Rules::Alaska => &[Building, Kings, Backwards, Purpose, Plan, Home],
        }
    }

    /// By its name, or by its number in the game's course.
    pub fn named(rules: Rules, name: &str) -> Option<Lesson> {
        let is_meant = |it: &Lesson| it.name() == name || name.parse() == Ok(it.number(rules));
        Lesson::of(rules).iter().copied().find(is_meant)
    }

    pub fn name(self) -> &'static str {
        match self {
            Lesson::Building => "building",
            Lesson::Kings => "kings",
            Lesson::Backwards => "backwards",
            Lesson::Purpose => "purpose",
            Lesson::Plan => "plan",
            Lesson::Deepest => "deepest",
            Lesson::Rival => "rival",
            Lesson::Home => "home",
            Lesson::Column => "column",
        }
    }

    pub fn number(self, rules: Rules) -> usize {
        Lesson::of(rules).iter().filter(|&&other| other <= self).count()
    }

    /// Whether it teaches the rules, which a newcomer needs before a first deal.
    pub fn is_basic(self) -> bool {
        self < Lesson::Backwards
    }

    pub fn is_a_habit(self) -> bool {
        self > Lesson::Backwards
    }

    pub fn length(self) -> usize {
        if self.is_basic() { 3 } else { 4 }
    }

    pub fn exercises(self, rules: Rules) -> impl Iterator<Item = Exercise> + Clone {
        (1..=self.length()).map(move |number| Exercise { rules, lesson: self, number })
    }
}

impl Exercise {
    pub(crate) fn read(text: &str) -> Option<Exercise> {
        let [rules, lesson, number] = Vec::from_iter(text.split('-'))[..] else { return None };
        let rules = rules.parse().ok()?;
        Some(Exercise {
            rules,
            lesson: Lesson::named(rules, lesson)?,
            number: number.parse().ok()?,
        })
    }

    pub fn is_a_drill(self) -> bool {
        self.number > self.lesson.length()
    }
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.rules.key(), self.lesson.name(), self.number)
    }
}
