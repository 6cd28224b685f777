//! The computer's own files.

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use super::operations::{Durability, Kind, Lock, Stat, Store};

/// Paths start from the process's current folder.
pub struct Disk;

impl Lock for Option<fs::File> {}

/// The system has no name as short as ours for the current folder.
fn named(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

impl Store for Disk {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let file = fs::File::open(path)?;
        let declared = file.metadata().map_or(0, |file| file.len());
        let mut bytes = Vec::with_capacity(declared.min(limit) as usize);
        file.take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn stat(&self, path: &Path) -> Option<Stat> {
        let found = fs::metadata(named(path)).ok()?;
        let kind = if found.is_file() {
            Kind::File
        } else if found.is_dir() {
            Kind::Folder
        } else {
            Kind::Other
        };
        let age = found.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
        Some(Stat { kind, bytes: found.len(), modified: age.map_or(0, |age| age.as_secs()) })
    }

    fn is_link(&self, path: &Path) -> bool {
        path.is_symlink()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let entries = fs::read_dir(named(folder))?;
        let mut paths = entries.map(|entry| Ok(folder.join(entry?.file_name()))).collect::<io::Result<Vec<_>>>()?;
        paths.sort();
        Ok(paths)
    }

    fn real(&self, path: &Path) -> io::Result<PathBuf> {
        named(path).canonicalize()
    }

    fn make_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn write(&self, path: &Path, contents: &[u8], durability: Durability) -> io::Result<()> {
        let mut file = fs::File::create(path)?;
        file.write_all(contents)?;
        if durability == Durability::Lasting { file.sync_all() } else { Ok(()) }
    }

    fn append(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let mut file = fs::OpenOptions::new().append(true).create(true).open(path)?;
        file.write_all(contents)?;
        file.sync_data()
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        if path.is_dir() && !path.is_symlink() { fs::remove_dir(path) } else { fs::remove_file(path) }
    }

    fn lock(&self, folder: &Path) -> Box<dyn Lock + '_> {
        // Windows cannot lock a folder itself, and some network disks lock nothing.
        let file = fs::File::open(named(folder)).or_else(|_| fs::File::create(folder.join(".lock"))).ok();
        Box::new(file.filter(|file| file.lock().is_ok()))
    }
}
