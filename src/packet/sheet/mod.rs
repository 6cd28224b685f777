//! A sheet: which problems to ask, and how.

mod contest;
mod entries;
mod picks;
mod spec;

use std::sync::Arc;

pub use contest::Contest;
use entries::Loader;
pub use spec::SheetSpec;

use crate::base::diagnostic::{Place, Result, Source, error};
use crate::base::random::fresh_seed;
use crate::base::yaml::{self, FromYaml, Node, Prose, Scalar};
use crate::number::Rational;
use crate::problem::bank::Card;
use crate::problem::{Conventions, Selection, check_format};
use crate::text::{Decimal, Document, Template};

pub struct Sheet {
    pub source: Arc<Source>,
    pub title: String,
    pub instructions: Document,
    pub seed: u64,
    pub page: Page,
    pub shuffle: bool,
    pub conventions: Conventions,
    pub contest: Option<Contest>,
    /// Questions outside any section are in one with no heading.
    pub sections: Vec<Section>,
    pub questions: Vec<Question>,
    /// The sheet with every problem named by its id.
    resolved: Node,
}

/// How papers look. None of it changes a question, so a rebuild may change it.
pub struct Page {
    pub paper: PaperSize,
    pub columns: usize,
    pub large_print: bool,
    pub font: Option<Scalar>,
    pub hints: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PaperSize {
    Letter,
    A4,
}

impl PaperSize {
    const NAMES: [(&str, Self); 4] =
        [("letter", Self::Letter), ("a4", Self::A4), ("Letter", Self::Letter), ("A4", Self::A4)];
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
    pub label: super::Label,
    pub points: Rational,
    /// What a contest gives for no answer, and for a wrong one.
    pub blank: Rational,
    pub wrong: Rational,
    /// In millimetres.
    pub space: u32,
    /// How many options to make for it, or 0.
    pub choices: usize,
}

impl Asked {
    pub fn letter(&self) -> &str {
        self.label.letters()
    }
}

/// Reads the files that a sheet names. `banks` are the folders under its key `bank`.
pub trait Files {
    fn problem(&self, name: &Scalar, banks: &[Scalar]) -> Result<Arc<Source>>;
    fn picture(&self, problem: &str, name: &Scalar) -> Result<Vec<u8>>;
    fn cards(&self, banks: &[Scalar]) -> Result<Vec<Card>>;
}

/// What decides the picks from the bank, besides the sheet.
#[derive(Default)]
pub struct Picking<'a> {
    /// In place of the sheet's.
    pub seed: Option<u64>,
    /// An earlier build of the sheet.
    pub recorded: Option<&'a super::Record>,
    pub excluded: Vec<String>,
}

impl Sheet {
    pub fn load(source: &Arc<Source>, usual_title: &str, files: &dyn Files, picking: Picking) -> Result<Self> {
        let node = yaml::load(source)?;
        if let (Some(id), None) = (node.get("id"), node.get("problems")) {
            let hint = format!("list it in a sheet, as `problems: [{}]`", source.name);
            return Err(error!("this is a problem, not a sheet")
                .at(id.place())
                .hint(hint)
                .terminal_hint("`setwright new sheet` starts one"));
        }
        check_format(&node)?;
        let spec = SheetSpec::from_yaml(&node)?;
        let decimal = spec.decimal.unwrap_or_default();
        let conventions = Conventions { decimal, simplest_form: spec.simplest_form.unwrap_or(false) };
        let seed = picking.seed.or(spec.seed).or(picking.recorded.map(|record| record.seed)).unwrap_or_else(fresh_seed);
        let mut loader = Loader::new(&spec, files, conventions, seed, picking);
        let resolved = loader.load(&node)?;
        let Loader { sections, mut questions, .. } = loader;
        Ok(Self {
            source: source.clone(),
            title: spec.title.as_ref().map(one_line).filter(|title| !title.is_empty()).unwrap_or(usual_title.into()),
            instructions: document(&spec.instructions, decimal)?,
            contest: spec.contest.map(|contest| Contest::load(&contest, decimal, &mut questions)).transpose()?,
            seed,
            page: Page {
                paper: spec.paper.unwrap_or(PaperSize::Letter),
                columns: spec
                    .columns
                    .map_or(Ok(1), |columns| columns.one_of("1 or 2 columns", &[("1", 1), ("2", 2)]))?,
                large_print: spec.large_print.unwrap_or(false),
                font: spec.font,
                hints: spec.hints.unwrap_or(false),
            },
            shuffle: spec.shuffle.unwrap_or(false),
            conventions,
            resolved,
            sections,
            questions,
        })
    }

    /// A sheet that asks the same with no other file but the problems, and looks as this one does.
    pub fn to_text(&self) -> String {
        let Page { paper, columns, large_print, hints, .. } = &self.page;
        let settings = [
            ("title", self.title.clone()),
            ("paper", format!("{paper:?}")),
            ("columns", columns.to_string()),
            ("large_print", large_print.to_string()),
            ("hints", hints.to_string()),
        ];
        let mut node = self.resolved.without(&["seed", "font", "bank", "exclude"]);
        node = if self.contest.is_none() { node.without(&["contest"]) } else { node };
        settings.into_iter().fold(node, |node, (key, value)| node.with_text(key, &value)).to_text()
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
