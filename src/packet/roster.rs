//! The class list: one name to a line, or a table with a heading row.

use hashbrown::HashMap;
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::base::diagnostic::{Result, error, folded};
use crate::base::table::{Input, Row};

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
    let name = folded(&name.replace([',', '-'], " ").replace(['\'', '’'], ""));
    let mut words: Vec<&str> = name.split(' ').collect();
    words.sort_unstable();
    words.join(" ")
}

/// A school's own number comes before a platform's.
pub const ID_HEADINGS: [&str; 10] = [
    "sis user id",
    "sis id",
    "student id",
    "id number",
    "student number",
    "student no",
    "pupil id",
    "candidate number",
    "id",
    "username",
];
const NAME_HEADINGS: [&str; 13] = [
    "student",
    "name",
    "student name",
    "full name",
    "students",
    "names",
    "pupil",
    "your name",
    "your full name",
    "what is your name",
    "first and last name",
    "candidate",
    "name2",
];
const EMAIL_HEADINGS: [&str; 7] =
    ["email", "email address", "e mail", "e mail address", "your email", "sis login id", "username"];

/// The columns of a heading row that say who a row is about.
#[derive(Default)]
pub struct NameColumns {
    /// The first of these that is filled has the name.
    pub whole: Vec<usize>,
    pub first: Option<usize>,
    pub last: Option<usize>,
    pub ids: Vec<usize>,
    pub emails: Vec<usize>,
}

impl NameColumns {
    pub fn of(headings: &Row) -> Self {
        let all = |names: &[&str]| names.iter().filter_map(|name| headings.column(&[name])).collect::<Vec<_>>();
        // In Microsoft Forms, `ID` counts the responses.
        let counter = headings.column(&["completion time"]).and(headings.column(&["id"]));
        Self {
            whole: all(&NAME_HEADINGS),
            first: headings.column(&[
                "first name",
                "firstname",
                "given name",
                "forename",
                "first",
                "vorname",
                "prenom",
            ]),
            last: headings.column(&["last name", "lastname", "surname", "family name", "last", "nachname", "nom"]),
            ids: all(&ID_HEADINGS).into_iter().filter(|column| Some(*column) != counter).collect(),
            emails: all(&EMAIL_HEADINGS),
        }
    }

    pub fn used(&self) -> Vec<usize> {
        self.whole.iter().chain(&self.first).chain(&self.last).chain(&self.ids).chain(&self.emails).copied().collect()
    }

    /// Takes away any meaning that a column has.
    pub fn release(&mut self, column: usize) {
        for columns in [&mut self.whole, &mut self.ids, &mut self.emails] {
            columns.retain(|other| *other != column);
        }
        self.first.take_if(|other| *other == column);
        self.last.take_if(|other| *other == column);
    }

    pub fn id<'a>(&self, row: &'a Row) -> &'a str {
        self.ids
            .iter()
            .map(|column| row.cell(*column))
            .find(|id| !id.is_empty() && !id.contains('@'))
            .unwrap_or_default()
    }

    pub fn email<'a>(&self, row: &'a Row) -> &'a str {
        self.emails.iter().map(|column| row.cell(*column)).find(|email| email.contains('@')).unwrap_or_default()
    }

    pub fn name(&self, row: &Row) -> String {
        let whole = self.whole.iter().copied().find(|column| !row.cell(*column).is_empty());
        let pieces = match (self.first, self.last) {
            (Some(_), Some(_)) if whole.is_some() => [whole, None],
            // Beside a column of surnames, "Name" is the first name, and the other way round.
            (first, last) => [first.or(whole), last.or(whole.filter(|_| first.is_some()))],
        };
        one_line(&pieces.map(|column| row.cell(column)).join(" "))
    }
}

/// With single spaces, and with its accents composed.
pub fn one_line(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    text.split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
        .nfc()
        .collect()
}

/// Whether it names a row that gradebooks export among the students, or the fence round a pasted list.
pub fn is_no_student(name: &str) -> bool {
    let rows = [
        "points possible",
        "student, test",
        "test student",
        "points",
        "date",
        "total",
        "average",
        "overall average",
        "class average",
    ];
    name.starts_with("```") || rows.iter().any(|row| row.eq_ignore_ascii_case(name))
}

pub fn read_roster(input: &Input) -> Result<Vec<Student>> {
    let (source, rows) = (&input.source, input.rows()?);
    let has_columns = |row: &&Row| {
        let filled = || row.cells().filter(|cell| !cell.is_empty());
        filled().count() > 2
            || (filled().count() == 2 && filled().any(|cell| cell.contains('@') || cell.parse::<u64>().is_ok()))
    };
    let students: Vec<(Student, usize)> = match rows
        .iter()
        .take(20)
        .position(|row| !NameColumns::of(row).used().is_empty())
    {
        Some(at) => {
            let columns = NameColumns::of(&rows[at]);
            let below = rows[at + 1..].iter().filter(|row| !row.cells().eq(rows[at].cells()));
            below.filter_map(|row| Some((student(&rows[at], &columns, row)?, row.line))).collect()
        }
        None => match rows.iter().find(has_columns) {
            Some(row) if input.is_table || row.cells().any(|cell| cell.contains('@')) => {
                return Err(error!("this roster has columns, but no heading says which is the name")
                    .at(&source.line(rows[0].line))
                    .note(format!("line {} has {} cells", row.line, row.len()))
                    .hint("start it with a row such as `name,id,email`"));
            }
            _ => {
                let name = |line: &str| {
                    one_line(if input.is_table { line.trim().trim_matches([',', ';']).trim_matches('"') } else { line })
                };
                let names =
                    source.text.lines().map(name).zip(1..).filter(|(name, _)| !name.is_empty() && !is_no_student(name));
                names.map(|(name, line)| (Student { name, ..Student::default() }, line)).collect()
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

fn student(headings: &Row, columns: &NameColumns, row: &Row) -> Option<Student> {
    let filled = |cell: &str| Some(cell.to_owned()).filter(|cell| !cell.is_empty());
    let (id, email) = (filled(columns.id(row)), filled(columns.email(row)));
    // Under a lone heading, the comma of "Díaz, Ana" separates nothing.
    let name =
        if headings.len() == 1 { one_line(&row.cells().collect::<Vec<_>>().join(", ")) } else { columns.name(row) };
    let name = filled(&name).or(email.clone()).or(id.clone()).filter(|name| !is_no_student(name))?;
    let cells = headings.cells().zip(row.cells()).map(|(heading, cell)| (heading.into(), cell.into())).collect();
    Some(Student { name, id, email, cells, ..Student::default() })
}
