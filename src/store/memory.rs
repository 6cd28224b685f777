//! A store in memory, which can be made to die part of the way through a job.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::operations::{Durability, Kind, Lock, Stat, Store};

#[derive(Default)]
pub struct Memory {
    state: Mutex<State>,
    freed: Condvar,
}

#[derive(Default)]
struct State {
    files: BTreeMap<PathBuf, Vec<u8>>,
    folders: BTreeSet<PathBuf>,
    locked: BTreeSet<PathBuf>,
    /// How many more changes it makes before it dies.
    life: Option<usize>,
}

struct Locked<'a>(&'a Memory, PathBuf);

impl Lock for Locked<'_> {}

impl Drop for Locked<'_> {
    fn drop(&mut self) {
        self.0.state().locked.remove(&self.1);
        self.0.freed.notify_all();
    }
}

/// A path without `.` and `..`.
fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => plain.push(name),
            Component::ParentDir => drop(plain.pop()),
            _ => {}
        }
    }
    plain
}

impl State {
    fn is_folder(&self, path: &Path) -> bool {
        path.as_os_str().is_empty() || self.folders.contains(path)
    }

    fn children(&self, folder: &Path) -> Vec<PathBuf> {
        let all = self.files.keys().chain(&self.folders);
        let mut children = Vec::from_iter(all.filter(|path| path.parent() == Some(folder)).cloned());
        children.sort();
        children
    }

    /// Counts one change, which must be in a folder that is there.
    fn change(&mut self, within: Option<&Path>) -> io::Result<()> {
        if let Some(life) = &mut self.life {
            *life = life.checked_sub(1).ok_or(ErrorKind::Interrupted)?;
        }
        if within.is_none_or(|folder| self.is_folder(folder)) { Ok(()) } else { Err(ErrorKind::NotFound.into()) }
    }
}

impl Memory {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// After so many more changes, none takes effect, as if the job had been killed.
    pub fn die_after(&self, changes: usize) {
        self.state().life = Some(changes);
    }

    pub fn is_dead(&self) -> bool {
        self.state().life == Some(0)
    }

    pub fn revive(&self) {
        self.state().life = None;
    }

    /// Every file, by its path.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.state().files.clone()
    }

    /// Saves a file as a user's other programs would.
    pub fn put(&self, path: impl AsRef<Path>, contents: impl Into<Vec<u8>>) {
        let path = plain(path.as_ref());
        let mut state = self.state();
        state.folders.extend(path.ancestors().skip(1).filter(|above| above.parent().is_some()).map(PathBuf::from));
        state.files.insert(path, contents.into());
    }
}

impl Store for Memory {
    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        let state = self.state();
        let bytes = state.files.get(&plain(path)).ok_or(ErrorKind::NotFound)?;
        Ok(bytes.iter().copied().take(limit as usize).collect())
    }

    fn stat(&self, path: &Path) -> Option<Stat> {
        let state = self.state();
        match state.files.get(&plain(path)) {
            Some(bytes) => Some(Stat { kind: Kind::File, bytes: bytes.len() as u64, modified: 0 }),
            None => state.is_folder(&plain(path)).then_some(Stat { kind: Kind::Folder, bytes: 0, modified: 0 }),
        }
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let state = self.state();
        if !state.is_folder(&plain(folder)) {
            return Err(ErrorKind::NotFound.into());
        }
        let children = state.children(&plain(folder));
        Ok(children.iter().filter_map(|child| Some(folder.join(child.file_name()?))).collect())
    }

    fn real(&self, path: &Path) -> io::Result<PathBuf> {
        self.stat(path).map(|_| plain(path)).ok_or(ErrorKind::NotFound.into())
    }

    fn make_folder(&self, path: &Path) -> io::Result<()> {
        let path = plain(path);
        let mut state = self.state();
        if path.ancestors().any(|above| state.files.contains_key(above)) {
            return Err(ErrorKind::NotADirectory.into());
        } else if !state.is_folder(&path) {
            state.change(None)?;
            state.folders.extend(path.ancestors().filter(|above| above.parent().is_some()).map(PathBuf::from));
        }
        Ok(())
    }

    fn write(&self, path: &Path, contents: &[u8], _: Durability) -> io::Result<()> {
        let path = plain(path);
        let mut state = self.state();
        // It may die with half of the file written.
        for written in [contents.len() / 2, contents.len()] {
            state.change(path.parent())?;
            state.files.insert(path.clone(), contents[..written].into());
        }
        Ok(())
    }

    fn append(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let path = plain(path);
        let mut state = self.state();
        let (first, second) = contents.split_at(contents.len() / 2);
        for half in [first, second] {
            state.change(path.parent())?;
            state.files.entry(path.clone()).or_default().extend(half);
        }
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.stat(from).ok_or(ErrorKind::NotFound)?;
        let [from, to] = [from, to].map(plain);
        let mut state = self.state();
        state.change(to.parent())?;
        let moved =
            |path: &PathBuf| path.strip_prefix(&from).map_or_else(|_| path.clone(), |rest| plain(&to.join(rest)));
        let files = Vec::from_iter(state.files.extract_if(.., |path, _| path.starts_with(&from)));
        state.files.extend(files.into_iter().map(|(path, bytes)| (moved(&path), bytes)));
        state.folders = state.folders.iter().map(moved).collect();
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.stat(path).ok_or(ErrorKind::NotFound)?;
        let path = plain(path);
        let mut state = self.state();
        if !state.children(&path).is_empty() {
            return Err(ErrorKind::DirectoryNotEmpty.into());
        }
        state.change(None)?;
        state.files.remove(&path);
        state.folders.remove(&path);
        Ok(())
    }

    fn lock(&self, folder: &Path) -> Box<dyn Lock + '_> {
        let folder = plain(folder);
        let free = self.freed.wait_while(self.state(), |state| state.locked.contains(&folder));
        free.unwrap_or_else(PoisonError::into_inner).locked.insert(folder.clone());
        Box::new(Locked(self, folder))
    }
}
