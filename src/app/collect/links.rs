//! Writes the students' links as a table, and as slips to cut out.

use std::path::Path;

use crate::app::App;
use crate::app::build::amend::printing_as_before;
use crate::app::journal_file::read_journal;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::table;
use crate::online::Collection;
use crate::packet::{Record, Student};
use crate::render::Letterhead;
use crate::render::online::{Slip, slips_pdf};
use crate::store::{Changes, Hold, PacketFolder};

/// One for each student whose link works, once the packet has been served.
fn slips<'a>(record: &'a Record, collection: &'a Collection) -> Vec<Slip<'a>> {
    let slip = |(position, student): (usize, &'a Student)| {
        Some(Slip {
            student,
            name: student.told_apart(&record.students),
            link: collection.url(position)?,
            door: &collection.address.as_ref()?.url,
            code: collection.link(position)?.code(),
        })
    };
    record.students.iter().enumerate().filter_map(slip).collect()
}

/// Ids and addresses are there for a mail merge, and to tell namesakes apart.
fn table_of(slips: &[Slip]) -> String {
    let has_ids = slips.iter().any(|slip| slip.student.id.is_some());
    let has_addresses = slips.iter().any(|slip| slip.student.email.is_some());
    let row = |[student, link, code, id, email]: [&str; 5]| {
        let cells =
            [student, link, code].into_iter().chain(has_ids.then_some(id)).chain(has_addresses.then_some(email));
        cells.map(String::from).collect()
    };
    let rows = slips.iter().map(|Slip { student, link, code, .. }| {
        let [id, email] = [&student.id, &student.email].map(|fact| fact.as_deref().unwrap_or_default());
        row([&student.name, link, code, id, email])
    });
    table::write(std::iter::once(row(["student", "link", "code", "id", "email"])).chain(rows))
}

/// If the table changes, the slips are out of date, and go.
pub fn write_links(app: App, path: &Path) -> Result<()> {
    let hold = Hold::take(app.store, path)?;
    let folder = PacketFolder::new(app.store, path);
    let collection = read_journal(&folder)?;
    let table = table_of(&slips(&folder.record()?, &collection)).into_bytes();
    let written = app.store.read_bytes(&folder.join(PacketFolder::LINKS));
    if collection.address.is_none() || written.is_ok_and(|written| written == table) {
        return Ok(());
    }
    let files = vec![(PacketFolder::LINKS.into(), table)];
    hold.commit(Changes { files, removals: vec![PacketFolder::SLIPS.into()], ..Changes::default() }).map(drop)
}

/// Unless they are there. A large set takes seconds, so serving does not wait for it.
pub fn write_slips(app: App, path: &Path, warnings: &mut Vec<Diagnostic>) -> Result<()> {
    let folder = PacketFolder::new(app.store, path);
    if folder.has(PacketFolder::SLIPS) || !cfg!(feature = "pdf") {
        return Ok(());
    }
    let record = folder.record()?;
    let collection = read_journal(&folder)?;
    let printed = slips(&record, &collection);
    if printed.is_empty() {
        return Ok(());
    }
    let printing = printing_as_before(&folder, &record, None, warnings)?;
    let sheet = record.load_sheet()?;
    let letterhead = Letterhead { page: &sheet.page, fonts: &printing.fonts, layouts: &printing.layouts };
    let pdf = slips_pdf(&sheet, &printed, letterhead, warnings)?;

    let hold = Hold::take(app.store, path)?;
    // Whoever has changed a link meanwhile prints the slips too.
    if table_of(&slips(&folder.record()?, &read_journal(&folder)?)) == table_of(&printed) {
        hold.write(vec![(PacketFolder::SLIPS.into(), pdf)])?;
    }
    Ok(())
}
