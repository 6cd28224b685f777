//! Reads a packet's folder: its record, how far its grading has got, and its files.

use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use super::{Workspace, survey};
use crate::base::diagnostic::{Result, error};
use crate::packet::Record;
use crate::store::{self, DISK, PacketFolder};

/// As of the last run of `grade`.
pub struct Standing {
    pub graded: usize,
    pub to_review: usize,
    pub modified: u64,
}

impl Workspace {
    /// The folder of a packet, with no way out of the workspace in it.
    pub(super) fn packet_folder(&self, name: &str) -> Result<PathBuf> {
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

    pub fn standing(&self, name: &str) -> Standing {
        let filled = |file: &str, heading: &str| {
            let rows = DISK.read_table(&self.path(&format!("{name}/results/{file}")).ok()?).ok()?.rows().ok()?;
            let column = rows.first()?.column(&[heading]);
            Some(rows.iter().skip(1).filter(|row| !row.cell(column).is_empty()).count())
        };
        let changed =
            [PacketFolder::RECORD, "results/scores.csv"].map(|file| survey::modified(Path::new(name).join(file)));
        Standing {
            graded: filled("scores.csv", "score").unwrap_or(0),
            to_review: filled("review.csv", "question").unwrap_or(0),
            modified: changed[0].max(changed[1]),
        }
    }

    /// What a packet has to download, by paths within its folder.
    pub fn files(&self, name: &str) -> Result<Vec<String>> {
        let folder = self.packet_folder(name)?;
        let is_offered = |file: &String| {
            let top = file.split('/').next().unwrap_or_default();
            let is_packet = top == "previous" || folder.join(top).join(PacketFolder::RECORD).exists();
            !is_packet && !["received", "uploads", "on-paper", PacketFolder::RECORD].contains(&top)
        };
        let all = DISK.files_under(&folder)?;
        let within = all.iter().filter(|path| path.is_file()).filter_map(|path| path.strip_prefix(&folder).ok());
        Ok(within.map(store::shown).filter(is_offered).collect())
    }

    /// A file in a packet's folder, or a folder there as a zip archive. Says which it was.
    pub fn download(&self, name: &str) -> Result<(Vec<u8>, bool)> {
        let path = self.path(name)?;
        let mut above = path.ancestors().filter(|folder| *folder != Path::new(""));
        if !above.any(|folder| folder.join(PacketFolder::RECORD).is_file()) || !(path.is_file() || path.is_dir()) {
            return Err(error!("{name} is not among the files of a packet"));
        } else if path.is_file() {
            return Ok((DISK.read_bytes(&path)?, false));
        }
        self.check_all_inside(&path)?;
        let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
        let failed = |why: &dyn std::fmt::Display| error!("{name} cannot be packed: {why}");
        for file in DISK.files_under(&path)?.iter().filter(|file| file.is_file()) {
            let inner = store::shown(file.strip_prefix(&path).unwrap_or(file));
            archive.start_file(inner, zip::write::SimpleFileOptions::default()).map_err(|why| failed(&why))?;
            archive.write_all(&DISK.read_bytes(file)?).map_err(|why| failed(&why))?;
        }
        Ok((archive.finish().map_err(|why| failed(&why))?.into_inner(), true))
    }
}
