//! Changes a set of files in a folder as one: all of them, or none.
//!
//! New files are first written out in full in a hidden stage. Then a journal of the whole change
//! appears there in one step, and from then on the change counts as made: if the run is killed
//! while it moves the files to their places, whoever holds the folder next finishes that.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use hashbrown::HashMap;
use serde::{Deserialize, Serialize};

use super::failure::failed;
use super::operations::{Durability, Lock, Store};
use super::packet_folder::PacketFolder;
use crate::base::diagnostic::{Result, error};
use crate::base::digest::stamp;
use crate::base::random::secret;
use crate::base::stop;
use crate::render::File;

/// Every stage's name starts so.
const STAGE_PREFIX: &str = ".setwright-";
const STAGE: &str = ".setwright-stage";
const DRAFT: &str = "draft.json";
const JOURNAL: &str = "journal.json";
/// In bytes. A smaller file may as well wait in memory.
const WORTH_SETTING_ASIDE: usize = 100_000;

pub fn is_stage(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(STAGE_PREFIX))
}

/// What to change in a folder, by paths within it. Moves come first, then files, then removals.
#[derive(Default)]
pub struct Changes {
    /// Names the job, so that one which is run again after a kill can tell that it is done.
    pub purpose: String,
    /// From where, and to where. What is not there is passed over.
    pub moves: Vec<(String, String)>,
    pub files: Vec<File>,
    pub removals: Vec<String>,
    /// Files that a person may save meanwhile, each with [`Hold::stamp`] from before it was read.
    pub watched: Vec<(String, String)>,
}

#[derive(Debug, PartialEq)]
#[must_use]
pub enum Committed {
    Done,
    /// A watched file has changed, so nothing was. The job should start again.
    Overtaken,
}

#[derive(Serialize, Deserialize)]
struct Journal {
    purpose: String,
    moves: Vec<(String, String)>,
    files: Vec<String>,
    /// The name of each in the stage. In a journal that has none, it is the file's index.
    #[serde(default)]
    staged: Vec<String>,
    removals: Vec<String>,
    watched: Vec<(String, String)>,
}

/// A folder that no other run is working in. Two runs at once would each add to what they first
/// read, and the later would undo the earlier.
pub struct Hold<'a> {
    store: &'a dyn Store,
    folder: PathBuf,
    /// The purpose of a killed run's change, which taking the hold has finished.
    pub finished: Option<String>,
    /// The folders that were made for this run, innermost first.
    made: Vec<PathBuf>,
    /// By their tickets, the staged names of the next commit's files that are staged already.
    aside: Mutex<HashMap<Vec<u8>, String>>,
    _lock: Box<dyn Lock + 'a>,
}

impl<'a> Hold<'a> {
    /// Waits for its turn in a folder that is there.
    pub fn take(store: &'a dyn Store, folder: &Path) -> Result<Self> {
        let mut hold = Self {
            store,
            folder: folder.into(),
            finished: None,
            made: Vec::new(),
            aside: Mutex::default(),
            _lock: store.lock(folder),
        };
        if let Some(journal) = hold.journal()?
            && hold.finish(&journal)? == Committed::Done
        {
            hold.finished = Some(journal.purpose);
        }
        Ok(hold)
    }

    /// The same, but makes the folder if need be, and takes it away again if it is left empty.
    pub fn make(store: &'a dyn Store, folder: &Path) -> Result<Self> {
        loop {
            let made = Vec::from_iter(folder.ancestors().take_while(|above| !store.exists(above)).map(PathBuf::from));
            store.make_folder(folder).map_err(|error| failed("write to", folder, &error))?;
            let mut hold = Self::take(store, folder)?;
            hold.made = made;
            // The run that this one waited for may have taken it away.
            if store.is_folder(folder) {
                return Ok(hold);
            }
        }
    }

    /// Stands for a file's contents, or for its absence.
    pub fn stamp(&self, name: &str) -> String {
        stamp(self.store.read(&self.folder.join(name), u64::MAX).unwrap_or_default())
    }

