//! Finds the marks that a decision for everyone covers, without going through them all.

use hashbrown::HashMap;

use super::grades::Grades;
use super::marked::Marked;
use crate::ledger::{Decision, QUIZ, Ruling, Target, compared};
use crate::packet::AskedRecord;

pub enum DecisionScope<'a> {
    /// One answer to one instance, by its id in the review list.
    Id(&'a str),
    /// A question as one version has it, on every paper that has the same; and any answer to it.
    Instance(&'a AskedRecord, Option<String>),
    /// Some of the sheet's items, whatever their numbers; and any answer to them.
    Items(Vec<usize>, Option<String>),
    Nothing,
}

impl<'a> DecisionScope<'a> {
    pub fn of<'r: 'a>(decision: &'a Decision, grades: &Grades<'r>) -> Self {
        let target = &decision.target;
        let is_drop = decision.ruling == Ruling::Drop;
        if !target.id.is_empty() && !is_drop {
            return Self::Id(&target.id);
        }
        let answer = (!is_drop && !target.answer.is_empty()).then(|| compared(&target.answer));
        let label = target.label();
        let items = |label: &str| {
            let is_named =
                |item: &usize| [grades.labels[*item].as_str(), grades.labels[*item].number()].contains(&label);
            (0..grades.labels.len()).filter(is_named).collect()
        };
        // A quiz has the sheet's labels.
        if target.version.is_empty() || target.version.eq_ignore_ascii_case(QUIZ) {
            return Self::Items(items(&label), answer);
        }
        let code = target.version.to_uppercase();
        let version = grades.record.versions.iter().find(|version| version.code == code);
        match version.and_then(|version| version.questions.get(label.as_str())) {
            // From the review list, it drops the question for everyone.
            Some(asked) if !target.id.is_empty() => Self::Items(items(asked.item.as_deref().unwrap_or(&label)), None),
            Some(asked) => Self::Instance(asked, answer),
            None => Self::Nothing,
        }
    }
}

#[derive(Default)]
pub struct MarkIndex {
    by_id: HashMap<String, Vec<usize>>,
    by_instance: HashMap<usize, Vec<usize>>,
    by_item: HashMap<usize, Vec<usize>>,
    by_answer: HashMap<String, Vec<usize>>,
}

impl MarkIndex {
    /// It has only what some targets need.
    pub fn new<'t>(marks: &[Marked], targets: impl Iterator<Item = &'t Target> + Clone) -> Self {
        let needs_ids = targets.clone().any(|target| !target.id.is_empty());
        let needs_answers = targets.clone().any(|target| target.id.is_empty() && !target.answer.is_empty());
        let mut index = Self::default();
        for (position, marked) in marks.iter().enumerate() {
            index.by_instance.entry(marked.slot.asked.instance).or_default().push(position);
            index.by_item.entry(marked.slot.item).or_default().push(position);
            if needs_ids && !marked.personal {
                index.by_id.entry(marked.id("")).or_default().push(position);
            }
            // Points from the teacher are no answer, though they may look like one.
            if needs_answers && marked.is_quoted() && !marked.is_held() {
                index.by_answer.entry(compared(&marked.given)).or_default().push(position);
            }
        }
        index
    }

    /// Positions among the marks.
    pub fn covered(&self, scope: &DecisionScope, marks: &[Marked]) -> Vec<usize> {
        let all = |found: Option<&Vec<usize>>| found.cloned().unwrap_or_default();
        match scope {
            DecisionScope::Id(id) => all(self.by_id.get(*id)),
            DecisionScope::Instance(asked, answer) => {
                let mut found = match answer {
                    Some(answer) => all(self.by_answer.get(answer)),
                    None => all(self.by_instance.get(&asked.instance)),
                };
                found.retain(|position| {
                    let own = marks[*position].slot.asked;
                    own.instance == asked.instance && own.part == asked.part && own.options == asked.options
                });
                found
            }
            DecisionScope::Items(items, Some(answer)) => {
                let mut found = all(self.by_answer.get(answer));
                found.retain(|position| items.contains(&marks[*position].slot.item));
                found
            }
            DecisionScope::Items(items, None) => items.iter().flat_map(|item| all(self.by_item.get(item))).collect(),
            DecisionScope::Nothing => Vec::new(),
        }
    }
}
