//! Sorts the files that a teacher gives into scans and answer files.

use std::path::{Path, PathBuf};

use super::matching::Dropped;
use super::receive::Handed;
use super::scans::{HandedScan, ScanContents};
use crate::app::job::App;
use crate::base::diagnostic::{Result, error};
use crate::intake::FileSettings;
use crate::scan::files::{Archive, Kind, TELLING_BYTES};
use crate::store::{PacketFolder, shown};

#[derive(Default)]
pub struct Sorted<'a> {
    pub answers: Vec<Handed>,
    pub scans: Vec<HandedScan<'a>>,
}

impl<'a> Sorted<'a> {
    /// Scans are left on the disk for now. A packet that has no pages to scan takes the pictures in
    /// a folder or an archive for stray files.
    pub fn of_paths(
        app: App,
        folder: &Path,
        paths: &[PathBuf],
        reading: &FileSettings,
        is_apart: bool,
    ) -> Result<Self> {
        let store = app.store;
        let takes_scans = PacketFolder::new(store, folder).has(PacketFolder::PRINTS);
        let mut sorted = Self::default();
        for named in paths {
            let found = store.files_under(named)?;
            if store.is_folder(named) {
                refuse_packets(app, named, &found)?;
            }
            for path in found {
                let is_named = path == *named;
                let scan = HandedScan { name: shown(&path), contents: ScanContents::At(path.clone()), is_named };
                // What is read from a pipe is gone.
                let start = if store.is_file(&path) {
                    store.read(&path, TELLING_BYTES).unwrap_or_default()
                } else {
                    Vec::new()
                };
                if (takes_scans || is_named) && Kind::of(&start).is_some() {
                    sorted.scans.push(scan);
                    continue;
                }
                let bytes = store.read_bytes(&path)?;
                let handed = Handed { name: shown(&path), bytes, reading: reading.clone(), is_named, is_apart };
                if takes_scans { sorted.add_unless_archive(handed, scan)? } else { sorted.answers.push(handed) }
            }
        }
        Ok(sorted)
    }

    /// For files that a page has found to be or to hold scans.
    pub fn of_scans(dropped: &'a [Dropped]) -> Result<Self> {
        let mut sorted = Self::default();
        for file in dropped {
            let scan = HandedScan {
                name: file.name(),
                contents: ScanContents::Sent(&file.file.bytes),
                is_named: dropped.len() == 1,
            };
            if Kind::of(&file.file.bytes).is_some() {
                sorted.scans.push(scan);
            } else {
                sorted.add_unless_archive(Handed { is_named: scan.is_named, ..file.handed() }, scan)?;
            }
        }
        Ok(sorted)
    }

    /// An archive with scans in it is a scan, and its other files are answer files.
    fn add_unless_archive(&mut self, handed: Handed, scan: HandedScan<'a>) -> Result<()> {
        let Some(mut archive) = Archive::with_scans(&handed.name, &handed.bytes) else {
            self.answers.push(handed);
            return Ok(());
        };
        let others = std::mem::take(&mut archive.others);
        if others.iter().any(|(_, path)| Path::new(path).ends_with(PacketFolder::RECORD)) {
            return Err(error!("{} holds a packet, not answers", handed.name).hint(ONE_PACKET));
        }
        for (index, path) in others {
            self.answers.push(Handed {
                name: format!("{}/{path}", handed.name),
                bytes: archive.take(index)?,
                reading: handed.reading.clone(),
                is_named: false,
                is_apart: handed.is_apart,
            });
        }
        self.scans.push(scan);
        Ok(())
    }

    pub fn is_empty(&self) -> bool {
        self.answers.is_empty() && self.scans.is_empty()
    }
}

const ONE_PACKET: &str = "`grade` takes one packet, and then answer files";

/// A packet's own files are no answers, though its grid and its key look like some.
fn refuse_packets(app: App, named: &Path, paths: &[PathBuf]) -> Result<()> {
    if let Some(record) = paths.iter().find(|path| path.ends_with(PacketFolder::RECORD)) {
        let packet = record.parent().unwrap_or(named);
        return Err(error!("{} is a packet, not a folder of answers", packet.display()).hint(ONE_PACKET));
    }
    let is_written =
        [PacketFolder::HANDOUTS, PacketFolder::KEYS, PacketFolder::RESULTS].iter().any(|own| named.ends_with(own));
    if is_written && named.parent().is_some_and(|parent| PacketFolder::new(app.store, parent).holds_packet()) {
        return Err(error!("{} holds what Setwright wrote, not answers", named.display()).hint(ONE_PACKET));
    }
    Ok(())
}
