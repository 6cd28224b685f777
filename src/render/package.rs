//! Packs XML into the zip files that Word and Canvas read.

use std::io::{Cursor, Write};

use zip::write::SimpleFileOptions;
use zip::{DateTime, ZipWriter};

use super::files::File;
use crate::base::diagnostic::{Result, error};

pub const DECLARATION: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";

/// For text or an attribute. What XML forbids even when escaped becomes a space.
pub fn escape(text: &str) -> String {
    super::escape::html(text).replace(['\u{fffe}', '\u{ffff}'], " ")
}

/// The files carry no date, so the same files give the same bytes.
pub fn zipped(files: impl IntoIterator<Item = File>) -> Result<Vec<u8>> {
    let write = || -> zip::result::ZipResult<Vec<u8>> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(name, SimpleFileOptions::default().last_modified_time(DateTime::default()))?;
            zip.write_all(&bytes)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    write().map_err(|why| error!("the files cannot be zipped: {why}").hint("build fewer versions at a time"))
}
