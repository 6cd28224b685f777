//! Where users' files are kept. A [`Store`] offers a few plain operations, and all else here is
//! built on those, so it works the same on a disk and in memory.

mod commit;
#[cfg(not(target_family = "wasm"))]
mod disk;
mod fenced;
#[cfg(test)]
mod memory;
mod packet_folder;
mod reading;
#[cfg(test)]
mod tests;

use std::io;
use std::path::{Path, PathBuf};

pub use commit::{Changes, Committed, Hold};
#[cfg(not(target_family = "wasm"))]
pub use disk::{DISK, Disk};
pub use fenced::Fenced;
#[cfg(test)]
pub use memory::Memory;
pub use packet_folder::PacketFolder;

use crate::base::diagnostic::{Diagnostic, Result, error};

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

    /// Moves a file or a folder in one step. A file replaces any that is there.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    /// Removes a file, or a folder that is empty.
    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Waits for whoever else has locked the folder, and keeps it until the result is dropped.
    fn lock(&self, folder: &Path) -> Box<dyn Lock + '_>;
}

/// Frees its folder when it is dropped.
pub trait Lock {}

#[derive(Clone, Copy)]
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

/// A path as messages and replies show it, on every system.
pub fn shown(path: &Path) -> String {
    path.display().to_string().replace(std::path::MAIN_SEPARATOR, "/")
}

/// Why a store refused a path.
#[derive(Debug)]
struct Outside(PathBuf);

impl std::fmt::Display for Outside {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(outside(&self.0).message())
    }
}

impl std::error::Error for Outside {}

pub fn outside(path: &Path) -> Diagnostic {
    error!("{} is outside the folder that Setwright is working in", shown(path))
        .hint("copy it into that folder; a link that leads out of it is not followed")
}

pub fn failed(action: &str, path: &Path, error: &io::Error) -> Diagnostic {
    if let Some(Outside(path)) = error.get_ref().and_then(|cause| cause.downcast_ref()) {
        return outside(path);
    }
    let (why, hint) = match error.kind() {
        io::ErrorKind::NotFound => ("it does not exist".into(), "check the spelling, and the folder that you are in"),
        io::ErrorKind::PermissionDenied => {
            ("permission is denied".into(), "close any program that has it open, or use another folder")
        }
        io::ErrorKind::AlreadyExists | io::ErrorKind::NotADirectory => {
            ("a file is in the way".into(), "choose another name")
        }
        io::ErrorKind::IsADirectory => ("it is a folder".into(), "name a file"),
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded | io::ErrorKind::FileTooLarge => {
            ("the disk has no room for it".into(), "free some space and try again")
        }
        io::ErrorKind::ReadOnlyFilesystem => ("the disk is read-only".into(), "copy the folder to another disk"),
        _ => (error.to_string(), "check the path and the disk"),
    };
    error!("cannot {action} {}: {why}", path.display()).hint(hint)
}
