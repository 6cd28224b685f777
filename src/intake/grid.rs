//! Reads the rows of a table, each a student or each an answer.

use super::collector::{Collector, EntryKind};
use super::headings::Columns;
use super::note::FileNoteKind;
use super::strings::Strings;
use super::submission::{Entry, Submission};
use super::time::Clock;
use crate::answer::Doubt;
use crate::base::table::{Row, Table};
use crate::packet::is_no_student;

struct AnswerGrid<'t> {
    table: Table<'t>,
    columns: &'t Columns,
    clock: Clock,
    /// If a column has them.
    strings: Option<Strings>,
    kind: EntryKind,
    /// Up to the last heading that is not empty.
    width: usize,
    /// All rows have one length, as when a spreadsheet saves them.
    is_padded: bool,
}

pub fn read(collector: &mut Collector, table: Table, columns: &Columns) -> Vec<Submission> {
    note_unread(collector, table, columns);
    let grid = AnswerGrid::new(table, columns, collector);
    let mut found: Vec<Submission> = Vec::new();
    for row in table.body() {
        let Some(mut submission) = grid.read_row(collector, row) else { continue };
        match found.last_mut() {
            Some(before) if columns.long().is_some() && continues(before, &submission) => {
                before.entries.append(&mut submission.entries);
            }
            _ => found.push(submission),
        }
    }
    if columns.long().is_none() {
        columns.note_unordered(collector, table, &found);
    }
    note_unlisted_blanks(collector, columns, &found);
    found
}

impl<'t> AnswerGrid<'t> {
    fn new(table: Table<'t>, columns: &'t Columns, collector: &Collector) -> Self {
        let below = table.below;
        Self {
            table,
            columns,
            clock: columns.clock(table),
            strings: columns.string.and_then(|_| Strings::of(collector.labels)),
            // What has a timestamp comes from a form that the students filled in themselves.
            kind: if columns.time.is_some() { Entry::Typed } else { Entry::Copied },
            width: table.headings.width(),
            is_padded: below.len() > 1 && below.iter().all(|row| row.len() == below[0].len()),
        }
    }

    fn read_row(&self, collector: &mut Collector, row: &Row) -> Option<Submission> {
        let columns = self.columns;
        let mut submission = collector.whose(&columns.who, row);
        if is_no_student(&submission.name) {
            collector.note(row.line, FileNoteKind::NoStudent(submission.name));
            return None;
        }
        submission.code = row.cell(columns.code).into();
        if self.overflows(row) {
            submission.doubt = Some(Doubt::MoreCellsThanHeadings);
        }
        self.read_answers(collector, row, &mut submission);
        if columns.shows_hand_in(&self.clock, row) {
            collector.hand_in(&mut submission);
        }
        match columns.long() {
            Some((label, answer)) => match collector.labels.heading(row.cell(label)) {
                Some(label) => collector.enter(&mut submission, label, row.cell(answer), self.kind),
                None => collector.note(row.line, FileNoteKind::UnknownLabel(row.cell(label).into())),
            },
            None => submission.when = columns.when(&self.clock, row, &submission),
        }
        Some(submission)
    }

    fn read_answers(&self, collector: &mut Collector, row: &Row, submission: &mut Submission) {
        let answers = &self.columns.answers;
        submission.entries.reserve_exact(answers.len());
        collector.enter_missed(submission, row.cell(self.columns.missed), row.cell(self.columns.blank));
        if let Some(strings) = &self.strings {
            strings.enter(collector, submission, row.cell(self.columns.string));
        }
        for &(label, column) in answers {
            let text = row.cell(column);
            if !(self.columns.is_moodle && text == "-") {
                collector.enter(submission, label, text, self.kind);
            }
        }
        if !submission.entries.is_empty() && answers.iter().any(|(_, column)| *column >= row.len()) {
            collector.note(row.line, FileNoteKind::ShortRow);
        }
    }

    /// An unquoted comma shifts the later cells, and may push only an empty one off the end.
    fn overflows(&self, row: &Row) -> bool {
        (row.len() > self.table.headings.len() && !self.is_padded) || row.width() > self.width
    }
}

fn note_unread(collector: &mut Collector, table: Table, columns: &Columns) {
    for row in table.above.iter().filter(|row| row.filled().count() > 1) {
        collector.note(row.line, FileNoteKind::AboveHeadings);
    }
    let unread: Vec<String> = columns.unread.iter().map(|column| table.headings.cell(*column).into()).collect();
    let lacking = columns.lacking(collector.labels);
    if !unread.is_empty() {
        collector.note(0, FileNoteKind::UnknownHeadings(unread));
    } else if !lacking.is_empty() {
        collector.note(0, FileNoteKind::NoColumnFor(lacking));
    }
}

/// A coach who lists the blanks among the misses costs the students their points for them.
fn note_unlisted_blanks(collector: &mut Collector, columns: &Columns, found: &[Submission]) {
    if columns.missed.is_none() || columns.blank.is_some() || !collector.is_contest_day() {
        return;
    }
    let has = |wanted: Entry| found.iter().flat_map(|own| &own.entries).any(|(_, entry)| *entry == wanted);
    if has(Entry::Missed) && !has(Entry::LeftBlank) && collector.labels.record.scores_blanks() {
        collector.note(0, FileNoteKind::NoBlanksListed);
    }
}

/// Whether a row with one answer is the same student's as the row before. A name may stand only
/// on the first of a student's rows.
fn continues(before: &Submission, row: &Submission) -> bool {
    row.doubt.is_none() && (row.is_unsigned() || before.signature() == row.signature())
}
