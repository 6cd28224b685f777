//! A packet's marks and scores.

use hashbrown::HashMap;
use indexmap::IndexMap;

use super::marked::Marked;
use super::note::Note;
use super::placing::Owner;
use super::trace::Trace;
use crate::ledger::{QUIZ, Seat, Target, Who};
use crate::number::Rational;
use crate::packet::{Label, Record, Tiered};
use crate::problem::Problem;

pub struct Grades<'r> {
    pub record: &'r Record,
    pub problems: IndexMap<Tiered, Problem>,
    /// The sheet's labels.
    pub labels: Vec<Label>,
    pub students: Vec<Scored>,
    pub marks: Vec<Marked<'r>>,
    /// The typed key for each version and item that has an answer to review.
    pub keys: HashMap<(usize, usize), String>,
    pub notes: Vec<Note>,
    pub trace: Trace,
    /// What the teacher has written in the review list with no decision, by the key of its target.
    pub remarks: IndexMap<Target, (Target, String)>,
}

/// A student, and a position among their marks.
pub(super) type Cell = (usize, usize);

pub struct Scored {
    pub student: String,
    pub id: String,
    /// Only a visitor has it here.
    pub(super) email: String,
    pub(super) owner: Owner,
    /// An index into the record's students.
    pub enrolled: Option<usize>,
    /// An index into the record's versions, or past them for a quiz, which draws each student a
    /// paper of their own from them all. [`Grades::code`] names either.
    pub version: usize,
    /// `None` for a student who handed in nothing: absent is not zero.
    pub score: Option<Rational>,
    /// They have no score because all of their work waits for the teacher to say whose it is.
    pub is_held: bool,
    pub out_of: Rational,
    /// In a contest. Equal scores share the better place.
    pub rank: Option<usize>,
    /// Indexes into the marks, in the sheet's order; none if nothing came in under the name.
    pub marks: Vec<u32>,
}

impl Scored {
    /// What a decision calls the student.
    pub fn known_as(&self) -> &str {
        if self.id.is_empty() { &self.student } else { &self.id }
    }

    pub fn who(&self) -> Who {
        let visitor = || Who::Visitor { name: self.student.clone(), id: self.id.clone(), email: self.email.clone() };
        self.enrolled.map_or_else(visitor, Who::Enrolled)
    }
}

/// One answer that awaits the teacher, and who gave it.
pub struct Pending<'a> {
    pub marked: &'a Marked<'a>,
    pub students: Vec<&'a Scored>,
    /// What a decision on it is about.
    pub target: Target,
}

impl<'r> Grades<'r> {
    pub fn marks_of<'a>(&'a self, scored: &'a Scored) -> impl Iterator<Item = &'a Marked<'r>> + Clone {
        scored.marks.iter().map(|index| &self.marks[*index as usize])
    }

    pub(super) fn mark_at(&self, (student, position): Cell) -> &Marked<'r> {
        &self.marks[self.students[student].marks[position] as usize]
    }

    /// Gives one student a mark of their own, in place of one that others may share.
    pub(super) fn put(&mut self, (student, position): Cell, marked: Marked<'r>) {
        self.students[student].marks[position] = self.marks.len() as u32;
        self.marks.push(marked);
    }

    /// For each of the sheet's labels, the student's mark.
    pub fn by_item<'a>(&'a self, scored: &'a Scored) -> Vec<Option<&'a Marked<'r>>> {
        let mut row = vec![None; self.labels.len()];
        if scored.score.is_some() || scored.is_held {
            self.marks_of(scored).for_each(|marked| row[marked.slot.item] = Some(marked));
        }
        row
    }

    pub fn code(&self, version: usize) -> &'r str {
        self.record.versions.get(version).map_or(QUIZ, |version| &version.code)
    }

    pub fn seat(&self, scored: &Scored) -> Seat {
        Seat { who: scored.who(), version: self.code(scored.version).into() }
    }

    pub fn is_quiz(&self, version: usize) -> bool {
        version >= self.record.versions.len()
    }

    pub fn present(&self) -> impl Iterator<Item = &Scored> + Clone {
        self.students.iter().filter(|scored| scored.score.is_some())
    }

    pub fn is_contest(&self) -> bool {
        self.record.is_contest()
    }

    /// One student's answer, as a decision names it.
    pub fn target(&self, scored: &Scored, marked: &Marked) -> Target {
        Target {
            question: marked.slot.label.to_string(),
            version: self.code(scored.version).into(),
            student: scored.known_as().into(),
            answer: marked.given.clone(),
            id: String::new(),
        }
    }

    /// By their ids, in the sheet's order.
    pub fn pending(&self) -> IndexMap<String, Pending<'_>> {
        let mut all: IndexMap<String, Pending> = IndexMap::new();
        let mut shared_ids = HashMap::new();
        for scored in self.students.iter().filter(|scored| scored.score.is_some() || scored.is_held) {
            for (index, marked) in scored.marks.iter().zip(self.marks_of(scored)).filter(|(_, own)| own.is_pending()) {
                let (student, id) = if marked.personal {
                    (scored.known_as(), marked.id(scored.known_as()))
                } else {
                    ("", shared_ids.entry(index).or_insert_with(|| marked.id("")).clone())
                };
                let new = |id: &String| {
                    let target = Target { student: student.into(), id: id.clone(), ..self.target(scored, marked) };
                    Pending { marked, students: Vec::new(), target }
                };
                all.entry(id).or_insert_with_key(new).students.push(scored);
            }
        }
        all.sort_by_key(|_, pending| pending.marked.slot.item);
        all
    }
}
