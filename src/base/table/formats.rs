//! The formats of a workbook's cells, for the kinds of file whose formats calamine does not tell.

use std::ops::Range;

use super::shown::NumberFormat;

/// The cells whose format is not plain, in reading order.
#[derive(Default)]
pub struct Formats(Vec<Repeats>);

/// A cell and its repeats.
struct Repeats {
    sheet: usize,
    rows: Range<usize>,
    columns: Range<usize>,
    format: NumberFormat,
}

impl Formats {
    /// These cells must come after all that it has.
    pub fn add(&mut self, sheet: usize, rows: Range<usize>, columns: Range<usize>, format: NumberFormat) {
        if format != NumberFormat::Plain {
            self.0.push(Repeats { sheet, rows, columns, format });
        }
    }

    pub fn get(&self, sheet: usize, row: usize, column: usize) -> NumberFormat {
        let is_before = |cells: &Repeats| {
            let is_left = cells.rows.contains(&row) && cells.columns.end <= column;
            cells.sheet < sheet || (cells.sheet == sheet && (cells.rows.end <= row || is_left))
        };
        match self.0.get(self.0.partition_point(is_before)) {
            Some(cells) if cells.sheet == sheet && cells.rows.contains(&row) && cells.columns.contains(&column) => {
                cells.format
            }
            _ => NumberFormat::Plain,
        }
    }
}
