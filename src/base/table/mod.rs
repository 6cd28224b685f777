//! Reads and writes the tables that teachers open in a spreadsheet.

mod decode;
mod row;
mod unpack;
mod workbook;

use std::sync::Arc;

pub use decode::decode;
pub use row::{Row, Table, heading, lettered, letters};
pub use unpack::{MOST_BYTES, too_large, unpack};
pub use workbook::ROUNDED;

use crate::base::diagnostic::{Result, Source, error};

/// A text file, or one sheet of a workbook written out as text.
pub struct Input {
    pub source: Arc<Source>,
    /// Its name says that it is a table, so it is no free text.
    pub is_table: bool,
    /// Its sheet's name, in a workbook that has several.
    pub tab: Option<String>,
    separator: u8,
}

/// The separator that the first lines use most evenly.
pub fn separator(text: &str) -> u8 {
    let outside_quotes = text.split('"').step_by(2).flat_map(str::bytes).take(1 << 20).collect::<Vec<u8>>();
    let lines = || outside_quotes.split(|byte| *byte == b'\n').filter(|line| !line.is_empty()).take(8);
    let score = |separator: &u8| {
        let counts =
            || lines().map(|line| line.iter().filter(|byte| *byte == separator).count()).filter(|count| *count > 0);
        (counts().count(), counts().next())
    };
    [b'|', b'\t', b';', b','].into_iter().max_by_key(score).unwrap_or(b',')
}

impl Input {
    pub fn text(source: Arc<Source>) -> Self {
        let is_table =
            [".csv", ".tsv", ".xls", ".xlsx"].iter().any(|ending| source.name.to_lowercase().ends_with(ending));
        let declared = source.text.strip_prefix("sep=").and_then(|rest| rest.bytes().next());
        Self { separator: declared.unwrap_or_else(|| separator(&source.text)), is_table, tab: None, source }
    }

    /// Free text that is no table gives no rows.
    pub fn rows(&self) -> Result<Vec<Row>> {
        self.read().or_else(|error| if self.is_table { Err(error) } else { Ok(Vec::new()) })
    }

    fn read(&self) -> Result<Vec<Row>> {
        let (Source { name, text }, separator) = (&*self.source, self.separator);
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(separator)
            .from_reader(text.as_bytes());
        let (mut rows, mut record, mut line, mut counted) = (Vec::<Row>::new(), csv::StringRecord::new(), 1, 0);
        let unreadable =
            |error| error!("{name} cannot be read as CSV: {error}").hint("save it from a spreadsheet as CSV");
        while reader.read_record(&mut record).map_err(unreadable)? {
            let start = record.position().map_or(0, |position| position.byte() as usize);
            let start = text.len() - text[start..].trim_start_matches('\n').len();
            (line, counted) = (line + text[counted..start].matches('\n').count(), start);
            // A cell with a line that looks like a row must be quoted by the book, in a row as wide as the last.
            let width = rows.last().map(Row::len);
            let is_like_a_row = |line: &str| line.matches(separator as char).count() + 1 >= width.unwrap_or(2).max(2);
            let raw = text.get(start..reader.position().byte() as usize).unwrap_or_default();
            if record.iter().flat_map(|cell| cell.split('\n').skip(1)).any(is_like_a_row)
                && !(is_well_quoted(raw, separator) && width.is_none_or(|width| width == record.len()))
            {
                return Err(error!("a quote on this line is not closed, so the rows after it would be lost")
                    .at(&self.source.line(line))
                    .hint("close the quote, or remove it"));
            }
            let row = Row::new(line, record.iter().map(|cell| unguarded(cell.trim())), record.as_slice().len());
            let is_declaration = line == 1 && text.starts_with("sep=");
            if row.width() > 0 && !is_declaration {
                rows.push(row);
            }
        }
        Ok(rows)
    }
}

/// Whether each quote that opens is closed, at the end of its cell.
fn is_well_quoted(row: &str, separator: u8) -> bool {
    let ends_a_cell = |after: &str| after.bytes().next().is_none_or(|next| next == separator || next == b'\n');
    row.matches('"').count().is_multiple_of(2) && row.split('"').step_by(2).skip(1).all(ends_a_cell)
}

/// Whether a spreadsheet would run the cell as a formula.
fn is_live(cell: &str) -> bool {
    let number = cell
        .strip_prefix('-')
        .is_some_and(|digits| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'));
    cell.trim_start().starts_with(['=', '+', '-', '@']) && !number
}

fn unguarded(cell: &str) -> &str {
    let quoted = cell.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    quoted.or(cell.strip_prefix('\'').filter(|rest| is_live(rest))).unwrap_or(cell)
}

/// Rows as CSV in which every cell stays text.
pub fn write_rows(rows: impl IntoIterator<Item = Vec<String>>, separator: u8) -> String {
    let mut writer = csv::WriterBuilder::new().flexible(true).delimiter(separator).from_writer(Vec::new());
    for row in rows {
        // Writing to memory cannot fail.
        let _ = writer.write_record(row.into_iter().map(|cell| if is_live(&cell) { format!("'{cell}") } else { cell }));
    }
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    marked(write_rows(rows, b','))
}

/// Excel takes a file for UTF-8 only if it starts with a byte-order mark.
pub fn marked(text: String) -> String {
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}
