//! What was handed in, before it is known whose it is.

use std::sync::Arc;

use indexmap::IndexSet;

use super::time::When;
use crate::answer::Doubt;

/// An index into [`Texts`]. A national contest has millions of answers, but few different ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Text(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    /// By the student, so it cannot be the points for a proof.
    Typed(Text),
    /// In a grid that the teacher keeps.
    Copied(Text),
    Points(Text),
    Right,
    Missed,
    /// The teacher says that it was left blank.
    LeftBlank,
}

impl Entry {
    pub const BLANK: Self = Self::Typed(Text(0));

    pub fn text(self) -> Text {
        match self {
            Self::Typed(text) | Self::Copied(text) | Self::Points(text) => text,
            Self::Right | Self::Missed | Self::LeftBlank => Text(0),
        }
    }

    /// Whether it is a verdict of the teacher's, with no text.
    pub fn is_verdict(self) -> bool {
        matches!(self, Self::Right | Self::Missed | Self::LeftBlank)
    }
}

/// The variant of one part that a quiz gave a student.
#[derive(Clone, Debug)]
pub struct GivenVariant {
    /// The index of its label on the sheet.
    pub label: u32,
    /// The index of the version that it is from.
    pub version: usize,
    /// Why the answer to it cannot be trusted.
    pub doubt: Option<Doubt>,
}

/// One row of a grid, or one student's file.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    pub file: Arc<str>,
    /// 0 for a whole file.
    pub line: usize,
    pub name: String,
    pub id: String,
    pub email: String,
    pub code: String,
    /// When it was handed in. An unfinished attempt has no such time; if it is blank, this is its start.
    pub when: Option<When>,
    /// What is not blank, each with the index of its label: among the sheet's labels for a quiz, and
    /// else among those that the versions print.
    pub entries: Vec<(u32, Entry)>,
    /// It is a contest's paper that was handed in, even if it has no entries. A row of a grid may just be unused.
    pub is_handed_in: bool,
    /// Empty unless it is an attempt at a quiz.
    pub drawn: Vec<GivenVariant>,
    /// Why none of its answers can be trusted.
    pub doubt: Option<Doubt>,
}

impl Submission {
    pub fn is_quiz(&self) -> bool {
        !self.drawn.is_empty()
    }

    /// Whether it has any answer, and not just the teacher's points.
    pub fn has_answers(&self) -> bool {
        self.entries.iter().any(|(_, entry)| matches!(entry, Entry::Typed(_) | Entry::Copied(_)))
    }

    /// Where it came from, as a note says it.
    pub fn origin(&self) -> String {
        if self.line == 0 { self.file.to_string() } else { format!("{}, line {}", self.file, self.line) }
    }

    /// All that says whose it is.
    pub(super) fn signature(&self) -> [&str; 4] {
        [&self.name, &self.id, &self.email, &self.code]
    }

    pub(super) fn is_unsigned(&self) -> bool {
        self.signature() == [""; 4]
    }
}

/// Each different text, once.
pub struct Texts(IndexSet<Box<str>, hashbrown::DefaultHashBuilder>);

impl Default for Texts {
    fn default() -> Self {
        Self(["".into()].into_iter().collect())
    }
}

impl Texts {
    pub fn add(&mut self, text: &str) -> Text {
        let index = self.0.get_index_of(text).unwrap_or_else(|| self.0.insert_full(text.into()).0);
        Text(index as u32)
    }

    pub fn get(&self, text: Text) -> &str {
        &self.0[text.0 as usize]
    }
}
