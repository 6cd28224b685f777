//! Finds wrong answers that are right for another version.
//!
//! Luck is modelled as a wrong answer falling evenly on the values that were keys or wrong answers
//! for the question anywhere in the class. Real slips scatter more widely, so this overstates luck.

use hashbrown::{HashMap, HashSet};
use indexmap::IndexMap;

use crate::answer::Verdict;
use crate::grade::{Grades, Marked, Scored};

/// Among more students than this, classmates' keys are not compared.
const ONE_SCHOOL: usize = 2_000;

/// Some of a student's wrong answers that are right for one other version.
pub struct Coincidence<'g> {
    pub student: &'g Scored,
    pub version: usize,
    pub answers: Vec<&'g Marked<'g>>,
    pub of_wrong: usize,
    /// That some other version would match at least as many by luck.
    pub chance: f64,
}

/// The values seen for one question, each with the versions whose key it is.
type Seen = HashMap<String, Vec<usize>>;

pub(super) fn find<'g>(grades: &'g Grades<'g>) -> Vec<Coincidence<'g>> {
    if grades.students.len() > ONE_SCHOOL {
        return Vec::new();
    }
    let versions: HashSet<usize> = grades.present().map(|scored| scored.version).collect();
    let seen = seen(grades);
    let mut found: Vec<Coincidence> =
        grades.present().filter_map(|student| closest(grades, student, &seen, versions.len() - 1)).collect();
    found.sort_by(|a, b| a.chance.total_cmp(&b.chance));
    found
}

/// The value of a wrong answer that was written, and not chosen.
fn wrong_value(marked: &Marked) -> Option<String> {
    if marked.mark.verdict != Verdict::Wrong || !marked.slot.asked.options.is_empty() {
        return None;
    }
    marked.mark.value.as_ref().map(|value| value.literal())
}

/// For each of the sheet's labels.
fn seen(grades: &Grades) -> Vec<Seen> {
    let mut all = vec![Seen::new(); grades.labels.len()];
    for marked in grades.present().flat_map(|scored| grades.marks_of(scored)) {
        let slot = marked.slot;
        let seen = &mut all[slot.item];
        let key = &grades.record.instances[slot.asked.instance].answers[&slot.asked.part];
        let holders = seen.entry_ref(key.as_str()).or_default();
        if !holders.contains(&slot.version) {
            holders.push(slot.version);
        }
        if let Some(value) = wrong_value(marked) {
            seen.entry(value).or_default();
        }
    }
    all
}

/// With the version, among so many `others`, for which most of a student's wrong answers are right.
fn closest<'g>(grades: &'g Grades<'g>, student: &'g Scored, seen: &[Seen], others: usize) -> Option<Coincidence<'g>> {
    let mut matches: IndexMap<usize, Vec<&Marked>> = IndexMap::new();
    // For each wrong answer, the chance that it falls on one given value.
    let mut chances = Vec::new();
    for marked in grades.marks_of(student) {
        let Some(value) = wrong_value(marked) else { continue };
        let seen = &seen[marked.slot.item];
        chances.push(1.0 / seen.len() as f64);
        for version in seen[&value].iter().filter(|version| **version != student.version) {
            matches.entry(*version).or_default().push(marked);
        }
    }
    let (version, answers) = matches.into_iter().rev().max_by_key(|(_, answers)| answers.len())?;
    let with_one_version = at_least(answers.len(), &chances);
    let chance = 1.0 - (1.0 - with_one_version).powi(others as i32);
    Some(Coincidence { student, version, answers, of_wrong: chances.len(), chance })
}

/// The chance that at least so many of some independent events happen.
fn at_least(count: usize, chances: &[f64]) -> f64 {
    // The chances that exactly 0, 1, 2, … of the events so far happen.
    let mut exactly = vec![1.0];
    for chance in chances {
        let mut next = vec![0.0; exactly.len() + 1];
        for (happened, before) in exactly.iter().enumerate() {
            next[happened] += before * (1.0 - chance);
            next[happened + 1] += before * chance;
        }
        exactly = next;
    }
    exactly.iter().skip(count).sum()
}
