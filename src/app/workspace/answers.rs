//! Shows how an answer file would be read, column by column and student by student, before it is
//! graded.

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::{Result, error, shortened};
use crate::base::table::{self, Input, Row};
use crate::grade::matching::papers;
use crate::grade::{Delivery, HandedIn, QUIZ, Reader};
use crate::intake::headings::{CODE_HEADINGS, Columns, TITLE_ROWS};
use crate::intake::labels::Labels;
use crate::packet::{NameColumns, Record};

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
pub struct Column {
    heading: String,
    example: String,
    /// As `--map` would call it; empty if it is not known.
    meaning: String,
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
        let top = || rows.iter().take(TITLE_ROWS);
        let filled = |at: &usize| rows[*at].cells().filter(|cell| !cell.is_empty()).count();
        let known = top().position(|row| matches!(Columns::of(row, labels, map), Ok(Some(_))));
        let guessed = || {
            let named = top().position(|row| !NameColumns::of(row).used().is_empty());
            named.or((0..top().len()).rev().max_by_key(filled)).filter(|_| input.is_table)
        };
        known.or_else(guessed).map(|at| Self { rows, at })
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

    /// Where too little is known to read the table, what its headings say by themselves.
    fn columns(&self, labels: &Labels, map: &[(String, String)]) -> Columns {
        let headings = &self.rows[self.at];
        Columns::of(headings, labels, map).ok().flatten().unwrap_or_else(|| Columns {
            who: NameColumns::of(headings),
            code: headings.column(&CODE_HEADINGS),
            answers: headings.cells().zip(0..).filter_map(|(text, at)| Some((labels.heading(text)?, at))).collect(),
            unread: (0..headings.len()).collect(),
            ..Columns::default()
        })
    }
}

fn meaning(columns: &Columns, column: usize, labels: &Labels) -> String {
    let (who, own) = (&columns.who, Some(column));
    let label = columns.answers.iter().find(|(_, at)| *at == column).map(|(label, _)| labels.all[*label].as_str());
    let meanings = [
        ("name", who.whole.contains(&column)),
        ("first-name", who.first == own),
        ("last-name", who.last == own),
        ("id", who.ids.contains(&column)),
        ("email", who.emails.contains(&column)),
        ("version", columns.code == own),
        ("time", columns.time == own),
        ("missed", columns.missed == own),
        ("question", columns.long.is_some_and(|(label, _)| label == column)),
        ("answer", columns.long.is_some_and(|(_, answer)| answer == column)),
        ("", columns.unread.contains(&column)),
    ];
    label.or(meanings.into_iter().find(|(_, is)| *is).map(|(name, _)| name)).unwrap_or("ignore").into()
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
        let labels = Labels::new(record);
        let Some(table) = self.table(&labels) else { return Vec::new() };
        let columns = table.columns(&labels, &self.map(&labels, 0));
        let column = |(heading, at): (&str, usize)| {
            let said = self.reading.columns.iter().rfind(|(column, _)| *column == at);
            let example = table.rows[table.at + 1..].iter().map(|row| row.cell(at)).find(|cell| !cell.is_empty());
            Column {
                heading: shortened(heading, 120),
                example: shortened(example.unwrap_or_default(), 40),
                meaning: said.map_or_else(|| meaning(&columns, at, &labels), |(_, meaning)| meaning.clone()),
            }
        };
        table.rows[table.at].cells().zip(0..).map(column).collect()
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
