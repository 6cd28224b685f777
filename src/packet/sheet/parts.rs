//! What a sheet is made of.

use std::sync::Arc;

use crate::base::diagnostic::{Place, Result, Source};
use crate::base::yaml::{Prose, Scalar};
use crate::language::Voice;
use crate::number::Rational;
use crate::packet::label::Label;
use crate::problem::Selection;
use crate::text::{Decimal, Document, Template};

/// How papers look. None of it changes a question, so a rebuild may change it.
pub struct Page {
    pub paper: PaperSize,
    pub columns: usize,
    pub large_print: bool,
    pub font: Option<Scalar>,
    /// The font is only remembered from an earlier build, so the usual one will do if it is gone.
    pub may_lack_font: bool,
    pub hints: bool,
    pub scan: bool,
    /// It implies `scan`.
    pub answer_sheet: bool,
    pub single_sided: bool,
    /// It implies `single_sided`.
    pub two_up: bool,
    /// The room left on a page is shared among its questions.
    pub spread: bool,
    pub filled_key: bool,
    pub projector: bool,
    /// Every version is worked in full, even where an earlier one has the same text.
    pub full_solutions: bool,
    /// Every question has a tier, so solutions are set close.
    pub is_drill: bool,
}

/// Where the fields are, on papers that are to be scanned.
#[derive(Clone, Copy, PartialEq)]
pub enum Scan {
    InPlace,
    AnswerSheet,
}

/// Where a part is answered on such a paper.
#[derive(Clone, Copy, PartialEq)]
pub enum FieldShape {
    Bubbles(usize),
    Boxes(usize),
    /// So many boxes above a bar, and as many below.
    Fraction(usize),
    Area,
}

impl Page {
    pub fn is_single_sided(&self) -> bool {
        self.single_sided || self.two_up
    }

    /// `origin` is what an error calls the place that names it.
    pub fn name_font(&mut self, origin: &str, name: &str) {
        self.font = Some(Scalar { place: Source::new(origin, name).place(0..name.len()), text: name.into() });
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PaperSize {
    Letter,
    A4,
}

impl PaperSize {
    pub(super) const NAMES: [(&str, Self); 4] =
        [("letter", Self::Letter), ("a4", Self::A4), ("Letter", Self::Letter), ("A4", Self::A4)];

    /// As a recorded sheet has it.
    pub(super) fn recorded(self) -> &'static str {
        match self {
            Self::Letter => "Letter",
            Self::A4 => "A4",
        }
    }
}

#[derive(Default)]
pub struct Section {
    pub heading: String,
    pub instructions: Document,
    pub columns: Option<usize>,
    pub new_page: bool,
}

pub struct Question {
    pub selection: Arc<Selection>,
    /// How many earlier questions ask the same problem.
    pub occurrence: usize,
    pub section: usize,
    pub parts: Vec<Asked>,
    pub place: Place,
}

pub struct Asked {
    /// The index among the problem's parts.
    pub part: usize,
    /// `2`, or `2a` where the question has several parts, before any shuffling.
    pub label: Label,
    pub points: Rational,
    /// What a contest gives for no answer, and for a wrong one.
    pub blank: Rational,
    pub wrong: Rational,
    /// In millimetres.
    pub space: u32,
    /// How many options to make for it, or 0.
    pub choices: usize,
    /// Its field where it has no options, once [`Packet::shape_fields`](crate::packet::Packet::shape_fields) has chosen one.
    pub field: Option<FieldShape>,
}

impl Asked {
    pub fn letter(&self) -> &str {
        self.label.letters()
    }
}

pub(super) fn single_spaced(text: &Prose) -> String {
    text.0.text.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub(super) fn document(text: &Option<Prose>, decimal: Decimal) -> Result<Document> {
    text.as_ref().map_or(Ok(Document::default()), |Prose(text)| {
        Template::compile(&text.text, &text.place)?.render(&[], decimal, &Voice::default())
    })
}
