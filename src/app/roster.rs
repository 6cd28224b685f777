//! A roster as a page or a command gives it, and students written out as one.

use std::path::{Path, PathBuf};

use indexmap::{IndexMap, IndexSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::documents::unused;
use super::job::{App, Job, Outcome};
use super::message::Message;
use super::survey::ROSTERS;
use super::upload::Upload;
use crate::base::diagnostic::{Result, Source};
use crate::base::table::{self, Input};
use crate::packet::{RosterColumns, Student, read_roster, roster_columns};
use crate::store::Hold;

/// How many names a page is shown, to check the reading by.
const SHOWN_NAMES: usize = 3;

#[derive(Deserialize, TS)]
pub struct Roster {
    pub source: RosterSource,
    /// What any of its columns hold.
    pub map: Vec<(String, String)>,
}

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum RosterSource {
    Text(String),
    /// A file in the folder.
    Path(String),
    File(Upload),
    /// A file that is named on the command line, which may be anywhere.
    #[serde(skip)]
    Named(PathBuf),
}

fn pasted(text: &str) -> Vec<Input> {
    vec![Input::text(Source::new("the class list", text))]
}

impl Roster {
    pub(super) fn tables(&self, app: App) -> Result<Vec<Input>> {
        match &self.source {
            RosterSource::Text(text) => Ok(pasted(text)),
            RosterSource::Path(path) => app.store.read_tables(&app.path(path)?),
            RosterSource::File(file) => table::unpack(&file.name, &file.bytes, &mut Vec::new()),
            RosterSource::Named(path) => app.store.read_tables(path),
        }
    }

    pub(super) fn students(&self, app: App) -> Result<Vec<Student>> {
        read_roster(&self.tables(app)?, &self.map)
    }
}

/// Shows how a roster is read. One that cannot be still has its columns shown, since to name one
/// may be the remedy.
#[derive(Deserialize, TS)]
pub struct ReadRoster {
    pub roster: Roster,
}

#[derive(Serialize, TS)]
pub struct RosterReading {
    students: usize,
    /// The first few.
    names: Vec<String>,
    /// The same students, as text that needs no mapping.
    text: String,
    layout: RosterColumns,
    flaw: Option<Message>,
}

impl Job for ReadRoster {
    type Reply = RosterReading;

    fn run(self, app: App) -> Outcome<RosterReading> {
        let tables = self.roster.tables(app)?;
        let read = read_roster(&tables, &self.roster.map);
        let students = read.as_deref().unwrap_or_default();
        Ok(RosterReading {
            students: students.len(),
            names: students.iter().take(SHOWN_NAMES).map(|student| student.name.clone()).collect(),
            text: roster_of(students),
            layout: roster_columns(&tables, &self.roster.map),
            flaw: read.as_ref().err().map(Message::of),
        })
    }
}

/// A student's row, by heading.
type Cells = IndexMap<String, String>;

/// Text that reads as these students, in the columns that they came in wherever those will do.
pub(super) fn roster_of(students: &[Student]) -> String {
    let own_columns = match students.iter().find(|student| !student.cells.is_empty()) {
        Some(model) => written(students.iter().map(|student| in_columns_of(model, student))),
        None => students.iter().map(|student| format!("{}\n", student.name)).collect(),
    };
    if students.is_empty() || reads_as(&own_columns, students) {
        return own_columns;
    }
    let with_other_cells = written(students.iter().map(|student| {
        let mut cells = usual_cells(student);
        let others = student.cells.iter().filter(|(heading, _)| !is_usual(heading));
        cells.extend(others.map(|(heading, cell)| (heading.clone(), cell.clone())));
        cells
    }));
    if reads_as(&with_other_cells, students) { with_other_cells } else { written(students.iter().map(usual_cells)) }
}

fn reads_as(text: &str, students: &[Student]) -> bool {
    let is_same = |(read, own): (&Student, &Student)| {
        read.name == own.name
            && read.id == own.id
            && read.email == own.email
            && read.class == own.class
            && read.team() == own.team()
    };
    read_roster(&pasted(text), &[])
        .is_ok_and(|read| read.len() == students.len() && read.iter().zip(students).all(is_same))
}

/// A student who came in no table gets a row that is laid out as the model's is.
fn in_columns_of(model: &Student, student: &Student) -> Cells {
    if !student.cells.is_empty() {
        return student.cells.clone();
    }
    let mut copy = model.clone();
    copy.correct(student.name.clone(), student.id.clone(), student.email.clone());
    for (cell, models) in copy.cells.values_mut().zip(model.cells.values()) {
        if cell == models && !student.name.split(' ').any(|word| word == cell) {
            cell.clear();
        }
    }
    copy.cells
}

const USUAL_HEADINGS: [&str; 5] = ["name", "id", "email", "class", "team"];

fn is_usual(heading: &str) -> bool {
    USUAL_HEADINGS.contains(&table::heading(heading).as_str())
}

fn usual_cells(student: &Student) -> Cells {
    let Student { name, id, email, class, .. } = student;
    let facts = [Some(name.as_str()), id.as_deref(), email.as_deref(), class.as_deref(), student.team()];
    USUAL_HEADINGS.into_iter().zip(facts).filter_map(|(heading, fact)| Some((heading.into(), fact?.into()))).collect()
}

fn written(rows: impl Iterator<Item = Cells>) -> String {
    let rows = Vec::from_iter(rows);
    let headings: IndexSet<&String> = rows.iter().flat_map(Cells::keys).collect();
    let row = |cells: &Cells| headings.iter().map(|heading| cells.get(*heading).cloned().unwrap_or_default()).collect();
    let first = headings.iter().map(ToString::to_string).collect();
    table::write_rows(std::iter::once(first).chain(rows.iter().map(row)), b',')
}

/// Keeps a pasted list for another time, unless it is kept already. None is ever replaced.
pub(super) fn keep_roster(app: App, stem: &str, roster: &Roster) -> Result<()> {
    let text = roster_of(&roster.students(app)?);
    let folder = app.path(ROSTERS)?;
    let hold = Hold::make(app.store, &folder)?;
    let holds_it = |path: &Path| {
        let students = app.store.read_tables(path).and_then(|tables| read_roster(&tables, &[]));
        students.is_ok_and(|students| roster_of(&students) == text)
    };
    if app.store.files_under(&folder)?.iter().any(|path| holds_it(path)) {
        return Ok(());
    }
    let stem = unused(stem, |stem| app.store.exists(&folder.join(format!("{stem}.txt"))));
    hold.write(vec![(format!("{stem}.txt"), text.into())])
}
