//! Writes each sheet of a workbook out as text.

use std::io::Cursor;

use calamine::{Data, Reader, Sheets};

use super::unpack::{MOST_BYTES, too_large, unreadable};
use super::{Input, write_rows};
use crate::base::diagnostic::{Result, Source, error, grouped};

/// Starts a number whose last digits a spreadsheet has lost.
pub const ROUNDED: char = '≈';
/// From a sheet's first row and column to its last filled ones.
const MOST_CELLS: usize = 20_000_000;

/// A row, a column and what is there.
type Cell = (usize, usize, String);

fn within_limits(name: &str, rows: usize, columns: usize, bytes: usize) -> Result<()> {
    if rows.saturating_mul(columns) > MOST_CELLS {
        let error = error!("a sheet of {name} spreads over more than {} cells", grouped(MOST_CELLS));
        return Err(error.hint("clear any stray cell far from the table, or save it as CSV"));
    }
    if bytes as u64 > MOST_BYTES { Err(too_large(name)) } else { Ok(()) }
}

pub(super) fn workbook(name: &str, bytes: &[u8]) -> Result<Vec<Input>> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|why| unreadable(name, why))?;
    let (sheets, mut inputs, mut size) = (book.sheet_names(), Vec::new(), 0);
    for sheet in &sheets {
        let (mut cells, mut height, mut width) = (Vec::<Cell>::new(), 0, 0);
        let mut add = |row: usize, column: usize, data: &Data| {
            let text = cell(data);
            if !text.is_empty() {
                (height, width, size) = (height.max(row + 1), width.max(column + 1), size + text.len());
                cells.push((row, column, text));
            }
            within_limits(name, height, width, size)
        };
        // Cell by cell where that is possible, so that a file is refused before it fills the memory.
        if let Sheets::Xlsx(book) = &mut book {
            let Ok(mut reader) = book.worksheet_cells_reader(sheet) else { continue };
            while let Some(found) = reader.next_cell().map_err(|why| unreadable(name, why))? {
                let (row, column) = found.get_position();
                add(row as usize, column as usize, &found.get_value().clone().into())?;
            }
        } else {
            let range = book.worksheet_range(sheet).map_err(|why| unreadable(name, why))?;
            let (top, left) = range.start().unwrap_or_default();
            range
                .used_cells()
                .try_for_each(|(row, column, data)| add(top as usize + row, left as usize + column, data))?;
        }
        size += height * width;
        let tab = (sheets.len() > 1).then(|| sheet.clone());
        let name = if sheets.len() > 1 { format!("{name} [{sheet}]") } else { name.into() };
        let source = (height > 0).then(|| Source::new(name, &text(cells, height, width)));
        inputs.extend(source.map(|source| Input { source, is_table: true, tab, separator: b',' }));
    }
    Ok(inputs)
}

/// Empty rows stay, so that a line's number is its row's.
fn text(mut cells: Vec<Cell>, height: usize, width: usize) -> String {
    cells.sort_by_key(|(row, ..)| *row);
    let mut cells = cells.into_iter().peekable();
    let row = |number: usize| {
        let mut row = vec![String::new(); width];
        while let Some((_, column, text)) = cells.next_if(|(row, ..)| *row == number) {
            row[column] = text;
        }
        row
    };
    write_rows((0..height).map(row), b',')
}

/// An OpenDocument sheet can say that a row or a cell repeats a million times, and it is read whole.
/// This measures it beforehand.
pub(super) fn spread(name: &str, xml: &str) -> Result<()> {
    let repeats = |element: &str, attribute: &str| {
        let value = element.split('>').next().and_then(|tag| tag.split(attribute).nth(1)?.split(['"', '\'']).nth(1));
        value.and_then(|value| value.parse::<u32>().ok()).unwrap_or(1) as usize
    };
    let mut size = 0usize;
    for sheet in xml.split("</table:table>") {
        let (mut height, mut width) = (0usize, 0);
        for row in sheet.split("<table:table-row").skip(1) {
            let (times, mut column) = (repeats(row, "number-rows-repeated"), 0usize);
            height = height.saturating_add(times);
            for cell in row.split("<table:table-cell").skip(1) {
                let across = repeats(cell, "number-columns-repeated");
                column = column.saturating_add(across);
                if cell.contains("office:") || cell.contains("<text:") {
                    (width, size) = (width.max(column), size.saturating_add(cell.len().saturating_mul(across * times)));
                    within_limits(name, height, width, size)?;
                }
            }
        }
    }
    Ok(())
}

fn cell(data: &Data) -> String {
    match data {
        Data::Float(number) => {
            // A spreadsheet keeps 15 digits, so a number that needs them all has lost the rest.
            let rounded = format!("{number:.14e}").parse::<f64>().unwrap_or(*number).to_string();
            let digits = rounded.trim_start_matches(['-', '0', '.']).bytes().filter(u8::is_ascii_digit).count();
            if digits > 15 || (digits >= 14 && rounded.contains('.')) { format!("{ROUNDED}{rounded}") } else { rounded }
        }
        Data::DateTime(time) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        Data::DateTimeIso(time) => time.replace('T', " "),
        other => other.to_string().replace(['\r', '\n'], " "),
    }
}
