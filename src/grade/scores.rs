//! Marks every answer and adds up the scores. Each different answer to a version's question is
//! marked once, however many students gave it.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use indexmap::{IndexMap, IndexSet};

use super::Decision;
use super::delivery::HandedIn;
use super::marking::{Draws, Examiner, Marked, Slot};
use super::matching::papers;
use super::merge::{Answer, Merger};
use crate::answer::Verdict;
use crate::base::diagnostic::{Result, counted, listed, shortened};
use crate::base::parallel::{self, Progress};
use crate::intake::{Drawn, Entry};
use crate::number::Rational;
use crate::packet::{Label, Record, Scoring};
use crate::problem::Problem;

/// What stands for the version of a student who took the quiz.
pub const QUIZ: &str = "quiz";

pub struct Grades<'r> {
    pub record: &'r Record,
    pub problems: IndexMap<String, Problem>,
    /// The sheet's labels.
    pub labels: Vec<Label>,
    pub students: Vec<Scored>,
    pub marks: Vec<Marked<'r>>,
    /// The typed key for each version and item that has an answer to review.
    pub keys: hashbrown::HashMap<(usize, usize), String>,
    pub notes: Vec<String>,
}

pub struct Scored {
    pub student: String,
    pub id: String,
    /// An index into the record's students.
    pub enrolled: Option<usize>,
    /// An index into the record's versions, or past them for a quiz, which draws each student a
    /// paper of their own from them all. [`Grades::code`] names either.
    pub version: usize,
    /// `None` for a student who handed in no answer at all: absent is not zero.
    pub score: Option<Rational>,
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
}

impl<'r> Grades<'r> {
    pub fn marks_of<'a>(&'a self, scored: &'a Scored) -> impl Iterator<Item = &'a Marked<'r>> + Clone {
        scored.marks.iter().map(|index| &self.marks[*index as usize])
    }

    /// For each of the sheet's labels, the student's mark.
    pub fn by_item<'a>(&'a self, scored: &'a Scored) -> Vec<Option<&'a Marked<'r>>> {
        let mut row = vec![None; self.labels.len()];
        self.marks_of(scored)
            .filter(|_| scored.score.is_some())
            .for_each(|marked| row[marked.slot.item] = Some(marked));
        row
    }

    pub fn code(&self, version: usize) -> &'r str {
        self.record.versions.get(version).map_or(QUIZ, |version| &version.code)
    }

    pub fn is_quiz(&self, version: usize) -> bool {
        version >= self.record.versions.len()
    }

    pub fn present(&self) -> impl Iterator<Item = &Scored> + Clone {
        self.students.iter().filter(|scored| scored.score.is_some())
    }

    pub fn is_contest(&self) -> bool {
        self.record.scoring != Scoring::Points
    }

    /// Credits answers that follow from a student's own earlier slip.
    fn follow_through(&mut self, examiner: &Examiner, starts: &[usize]) {
        let mut known: hashbrown::HashMap<(u32, Vec<u32>), u32> = hashbrown::HashMap::new();
        for scored in &mut self.students {
            let before = scored.marks.clone();
            for (at, index) in before.iter().enumerate().filter(|(at, _)| examiner.follows(starts[scored.version] + at))
            {
                let (marks, wrong) = (&mut self.marks, *index as usize);
                let instance = marks[wrong].slot.asked.instance;
                let others: Vec<u32> = before
                    .iter()
                    .copied()
                    .filter(|other| marks[*other as usize].slot.asked.instance == instance)
                    .collect();
                scored.marks[at] = *known.entry((*index, others)).or_insert_with_key(|(_, others)| {
                    let others: Vec<&Marked> = others.iter().map(|other| &marks[*other as usize]).collect();
                    let is_wrong = marks[wrong].mark.verdict == Verdict::Wrong && !marks[wrong].on_paper;
                    let followed = is_wrong
                        .then(|| examiner.follow_through(starts[scored.version] + at, &marks[wrong], &others))
                        .flatten();
                    followed.map_or(*index, |mark| {
                        marks.push(Marked { mark, ..marks[wrong].clone() });
                        marks.len() as u32 - 1
                    })
                });
            }
        }
    }

    fn add_up(&mut self) {
        let start = if let Scoring::Contest { start } = &self.record.scoring { start.clone() } else { Rational::ZERO };
        let (points, worths): (Vec<Rational>, Vec<Rational>) =
            self.marks.iter().map(|marked| (marked.points(), marked.worth())).unzip();
        let dropped: hashbrown::HashSet<usize> =
            self.marks.iter().filter(|marked| marked.dropped).map(|marked| marked.slot.item).collect();
        let out_of = |version: &crate::packet::VersionRecord| {
            let kept = version
                .items()
                .into_iter()
                .filter(|(item, ..)| !dropped.iter().any(|dropped| self.labels[*dropped] == **item));
            kept.fold(start.clone(), |sum, (.., asked)| &sum + &asked.points)
        };
        let whole: Vec<Rational> = self.record.versions.iter().map(out_of).collect();
        for scored in &mut self.students {
            let total =
                |of: &[Rational]| scored.marks.iter().fold(start.clone(), |sum, index| &sum + &of[*index as usize]);
            scored.out_of = if scored.marks.is_empty() { whole[scored.version].clone() } else { total(&worths) };
            scored.score = scored.score.as_ref().map(|_| total(&points));
        }
        if self.is_contest() {
            let mut scores: Vec<Rational> = self.present().filter_map(|scored| scored.score.clone()).collect();
            scores.sort_unstable();
            let rank = |score: &Rational| 1 + scores.len() - scores.partition_point(|other| other <= score);
            self.students.iter_mut().for_each(|scored| scored.rank = scored.score.as_ref().map(rank));
        }
    }
}

