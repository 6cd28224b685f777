//! A question with its parts, choices and keys. This is the one place that puts one together.

use super::kind::Shown;
use super::marks::ShownMark;
use super::points::Points;
use super::units;
use crate::answer::Form;
use crate::answer::letter;
use crate::base::diagnostic::Place;
use crate::expr::{Shape, Value};
use crate::figure::{Figure, width};
use crate::mark::Options;
use crate::number::Rational;
use crate::packet::{FieldShape, Label, Sheet, Version};
use crate::problem::{self, Instance, Problem};
use crate::text::{Document, Inline, Template, blank};

/// Some of a problem's text, which is never empty, and where its author wrote it.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub document: &'a Document,
    pub place: &'a Place,
}

impl<'a> Text<'a> {
    pub(super) fn new(document: &'a Document, place: &'a Place) -> Option<Self> {
        if document.is_empty() { None } else { Some(Self { document, place }) }
    }

    fn filled_in(document: &'a Document, template: &'a Option<Template>) -> Option<Self> {
        Self::new(document, template.as_ref()?.place())
    }
}

#[derive(Clone, Copy)]
pub struct Illustration<'a> {
    pub figure: &'a Figure,
    pub place: &'a Place,
}

pub struct Question<'a> {
    pub number: usize,
    /// `None` for a problem that has only an id, and where a paper leaves it out.
    pub title: Option<&'a str>,
    pub instruction: Option<Text<'a>>,
    pub statement: Option<Text<'a>>,
    pub illustration: Option<Illustration<'a>>,
    /// Its figure with the answer drawn in, where that may be shown.
    pub solved: Option<Illustration<'a>>,
    /// For all its parts, even where only some are shown.
    pub points: Points,
    pub parts: Vec<Part<'a>>,
    pub insight: Option<Text<'a>>,
    pub solution: Option<Text<'a>>,
    /// Its problem has tiers, and is set close.
    pub is_drill: bool,
    /// On a paper: it is short enough to share a line with its answer.
    pub is_brief: bool,
    /// On a paper: it, or another in the row that it starts, may be taller than a page.
    pub is_tall: bool,
}

pub struct Part<'a> {
    /// Its letters are empty where the question has one part.
    pub label: Label,
    /// What the problem's file calls it.
    pub name: &'a str,
    /// `None` where it would repeat the part before.
    pub setting: Option<Text<'a>>,
    pub ask: Option<Text<'a>>,
    pub hint: Option<Text<'a>>,
    pub choices: Vec<Choice>,
    /// On a paper: how many choices share a line.
    pub across: usize,
    /// What follows its answer line.
    pub unit: Option<&'a str>,
    pub points: Points,
    /// Working space, in millimetres.
    pub space: u32,
    /// The answer is likely to need a whole line.
    pub is_long: bool,
    /// It is answered in a blank of what is asked, so it has no answer line.
    pub has_blank: bool,
    /// The teacher marks it, so it has no answer line.
    pub is_manual: bool,
    /// On a paper that is to be scanned.
    pub field: Option<FieldShape>,
    pub key: Option<ShownKey<'a>>,
    pub mark: Option<ShownMark>,
    /// Where its answer was written, which its choices and its key come from.
    pub place: &'a Place,
    /// Its setting, ask and hint, even where they are not printed.
    pub(super) texts: [&'a Document; 3],
}

pub struct Choice {
    pub letter: String,
    pub content: Vec<Inline>,
}

pub struct ShownKey<'a> {
    /// Of the right choice.
    pub letter: Option<String>,
    pub answer: Vec<Inline>,
    /// The same without its unit.
    pub bare: Vec<Inline>,
    /// As it is written into a field's boxes, if it has a field.
    pub typed: String,
    /// What a marker should know about it.
    pub note: String,
    pub rubric: Option<Text<'a>>,
    pub solution: Option<Text<'a>>,
}

impl Choice {
    pub fn all(options: &Options) -> Vec<Self> {
        Self::lettered(options.keys.iter().map(problem::Key::printed))
    }

    fn lettered(contents: impl Iterator<Item = Vec<Inline>>) -> Vec<Self> {
        contents.enumerate().map(|(index, content)| Self { letter: letter(index), content }).collect()
    }
}

