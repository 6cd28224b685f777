//! Notices the copies that a sync program or a spreadsheet has saved beside the files that count.

use std::path::Path;

use hashbrown::HashSet;

use crate::app::documents::folder_of;
use crate::app::ledger_file::read_decisions;
use crate::grade::Note;
use crate::intake::DecisionRow;
use crate::ledger::Ledger;
use crate::store::{PacketFolder, is_hidden, shown};

pub fn conflict_copies(folder: &PacketFolder, ledger: &Ledger) -> Vec<Note> {
    let mut notes = Vec::new();
    for name in
        [PacketFolder::REVIEW, PacketFolder::DECISIONS, PacketFolder::LEDGER].map(|own| copies_of(folder, own)).concat()
    {
        let rows = read_decisions(folder, &name).ok().flatten().map(|(_, table)| table.rows).unwrap_or_default();
        let typed = Vec::from_iter(rows.iter().filter_map(DecisionRow::decision));
        let standing: HashSet<_> = ledger.decisions().iter().map(|standing| standing.decision.key()).collect();
        let has_decisions = !typed.is_empty();
        if !has_decisions || typed.iter().any(|decision| !standing.contains(&decision.key())) {
            notes.push(Note::ConflictCopy { name, has_decisions });
        }
    }
    notes
}

/// The other files beside one that have its name in theirs, by their paths within the folder.
fn copies_of(folder: &PacketFolder, own: &str) -> Vec<String> {
    let own = Path::new(own);
    let stem = own.file_stem().unwrap_or_default().to_string_lossy();
    let parent = folder_of(own);
    let mut copies = Vec::new();
    for path in folder.store.list(&folder.join(parent)).unwrap_or_default() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let within = parent.join(&*name);
        let is_like = name.to_lowercase().contains(&*stem) && !is_hidden(&path);
        if is_like && within != own && folder.store.is_file(&path) {
            copies.push(shown(&within));
        }
    }
    copies
}
