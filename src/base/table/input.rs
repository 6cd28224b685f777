//! Cuts a text into rows and cells.

use std::sync::Arc;

use csv::StringRecord;

use super::row::Row;
use super::write::is_live;
use crate::base::diagnostic::{Result, Source, error};

/// Excel's way to name the separator, on the first line.
const DECLARATION: &str = "sep=";

/// A text file, or one sheet of a workbook written out as text.
pub struct Input {
    pub source: Arc<Source>,
    /// Its name says that it is a table, so it is no free text.
    pub is_table: bool,
    /// Its sheet's name, in a workbook that has several.
    pub tab: Option<String>,
    separator: u8,
}

/// The separator that most of the first lines have, and then that the first of those has most of.
pub fn separator(text: &str) -> u8 {
    let outside_quotes: Vec<u8> = text.split('"').step_by(2).flat_map(str::bytes).take(1 << 20).collect();
    let lines: Vec<&[u8]> =
        outside_quotes.split(|byte| *byte == b'\n').filter(|line| !line.is_empty()).take(8).collect();
    let score = |separator: &u8| {
        let count = |line: &&[u8]| line.iter().filter(|byte| *byte == separator).count();
        let counts: Vec<usize> = lines.iter().map(count).filter(|count| *count > 0).collect();
        (counts.len(), counts.first().copied())
    };
    [b'|', b'\t', b';', b','].into_iter().max_by_key(score).unwrap_or(b',')
}

impl Input {
    pub fn text(source: Arc<Source>) -> Self {
        let name = source.name.to_lowercase();
        let is_table = [".csv", ".tsv", ".xls", ".xlsx"].iter().any(|ending| name.ends_with(ending));
        let declared = source.text.strip_prefix(DECLARATION).and_then(|rest| rest.bytes().next());
        Self { separator: declared.unwrap_or_else(|| separator(&source.text)), is_table, tab: None, source }
    }

    /// Cells as they are copied from a spreadsheet.
    pub fn tabbed(source: Arc<Source>) -> Self {
        Self { source, is_table: true, tab: None, separator: b'\t' }
    }

    /// A sheet of a workbook, written with commas.
    pub(super) fn sheet(source: Arc<Source>, tab: Option<String>) -> Self {
        Self { source, is_table: true, tab, separator: b',' }
    }

    /// Free text that is no table gives no rows.
    pub fn rows(&self) -> Result<Vec<Row>> {
        match self.read() {
            Err(_) if !self.is_table => Ok(Vec::new()),
            read => read,
        }
    }

    fn read(&self) -> Result<Vec<Row>> {
        let Source { name, text } = &*self.source;
        let unreadable = |why| error!("{name} cannot be read as CSV: {why}").hint("save it from a spreadsheet as CSV");
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(self.separator)
            .from_reader(text.as_bytes());
        let mut rows: Vec<Row> = Vec::new();
        let mut record = StringRecord::new();
        let mut line = 1;
        let mut previous_start = 0;
        while reader.read_record(&mut record).map_err(unreadable)? {
            // The reader counts the empty lines before a record as part of it.
            let offset = record.position().map_or(0, |position| position.byte() as usize);
            let start = text.len() - text[offset..].trim_start_matches('\n').len();
            line += text[previous_start..start].matches('\n').count();
            previous_start = start;
            let written = text.get(start..reader.position().byte() as usize).unwrap_or_default();
            if self.swallows_rows(&record, written, rows.last().map(Row::len)) {
                return Err(error!("a quote on this line is not closed, so the rows after it would be lost")
                    .at(&self.source.line(line))
                    .hint("close the quote, or remove it"));
            }
            let row = Row::new(line, record.iter().map(|cell| unguarded(cell.trim())), record.as_slice().len());
            let is_declaration = line == 1 && text.starts_with(DECLARATION);
            if row.width() > 0 && !is_declaration {
                rows.push(row);
            }
        }
        Ok(rows)
    }

    /// A cell with a line that looks like a row must be quoted by the book, in a row as wide as the last.
    fn swallows_rows(&self, record: &StringRecord, written: &str, last_width: Option<usize>) -> bool {
        let least_cells = last_width.unwrap_or(0).max(2);
        let is_like_a_row = |line: &str| line.split(char::from(self.separator)).count() >= least_cells;
        if !record.iter().flat_map(|cell| cell.split('\n').skip(1)).any(is_like_a_row) {
            return false;
        }
        !is_well_quoted(written, self.separator) || last_width.is_some_and(|width| width != record.len())
    }
}

/// Whether each quote that opens is closed, at the end of its cell.
fn is_well_quoted(row: &str, separator: u8) -> bool {
    let ends_a_cell = |after: &str| after.bytes().next().is_none_or(|next| next == separator || next == b'\n');
    row.matches('"').count().is_multiple_of(2) && row.split('"').step_by(2).skip(1).all(ends_a_cell)
}

/// A cell without what keeps it text in a spreadsheet, as in `="007"` or `'-x`.
fn unguarded(cell: &str) -> &str {
    let quoted = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    quoted.or(cell.strip_prefix('\'').filter(|rest| is_live(rest))).unwrap_or(cell)
}
