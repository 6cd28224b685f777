//! What became of each file, and of the rows that are not plainly anybody's.

use hashbrown::HashMap;

use super::concern::Concern;
use super::note::Note;
use super::page_issue::PageIssue;
use super::pages::stand_in;
use super::pile::Pile;
use super::placing::Owner;
use super::work::{Body, Work};
use crate::intake::Submission;
use crate::ledger::{QUIZ, RowId, Seat, Who};

#[derive(Default)]
pub struct Trace {
    pub sources: Vec<SourceTrace>,
    /// The rows that have answers and a concern.
    pub doubtful: Vec<RowTrace>,
    pub pages: Vec<PageIssue>,
}

pub struct SourceTrace {
    pub source: usize,
    /// Those that have answers.
    pub rows: usize,
    /// The names on the first few of them.
    pub names: Vec<String>,
}

pub struct RowTrace {
    pub id: RowId,
    /// Its file and its line.
    pub origin: String,
    /// What it is called, as an assignment repeats it.
    pub name: String,
    /// Its name, its address and its id.
    pub written: String,
    pub code: String,
    pub answers: usize,
    /// It counts even with no answers.
    pub is_handed_in: bool,
    /// Where it counts, and that student's name.
    pub seat: Option<(Seat, String)>,
    pub is_confirmed: bool,
    pub is_held: bool,
    pub concerns: Vec<Concern>,
}

const NAMED: usize = 3;

impl Pile<'_> {
    pub(super) fn trace(&self, pages: Vec<PageIssue>) -> Trace {
        let mut sources = Vec::new();
        let mut positions = HashMap::new();
        for &source in self.sources.keys() {
            positions.insert(source, sources.len());
            sources.push(SourceTrace { source, rows: 0, names: Vec::new() });
        }
        let answered = || self.work.iter().filter(|work| !work.is_blank() || work.is_handed_in);
        for work in answered() {
            let Some(position) = work.source().and_then(|source| positions.get(&source)) else { continue };
            let source = &mut sources[*position];
            source.rows += 1;
            if source.names.len() < NAMED {
                source.names.extend(work.place.owner.map(|owner| self.name_of(owner, work)));
            }
        }
        let doubtful = answered().filter(|work| !work.place.concerns.is_empty());
        Trace { sources, doubtful: doubtful.filter_map(|work| self.trace_row(work)).collect(), pages }
    }

    /// The rows of a file, unless a newer copy has replaced them.
    pub fn rows_of(&self, file: usize) -> Vec<RowTrace> {
        let own = self.work.iter().filter(|work| work.row().is_some_and(|row| row.receipt.file == file));
        own.filter_map(|work| self.trace_row(work)).collect()
    }

    fn trace_row(&self, work: &Work) -> Option<RowTrace> {
        let row = work.row()?;
        let Submission { name, email, id, code, entries, .. } = row.submission;
        let written = Vec::from_iter([name, email, id].into_iter().filter(|field| !field.is_empty()).cloned());
        let seat = work.place.owner.map(|owner| {
            let version = work.place.version.unwrap_or(self.placer.issued(owner));
            let version = if work.is_quiz() { QUIZ } else { &self.placer.roll.record.versions[version].code };
            (Seat { who: self.who(owner, work), version: version.into() }, self.name_of(owner, work))
        });
        Some(RowTrace {
            id: row.id(),
            origin: work.origin(),
            name: work.written_name().into(),
            written: written.join(", "),
            code: code.clone(),
            answers: entries.len(),
            is_handed_in: work.is_handed_in,
            seat,
            is_confirmed: work.place.is_confirmed,
            is_held: work.is_held(),
            concerns: work.place.concerns.clone(),
        })
    }

    /// A visitor is as the teacher named them, or else as their work does.
    pub(super) fn who(&self, owner: Owner, work: &Work) -> Who {
        if let Owner::Enrolled(student) = owner {
            return Who::Enrolled(student);
        } else if let Some(who) = self.placer.named.get(&owner) {
            return (*who).clone();
        }
        let code = &self.placer.roll.record.versions[self.placer.issued(owner)].code;
        let name = match work.body {
            Body::Page { copy, .. } => stand_in(code, copy),
            _ if work.written_name().is_empty() => code.clone(),
            _ => work.written_name().into(),
        };
        let (id, email) = work.submission().map(|row| (row.id.clone(), row.email.clone())).unwrap_or_default();
        Who::Visitor { name, id, email }
    }

    fn name_of(&self, owner: Owner, work: &Work) -> String {
        match self.who(owner, work) {
            Who::Enrolled(student) => self.placer.roll.record.students[student].name.clone(),
            Who::Visitor { name, .. } => name,
        }
    }

    /// Those on the latest copy of each file, and on each row.
    pub(super) fn notes(&self) -> Vec<Note> {
        let latest = self.sources.values().filter_map(|copies| copies.last());
        let mut notes: Vec<Note> = latest.flat_map(|(_, contents)| &contents.notes).cloned().map(Note::File).collect();
        for work in &self.work {
            let note = |concern: &Concern| Note::Row { origin: work.origin(), concern: concern.clone() };
            notes.extend(work.place.concerns.iter().map(note));
        }
        notes
    }
}
