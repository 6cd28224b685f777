//! The sheets that the curriculum gives: a drill for each skill, and a review of each unit and course.

use std::sync::Arc;

use super::curriculum::{COURSES, UNITS, skills_of};
use super::translation::text_in;
use crate::base::diagnostic::Source;
use crate::base::yaml::{self, FromYaml, Scalar};
use crate::language::Language;

/// How many questions a drill has, unless its problem says.
pub const USUAL_DRILL: u64 = 20;
const REVIEW: &str = "review-";
/// A course's review takes so many of its skills, and a unit's asks each so many times.
const COURSE_QUESTIONS: usize = 24;
const PER_SKILL: usize = 2;

pub fn review_name(unit_or_course: &str) -> String {
    format!("{REVIEW}{unit_or_course}")
}

fn sheet(name: &str, [english, spanish]: [String; 2], entry: String) -> Arc<Source> {
    let [english, spanish] = [english, spanish].map(serde_json::Value::String);
    let text =
        format!("format: 1\ntitle: {english}\ntitle.es: {spanish}\nsingle_sided: true\n\nproblems:\n  - {entry}\n");
    Source::new(format!("{name}.yaml"), &text)
}

/// Of the problem with an id and a source.
pub fn drill(id: &str, problem: &Arc<Source>) -> Option<Arc<Source>> {
    let node = yaml::load(problem).ok()?;
    let title = |language| Scalar::from_yaml(text_in(&node, "title", language)?).ok().map(|title| title.text);
    let count = node.get("drill").and_then(|count| u64::from_yaml(count).ok()).unwrap_or(USUAL_DRILL);
    Some(sheet(id, [title(Language::En)?, title(Language::Es)?], format!("{{use: {id}, count: {count}}}")))
}

pub fn review(name: &str) -> Option<Arc<Source>> {
    let id = name.strip_prefix(REVIEW)?;
    let (subjects, count) = match UNITS.iter().find(|unit| unit.id == id) {
        Some(unit) => ([unit.title, unit.spanish], PER_SKILL * skills_of(id).len()),
        None => {
            COURSES.iter().find(|course| course.id == id).map(|own| ([own.title, own.spanish], COURSE_QUESTIONS))?
        }
    };
    let title = |language: Language, subject: &str| format!("{}: {subject}", language.word("review"));
    let titles = [title(Language::En, subjects[0]), title(Language::Es, subjects[1])];
    Some(sheet(name, titles, format!("{{review: {id}, count: {count}}}")))
}
