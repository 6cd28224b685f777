//! Writes each sheet of a workbook out as text.

use std::io::Cursor;

use calamine::{Data, Reader, Sheets, Style, Xlsx, XlsxError};

use super::formats::Formats;
use super::input::Input;
use super::limits::{Extent, unreadable};
use super::shown::NumberFormat;
use super::write::write_rows;
use crate::base::diagnostic::{Result, Source};

struct FilledCell {
    row: usize,
    column: usize,
    text: String,
}

/// The filled cells of the sheet that is being read.
struct Cells<'a> {
    file: &'a str,
    filled: Vec<FilledCell>,
    extent: Extent,
}

/// `formats` are those of an ods or xls file.
pub fn workbook(name: &str, bytes: &[u8], formats: &Formats) -> Result<Vec<Input>> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|why| unreadable(name, why))?;
    let sheets = book.sheet_names();
    let mut cells = Cells { file: name, filled: Vec::new(), extent: Extent::default() };
    let mut inputs = Vec::new();
    for (index, sheet) in sheets.iter().enumerate() {
        if let Sheets::Xlsx(book) = &mut book {
            cells.read_xlsx(book, sheet)?;
        } else {
            let range = book.worksheet_range(sheet).map_err(|why| unreadable(name, why))?;
            cells.read_range(&range, |row, column| formats.get(index, row, column))?;
        }
        if cells.filled.is_empty() {
            continue;
        }
        let text = cells.take_text();
        inputs.push(match sheets.len() {
            1 => Input::sheet(Source::new(name, &text), None),
            _ => Input::sheet(Source::new(format!("{name} [{sheet}]"), &text), Some(sheet.clone())),
        });
    }
    Ok(inputs)
}

impl Cells<'_> {
    /// Cell by cell, so that a file is refused before it fills the memory.
    fn read_xlsx(&mut self, book: &mut Xlsx<Cursor<&[u8]>>, sheet: &str) -> Result<()> {
        let mut reader = match book.worksheet_cells_reader(sheet) {
            // It is only a chart.
            Err(XlsxError::NotAWorksheet(_)) => return Ok(()),
            reader => reader.map_err(|why| unreadable(self.file, why))?,
        };
        let formats: Vec<NumberFormat> = reader.styles().iter().map(format_of).collect();
        while let Some((cell, style)) = reader.next_cell_with_style_id().map_err(|why| unreadable(self.file, why))? {
            let (row, column) = cell.get_position();
            let format = formats.get(style).copied().unwrap_or_default();
            self.add(row as usize, column as usize, shown(&cell.get_value().clone().into(), format))?;
        }
        Ok(())
    }

    fn read_range(
        &mut self,
        range: &calamine::Range<Data>,
        format: impl Fn(usize, usize) -> NumberFormat,
    ) -> Result<()> {
        let (top, left) = range.start().unwrap_or_default();
        for (down, across, data) in range.used_cells() {
            let row = top as usize + down;
            let column = left as usize + across;
            self.add(row, column, shown(data, format(row, column)))?;
        }
        Ok(())
    }

    fn add(&mut self, row: usize, column: usize, text: String) -> Result<()> {
        if !text.is_empty() {
            self.extent.grow(self.file, row + 1, column + 1, text.len())?;
            self.filled.push(FilledCell { row, column, text });
        }
        Ok(())
    }

    /// Ends the sheet. Empty rows stay, so that a line's number is its row's.
    fn take_text(&mut self) -> String {
        let Extent { height, width, .. } = self.extent;
        self.extent.end_sheet();
        self.filled.sort_by_key(|cell| cell.row);
        let mut cells = self.filled.drain(..).peekable();
        let row = |number: usize| {
            let mut row = vec![String::new(); width];
            while let Some(cell) = cells.next_if(|cell| cell.row == number) {
                row[cell.column] = cell.text;
            }
            row
        };
        write_rows((0..height).map(row), b',')
    }
}

fn format_of(style: &Style) -> NumberFormat {
    style.number_format.as_ref().map(|format| NumberFormat::of_code(&format.format_code)).unwrap_or_default()
}

fn shown(data: &Data, format: NumberFormat) -> String {
    match data {
        Data::Float(number) => format.show(*number),
        Data::DateTime(time) => {
            let (year, month, day, hour, minute, second, _) = time.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
        }
        Data::DateTimeIso(time) => time.replace('T', " "),
        other => other.to_string().replace(['\r', '\n'], " "),
    }
}
