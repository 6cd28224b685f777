//! The teacher says whose a row is.

use serde::Deserialize;
use ts_rs::TS;

use super::desk::Desk;
use super::marks::check_seat;
use crate::base::diagnostic::{Result, error};
use crate::grade::{Pile, ReceivedFiles, RowTrace};
use crate::ledger::{Assignment, Event, Seat, Who};
use crate::packet::Record;

#[derive(Deserialize, TS)]
pub struct Correction {
    /// Among the file's rows of answers.
    pub row: usize,
    pub to: Assignment,
}

/// `files` has all that count.
pub fn rows_of(desk: &Desk, record: &Record, files: &ReceivedFiles, file: usize) -> Vec<RowTrace> {
    Pile::of(record, &desk.ledger, &files.contents).rows_of(file)
}

pub fn correct(
    desk: &mut Desk,
    record: &Record,
    files: &ReceivedFiles,
    file: usize,
    corrections: &[Correction],
) -> Result<()> {
    if corrections.is_empty() {
        return Ok(());
    }
    let rows = rows_of(desk, record, files, file);
    for Correction { row, to } in corrections {
        let row = rows.iter().find(|own| own.id.index == *row).ok_or_else(|| error!("that row no longer counts"))?;
        if let Assignment::Seat { who, version } = to {
            // Somebody who is not on the roster has no version of their own.
            let needs_one = matches!(who, Who::Visitor { .. }) && record.versions.len() > 1;
            if needs_one && version.is_none() && row.seat.is_none() {
                return Err(
                    error!("{}: it is not known which paper this answers", row.origin).hint("choose its version")
                );
            }
            check_seat(record, who, version.as_deref())?;
        }
        desk.add(vec![Event::Assigned { row: row.id, written: row.name.clone(), to: to.clone() }]);
    }
    check_apart(&rows_of(desk, record, files, file), corrections, record)
}

/// A correction must not put a second row of one file with a student, unless it is their make-up.
fn check_apart(rows: &[RowTrace], corrections: &[Correction], record: &Record) -> Result<()> {
    let is_make_up = |one: &Seat, other: &Seat| {
        let Who::Enrolled(student) = one.who else { return false };
        let is_own = |seat: &Seat| record.students[student].codes().any(|code| *code == seat.version);
        one.version != other.version && is_own(one) && is_own(other)
    };
    let answered = || rows.iter().filter(|row| row.answers > 0);
    for row in answered().filter(|row| corrections.iter().any(|correction| correction.row == row.id.index)) {
        let Some((seat, name)) = &row.seat else { continue };
        let is_rival = |(other, _): &(Seat, String)| other.who == seat.who && !is_make_up(seat, other);
        if let Some(rival) = answered().find(|other| other.id != row.id && other.seat.as_ref().is_some_and(is_rival)) {
            return Err(error!("two rows would both be {name}'s: {} and {}", rival.origin, row.origin)
                .hint("choose another student for one of them, or leave one out"));
        }
    }
    Ok(())
}
