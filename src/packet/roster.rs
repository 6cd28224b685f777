//! The class list: one name to a line, or a table with a heading row.

use std::sync::Arc;

use hashbrown::HashMap;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::answer::folded;
use crate::diagnostic::{Result, Source, error};
use crate::table::{self, Row};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Student {
    pub name: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub email: Option<String>,
    /// The version's code; empty until the student is dealt one.
    pub version: String,
    /// The codes of make-up papers, oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub make_ups: Vec<String>,
    /// The student's row of the roster, by heading.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub cells: IndexMap<String, String>,
}

impl Student {
    pub fn codes(&self) -> impl Iterator<Item = &String> {
        std::iter::once(&self.version).chain(&self.make_ups)
    }

    /// What the student's draws depend on.
    pub fn key(&self) -> String {
        match (&self.id, &self.email) {
            (Some(id), _) => format!("id {id}"),
            (None, Some(email)) => format!("email {}", email.to_lowercase()),
            (None, None) => format!("name {}", self.name),
        }
    }
}

/// A name without what people vary: case, accents, commas and the order of its words.
pub fn name_key(name: &str) -> String {
    let name = folded(&name.replace(',', " "));
    let mut words: Vec<&str> = name.split(' ').collect();
    words.sort_unstable();
    words.join(" ")
}

const ID_HEADINGS: [&str; 5] = ["id", "student id", "id number", "student number", "sis user id"];

/// The columns of a heading row that say who a row is about.
pub struct NameColumns {
    whole: Option<usize>,
    first: Option<usize>,
    last: Option<usize>,
    pub id: Option<usize>,
    pub email: Option<usize>,
}

impl NameColumns {
    pub fn of(headings: &Row) -> Self {
        Self {
            whole: headings.column(&[
                "student",
                "name",
                "student name",
                "full name",
                "students",
                "names",
                "pupil",
                "your name",
            ]),
            first: headings.column(&["first name", "firstname", "given name", "forename", "first"]),
            last: headings.column(&["last name", "lastname", "surname", "family name", "last"]),
            id: headings.column(&ID_HEADINGS),
            email: headings.column(&["email", "email address", "e mail", "e mail address"]),
        }
    }

    pub fn used(&self) -> Vec<usize> {
        [self.whole, self.first, self.last, self.id, self.email].into_iter().flatten().collect()
    }

    pub fn name(&self, row: &Row) -> String {
        let pieces = match (self.first, self.last) {
            (Some(_), Some(_)) if self.whole.is_some() => [self.whole, None],
            // Beside a column of surnames, "Name" is the first name, and the other way round.
            (first, last) => [first.or(self.whole), last.or(self.whole.filter(|_| first.is_some()))],
        };
        one_line(&pieces.map(|column| row.cell(column)).join(" "))
    }
}

fn one_line(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    text.split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect()
}

/// Rows that gradebooks export among the students.
const NOT_STUDENTS: [&str; 4] = ["points possible", "student, test", "points", "date"];

pub fn read_roster(source: &Arc<Source>) -> Result<Vec<Student>> {
    let is_table = [".csv", ".tsv"].iter().any(|ending| source.name.to_lowercase().ends_with(ending));
    let rows = table::rows(source).or_else(|error| if is_table { Err(error) } else { Ok(Vec::new()) })?;
    let students: Vec<(Student, usize)> = match rows
        .iter()
        .take(10)
        .position(|row| !NameColumns::of(row).used().is_empty())
    {
        Some(at) => rows[at + 1..].iter().filter_map(|row| Some((student(&rows[at], row)?, row.line))).collect(),
        None => match rows.iter().find(|row| {
            row.cells.len() > 2
                || (row.cells.len() == 2
                    && row.cells.iter().any(|cell| cell.contains('@') || cell.parse::<u64>().is_ok()))
        }) {
            Some(row) if is_table || row.cells.iter().any(|cell| cell.contains('@')) => {
                return Err(error!("this roster has columns, but no heading says which is the name")
                    .at(&rows[0].place)
                    .note(format!("line {} has {} cells", row.line, row.cells.len()))
                    .hint("start it with a row such as `name,id,email`"));
            }
            _ => {
                let name = |line: &str| {
                    one_line(if is_table { line.trim().trim_end_matches([',', ';']).trim_matches('"') } else { line })
                };
                source
                    .text
                    .lines()
                    .map(name)
                    .zip(1..)
                    .filter(|(name, _)| !name.is_empty())
                    .map(|(name, line)| (Student { name, ..Student::default() }, line))
                    .collect()
            }
        },
    };
    let mut lines = HashMap::new();
    for (student, line) in &students {
        if let Some(first) = lines.insert(student.key(), *line) {
            let hint = "remove one; if they are two students, tell them apart by name or by an `id` column";
            return Err(error!("this student is on line {first} as well").at(&source.line(*line)).hint(hint));
        }
    }
    if students.is_empty() {
        return Err(error!("{} lists no students", source.name).hint("put one name on each line"));
    }
    Ok(students.into_iter().map(|(student, _)| student).collect())
}

fn student(headings: &Row, row: &Row) -> Option<Student> {
    let columns = NameColumns::of(headings);
    let filled = |column| Some(row.cell(column).to_owned()).filter(|cell| !cell.is_empty());
    let (id, email) = (filled(columns.id), filled(columns.email));
    // Under a lone heading, the comma of "Díaz, Ana" separates nothing.
    let name = if headings.cells.len() == 1 { one_line(&row.cells.join(", ")) } else { columns.name(row) };
    let name = Some(name)
        .filter(|name| !name.is_empty())
        .or(email.clone())
        .or(id.clone())
        .filter(|name| !NOT_STUDENTS.contains(&name.to_lowercase().as_str()))?;
    Some(Student {
        name,
        id,
        email,
        cells: headings.cells.iter().cloned().zip(row.cells.iter().cloned()).collect(),
        ..Student::default()
    })
}
