//! Shows how an answer file would be read, column by column and row by row, before it is graded.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::desk::Desk;
use super::receive::{Handed, Taken, reading_of, receive};
use super::rows::{Correction, correct, rows_of};
use crate::app::job::{App, Job, Outcome};
use crate::app::message::Message;
use crate::app::upload::Upload;
use crate::base::diagnostic::{Result, error};
use crate::grade::{Note, ReceivedFiles, RowTrace};
use crate::intake::{self, Column, FileSettings};
use crate::ledger::{RowId, Seat};
use crate::packet::Record;
use crate::scan::files::{Archive, Kind};
use crate::store::PacketFolder;

/// An answer file, and what the teacher has said about it.
#[derive(Deserialize, TS)]
pub struct Dropped {
    pub file: Upload,
    /// Its cells hold points, not answers.
    pub points: bool,
    /// Columns by their names, and what each holds.
    pub columns: Vec<(String, String)>,
    /// It is new work, however much it looks like an earlier file.
    pub apart: bool,
    pub corrections: Vec<Correction>,
}

impl Dropped {
    pub(super) fn name(&self) -> String {
        self.file.name.rsplit(['/', '\\']).next().unwrap_or_default().into()
    }

    pub(super) fn handed(&self) -> Handed {
        Handed {
            name: self.name(),
            bytes: self.file.bytes.clone(),
            reading: FileSettings::new(self.points, self.columns.clone()),
            is_named: true,
            is_apart: self.apart,
        }
    }
}

#[derive(Deserialize, TS)]
pub struct MatchFile {
    pub path: String,
    pub upload: Dropped,
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Matches {
    columns: Vec<Column>,
    /// What has been said of the columns, of this file or of an earlier one with the same headings.
    said: Vec<(String, String)>,
    rows: Vec<RowView>,
    notes: Vec<String>,
    /// Why it cannot be graded as it is.
    flaw: Option<Message>,
    /// The earlier file of which it is a newer or an older copy.
    copy_of: Option<String>,
    /// It is a table of so many decisions.
    decisions: Option<usize>,
    /// It is a scan, or an archive with some, which needs no matching.
    is_scan: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RowView {
    id: RowId,
    /// Its file and its line.
    origin: String,
    /// What it is called.
    name: String,
    /// Its name, its address and its id.
    written: String,
    code: String,
    answers: usize,
    /// It counts even with no answers.
    handed_in: bool,
    seat: Option<Seat>,
    /// The name of the student that it counts for.
    student: Option<String>,
    /// The teacher has said whose it is.
    corrected: bool,
    /// It gives no score until the teacher says whose it is.
    held: bool,
    notes: Vec<String>,
}

impl RowView {
    pub(super) fn of(row: &RowTrace) -> Self {
        let (seat, student) = row.seat.clone().unzip();
        Self {
            id: row.id,
            origin: row.origin.clone(),
            name: row.name.clone(),
            written: row.written.clone(),
            code: row.code.clone(),
            answers: row.answers,
            handed_in: row.is_handed_in,
            seat,
            student,
            corrected: row.is_confirmed,
            held: row.is_held,
            notes: row.concerns.iter().map(ToString::to_string).collect(),
        }
    }
}

impl Job for MatchFile {
    type Reply = Matches;

    /// A file that cannot be read still has its columns shown, since naming one may be the remedy.
    fn run(self, app: App) -> Outcome<Matches> {
        let path = app.path(&self.path)?;
        let Upload { name, bytes } = &self.upload.file;
        if PacketFolder::new(app.store, &path).has(PacketFolder::PRINTS)
            && (Kind::of(bytes).is_some() || Archive::with_scans(name, bytes).is_some())
        {
            return Ok(Matches { is_scan: true, ..Matches::default() });
        }
        let handed = [self.upload.handed()];
        let (mut desk, record) = Desk::open(app, &path)?;
        let mut files = ReceivedFiles::new(&record);
        desk.copies.offer(&handed[0].name, &handed[0].bytes);
        desk.read_into(&mut files)?;
        let reading = reading_of(&handed[0], &desk.ledger, &mut files);
        let columns = intake::columns(&record, &handed[0].name, &handed[0].bytes, &reading);
        let mut matches = Matches { columns, said: reading.map, ..Matches::default() };
        let taken = receive(&mut desk, &record, &mut files, &handed);
        let shown = taken.and_then(|taken| matches.show(&mut desk, &record, &files, &taken[0], &self.upload));
        matches.flaw = shown.err().as_ref().map(Message::of);
        Ok(matches)
    }
}

impl Matches {
    fn show(
        &mut self,
        desk: &mut Desk,
        record: &Record,
        files: &ReceivedFiles,
        taken: &Taken,
        dropped: &Dropped,
    ) -> Result<()> {
        for note in &desk.notes {
            if let Note::NewerCopy { of, .. } | Note::EarlierCopy { of, .. } = note {
                self.copy_of = Some(of.clone());
            }
        }
        match *taken {
            Taken::Decisions(count) => {
                self.columns.clear();
                self.decisions = Some(count);
            }
            Taken::Nothing => self.notes.extend(desk.notes.iter().map(ToString::to_string)),
            Taken::Rows(file) => {
                self.notes.extend(desk.notes.iter().map(ToString::to_string));
                self.notes.extend(files.contents[&file].notes.iter().map(ToString::to_string));
                let corrected = correct(desk, record, files, file, &dropped.corrections);
                let rows = rows_of(desk, record, files, file);
                self.rows = rows.iter().map(RowView::of).collect();
                corrected?;
                if self.copy_of.is_none() && rows.iter().all(|row| row.answers == 0 && !row.is_handed_in) {
                    return Err(
                        error!("{} holds no answers", dropped.file.name).hint("fill it in, save it, and add it again")
                    );
                }
            }
        }
        Ok(())
    }
}
