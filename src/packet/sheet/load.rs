//! Reads a sheet's file, and writes the sheet that a packet records.

use std::sync::Arc;

use super::contest::Contest;
use super::entries::Loader;
use super::inputs::{Files, Picking};
use super::parts::{Asked, Page, PaperSize, Question, Scan, Section, document, single_spaced};
use super::spec::SheetSpec;
use crate::base::diagnostic::{Place, Result, Source, error};
use crate::base::random::fresh_seed;
use crate::base::yaml::{self, FromYaml, Node, Scalar};
use crate::language::Language;
use crate::packet::season::Season;
use crate::problem::translation::{languages, text_in, translated};
use crate::problem::{Conventions, check_format};
use crate::text::Document;

pub struct Sheet {
    pub source: Arc<Source>,
    /// Its top, which stands for the place of any text that no problem wrote.
    pub place: Place,
    pub title: String,
    pub instructions: Document,
    pub seed: u64,
    pub season: Season,
    pub language: Language,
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
        let fits = |node: &Node| SheetSpec::from_yaml(node).is_ok();
        let node = yaml::load_for(source, &fits)?;
        if let (Some(id), None) = (node.get("id"), node.get("problems")) {
            let hint = format!("list it in a sheet, as `problems: [{}]`", source.name);
            let error = error!("this is a problem, not a sheet").at(id.place()).hint(hint);
            return Err(error.terminal_hint("`setwright new sheet` starts one"));
        }
        check_format(&node)?;
        languages(&node)?;
        let own_language = node.get("language").map(Language::from_yaml).transpose()?;
        let language = picking.language.or(own_language).unwrap_or_default();
        let spec = SheetSpec::from_yaml(&translated(&node, language));
        let spec = spec.map_err(|error| yaml::or_slip(error, source, &fits))?;
        let decimal = spec.decimal.unwrap_or_default();
        let conventions = Conventions { decimal, simplest_form: spec.simplest_form.unwrap_or(false) };
        let seed = picking.seed.or(spec.seed).or(picking.earlier_seed).unwrap_or_else(fresh_seed);
        let own_title =
            node.get("title").map(Scalar::from_yaml).transpose()?.map_or(usual_title.into(), |own| own.text);
        let mut loader = Loader::new(&spec, files, conventions, language, own_title, seed, picking);
        let resolved = loader.load(&node)?;
        let Loader { sections, mut questions, picker, .. } = loader;
        let is_drill = questions.iter().all(|question| question.selection.problem.tier.is_some());
        Ok(Self {
            source: source.clone(),
            place: source.line(1),
            title: spec
                .title
                .as_ref()
                .map(single_spaced)
                .filter(|title| !title.is_empty())
                .unwrap_or(usual_title.into()),
            instructions: document(&spec.instructions, decimal)?,
            contest: spec.contest.map(|contest| Contest::load(&contest, decimal, &mut questions)).transpose()?,
            seed,
            season: picker.season,
            language,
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
                single_sided: spec.single_sided.unwrap_or(false),
                two_up: spec.two_up.unwrap_or(false),
                spread: spec.spread.unwrap_or(is_drill),
                filled_key: spec.filled_key.unwrap_or(false),
                projector: spec.projector.unwrap_or(false),
                full_solutions: spec.full_solutions.unwrap_or(false),
                is_drill,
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
        let page = &self.page;
        let Page { paper, columns, large_print, hints, .. } = page;
        let own_title = format!("title.{}", self.language.code());
        let settings = [
            (if self.resolved.get(&own_title).is_some() { &own_title } else { "title" }, self.title.clone()),
            ("paper", paper.recorded().into()),
            ("columns", columns.to_string()),
            ("large_print", large_print.to_string()),
            ("hints", hints.to_string()),
        ];
        let mut node = self.resolved.without(&["seed", "font", "bank", "exclude", "classes", "language"]);
        if self.contest.is_none() {
            node = node.without(&["contest"]);
        }
        if !self.language.is_english() {
            node = node.with_text("language", self.language.code());
        }
        let switches = [
            ("scan", page.scan),
            ("answer_sheet", page.answer_sheet),
            ("single_sided", page.single_sided),
            ("two_up", page.two_up),
            ("filled_key", page.filled_key),
            ("projector", page.projector),
            ("full_solutions", page.full_solutions),
        ];
        for (key, _) in switches.into_iter().filter(|(_, is_on)| *is_on) {
            node = node.with_text(key, "true");
        }
        settings.into_iter().fold(node, |node, (key, value)| node.with_text(key, &value)).to_text()
    }

    /// Makes a new title from the old, in its own language and in some others.
    pub fn rename(&mut self, others: impl Iterator<Item = Language>, name: impl Fn(&str, Language) -> String) {
        let title_in = |language| match text_in(&self.resolved, "title", language) {
            Some(Node::Scalar(title)) if language != self.language => title.text.clone(),
            _ => self.title.clone(),
        };
        let others = others.filter(|language| *language != self.language);
        let titles = Vec::from_iter(others.map(|language| (language, name(&title_in(language), language))));
        for (language, title) in titles {
            self.resolved = self.resolved.with_text(&format!("title.{}", language.code()), &title);
        }
        self.title = name(&self.title, self.language);
    }

    /// `None` unless its papers are to be scanned.
    pub fn scan(&self) -> Option<Scan> {
        if self.has_separate_sheets() {
            (self.page.scan || self.page.answer_sheet).then_some(Scan::InPlace)
        } else if self.page.answer_sheet || (self.page.scan && self.contest.is_some()) {
            Some(Scan::AnswerSheet)
        } else {
            self.page.scan.then_some(Scan::InPlace)
        }
    }

    pub fn has_separate_sheets(&self) -> bool {
        self.contest.as_ref().is_some_and(|contest| contest.separate_sheets)
    }

    pub fn is_team_round(&self) -> bool {
        self.contest.as_ref().is_some_and(|contest| contest.is_team_round)
    }

    /// What a question's draws follow from.
    pub fn seed_of(&self, question: &Question) -> u64 {
        let is_picked = self.season.picks.contains_key(&question.selection.problem.id);
        if is_picked { self.season.seed(self.seed) } else { self.seed }
    }

    pub fn asked(&self) -> impl Iterator<Item = &Asked> {
        self.questions.iter().flat_map(|question| &question.parts)
    }
}
