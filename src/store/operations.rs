//! The few plain operations that every store offers.

use std::io;
use std::path::{Path, PathBuf};

use crate::base::diagnostic::Result;

/// An empty path is the store's current folder.
pub trait Store: Sync {
    /// Refuses a path that leads out of the store, or a folder with a link in it that does. Such a
    /// path seems not to exist, so this comes first wherever that would pass in silence.
    fn admit(&self, _path: &Path) -> Result<()> {
        Ok(())
    }

    /// At most the first `limit` bytes of a file.
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>>;

    /// What is at a path, once links are followed.
    fn stat(&self, path: &Path) -> Option<Stat>;

    /// Whether the path itself is a link, wherever that leads.
    fn is_link(&self, path: &Path) -> bool;

    /// The paths of all that is in a folder, in order.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;

    /// The one path that something has, with no link in it.
    fn real(&self, path: &Path) -> io::Result<PathBuf>;

    /// Makes a folder and those above it, unless they are there.
    fn make_folder(&self, path: &Path) -> io::Result<()>;

    /// Writes a file in place, so a failure may leave a part of it. Jobs use [`Hold::commit`].
    fn write(&self, path: &Path, contents: &[u8], durability: Durability) -> io::Result<()>;

    /// Adds to the end of a file, which is made if need be. Once it returns, that survives a power cut.
    fn append(&self, path: &Path, contents: &[u8]) -> io::Result<()>;

    /// Moves a file in one step, in place of any that is there. Only a disk moves a folder in one step too.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file, or a folder that is empty.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Waits for whoever else has locked the folder, and keeps it until the result is dropped.
    fn lock(&self, folder: &Path) -> Box<dyn Lock + '_>;
}

/// Frees its folder when it is dropped.
pub trait Lock {}

/// Frees nothing.
pub(super) struct NoLock;

impl Lock for NoLock {}

#[derive(Clone, Copy, PartialEq)]
pub struct Stat {
    pub kind: Kind,
    pub bytes: u64,
    /// In seconds since 1970.
    pub modified: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    File,
    Folder,
    /// Such as a pipe.
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Durability {
    /// It must survive a power cut.
    Lasting,
    /// It can be made again.
    Passing,
}
