//! What became of each day's daily. It is derived from the stored games, and is never stored.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::messages::DayState;
use yukon_library::daily::Daily;
use yukon_library::date::Day;
use yukon_library::game::Order;
use yukon_library::ledger::{Entry, Summary};

/// One game's dailies, up to today.
pub(crate) struct Dailies {
    /// The day that was asked about, or the nearest that has come.
    pub chosen: Daily,
    /// The day that was asked about, if it has not come.
    pub to_come: Option<Day>,
    pub today: Day,
    results: BTreeMap<Day, DayResult>,
}

/// The try that stands for a day: its first win, or else the one played last.
pub(crate) struct DayResult {
    pub game: Arc<Summary>,
    pub state: DayState,
    /// How many tries of these cards were begun before the win, its own included.
    pub tries: usize,
    /// The kinds of help that any of them had by then.
    pub help: BTreeSet<String>,
}

impl Dailies {
    pub fn of(entries: &[Entry], chosen: Daily, today: Day) -> Dailies {
        let games = || entries.iter().map(|entry| &entry.game);
        let mut results = BTreeMap::<Day, DayResult>::new();
        for game in games().filter(|game| game.facts.counts() && game.rules == chosen.rules) {
            let Some(day) = game.daily.filter(|&day| day <= today) else { continue };
            let result = DayResult::of(game, day);
            if results.get(&day).is_none_or(|other| result.outranks(other)) {
                results.insert(day, result);
            }
        }
        // The same cards dealt by number, or opened from a file, are tries too.
        let days: HashMap<u64, Day> =
            results.iter().map(|(&day, result)| (result.game.cards, day)).collect();
        for game in games() {
            if let Some(result) = days.get(&game.cards).and_then(|day| results.get_mut(day)) {
                result.note_try(game);
            }
        }
        let to_come = Some(chosen.day).filter(|&day| day > today);
        let chosen = Daily { day: chosen.day.min(today).max(Day(0)), ..chosen };
        Dailies { chosen, to_come, today, results }
    }

    pub fn result(&self, day: Day) -> Option<&DayResult> {
        self.results.get(&day)
    }

    pub fn state(&self, day: Day) -> DayState {
        let unplayed = if day == self.today { DayState::Open } else { DayState::Missed };
        self.result(day).map_or(unplayed, |result| result.state)
    }

    pub fn count(&self, state: DayState) -> u32 {
        self.results.values().filter(|result| result.state == state).count() as u32
    }

    /// How many days in a row were won in time, ending with this one.
    pub fn run_to(&self, last: Day) -> u32 {
        (0..).take_while(|&back| self.state(Day(last.0 - back)) == DayState::Won).count() as u32
    }

    /// Today's daily breaks no streak until the day is over.
    pub fn streak(&self) -> u32 {
        self.run_to(self.today).max(self.run_to(Day(self.today.0 - 1)))
    }

    pub fn best_streak(&self) -> u32 {
        let ends = self.results.keys().filter(|day| self.state(Day(day.0 + 1)) != DayState::Won);
        ends.map(|&day| self.run_to(day)).max().unwrap_or(0)
    }

    /// The chosen day's month, whole.
    pub fn month(&self) -> RangeInclusive<Day> {
        month_of(self.chosen.day)
    }

    /// Whether every daily of this day's month is won, in time or late.
    pub fn has_trophy(&self, day: Day) -> bool {
        let (first, last) = month_of(day).into_inner();
        (first.0..=last.0)
            .all(|day| matches!(self.state(Day(day)), DayState::Won | DayState::WonLate))
    }

    pub fn trophies(&self) -> u32 {
        let firsts = self.results.keys().filter(|day| day.date().day() == 1);
        firsts.filter(|&&day| self.has_trophy(day)).count() as u32
    }
}

fn month_of(day: Day) -> RangeInclusive<Day> {
    let date = day.date();
    let before = day.0 - i32::from(date.day());
    Day(before + 1)..=Day(before + i32::from(date.days_in_month()))
}

impl DayResult {
    fn of(game: &Arc<Summary>, day: Day) -> DayResult {
        let state = match game.facts.won {
            // A window that gave no time zone was dealt the daily of UTC.
            Some(won) if won.local_day(0) <= day => DayState::Won,
            Some(_) => DayState::WonLate,
            None => DayState::Unfinished,
        };
        DayResult { game: game.clone(), state, tries: 0, help: BTreeSet::new() }
    }

    fn outranks(&self, other: &DayResult) -> bool {
        let (ours, theirs) = (&self.game.facts, &other.game.facts);
        let is_late = |result: &DayResult| result.state == DayState::WonLate;
        match (ours.won, theirs.won) {
            (Some(won), Some(rival)) => (is_late(self), won) < (is_late(other), rival),
            (None, None) => (!ours.is_lost(), ours.played) > (!theirs.is_lost(), theirs.played),
            (won, _) => won.is_some(),
        }
    }

    fn note_try(&mut self, game: &Summary) {
        let end = self.game.facts.won.map_or(Order::LAST, |won| won.order);
        let is_own = game.id == self.game.id;
        self.tries += usize::from(is_own || game.first_tried().is_some_and(|order| order <= end));
        let given = game.facts.help.iter().filter(|&(_, &order)| order <= end);
        self.help.extend(given.map(|(kind, _)| kind.clone()));
    }
}
