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
struct Piece<'t> {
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
        let on = |year: Piece, month: u32, day: Piece| moment(year.value, month, day.value, second);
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
    fn split<'p, 't>(&self, pieces: &'p [Piece<'t>]) -> Option<(&'p [Piece<'t>], &'p [Piece<'t>])> {
        let leading_colons = pieces.iter().take_while(|piece| piece.after == ":").count();
        let (early_time, rest) = pieces.split_at_checked(if leading_colons > 0 { leading_colons + 1 } else { 0 })?;
        let (date, late_time) = rest.split_at_checked(if self.month(rest).is_some() { 2 } else { 3 })?;
        if date.iter().any(|piece| piece.after == ":") {
            return None;
        }
        Some((date, if early_time.is_empty() { late_time } else { early_time }))
    }

    /// The month that is named last before a date's second number. A weekday may look like one.
    fn month(&self, date: &[Piece]) -> Option<u32> {
        let words = date.iter().take(2).flat_map(|piece| words(piece.before));
        words.filter_map(|word| self.months.get(word)).last()
    }
}

/// Whether a date that starts so may have its day or its month first. With dots or words, it is the day.
fn is_either_way(first: Piece) -> bool {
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
fn second_of_day(time: &[Piece]) -> Option<u32> {
    let Some(first) = time.first() else { return Some(0) };
    let goes_on = |piece: &&Piece| [":", ".", "h", "min", "時", "时", "分", "시", "분"].contains(&piece.after.trim());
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

fn pieces(text: &str) -> Option<Vec<Piece<'_>>> {
    let mut pieces = Vec::new();
    let (mut before, mut rest) = split_where(text, |c| c.is_ascii_digit());
    while !rest.is_empty() {
        let (digits, later) = split_where(rest, |c| !c.is_ascii_digit());
        let (after, later) = split_where(later, |c| c.is_ascii_digit());
        pieces.push(Piece { before, value: digits.parse().ok()?, after });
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
