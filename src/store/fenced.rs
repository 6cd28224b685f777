//! Holds a store to its current folder: no path leads out of that, even through a link.

use std::io;
use std::path::{Component, Path, PathBuf};

use hashbrown::HashSet;

use super::failure::{Outside, failed, outside};
use super::operations::{Durability, Lock, NoLock, Stat, Store};
use crate::base::diagnostic::Result;

/// What is outside seems not to exist, and can be neither read nor written.
pub struct Fenced<'a> {
    inner: &'a dyn Store,
    /// With no link in it.
    root: PathBuf,
}

impl<'a> Fenced<'a> {
    pub fn new(inner: &'a dyn Store) -> Result<Self> {
        let root = inner.real(Path::new("")).map_err(|error| failed("work in", Path::new("."), &error))?;
        Ok(Self { inner, root })
    }

    /// The path need not exist yet.
    fn is_inside(&self, path: &Path) -> bool {
        let Some(existing) = path.ancestors().find(|above| self.inner.exists(above)) else { return false };
        let mut rest = path.components().skip(existing.components().count());
        let goes_down = rest.all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        goes_down && self.inner.real(existing).is_ok_and(|real| real.starts_with(&self.root))
    }

    /// Whether the name itself is inside, wherever it leads.
    fn has_name_inside(&self, path: &Path) -> bool {
        path.file_name().is_some() && path.parent().is_some_and(|folder| self.is_inside(folder))
    }

    fn pass<'p>(&self, path: &'p Path) -> io::Result<&'p Path> {
        if self.is_inside(path) { Ok(path) } else { Err(io::Error::other(Outside(path.into()))) }
    }
}

impl Store for Fenced<'_> {
    fn admit(&self, path: &Path) -> Result<()> {
        if !self.is_inside(path) {
            return Err(outside(path));
        }
        let mut waiting = vec![path.to_owned()];
        let mut seen = HashSet::new();
        while let Some(folder) = waiting.pop() {
            // A link may lead back up.
            if !self.inner.is_folder(&folder) || !self.inner.real(&folder).is_ok_and(|real| seen.insert(real)) {
                continue;
            }
            for entry in self.inner.list(&folder).unwrap_or_default() {
                if self.inner.is_link(&entry) && !self.is_inside(&entry) {
                    return Err(outside(&entry));
                }
                waiting.push(entry);
            }
        }
        Ok(())
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.inner.read(self.pass(path)?, limit)
    }

    fn stat(&self, path: &Path) -> Option<Stat> {
        self.inner.stat(self.pass(path).ok()?)
    }

    fn is_link(&self, path: &Path) -> bool {
        self.inner.is_link(path) && self.has_name_inside(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.inner.list(self.pass(folder)?)
    }

    fn real(&self, path: &Path) -> io::Result<PathBuf> {
        self.inner.real(self.pass(path)?)
    }

    fn make_folder(&self, path: &Path) -> io::Result<()> {
        self.inner.make_folder(self.pass(path)?)
    }

    fn write(&self, path: &Path, contents: &[u8], durability: Durability) -> io::Result<()> {
        self.inner.write(self.pass(path)?, contents, durability)
    }

    fn append(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.inner.append(self.pass(path)?, contents)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.inner.rename(self.pass(from)?, self.pass(to)?)
    }

    /// Removing a link touches nothing that it leads to.
    fn remove(&self, path: &Path) -> io::Result<()> {
        self.inner.remove(if self.is_link(path) { path } else { self.pass(path)? })
    }

    fn lock(&self, folder: &Path) -> Box<dyn Lock + '_> {
        if self.is_inside(folder) { self.inner.lock(folder) } else { Box::new(NoLock) }
    }
}
