//! Takes answer files in: as new work, as newer copies of earlier files, or as decisions.

use super::desk::Desk;
use super::edits::Edits;
use crate::base::diagnostic::{Result, error};
use crate::base::table::{self, Input};
use crate::grade::{Kinship, Note, Pile, ReceivedFiles, or_noted};
use crate::intake::{Contents, DecisionTable, FileSettings};
use crate::ledger::{Event, Ledger, Receipt};
use crate::packet::Record;

/// No larger file is looked at for decisions, since that means reading it twice.
const DECISION_BYTES: usize = 1 << 22;

pub struct Handed {
    pub name: String,
    pub bytes: Vec<u8>,
    pub reading: FileSettings,
    /// It must be readable. One stray file in a folder should not hold up the class.
    pub is_named: bool,
    /// It is new work, however much it looks like an earlier file.
    pub is_apart: bool,
}

/// What became of a file.
pub enum Taken {
    /// Its rows are those of the receipt with this number.
    Rows(usize),
    Decisions(usize),
    Nothing,
}

/// `files` gains what the new files hold.
pub fn receive<'a>(
    desk: &mut Desk<'a>,
    record: &Record,
    files: &mut ReceivedFiles,
    all: &'a [Handed],
) -> Result<Vec<Taken>> {
    let copies = Vec::from_iter(all.iter().map(|handed| desk.copies.offer(&handed.name, &handed.bytes)));
    desk.read_into(files)?;
    let mut taken = Vec::new();
    let mut new: Vec<(usize, Receipt, Contents)> = Vec::new();
    let mut tables = Vec::new();
    for ((handed, copy), file) in all.iter().zip(copies).zip(desk.ledger.free_number()..) {
        if let Some((input, table)) = decisions_in(handed)? {
            taken.push(Taken::Decisions(table.rows.iter().filter(|row| row.ruling.is_some()).count()));
            tables.push((input, table));
            continue;
        }
        if !new.iter().any(|(_, twin, _)| twin.copy == copy && twin.name == handed.name) {
            let reading = reading_of(handed, &desk.ledger, files);
            let contents = files.reader.read(&handed.name, &handed.bytes, &reading);
            let contents = if handed.is_named { contents? } else { or_noted(&handed.name, contents) };
            let receipt = Receipt {
                file,
                source: file,
                name: handed.name.clone(),
                copy,
                points: reading.points,
                map: reading.map,
                students: record.students.len(),
                versions: record.versions.len(),
                before_ledger: false,
                reads_blanks: true,
            };
            new.push((taken.len(), receipt, contents));
        }
        taken.push(Taken::Nothing);
    }

    let fates = fates(desk, record, files, &new, all);
    for ((position, receipt, contents), fate) in new.into_iter().zip(fates) {
        match fate {
            Fate::Counts { source } => {
                taken[position] = Taken::Rows(receipt.file);
                files.contents.insert(receipt.file, contents);
                desk.add(vec![Event::Received(Receipt { source, ..receipt })]);
            }
            Fate::Known { file } => taken[position] = Taken::Rows(file),
            Fate::Outdated => {}
        }
    }
    for (input, table) in tables {
        let mut edits = Edits::new(&desk.ledger);
        edits.take_decisions(&input, &table, &mut desk.notes);
        let events = desk.events_of(edits);
        desk.add(events);
    }
    Ok(taken)
}

fn decisions_in(handed: &Handed) -> Result<Option<(Input, DecisionTable)>> {
    if !handed.is_named || handed.bytes.len() >= DECISION_BYTES {
        return Ok(None);
    }
    let Some(input) = table::unpack(&handed.name, &handed.bytes, &mut Vec::new())?.into_iter().next() else {
        return Ok(None);
    };
    Ok(DecisionTable::read(&input)?.map(|table| (input, table)))
}

/// What the teacher has said of an earlier file's columns holds for one with the same headings.
pub fn reading_of(handed: &Handed, ledger: &Ledger, files: &mut ReceivedFiles) -> FileSettings {
    if handed.reading.map.is_empty() {
        let mut tried = hashbrown::HashSet::new();
        for earlier in ledger.receipts().into_iter().rev().filter(|earlier| !earlier.map.is_empty()) {
            let Some(held) = files.contents.get(&earlier.file) else { continue };
            if held.headings.is_empty() || !tried.insert((&earlier.map, &held.headings)) {
                continue;
            }
            let reading = FileSettings::new(handed.reading.points, earlier.map.clone());
            if files.reader.read(&handed.name, &handed.bytes, &reading).is_ok_and(|own| own.headings == held.headings) {
                return reading;
            }
        }
    }
    handed.reading.clone()
}

enum Fate {
    Counts {
        source: usize,
    },
    /// It is the very file that has this number.
    Known {
        file: usize,
    },
    Outdated,
}

/// Files that come together are never copies of each other.
fn fates(
    desk: &mut Desk,
    record: &Record,
    files: &ReceivedFiles,
    new: &[(usize, Receipt, Contents)],
    all: &[Handed],
) -> Vec<Fate> {
    let as_new = |receipt: &Receipt| Fate::Counts { source: receipt.file };
    if new.is_empty() || desk.ledger.receipts().is_empty() {
        return new.iter().map(|(_, receipt, _)| as_new(receipt)).collect();
    }
    let mut pile = Pile::of(record, &desk.ledger, &files.contents);
    let mut fates = Vec::new();
    for (position, receipt, contents) in new {
        let name = receipt.name.clone();
        let kinship = if all[*position].is_apart { Kinship::Stranger } else { pile.kinship(receipt, contents) };
        fates.push(match kinship {
            Kinship::Same(latest) => Fate::Known { file: latest.file },
            Kinship::EarlierCopy(latest) => {
                desk.notes.push(Note::EarlierCopy { name, of: latest.name.clone() });
                Fate::Outdated
            }
            Kinship::NewerCopy(latest) => {
                desk.notes.push(Note::NewerCopy { name, of: latest.name.clone() });
                Fate::Counts { source: latest.source }
            }
            Kinship::Namesake => {
                desk.notes.push(Note::NoCopy { name });
                as_new(receipt)
            }
            Kinship::Stranger => as_new(receipt),
        });
    }
    fates
}

/// Takes a source out, with all of its copies.
pub fn withdraw(desk: &mut Desk, source: usize) -> Result<()> {
    let is_scan = desk.ledger.scans().iter().any(|scan| scan.source == source);
    if !is_scan && desk.ledger.receipts().iter().all(|receipt| receipt.source != source) {
        return Err(error!("that file has been withdrawn already"));
    }
    desk.add(vec![Event::Withdrawn { source }]);
    Ok(())
}