impl Part<'_> {
    /// Whether it is one of several, and only names what goes on its line.
    pub fn is_short(&self) -> bool {
        const MOST: usize = 14;
        let has_a_line = self.choices.is_empty() && !self.has_blank && !self.is_manual && self.hint.is_none();
        let line = self.ask.and_then(|ask| ask.document.as_line());
        has_a_line && !self.label.letters().is_empty() && line.is_some_and(|line| width(line) <= MOST)
    }

    /// Whether what is asked has one blank, whether or not it is answered there.
    pub fn shows_blank(&self) -> bool {
        self.ask.is_some_and(|ask| blank::count(ask.document) == 1)
    }
}

impl ShownKey<'_> {
    /// The answer, after the letter of its choice.
    pub fn lettered(&self) -> Vec<Inline> {
        let mut line = Vec::new();
        if let Some(letter) = &self.letter {
            line.push(Inline::Strong(vec![Inline::Text(format!("({letter})"))]));
            line.push(Inline::Text(" ".into()));
        }
        line.extend_from_slice(&self.answer);
        line
    }

    /// About how many characters it takes with its note. A rubric needs whole lines.
    pub fn width(&self) -> usize {
        width(&self.lettered()) + self.note.len() + 100 * usize::from(self.rubric.is_some())
    }
}

/// How one of a problem's parts is asked.
struct Asking<'a> {
    /// Its index among the problem's parts.
    part: usize,
    label: Label,
    points: &'a Rational,
    space: u32,
    options: Option<&'a Options>,
    field: Option<FieldShape>,
}

/// One draw of a problem, and how much of it a reader may see.
struct Assembler<'a> {
    problem: &'a Problem,
    instance: &'a Instance,
    shown: Shown,
}

impl<'a> Question<'a> {
    /// The question that a version prints at a position, with the parts whose labels are `wanted`.
    pub fn printed(
        sheet: &'a Sheet,
        version: &'a Version,
        position: usize,
        shown: Shown,
        wanted: impl Fn(&Label) -> bool,
    ) -> Self {
        Self::dealt(sheet, version, version.order[position], position, shown, wanted)
    }

    /// A version's draw of one of the sheet's questions, labelled as before any shuffling.
    pub fn unshuffled(
        sheet: &'a Sheet,
        version: &'a Version,
        index: usize,
        shown: Shown,
        wanted: impl Fn(&Label) -> bool,
    ) -> Self {
        Self::dealt(sheet, version, index, index, shown, wanted)
    }

    fn dealt(
        sheet: &'a Sheet,
        version: &'a Version,
        index: usize,
        position: usize,
        shown: Shown,
        wanted: impl Fn(&Label) -> bool,
    ) -> Self {
        let question = &sheet.questions[index];
        let askings = question.parts.iter().zip(&version.options[&index]).map(|(asked, options)| Asking {
            part: asked.part,
            label: Label::new(position, asked.letter()),
            points: &asked.points,
            space: asked.space,
            options: options.as_ref(),
            field: asked.field,
        });
        let assembler = Assembler { problem: &question.selection.problem, instance: &version.instances[&index], shown };
        let points = Points::sum(question.parts.iter().map(|asked| &asked.points), sheet.conventions.decimal);
        assembler.question(position + 1, points, askings.filter(|asking| wanted(&asking.label)))
    }

    /// A draw that is on no sheet, with every part and with its author's choices as they are written.
    pub fn alone(problem: &'a Problem, instance: &'a Instance, options: &'a [Option<Options>]) -> Self {
        let askings = problem.parts.iter().enumerate().map(|(index, part)| Asking {
            part: index,
            label: Label::of_part(0, index, problem.parts.len()),
            points: &part.points,
            space: part.space,
            options: options[index].as_ref(),
            field: None,
        });
        let points = Points::sum(problem.parts.iter().map(|part| &part.points), problem.conventions.decimal);
        Assembler { problem, instance, shown: Shown::ALL }.question(1, points, askings)
    }

    /// The figure that the answer is, if the teacher marks it by one.
    pub fn graph(&self) -> Option<Illustration<'a>> {
        if self.parts.iter().any(|part| part.is_manual) { self.solved } else { None }
    }

    /// Its part, if it has no others, shown or not.
    pub fn only_part(&self) -> Option<&Part<'a>> {
        self.parts.first().filter(|part| part.label.letters().is_empty())
    }
}

