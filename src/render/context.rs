//! What the layout templates are given. Every piece of text arrives written in the template's
//! format, so a template never has to escape anything. docs/templates.md lists the fields.

use serde::Serialize;

use super::{Format, points};
use crate::expr::Value;
use crate::number::Rational;
use crate::packet::{self, Packet, Student, Version};
use crate::problem::Instance;

#[derive(Serialize)]
pub struct Context {
    title: String,
    instructions: String,
    papers: Vec<Paper>,
}

#[derive(Serialize)]
struct Paper {
    /// One on a worksheet, or none; in keys, everyone who has the version.
    students: Vec<String>,
    code: String,
    points: String,
    questions: Vec<Question>,
}

#[derive(Serialize)]
struct Question {
    number: usize,
    /// Empty for a problem that has only an id.
    title: String,
    /// Empty where it would repeat the question before.
    instruction: String,
    statement: String,
    points: String,
    parts: Vec<Part>,
    #[serde(flatten)]
    worked: Option<Worked>,
}

#[derive(Serialize)]
struct Worked {
    insight: String,
    solution: String,
}

#[derive(Serialize)]
struct Part {
    label: String,
    /// Empty where the question has one part.
    letter: String,
    /// Empty where it would repeat the part before.
    setting: String,
    ask: String,
    unit: String,
    points: String,
    space: u32,
    /// The answer is likely to need a whole line.
    long: bool,
    #[serde(flatten)]
    key: Option<Key>,
}

#[derive(Serialize)]
struct Key {
    answer: String,
    /// What a marker should know about it.
    note: String,
    hint: String,
    solution: String,
}

pub struct Pages<'a> {
    packet: &'a Packet,
    format: Format,
}

fn total<'a>(parts: impl Iterator<Item = &'a Rational>) -> String {
    points(&parts.fold(Rational::ZERO, |sum, points| &sum + points))
}

impl<'a> Pages<'a> {
    pub fn new(packet: &'a Packet, format: Format) -> Self {
        Self { packet, format }
    }

    /// For handouts. No answer is in it, so no template can print one.
    pub fn without_answers(&self, papers: &[(Option<&Student>, &Version)]) -> Context {
        self.context(
            papers.iter().map(|(student, version)| self.paper(student.iter().copied(), version, false)).collect(),
        )
    }

    /// For keys and solutions: a paper for each version.
    pub fn with_answers(&self) -> Context {
        let mut holders: hashbrown::HashMap<&str, Vec<&Student>> = hashbrown::HashMap::new();
        self.packet.students.iter().for_each(|student| holders.entry(&student.version).or_default().push(student));
        let paper = |version: &Version| {
            self.paper(holders.get(version.code.as_str()).into_iter().flatten().copied(), version, true)
        };
        self.context(self.packet.versions.iter().map(paper).collect())
    }

    fn context(&self, papers: Vec<Paper>) -> Context {
        let sheet = &self.packet.sheet;
        Context {
            title: self.format.text(&sheet.title),
            instructions: self.format.document(&sheet.instructions),
            papers,
        }
    }

    fn paper<'s>(&self, students: impl Iterator<Item = &'s Student>, version: &Version, answers: bool) -> Paper {
        let sheet = &self.packet.sheet;
        let question = |(index, (question, instance)): (usize, (&packet::Question, &std::sync::Arc<Instance>))| {
            let (problem, wording) = (&question.selection.problem, &instance.wording);
            let repeats = index > 0
                && sheet.questions[index - 1].selection.problem.id == problem.id
                && version.instances[index - 1].wording.instruction == wording.instruction;
            Question {
                number: index + 1,
                title: if problem.title == problem.id { String::new() } else { self.format.text(&problem.title) },
                instruction: if repeats { String::new() } else { self.format.document(&wording.instruction) },
                statement: self.format.document(&wording.statement),
                points: total(question.parts.iter().map(|asked| &asked.points)),
                parts: (0..question.parts.len()).map(|index| self.part(question, index, instance, answers)).collect(),
                worked: answers.then(|| Worked {
                    insight: self.format.document(&wording.insight),
                    solution: self.format.document(&wording.solution),
                }),
            }
        };
        Paper {
            students: students.map(|student| self.format.text(&student.name)).collect(),
            code: self.format.text(&version.code),
            points: total(sheet.asked().map(|asked| &asked.points)),
            questions: sheet.questions.iter().zip(&version.instances).enumerate().map(question).collect(),
        }
    }

    fn part(&self, question: &packet::Question, index: usize, instance: &Instance, answers: bool) -> Part {
        let (asked, before) = (&question.parts[index], question.parts[..index].last().map(|asked| asked.part));
        let (part, key, wording) = (
            &question.selection.problem.parts[asked.part],
            &instance.keys[asked.part],
            &instance.wording.parts[asked.part],
        );
        Part {
            label: asked.label.clone(),
            letter: asked.label.trim_start_matches(|c: char| c.is_ascii_digit()).into(),
            setting: instance
                .wording
                .setting(asked.part, before)
                .map(|setting| self.format.document(setting))
                .unwrap_or_default(),
            ask: self.format.document(&wording.ask),
            unit: self.format.text(part.unit.as_deref().unwrap_or_default()),
            points: points(&asked.points),
            space: asked.space,
            long: key.formula.is_some()
                || !matches!(key.value, Value::Number(_) | Value::Bool(_) | Value::Text(_) | Value::Person(_)),
            key: answers.then(|| Key {
                answer: self.format.inlines(&key.printed()),
                note: self.format.text(&key.note(part)),
                hint: self.format.document(&wording.hint),
                solution: self.format.document(&wording.solution),
            }),
        }
    }
}
