//! What a term needs to know of one graded packet.

use std::collections::{BTreeMap, BTreeSet};

use super::tally::Subtotal;
use crate::grade::{Grades, Scored};
use crate::packet::Student;
use crate::packet::catch_up::AskedSheet;
use crate::problem::Problem;

pub struct Assessment {
    /// The packet's folder, as the teacher named it.
    pub folder: String,
    pub title: String,
    pub origin: AskedSheet,
    /// A retry or catch-up set, which asks each student only what they found hard.
    pub is_practice: bool,
    /// What each question counts under, by its index on the sheet.
    pub skills: BTreeMap<usize, Vec<String>>,
    pub sittings: Vec<Attendance>,
    /// The labels on the sheet of the questions that count for nobody.
    pub dropped: Vec<String>,
}

/// One student's part in a packet.
pub struct Attendance {
    /// Among the packet's graded students.
    pub position: usize,
    pub student: Student,
    pub known_by: KnownBy,
    /// As `grade` gives it, with a contest's starting points. `None` for a student who was absent.
    pub total: Option<Subtotal>,
    pub attempts: Vec<Attempt>,
}

/// Where a student's name comes from.
#[derive(Clone, Copy, PartialEq)]
pub enum KnownBy {
    Roster,
    /// From what they handed in.
    Answers,
    /// The paper had no name, so its version's code stands for one.
    Code,
}

/// How a student did on one question, over all its parts.
pub struct Attempt {
    /// Its index on the sheet.
    pub question: usize,
    /// An index into the record's instances.
    pub instance: usize,
    pub tally: Subtotal,
}

impl Assessment {
    /// `students` are the record's, as their classes now have them.
    pub fn of(folder: &str, grades: &Grades, students: &[Student]) -> Self {
        let mut skills = BTreeMap::new();
        let sittings = Attendance::all(grades, students);
        for attempt in sittings.iter().flat_map(|sitting| &sitting.attempts) {
            let problem = &grades.problems[&grades.record.instances[attempt.instance].tiered()];
            skills.entry(attempt.question).or_insert_with(|| counted_under(problem));
        }
        let dropped = grades.marks.iter().filter(|marked| marked.dropped);
        let dropped: BTreeSet<usize> = dropped.map(|marked| marked.slot.item).collect();
        Self {
            folder: folder.into(),
            title: grades.record.title.clone(),
            origin: AskedSheet::of(grades.record),
            is_practice: grades.record.is_practice(),
            skills,
            sittings,
            dropped: dropped.into_iter().map(|item| grades.labels[item].to_string()).collect(),
        }
    }

    pub fn has_marks(&self) -> bool {
        self.sittings.iter().any(|sitting| sitting.total.is_some())
    }

    pub fn pending(&self) -> usize {
        self.sittings.iter().flat_map(|sitting| &sitting.total).map(|total| total.pending).sum()
    }

    /// Whether the same students have the same scores for the same draws.
    pub fn is_like(&self, other: &Self) -> bool {
        fn row(sitting: &Attendance) -> (&str, &Option<Subtotal>) {
            (&sitting.student.name, &sitting.total)
        }
        self.origin == other.origin && self.sittings.iter().map(row).eq(other.sittings.iter().map(row))
    }
}

/// A problem with neither skills nor topics is a skill of its own.
fn counted_under(problem: &Problem) -> Vec<String> {
    let tags = [&problem.skills, &problem.topics].into_iter().find(|tags| !tags.is_empty());
    tags.cloned().unwrap_or_else(|| vec![problem.title.clone()])
}

impl Attendance {
    /// `students` are the record's, as their classes now have them.
    pub fn all(grades: &Grades, students: &[Student]) -> Vec<Self> {
        (0..grades.students.len()).map(|position| sitting(position, grades, students)).collect()
    }
}

fn sitting(position: usize, grades: &Grades, students: &[Student]) -> Attendance {
    let scored = &grades.students[position];
    let student = match scored.enrolled {
        Some(index) => students[index].clone(),
        None => visitor(scored),
    };
    let known_by = match scored.enrolled {
        Some(_) => KnownBy::Roster,
        None if scored.student == grades.code(scored.version) => KnownBy::Code,
        None => KnownBy::Answers,
    };
    let Some(score) = scored.score.clone() else {
        return Attendance { position, student, known_by, total: None, attempts: Vec::new() };
    };
    let attempts = attempts(scored, grades);
    let marks = Subtotal::sum(attempts.iter().map(|attempt| &attempt.tally));
    Attendance {
        position,
        student,
        known_by,
        total: Some(Subtotal { score, out_of: scored.out_of.clone(), ..marks }),
        attempts,
    }
}

/// A student who is on no roster, and is known only by what they handed in.
fn visitor(scored: &Scored) -> Student {
    let mut student = Student { name: scored.student.clone(), ..Student::default() };
    if !scored.id.is_empty() {
        student.id = Some(scored.id.clone());
    }
    if scored.student.contains('@') {
        student.email = Some(scored.student.clone());
    }
    student
}

fn attempts(scored: &Scored, grades: &Grades) -> Vec<Attempt> {
    let mut attempts = BTreeMap::new();
    for marked in grades.marks_of(scored).filter(|marked| !marked.dropped) {
        let Some(question) = grades.labels[marked.slot.item].question() else { continue };
        let first = || Attempt { question, instance: marked.slot.asked.instance, tally: Subtotal::NONE };
        attempts.entry(question).or_insert_with(first).tally.add(&Subtotal::of(marked));
    }
    attempts.into_values().collect()
}
