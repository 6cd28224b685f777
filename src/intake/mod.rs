//! Reads answer files: tables, and students' own files of text, YAML or JSON.

mod grid;
pub mod headings;
pub mod labels;
mod own;
mod quiz;
pub mod submission;
mod time;

use labels::Labels;
pub use time::When;

use crate::base::diagnostic::{Result, error};
use crate::base::table::{self, Input};
use crate::packet::Record;
use submission::{Delivery, Entry, HandedIn, Submission};

pub struct Reader<'a> {
    record: &'a Record,
    /// The versions' indexes by their codes.
    versions: hashbrown::HashMap<&'a str, usize>,
    labels: Labels<'a>,
    handed: HandedIn,
}

impl<'a> Reader<'a> {
    pub fn new(record: &'a Record) -> Self {
        let (deliveries, submissions, texts, notes) = Default::default();
        let versions = record.versions.iter().map(|version| version.code.as_str()).zip(0..).collect();
        Self {
            record,
            versions,
            labels: Labels::new(record),
            handed: HandedIn { deliveries, submissions, texts, notes },
        }
    }

    pub fn finish(self) -> HandedIn {
        self.handed
    }

    pub fn notes(&mut self) -> &mut Vec<String> {
        &mut self.handed.notes
    }

    /// Says whether the file held any student's work. Among several sheets or files in one, any
    /// that cannot be read are only noted.
    pub fn read(&mut self, delivery: Delivery, bytes: &[u8]) -> Result<bool> {
        let inputs = table::unpack(&delivery.name, bytes, &mut self.handed.notes)?;
        let (before, mut errors) = (self.handed.submissions.len(), Vec::new());
        for input in &inputs {
            match self.input(input, &delivery) {
                Ok(found) => {
                    let (file, delivery) =
                        (std::sync::Arc::<str>::from(input.source.name.as_str()), self.handed.deliveries.len());
                    self.handed.submissions.extend(found.into_iter().map(|found| Submission {
                        file: file.clone(),
                        delivery,
                        ..found
                    }));
                }
                Err(error) => errors.push((&input.source.name, error)),
            }
        }
        let found = self.handed.submissions.len() > before;
        if !found && !errors.is_empty() {
            return Err(errors.swap_remove(0).1);
        }
        self.handed.notes.extend(errors.iter().map(|(name, error)| format!("{name}: not graded: {}", error.message())));
        self.handed.deliveries.push(delivery);
        Ok(found)
    }

    fn input(&mut self, input: &Input, delivery: &Delivery) -> Result<Vec<Submission>> {
        if let Some(found) = self.structured(&input.source, delivery) {
            return Ok(found);
        } else if let Some(found) = self.quiz(input, delivery)? {
            return Ok(found);
        }
        let rows = input.rows()?;
        rows.iter().take(headings::TITLE_ROWS).try_for_each(|row| self.needs_no_variants(row, delivery, input))?;
        if let Some((at, columns)) = headings::find(&rows, &self.labels, delivery, &input.source)? {
            return Ok(self.grid(&input.source.name, &rows, at, &columns, delivery));
        }
        let noted = self.handed.notes.len();
        let found = self.lines(&input.source, delivery);
        if found.is_empty() {
            self.handed.notes.truncate(noted);
            let example = self.labels.all.first().map_or("1", |label| label);
            return Err(match rows.first().filter(|first| input.is_table || first.len() > 2) {
                Some(_) => headings::missing(&rows, &self.labels, &input.source),
                None => error!("no line of {} is an answer such as `{example}: 37`", input.source.name)
                    .hint("start each answer with its question's label"),
            });
        }
        Ok(found)
    }

    /// Adds what a cell or a line holds, unless it is empty.
    fn enter(&mut self, submission: &mut Submission, label: usize, text: &str, kind: fn(submission::Text) -> Entry) {
        if !text.is_empty() {
            submission.entries.push((label as u32, kind(self.handed.texts.add(text))));
        }
    }

    /// Fills in every question from a list of those that were missed, such as `2, 5-7, 9b`.
    fn enter_missed(&mut self, submission: &mut Submission, list: &str) {
        match self.labels.listed(list) {
            _ if list.is_empty() => {}
            Ok(missed) => {
                let entry =
                    |label: usize| (label as u32, if missed.contains(&label) { Entry::Missed } else { Entry::Right });
                submission.entries.extend((0..self.labels.all.len()).map(entry));
            }
            Err(word) => {
                submission.entries.extend((0..self.labels.all.len()).map(|label| (label as u32, Entry::Missed)));
                submission.doubt = Some(format!("`{word}` is listed as missed, but is no question's label"));
            }
        }
    }
}
