//! Shows how an answer file would be read, column by column and student by student, before it is
//! graded.

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::{Result, error};
use crate::base::table::{self, Input, Row};
use crate::grade::matching::papers;
use crate::grade::{Delivery, HandedIn, QUIZ, Reader};
use crate::intake::headings::{self, Columns};
use crate::intake::labels::Labels;
use crate::intake::{self, Column};
use crate::packet::Record;

/// A file from the browser, and what the teacher has said about it.
pub struct Upload {
    pub name: String,
    pub bytes: Vec<u8>,
    pub reading: Reading,
}

#[derive(Deserialize)]
pub struct Reading {
    /// Its cells hold points, not answers.
    pub points: bool,
    /// Columns by index, and what `--map` would call them.
    pub columns: Vec<(usize, String)>,
    pub corrections: Vec<Correction>,
}

/// Whose one submission is.
#[derive(Deserialize)]
pub struct Correction {
    /// An index into the file's submissions.
    pub row: usize,
    /// An index into the record's students. Without it, the name stays as written.
    pub student: Option<usize>,
    /// Without a version, the submission is left out.
    pub version: Option<String>,
}

#[derive(Serialize)]
pub struct Match {
    written: String,
    code: String,
    answers: usize,
    /// The student and the version that it would be marked as.
    paper: Option<(String, String)>,
    notes: Vec<String>,
}

/// The first table in a file, and the index of its row of headings.
pub(super) struct Table {
    pub rows: Vec<Row>,
    pub at: usize,
}

impl Table {
    pub fn of(input: &Input, labels: &Labels, map: &[(String, String)]) -> Option<Self> {
        let rows = input.rows().ok()?;
        let suffices = |table: &table::Table| Columns::of(*table, labels, map).is_ok_and(|columns| columns.suffice());
        let known = table::Table::candidates(&rows).find(suffices);
        let table = if input.is_table { known.or_else(|| headings::likeliest(&rows)) } else { known };
        let at = table?.above.len();
        Some(Self { rows, at })
    }

    /// What `--map` calls a column: its heading, or its letter where that is not its own. `shift`
    /// is the number of columns that will stand before the first.
    pub fn name(&self, column: usize, shift: usize) -> String {
        let (headings, index) = (&self.rows[self.at], column + shift);
        let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
        match table::heading(headings.cell(column)) {
            heading if !heading.is_empty() && headings.column(&[&heading]) == Some(column) => {
                headings.cell(column).into()
            }
            _ => (index / 26).checked_sub(1).map(letter).into_iter().chain([letter(index)]).collect(),
        }
    }
}

impl Upload {
    pub(super) fn inputs(&self) -> Result<Vec<Input>> {
        table::unpack(&self.name, &self.bytes, &mut Vec::new())
    }

    fn table(&self, labels: &Labels) -> Option<Table> {
        self.inputs().ok()?.iter().find_map(|input| Table::of(input, labels, &[]))
    }

    pub(super) fn map(&self, labels: &Labels, shift: usize) -> Vec<(String, String)> {
        let Some(table) = self.table(labels) else { return Vec::new() };
        let said = self.reading.columns.iter().filter(|(column, _)| *column < table.rows[table.at].len());
        said.map(|(column, meaning)| (table.name(*column, shift), meaning.clone())).collect()
    }

    /// The file as `grade` would read it, before any correction of names.
    pub(super) fn read(&self, record: &Record) -> Result<HandedIn> {
        let (name, map) = (self.name.clone(), self.map(&Labels::new(record), 0));
        let delivery =
            Delivery { origin: name.clone(), name, run: 1, points: self.reading.points, map, copy: String::new() };
        let mut reader = Reader::new(record);
        reader.read(delivery, &self.bytes)?;
        let handed = reader.finish();
        if handed.submissions.iter().all(|submission| submission.entries.is_empty()) {
            return Err(error!("{} holds no answers", self.name).hint("fill it in, save it, and add it again"));
        }
        Ok(handed)
    }

    /// Empty for a file that is no table.
    pub fn columns(&self, record: &Record) -> Vec<Column> {
        let reading = intake::Reading { points: self.reading.points, map: self.map(&Labels::new(record), 0) };
        intake::columns(record, &self.name, &self.bytes, &reading)
    }

    /// Each submission's match, and the notes on the file as a whole.
    pub fn matches(&self, record: &Record) -> Result<(Vec<Match>, Vec<String>)> {
        let HandedIn { deliveries, mut submissions, notes, .. } = self.read(record)?;
        let mut matches = Vec::new();
        // Each submission is numbered in place of its line, so that it can be told in the results.
        for (submission, number) in submissions.iter_mut().zip(1..) {
            let who = [&submission.name, &submission.email, &submission.id].into_iter().filter(|own| !own.is_empty());
            let (written, code) = (Vec::from_iter(who.cloned()).join(", "), submission.code.clone());
            matches.push(Match { written, code, answers: submission.entries.len(), paper: None, notes: Vec::new() });
            (submission.file, submission.line) = ("".into(), number);
        }
        let mut told = Vec::new();
        for paper in papers(record, submissions, &deliveries, &mut told) {
            for own in &paper.submissions {
                let code = if own.is_quiz() { QUIZ } else { &record.versions[paper.version].code };
                matches[own.line - 1].paper = Some((paper.student.clone(), code.into()));
            }
        }
        let numbered = told.iter().filter_map(|note| note.strip_prefix(", line ")?.split_once(": "));
        for (number, note) in numbered.filter_map(|(number, note)| Some((number.parse::<usize>().ok()?, note))) {
            matches[number - 1].notes.push(note.into());
        }
        Ok((matches, notes))
    }
}
