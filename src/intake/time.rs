//! Reads timestamps just well enough to say which of two is later.

use std::cmp::Ordering;

/// Year, month, day and second: with the day read first, and with the month read first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct When([[u32; 4]; 2]);

impl When {
    /// `None` if that depends on how `3/4/2026` is read.
    pub fn compare(&self, other: &Self) -> Option<Ordering> {
        Some(self.0[0].cmp(&other.0[0])).filter(|order| *order == self.0[1].cmp(&other.0[1]))
    }
}

/// Knows, if one file's dates show it, whether they put the day first.
pub struct Clock(Option<bool>);

impl Clock {
    pub fn of<'a>(mut cells: impl Iterator<Item = &'a str>) -> Self {
        Self(cells.find_map(|cell| {
            let When([day_first, month_first]) = Self(None).read(cell)?;
            (day_first[1].max(month_first[1]) > 12).then_some(day_first[1] <= 12)
        }))
    }

    pub fn read(&self, text: &str) -> Option<When> {
        let text = text.to_lowercase();
        let colon = text.find(':').unwrap_or(text.len());
        let hour_starts = if colon == text.len() {
            colon
        } else {
            text[..colon].trim_end_matches(|c: char| c.is_ascii_digit()).len()
        };
        let (date, time) = text.split_at(hour_starts);
        let numbers = |text: &str| {
            text.split(|c: char| !c.is_ascii_digit())
                .filter_map(|digits| digits.parse::<u16>().ok())
                .map(u32::from)
                .collect::<Vec<_>>()
        };
        let clock = numbers(time.split(|c: char| !c.is_ascii_digit() && c != ':').next()?);
        let part = |index: usize| clock.get(index).copied().unwrap_or(0);
        let hour = if time.contains("pm") {
            part(0) % 12 + 12
        } else if time.contains("am") {
            part(0) % 12
        } else {
            part(0)
        };
        let months = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
        let named = months.iter().zip(1..).find(|(name, _)| date.contains(**name)).map(|(_, month)| month);
        let [day_first, month_first] = match (&numbers(date)[..], named) {
            (&[day, year], Some(month)) => [[year, month, day]; 2],
            (&[year @ 1000..=u32::MAX, month, day], _) => [[year, month, day]; 2],
            (&[day, month, year], _) if date.contains('.') || self.0 == Some(true) => [[year, month, day]; 2],
            (&[month, day, year], _) if self.0 == Some(false) => [[year, month, day]; 2],
            (&[a, b, year], _) => [[year, b, a], [year, a, b]],
            _ => return None,
        };
        Some(When(
            [day_first, month_first]
                .map(|[year, month, day]| [year % 100, month, day, 3600 * hour + 60 * part(1) + part(2)]),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn later_is_later_in_every_usual_spelling() {
        let order = |a: &str, b: &str| {
            let clock = Clock::of([a, b].into_iter());
            clock.read(a).unwrap().compare(&clock.read(b).unwrap())
        };
        for (earlier, later) in [
            ("2026/03/04 11:10:02 AM GMT+5:30", "2026/03/04 1:00:00 PM GMT+5:30"),
            ("2026/03/04 12:10:00 AM", "2026/03/04 1:00:00 AM"),
            ("2/16/2026 9:30:00", "2/16/2026 10:05:00"),
            ("2/16/2026 9:30:00", "3/1/2026 8:00:00"),
            ("28/02/2026 09:30", "01/03/2026 08:00"),
            ("04.03.2026 09:30", "03.04.2026 08:00"),
            ("28 February 2026 9:00 PM", "4 March 2026 9:20 AM"),
            ("2026-03-04T09:00:00Z", "2026-03-04 09:00:01 UTC"),
        ] {
            assert_eq!(order(earlier, later), Some(Ordering::Less), "{earlier}");
        }
        assert_eq!(order("3/4/2026 9:00", "4/3/2026 9:00"), None);
    }
}
