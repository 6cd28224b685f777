//! Writes a step, and all that follows from it, as one change.

use super::desk::Desk;
use super::results::{Wanted, outdated, results};
use crate::app::build::amend::printing_as_before;
use crate::app::build::key_grid;
use crate::app::job::Stage;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::grade::Grades;
use crate::render::{self, File, Press};
use crate::store::{Changes, Committed, PacketFolder};

/// Puts the notes on the step and on the folder before those on the marks.
pub fn add_notes(desk: &Desk, grades: &mut Grades) {
    grades.notes.splice(0..0, desk.notes.iter().cloned().chain(desk.folder_notes(grades.record)));
}

/// Also returns the paths of the files within the folder.
pub fn save(
    desk: &Desk,
    grades: &mut Grades,
    wanted: &Wanted,
    warnings: &mut Vec<Diagnostic>,
) -> Result<(Committed, Vec<String>)> {
    add_notes(desk, grades);
    let record = grades.record;
    let printing = printing_as_before(&desk.folder, record, wanted.templates, warnings)?;
    let progress = desk.app.progress(Stage::Printing);
    let set_aside = desk.hold.setter_aside();
    let press = Press {
        set_aside: &set_aside,
        layouts: &printing.layouts,
        fonts: printing.fonts,
        roster: None,
        progress: &progress,
        wants_latex: false,
    };

    let mut changes = Changes { files: books(desk), watched: desk.watched.clone(), ..Changes::default() };
    if desk.is_restarted {
        let kept = format!("{}/damaged-{}.jsonl", PacketFolder::RECEIVED, desk.hold.stamp(PacketFolder::LEDGER));
        changes.moves.push((PacketFolder::LEDGER.into(), kept));
    }
    if desk.is_rekeyed {
        let mut packet = record.packet()?;
        packet.shape_fields();
        changes.files.push((PacketFolder::RECORD.into(), record.to_json().into()));
        changes.files.extend(press.print(&packet, &render::keys(&packet), &printing.formats, warnings)?.files);
        changes.files.push(key_grid(&packet));
    }
    if desk.ledger.has_work() {
        changes.files.extend(results(&desk.folder, grades, &press, wanted, warnings)?);
    }
    changes.removals = outdated(&desk.folder, &changes.files)?;
    let names = changes.files.iter().map(|(name, _)| name.clone()).collect();
    Ok((desk.hold.commit(changes)?, names))
}

/// What decides the marks. The list of decisions is put in place first: if the run is killed, the
/// teacher then edits the list that goes with the new ledger, or else the step is not taken.
fn books(desk: &Desk) -> Vec<File> {
    let mut files = Vec::new();
    if let Some(list) = desk.list.rewritten(&desk.ledger.decisions()) {
        files.push((PacketFolder::DECISIONS.into(), list.into()));
    }
    files.extend(desk.copies.lacking(&desk.ledger.receipts()));
    if desk.ledger.next_step() > desk.old_steps || desk.is_restarted || !desk.folder.has(PacketFolder::LEDGER) {
        files.push((PacketFolder::LEDGER.into(), desk.ledger.to_text().into()));
    }
    files
}
