//! Reads YAML or JSON: one student's answers by label, a list of such, or such under the students' names.

use std::sync::Arc;

use super::collector::Collector;
use super::labels::PacketLabels;
use super::note::FileNoteKind;
use super::strings::Strings;
use super::submission::{Entry, Submission};
use crate::base::diagnostic::{Result, Source, error};
use crate::base::table::heading;
use crate::base::yaml::{self, Node, Scalar};

/// `None` for what YAML cannot read, such as `3: [0, 1)`, which is left to be read as lines.
pub fn read(collector: &mut Collector, source: &Arc<Source>) -> Result<Option<Vec<Submission>>> {
    let name = source.name.to_lowercase();
    let is_named = [".yaml", ".yml", ".json"].iter().any(|ending| name.ends_with(ending));
    if !is_named && !source.text.trim_start().starts_with(['{', '[']) {
        return Ok(None);
    }
    let Ok(root) = yaml::load(source) else { return Ok(None) };
    let mut found = Vec::new();
    let mut questions = 0;
    for (name, student) in students(root.get("students").unwrap_or(&root), collector.labels) {
        let Ok(fields) = student.entries() else { return Ok(None) };
        let mut submission = Submission { name: name.into(), ..collector.submission(0) };
        let met = read_fields(collector, fields, &mut submission);
        if met > 0 {
            collector.hand_in(&mut submission);
        }
        questions += met;
        found.push(submission.signed());
    }
    // It is about something else, as a sheet or a list of scores is.
    if questions == 0 && !collector.notes.is_empty() {
        return Err(error!("no key in {} is a question's label", source.name)
            .hint(format!("write each answer as in `{}: 37`", collector.labels.example())));
    }
    Ok(if found.is_empty() { None } else { Some(found) })
}

/// Each student's part of the file, with the name that it stands under, if any.
fn students<'n>(node: &'n Node, labels: &PacketLabels) -> Vec<(&'n str, &'n Node)> {
    let is_student = |(key, value): &(Scalar, Node)| {
        matches!(value, Node::Map(..)) && heading(&key.text) != "answers" && labels.find(&key.text).is_none()
    };
    match node {
        Node::List(students, _) => students.iter().map(|student| ("", student)).collect(),
        Node::Map(entries, _) if entries.iter().all(is_student) => {
            entries.iter().map(|(name, student)| (name.text.as_str(), student)).collect()
        }
        _ => vec![("", node)],
    }
}

/// Returns how many questions it met, answered or not.
fn read_fields(collector: &mut Collector, entries: &[(Scalar, Node)], submission: &mut Submission) -> usize {
    let mut questions = 0;
    for (key, value) in entries {
        if let Some(field) = submission.field(&key.text) {
            *field = typed(value);
            continue;
        }
        if let Some(label) = collector.labels.find(&key.text) {
            collector.enter(submission, label, &typed(value), Entry::Typed);
            questions += 1;
            continue;
        }
        let holds_answers = heading(&key.text) == "answers";
        match value {
            Node::Map(inner, _) if holds_answers => questions += read_fields(collector, inner, submission),
            Node::List(answers, _) if holds_answers && answers.len() == collector.labels.all.len() => {
                for (label, answer) in answers.iter().enumerate() {
                    collector.enter(submission, label, &typed(answer), Entry::Typed);
                }
                questions += answers.len();
            }
            Node::Scalar(string) if holds_answers && let Some(strings) = Strings::of(collector.labels) => {
                strings.enter(collector, submission, &string.text);
                questions += 1;
            }
            _ => collector.note(0, FileNoteKind::UnknownKey(key.text.to_string())),
        }
    }
    questions
}

/// A value as it would be typed.
fn typed(node: &Node) -> String {
    match node {
        Node::Scalar(scalar) if ["null", "~"].contains(&scalar.text.as_str()) => String::new(),
        Node::Scalar(scalar) => scalar.text.trim().into(),
        Node::List(items, _) => format!("[{}]", items.iter().map(typed).collect::<Vec<_>>().join(", ")),
        Node::Map(entries, _) => {
            entries.iter().map(|(key, value)| format!("{}: {}", key.text, typed(value))).collect::<Vec<_>>().join("; ")
        }
    }
}
