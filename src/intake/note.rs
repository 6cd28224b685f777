//! What a teacher should know about how a file was read.

use std::fmt;
use std::sync::Arc;

use crate::base::diagnostic::{Diagnostic, listed, quoted, shortened};
use crate::packet::Label;

#[derive(Clone, Debug, PartialEq)]
pub struct FileNote {
    pub file: Arc<str>,
    /// 0 for the whole file.
    pub line: usize,
    pub kind: FileNoteKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileNoteKind {
    /// One of several sheets or files in one cannot be read, and why.
    Unreadable(String),
    /// The name of a row that a gradebook adds, such as `Average`.
    NoStudent(String),
    AboveHeadings,
    ShortRow,
    /// The headings of columns that are no question's.
    UnknownHeadings(Vec<String>),
    /// In a row for one answer.
    UnknownLabel(String),
    /// In YAML or JSON.
    UnknownKey(String),
    UnlabelledLine(String),
    NoColumnFor(Vec<Label>),
    NotInQuiz(Vec<Label>),
    /// It lists only misses, in a contest that scores blanks apart.
    NoBlanksListed,
    /// The line of another row of the same student.
    Unordered(usize),
}

impl FileNote {
    pub fn unreadable(file: &str, error: &Diagnostic) -> Self {
        Self { file: file.into(), line: 0, kind: FileNoteKind::Unreadable(error.message().into()) }
    }
}

/// Some labels, as a message lists them.
pub(super) fn described(labels: &[impl AsRef<str>], conjunction: &str) -> String {
    shortened(&listed(labels, conjunction), 80)
}

impl fmt::Display for FileNote {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.line {
            0 => write!(out, "{}: {}", self.file, self.kind),
            line => write!(out, "{}, line {line}: {}", self.file, self.kind),
        }
    }
}

impl fmt::Display for FileNoteKind {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Unreadable(why) => write!(out, "not graded: {why}"),
            Self::NoStudent(name) => write!(out, "`{name}` is taken to be no student"),
            Self::AboveHeadings => write!(out, "not read, because it stands above the headings"),
            Self::ShortRow => write!(out, "the row is short of cells, so its last answers count as blank"),
            Self::UnknownHeadings(headings) => {
                let headings = shortened(&quoted(headings, "or"), 200);
                write!(out, "no question has the label {headings}, so that is not read")
            }
            Self::UnknownLabel(label) => {
                write!(out, "not read, because `{}` is no question's label", shortened(label, 40))
            }
            Self::UnknownKey(key) => {
                write!(out, "`{}` is not read, because it is no question's label", shortened(key, 40))
            }
            Self::UnlabelledLine(line) => {
                write!(out, "`{}` is not read, because it starts with no question's label", shortened(line, 50))
            }
            Self::NoColumnFor(labels) => write!(out, "there is no column for {}", described(labels, "and")),
            Self::NotInQuiz(labels) => {
                write!(out, "the quiz does not ask {}, so its scores leave that out", described(labels, "or"))
            }
            Self::NoBlanksListed => write!(
                out,
                "every miss scores as a wrong answer, though a blank scores otherwise here; \
                 list any blanks in a column `blank`, or as in `2, 7, blank 9-12`"
            ),
            Self::Unordered(other) => write!(
                out,
                "this student is on line {other} too, and the times do not show which row is later; \
                 write both as in 2026-03-04 13:00, or delete one row"
            ),
        }
    }
}
