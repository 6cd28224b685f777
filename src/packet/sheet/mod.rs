//! A sheet: which problems to ask, and how.

mod entries;
mod spec;

use std::sync::Arc;

use entries::Loader;
pub use spec::SheetSpec;

use crate::diagnostic::{Place, Result, Source, error};
use crate::number::Rational;
use crate::problem::{Selection, check_format};
use crate::text::{Decimal, Document, Template};
use crate::yaml::{self, FromYaml, Prose, Scalar};

pub struct Sheet {
    pub source: Arc<Source>,
    pub title: String,
    pub instructions: Document,
    pub seed: Option<u64>,
    pub page: Page,
    pub shuffle: bool,
    pub decimal: Decimal,
    /// Questions outside any section are in one with no heading.
    pub sections: Vec<Section>,
    pub questions: Vec<Question>,
}

/// How papers look. None of it changes a question, so a rebuild may change it.
pub struct Page {
    pub paper: Paper,
    pub columns: usize,
    pub large_print: bool,
    pub font: Option<Scalar>,
    pub hints: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Paper {
    Letter,
    A4,
}

impl Paper {
    const NAMES: [(&str, Self); 4] =
        [("letter", Self::Letter), ("a4", Self::A4), ("Letter", Self::Letter), ("A4", Self::A4)];
}

#[derive(Default)]
pub struct Section {
    pub heading: String,
    pub instructions: Document,
    pub columns: Option<usize>,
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
    pub label: String,
    pub points: Rational,
    /// In millimetres.
    pub space: u32,
    /// How many options to make for it, or 0.
    pub choices: usize,
}

impl Asked {
    pub fn letter(&self) -> &str {
        self.label.trim_start_matches(|c: char| c.is_ascii_digit())
    }
}

/// Reads the files that a sheet names.
pub struct Files<'a> {
    pub problem: &'a dyn Fn(&Scalar) -> Result<Arc<Source>>,
    pub picture: &'a dyn Fn(&Scalar) -> Result<Vec<u8>>,
}

impl Sheet {
    pub fn load(source: &Arc<Source>, usual_title: &str, files: Files) -> Result<Self> {
        let node = yaml::load(source)?;
        if let (Some(id), None) = (node.get("id"), node.get("problems")) {
            let hint =
                format!("list it in a sheet, as `problems: [{}]`; `setwright new sheet` starts one", source.name);
            return Err(error!("this is a problem, not a sheet").at(id.place()).hint(hint));
        }
        check_format(&node)?;
        let spec = SheetSpec::from_yaml(&node)?;
        let decimal = spec.decimal.unwrap_or_default();
        let (sections, questions) = Loader::new(files, decimal).load(&spec, &node)?;
        Ok(Self {
            source: source.clone(),
            title: spec.title.as_ref().map_or(usual_title.into(), one_line),
            instructions: document(&spec.instructions, decimal)?,
            seed: spec.seed,
            page: Page {
                paper: spec.paper.unwrap_or(Paper::Letter),
                columns: spec
                    .columns
                    .map_or(Ok(1), |columns| columns.one_of("1 or 2 columns", &[("1", 1), ("2", 2)]))?,
                large_print: spec.large_print.unwrap_or(false),
                font: spec.font,
                hints: spec.hints.unwrap_or(false),
            },
            shuffle: spec.shuffle.unwrap_or(false),
            decimal,
            sections,
            questions,
        })
    }

    pub fn asked(&self) -> impl Iterator<Item = &Asked> {
        self.questions.iter().flat_map(|question| &question.parts)
    }
}

fn one_line(text: &Prose) -> String {
    text.0.text.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn document(text: &Option<Prose>, decimal: Decimal) -> Result<Document> {
    text.as_ref()
        .map_or(Ok(Document::default()), |Prose(text)| Template::compile(&text.text, &text.place)?.render(&[], decimal))
}
