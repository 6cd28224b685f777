//! Typeset previews of problems and pages, for the browser app. Their text is HTML, escaped.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::html;
use super::layout::BUILT_IN;
use super::press::Press;
use super::printouts::{by_version, class_set};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::mark::own_options;
use crate::packet::{Label, Packet, Version};
use crate::page::{Choice, Kind, Part, Question, Shown, ShownKey, Text, points};
use crate::problem::{Instance, Problem};

pub use super::html::document;

/// One draw of a problem, with all its parts, keys and solutions.
#[derive(Clone, Serialize, TS)]
pub struct DrawPreview {
    /// Plain text.
    pub title: String,
    /// Plain text.
    pub params: String,
    /// After its instruction.
    pub statement: String,
    pub figure: String,
    /// The figure with the answer drawn in, where that differs.
    pub solved: String,
    pub parts: Vec<PartPreview>,
    /// After its key idea.
    pub solution: String,
}

#[derive(Clone, Serialize, TS)]
pub struct PartPreview {
    /// Plain text.
    pub name: String,
    /// After its setting.
    pub ask: String,
    pub choices: Vec<String>,
    /// The rubric, where the teacher marks it.
    pub answer: String,
    /// Plain text.
    pub note: String,
    pub solution: String,
}

/// One part of a question, as one student had it.
#[derive(Serialize, TS)]
pub struct QuestionPreview {
    pub label: Label,
    pub instruction: String,
    pub statement: String,
    pub figure: String,
    /// After its setting.
    pub ask: String,
    /// In the order that the paper has them.
    pub options: Vec<OptionPreview>,
    /// After the letter of its option; or the rubric, where the teacher marks it.
    pub key: String,
    /// What a marker should know about the key, as plain text.
    pub note: String,
}

#[derive(Serialize, TS)]
pub struct OptionPreview {
    pub letter: String,
    pub text: String,
}

/// One line of a version's key.
#[derive(Serialize, TS)]
pub struct KeyLine {
    pub label: Label,
    pub answer: String,
    pub points: String,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Worksheet,
    Key,
    Solutions,
}

fn texts<const N: usize>(texts: [Option<Text>; N]) -> String {
    texts.into_iter().flatten().map(|text| document(text.document)).collect()
}

fn figure(question: &Question) -> String {
    question.illustration.map(|illustration| html::figure(illustration.figure)).unwrap_or_default()
}

fn answer(key: &ShownKey) -> String {
    let answer = key.rubric.map_or_else(|| html::inlines(&key.answer), |rubric| document(rubric.document));
    match &key.letter {
        Some(letter) => format!("<b>({letter})</b> {answer}"),
        None => answer,
    }
}

/// The seed orders any options that are shuffled.
pub fn draw(problem: &Problem, instance: &Instance, seed: u64) -> DrawPreview {
    let options = own_options(problem, instance, seed);
    let question = Question::alone(problem, instance, &options);
    let part = |part: &Part| {
        let key = part.key.as_ref()?;
        Some(PartPreview {
            name: part.name.into(),
            ask: texts([part.setting, part.ask]),
            choices: part.choices.iter().map(|choice| format!("<p>{}</p>", html::inlines(&choice.content))).collect(),
            answer: answer(key),
            note: key.note.clone(),
            solution: texts([key.solution]),
        })
    };
    DrawPreview {
        title: problem.title.clone(),
        params: problem.describe(&instance.params),
        statement: texts([question.instruction, question.statement]),
        figure: figure(&question),
        solved: question.solved.map(|solved| html::figure(solved.figure)).unwrap_or_default(),
        parts: question.parts.iter().filter_map(part).collect(),
        solution: texts([question.insight, question.solution]),
    }
}

/// The part that a version prints under a label, if it has one.
pub fn question(packet: &Packet, version: &Version, label: &Label) -> Option<QuestionPreview> {
    let position = label.question().filter(|position| *position < version.order.len())?;
    one_part(&Question::printed(&packet.sheet, version, position, Shown::KEYS, |own| own == label))
}

/// The same for a quiz, whose labels are the sheet's whatever the version's order.
pub fn quiz_question(packet: &Packet, version: &Version, label: &Label) -> Option<QuestionPreview> {
    let index = label.question().filter(|index| version.order.contains(index))?;
    one_part(&Question::unshuffled(&packet.sheet, version, index, Shown::KEYS, |own| own == label))
}

fn one_part(question: &Question) -> Option<QuestionPreview> {
    let part = question.parts.first()?;
    let key = part.key.as_ref()?;
    let option =
        |choice: &Choice| OptionPreview { letter: choice.letter.clone(), text: html::inlines(&choice.content) };
    Some(QuestionPreview {
        label: part.label.clone(),
        instruction: texts([question.instruction]),
        statement: texts([question.statement]),
        figure: question.graph().map_or_else(|| figure(question), |graph| html::figure(graph.figure)),
        ask: texts([part.setting, part.ask]),
        options: part.choices.iter().map(option).collect(),
        key: answer(key),
        note: key.note.clone(),
    })
}

pub fn key(packet: &Packet, version: &Version) -> Vec<KeyLine> {
    let question = |position| Question::printed(&packet.sheet, version, position, Shown::KEYS, |_| true);
    let line = |part: Part| {
        Some(KeyLine { answer: answer(part.key.as_ref()?), points: points(&part.points.value), label: part.label })
    };
    (0..version.order.len()).flat_map(|position| question(position).parts).filter_map(line).collect()
}

/// The pages of one of a packet's PDFs, each as SVG. A build without PDF has none.
pub fn pages(press: &Press, packet: &Packet, side: Side, warnings: &mut Vec<Diagnostic>) -> Result<Vec<String>> {
    let printout = match side {
        Side::Worksheet => class_set(packet),
        Side::Key if packet.sheet.page.filled_key => by_version(packet, Kind::Filled),
        Side::Key => by_version(packet, Kind::Key),
        Side::Solutions => by_version(packet, Kind::Solutions),
    };
    press.pictures(packet, &printout, warnings)
}

pub fn maths_font() -> &'static [u8] {
    BUILT_IN.get_file("fonts/maths.woff2").map_or(&[], |file| file.contents())
}
