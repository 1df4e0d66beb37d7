//! Days of the calendar, in UTC.

use std::fmt;

use time::{Date, Month};

const MS_PER_DAY: u64 = 86_400_000;
const JULIAN_DAY_OF_1970: i32 = 2_440_588;
/// 31 December 9999, the last day that has a four-digit year.
const LAST_DAY: u64 = 2_932_896;

/// A day, counted from 1 January 1970. It displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub i32);

impl Day {
    pub fn at(unix_ms: u64) -> Day {
        Day((unix_ms / MS_PER_DAY).min(LAST_DAY) as i32)
    }

    pub fn parse(text: &str) -> Option<Day> {
        let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
        Some(Day(date.to_julian_day() - JULIAN_DAY_OF_1970))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Date::from_julian_day(self.0 + JULIAN_DAY_OF_1970).unwrap_or(Date::MAX).fmt(f)
    }
}
