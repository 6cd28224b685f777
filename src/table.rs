//! Reads and writes the CSV files that teachers open in a spreadsheet.

use std::sync::Arc;

use crate::diagnostic::{Place, Result, Source, error};

/// A row with at least one cell that is not empty.
pub struct Row {
    pub cells: Vec<String>,
    pub line: usize,
    pub place: Place,
}

impl Row {
    pub fn cell(&self, column: Option<usize>) -> &str {
        column.and_then(|column| self.cells.get(column)).map_or("", String::as_str)
    }

    /// The first column whose heading is one of some lower-case names, tried in order.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|name| {
            self.cells
                .iter()
                .position(|cell| cell.to_lowercase().replace(['_', '-'], " ").trim_end_matches(':') == *name)
        })
    }
}

/// Text as UTF-8, as UTF-16 with a byte-order mark, or else as Windows writes Western text.
pub fn decode(bytes: &[u8]) -> String {
    let usual = if std::str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    usual.decode(bytes).0.into_owned()
}

/// The separator that the first lines use most evenly.
pub fn separator(text: &str) -> u8 {
    let lines = || text.lines().filter(|line| !line.trim().is_empty()).take(8);
    let outside_quotes = |line: &str, separator: u8| {
        line.split('"').step_by(2).map(|part| part.bytes().filter(|byte| *byte == separator).count()).sum::<usize>()
    };
    let score = |separator: &u8| {
        (
            lines().filter(|line| outside_quotes(line, *separator) > 0).count(),
            lines().map(|line| outside_quotes(line, *separator)).find(|count| *count > 0),
        )
    };
    [b'\t', b';', b','].into_iter().max_by_key(score).unwrap_or(b',')
}

pub fn rows(source: &Arc<Source>) -> Result<Vec<Row>> {
    let (text, separator) = (&source.text, separator(&source.text));
    let mut reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let (mut rows, mut line, mut counted) = (Vec::new(), 1, 0);
    for record in reader.records() {
        let record = record.map_err(|error| {
            error!("{} cannot be read as CSV: {error}", source.name).hint("save it from a spreadsheet as CSV")
        })?;
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let start = text.len() - text[start..].trim_start_matches('\n').len();
        (line, counted) = (line + text[counted..start].matches('\n').count(), start);
        let place = source.place(start..text[start..].find('\n').map_or(text.len(), |end| start + end));
        if record.iter().any(|cell| cell.split_once('\n').is_some_and(|(_, more)| more.contains(separator as char))) {
            return Err(error!("a quote on this line is not closed, so the rows after it would be lost")
                .at(&place)
                .hint("close the quote, or remove it"));
        }
        let cells: Vec<String> = record.iter().map(|cell| unguarded(cell.trim()).to_owned()).collect();
        if cells.iter().any(|cell| !cell.is_empty()) {
            rows.push(Row { cells, line, place });
        }
    }
    Ok(rows)
}

/// Whether a spreadsheet would run the cell as a formula.
fn is_live(cell: &str) -> bool {
    let number = cell
        .strip_prefix('-')
        .is_some_and(|digits| !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.'));
    cell.trim_start().starts_with(['=', '+', '-', '@']) && !number
}

fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| is_live(rest)).unwrap_or(cell)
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

/// A whole file. Excel takes it for UTF-8 only if it starts with a byte-order mark.
pub fn write(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let text = write_rows(rows, b',');
    if text.is_ascii() { text } else { format!("\u{feff}{text}") }
}