/// Every version's slots, one version after another, and where each version's start.
fn slots<'r>(record: &'r Record, items: &[&Label]) -> (Vec<Slot<'r>>, Vec<usize>) {
    let (mut slots, mut starts) = (Vec::new(), Vec::new());
    let indexes: hashbrown::HashMap<&Label, usize> = items.iter().copied().zip(0..).collect();
    for (version, recorded) in record.versions.iter().enumerate() {
        starts.push(slots.len());
        slots.extend(recorded.items().into_iter().map(|(item, label, asked)| Slot {
            version,
            source: version,
            item: indexes[item],
            label,
            asked,
        }));
    }
    starts.push(slots.len());
    (slots, starts)
}

/// The slots of one attempt at a quiz, under the sheet's labels.
fn drawn_slots<'r>(record: &'r Record, items: &[&'r Label], drawn: &[Drawn], version: usize) -> Vec<Slot<'r>> {
    let slot = |drawn: &Drawn| {
        let (source, item) = (drawn.version, drawn.label as usize);
        Some(Slot { version, source, item, label: items[item], asked: record.versions[source].item(items[item])? })
    };
    let mut slots: Vec<Slot> = drawn.iter().filter_map(slot).collect();
    slots.sort_by_key(|slot| slot.item);
    slots
}

/// A quiz has the sheet's labels, so a decision about it is one that names no version.
fn by_sheet_labels(decision: &Decision) -> Decision {
    let mut decision = decision.clone();
    if decision.cells[2].eq_ignore_ascii_case(QUIZ) {
        decision.cells[2].clear();
    }
    decision
}

pub fn grade<'r>(
    record: &'r Record,
    handed: HandedIn,
    decisions: &[Decision],
    progress: Progress,
) -> Result<Grades<'r>> {
    let HandedIn { deliveries, submissions, mut texts, mut notes } = handed;
    let papers = papers(record, submissions, &deliveries, &mut notes);
    let (labels, items) = (record.labels(), record.items());
    let (mut slots, mut starts) = slots(record, &items);
    let indexes: hashbrown::HashMap<&Label, u32> = labels.iter().copied().zip(0..).collect();
    let mut label_indexes: Vec<u32> = slots.iter().map(|slot| indexes[slot.label]).collect();

    let mut merger =
        Merger { deliveries: &deliveries, labels: &labels, items: &items, texts: &mut texts, notes: &mut notes };
    let (mut different, mut students) =
        (IndexSet::<(u32, Answer), hashbrown::DefaultHashBuilder>::default(), Vec::new());
    for paper in papers {
        let (counted, mut version) = (merger.counted(&paper), paper.version);
        let unanswered = paper.submissions.iter().filter(|_| counted.is_empty());
        if let Some(attempt) = counted.iter().copied().chain(unanswered).find(|submission| submission.is_quiz()) {
            version = starts.len() - 1;
            slots.extend(drawn_slots(record, &items, &attempt.drawn, version));
            label_indexes.extend(slots[starts[version]..].iter().map(|slot| slot.item as u32));
            starts.push(slots.len());
        }
        let own = starts[version]..starts[version + usize::from(!paper.submissions.is_empty())];
        let answers = merger.answers(&paper, &counted, &label_indexes[own.clone()]);
        students.push(Scored {
            score: answers.iter().any(|answer| answer.entry != Entry::BLANK).then_some(Rational::ZERO),
            marks: own
                .zip(answers)
                .map(|(slot, answer)| different.insert_full((slot as u32, answer)).0 as u32)
                .collect(),
            student: paper.student,
            id: paper.id,
            enrolled: paper.enrolled,
            version,
            out_of: Rational::ZERO,
            rank: None,
        });
    }

    let draws = Draws::solve(record, &slots)?;
    let (examiner, different, done) =
        (draws.examiner(record, &slots, &mut notes), Vec::from_iter(different), AtomicUsize::new(0));
    let marks = parallel::map(&different, |(slot, answer)| {
        progress(done.fetch_add(1, Relaxed), different.len());
        examiner.mark(*slot as usize, slots[*slot as usize], *answer, &texts)
    });
    let pending = marks.iter().zip(&different).filter(|(marked, _)| marked.is_pending());
    let keys = pending
        .map(|(marked, (slot, _))| ((marked.slot.version, marked.slot.item), examiner.key(*slot as usize)))
        .collect();
    let labels = items.into_iter().cloned().collect();
    let mut grades = Grades { record, problems: IndexMap::new(), labels, students, marks, keys, notes };
    grades.follow_through(&examiner, &starts);
    let unused = grades.decide(&Vec::from_iter(decisions.iter().map(by_sheet_labels)));
    grades.add_up();
    let absent: Vec<&str> =
        grades.students.iter().filter(|scored| scored.score.is_none()).map(|scored| scored.student.as_str()).collect();
    let names = shortened(&listed(&absent, "and"), 2000);
    let absent = (!absent.is_empty())
        .then(|| format!("no answers, and so no score, for {}: {names}", counted(absent.len(), "student")));
    grades.notes.extend(unused.into_iter().chain(absent));
    drop(examiner);
    Ok(Grades { problems: draws.problems, ..grades })
}
