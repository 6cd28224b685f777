//! Applies the teacher's decisions to the marks: those for everyone, and then those for one student.

use std::ops::Range;

use hashbrown::HashMap;

use super::grades::{Cell, Grades};
use super::marked::Marked;
use super::marking::Examiner;
use super::note::{Note, Unused};
use super::pile::Addressee;
use super::placing::Owner;
use super::roll::Clue;
use super::scope::{DecisionScope, MarkIndex};
use super::slots::Slots;
use crate::answer::{Judgement, Reason, Verdict};
use crate::ledger::{Decision, Ruling, Standing, Target, compared};
use crate::mark::Mark;
use crate::number::Rational;

/// By student and item: the steps during which an answer that came later was still a blank.
pub type Blanks = HashMap<(Owner, usize), Range<usize>>;

type Applied = Result<(), Unused>;

/// What became of the students and the answers that decisions name.
pub struct Context<'a> {
    pub addressees: &'a HashMap<usize, Addressee>,
    pub blanks: &'a Blanks,
}

impl<'r> Grades<'r> {
    /// Marks what the teacher says is written, so that all other decisions are about that.
    pub(super) fn transcribe(
        &mut self,
        decisions: &[Standing],
        context: &Context,
        examiner: &Examiner<'_, 'r>,
        slots: &Slots,
    ) {
        let typed =
            Vec::from_iter(decisions.iter().filter_map(|standing| Some((standing, standing.decision.ruling.said()?))));
        let students = if typed.is_empty() { StudentIndex::default() } else { StudentIndex::new(self) };
        // All are found first, since each names the answer as it was before any of them.
        let cells = Vec::from_iter(typed.iter().map(|(standing, _)| self.cell_of(standing, &students, context)));
        for ((standing, text), cell) in typed.into_iter().zip(cells) {
            let applied = cell.map(|cell| {
                let (student, position) = cell;
                let slot = slots.range(self.students[student].version).start + position;
                let mut marked = examiner.mark_written(slot, text, None, self.mark_at(cell).crop.clone());
                if !standing.decision.note.is_empty() {
                    marked.mark.reason = Reason::Note(standing.decision.note.as_str().into());
                }
                self.keys.entry((marked.slot.version, marked.slot.item)).or_insert_with(|| examiner.key(slot));
                self.put(cell, marked);
            });
            self.note_unused(standing, applied);
        }
    }

    pub(super) fn decide(&mut self, decisions: &[Standing], context: &Context) {
        let (personal, general): (Vec<&Standing>, Vec<_>) = decisions
            .iter()
            .filter(|standing| standing.decision.ruling.said().is_none())
            .partition(|standing| standing.decision.is_personal());
        if !general.is_empty() {
            let index = MarkIndex::new(&self.marks, general.iter().map(|standing| &standing.decision.target));
            for standing in general {
                let applied = self.decide_for_all(standing, &index);
                self.note_unused(standing, applied);
            }
        }
        let students = if personal.is_empty() { StudentIndex::default() } else { StudentIndex::new(self) };
        for standing in personal {
            let applied =
                self.cell_of(standing, &students, context).and_then(|cell| self.decide_for_one(standing, cell));
            self.note_unused(standing, applied);
        }
    }

    fn decide_for_all(&mut self, standing: &Standing, index: &MarkIndex) -> Applied {
        let scope = DecisionScope::of(&standing.decision, self);
        let covered = index.covered(&scope, &self.marks);
        if covered.is_empty() {
            return Err(Unused::NoAnswer);
        }
        covered.iter().try_for_each(|index| check_points(&standing.decision, &self.marks[*index]))?;
        covered.into_iter().for_each(|index| apply(standing, &mut self.marks[index]));
        Ok(())
    }

    /// The one answer that a personal decision is about.
    fn cell_of(&self, standing: &Standing, students: &StudentIndex, context: &Context) -> Result<Cell, Unused> {
        let target = &standing.decision.target;
        // A decision on a crop stays with it, whoever's page that turns out to be.
        if let Some(cell) = students.by_crop.get(&target.id) {
            return Ok(*cell);
        }
        let student = students.find(target, context.addressees.get(&standing.number), self)?;
        let scored = &self.students[student];
        let label = target.label();
        let by_label = self.marks_of(scored).position(|marked| marked.slot.label.as_str() == label);
        // The id has the student's name in it, as it was then.
        let has_id =
            |marked: &Marked| [&target.student, scored.known_as()].iter().any(|name| marked.id_for(name) == target.id);
        let position = match by_label {
            _ if target.id.is_empty() => by_label,
            Some(position) if has_id(self.mark_at((student, position))) => by_label,
            _ => self.marks_of(scored).position(has_id),
        };
        let position = position.ok_or(Unused::NoAnswer)?;
        let marked = self.mark_at((student, position));
        if target.id.is_empty() {
            let blank_during = context.blanks.get(&(scored.owner, marked.slot.item));
            let was_blank = blank_during.is_some_and(|steps| steps.contains(&standing.step));
            if target.answer.is_empty() && was_blank {
                return Err(Unused::AnsweredSince);
            } else if !target.answer.is_empty() && compared(&target.answer) != compared(&marked.given) {
                return Err(Unused::NoAnswer);
            }
        }
        Ok((student, position))
    }

