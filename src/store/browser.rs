//! A folder that a browser keeps. Its files come only after a wait, which a job cannot make, so a job runs
//! against what the worker has loaded. If it asks for more, the run is in vain, and the worker loads that and
//! runs it again. Its changes are noted, and made in the same order once a run has had all that it asked for.

use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use super::failure::{Outside, outside};
use super::operations::{Durability, Kind, Lock, NoLock, Stat, Store};
use crate::base::diagnostic::Result;
use crate::base::stop::Signal;

mod host {
    use wasm_bindgen::prelude::wasm_bindgen;

    // Paths have `/` between their names, and no `.` or `..`. A change says whether it could be made.
    #[wasm_bindgen(raw_module = "../site/host.js")]
    extern "C" {
        #[wasm_bindgen(js_name = isInVain)]
        pub fn is_in_vain() -> bool;
        /// Asks for all that is under a path.
        pub fn prepare(path: &str);
        pub fn lock(folder: &str);
        #[wasm_bindgen(js_name = isFolder)]
        pub fn is_folder(path: &str) -> bool;
        /// A file's bytes, and its time in seconds.
        pub fn measure(path: &str) -> Option<Vec<u64>>;
        pub fn list(folder: &str) -> Option<Vec<String>>;
        pub fn read(path: &str, limit: u64) -> Option<Vec<u8>>;
        #[wasm_bindgen(js_name = makeFolder)]
        pub fn make_folder(path: &str) -> bool;
        pub fn write(path: &str, contents: &[u8], appends: bool) -> bool;
        pub fn rename(from: &str, to: &str) -> bool;
        pub fn remove(path: &str) -> bool;
    }
}

/// It stops the job with its signal, once the run is in vain.
pub struct Browser(pub Signal);

fn plain(path: &Path) -> io::Result<String> {
    let mut names = Vec::new();
    for part in path.components() {
        match part {
            Component::Normal(name) => names.push(name.to_string_lossy()),
            Component::CurDir => {}
            Component::ParentDir if names.pop().is_some() => {}
            _ => return Err(io::Error::other(Outside(path.into()))),
        }
    }
    Ok(names.join("/"))
}

impl Browser {
    fn ask<T>(&self, path: &Path, question: impl FnOnce(&str) -> T) -> io::Result<T> {
        let answer = question(&plain(path)?);
        if host::is_in_vain() {
            self.0.stop();
        }
        Ok(answer)
    }

    fn change(&self, path: &Path, failure: ErrorKind, change: impl FnOnce(&str) -> bool) -> io::Result<()> {
        if self.ask(path, change)? { Ok(()) } else { Err(failure.into()) }
    }
}

impl Store for Browser {
    fn admit(&self, path: &Path) -> Result<()> {
        self.ask(path, host::prepare).map_err(|_| outside(path))
    }

    fn read(&self, path: &Path, limit: u64) -> io::Result<Vec<u8>> {
        self.ask(path, |path| host::read(path, limit))?.ok_or(ErrorKind::NotFound.into())
    }

    fn stat(&self, path: &Path) -> Option<Stat> {
        if self.ask(path, host::is_folder).ok()? {
            return Some(Stat { kind: Kind::Folder, bytes: 0, modified: 0 });
        }
        let [bytes, modified] = self.ask(path, host::measure).ok()??[..] else { return None };
        Some(Stat { kind: Kind::File, bytes, modified })
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut names = self.ask(folder, host::list)?.ok_or(ErrorKind::NotFound)?;
        names.sort();
        Ok(names.iter().map(|name| folder.join(name)).collect())
    }

    fn real(&self, path: &Path) -> io::Result<PathBuf> {
        self.stat(path).ok_or(ErrorKind::NotFound)?;
        plain(path).map(PathBuf::from)
    }

    fn make_folder(&self, path: &Path) -> io::Result<()> {
        self.change(path, ErrorKind::NotADirectory, host::make_folder)
    }

    fn write(&self, path: &Path, contents: &[u8], _: Durability) -> io::Result<()> {
        self.change(path, ErrorKind::NotFound, |path| host::write(path, contents, false))
    }

    fn append(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.change(path, ErrorKind::NotFound, |path| host::write(path, contents, true))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let to = plain(to)?;
        self.change(from, ErrorKind::NotFound, |from| host::rename(from, &to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.change(path, ErrorKind::DirectoryNotEmpty, host::remove)
    }

    fn lock(&self, folder: &Path) -> Box<dyn Lock + '_> {
        // Nothing outside can be changed, so it needs no lock.
        let _ = self.ask(folder, host::lock);
        // The worker keeps it until the job's changes are made.
        Box::new(NoLock)
    }
}
