//! Makes the copies of an answer file in which the teacher's corrections of names are written.

use std::path::Path;

use serde_json::{Map, Value, json};

use super::answers::{Correction, Table, Upload};
use crate::base::diagnostic::{Result, error};
use crate::base::table;
use crate::grade::HandedIn;
use crate::grade::delivery::Submission;
use crate::intake::Entry;
use crate::intake::headings::Columns;
use crate::intake::labels::Labels;
use crate::packet::{Record, name_key};
use crate::render::file_name;

/// The columns that a corrected table gains, before its own, and what they hold.
const ADDED: [(&str, &str); 2] = [("corrected student", "name"), ("corrected version", "version")];

/// A file to hand to `grade`.
pub struct Ready {
    pub name: String,
    pub bytes: Vec<u8>,
    pub points: bool,
    pub map: Vec<(String, String)>,
}

/// A submission, and what is to become of it.
type Corrected<'a> = (&'a Submission, Option<&'a Correction>);

/// What tells a student from the rest of the roster: the name, unless another has it too.
pub fn identity(record: &Record, index: usize) -> Result<&str> {
    let student = record.students.get(index).ok_or_else(|| error!("this packet has no such student"))?;
    let is_shared = record.students.iter().filter(|other| name_key(&other.name) == name_key(&student.name)).count() > 1;
    Ok(student.id.as_ref().or(student.email.as_ref()).filter(|_| is_shared).unwrap_or(&student.name))
}

/// A name that is safe on every file system, and still says whose file it is.
pub fn safe_name(name: &str) -> String {
    let name = name.rsplit(['/', '\\']).next().unwrap_or_default();
    let kept: String =
        name.chars().map(|c| if c.is_alphanumeric() || " .@_-+'".contains(c) { c } else { '-' }).collect();
    let (stem, ending) = kept.rsplit_once('.').unwrap_or((&kept, "txt"));
    let stem: String = stem.trim_matches(['.', ' ']).chars().take(50).collect();
    format!("{}.{}", if stem.is_empty() { "answers" } else { &stem }, file_name(ending)).trim_end_matches('.').into()
}

impl Upload {
    /// The file itself, or with corrections, a copy of each table or text in it.
    pub(super) fn ready(&self, record: &Record) -> Result<Vec<Ready>> {
        let (handed, labels, points) = (self.read(record)?, Labels::new(record), self.reading.points);
        let map = self.map(&labels, 0);
        if self.reading.corrections.is_empty() {
            return Ok(vec![Ready { name: safe_name(&self.name), bytes: self.bytes.clone(), points, map }]);
        }
        let correction = |row: usize| self.reading.corrections.iter().rfind(|correction| correction.row == row);
        let mut copies = Vec::new();
        for input in self.inputs()? {
            let all = handed.submissions.iter().zip(0..).map(|(submission, row)| (submission, correction(row)));
            let own: Vec<Corrected> = all.filter(|(submission, _)| *submission.file == input.source.name).collect();
            if own.iter().all(|(_, correction)| correction.is_some_and(|correction| correction.version.is_none())) {
                continue;
            }
            let table = Table::of(&input, &labels, &map).filter(|_| own[0].0.line > 0);
            let columns = table
                .as_ref()
                .map(|table| Columns::of(table::Table::at(&table.rows, table.at), &labels, &map))
                .transpose()?;
            let (ending, text, map) = match table.zip(columns.filter(Columns::suffice)) {
                Some((table, columns)) => {
                    let replaced = columns.code.map(|column| (table.name(column, ADDED.len()), "ignore".into()));
                    let added = ADDED.map(|(heading, meaning)| (heading.into(), meaning.into()));
                    let map = self.map(&labels, ADDED.len()).into_iter().chain(replaced).chain(added).collect();
                    ("csv", corrected_table(record, &table, &columns, &own)?, map)
                }
                None if own[0].0.line == 0 => ("json", corrected_text(record, &handed, &labels, &own)?, Vec::new()),
                // Only its own rows say all that such a table holds.
                None => {
                    return Err(error!("the names in {} cannot be corrected here", input.source.name)
                        .hint("correct them in a spreadsheet, and add the file again"));
                }
            };
            let name = Path::new(&safe_name(&input.source.name)).with_extension(ending).display().to_string();
            copies.push(Ready { name, bytes: text.into(), points, map });
        }
        Ok(copies)
    }
}

fn corrected_table(record: &Record, table: &Table, columns: &Columns, own: &[Corrected]) -> Result<String> {
    let mut rows = Vec::new();
    for (at, row) in table.rows.iter().enumerate() {
        // Where each row is one answer, a submission runs on until the next starts.
        let started = own[..own.partition_point(|(submission, _)| submission.line <= row.line)].last();
        let correction = started.filter(|(submission, _)| submission.line == row.line || columns.long().is_some());
        let mut cells: Vec<String> = row.cells().map(String::from).collect();
        let added = match correction.and_then(|(_, correction)| *correction) {
            _ if at == table.at || row.cells().eq(table.rows[table.at].cells()) => ADDED.map(|(heading, _)| heading),
            None => ["", row.cell(columns.code)],
            Some(Correction { version: None, .. }) => continue,
            Some(Correction { student: None, version: Some(code), .. }) => ["", code],
            Some(Correction { student: Some(student), version: Some(code), .. }) => {
                let who = columns.who.used();
                cells.iter_mut().zip(0..).filter(|(_, column)| who.contains(column)).for_each(|(cell, _)| cell.clear());
                [identity(record, *student)?, code]
            }
        };
        rows.push(added.map(String::from).into_iter().chain(cells).collect());
    }
    Ok(table::write(rows))
}

fn corrected_text(record: &Record, handed: &HandedIn, labels: &Labels, own: &[Corrected]) -> Result<String> {
    let mut students = Vec::new();
    for (submission, correction) in own {
        let crate::intake::Submission { name, id, email, code, .. } = &***submission;
        let mut fields = match correction {
            None => json!({"name": name, "id": id, "email": email, "version": code}),
            Some(Correction { version: None, .. }) => continue,
            Some(Correction { student: None, version, .. }) => {
                json!({"name": name, "id": id, "email": email, "version": version})
            }
            Some(Correction { student: Some(student), version, .. }) => {
                json!({"name": identity(record, *student)?, "version": version})
            }
        };
        let mut answers = Map::new();
        for (label, entry) in &submission.entries {
            let text = match entry {
                Entry::Right => "✓",
                Entry::Missed => "✗",
                entry => handed.texts.get(entry.text()),
            };
            // Two different answers to one question are for the teacher to choose between.
            let label = &labels.all[*label as usize].to_string();
            let earlier = answers.get(label).and_then(Value::as_str).filter(|earlier| *earlier != text);
            answers.insert(label.clone(), earlier.map_or(text.into(), |earlier| format!("{earlier} | {text}")).into());
        }
        fields["answers"] = answers.into();
        students.push(fields);
    }
    Ok(format!("{:#}\n", Value::from(students)))
}
