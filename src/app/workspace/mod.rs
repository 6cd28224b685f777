//! The one folder that the browser app works in. Nothing here reads or writes outside it, and
//! nothing replaces a file that has changed since its caller saw it.

pub mod answers;
mod corrections;
pub mod documents;
pub mod edit;
mod emit;
mod fence;
pub mod marks;
pub mod packets;
pub mod problems;
pub mod sheets;
pub mod survey;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use hashbrown::HashMap;

pub use super::{Outcome, Refusal};
use crate::base::diagnostic::{Result, error};
use crate::base::digest::stamp;
use crate::store::{self, DISK};

pub struct Workspace {
    /// With no link in it. It is also the current folder, so paths read as on the command line.
    root: PathBuf,
    locks: Mutex<HashMap<PathBuf, Arc<Mutex<()>>>>,
}

impl Workspace {
    /// Makes the folder if need be, and makes it the current one.
    pub fn enter(folder: &Path) -> Result<Self> {
        let root = std::fs::create_dir_all(folder)
            .and_then(|()| std::env::set_current_dir(folder))
            .and_then(|()| Path::new(".").canonicalize())
            .map_err(|error| store::failed("work in", folder, &error))?;
        Ok(Self { root, locks: Mutex::default() })
    }

    pub fn root(&self) -> &Path {
        &self.root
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

/// The first of `stem`, `stem-2`, `stem-3`… that is not taken.
fn unused(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = std::iter::once(stem.to_owned()).chain((2u64..).map(|number| format!("{stem}-{number}")));
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

fn exists(path: impl AsRef<Path>) -> bool {
    path.as_ref().symlink_metadata().is_ok()
}
