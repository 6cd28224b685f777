//! The teacher's decisions: to accept or reject an answer, set a mark, say what is written, or drop a question.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::seat::Who;
use crate::base::diagnostic::shortened;
use crate::number::Rational;
use crate::packet::{fraction, id_key, name_key};

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ruling {
    Accept,
    Reject,
    Points(#[serde(with = "fraction")] Rational),
    Drop,
    /// What is written on the paper, which is then marked like any answer.
    Says(String),
}

impl Ruling {
    /// What the teacher says is written, if that is what it is.
    pub fn said(&self) -> Option<&str> {
        if let Self::Says(text) = self { Some(text) } else { None }
    }
}

/// As a teacher types it.
impl fmt::Display for Ruling {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Accept => out.write_str("accept"),
            Self::Reject => out.write_str("reject"),
            Self::Points(points) => out.write_str(&points.to_places(points.decimal_places().unwrap_or(6))),
            Self::Drop => out.write_str("drop"),
            Self::Says(text) if text.is_empty() => out.write_str("blank"),
            Self::Says(text) => write!(out, "says {text}"),
        }
    }
}

/// The answers that a decision is about, as the teacher wrote them. What is empty is left open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Target {
    /// The label on the paper where a version or a student is named, and else the one on the sheet.
    pub question: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub version: String,
    /// A name or an id.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub student: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub answer: String,
    /// Names the answer in the review list, where a spreadsheet may mangle the answer itself.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub id: String,
}

impl Target {
    /// The same for every way of writing this target, and after a spreadsheet has saved it.
    pub fn key(&self) -> Self {
        let student = name_key(&id_key(&self.student));
        if !self.id.is_empty() {
            return Self { student, id: self.id.clone(), ..Self::default() };
        }
        Self {
            question: self.label(),
            version: self.version.to_uppercase(),
            student,
            answer: compared(self.answer.trim_start_matches('\'')),
            id: String::new(),
        }
    }

    /// The answer on one short line, for a message.
    pub fn short_answer(&self) -> String {
        shortened(&self.answer, 30).replace('\n', " ")
    }

    /// The question, as labels are written.
    pub fn label(&self) -> String {
        self.question.replace(' ', "").to_lowercase()
    }
}

/// An answer as decisions compare it: in any case, and without the spaces that change nothing.
/// Beside a digit and within a run of digits, words or points they stay, since `1 1/2` is not `11/2`.
pub fn compared(answer: &str) -> String {
    let is_figure = |c: char| c.is_numeric() || c == '.' || c == ',';
    let mut kept = String::new();
    for word in answer.split_whitespace() {
        let parts_figures = kept.ends_with(is_figure) && word.starts_with(is_figure);
        let parts_words = kept.ends_with(char::is_alphabetic) && word.starts_with(char::is_alphabetic);
        // `1/2 x` may be half of x where `1/2x` is not.
        let ends_a_denominator = kept.contains('/') && kept.ends_with(is_figure) && !word.starts_with(['+', '-', '=']);
        if parts_figures || parts_words || ends_a_denominator {
            kept.push(' ');
        }
        kept.push_str(&word.to_lowercase());
    }
    kept
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub ruling: Ruling,
    #[serde(flatten)]
    pub target: Target,
    /// For the student's feedback.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub note: String,
    /// The student that the target names, where they were picked and not typed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub who: Option<Who>,
    /// It was made before the packet had a ledger, when points could go beyond a question's worth.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub may_exceed: bool,
}

impl Decision {
    pub fn new(ruling: Ruling, target: Target, note: &str) -> Self {
        Self { ruling, target, note: note.trim().replace('\r', ""), who: None, may_exceed: false }
    }

    /// It is for one student, and so overrules those that are for everyone.
    pub fn is_personal(&self) -> bool {
        !self.target.student.is_empty() && self.ruling != Ruling::Drop
    }

    /// Whether a table has the two as one row, note and all.
    pub fn reads_as(&self, other: &Self) -> bool {
        let is_verbatim = self.ruling == other.ruling && self.target == other.target;
        self.note == other.note && (is_verbatim || self.key() == other.key())
    }

    /// The same for two rows of a table that differ at most in their notes.
    pub fn key(&self) -> (String, Target) {
        (self.ruling.to_string(), self.target.key())
    }
}

#[cfg(test)]
mod tests {
    use super::compared;

    #[test]
    fn a_space_counts_only_where_it_could_change_the_reading() {
        for (one, other) in [("x + 1", "X+1"), ("3 / 4", "3/4"), ("12 cm", "12cm"), ("1  1/2", "1 1/2")] {
            assert_eq!(compared(one), compared(other));
        }
        for (one, other) in [("1 1/2", "11/2"), ("1, 5", "1,5"), ("2 .5", "2.5"), ("1/2 x", "1/2x"), ("p i", "pi")] {
            assert_ne!(compared(one), compared(other));
        }
    }
}
