//! Days of the calendar.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, Month};

const MS_PER_DAY: u64 = 86_400_000;
const MINUTES_PER_DAY: i32 = 1440;
const JULIAN_DAY_OF_1970: i32 = 2_440_588;
/// 31 December 9999, the last day that has a four-digit year.
const LAST_DAY: u64 = 2_932_896;

/// A day, counted from 1 January 1970. It displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Day(pub i32);

impl Day {
    /// The day in UTC.
    pub fn at(unix_ms: u64) -> Day {
        Day((unix_ms / MS_PER_DAY).min(LAST_DAY) as i32)
    }

    /// The day where the clocks are this many minutes ahead of UTC.
    pub fn local(unix_ms: u64, utc_offset: i32) -> Day {
        Day::at(on_the_clocks(unix_ms, utc_offset))
    }

    /// How long it is until midnight there, in minutes, rounded up.
    pub fn minutes_left(unix_ms: u64, utc_offset: i32) -> u64 {
        (MS_PER_DAY - on_the_clocks(unix_ms, utc_offset) % MS_PER_DAY).div_ceil(60_000)
    }

    /// Its start in UTC, in milliseconds since 1970. Earlier days get times after the last day.
    pub fn first_ms(self) -> u64 {
        u64::try_from(self.0).unwrap_or(LAST_DAY + u64::from(self.0.unsigned_abs())) * MS_PER_DAY
    }

    pub fn date(self) -> Date {
        Date::from_julian_day(self.0.saturating_add(JULIAN_DAY_OF_1970)).unwrap_or(Date::MAX)
    }

    pub fn parse(text: &str) -> Option<Day> {
        let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
        let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
        Some(Day(date.to_julian_day() - JULIAN_DAY_OF_1970))
    }
}

fn on_the_clocks(unix_ms: u64, utc_offset: i32) -> u64 {
    let minutes = utc_offset.clamp(-MINUTES_PER_DAY, MINUTES_PER_DAY);
    unix_ms.saturating_add_signed(i64::from(minutes) * 60_000)
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.date().fmt(f)
    }
}
