//! Reads the font that a sheet names, and the copy of it that a packet keeps.

use std::path::Path;

use crate::base::diagnostic::{At, Result};
use crate::packet::{Page, Record};
use crate::render::File;
use crate::store::{PacketFolder, Store};

/// The files of a packet's font, for all that is printed after its papers. An installed font has none.
pub fn fonts(folder: &PacketFolder, record: &Record) -> Result<Vec<Vec<u8>>> {
    if record.font.is_none() || !folder.has(PacketFolder::FONT) {
        return Ok(Vec::new());
    }
    read_all(folder.store, &folder.join(PacketFolder::FONT))
}

/// The files of a page's font, if it names a file or a folder from `home`.
pub fn named(store: &dyn Store, page: &Page, home: &Path) -> Result<Vec<Vec<u8>>> {
    let Some(font) = &page.font else { return Ok(Vec::new()) };
    let path = home.join(&font.text);
    store.admit(&path).at(&font.place)?;
    if store.exists(&path) { read_all(store, &path).at(&font.place) } else { Ok(Vec::new()) }
}

/// A packet's copy of some fonts, named so that they are read in the same order.
pub fn copies(fonts: &[Vec<u8>]) -> Vec<File> {
    let copy = |(index, font): (usize, &Vec<u8>)| (format!("{}/{index:04}", PacketFolder::FONT), font.clone());
    fonts.iter().enumerate().map(copy).collect()
}

fn read_all(store: &dyn Store, path: &Path) -> Result<Vec<Vec<u8>>> {
    store.files_under(path)?.iter().map(|file| store.read_bytes(file)).collect()
}
