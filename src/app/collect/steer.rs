//! Carries out the teacher's orders. They go into the journal, so they hold whichever program serves the packet.

use std::path::Path;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::links::{write_links, write_slips};
use super::served::no_students;
use crate::app::Message;
use crate::app::grading::{ScoreChange, file_hand_ins};
use crate::app::job::{App, Job, Outcome};
use crate::app::journal_file::{Journal, read_journal};
use crate::base::diagnostic::{Diagnostic, Result, counted, warning};
use crate::online::{Address, Collection, Millis, Order, Release, Terms};
use crate::packet::{Record, find_student};
use crate::store::PacketFolder;

#[derive(Deserialize, TS)]
pub struct GiveOrder {
    path: String,
    order: Order,
    /// The position of the one student that it is for.
    student: Option<usize>,
    now: Millis,
}

#[derive(Serialize, TS)]
pub struct Obeyed {
    warnings: Vec<Message>,
}

impl Job for GiveOrder {
    type Reply = Obeyed;

    fn run(self, app: App) -> Outcome<Obeyed> {
        let folder = PacketFolder::new(app.store, app.path(&self.path)?);
        let mut warnings = Vec::new();
        obey(app, &folder, &folder.record()?, &[(self.order, self.student)], self.now, &mut warnings)?;
        Ok(Obeyed { warnings: Message::all(&warnings) })
    }
}

/// Each order is for the students that are named, or else for the class. Returns the scores that have changed.
pub fn give_orders(
    app: App,
    path: &Path,
    orders: &[Order],
    names: &[String],
    now: Millis,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<ScoreChange>> {
    let folder = PacketFolder::new(app.store, path);
    let record = folder.record()?;
    let find = |name: &String| find_student(&record.students, name, "this packet").map(Some);
    let whom = if names.is_empty() { vec![None] } else { names.iter().map(find).collect::<Result<_>>()? };
    let all = Vec::from_iter(orders.iter().flat_map(|order| whom.iter().map(|student| (*order, *student))));
    obey(app, &folder, &record, &all, now, warnings)
}

fn obey(
    app: App,
    folder: &PacketFolder,
    record: &Record,
    orders: &[(Order, Option<usize>)],
    now: Millis,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<ScoreChange>> {
    if record.students.is_empty() {
        return Err(no_students(folder));
    }
    Journal::default().change(folder, now, |collection| {
        for (order, student) in orders {
            collection.obey(*order, *student, &record.students, now, warnings)?;
        }
        if orders
            .iter()
            .any(|(order, _)| matches!(order, Order::Release(_) | Order::Open | Order::OpenUntil(_) | Order::Extend(_)))
        {
            warnings.extend(released_too_soon(collection, record, now));
        }
        Ok(())
    })?;
    if orders.iter().any(|(order, _)| matches!(order, Order::Revoke | Order::NewLink)) {
        write_links(app, &folder.path)?;
        write_slips(app, &folder.path, warnings)?;
    }
    file_hand_ins(app, &folder.path).map_err(|error| error.note("the change is made, and only the marking waits"))
}

fn released_too_soon(collection: &Collection, record: &Record, now: Millis) -> Option<Diagnostic> {
    let may_answer = record.students.iter().enumerate().filter(|(position, student)| {
        let attempt = collection.attempt(*position, student.latest_code());
        collection.window_of(*position).is_open(now) && attempt.is_none_or(|attempt| !attempt.is_handed_in)
    });
    let count = may_answer.count();
    if collection.terms.release == Release::Nothing || count == 0 {
        return None;
    }
    let warning = warning!("the marks are released while {} may still answer", counted(count, "student"));
    Some(warning.note("each sees their own once they no longer can; those who have seen solutions may pass them on"))
}

/// Where the packet was last served, and on what terms.
pub fn as_last_served(app: App, path: &Path) -> Result<(Option<Address>, Terms)> {
    let Collection { address, terms, .. } = read_journal(&PacketFolder::new(app.store, path))?;
    Ok((address, terms))
}
