//! The skills of a term, each under one name.

use hashbrown::{HashMap, HashSet};
use indexmap::IndexSet;

use super::assessment::Assessment;

/// These topics are about the form of an answer, not its subject.
const FORMS: [&str; 2] = ["written", "three-digit"];

/// Gives `Linear equations` and `linear-equations` the spelling that came first, so that they add
/// up, and counts no question twice under one skill.
pub fn respell(assessments: &mut [Assessment]) {
    let mut spellings = HashMap::new();
    for skills in assessments.iter_mut().flat_map(|assessment| assessment.skills.values_mut()) {
        let usual = |skill: String| spellings.entry(spelling_key(&skill)).or_insert(skill).clone();
        let different: IndexSet<String> = std::mem::take(skills).into_iter().map(usual).collect();
        skills.extend(different);
    }
}

fn spelling_key(skill: &str) -> String {
    skill.trim().to_lowercase().replace(['-', '_'], " ")
}

/// The skills to show a person, in the order that they were first asked.
pub fn subjects(assessments: &[Assessment]) -> IndexSet<String> {
    let questions = || assessments.iter().flat_map(|assessment| assessment.skills.values());
    let is_form = |skill: &String| FORMS.contains(&skill.as_str());
    let only_forms: HashSet<&String> = questions().filter(|skills| skills.iter().all(is_form)).flatten().collect();
    questions().flatten().filter(|skill| !is_form(skill) || only_forms.contains(skill)).cloned().collect()
}

/// `linear-equations` as "Linear equations". A name that is no such tag stays as its author wrote it.
pub fn worded(skill: &str) -> String {
    let is_tag = skill.chars().all(|c| c.is_lowercase() || c.is_ascii_digit() || "-_".contains(c));
    if !is_tag {
        return skill.into();
    }
    let words = skill.replace(['-', '_'], " ");
    let mut letters = words.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).collect()
}
