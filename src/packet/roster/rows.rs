//! Makes students of the rows of a roster's table.

use std::iter::once;
use std::sync::Arc;

use indexmap::IndexMap;

use super::layout::RosterTable;
use super::list::is_title;
use super::names::{could_be_name, has_digit, is_no_student, most};
use crate::base::diagnostic::{Result, Source, error, folded};
use crate::base::table::{Row, heading};
use crate::packet::names::one_line;
use crate::packet::student::{Student, is_team_heading};

/// Brightspace lists these among the students.
const STAFF: [&str; 6] = ["instructor", "teacher", "ta", "teaching assistant", "administrator", "course designer"];

/// A student, and the number of the line.
pub type Listed = (Student, usize);

struct Rows<'t> {
    table: &'t RosterTable<'t>,
    source: &'t Arc<Source>,
    role: Option<usize>,
    /// The first column holds numbers, so a name there was typed without them.
    starts_with_numbers: bool,
}

pub fn students(table: &RosterTable, source: &Arc<Source>) -> Result<Vec<Listed>> {
    let rows = Rows {
        table,
        source,
        role: table.headings.and_then(|headings| headings.column(&["role"])),
        starts_with_numbers: !table.who.names().contains(&0)
            && most(table.sample(0).take(3), |cell| has_digit(cell) && !cell.contains(char::is_alphabetic)),
    };
    let mut students = Vec::new();
    for row in table.rows.iter().filter(|row| !rows.is_passed_over(row)) {
        if let Some(student) = rows.student(row)? {
            students.push((student, row.line));
        }
    }
    Ok(students)
}

fn filled(text: &str) -> Option<String> {
    if text.is_empty() { None } else { Some(text.into()) }
}

impl Rows<'_> {
    fn is_passed_over(&self, row: &Row) -> bool {
        let repeats_headings = self.table.headings.is_some_and(|headings| row.cells().eq(headings.cells()));
        let is_staff = self.role.is_some() && STAFF.contains(&heading(row.cell(self.role)).as_str());
        let is_subtitle = row.width() == 1 && self.table.width_of_headings() > 1 && is_title(row.cell(0));
        repeats_headings || is_staff || is_subtitle
    }

    fn student(&self, row: &Row) -> Result<Option<Student>> {
        let mut student = match self.refitted(row)? {
            Some(refitted) => self.read(&refitted),
            None => self.read(row),
        };
        if student.name.is_empty() || is_no_student(&student.name) {
            return Ok(None);
        }
        let keys = &self.table.keys;
        student.keep_key_of(filled(keys.written_id(row)), filled(keys.written_email(row)));
        Ok(Some(student))
    }

    fn read(&self, row: &Row) -> Student {
        let RosterTable { who, headings, class, team, .. } = self.table;
        let id = filled(who.id(row));
        let email = filled(who.email(row));
        // Under a lone heading, the comma of "Díaz, Ana" separates nothing.
        let is_one_column = headings.is_some_and(|headings| headings.len() == 1);
        let name = if is_one_column { joined(row) } else { who.name(row) };
        let name = filled(&name).or_else(|| email.clone()).or_else(|| id.clone()).unwrap_or_default();
        let cells = headings.iter().flat_map(|headings| headings.cells()).zip(row.cells());
        let cells: IndexMap<String, String> = cells.map(|(heading, cell)| (heading.into(), cell.into())).collect();
        let language = language_in(&cells);
        // A column `team` that is mapped to something else must not be taken for one later.
        let has_team_column = team.is_some() || cells.keys().any(|heading| is_team_heading(heading));
        let team = has_team_column.then(|| one_line(row.cell(*team)));
        Student {
            name,
            id,
            email,
            class: filled(&one_line(row.cell(*class))),
            language,
            team,
            cells,
            ..Student::default()
        }
    }

    /// A row that was added later, with a name where the first column should be, put in its columns.
    fn refitted(&self, row: &Row) -> Result<Option<Row>> {
        let names = self.table.who.names();
        let Some(&name_column) = names.first() else { return Ok(None) };
        if names.contains(&0) || !could_be_name(row.cell(0)) {
            return Ok(None);
        }
        let only_name = |name: &str| {
            let cells = (0..=name_column).map(|column| if column == name_column { name } else { "" });
            Ok(Some(Row::new(row.line, cells, name.len())))
        };
        if row.width() == 1 && self.is_late_name(row) {
            return only_name(row.cell(0));
        } else if !self.starts_with_numbers || row.width() == 1 || row.len() >= self.table.width_of_headings() {
            return Ok(None);
        }
        let typed = self.source.text.lines().nth(row.line - 1).unwrap_or_default();
        if typed.contains(", ") && row.filled().all(could_be_name) {
            return only_name(&joined(row));
        } else if names.contains(&1) && row.len() + 1 == self.table.width_of_headings() {
            return Ok(Some(Row::new(row.line, once("").chain(row.cells()), typed.len())));
        }
        Err(error!("this row does not fit the columns above it")
            .at(&self.source.line(row.line))
            .hint("give it a cell for each column, or only the name"))
    }

    /// Whether a row's only cell is a name, and not a value such as the others in its column.
    fn is_late_name(&self, row: &Row) -> bool {
        let text = row.cell(0);
        let is_id = self.table.who.ids.contains(&0) && !self.starts_with_numbers && !text.contains(' ');
        !is_id && self.table.sample(0).filter(|cell| *cell == text).count() <= 1
    }
}

fn joined(row: &Row) -> String {
    one_line(&row.cells().collect::<Vec<_>>().join(", "))
}

fn language_in(cells: &IndexMap<String, String>) -> Option<String> {
    const HEADINGS: [&str; 7] = ["language", "lang", "idioma", "lengua", "langue", "sprache", "lingua"];
    let (_, cell) = cells.iter().find(|(heading, _)| HEADINGS.contains(&folded(heading).as_str()))?;
    Some(one_line(cell))
}
