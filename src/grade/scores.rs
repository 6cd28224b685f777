//! Grades a packet: a pure function of its record, its ledger and what the received files hold.
//! Each different answer to a version's question is marked once, however many students gave it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hashbrown::{HashMap, HashSet};
use indexmap::IndexMap;

use super::decisions::Context;
use super::files::ReceivedFiles;
use super::grades::{Grades, Scored};
use super::marked::Marked;
use super::marking::{Examiner, Solutions};
use super::note::Note;
use super::papers::Papers;
use super::pile::Pile;
use super::slots::Slots;
use crate::answer::Verdict;
use crate::base::diagnostic::Result;
use crate::base::parallel::{self, Progress};
use crate::ledger::Ledger;
use crate::number::Rational;
use crate::packet::{Record, Scoring};

pub fn grade<'r>(record: &'r Record, ledger: &Ledger, files: ReceivedFiles, progress: Progress) -> Result<Grades<'r>> {
    let ReceivedFiles { reader, contents } = files;
    let pile = Pile::of(record, ledger, &contents);
    let decisions = ledger.decisions();
    let Papers { merger, slots, students, answers, blanks, retried, mut notes, page_issues, .. } =
        Papers::of(record, &pile, reader.into_texts(), &decisions);
    notes.extend(page_issues.iter().cloned().map(Note::Page));
    let trace = pile.trace(page_issues);
    let addressees = pile.into_addressees();
    // A large file's rows take more room than its marks.
    drop(contents);

    let solutions = Solutions::of(record, &slots.all)?;
    let examiner = solutions.examiner(record, &slots.all, &mut notes);
    let answers = Vec::from_iter(answers);
    let done = AtomicUsize::new(0);
    let marks = parallel::map(&answers, |(slot, answer)| {
        progress(done.fetch_add(1, Relaxed), answers.len());
        let doubt = answer.doubt.map(|doubt| &merger.doubts[doubt as usize]);
        let text = merger.texts.get(answer.entry.text());
        match answer.crop.map(|crop| &merger.crops[crop as usize]) {
            Some(crop) => examiner.mark_crop(*slot as usize, text, doubt, crop, record.conventions.decimal),
            None => examiner.mark(*slot as usize, answer.entry, text, doubt),
        }
    });
    let mut keys = HashMap::new();
    for (marked, (slot, _)) in marks.iter().zip(&answers).filter(|(marked, _)| marked.is_pending()) {
        keys.entry((marked.slot.version, marked.slot.item)).or_insert_with(|| examiner.key(*slot as usize));
    }

    let labels = record.items().into_iter().cloned().collect();
    let remarks = ledger.remarks();
    let problems = IndexMap::new();
    let mut grades = Grades { record, problems, labels, students, marks, keys, notes, trace, remarks };
    let context = Context { addressees: &addressees, blanks: &blanks };
    grades.count_best_tries(&retried, &examiner, &slots);
    grades.transcribe(&decisions, &context, &examiner, &slots);
    grades.follow_through(&examiner, &slots);
    grades.decide(&decisions, &context);
    grades.add_up(&slots);
    grades.rank();
    grades.note_those_with_no_score();
    drop(examiner);
    Ok(Grades { problems: solutions.problems, ..grades })
}

impl<'r> Grades<'r> {
    /// Credits answers that follow from a student's own earlier slip.
    fn follow_through(&mut self, examiner: &Examiner<'_, 'r>, slots: &Slots) {
        // By a mark and the marks of its whole question: the mark that it gets.
        let mut known: HashMap<(u32, Vec<u32>), u32> = HashMap::new();
        let marks = &mut self.marks;
        for scored in &mut self.students {
            let own_slots = slots.range(scored.version).take(scored.marks.len());
            let following: Vec<(usize, usize)> =
                own_slots.enumerate().filter(|(_, slot)| examiner.follows(*slot)).collect();
            if following.is_empty() {
                continue;
            }
            let unfollowed = scored.marks.clone();
            for (position, slot) in following {
                let index = unfollowed[position];
                let instance = marks[index as usize].slot.asked.instance;
                let is_beside = |other: &u32| marks[*other as usize].slot.asked.instance == instance;
                let question: Vec<u32> = unfollowed.iter().copied().filter(is_beside).collect();
                let follow = |(_, question): &(u32, Vec<u32>)| followed(marks, index, question, slot, examiner);
                scored.marks[position] = *known.entry((index, question)).or_insert_with_key(follow);
            }
        }
    }

    fn add_up(&mut self, slots: &Slots) {
        let start = match &self.record.scoring {
            Scoring::Contest { start, .. } => start.clone(),
            Scoring::Points => Rational::ZERO,
        };
        let points: Vec<Rational> = self.marks.iter().map(Marked::points).collect();
        let worths: Vec<Rational> = self.marks.iter().map(Marked::worth).collect();
        let dropped: HashSet<usize> = self.marks.iter().filter(|own| own.dropped).map(|own| own.slot.item).collect();
        for scored in &mut self.students {
            let total = |of: &[Rational]| scored.marks.iter().fold(start.clone(), |sum, at| &sum + &of[*at as usize]);
            scored.out_of = if scored.marks.is_empty() {
                let asked = slots.all[slots.range(scored.version)].iter().filter(|slot| !dropped.contains(&slot.item));
                asked.fold(start.clone(), |sum, slot| &sum + &slot.asked.points)
            } else {
                total(&worths)
            };
            // Deciding for the student that held work has been put with is saying that it is theirs.
            let is_decided = |index: &u32| self.marks[*index as usize].decided_by.is_some();
            scored.is_held &=
                !scored.marks.iter().any(|index| is_decided(index) && self.marks[*index as usize].personal);
            let has_score = scored.score.is_some() && !scored.is_held;
            scored.score = has_score.then(|| total(&points));
        }
    }

    fn rank(&mut self) {
        if !self.is_contest() {
            return;
        }
        let mut counts: IndexMap<Rational, usize> = IndexMap::new();
        for score in self.present().filter_map(|scored| scored.score.clone()) {
            *counts.entry(score).or_default() += 1;
        }
        counts.sort_unstable_keys();
        let mut ranks = HashMap::new();
        let mut above = 0;
        for (score, count) in counts.into_iter().rev() {
            ranks.insert(score, above + 1);
            above += count;
        }
        for scored in &mut self.students {
            scored.rank = scored.score.as_ref().and_then(|score| ranks.get(score).copied());
        }
    }

    fn note_those_with_no_score(&mut self) {
        let unscored = self.students.iter().filter(|scored| scored.score.is_none());
        let (held, absent): (Vec<&Scored>, Vec<_>) = unscored.partition(|scored| scored.is_held);
        let names = |all: Vec<&Scored>| all.into_iter().map(|scored| scored.student.clone()).collect();
        if !held.is_empty() {
            self.notes.push(Note::Held(names(held)));
        }
        if !absent.is_empty() {
            self.notes.push(Note::Absent { names: names(absent), blanks_score: self.record.scores_blanks() });
        }
    }
}

/// The index of the mark that an answer gets once the others to its question are taken as given.
fn followed(marks: &mut Vec<Marked>, index: u32, question: &[u32], slot: usize, examiner: &Examiner) -> u32 {
    let wrong = &marks[index as usize];
    if wrong.mark.verdict != Verdict::Wrong || wrong.on_paper {
        return index;
    }
    let others: Vec<&Marked> = question.iter().map(|other| &marks[*other as usize]).collect();
    let Some(mark) = examiner.follow_through(slot, wrong, &others) else { return index };
    marks.push(Marked { mark, ..wrong.clone() });
    marks.len() as u32 - 1
}
