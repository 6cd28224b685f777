//! Reads timestamps just well enough to say which of two is later.

use std::cmp::Ordering;

use unicode_normalization::UnicodeNormalization;

use super::calendar::{HalfDay, Months, half_day, words};
use crate::base::table::Table;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Moment {
    year: u16,
    month: u8,
    day: u8,
    /// Since midnight.
    second: u32,
}

/// A timestamp. Its two readings differ if nothing shows whether `3/4/2026` is in April or in March.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct When {
    day_first: Moment,
    month_first: Moment,
}

impl When {
    /// `None` if that depends on how `3/4/2026` is read.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        let order = self.day_first.cmp(&other.day_first);
        (order == self.month_first.cmp(&other.month_first)).then_some(order)
    }

    /// The same for one moment however its file was saved. A spreadsheet may drop the seconds or put
    /// the month first, so it tells neither apart.
    pub fn key(&self) -> u64 {
        let Moment { year, month, day, second } = self.day_first;
        let date = u64::from(year) << 16 | u64::from(month.min(day)) << 8 | u64::from(month.max(day));
        date << 16 | u64::from(second / 60)
    }

    pub(super) fn is_certain(self) -> bool {
        self.day_first == self.month_first
    }
}

#[derive(Clone, Copy, PartialEq)]
enum DateOrder {
    DayFirst,
    MonthFirst,
}

/// What the timestamps of one file show about how they are written.
pub struct Clock {
    order: Option<DateOrder>,
    months: Months,
}

/// A number in a timestamp, with what stands between it and its neighbours.
#[derive(Clone, Copy)]
struct Numeral<'t> {
    before: &'t str,
    value: u32,
    after: &'t str,
}

impl Clock {
    pub fn of<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> Self {
        let mut clock = Self { order: None, months: Months::among(cells.clone().flat_map(words)) };
        clock.order = cells.into_iter().find_map(|cell| clock.order_of(cell));
        clock
    }

    /// What a date such as `16/2/2026` shows.
    fn order_of(&self, cell: &str) -> Option<DateOrder> {
        let text = plain(cell);
        let pieces = pieces(&text)?;
        match self.split(&pieces)? {
            (&[first, second, _], _) if is_either_way(first) && first.value > 12 && second.value <= 12 => {
                Some(DateOrder::DayFirst)
            }
            (&[first, second, _], _) if is_either_way(first) && second.value > 12 => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    pub fn read(&self, cell: &str) -> Option<When> {
        let text = plain(cell);
        let pieces = pieces(&text)?;
        let (date, time) = self.split(&pieces)?;
        let second = second_of_day(time)?;
        let on = |year: Numeral, month: u32, day: Numeral| moment(year.value, month, day.value, second);
        let (day_first, month_first) = match *date {
            [year, day] if year.value > 31 => (on(year, self.month(date)?, day), None),
            [day, year] => (on(year, self.month(date)?, day), None),
            [year, month, day] if year.value > 31 => (on(year, month.value, day), None),
            [day, month, year] if !is_either_way(day) => (on(year, month.value, day), None),
            [first, middle, year] => match self.order {
                Some(DateOrder::DayFirst) => (on(year, middle.value, first), None),
                Some(DateOrder::MonthFirst) => (None, on(year, first.value, middle)),
                None => (on(year, middle.value, first), on(year, first.value, middle)),
            },
            _ => return None,
        };
        Some(When { day_first: day_first.or(month_first)?, month_first: month_first.or(day_first)? })
    }

    /// The numbers of the date, which are two if its month has a name, and those of the time.
    fn split<'p, 't>(&self, pieces: &'p [Numeral<'t>]) -> Option<(&'p [Numeral<'t>], &'p [Numeral<'t>])> {
        let leading_colons = pieces.iter().take_while(|piece| piece.after == ":").count();
        let (early_time, rest) = pieces.split_at_checked(if leading_colons > 0 { leading_colons + 1 } else { 0 })?;
        let (date, late_time) = rest.split_at_checked(if self.month(rest).is_some() { 2 } else { 3 })?;
        if date.iter().any(|piece| piece.after == ":") {
            return None;
        }
        Some((date, if early_time.is_empty() { late_time } else { early_time }))
    }

    /// The month that is named last before a date's second number. A weekday may look like one.
    fn month(&self, date: &[Numeral]) -> Option<u32> {
        let words = date.iter().take(2).flat_map(|piece| words(piece.before));
        words.filter_map(|word| self.months.get(word)).last()
    }
}

/// Whether a date that starts so may have its day or its month first. With dots or words, it is the day.
fn is_either_way(first: Numeral) -> bool {
    first.value <= 31 && ["/", "-"].contains(&first.after.trim())
}

fn moment(year: u32, month: u32, day: u32, second: u32) -> Option<Moment> {
    if !(1..=12).contains(&month) || !(1..=31).contains(&day) {
        return None;
    }
    let year = if year < 100 { 2000 + year } else { year };
    Some(Moment { year: year.try_into().ok()?, month: month as u8, day: day as u8, second })
}

