//! Times as a teacher types and reads them, in this computer's time zone.

use jiff::civil::{Date, DateTime, Time};
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

use crate::online::{Millis, Window};

/// Reads the value of `--until`. A time alone is today's, and a date alone lasts to its end.
pub fn read_time(typed: &str) -> Result<Millis, &'static str> {
    let typed = typed.trim();
    let today = ZonedDateTime::now().date();
    let local = DateTime::strptime("%Y-%m-%d %H:%M", typed.replace('T', " "))
        .or_else(|_| Time::strptime("%H:%M", typed).map(|time| today.to_datetime(time)))
        .or_else(|_| Date::strptime("%Y-%m-%d", typed).map(|date| date.at(23, 59, 59, 0)));
    let zoned = local.and_then(|local| local.to_zoned_datetime(TimeZone::system()));
    let millis = zoned.ok().and_then(|zoned| zoned.timestamp().as_millisecond().try_into().ok());
    millis.ok_or("write it like 15:30, 2027-01-08 or \"2027-01-08 15:30\"")
}

pub fn shown_window(window: Window) -> String {
    let Window::Until(end) = window else { return if window == Window::Open { "open" } else { "closed" }.into() };
    let end = Timestamp::from_millisecond(end.try_into().unwrap_or(i64::MAX)).unwrap_or(Timestamp::MAX);
    let state = if end > Timestamp::now() { "open until" } else { "closed since" };
    format!("{state} {}", end.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M"))
}
