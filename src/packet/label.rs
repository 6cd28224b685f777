//! What a part is called on a page: its question's number, and a letter if that has several parts.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

/// Such as `2` or `10b`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ts_rs::TS)]
pub struct Label(String);

impl Label {
    /// `question` counts from 0.
    pub fn new(question: usize, letters: &str) -> Self {
        Self(format!("{}{letters}", question + 1))
    }

    /// Of the part at an index among so many. An only part has no letter.
    pub fn of_part(question: usize, part: usize, parts: usize) -> Self {
        Self::new(question, &if parts > 1 { lettering(part) } else { String::new() })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Without the letters.
    pub fn number(&self) -> &str {
        &self.0[..self.0.len() - self.letters().len()]
    }

    pub fn letters(&self) -> &str {
        self.0.trim_start_matches(|c: char| c.is_ascii_digit())
    }

    /// The question's position, from 0.
    pub fn question(&self) -> Option<usize> {
        self.number().parse::<usize>().ok()?.checked_sub(1)
    }

    fn order(&self) -> (usize, &str, usize, &str) {
        (self.number().len(), self.number(), self.letters().len(), self.letters())
    }
}

/// a, b, … z, aa, ab, …
fn lettering(index: usize) -> String {
    let last = char::from(b'a' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", lettering(index / 26 - 1)) }
}

/// 2 comes before 10, and 1z before 1aa.
impl Ord for Label {
    fn cmp(&self, other: &Self) -> Ordering {
        self.order().cmp(&other.order())
    }
}

impl PartialOrd for Label {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Deref for Label {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl AsRef<str> for Label {
    fn as_ref(&self) -> &str {
        &self.0
    }
}

/// For looking up typed text in a hashed map. Text sorts another way, so not in an ordered one.
impl Borrow<str> for Label {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Label {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}
