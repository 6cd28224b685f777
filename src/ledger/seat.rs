//! How events name a student, a paper and a row.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::base::table::heading;
use crate::packet::{ID_HEADINGS, Student};

/// What stands for the version of a student who took the quiz.
pub const QUIZ: &str = "quiz";

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Who {
    /// A position among the record's students. It never changes, though their name may.
    Enrolled(usize),
    /// Somebody who is not on the roster.
    Visitor { name: String, id: String, email: String },
}

/// One student's paper.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Seat {
    pub who: Who,
    /// A version's code, or [`QUIZ`].
    pub version: String,
}

/// One row of a received file, or one student's answers in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct RowId {
    pub file: usize,
    /// Among the file's submissions.
    pub index: usize,
}

/// What the teacher says of a row.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Assignment {
    /// It counts for nobody.
    Out,
    Seat {
        who: Who,
        /// Without one, the version is the one that the row names, or else the student's own.
        version: Option<String>,
    },
}

/// What a student's work is known by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Facts {
    pub name: String,
    /// The student's own id first, then any others in their row of the roster.
    pub ids: Vec<String>,
    pub email: Option<String>,
}

impl Facts {
    /// Those of each student of a roster.
    pub fn of_all(students: &[Student]) -> impl Iterator<Item = Self> {
        let mut holds_ids = hashbrown::HashMap::new();
        students.iter().map(move |student| {
            let mut ids = Vec::from_iter(student.id.clone());
            for (name, cell) in &student.cells {
                let is_id = || name.len() > 1 && ID_HEADINGS.contains(&heading(name).as_str());
                if *holds_ids.entry(name).or_insert_with(is_id) && !cell.is_empty() && !ids.contains(cell) {
                    ids.push(cell.clone());
                }
            }
            Self { name: student.name.clone(), ids, email: student.email.clone() }
        })
    }
}
