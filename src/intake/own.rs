//! Reads the files that students write themselves: lines of text, YAML or JSON.

use std::sync::Arc;

use super::Reader;
use super::headings::{CODE_HEADINGS, MISSED_HEADINGS};
use crate::base::diagnostic::{Source, shortened};
use crate::base::table::heading;
use crate::base::yaml::{self, Node};
use crate::intake::submission::{Delivery, Entry, Submission};

impl Submission {
    fn field(&mut self, key: &str) -> Option<&mut String> {
        match heading(key).as_str() {
            "name" | "student" | "student name" | "full name" => Some(&mut self.name),
            "id" | "student id" => Some(&mut self.id),
            "email" | "e mail" => Some(&mut self.email),
            key => CODE_HEADINGS.contains(&key).then_some(&mut self.code),
        }
    }

    /// With neither a name nor a code, the file's own name says whose it is.
    fn signed(mut self, source: &Source) -> Self {
        if [&self.name, &self.id, &self.email, &self.code].iter().all(|field| field.is_empty()) {
            let stem = std::path::Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy();
            self.name = if stem.contains('@') { stem.into() } else { stem.replace(['_', '-', '.'], " ") };
        }
        self
    }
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

impl Reader<'_> {
    /// Lines such as `Name: Ana Díaz`, `Version: K7M2` and `1a: 37`. A second name starts another
    /// student.
    pub(super) fn lines(&mut self, source: &Source, delivery: &Delivery) -> Vec<Submission> {
        let (mut found, mut submission) = (Vec::new(), Submission::default());
        let (mut answers, mut follows_answer, mut any) = (Vec::<(usize, String)>::new(), false, false);
        let kind = if delivery.points { Entry::Points } else { Entry::Typed };
        for (line, number) in source.text.lines().map(str::trim).zip(1..) {
            let (key, value) = line.split_once(':').map_or(("", ""), |(key, value)| (key, value.trim()));
            let continues = std::mem::take(&mut follows_answer);
            if let Some(field) = submission.field(key) {
                if !field.is_empty() && field != value {
                    answers.drain(..).for_each(|(label, text)| self.enter(&mut submission, label, &text, kind));
                    found.push(std::mem::take(&mut submission));
                }
                submission.field(key).into_iter().for_each(|field| *field = value.trim_matches('"').into());
                any = true;
                continue;
            }
            match (self.labels.leading(line), answers.last_mut()) {
                _ if line.is_empty() => continue,
                _ if delivery.points && MISSED_HEADINGS.contains(&heading(key).as_str()) => {
                    self.enter_missed(&mut submission, value)
                }
                (Some(answer), _) => answers.push(answer),
                // A line straight under an answer, such as `or 5`, may change what it means.
                (None, Some((_, before))) if (continues || before.is_empty()) && key.is_empty() => before.extend([
                    if before.is_empty() {
                        ""
                    } else if before.ends_with(',') {
                        " "
                    } else {
                        " | "
                    },
                    line,
                ]),
                _ => {
                    let line = shortened(line, 50);
                    self.handed.notes.push(format!(
                        "{}, line {number}: `{line}` is not read, because it starts with no question's label",
                        source.name
                    ));
                    continue;
                }
            }
            (follows_answer, any) = (true, true);
        }
        answers.iter().for_each(|(label, text)| self.enter(&mut submission, *label, text, kind));
        found.extend(any.then(|| submission.signed(source)));
        found
    }

    /// One student's answers by label, a list of such, or such under the students' names. What YAML
    /// cannot read, such as `3: [0, 1)`, is left to be read as lines.
    pub(super) fn structured(&mut self, source: &Arc<Source>, delivery: &Delivery) -> Option<Vec<Submission>> {
        let is_named = [".yaml", ".yml", ".json"].iter().any(|ending| source.name.to_lowercase().ends_with(ending));
        let node =
            (is_named || source.text.trim_start().starts_with(['{', '['])).then(|| yaml::load(source).ok())??;
        let node = node.get("students").unwrap_or(&node);
        let is_student = |(key, value): &(yaml::Scalar, Node)| {
            matches!(value, Node::Map(..)) && heading(&key.text) != "answers" && self.labels.find(&key.text).is_none()
        };
        let students: Vec<(&str, &Node)> = match node {
            Node::List(students, _) => students.iter().map(|student| ("", student)).collect(),
            Node::Map(entries, _) if entries.iter().all(is_student) => {
                entries.iter().map(|(name, student)| (name.text.as_str(), student)).collect()
            }
            _ => vec![("", node)],
        };
        let mut found = Vec::new();
        for (name, student) in students {
            let mut submission = Submission { name: name.into(), ..Submission::default() };
            self.fields(student.entries().ok()?, &mut submission, source, delivery);
            found.push(submission.signed(source));
        }
        Some(found).filter(|found| !found.is_empty())
    }

    fn fields(
        &mut self,
        entries: &[(yaml::Scalar, Node)],
        submission: &mut Submission,
        source: &Source,
        delivery: &Delivery,
    ) {
        let kind = if delivery.points { Entry::Points } else { Entry::Typed };
        for (key, value) in entries {
            match (submission.field(&key.text), self.labels.find(&key.text), value) {
                (Some(field), ..) => *field = typed(value),
                (_, Some(label), _) => self.enter(submission, label, &typed(value), kind),
                (_, _, Node::Map(inner, _)) if heading(&key.text) == "answers" => {
                    self.fields(inner, submission, source, delivery)
                }
                (_, _, Node::List(answers, _))
                    if heading(&key.text) == "answers" && answers.len() == self.labels.all.len() =>
                {
                    answers
                        .iter()
                        .enumerate()
                        .for_each(|(label, answer)| self.enter(submission, label, &typed(answer), kind))
                }
                _ => self.handed.notes.push(format!(
                    "{}: `{}` is not read, because it is no question's label",
                    source.name,
                    shortened(&key.text, 40)
                )),
            }
        }
    }
}