impl<'a> Assembler<'a> {
    fn question(&self, number: usize, points: Points, askings: impl Iterator<Item = Asking<'a>>) -> Question<'a> {
        let problem = self.problem;
        let wording = &self.instance.wording;
        let mut parts = Vec::new();
        let mut before = None;
        for asking in askings {
            let part_before = before.replace(asking.part);
            parts.push(self.part(asking, part_before));
        }
        let illustration = |figure: &'a Option<Figure>| {
            Some(Illustration { figure: figure.as_ref()?, place: problem.figure.as_ref()?.place() })
        };
        Question {
            number,
            title: if problem.title == problem.id { None } else { Some(&problem.title) },
            instruction: Text::filled_in(&wording.instruction, &problem.instruction),
            statement: Text::filled_in(&wording.statement, &problem.statement),
            illustration: illustration(&wording.figure),
            solved: if self.shown.keys { illustration(&wording.solved_figure) } else { None },
            is_drill: problem.tier.is_some(),
            points,
            parts,
            insight: self.working(&wording.insight, &problem.insight),
            solution: self.working(&wording.solution, &problem.solution),
            is_brief: false,
            is_tall: false,
        }
    }

    /// `before` is the index of the part that is shown before it.
    fn part(&self, asking: Asking<'a>, before: Option<usize>) -> Part<'a> {
        let part = &self.problem.parts[asking.part];
        let wording = &self.instance.wording.parts[asking.part];
        let setting = self.instance.wording.setting(asking.part, before);
        let is_written = asking.options.is_none();
        let ask = wording.question(!is_written);
        let key = &self.instance.keys[asking.part];
        Part {
            name: &part.name,
            setting: setting.and_then(|setting| Text::filled_in(setting, &part.setting)),
            ask: Text::filled_in(ask, if part.ask.is_some() { &part.ask } else { &part.direction }),
            hint: if self.shown.hints { Text::filled_in(&wording.hint, &part.hint) } else { None },
            choices: asking.options.map(|options| self.choices(options, asking.part)).unwrap_or_default(),
            across: 1,
            unit: if is_written && part.unit.is_some() { key.unit.as_deref() } else { None },
            points: Points::new(asking.points, self.problem.conventions.decimal),
            space: asking.space,
            is_long: is_written && is_long(key),
            has_blank: is_written && !part.is_manual() && blank::count(&wording.ask) == 1,
            is_manual: part.is_manual(),
            field: asking
                .field
                .map(|shape| asking.options.map_or(shape, |options| FieldShape::Bubbles(options.keys.len()))),
            key: if self.shown.keys { Some(self.key(&asking)) } else { None },
            mark: None,
            place: part.answer.place(),
            texts: [&wording.setting, ask, &wording.hint],
            label: asking.label,
        }
    }

    fn choices(&self, options: &Options, part: usize) -> Vec<Choice> {
        let unit = self.instance.keys[part].unit.as_deref();
        if unit.is_some_and(|unit| units::is_named(unit, &self.instance.wording.question_text(part))) {
            Choice::lettered(options.keys.iter().map(problem::Key::printed_bare))
        } else {
            Choice::all(options)
        }
    }

    fn key(&self, asking: &Asking) -> ShownKey<'a> {
        let part = &self.problem.parts[asking.part];
        let key = &self.instance.keys[asking.part];
        ShownKey {
            letter: asking.options.and_then(|options| options.right).map(letter),
            answer: key.printed(),
            bare: key.printed_bare(),
            typed: if asking.field.is_some() { key.typed() } else { String::new() },
            note: if asking.options.is_some() { String::new() } else { key.note(part) },
            rubric: key.rubric.as_ref().and_then(|rubric| Text::new(rubric, part.answer.place())),
            solution: self.working(&self.instance.wording.parts[asking.part].solution, &part.solution),
        }
    }

    /// A text that gives the answer away.
    fn working(&self, document: &'a Document, template: &'a Option<Template>) -> Option<Text<'a>> {
        if self.shown.solutions { Text::filled_in(document, template) } else { None }
    }
}

fn is_long(key: &problem::Key) -> bool {
    let is_short = matches!(key.value, Value::Number(_) | Value::Bool(_) | Value::Text(_) | Value::Person(_))
        || key.value.shape().is_some_and(|shape| !matches!(shape, Shape::Vector | Shape::Matrix));
    key.is_formula() || !is_short || matches!(key.expected.form, Some(Form::Expanded | Form::Factored))
}
