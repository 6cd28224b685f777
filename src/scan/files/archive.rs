//! A zip archive that has scans in it, whose files are taken out one at a time.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::kind::{Kind, TELLING_BYTES};
use crate::base::diagnostic::{Result, error};
use crate::base::table::{MOST_BYTES, is_visible_file, too_large};

pub struct Archive<'a> {
    name: &'a str,
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// The indexes and paths of the scans, in the order of the paths.
    pub scans: Vec<(usize, String)>,
    /// The same for all else.
    pub others: Vec<(usize, String)>,
}

impl<'a> Archive<'a> {
    /// `None` for anything else. Workbooks and documents are zip archives too, and may have pictures.
    pub fn with_scans(name: &'a str, bytes: &'a [u8]) -> Option<Self> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).ok()?;
        if ["[Content_Types].xml", "mimetype"].iter().any(|part| zip.index_for_name(part).is_some()) {
            return None;
        }
        let mut scans = Vec::new();
        let mut others = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index(index).ok()?;
            let path = String::from_utf8_lossy(entry.name_raw()).into_owned();
            if entry.is_file() && is_visible_file(&path) {
                let mut start = Vec::new();
                entry.take(TELLING_BYTES).read_to_end(&mut start).ok()?;
                if Kind::of(&start).is_some() { scans.push((index, path)) } else { others.push((index, path)) }
            }
        }
        scans.sort_by(|one, other| one.1.cmp(&other.1));
        if scans.is_empty() { None } else { Some(Self { name, zip, scans, others }) }
    }

    /// The sizes that an archive declares cannot be trusted, so what comes out is counted.
    pub fn take(&mut self, index: usize) -> Result<Vec<u8>> {
        let name = self.name;
        let damaged = |why: &dyn std::fmt::Display| error!("{name} cannot be opened: {why}").hint("pack it again");
        let entry = self.zip.by_index(index).map_err(|why| damaged(&why))?;
        if entry.size() > MOST_BYTES {
            return Err(too_large(name));
        }
        let mut bytes = Vec::new();
        entry.take(MOST_BYTES + 1).read_to_end(&mut bytes).map_err(|why| damaged(&why))?;
        if bytes.len() as u64 > MOST_BYTES { Err(too_large(name)) } else { Ok(bytes) }
    }
}
