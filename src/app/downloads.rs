//! The files of a packet that a page offers, and fetching them.

use std::fmt::Display;
use std::io::{Cursor, Write};
use std::path::Path;

use super::job::{App, Job, Outcome};
use crate::base::diagnostic::{Result, error};
use crate::store::{PacketFolder, Store, shown};

/// What a packet has to download, by paths within its folder. A packet within it has its own list.
pub fn offered_files(folder: &PacketFolder) -> Result<Vec<String>> {
    let mut files = Vec::new();
    for path in folder.store.files_under(&folder.path)? {
        let within = shown(path.strip_prefix(&folder.path).unwrap_or(&path));
        let top = within.split('/').next().unwrap_or_default();
        let is_another =
            top == PacketFolder::PREVIOUS || PacketFolder::new(folder.store, folder.join(top)).holds_packet();
        // The page of crops needs the pictures beside it, and the app has a screen of its own for them.
        let is_inner = PacketFolder::INNER.contains(&top) || within == PacketFolder::CROPS;
        if !is_another && !is_inner && folder.store.is_file(&path) {
            files.push(within);
        }
    }
    Ok(files)
}

/// Fetches a file in a packet's folder, or a folder there as a zip archive.
pub struct Download {
    pub path: String,
}

pub struct Downloaded {
    /// What to save it as.
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Job for Download {
    type Reply = Downloaded;

    fn run(self, app: App) -> Outcome<Downloaded> {
        let store = app.store;
        let path = app.path(&self.path)?;
        let mut above = path.ancestors().filter(|folder| *folder != Path::new(""));
        let is_in_packet = above.any(|folder| PacketFolder::new(store, folder).holds_packet());
        let name = saved_as(&self.path);
        if is_in_packet && store.is_file(&path) {
            Ok(Downloaded { name, bytes: store.read_bytes(&path)? })
        } else if is_in_packet && store.is_folder(&path) {
            Ok(Downloaded { name: format!("{name}.zip"), bytes: zipped(store, &path)? })
        } else {
            Err(error!("{} is not among the files of a class set", self.path).into())
        }
    }
}

/// Every packet's files have the same names, so a download is named after its packet too.
fn saved_as(path: &str) -> String {
    let common = [PacketFolder::OUTPUT, PacketFolder::HANDOUTS, PacketFolder::KEYS, PacketFolder::RESULTS];
    let mut folders = Vec::from_iter(path.split('/'));
    let last = folders.pop().unwrap_or_default();
    folders.retain(|folder| !common.contains(folder));
    folders.push(last);
    folders.join("-")
}

fn zipped(store: &dyn Store, folder: &Path) -> Result<Vec<u8>> {
    let failed = |why: &dyn Display| error!("{} cannot be packed: {why}", shown(folder));
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for file in store.files_under(folder)?.iter().filter(|file| store.is_file(file)) {
        let within = shown(file.strip_prefix(folder).unwrap_or(file));
        archive.start_file(within, zip::write::SimpleFileOptions::default()).map_err(|why| failed(&why))?;
        archive.write_all(&store.read_bytes(file)?).map_err(|why| failed(&why))?;
    }
    Ok(archive.finish().map_err(|why| failed(&why))?.into_inner())
}
