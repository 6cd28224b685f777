//! A term's tables as a workbook.

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, Workbook, Worksheet, XlsxError};

use super::tables::{self, Cell, Table};
use crate::base::diagnostic::{Result, error, shortened};
use crate::grade::analysis::float;
use crate::grade::term::{Mastery, SchoolTerm};

/// A cell holds 32,767 characters at most.
const LONGEST_TEXT: usize = 30_000;

pub fn workbook(term: &SchoolTerm) -> Result<Vec<u8>> {
    let sheets =
        [("Totals", tables::totals(term)), ("Skills", tables::skills(term)), ("Who needs what", tables::needs(term))];
    book(&sheets).map_err(|why| error!("the workbook cannot be made: {why}").hint("choose one class, or fewer sets"))
}

fn book(sheets: &[(&str, Table)]) -> std::result::Result<Vec<u8>, XlsxError> {
    let mut book = Workbook::new();
    // With a fixed date, the same scores give the same bytes.
    book.set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(2000, 1, 1)?));
    for (name, table) in sheets {
        fill(book.add_worksheet().set_name(*name)?.set_freeze_panes(1, 1)?, table)?;
    }
    book.save_to_buffer()
}

fn fill(sheet: &mut Worksheet, table: &Table) -> std::result::Result<(), XlsxError> {
    let plain = Format::new().set_num_format("@");
    let bold = plain.clone().set_bold();
    for (cells, row) in table.iter().zip(0..) {
        let text_format = if row == 0 { &bold } else { &plain };
        for (cell, column) in cells.iter().zip(0..=u16::MAX) {
            match cell {
                Cell::Empty => continue,
                Cell::Text(text) => {
                    sheet.write_string_with_format(row, column, shortened(text, LONGEST_TEXT), text_format)?
                }
                Cell::Number(number) => sheet.write_number(row, column, float(number))?,
                Cell::Skill(percent, mastery) => {
                    sheet.write_number_with_format(row, column, *percent, &shaded(*mastery))?
                }
            };
        }
    }
    sheet.autofit();
    Ok(())
}

fn shaded(mastery: Mastery) -> Format {
    let colour = match mastery {
        Mastery::Secure => "#CFE9D6",
        Mastery::Nearly => "#FCF1D4",
        Mastery::Weak => "#F7D6D1",
        Mastery::Unknown => "#ECEDE8",
    };
    Format::new().set_num_format("0\"%\"").set_background_color(colour)
}
