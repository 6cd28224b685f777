//! One piece of a student's work: a row of a file, a scanned page, a paper answered online, or some marks given by hand.

use super::placing::{Placement, written_name};
use crate::intake::{Submission, When};
use crate::ledger::{HandMark, Receipt, RowId, ScannedPage, Tries};
use crate::packet::Label;
use crate::scan::{PageReading, Reading};

#[derive(Clone, Copy)]
pub struct ReceivedRow<'a> {
    pub receipt: &'a Receipt,
    /// Among the file's submissions.
    pub index: usize,
    pub submission: &'a Submission,
}

#[derive(Clone, Copy)]
pub enum Body<'a> {
    Row(ReceivedRow<'a>),
    ByHand(&'a [(Label, HandMark)]),
    Online {
        /// The student and the version of the link, wherever the teacher has moved the work since.
        paper: (usize, &'a str),
        answers: &'a [(Label, Tries)],
        drafts: &'a [Label],
    },
    Page {
        page: &'a ScannedPage,
        /// Which copy of a paper with no printed name it is from, counted from 1; or else 0.
        copy: usize,
    },
}

/// An answer that a newer copy of its file, or a later hand-in, has added or changed.
#[derive(Clone, Copy)]
pub struct Revision {
    /// As a row numbers it, or its position in a hand-in.
    pub label: u32,
    /// The step since which it has had any answer.
    pub filled: usize,
    /// The step since which it has had this one.
    pub step: usize,
}

#[derive(Clone)]
pub struct Work<'a> {
    pub body: Body<'a>,
    /// When it first came.
    pub step: usize,
    pub revisions: Vec<Revision>,
    pub place: Placement,
    /// It shows that a paper was handed in, even if it is blank.
    pub is_handed_in: bool,
}

impl ReceivedRow<'_> {
    pub fn id(self) -> RowId {
        RowId { file: self.receipt.file, index: self.index }
    }
}

impl<'a> Work<'a> {
    pub fn row(&self) -> Option<ReceivedRow<'a>> {
        match self.body {
            Body::Row(row) => Some(row),
            Body::ByHand(_) | Body::Online { .. } | Body::Page { .. } => None,
        }
    }

    pub fn page(&self) -> Option<&'a ScannedPage> {
        if let Body::Page { page, .. } = self.body { Some(page) } else { None }
    }

    pub fn online(&self) -> Option<&'a [(Label, Tries)]> {
        if let Body::Online { answers, .. } = self.body { Some(answers) } else { None }
    }

    pub fn reading(&self) -> Option<&'a PageReading> {
        self.page()?.reading()
    }

    /// It is a page with no printed name, and the teacher has not said whose.
    pub fn is_nameless(&self) -> bool {
        matches!(self.body, Body::Page { copy: 1.., .. }) && !self.place.is_confirmed
    }

    pub fn submission(&self) -> Option<&'a Submission> {
        self.row().map(|row| row.submission)
    }

    pub fn source(&self) -> Option<usize> {
        self.row().map(|row| row.receipt.source)
    }

    pub fn is_blank(&self) -> bool {
        self.submission().is_some_and(|row| row.entries.is_empty())
            || self.online().is_some_and(<[_]>::is_empty)
            || self.reading().is_some_and(|page| page.fields.iter().all(Reading::is_blank))
    }

    /// Whether it alone would give its student a score, though it may have no answers.
    pub fn shows_presence(&self) -> bool {
        // A cover or a page of questions may be scanned with the rest, whoever was there.
        let has_no_fields = self.page().is_some() && self.reading().is_none_or(|page| page.fields.is_empty());
        self.is_handed_in && !has_no_fields && !self.is_held() && !self.is_nameless()
    }

    pub fn is_quiz(&self) -> bool {
        self.submission().is_some_and(Submission::is_quiz)
    }

    /// Whether it has any answer, and not just the teacher's points.
    pub fn has_answers(&self) -> bool {
        self.submission().is_some_and(Submission::has_answers)
            || ((self.page().is_some() || self.online().is_some()) && !self.is_blank())
    }

    /// It waits for the teacher to say whose it is, or which paper it answers.
    pub fn is_held(&self) -> bool {
        self.place.concerns.iter().any(|concern| concern.doubt().is_some())
    }

    pub fn when(&self) -> Option<When> {
        self.submission()?.when
    }

    pub fn written_name(&self) -> &'a str {
        self.submission().map_or("", written_name)
    }

    /// Where it came from, as a note says it.
    pub fn origin(&self) -> String {
        match self.body {
            Body::Row(row) => row.submission.origin(),
            Body::ByHand(_) => "marked on paper".into(),
            Body::Online { .. } => "answered online".into(),
            Body::Page { page, .. } => page.described(),
        }
    }

    /// The place in time of its answer under a label.
    pub fn age(&self, label: u32) -> Revision {
        let first = Revision { label, filled: self.step, step: self.step };
        self.revisions.iter().copied().find(|revision| revision.label == label).unwrap_or(first)
    }

    /// When it last changed.
    pub fn latest_step(&self) -> usize {
        self.revisions.iter().map(|revision| revision.step).max().unwrap_or(self.step)
    }
}
