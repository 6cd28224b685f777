//! What can happen to a packet.

use serde::{Deserialize, Serialize};

use super::decision::{Decision, Target};
use super::scan::{Scan, ScannedPage};
use super::seat::{Assignment, Facts, RowId, Seat};
use crate::number::Rational;
use crate::packet::{Label, ProblemRecord, fraction};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Event {
    Received(Receipt),
    Scanned(Scan),
    HandedIn(HandIn),
    /// The teacher says whose a scanned page is.
    Placed {
        page: usize,
        to: Assignment,
        /// The page as it was read then, if its code could not be.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        again: Option<Box<ScannedPage>>,
    },
    /// A source no longer counts, in any of its copies.
    Withdrawn {
        source: usize,
    },
    /// No file, scan or mark by hand so far counts. Decisions stand, and so does what was answered online.
    Cleared,
    Assigned {
        row: RowId,
        /// The name on the row. It guards against a file that has come to be read another way.
        written: String,
        to: Assignment,
    },
    /// Some questions of a paper were marked by hand.
    Marked {
        seat: Seat,
        marks: Vec<(Label, HandMark)>,
    },
    /// A paper is somebody else's, or was another version. Its marks and decisions go with it.
    Moved {
        from: Seat,
        to: Seat,
    },
    Decided {
        number: usize,
        decision: Decision,
    },
    Reworded {
        number: usize,
        note: String,
    },
    Retracted {
        number: usize,
    },
    /// The numbers of the decisions, in the order that the teacher has put them.
    Reordered(Vec<usize>),
    /// A note in the review list that has no decision beside it. An empty one erases it.
    Noted {
        target: Target,
        note: String,
    },
    /// The record has a mended problem in place of this one.
    Rekeyed {
        problem: String,
        was: ProblemRecord,
    },
    /// The record has other facts for a student than these.
    Renamed {
        student: usize,
        was: Facts,
    },
    /// Whether feedback shows the keys and the solutions.
    Solutions(bool),
    /// Whether feedback works out right answers too.
    FullFeedback(bool),
    /// Whether feedback shows each student's scanned pages.
    OwnPages(bool),
    Undone {
        step: usize,
    },
}

/// A file that was handed in, and how to read it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Receipt {
    /// No other receipt has this number.
    pub file: usize,
    /// The number of the first copy of this file.
    pub source: usize,
    /// Its path as it was given.
    pub name: String,
    /// The name of the copy that is kept.
    pub copy: String,
    /// Its cells hold points, not answers.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub points: bool,
    /// Headings, and what their columns hold.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub map: Vec<(String, String)>,
    /// How many students and versions the record had. Those that come later do not disturb its rows.
    pub students: usize,
    pub versions: usize,
    /// It came before the packet had a ledger, when a newer copy made all of its rows new.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub before_ledger: bool,
    /// What it says of blanks is read. Earlier releases passed that over, and their marks stay as they were.
    #[serde(default)]
    pub reads_blanks: bool,
}

impl Receipt {
    /// That of the file's bytes, with which the name of its copy ends.
    pub fn digest(&self) -> &str {
        let stem = self.copy.rsplit_once('.').map_or(self.copy.as_str(), |(stem, _)| stem);
        stem.rsplit('-').next().unwrap_or_default()
    }
}

/// The answers to one part, oldest first. A quiz has one, and of several in practice the best counts.
pub type Tries = Vec<String>;

/// A paper that was answered online. It takes the place of any earlier one of the same paper.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    /// A position among the record's students.
    pub student: usize,
    pub version: String,
    /// `None` once the teacher has cleared the paper.
    pub answers: Option<Vec<(Label, Tries)>>,
    /// Of those, the ones that were only typed when the time ran out. They give way to any other work.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub drafts: Vec<Label>,
}

impl HandIn {
    pub fn paper(&self) -> (usize, &str) {
        (self.student, &self.version)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum HandMark {
    Right,
    Missed,
    Blank,
    Points(#[serde(with = "fraction")] Rational),
}

impl Event {
    /// A setting is changed by changing it again, and a name in the class. A hand-in is no step of the teacher's.
    pub(super) fn can_be_undone(&self) -> bool {
        !matches!(
            self,
            Self::HandedIn(_)
                | Self::Renamed { .. }
                | Self::Solutions(_)
                | Self::FullFeedback(_)
                | Self::OwnPages(_)
                | Self::Undone { .. }
        )
    }
}
