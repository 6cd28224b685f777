//! Reads the rows of a table, each a student or each an answer.

use super::Reader;
use super::headings::Columns;
use super::time::Clock;
use crate::base::diagnostic::{quoted, shortened};
use crate::base::table::Row;
use crate::intake::submission::{Delivery, Entry, Submission};
use crate::packet::is_no_student;

impl Reader<'_> {
    /// `rows[at]` has the headings.
    pub(super) fn grid(
        &mut self,
        file: &str,
        rows: &[Row],
        at: usize,
        columns: &Columns,
        delivery: &Delivery,
    ) -> Vec<Submission> {
        let (headings, below) = (&rows[at], &rows[at + 1..]);
        self.note_unread(file, &rows[..=at], columns);
        let width = headings.cells().rposition(|heading| !heading.is_empty()).map_or(0, |last| last + 1);
        let padded = below.len() > 1 && below.iter().all(|row| row.len() == below[0].len());
        let clock = Clock::of(below.iter().map(|row| row.cell(columns.time)));
        // What has a timestamp comes from a form that the students filled in themselves.
        let kind = if delivery.points {
            Entry::Points
        } else if columns.time.is_some() {
            Entry::Typed
        } else {
            Entry::Copied
        };
        let is_moodle = headings.column(&["response 1"]).is_some();
        let mut found: Vec<Submission> = Vec::new();
        for row in below.iter().filter(|row| !row.cells().eq(headings.cells())) {
            let (who, mut submission) = (&columns.who, Submission { line: row.line, ..Submission::default() });
            (submission.name, submission.code) = (who.name(row), row.cell(columns.code).into());
            (submission.id, submission.email) = (who.id(row).into(), who.email(row).into());
            submission.when = clock.read(row.cell(columns.time)).filter(|_| columns.long.is_none());
            if is_no_student(&submission.name) {
                self.handed
                    .notes
                    .push(format!("{file}, line {}: `{}` is taken to be no student", row.line, submission.name));
                continue;
            }
            // An unquoted comma shifts the later cells, and may push only an empty one off the end.
            if (row.len() > headings.len() && !padded) || row.cells().skip(width).any(|cell| !cell.is_empty()) {
                submission.doubt = Some(
                    "the row has more cells than there are headings; put answers that hold commas in quotes".into(),
                );
            }
            submission.entries.reserve_exact(columns.answers.len());
            self.enter_missed(&mut submission, row.cell(columns.missed));
            for (label, text) in columns.answers.iter().map(|(label, column)| (*label, row.cell(*column))) {
                self.enter(&mut submission, label, if is_moodle && text == "-" { "" } else { text }, kind);
            }
            if !submission.entries.is_empty() && columns.answers.iter().any(|(_, column)| *column >= row.len()) {
                self.handed.notes.push(format!(
                    "{file}, line {}: the row is short of cells, so its last answers count as blank",
                    row.line
                ));
            }
            match columns
                .long
                .map(|(label, answer)| (self.labels.heading(row.cell(label)), row.cell(label), row.cell(answer)))
            {
                Some((Some(label), _, answer)) => self.enter(&mut submission, label, answer, kind),
                Some((None, label, _)) => self.handed.notes.push(format!(
                    "{file}, line {}: not read, because `{}` is no question's label",
                    row.line,
                    shortened(label, 40)
                )),
                None => {}
            }
            match found.last_mut().filter(|before| columns.long.is_some() && continues(before, &submission)) {
                Some(before) => before.entries.append(&mut submission.entries),
                None => found.push(submission),
            }
        }
        found
    }

    /// `rows` end with the headings.
    fn note_unread(&mut self, file: &str, rows: &[Row], columns: &Columns) {
        let (headings, notes) = (&rows[rows.len() - 1], &mut self.handed.notes);
        let above = rows[..rows.len() - 1].iter().filter(|row| row.cells().filter(|cell| !cell.is_empty()).count() > 1);
        notes.extend(
            above.map(|row| format!("{file}, line {}: not read, because it stands above the headings", row.line)),
        );
        let (unread, lacking): (Vec<&str>, _) =
            (columns.unread.iter().map(|column| headings.cell(*column)).collect(), columns.lacking(&self.labels));
        if !unread.is_empty() {
            notes.push(format!(
                "{file}: no question has the label {}, so that is not read",
                shortened(&quoted(&unread, "or"), 200)
            ));
        } else if !lacking.is_empty() {
            notes.push(format!("{file}: there is no column for {}", self.labels.described(lacking.into_iter())));
        }
    }
}

/// Whether a row with one answer is the same student's as the row before. A name may stand only
/// on the first of a student's rows.
fn continues(before: &Submission, row: &Submission) -> bool {
    let who = |of: &'_ Submission| [of.name.clone(), of.id.clone(), of.email.clone(), of.code.clone()];
    row.doubt.is_none() && (who(before) == who(row) || who(row).iter().all(String::is_empty))
}
