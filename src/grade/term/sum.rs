//! A term: some packets' marks, added up.

use indexmap::IndexSet;

use super::assessment::{Assessment, KnownBy};
use super::learner::Learner;
use super::note::TermNote;
use super::roll::{self, RollEntry};
use super::skills;
use super::tally::{Mastery, Subtotal};

pub struct SchoolTerm {
    /// In the order of the trend. Their sittings have gone to the learners.
    pub assessments: Vec<Assessment>,
    /// Those that a person is shown, in the order that they were first asked.
    pub skills: IndexSet<String>,
    /// In the order that they were first listed.
    pub learners: Vec<Learner>,
    /// Of all the packets' students, whichever class the term is for.
    pub classes: Vec<String>,
    pub notes: Vec<TermNote>,
}

impl SchoolTerm {
    /// With a `class`, it has only that class's students, and the packets that were set for them.
    pub fn new(mut assessments: Vec<Assessment>, class: Option<&str>, mut notes: Vec<TermNote>) -> Self {
        skills::respell(&mut assessments);
        notes.extend(notes_on(&assessments));
        let lists = assessments.iter_mut().map(|assessment| std::mem::take(&mut assessment.sittings));
        let mut rows = roll::call(lists.collect());
        let classes: IndexSet<String> = rows.iter().filter_map(|row| row.student.class.clone()).collect();
        if let Some(class) = class {
            keep_class(class, &mut rows, &mut assessments);
            let is_kept = |folder: &&mut String| assessments.iter().any(|kept| kept.folder == **folder);
            notes.retain_mut(|note| note.packets().iter().all(is_kept));
        }
        let namesakes = roll::namesakes(&rows);
        if !namesakes.is_empty() {
            notes.push(TermNote::Namesakes(namesakes));
        }
        let aliases = roll::aliases(&rows);
        if !aliases.is_empty() {
            notes.push(TermNote::Aliases(aliases));
        }
        let learners: Vec<Learner> =
            rows.into_iter().map(|row| Learner::new(row.student, row.sittings, &assessments)).collect();
        let mut skills = skills::subjects(&assessments);
        skills.retain(|skill| learners.iter().any(|learner| learner.skills.contains_key(skill)));
        Self { assessments, skills, learners, classes: classes.into_iter().collect(), notes }
    }

    /// Each packet's title, with its folder if another has the same.
    pub fn headings(&self) -> Vec<String> {
        let heading = |Assessment { title, folder, .. }: &Assessment| {
            let alike = self.assessments.iter().filter(|other| other.title == *title).count();
            if alike > 1 { format!("{title} ({folder})") } else { title.clone() }
        };
        self.assessments.iter().map(heading).collect()
    }

    /// Makes the notes name packets by their headings, for a teacher who has seen no folder.
    pub fn with_titled_notes(mut self) -> Self {
        let headings = self.headings();
        for packet in self.notes.iter_mut().flat_map(TermNote::packets) {
            if let Some(position) = self.assessments.iter().position(|own| own.folder == *packet) {
                packet.clone_from(&headings[position]);
            }
        }
        self
    }

    pub fn tally_of(&self, skill: &str) -> Subtotal {
        Subtotal::sum(self.learners.iter().filter_map(|learner| learner.skills.get(skill)))
    }

    /// Who needs what: for each skill that anyone needs to practise, those learners' indexes, weakest
    /// first. The skill that most of them need comes first.
    pub fn needs(&self) -> Vec<(&str, Vec<usize>)> {
        let mut needs: Vec<_> = self.skills.iter().map(|skill| (skill.as_str(), self.weak_in(skill))).collect();
        needs.retain(|(_, learners)| !learners.is_empty());
        needs.sort_by_key(|(_, learners)| std::cmp::Reverse(learners.len()));
        needs
    }

    fn weak_in(&self, skill: &str) -> Vec<usize> {
        let tally = |index: &usize| self.learners[*index].skills.get(skill);
        let is_weak = |index: &usize| tally(index).is_some_and(|tally| tally.mastery() == Mastery::Weak);
        let mut weak: Vec<usize> = (0..self.learners.len()).filter(is_weak).collect();
        weak.sort_by_cached_key(|index| tally(index).and_then(Subtotal::settled_percent));
        weak
    }
}

fn notes_on(assessments: &[Assessment]) -> Vec<TermNote> {
    let mut notes = Vec::new();
    for (index, assessment) in assessments.iter().enumerate() {
        let packet = || assessment.folder.clone();
        if let Some(original) = assessments[..index].iter().find(|earlier| earlier.is_like(assessment)) {
            notes.push(TermNote::Copy { packet: packet(), of: original.folder.clone() });
        }
        if assessment.is_practice {
            notes.push(TermNote::Practice(packet()));
        }
        if !assessment.dropped.is_empty() {
            notes.push(TermNote::Dropped { packet: packet(), labels: assessment.dropped.clone() });
        }
        let answers = assessment.pending();
        if answers > 0 {
            notes.push(TermNote::Pending { packet: packet(), answers });
        }
        let papers = assessment.sittings.iter().filter(|sitting| sitting.known_by == KnownBy::Code).count();
        if papers > 0 {
            notes.push(TermNote::Nameless { packet: packet(), papers });
        }
    }
    notes
}

fn keep_class(class: &str, rows: &mut Vec<RollEntry>, assessments: &mut Vec<Assessment>) {
    let class = class.to_lowercase();
    rows.retain(|row| row.student.class.as_ref().is_some_and(|own| own.to_lowercase() == class));
    for packet in (0..assessments.len()).rev() {
        if rows.iter().all(|row| row.sittings[packet].is_none()) {
            assessments.remove(packet);
            for row in rows.iter_mut() {
                row.sittings.remove(packet);
            }
        }
    }
}
