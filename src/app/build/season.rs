//! Finds the packets that a class has had, for a sheet whose picks are to be fresh.

use std::path::{Path, PathBuf};

use crate::app::survey::Survey;
use crate::base::diagnostic::{Diagnostic, Result, error, warning};
use crate::packet::{Past, Record, Sheet, Student, match_students, people};
use crate::store::{PacketFolder, Store};

/// Where to look for them.
#[derive(Clone, Default)]
pub enum SeasonOf {
    #[default]
    None,
    /// The packets in a folder, but for those of other students.
    Folder(PathBuf),
    /// The packets of these students, anywhere in the app's folder.
    Class,
}

pub(super) struct Search<'a> {
    pub store: &'a dyn Store,
    pub season: &'a SeasonOf,
    /// Packets that count, whoever had them.
    pub named: &'a [PathBuf],
    /// Where the new packet goes. What is there is being replaced.
    pub out: Option<&'a Path>,
}

impl Search<'_> {
    /// From the oldest. Copying a folder changes its files' dates, so those only break ties.
    pub fn past(&self, students: &[Student]) -> Result<Vec<Past>> {
        let mut packets = Vec::new();
        for path in self.named {
            packets.push((PacketFolder::new(self.store, path).record()?, path.clone()));
        }
        let replaced = self.out.and_then(|out| self.store.real(out).ok());
        for path in self.found(students)? {
            let is_replaced =
                self.store.real(&path).is_ok_and(|real| replaced.as_ref().is_some_and(|out| real.starts_with(out)));
            // A damaged packet must not keep the next paper from being made.
            if let Ok(record) = PacketFolder::new(self.store, &path).record()
                && !is_replaced
                && self.is_of(&record, students)
            {
                packets.push((record, path));
            }
        }
        let date = |path: &Path| self.store.stat(&path.join(PacketFolder::RECORD)).map(|file| file.modified);
        packets.sort_by_cached_key(|(record, path)| (record.season.number, date(path)));
        Ok(packets.iter().map(|(record, _)| record.as_past()).collect())
    }

    fn found(&self, students: &[Student]) -> Result<Vec<PathBuf>> {
        let folder = match self.season {
            SeasonOf::Class if !students.is_empty() => Path::new(""),
            SeasonOf::Folder(folder) if self.store.is_folder(folder) => folder,
            // The first paper of a season makes its folder.
            SeasonOf::Folder(folder) if !self.out.is_some_and(|out| out.starts_with(folder)) => {
                let error = error!("there is no folder {}", folder.display());
                return Err(error.terminal_hint("give `--season` the folder that holds the earlier packets"));
            }
            _ => return Ok(Vec::new()),
        };
        Ok(Survey::under(self.store, folder).packets.into_iter().map(PathBuf::from).collect())
    }

    /// One student in common does not make two classes one.
    fn is_of(&self, record: &Record, students: &[Student]) -> bool {
        let theirs = people(&record.students);
        let fewer = students.len().min(theirs.len());
        if fewer == 0 {
            return matches!(self.season, SeasonOf::Folder(_));
        }
        2 * match_students(&theirs, students).iter().flatten().count() >= fewer
    }
}

/// If the bank had too few problems that the class has not met.
pub(super) fn coming_back(sheet: &Sheet) -> Option<Diagnostic> {
    let count = sheet.season.picks.values().filter(|met| !met.is_empty()).count();
    if count == 0 {
        return None;
    }
    let warning = warning!("the bank has run out of fresh problems, so the class has met {count} of these before");
    Some(warning.note("they are those that it met longest ago, with other numbers"))
}
