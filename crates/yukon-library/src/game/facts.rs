//! What is known about a game apart from its moves. Each fact merges by a rule of its own, in
//! which the order of the copies does not matter.

use std::collections::{BTreeMap, BTreeSet};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};
use yukon_core::Rules;

use super::Order;
use crate::date::Day;
use crate::{GameId, Lesson, Level};

/// A kind of help, which leaves its mark on a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Help {
    /// The coach advised a move.
    Hint,
    /// The solver said whether, or until when, the game could be won.
    Verdict,
    /// The solver showed how to win.
    Solution,
}

impl Help {
    pub fn name(self) -> &'static str {
        match self {
            Help::Hint => "hint",
            Help::Verdict => "verdict",
            Help::Solution => "solution",
        }
    }
}

/// When something happened.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(u64, u64, Option<i32>)", into = "(u64, u64, Option<i32>)")]
pub struct Moment {
    pub order: Order,
    /// Minutes east of UTC where the player was, if the window said.
    pub utc_offset: Option<i32>,
}

/// How a game stood when the first release, which stored no losses, last wrote it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(u64, u64, bool)", into = "(u64, u64, bool)")]
pub struct FirstRelease {
    /// A later revision outranks an earlier one, so an old backup brings back no loss.
    pub revision: u64,
    pub played_at: u64,
    /// It was not the current game, which that release showed as a loss.
    pub was_left: bool,
}

/// The measure of a game's first choices. Chances are in thousandths. Of two, the greater stands.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Measure {
    /// How many moves were measured.
    pub moves: usize,
    /// Whether the review puts its loss down to bad luck.
    pub was_unlucky: bool,
    /// How much there was to get wrong, and how much of that the player did.
    pub stakes: u32,
    pub errors: u32,
    /// For each habit: how often it was dropped, and the chance that this gave away.
    pub lapses: BTreeMap<Lesson, (u32, u32)>,
}

#[serde_with::skip_serializing_none]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Facts {
    /// When it was dealt or last changed.
    pub played: Moment,
    /// The order of the player's first move in it.
    pub begun: Option<Order>,
    pub given_up: Option<Moment>,
    pub won: Option<Moment>,
    pub elapsed_ms: u64,
    /// It came with moves made elsewhere, or out of a damaged file, so it sets no record.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub inherited: bool,
    /// It was won before it came, or repeats a counted game, so statistics leave it out.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub uncounted: bool,
    /// For a real table that was put right: the first game of that table. Only one of them counts.
    pub origin: Option<GameId>,
    /// Its table was put right, and another game goes on from it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub superseded: bool,
    /// A move was taken back before it was won.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub undone: bool,
    /// How often the coach was started or stopped at a real table. It plays along while that is odd.
    pub coach_switches: Option<u32>,
    /// The order in which each kind of help was first given.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub help: BTreeMap<String, Order>,
    #[serde(deserialize_with = "or_none")]
    pub level: Option<Level>,
    /// The revision that was graded, and its accuracy in tenths of a point if it has one.
    pub graded: Option<(u64, Option<u16>)>,
    #[serde(deserialize_with = "or_none")]
    pub measure: Option<Measure>,
    /// The way to each blunder that the player was warned of, and then that move.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub second_thoughts: BTreeSet<String>,
    /// Each move that "take me back" found had lost the game, with its place: `N DIGEST MOVE`.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub losing_moves: BTreeSet<String>,
    /// The friend's challenge that was last opened for it: when, and the code in its link.
    pub challenge: Option<(u64, String)>,
    pub first_release: Option<FirstRelease>,
    /// The steps of the first win.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub winning_line: String,
    #[serde(flatten)]
    pub unknown: Map<String, Value>,
}

impl Facts {
    /// Whether the game has a part in the statistics.
    pub fn counts(&self) -> bool {
        self.begun.is_some()
            && !self.uncounted
            && (!self.superseded || self.first_result().is_some())
    }

    /// Whether a numbered deal with these facts tells of the player's skill, which has been checked
    /// for Yukon alone.
    pub fn are_measurable(&self, rules: Rules) -> bool {
        rules == Rules::Yukon && self.counts() && !self.inherited
    }

    pub fn loss(&self) -> Option<Moment> {
        let left = self.first_release.filter(|then| then.was_left);
        earliest(self.given_up, left.map(|then| Moment::by_the_clock(then.played_at)))
    }

    /// Whether it was given up, and not won since.
    pub fn is_lost(&self) -> bool {
        self.loss().is_some() && self.won.is_none()
    }

    /// The result that gives the game its date and its place in a streak.
    pub fn first_result(&self) -> Option<Moment> {
        earliest(self.loss(), self.won)
    }

    /// Whether the game counts, and has no result yet.
    pub fn is_unfinished(&self) -> bool {
        self.counts() && self.first_result().is_none()
    }

