//! Days of the calendar, and when they end where the player is.

use std::fmt;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

const MS_PER_HOUR: u64 = 3_600_000;
const MS_PER_DAY: u64 = 24 * MS_PER_HOUR;
const MINUTES_PER_DAY: i32 = 1440;
/// No zone moves its clocks by more in one night.
const GREATEST_CHANGE_MS: u64 = 3 * MS_PER_HOUR;
const FIRST_DATE: Date = Date::constant(1970, 1, 1);
/// 31 December 9999, the last day that has a four-digit year.
const LAST_DAY: u64 = 2_932_896;

/// A day, counted from 1 January 1970. It displays as `2026-12-25`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i32);

impl Day {
    /// The day in UTC.
    pub fn at(unix_ms: u64) -> Day {
        Day((unix_ms / MS_PER_DAY).min(LAST_DAY) as i32)
    }

    /// The day where the clocks are this many minutes ahead of UTC.
    pub fn local(unix_ms: u64, utc_offset: i32) -> Day {
        Day::at(on_the_clocks(unix_ms, utc_offset))
    }

    /// Its start in UTC, in milliseconds since 1970. Earlier days get times after the last day.
    pub fn first_ms(self) -> u64 {
        u64::try_from(self.0).unwrap_or(LAST_DAY + u64::from(self.0.unsigned_abs())) * MS_PER_DAY
    }

    pub fn date(self) -> Date {
        FIRST_DATE.saturating_add(SignedDuration::from_hours(24 * i64::from(self.0)))
    }

    pub fn parse(text: &str) -> Option<Day> {
        let (year, rest) = text.split_once('-').filter(|(year, _)| year.len() == 4)?;
        let (month, day) = rest.split_once('-')?;
        let date = Date::new(year.parse().ok()?, month.parse().ok()?, day.parse().ok()?).ok()?;
        Some(Day((date.duration_since(FIRST_DATE).as_hours() / 24) as i32))
    }
}

/// A zone's minutes east of UTC at this time, and its next midnight. A browser can tell both, so
/// the site needs no database of zones.
pub fn offset_and_midnight(zone: &TimeZone, unix_ms: u64) -> Option<(i32, u64)> {
    let now = Timestamp::from_millisecond(unix_ms.try_into().ok()?).ok()?.to_zoned(zone.clone());
    let midnight = now.date().tomorrow().ok()?.to_zoned(zone.clone()).ok()?.timestamp();
    Some((now.offset().seconds() / 60, midnight.as_millisecond().try_into().ok()?))
}

/// How long today still lasts. The offset alone is wrong on a day when the clocks change, so
/// `midnight` is believed if it can be tonight's.
pub fn ms_left_today(unix_ms: u64, utc_offset: i32, midnight: Option<u64>) -> u64 {
    let by_offset = MS_PER_DAY - on_the_clocks(unix_ms, utc_offset) % MS_PER_DAY;
    let told = midnight.map(|midnight| midnight.saturating_sub(unix_ms));
    told.filter(|&ms| ms > 0 && ms.abs_diff(by_offset) <= GREATEST_CHANGE_MS).unwrap_or(by_offset)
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
