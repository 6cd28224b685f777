//! Finds a packet's ledger in its folder. A folder that was graded before it had one gets the
//! ledger that gives the same marks.

use hashbrown::HashMap;
use serde::Deserialize;

use crate::base::diagnostic::{Result, error};
use crate::base::table::Input;
use crate::intake::{DECISION_HEADINGS, DecisionRow, DecisionTable};
use crate::ledger::{Decision, Event, Facts, Ledger, Receipt};
use crate::packet::Record;
use crate::store::{Changes, PacketFolder};

/// An entry of `received/index.json`.
#[derive(Deserialize)]
struct Delivery {
    name: String,
    /// The same for every copy of one file.
    origin: String,
    run: usize,
    points: bool,
    map: Vec<(String, String)>,
    copy: String,
}

pub fn read_ledger(folder: &PacketFolder, record: &Record) -> Result<Ledger> {
    if folder.has(PacketFolder::LEDGER) {
        return Ledger::read(&folder.store.read_text(&folder.join(PacketFolder::LEDGER))?);
    }
    let mut ledger = Ledger::default();
    if folder.has(PacketFolder::OLD_INDEX) {
        add_deliveries(&mut ledger, &old_index(folder)?, record);
        let rows = read_decisions(folder, PacketFolder::DECISIONS)?.map(|(_, table)| table.rows).unwrap_or_default();
        for (decision, number) in rows.iter().filter_map(DecisionRow::decision).zip(ledger.free_number()..) {
            ledger.add(vec![Event::Decided { number, decision: Decision { may_exceed: true, ..decision } }]);
        }
    }
    Ok(ledger)
}

fn old_index(folder: &PacketFolder) -> Result<Vec<Delivery>> {
    let index = folder.store.read_text(&folder.join(PacketFolder::OLD_INDEX))?;
    serde_json::from_str(&index.text).map_err(|why| {
        error!("{} is damaged: {why}", index.name)
            .hint("restore it from a copy")
            .terminal_hint("or add `--fresh`, and name every answer file again; the decisions stay")
    })
}

/// Each run is a step.
fn add_deliveries(ledger: &mut Ledger, deliveries: &[Delivery], record: &Record) {
    let mut sources = HashMap::new();
    let mut file = 0;
    for run in deliveries.chunk_by(|one, next| one.run == next.run) {
        let received = |delivery: &Delivery| {
            file += 1;
            Event::Received(Receipt {
                file,
                source: *sources.entry(delivery.origin.clone()).or_insert(file),
                name: delivery.name.clone(),
                copy: delivery.copy.clone(),
                points: delivery.points,
                map: delivery.map.clone(),
                students: record.students.len(),
                versions: record.versions.len(),
                before_ledger: true,
                reads_blanks: false,
            })
        };
        ledger.add(run.iter().map(received).collect());
    }
}

/// One of the folder's tables of decisions. `None` if it is missing, or has nothing in it.
pub fn read_decisions(folder: &PacketFolder, name: &str) -> Result<Option<(Input, DecisionTable)>> {
    let path = folder.join(name);
    let inputs = if folder.store.is_file(&path) { folder.store.read_tables(&path)? } else { Vec::new() };
    let Some(input) = inputs.into_iter().find(|input| !input.source.text.trim().is_empty()) else { return Ok(None) };
    let table = DecisionTable::read(&input)?.ok_or_else(|| {
        error!("{} has lost its headings", path.display())
            .hint(format!("start it with the row {}", DECISION_HEADINGS.join(",")))
    })?;
    Ok(Some((input, table)))
}

/// Keeps what students were known by before a change to the record, so that the work that has come
/// in stays with them.
pub fn keep_former_facts(folder: &PacketFolder, old: &Record, new: &Record, changes: &mut Changes) -> Result<()> {
    let facts = Facts::of_all(&old.students).zip(Facts::of_all(&new.students)).enumerate();
    let changed = facts.filter(|(_, (was, now))| was != now);
    let events = Vec::from_iter(changed.map(|(student, (was, _))| Event::Renamed { student, was }));
    if events.is_empty() || !folder.is_graded() {
        return Ok(());
    }
    let mut ledger = read_ledger(folder, old)?;
    ledger.add(events);
    changes.files.push((PacketFolder::LEDGER.into(), ledger.to_text().into()));
    Ok(())
}
