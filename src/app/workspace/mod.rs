//! The one folder that the browser app works in. Nothing here reads or writes outside it, and
//! nothing replaces a file that has changed since its caller saw it.

pub mod answers;
mod corrections;
mod fence;
pub mod marks;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use hashbrown::HashMap;

pub use super::{Outcome, Refusal};
use crate::base::diagnostic::{Result, error};
use crate::packet::Record;
use crate::store::{self, DISK, PacketFolder};

pub struct Workspace {
    /// With no link in it. It is also the current folder, so paths read as on the command line.
    root: PathBuf,
    locks: Mutex<HashMap<PathBuf, Arc<Mutex<()>>>>,
}

impl Workspace {
    pub fn here() -> Self {
        Self { root: Path::new(".").canonicalize().unwrap_or_default(), locks: Mutex::default() }
    }

    fn packet_folder(&self, name: &str) -> Result<PathBuf> {
        let folder = self.path(name)?;
        self.check_all_inside(&folder)?;
        if !folder.join(PacketFolder::RECORD).is_file() {
            return Err(error!("{name} holds no packet").hint("it may have been moved; Home lists those that are here"));
        }
        Ok(folder)
    }

    pub fn record(&self, name: &str) -> Result<Record> {
        self.path(&format!("{name}/packet.json"))?;
        PacketFolder::new(DISK, Path::new(name)).record()
    }

    pub fn files(&self, name: &str) -> Result<Vec<String>> {
        super::downloads::offered_files(&PacketFolder::new(DISK, self.packet_folder(name)?))
    }

    /// Runs one piece of work at a time on a file or a folder.
    fn alone<T>(&self, path: &Path, work: impl FnOnce() -> T) -> T {
        let lock = self.locks.lock().unwrap_or_else(PoisonError::into_inner).entry(path.into()).or_default().clone();
        let _held = lock.lock().unwrap_or_else(PoisonError::into_inner);
        work()
    }
}

fn stale(path: &Path) -> Refusal {
    Refusal::Stale(error!("{} has changed since this page read it, so nothing was saved", store::shown(path)))
}

/// Writes one file whole, or not at all.
fn write(path: &Path, contents: impl Into<Vec<u8>>) -> Result<()> {
    let folder = path.parent().filter(|parent| *parent != Path::new("")).unwrap_or(Path::new("."));
    std::fs::create_dir_all(folder).map_err(|error| store::failed("write to", folder, &error))?;
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    store::Hold::make(DISK, folder)?.write(vec![(name, contents.into())])
}

fn exists(path: impl AsRef<Path>) -> bool {
    path.as_ref().symlink_metadata().is_ok()
}
