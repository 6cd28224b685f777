//! Opens workbooks and zip archives, by what they hold and not by their names.

use std::io::{Cursor, Read, Write};

use super::workbook::{spread, workbook};
use super::{Input, decode};
use crate::base::diagnostic::{Diagnostic, Result, Source, error};

/// What a file may hold, and also all that an archive or a workbook inflates to.
pub const MOST_BYTES: u64 = 500_000_000;

/// Each text or table in a file. In an archive, what cannot be read goes to `unread`.
pub fn unpack(name: &str, bytes: &[u8], unread: &mut Vec<Diagnostic>) -> Result<Vec<Input>> {
    if bytes.starts_with(b"PK\x03\x04") {
        archive(name, bytes, unread, true)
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

pub(super) fn unreadable(name: &str, why: impl std::fmt::Display) -> Diagnostic {
    error!("{name} cannot be opened: {why}").hint("save it again as CSV or xlsx, with no password")
}

pub fn too_large(name: &str) -> Diagnostic {
    error!("{name} holds more than {} MB", MOST_BYTES / 1_000_000).hint("split it into several files")
}

fn archive(name: &str, bytes: &[u8], unread: &mut Vec<Diagnostic>, outermost: bool) -> Result<Vec<Input>> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|why| unreadable(name, why))?;
    let is_workbook = ["xl/workbook.xml", "content.xml"].iter().any(|inner| zip.index_for_name(inner).is_some());
    if zip.index_for_name("word/document.xml").is_some() || !(is_workbook || outermost) {
        return Err(unreadable(name, "it is a document or an archive within another"));
    }
    let (mut inputs, mut left, mut sink) = (Vec::new(), MOST_BYTES, std::io::sink());
    if zip.decompressed_size().is_some_and(|size| size > left.into()) {
        return Err(too_large(name));
    }
    for index in 0..zip.len() {
        let entry = zip.by_index(index).map_err(|why| unreadable(name, why))?;
        let (path, mut contents) = (String::from_utf8_lossy(entry.name_raw()).into_owned(), Vec::new());
        let is_hidden = path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX");
        let is_wanted = if is_workbook { path == "content.xml" } else { entry.is_file() && !is_hidden };
        // The sizes that an archive declares cannot be trusted, so what comes out is counted.
        let mut entry = entry.take(left + 1);
        let output: &mut dyn Write = if is_wanted { &mut contents } else { &mut sink };
        let size = std::io::copy(&mut entry, output);
        left = left.checked_sub(size.map_err(|why| unreadable(name, why))?).ok_or_else(|| too_large(name))?;
        if is_wanted && is_workbook {
            spread(name, &String::from_utf8_lossy(&contents))?;
        } else if is_wanted {
            let inner = format!("{name}/{path}");
            let found = if contents.starts_with(b"PK\x03\x04") {
                archive(&inner, &contents, unread, false)
            } else {
                unpack(&inner, &contents, unread)
            };
            let inflated = found.iter().flatten().map(|input| input.source.text.len()).sum::<usize>();
            left = left.checked_sub(inflated.saturating_sub(contents.len()) as u64).ok_or_else(|| too_large(name))?;
            found.map(|found| inputs.extend(found)).unwrap_or_else(|error| unread.push(error));
        }
    }
    if is_workbook { workbook(name, bytes) } else { Ok(inputs) }
}