    fn decide_for_one(&mut self, standing: &Standing, cell: Cell) -> Applied {
        let mut own = self.mark_at(cell).clone();
        check_points(&standing.decision, &own)?;
        apply(standing, &mut own);
        self.put(cell, own);
        Ok(())
    }

    fn note_unused(&mut self, standing: &Standing, applied: Applied) {
        if let Err(why) = applied {
            self.notes.push(Note::Unused { number: standing.number, about: described(&standing.decision), why });
        }
    }
}

/// As in "the decision `accept` on 2b for Ana".
fn described(decision: &Decision) -> String {
    let Target { question, student, answer, .. } = &decision.target;
    let mut text = format!("`{}`", decision.ruling);
    if !question.is_empty() {
        text += &format!(" on question {question}");
    }
    if !answer.is_empty() {
        text += &format!(" (`{}`)", decision.target.short_answer());
    }
    if !student.is_empty() {
        text += &format!(" for {student}");
    }
    text
}

/// A spreadsheet makes a date of `1/2`, and saves that as tens of thousands.
fn check_points(decision: &Decision, marked: &Marked) -> Applied {
    let Ruling::Points(points) = &decision.ruling else { return Ok(()) };
    let asked = marked.slot.asked;
    let mut least = Rational::ZERO.min(asked.wrong.clone());
    let mut most = asked.points.clone().max(asked.blank.clone());
    if decision.may_exceed {
        least = &least - &asked.points;
        most = &most + &asked.points;
    }
    if (least..=most).contains(points) {
        return Ok(());
    }
    Err(Unused::OutOfRange { ruling: decision.ruling.clone(), worth: asked.points.clone() })
}

fn apply(standing: &Standing, marked: &mut Marked) {
    let Decision { ruling, note, .. } = &standing.decision;
    let (is_right, usual, awarded) = match ruling {
        Ruling::Drop => return marked.dropped = true,
        Ruling::Says(_) => return,
        Ruling::Accept => (true, Reason::Accepted, None),
        Ruling::Reject => (false, Reason::MarkedByTeacher, None),
        Ruling::Points(points) => (*points >= marked.slot.asked.points, Reason::MarkedByTeacher, Some(points.clone())),
    };
    let verdict = if is_right { Verdict::Correct } else { Verdict::Wrong };
    let reason = if note.is_empty() { usual } else { Reason::Note(note.as_str().into()) };
    let share = if *ruling == Ruling::Accept { Rational::ONE } else { Rational::ZERO };
    marked.mark = Mark { value: marked.mark.value.take(), ..Mark::new(Judgement::new(verdict, reason), share) };
    marked.awarded = awarded;
    marked.decided_by = Some(standing.number);
}

#[derive(Default)]
struct StudentIndex {
    by_owner: HashMap<Owner, usize>,
    by_clue: HashMap<Clue, Vec<usize>>,
    by_crop: HashMap<String, Cell>,
}

impl StudentIndex {
    fn new(grades: &Grades) -> Self {
        let mut index = Self::default();
        for (position, scored) in grades.students.iter().enumerate() {
            let crops =
                grades.marks_of(scored).enumerate().filter_map(|(at, marked)| Some((marked.crop.as_ref()?, at)));
            index.by_crop.extend(crops.map(|(crop, at)| (crop.id.clone(), (position, at))));
            index.by_owner.insert(scored.owner, position);
            index.by_clue.entry(Clue::name(&scored.student)).or_default().push(position);
            if !scored.id.is_empty() {
                index.by_clue.entry(Clue::id(&scored.id)).or_default().push(position);
            }
        }
        index
    }

    /// The one student that a decision is for, if they still have the paper that it is about.
    fn find(&self, target: &Target, addressee: Option<&Addressee>, grades: &Grades) -> Result<usize, Unused> {
        let mut found: Vec<usize> = match addressee {
            Some(addressee) => self.by_owner.get(&addressee.owner).copied().into_iter().collect(),
            None => {
                let clues = [Clue::name(&target.student), Clue::id(&target.student)];
                clues.iter().filter_map(|clue| self.by_clue.get(clue)).flatten().copied().collect()
            }
        };
        found.dedup();
        let named = || grades.record.versions.iter().position(|own| own.code.eq_ignore_ascii_case(&target.version));
        let has_named = |student: &usize| grades.code(grades.students[*student].version) == target.version;
        let moved_to = addressee.and_then(|addressee| addressee.moved_to);
        if (moved_to.is_some() || !found.iter().all(has_named))
            && let Some(version) = moved_to.or_else(named)
        {
            found.retain(|student| grades.students[*student].version == version);
        }
        match found[..] {
            [student] => Ok(student),
            _ => Err(Unused::NoStudent(target.student.clone())),
        }
    }
}