/// Reads `13:05:20`, `1:05 p.m.`, `1 pm`, `下午1:05`, `13.05` or `13 h 05`. A time zone is passed over.
fn second_of_day(time: &[Numeral]) -> Option<u32> {
    let Some(first) = time.first() else { return Some(0) };
    let goes_on = |piece: &&Numeral| [":", ".", "h", "min", "時", "时", "分", "시", "분"].contains(&piece.after.trim());
    let count = time.len().min(1 + time.iter().take(2).take_while(goes_on).count());
    let half = half_day(time[count - 1].after).or_else(|| half_day(first.before));
    let hour = match half {
        Some(HalfDay::Before) if first.value <= 12 => first.value % 12,
        Some(HalfDay::After) if first.value <= 12 => first.value % 12 + 12,
        None if count == 1 => return None,
        _ => first.value,
    };
    let part = |index: usize| time[..count].get(index).map_or(0, |piece| piece.value);
    (hour <= 24 && part(1) < 60 && part(2) <= 60).then(|| 3600 * hour + 60 * part(1) + part(2))
}

/// With ASCII digits, and without the marks that set the direction of writing.
fn plain(cell: &str) -> String {
    if cell.is_ascii() {
        return cell.into();
    }
    let ascii_digit = |c: char| {
        let mut zeros = ['٠', '۰', '०', '০', '๐', '၀'].into_iter();
        zeros.find_map(|zero| char::from_digit((c as u32).checked_sub(zero as u32)?, 10)).unwrap_or(c)
    };
    cell.nfkc().filter(|c| !['\u{200e}', '\u{200f}', '\u{61c}'].contains(c)).map(ascii_digit).collect()
}

fn pieces(text: &str) -> Option<Vec<Numeral<'_>>> {
    let mut pieces = Vec::new();
    let (mut before, mut rest) = split_where(text, |c| c.is_ascii_digit());
    while !rest.is_empty() {
        let (digits, later) = split_where(rest, |c| !c.is_ascii_digit());
        let (after, later) = split_where(later, |c| c.is_ascii_digit());
        pieces.push(Numeral { before, value: digits.parse().ok()?, after });
        before = after;
        rest = later;
    }
    Some(pieces)
}

fn split_where(text: &str, starts: fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(starts).unwrap_or(text.len()))
}

/// Whether a cell has a date and a time of day, even if the name of its month is unknown.
fn is_timestamp(cell: &str) -> bool {
    let text = plain(cell);
    let pieces = pieces(&text).unwrap_or_default();
    let has_year = pieces.iter().any(|piece| (1300..2700).contains(&piece.value));
    let has_colon = pieces.iter().any(|piece| piece.after == ":");
    (4..=9).contains(&pieces.len()) && (has_year || has_colon) && text.chars().count() <= 80
}

/// Whether a column has timestamps under a heading that is none. Moodle writes a dash for no time.
pub fn holds_times(table: Table, column: usize) -> bool {
    let mut cells = table.sample(column).filter(|cell| *cell != "-").peekable();
    !is_timestamp(table.headings.cell(column)) && cells.peek().is_some() && cells.all(is_timestamp)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How the two timestamps of a file compare.
    fn order(first: &str, second: &str) -> Option<Ordering> {
        let clock = Clock::of([first, second].into_iter());
        clock.read(first)?.compare(&clock.read(second)?)
    }

    #[test]
    fn the_later_of_two_times_is_found_however_they_are_written() {
        for (earlier, later) in [
            ("2026/03/04 11:00:00 a.m. GMT-5", "2026/03/04 1:00:00 p.m. GMT-5"),
            ("4/3/2026 11:00 a.\u{a0}m.", "4/3/2026 1:00 p.\u{a0}m."),
            ("3/4/26 12:30\u{202f}AM", "3/4/26 1:00\u{202f}AM"),
            ("3/4/2026 12:30 pm", "3/4/2026 1:00pm"),
            ("March 4, 2026 at 11 am", "March 4, 2026 at 1 pm"),
            ("11:00 AM, 4 Mar 2026", "1:00 PM, 4 Mar 2026"),
            ("2026-03-04T09:59:59Z", "2026-03-04T10:00:00Z"),
            ("28/2/2026 10:00", "1/3/2026 9:00"),
            ("2/28/2026 10:00", "3/1/2026 9:00"),
            ("04.03.2026 9.05.00", "03.04.2026 8.00.00"),
            ("27. Februar 2026  10:00", "2. März 2026  09:00"),
            ("30 juin 2026  10:00", "1 juillet 2026  09:00"),
            ("31 de diciembre de 2026  10:00", "8 de enero de 2027  09:00"),
            ("martedì, 31 marzo 2026, 10:00", "mercoledì, 1 aprile 2026, 09:00"),
            ("27 февраля 2026 10:00", "2 марта 2026 09:00"),
            ("2026年02月27日 星期五 10:00", "2026年03月2日 星期一 09:00"),
            ("2026/03/04 上午11:00:00", "2026/03/04 下午1:00:00"),
            ("2026. 3. 4 오전 11:00:00", "2026. 3. 4 오후 1:00:00"),
            ("٢٠٢٦/٠٣/٠٤ ١١:٠٠ ص", "٢٠٢٦/٠٣/٠٤ ١:٠٠ م"),
        ] {
            assert_eq!(order(earlier, later), Some(Ordering::Less), "{earlier} before {later}");
        }
    }

    #[test]
    fn days_and_months_that_could_be_either_give_no_order() {
        assert_eq!(order("3/4/2026 10:00", "4/3/2026 10:00"), None);
    }
}
