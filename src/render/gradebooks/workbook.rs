//! The scores and the answers, as an Excel workbook.

use std::ops::RangeInclusive;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, XlsxError};

use crate::base::diagnostic::{Result, error, shortened};
use crate::grade::Grades;
use crate::render::grids;

/// A cell holds a little more than this.
const MOST_CHARACTERS: usize = 30_000;

type Written<T> = std::result::Result<T, XlsxError>;

pub fn workbook(grades: &Grades) -> Result<Vec<u8>> {
    write(grades).map_err(|why| error!("scores.xlsx cannot be made: {why}").terminal_hint("add `--scores-only`"))
}

fn write(grades: &Grades) -> Written<Vec<u8>> {
    let mut book = Workbook::new();
    // With a fixed date, the same scores give the same bytes.
    book.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
    add_tab(&mut book, "Scores", grids::scores(grades), 3..=u16::MAX)?;
    add_tab(&mut book, "Answers", grids::marks(grades), 5..=5)?;
    book.save_to_buffer()
}

/// Outside the `numeric` columns every cell is text, whatever it looks like.
fn add_tab(
    book: &mut Workbook,
    name: &str,
    rows: impl Iterator<Item = Vec<String>>,
    numeric: RangeInclusive<u16>,
) -> Written<()> {
    let bold = Format::new().set_bold();
    let text = Format::new().set_num_format("@");
    let tab = book.add_worksheet().set_name(name)?.set_freeze_panes(1, 1)?;
    for (cells, row) in rows.zip(0..) {
        let format = if row == 0 { &bold } else { &text };
        for (cell, column) in cells.iter().zip(0..) {
            match cell.parse::<f64>() {
                Ok(number) if row > 0 && numeric.contains(&column) => tab.write_number(row, column, number)?,
                _ => tab.write_string_with_format(row, column, shortened(cell, MOST_CHARACTERS), format)?,
            };
        }
    }
    tab.autofit();
    Ok(())
}
