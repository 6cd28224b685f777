//! Opens a file, and gives each text or table in it to the reader of its layout.

use std::sync::Arc;

use hashbrown::HashSet;

use super::collector::Collector;
use super::labels::PacketLabels;
use super::note::FileNote;
use super::outputs::Output;
use super::settings::FileSettings;
use super::strings::Strings;
use super::submission::{Submission, Texts};
use super::zipgrade::ZipGrade;
use super::{grid, headings, lines, quiz, structured};
use crate::base::diagnostic::{Result, error};
use crate::base::table::{self, Input, Row, Table};
use crate::packet::Record;

/// Reads the answer files of one packet.
pub struct Reader<'a> {
    labels: PacketLabels<'a>,
    unspaced_names: HashSet<&'a str>,
    texts: Texts,
}

/// What one file holds.
#[derive(Default)]
pub struct Contents {
    pub submissions: Vec<Submission>,
    pub notes: Vec<FileNote>,
    /// Those of its first table, without their case and punctuation. A text file has none.
    pub headings: Vec<String>,
}

/// The submissions in one text or table, and its row of headings.
type Found<'r> = (Vec<Submission>, Option<&'r Row>);

impl<'a> Reader<'a> {
    pub fn new(record: &'a Record) -> Self {
        let names = record.students.iter().map(|student| student.name.as_str());
        let is_unspaced =
            |name: &&str| name.chars().all(|c| c.is_alphabetic() && !c.is_lowercase() && !c.is_uppercase());
        Self {
            labels: PacketLabels::new(record),
            unspaced_names: names.filter(is_unspaced).collect(),
            texts: Texts::default(),
        }
    }

    /// The texts of the entries in all the files that it has read.
    pub fn into_texts(self) -> Texts {
        self.texts
    }

    /// Among several sheets or files in one, any that cannot be read are only noted.
    pub fn read(&mut self, name: &str, bytes: &[u8], settings: &FileSettings) -> Result<Contents> {
        let mut unopened = Vec::new();
        let inputs = table::unpack(name, bytes, &mut unopened)?;
        // A packet's folder holds its key, which would earn everyone full marks.
        if let Some(record) = inputs.iter().find(|input| self.output(input) == Some(Output::Record)) {
            return Err(Output::Record.refusal(&record.source.name));
        }
        let mut all = Contents::default();
        all.notes.extend(unopened.iter().map(|error| FileNote::unreadable(name, error)));
        let mut first_error = None;
        for input in &inputs {
            match self.read_input(input, settings) {
                Ok(contents) => all.add(contents),
                Err(error) => {
                    all.notes.push(FileNote::unreadable(&input.source.name, &error));
                    first_error.get_or_insert(error);
                }
            }
        }
        match first_error {
            Some(error) if all.submissions.is_empty() => Err(error),
            _ => Ok(all),
        }
    }

    fn output(&self, input: &Input) -> Option<Output> {
        Output::of_text(&input.source, &self.labels.record.title)
    }

    fn read_input(&mut self, input: &Input, settings: &FileSettings) -> Result<Contents> {
        if let Some(output) = self.output(input) {
            return Err(output.refusal(&input.source.name));
        }
        let file = Arc::from(input.source.name.as_str());
        let mut collector = Collector {
            labels: &self.labels,
            unspaced_names: &self.unspaced_names,
            settings,
            texts: &mut self.texts,
            file,
            notes: Vec::new(),
        };
        if let Some(submissions) = structured::read(&mut collector, &input.source)? {
            return Ok(Contents { submissions, notes: collector.notes, headings: Vec::new() });
        }
        collector.notes.clear();
        let rows = input.rows()?;
        let (submissions, headings) = read_rows(&mut collector, input, &rows)?;
        let headings = headings.iter().flat_map(|row| row.cells()).map(table::heading).collect();
        Ok(Contents { submissions, notes: collector.notes, headings })
    }
}

impl Contents {
    fn add(&mut self, mut later: Self) {
        if self.submissions.is_empty() {
            // A large grid is not copied.
            self.submissions = later.submissions;
        } else {
            self.submissions.append(&mut later.submissions);
        }
        if self.headings.is_empty() {
            self.headings = later.headings;
        }
        self.notes.append(&mut later.notes);
    }
}

fn read_rows<'r>(collector: &mut Collector, input: &Input, rows: &'r [Row]) -> Result<Found<'r>> {
    let source = &input.source;
    if let Some(output) =
        Table::candidates(rows).find_map(|table| Output::of_headings(table.headings, collector.labels))
        && !(collector.settings.points && output.holds_points())
    {
        return Err(output.refusal(&source.name));
    }
    if !collector.settings.points
        && let Some(report) = quiz::QuizReport::find(source, rows)
    {
        return Ok((report.read(collector, source)?, Some(report.table.headings)));
    }
    if !collector.settings.points
        && let Some(refusal) =
            Table::candidates(rows).find_map(ZipGrade::of).and_then(|export| export.refusal(&source.name))
    {
        return Err(refusal);
    }
    quiz::refuse_without_variants(collector, source, rows)?;
    if let Some((table, columns)) = headings::find(rows, collector.labels, &collector.settings.map, source)? {
        return Ok((grid::read(collector, table, &columns), Some(table.headings)));
    }
    let submissions = lines::read(collector, source);
    if !submissions.is_empty() {
        return Ok((submissions, None));
    }
    if let Some(submissions) = Strings::of(collector.labels).and_then(|strings| strings.read_lines(collector, source)) {
        collector.notes.clear();
        return Ok((submissions, None));
    }
    if rows.first().is_some_and(|first| input.is_table || first.len() > 2) {
        return Err(headings::missing(rows, collector.labels, source));
    }
    let example = collector.labels.example();
    Err(error!("no line of {} is an answer such as `{example}: 37`", source.name)
        .hint("start each answer with its question's label"))
}
