//! Shows how the columns of a file would be read, so that the teacher can confirm or correct them.

use serde::Serialize;

use super::headings::{self, Columns};
use super::labels::PacketLabels;
use super::quiz::QuizReport;
use super::settings::FileSettings;
use crate::base::diagnostic::shortened;
use crate::base::table::{self, Input, Table};
use crate::packet::Record;

#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct Column {
    pub heading: String,
    /// Its first cell that is not empty.
    pub example: String,
    /// A label, or a word that a mapping takes; empty if it is not known.
    pub meaning: String,
    /// What a mapping calls it: its heading, or its letter where that is not its own.
    pub name: String,
}

/// Those of the first table in a file. Empty for a file that has none.
pub fn columns(record: &Record, name: &str, bytes: &[u8], settings: &FileSettings) -> Vec<Column> {
    let labels = PacketLabels::new(record);
    let inputs = table::unpack(name, bytes, &mut Vec::new()).unwrap_or_default();
    let mut tables = inputs.iter().filter_map(|input| TablePreview::of(input, &labels, settings));
    let Some(first) = tables.next() else { return Vec::new() };
    if first.is_readable {
        return first.columns;
    }
    // A workbook's first tab may hold only instructions.
    tables.find(|later| later.is_readable).unwrap_or(first).columns
}

struct TablePreview {
    columns: Vec<Column>,
    is_readable: bool,
}

impl TablePreview {
    fn of(input: &Input, labels: &PacketLabels, settings: &FileSettings) -> Option<Self> {
        let rows = input.rows().ok()?;
        let read = |table| Columns::of(table, labels, &settings.map).or_else(|_| Columns::of(table, labels, &[])).ok();
        let report = QuizReport::find(&input.source, &rows).map(|report| report.table);
        let readable =
            report.or_else(|| Table::candidates(&rows).find(|table| read(*table).is_some_and(|own| own.suffice())));
        if readable.is_none() && !input.is_table {
            return None;
        }
        let table = readable.or_else(|| headings::likeliest(&rows))?;
        let mut columns = read(table)?;
        if report.is_some() {
            // The codes of the variants say what its other columns hold.
            columns.unread.clear();
        }
        let column = |column: usize| Column {
            heading: shortened(table.headings.cell(column), 120),
            example: shortened(table.example(column), 40),
            meaning: meaning(&columns, column, labels).into(),
            name: table.headings.name_of(column),
        };
        Some(Self { columns: (0..table.headings.len()).map(column).collect(), is_readable: readable.is_some() })
    }
}

fn meaning<'a>(columns: &Columns, column: usize, labels: &PacketLabels<'a>) -> &'a str {
    if let Some((label, _)) = columns.answers.iter().find(|(_, own)| *own == column) {
        return labels.all[*label];
    }
    let who = &columns.who;
    let own = Some(column);
    let meanings = [
        ("name", who.whole.contains(&column)),
        ("first-name", who.first == own),
        ("last-name", who.last == own),
        ("id", who.ids.contains(&column)),
        ("email", who.emails.contains(&column)),
        ("version", columns.code == own),
        ("time", columns.time == own),
        ("missed", columns.missed == own),
        ("blank", columns.blank == own),
        ("string", columns.string == own),
        ("question", columns.question == own),
        ("answer", columns.answer == own),
        ("", columns.unread.contains(&column)),
    ];
    meanings.into_iter().find(|(_, applies)| *applies).map_or("ignore", |(meaning, _)| meaning)
}
