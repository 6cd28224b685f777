//! Opens workbooks and zip archives, by what they hold and not by their names.

use std::io::{self, Cursor, Read, Write};

use zip::ZipArchive;

use super::decode::decode;
use super::formats::Formats;
use super::input::Input;
use super::limits::{MOST_BYTES, too_large, unreadable};
use super::workbook::workbook;
use super::{ods, xls};
use crate::base::diagnostic::{Diagnostic, Result, Source, error};

const ZIP: &[u8] = b"PK\x03\x04";
const OLD_OFFICE: &[u8] = b"\xd0\xcf\x11\xe0";
const ODS_CELLS: &str = "content.xml";

/// A path, and the bytes there.
pub type File = (String, Vec<u8>);

/// Each text or table in a file. In an archive, what cannot be read goes to `unread`.
pub fn unpack(name: &str, bytes: &[u8], unread: &mut Vec<Diagnostic>) -> Result<Vec<Input>> {
    if bytes.starts_with(ZIP) {
        let archive = Archive::open(name, bytes)?;
        if !archive.is_workbook() && !archive.has("word/document.xml") {
            return archive.files(unread);
        }
    }
    document(name, bytes)
}

/// The files in a zip archive. `None` for a workbook, or any other file.
pub fn archived(name: &str, bytes: &[u8]) -> Result<Option<Vec<File>>> {
    if !bytes.starts_with(ZIP) {
        return Ok(None);
    }
    let mut archive = Archive::open(name, bytes)?;
    if archive.is_workbook() {
        return Ok(None);
    }
    (0..archive.zip.len())
        .filter_map(|index| archive.inflate(index, is_visible_file).transpose())
        .collect::<Result<_>>()
        .map(Some)
}

/// A workbook or a text.
fn document(name: &str, bytes: &[u8]) -> Result<Vec<Input>> {
    if bytes.starts_with(ZIP) {
        return workbook(name, bytes, &Archive::open(name, bytes)?.survey_workbook()?);
    } else if bytes.starts_with(OLD_OFFICE) {
        return workbook(name, bytes, &xls::formats(bytes).unwrap_or_default());
    }
    let text = decode(bytes);
    if text.contains('\0') || text.starts_with("%PDF") || text.starts_with("{\\rtf") {
        return Err(error!("{name} is not a text file or a spreadsheet")
            .hint("save it as xlsx, or as CSV or plain text in UTF-8"));
    }
    Ok(vec![Input::text(Source::new(name, &text))])
}

struct Archive<'a> {
    name: &'a str,
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// How many more bytes it may inflate to.
    allowance: u64,
}

impl<'a> Archive<'a> {
    fn open(name: &'a str, bytes: &'a [u8]) -> Result<Self> {
        let zip = ZipArchive::new(Cursor::new(bytes)).map_err(|why| unreadable(name, why))?;
        if zip.decompressed_size().is_some_and(|size| size > MOST_BYTES.into()) {
            return Err(too_large(name));
        }
        Ok(Self { name, zip, allowance: MOST_BYTES })
    }

    fn has(&self, path: &str) -> bool {
        self.zip.index_for_name(path).is_some()
    }

    fn is_workbook(&self) -> bool {
        self.has("xl/workbook.xml") || self.has(ODS_CELLS)
    }

    /// Makes sure that it is a workbook, and of a size that can be read.
    fn survey_workbook(mut self) -> Result<Formats> {
        if !self.is_workbook() {
            return Err(unreadable(self.name, "it is a document or an archive within another"));
        }
        let mut formats = Formats::default();
        for index in 0..self.zip.len() {
            if let Some((_, xml)) = self.inflate(index, |path| path == ODS_CELLS)? {
                formats = ods::survey(self.name, &String::from_utf8_lossy(&xml))?;
            }
        }
        Ok(formats)
    }

    fn files(mut self, unread: &mut Vec<Diagnostic>) -> Result<Vec<Input>> {
        let mut inputs = Vec::new();
        for index in 0..self.zip.len() {
            let Some((path, bytes)) = self.inflate(index, is_visible_file)? else { continue };
            match document(&format!("{}/{path}", self.name), &bytes) {
                Ok(found) => {
                    let length: usize = found.iter().map(|input| input.source.text.len()).sum();
                    self.spend(length.saturating_sub(bytes.len()) as u64)?;
                    inputs.extend(found);
                }
                Err(error) => unread.push(error),
            }
        }
        Ok(inputs)
    }

    /// An entry's path and bytes, if it is wanted. The sizes that an archive declares cannot be
    /// trusted, so what comes out of any entry is counted.
    fn inflate(&mut self, index: usize, is_wanted: fn(&str) -> bool) -> Result<Option<File>> {
        let name = self.name;
        let entry = self.zip.by_index(index).map_err(|why| unreadable(name, why))?;
        let path = String::from_utf8_lossy(entry.name_raw()).into_owned();
        let is_kept = entry.is_file() && is_wanted(&path);
        let mut bytes = Vec::new();
        let output: &mut dyn Write = if is_kept { &mut bytes } else { &mut io::sink() };
        let size = io::copy(&mut entry.take(self.allowance + 1), output).map_err(|why| unreadable(name, why))?;
        self.spend(size)?;
        Ok(is_kept.then_some((path, bytes)))
    }

    fn spend(&mut self, bytes: u64) -> Result<()> {
        self.allowance = self.allowance.checked_sub(bytes).ok_or_else(|| too_large(self.name))?;
        Ok(())
    }
}

pub fn is_visible_file(path: &str) -> bool {
    !path.split('/').any(|part| part.starts_with('.') || part == "__MACOSX")
}