    /// From 0 to 100.
    pub fn accuracy(&self) -> Option<f64> {
        Some(f64::from(self.graded?.1?.min(1000)) / 10.0)
    }

    /// Whether this help would be a new mark. A game that is won takes no more.
    pub fn would_note(&self, help: Help) -> bool {
        self.won.is_none() && !self.help.contains_key(help.name())
    }

    /// The help that counts: another device may have given more after the win.
    pub fn help_given(&self) -> impl Iterator<Item = (&str, Order)> {
        let end = self.won.map_or(Order::LAST, |won| won.order);
        self.help.iter().map(|(kind, &order)| (&**kind, order)).filter(move |it| it.1 <= end)
    }

    pub fn is_helped(&self) -> bool {
        self.help_given().next().is_some()
    }

    pub fn saw_solution(&self) -> bool {
        self.help_given().any(|(kind, _)| kind == Help::Solution.name())
    }

    /// The latest order that any of the facts has.
    pub fn latest_order(&self) -> Order {
        let results = [self.loss(), self.won].into_iter().flatten().map(|result| result.order);
        results.chain(self.begun).chain(self.help.values().copied()).max().unwrap_or_default()
    }

    pub fn merge(&mut self, other: &Facts) {
        // A win keeps what it had when it was won. One out of a damaged file knows that least well.
        let win = |it: &Facts| {
            let details = (it.winning_line.clone(), it.elapsed_ms, it.undone, it.uncounted);
            Some((it.inherited, it.won?, details))
        };
        if let Some((inherited, won, details)) = earliest(win(self), win(other)) {
            (self.inherited, self.won) = (inherited, Some(won));
            (self.winning_line, self.elapsed_ms, self.undone, self.uncounted) = details;
        } else {
            self.elapsed_ms = self.elapsed_ms.max(other.elapsed_ms);
            self.inherited |= other.inherited;
            self.uncounted |= other.uncounted;
            self.undone |= other.undone;
        }
        self.played = self.played.max(other.played);
        self.begun = earliest(self.begun, other.begun);
        self.given_up = earliest(self.given_up, other.given_up);
        self.origin = earliest(self.origin.take(), other.origin.clone());
        self.superseded |= other.superseded;
        self.coach_switches = self.coach_switches.max(other.coach_switches);
        self.level = self.level.max(other.level);
        self.graded = self.graded.max(other.graded);
        self.measure = self.measure.take().max(other.measure.clone());
        self.second_thoughts.extend(other.second_thoughts.iter().cloned());
        self.losing_moves.extend(other.losing_moves.iter().cloned());
        self.challenge = self.challenge.take().max(other.challenge.clone());
        self.first_release = self.first_release.max(other.first_release);
        for (kind, &order) in &other.help {
            let ours = self.help.entry(kind.clone()).or_insert(order);
            *ours = order.min(*ours);
        }
        merge_unknown(&mut self.unknown, &other.unknown);
    }
}

/// Keeps every field that this release does not know. Of two values, it keeps the greater text.
pub(super) fn merge_unknown(ours: &mut Map<String, Value>, theirs: &Map<String, Value>) {
    for (name, value) in theirs {
        let (mine, offered) = (ours.get(name).map(Value::to_string), Some(value.to_string()));
        if mine < offered {
            ours.insert(name.clone(), value.clone());
        }
    }
    ours.sort_keys();
}

/// For what can be worked out again, so that a bad value costs the game nothing.
fn or_none<'de, D: Deserializer<'de>, T: DeserializeOwned>(from: D) -> Result<Option<T>, D::Error> {
    Ok(serde_json::from_value(Value::deserialize(from)?).ok())
}

pub fn earliest<T: Ord>(first: Option<T>, second: Option<T>) -> Option<T> {
    first.into_iter().chain(second).min()
}

impl Moment {
    /// A moment of which only the clock's time is known.
    pub fn by_the_clock(at: u64) -> Moment {
        Moment { order: Order::by_the_clock(at), utc_offset: None }
    }

    /// The date where the player was or, if that is not known, where they are.
    pub fn local_day(self, utc_offset: i32) -> Day {
        Day::local(self.order.at, self.utc_offset.unwrap_or(utc_offset))
    }
}

impl From<(u64, u64, Option<i32>)> for Moment {
    fn from((rank, at, utc_offset): (u64, u64, Option<i32>)) -> Moment {
        Moment { order: Order { rank, at }, utc_offset }
    }
}

impl From<Moment> for (u64, u64, Option<i32>) {
    fn from(moment: Moment) -> Self {
        (moment.order.rank, moment.order.at, moment.utc_offset)
    }
}

impl From<(u64, u64, bool)> for FirstRelease {
    fn from((revision, played_at, was_left): (u64, u64, bool)) -> FirstRelease {
        FirstRelease { revision, played_at, was_left }
    }
}

impl From<FirstRelease> for (u64, u64, bool) {
    fn from(then: FirstRelease) -> Self {
        (then.revision, then.played_at, then.was_left)
    }
}