    /// A function that stages a large document of the next commit at once, and gives it back with a ticket in
    /// place of its contents. All the documents of a large class would not fit in memory together.
    pub fn setter_aside(&self) -> impl Fn(File) -> Result<File> + Sync {
        let Self { store, folder, aside, .. } = self;
        move |(name, contents): File| {
            if contents.len() < WORTH_SETTING_ASIDE {
                return Ok((name, contents));
            }
            let ticket = secret().into_bytes();
            let staged = {
                let mut tickets = aside.lock().unwrap_or_else(PoisonError::into_inner);
                if tickets.is_empty() {
                    sweep(*store, folder);
                }
                let staged = with_ending_of(&name, &format!("aside-{}", tickets.len()));
                tickets.insert(ticket.clone(), staged.clone());
                staged
            };
            let stage = folder.join(STAGE);
            let write = |()| store.write(&stage.join(&staged), &contents, Durability::Passing);
            store.make_folder(&stage).and_then(write).map_err(|error| failed("write to", folder, &error))?;
            Ok((name, ticket))
        }
    }

    fn take_tickets(&self) -> HashMap<Vec<u8>, String> {
        std::mem::take(&mut self.aside.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub fn commit(&self, changes: Changes) -> Result<Committed> {
        // Work that was cut short may have passed for a failed draw.
        stop::check()?;
        let Changes { purpose, mut moves, files, removals, watched } = changes;
        moves.retain(|(from, _)| self.store.exists(&self.folder.join(from)));
        files.iter().try_for_each(|(name, _)| self.check_room_for(name))?;
        let names = files.iter().map(|(name, _)| name.clone()).collect();
        let tickets = self.take_tickets();
        if tickets.is_empty() {
            self.sweep();
        }
        let mut staged = Vec::new();
        let mut unstaged = Vec::new();
        for (index, (name, contents)) in files.iter().enumerate() {
            let set_aside = if contents.len() < WORTH_SETTING_ASIDE { tickets.get(contents) } else { None };
            match set_aside {
                Some(own) => staged.push(own.clone()),
                None => {
                    staged.push(with_ending_of(name, &index.to_string()));
                    unstaged.push(index);
                }
            }
        }
        let journal = Journal { purpose, moves, files: names, staged, removals, watched };
        if let Err(error) = self.stage(&files, &unstaged, &journal) {
            self.sweep();
            return Err(failed("write to", &self.folder, &error));
        }
        self.finish(&journal)
    }

    /// Commits files that nobody else writes.
    pub fn write(&self, files: Vec<File>) -> Result<()> {
        self.commit(Changes { files, ..Changes::default() }).map(drop)
    }

    fn check_room_for(&self, name: &str) -> Result<()> {
        let target = self.folder.join(name);
        if self.store.is_folder(&target) || target.ancestors().skip(1).any(|above| self.store.is_file(above)) {
            return Err(error!("cannot write {}: something else has its name", target.display())
                .hint("move that away, or choose another folder"));
        }
        Ok(())
    }

    fn staged(&self, name: impl ToString) -> PathBuf {
        self.folder.join(STAGE).join(name.to_string())
    }

    /// `unstaged` are the indexes of the files that were not set aside.
    fn stage(&self, files: &[File], unstaged: &[usize], journal: &Journal) -> io::Result<()> {
        self.store.make_folder(&self.folder.join(STAGE))?;
        for &index in unstaged {
            let (name, contents) = &files[index];
            self.store.write(&self.staged(&journal.staged[index]), contents, PacketFolder::durability(name))?;
        }
        self.store.write(&self.staged(DRAFT), &serde_json::to_vec(journal)?, Durability::Lasting)?;
        self.store.rename(&self.staged(DRAFT), &self.staged(JOURNAL))
    }

    fn journal(&self) -> Result<Option<Journal>> {
        let path = self.staged(JOURNAL);
        if !self.store.is_file(&path) {
            return Ok(None);
        }
        let journal = serde_json::from_slice(&self.store.read_bytes(&path)?).ok().filter(Journal::stays_inside);
        let damaged = || error!("{} is damaged", path.display()).hint("remove it, and repeat the last step");
        journal.ok_or_else(damaged).map(Some)
    }

    /// Does whatever of a journal is not done yet.
    fn finish(&self, journal: &Journal) -> Result<Committed> {
        let is_waiting = |index: &usize| self.store.is_file(&self.staged(journal.staged_name(*index)));
        let has_changed = |(name, seen): &(String, String)| self.stamp(name) != *seen;
        let is_unbegun = !journal.files.is_empty() && is_waiting(&0);
        if is_unbegun && journal.watched.iter().any(has_changed) {
            return self.close().map(|()| Committed::Overtaken);
        }
        // Once files are in place, what is where a move starts is new.
        if is_unbegun || journal.files.is_empty() {
            journal.moves.iter().try_for_each(|(from, to)| self.finish_move(&self.folder.join(from), to))?;
        }
        for index in (0..journal.files.len()).filter(is_waiting) {
            let name = &journal.files[index];
            // What a person has saved since is newer than this.
            if !journal.watched.iter().any(|watched| watched.0 == *name && has_changed(watched)) {
                self.put_in_place(&self.staged(journal.staged_name(index)), name)?;
            }
        }
        for path in journal.removals.iter().map(|name| self.folder.join(name)) {
            if self.store.is_file(&path) {
                self.store.remove(&path).map_err(|error| failed("remove", &path, &error))?;
            }
        }
        self.close().map(|()| Committed::Done)
    }

    /// A browser moves a folder a file at a time, so it may have been left in both places.
    fn finish_move(&self, from: &Path, to: &str) -> Result<()> {
        let target = self.folder.join(to);
        if !self.store.exists(&target) {
            return self.put_in_place(from, to);
        }
        if self.store.is_folder(from) && !self.store.is_link(from) && self.store.is_folder(&target) {
            for inner in self.store.list(from).map_err(|error| failed("read", from, &error))? {
                let name = inner.file_name().unwrap_or_default().to_string_lossy();
                self.finish_move(&inner, &format!("{to}/{name}"))?;
            }
            self.store.remove(from).map_err(|error| failed("remove", from, &error))?;
        }
        Ok(())
    }

    fn put_in_place(&self, from: &Path, name: &str) -> Result<()> {
        let target = self.folder.join(name);
        let folder = target.parent().unwrap_or(&self.folder);
        let moved = self.store.make_folder(folder).and_then(|()| self.store.rename(from, &target));
        moved.map_err(|error| failed("write", &target, &error).note("the step is kept, and the next one finishes it"))
    }

    /// The journal goes first: with it, a file that is gone from the stage would seem to be in place.
    fn close(&self) -> Result<()> {
        self.store.remove(&self.staged(JOURNAL)).map_err(|error| failed("write to", &self.folder, &error))?;
        self.sweep();
        Ok(())
    }

    fn sweep(&self) {
        sweep(self.store, &self.folder);
    }
}

/// Removes what was staged and has no journal. Only a run that changes something does so, since a browser may
/// be staging there, and its lock cannot be seen.
fn sweep(store: &dyn Store, folder: &Path) {
    let entries = store.list(folder).unwrap_or_default();
    entries.iter().filter(|path| is_stage(path)).for_each(|stage| remove_all(store, stage));
}

fn remove_all(store: &dyn Store, path: &Path) {
    if store.is_folder(path) && !store.is_link(path) {
        store.list(path).into_iter().flatten().for_each(|inner| remove_all(store, &inner));
    }
    // What cannot be removed only takes up room.
    let _ = store.remove(path);
}

/// Chromium screens each file that it writes by its ending, and once more if a move changes that.
fn with_ending_of(name: &str, stem: &str) -> String {
    Path::new(name).extension().map_or(stem.into(), |ending| format!("{stem}.{}", ending.to_string_lossy()))
}

impl Journal {
    fn staged_name(&self, index: usize) -> String {
        self.staged.get(index).map_or(index.to_string(), String::clone)
    }

    /// A folder from somebody else must not be able to change files outside it.
    fn stays_inside(&self) -> bool {
        let moved = self.moves.iter().flat_map(|(from, to)| [from, to]);
        let mut parts = moved
            .chain(&self.files)
            .chain(&self.staged)
            .chain(&self.removals)
            .flat_map(|name| Path::new(name).components());
        parts.all(|part| matches!(part, std::path::Component::Normal(_)))
    }
}

impl Drop for Hold<'_> {
    fn drop(&mut self) {
        if !self.take_tickets().is_empty() {
            self.sweep();
        }
        for folder in &self.made {
            // Only an empty folder can be removed.
            let _ = self.store.remove(folder);
        }
    }
}
