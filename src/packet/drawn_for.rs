//! Whom a version was drawn for. Its text seeds the version's draws, so that never changes.

use std::fmt;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum DrawnFor {
    /// One of the numbered versions that are dealt round.
    Shared(usize),
    /// The same, within one class.
    OfClass {
        number: usize,
        class: String,
    },
    Spare(usize),
    /// One student, by [`Student::key`](super::Student::key).
    Student(String),
    MakeUp {
        number: usize,
        student: String,
    },
    Retry {
        seat: usize,
        student: String,
    },
}

impl fmt::Display for DrawnFor {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Shared(number) => write!(out, "version {number}"),
            Self::OfClass { number, class } => write!(out, "version {number} for {class}"),
            Self::Spare(number) => write!(out, "spare {number}"),
            Self::Student(student) => out.write_str(student),
            Self::MakeUp { number, student } => write!(out, "make-up {number} for {student}"),
            Self::Retry { seat, student } => write!(out, "retry {seat} for {student}"),
        }
    }
}

impl From<DrawnFor> for String {
    fn from(drawn_for: DrawnFor) -> Self {
        drawn_for.to_string()
    }
}

/// Reads it as the record stores it.
impl From<String> for DrawnFor {
    fn from(text: String) -> Self {
        let numbered = match text.splitn(4, ' ').collect::<Vec<_>>()[..] {
            ["version", number] => number.parse().ok().map(Self::Shared),
            ["version", number, "for", class] => {
                number.parse().ok().map(|number| Self::OfClass { number, class: class.into() })
            }
            ["spare", number] => number.parse().ok().map(Self::Spare),
            ["make-up", number, "for", student] => {
                number.parse().ok().map(|number| Self::MakeUp { number, student: student.into() })
            }
            ["retry", seat, "for", student] => {
                seat.parse().ok().map(|seat| Self::Retry { seat, student: student.into() })
            }
            _ => None,
        };
        numbered.unwrap_or(Self::Student(text))
    }
}
