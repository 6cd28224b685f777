//! Reads the shortcut for marking on paper: a list of the questions missed, and of those left blank.

use super::labels::PacketLabels;
use super::submission::Entry;

pub const BLANK: &str = "blank";
pub const BLANK_HEADINGS: [&str; 7] =
    [BLANK, "blanks", "left blank", "questions left blank", "skipped", "omitted", "unanswered"];

/// One student's lists, as they were typed.
pub struct Misses<'t> {
    missed: &'t str,
    /// What follows the word `blank` among the misses, and what has a cell of its own.
    blank: [&'t str; 2],
}

impl<'t> Misses<'t> {
    pub fn plain(missed: &'t str) -> Self {
        Self { missed, blank: [""; 2] }
    }

    /// `missed` may end in blanks, as `2, 5-7, blank 21-25` does. The error is a word that is out of place.
    pub fn split(missed: &'t str, blank: &'t str) -> Result<Self, &'t str> {
        let Some(at) = missed.to_ascii_lowercase().find(BLANK) else { return Ok(Self { missed, blank: ["", blank] }) };
        let before = missed[..at].trim();
        let after = missed[at + BLANK.len()..].trim_start_matches(['s', 'S', ':', '=', ' ']);
        if !after.is_empty() {
            Ok(Self { missed: before, blank: [after, blank] })
        } else if before.is_empty() || before.eq_ignore_ascii_case("all") {
            Ok(Self { missed: "", blank: ["all", blank] })
        } else {
            // Nothing shows how many of the labels in `2, 5, 7 blank` are blanks.
            Err(&missed[at..])
        }
    }

    /// One for each label, or none for a row that nobody filled in. A question on both lists is blank.
    pub fn entries(&self, labels: &PacketLabels) -> Result<Vec<Entry>, &'t str> {
        if self.missed.is_empty() && self.blank == [""; 2] {
            return Ok(Vec::new());
        }
        let missed = labels.listed(self.missed)?;
        let blank = [labels.listed(self.blank[0])?, labels.listed(self.blank[1])?].concat();
        // A column of blanks may have been filled with `0` or `none`, for absent students too.
        if self.missed.is_empty() && blank.is_empty() {
            return Ok(Vec::new());
        }
        let entry = |label: usize| {
            if blank.contains(&label) {
                Entry::LeftBlank
            } else if missed.contains(&label) {
                Entry::Missed
            } else {
                Entry::Right
            }
        };
        Ok((0..labels.all.len()).map(entry).collect())
    }
}
