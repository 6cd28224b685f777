//! Opens workbooks and zip archives, by what they hold and not by their names.

use std::io::{Cursor, Read};

use calamine::{Data, Reader};

use super::{Input, decode, write_rows};
use crate::diagnostic::{Diagnostic, Result, Source, error};

/// Starts a number whose last digits a spreadsheet has lost.
pub const ROUNDED: char = '≈';
/// What an archive may hold in all.
const MOST_BYTES: u64 = 1 << 30;

/// Each text or table in a file. In an archive, what cannot be read goes to `notes`.
pub fn unpack(name: &str, bytes: &[u8], notes: &mut Vec<String>) -> Result<Vec<Input>> {
    if bytes.starts_with(b"PK\x03\x04") {
        archive(name, bytes, notes, true)
    } else if bytes.starts_with(b"\xd0\xcf\x11\xe0") {
        workbook(name, bytes)
    } else {
        let text = decode(bytes);
        if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
            return Err(error!("{name} is not a text file or a spreadsheet").hint("save it as CSV, xlsx or plain text"));
        }
        Ok(vec![Input::text(Source::new(name, &text))])
    }
}

fn unreadable(name: &str, why: impl std::fmt::Display) -> Diagnostic {
    error!("{name} cannot be opened: {why}").hint("save it again as CSV or xlsx, with no password")
}

fn archive(name: &str, bytes: &[u8], notes: &mut Vec<String>, outermost: bool) -> Result<Vec<Input>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|why| unreadable(name, why))?;
    let is_workbook = ["xl/workbook.xml", "content.xml"].iter().any(|inner| zip.index_for_name(inner).is_some());
    if zip.index_for_name("word/document.xml").is_some() || !(is_workbook || outermost) {
        return Err(unreadable(name, "it is a document or an archive within another"));
    }
    let (mut inputs, mut left) = (Vec::new(), MOST_BYTES);
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|why| unreadable(name, why))?;
        let (path, mut contents) = (String::from_utf8_lossy(entry.name_raw()).into_owned(), Vec::new());
        let is_wanted =
            !is_workbook && entry.is_file() && !path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX");
        // The sizes that an archive declares cannot be trusted, so what comes out is counted.
        let (declared, mut entry) = (entry.size(), entry.take(left));
        let size = if is_wanted && declared < left {
            entry.read_to_end(&mut contents).map(|size| size as u64)
        } else if declared < left {
            std::io::copy(&mut entry, &mut std::io::sink())
        } else {
            Ok(left)
        };
        left -= size.map_err(|why| unreadable(name, why))?;
        if left == 0 {
            return Err(unreadable(name, "it holds more than 1 GB"));
        } else if is_wanted {
            let inner = format!("{name}/{path}");
            let found = if contents.starts_with(b"PK\x03\x04") {
                archive(&inner, &contents, notes, false)
            } else {
                unpack(&inner, &contents, notes)
            };
            found
                .map(|found| inputs.extend(found))
                .unwrap_or_else(|error| notes.push(format!("not graded: {}", error.message())));
        }
    }
    if is_workbook { workbook(name, bytes) } else { Ok(inputs) }
}

fn workbook(name: &str, bytes: &[u8]) -> Result<Vec<Input>> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(|why| unreadable(name, why))?;
    let (sheets, mut inputs) = (book.sheet_names(), Vec::new());
    for sheet in &sheets {
        let range = book.worksheet_range(sheet).map_err(|why| unreadable(name, why))?;
        let Some((top, _)) = range.start() else { continue };
        let rows = range.rows().map(|row| row.iter().map(cell).collect());
        let text = "\n".repeat(top as usize) + &write_rows(rows, b',');
        let name = if sheets.len() > 1 { format!("{name} [{sheet}]") } else { name.into() };
        inputs.push(Input { source: Source::new(name, &text), is_table: true, separator: b',' });
    }
    Ok(inputs)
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
