//! Reads a sheet's file, and writes the sheet that a packet records.

use std::sync::Arc;

use super::contest::Contest;
use super::entries::Loader;
use super::parts::{Asked, Files, Page, PaperSize, Picking, Question, Scan, Section, document, one_line};
use super::spec::SheetSpec;
use crate::base::diagnostic::{Result, Source, error};
use crate::base::random::fresh_seed;
use crate::base::yaml::{self, FromYaml, Node, Scalar};
use crate::problem::{Conventions, check_format};
use crate::text::Document;

pub struct Sheet {
    pub source: Arc<Source>,
    pub title: String,
    pub instructions: Document,
    pub seed: u64,
    /// The saved classes that it is for.
    pub classes: Vec<Scalar>,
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

impl Sheet {
    pub fn load(source: &Arc<Source>, usual_title: &str, files: &dyn Files, picking: Picking) -> Result<Self> {
        let node = yaml::load(source)?;
        if let (Some(id), None) = (node.get("id"), node.get("problems")) {
            let hint = format!("list it in a sheet, as `problems: [{}]`", source.name);
            let error = error!("this is a problem, not a sheet").at(id.place()).hint(hint);
            return Err(error.terminal_hint("`setwright new sheet` starts one"));
        }
        check_format(&node)?;
        let spec = SheetSpec::from_yaml(&node)?;
        let decimal = spec.decimal.unwrap_or_default();
        let conventions = Conventions { decimal, simplest_form: spec.simplest_form.unwrap_or(false) };
        let seed = picking.seed.or(spec.seed).or(picking.earlier_seed).unwrap_or_else(fresh_seed);
        let mut loader = Loader::new(&spec, files, conventions, seed, picking);
        let resolved = loader.load(&node)?;
        let Loader { sections, mut questions, .. } = loader;
        Ok(Self {
            source: source.clone(),
            title: spec.title.as_ref().map(one_line).filter(|title| !title.is_empty()).unwrap_or(usual_title.into()),
            instructions: document(&spec.instructions, decimal)?,
            contest: spec.contest.map(|contest| Contest::load(&contest, decimal, &mut questions)).transpose()?,
            seed,
            classes: spec.classes.unwrap_or_default().0,
            page: Page {
                paper: spec.paper.unwrap_or(PaperSize::Letter),
                columns: spec
                    .columns
                    .map_or(Ok(1), |columns| columns.one_of("1 or 2 columns", &[("1", 1), ("2", 2)]))?,
                large_print: spec.large_print.unwrap_or(false),
                font: spec.font,
                may_lack_font: false,
                hints: spec.hints.unwrap_or(false),
                scan: spec.scan.unwrap_or(false),
                answer_sheet: spec.answer_sheet.unwrap_or(false),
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
        let Page { paper, columns, large_print, hints, scan, answer_sheet, .. } = &self.page;
        let settings = [
            ("title", self.title.clone()),
            ("paper", format!("{paper:?}")),
            ("columns", columns.to_string()),
            ("large_print", large_print.to_string()),
            ("hints", hints.to_string()),
        ];
        let mut node = self.resolved.without(&["seed", "font", "bank", "exclude", "classes"]);
        if self.contest.is_none() {
            node = node.without(&["contest"]);
        }
        for (key, is_on) in [("scan", scan), ("answer_sheet", answer_sheet)] {
            if *is_on {
                node = node.with_text(key, "true");
            }
        }
        settings.into_iter().fold(node, |node, (key, value)| node.with_text(key, &value)).to_text()
    }

    /// `None` unless its papers are to be scanned.
    pub fn scan(&self) -> Option<Scan> {
        if self.page.answer_sheet || (self.page.scan && self.contest.is_some()) {
            Some(Scan::AnswerSheet)
        } else {
            self.page.scan.then_some(Scan::InPlace)
        }
    }

    pub fn asked(&self) -> impl Iterator<Item = &Asked> {
        self.questions.iter().flat_map(|question| &question.parts)
    }
}
