//! Turns the pile into a paper for each student, with each different answer listed once.

use indexmap::IndexSet;

use super::decisions::Blanks;
use super::grades::Scored;
use super::merge::{AnswerCell, GivenAnswer, Merger};
use super::note::Note;
use super::page_issue::{PageIssue, PageIssueKind};
use super::pages;
use super::pile::Pile;
use super::placing::Owner;
use super::sitting::{counted, paper_sat};
use super::slots::Slots;
use super::tries::Retried;
use super::work::Work;
use crate::intake::Texts;
use crate::ledger::{Seat, Standing, Who};
use crate::number::Rational;
use crate::packet::Record;

pub struct Papers<'r> {
    record: &'r Record,
    pub merger: Merger<'r>,
    pub slots: Slots<'r>,
    /// Their marks are indexes into the answers, and their scores only say who was there.
    pub students: Vec<Scored>,
    /// Each with the index of its slot.
    pub answers: IndexSet<(u32, GivenAnswer), hashbrown::DefaultHashBuilder>,
    pub blanks: Blanks,
    pub retried: Vec<Retried>,
    pub notes: Vec<Note>,
    pub page_issues: Vec<PageIssue>,
}

impl<'r> Papers<'r> {
    pub fn of(record: &'r Record, pile: &Pile, texts: Texts, decisions: &[Standing]) -> Self {
        let mut papers = Self {
            record,
            merger: Merger::new(record, texts, decisions),
            slots: Slots::new(record),
            students: Vec::new(),
            answers: IndexSet::default(),
            blanks: Blanks::new(),
            retried: Vec::new(),
            notes: pile.notes(),
            page_issues: pages::unplaced(&pile.work),
        };
        let mut placed: Vec<&Work> = pile.work.iter().filter(|work| work.place.owner.is_some()).collect();
        placed.sort_by_key(|work| (work.place.owner, work.step));
        let mut by_owner = placed.chunk_by(|one, next| one.place.owner == next.place.owner).peekable();
        for student in 0..record.students.len() {
            let owner = Owner::Enrolled(student);
            let own = by_owner.next_if(|own| own[0].place.owner == Some(owner)).unwrap_or_default();
            papers.add(owner, Who::Enrolled(student), pile.placer.issued(owner), own);
        }
        for own in by_owner {
            if let Some(owner) = own[0].place.owner {
                papers.add(owner, pile.who(owner, own[0]), pile.placer.issued(owner), own);
            }
        }
        papers
    }

    /// `own` is all of the student's work, oldest first.
    fn add(&mut self, owner: Owner, who: Who, issued: usize, own: &[&Work]) {
        let mut scored = self.unmarked(owner, who.clone());
        let paper = paper_sat(issued, own);
        if paper.has_rival {
            let counted = self.record.versions[paper.version].code.clone();
            self.notes.push(Note::SeveralPapers { name: scored.student.clone(), counted });
        }
        let mut counted = counted(&paper.work, &scored.student, &mut self.notes);
        let is_answered = !counted.is_empty();
        if !counted.iter().any(|work| work.is_quiz()) {
            // A page that is blank is not missing.
            counted.extend(paper.work.iter().filter(|work| work.page().is_some() && work.is_blank()));
        }
        let attempts = if is_answered { &counted } else { &paper.work };
        scored.version = match attempts.iter().filter_map(|work| work.submission()).find(|row| row.is_quiz()) {
            Some(attempt) => self.slots.add_attempt(&attempt.drawn),
            None => paper.version,
        };
        if !paper.work.is_empty() {
            let lacks_answers = self.fill(&mut scored, &counted, own[0].step);
            let seat = Seat { who, version: self.record.versions[paper.version].code.clone() };
            if scored.score.is_none() {
                self.take_as_blank(&mut scored, &paper.work, &seat);
            }
            self.page_issues.extend(pages::of_paper(&paper.work, &scored.student, &seat, lacks_answers));
        }
        self.students.push(scored);
    }

    /// Gives a score to a paper with no answers, if it was handed in.
    fn take_as_blank(&mut self, scored: &mut Scored, paper: &[&Work], seat: &Seat) {
        let present = paper.iter().filter(|work| work.shows_presence());
        let Some(work) = present.min_by_key(|work| !work.place.is_confirmed) else { return };
        scored.score = Some(Rational::ZERO);
        let name = scored.student.clone();
        match work.page() {
            Some(page) if !work.place.is_confirmed => {
                self.page_issues.push(PageIssue::new(page, Some(seat.clone()), PageIssueKind::AllBlank(name)));
            }
            Some(_) => {}
            None => self.notes.push(Note::AllBlank { name, origin: work.origin() }),
        }
    }

    fn unmarked(&self, owner: Owner, who: Who) -> Scored {
        let (student, id, email, enrolled) = match who {
            Who::Enrolled(index) => {
                let student = &self.record.students[index];
                (student.name.clone(), student.id.clone().unwrap_or_default(), String::new(), Some(index))
            }
            Who::Visitor { name, id, email } => (name, id, email, None),
        };

        Scored {
            student,
            id,
            email,
            owner,
            enrolled,
            version: 0,
            score: None,
            is_held: false,
            out_of: Rational::ZERO,
            rank: None,
            marks: Vec::new(),
        }
    }

    /// `first_step` is when anything first came in under the student's name. Says whether some
    /// question has nothing from any source.
    fn fill(&mut self, scored: &mut Scored, counted: &[&Work], first_step: usize) -> bool {
        let range = self.slots.range(scored.version);
        let slots = &self.slots.all[range.clone()];
        let cells = self.merger.cells(counted, slots, &scored.student, &mut self.notes);
        for (cell, slot) in cells.iter().zip(slots) {
            if let Some(filled) = cell.filled.filter(|filled| *filled > first_step) {
                self.blanks.insert((scored.owner, slot.item), first_step..filled);
            }
        }
        for (label, tries) in counted.iter().filter_map(|work| work.online()).flatten() {
            if tries.len() > 1
                && let Some(position) = slots.iter().position(|slot| slot.label == label)
            {
                self.retried.push(Retried { student: self.students.len(), position, tries: tries.clone() });
            }
        }
        if cells.iter().any(|cell| cell.is_taken()) && !counted.iter().all(|work| work.is_blank()) {
            scored.score = Some(Rational::ZERO);
            scored.is_held = counted.iter().all(|work| work.is_held());
        }
        let index_of =
            |(slot, cell): (usize, &AnswerCell)| self.answers.insert_full((slot as u32, cell.answer)).0 as u32;
        scored.marks = range.zip(&cells).map(index_of).collect();
        !cells.iter().all(|cell| cell.is_taken())
    }
}
