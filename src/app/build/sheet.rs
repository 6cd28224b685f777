//! Loads a sheet for a build. Where papers are out, a built-in sheet or problem is taken as it was then,
//! since a later release may have changed it.

use std::path::Path;
use std::sync::Arc;

use super::season::Search;
use crate::app::bank::Bank;
use crate::base::diagnostic::{Result, Source};
use crate::base::yaml::{self, Node, Scalar};
use crate::packet::{Files, Picking, Record, Sheet, Student};
use crate::problem::bank::{Card, Shelf};

pub(super) struct Loading<'a> {
    pub source: &'a Arc<Source>,
    /// It gives the title to a sheet that has none.
    pub path: &'a Path,
    pub bank: &'a Bank<'a>,
    pub picking: Picking,
}

impl Loading<'_> {
    fn load(&self, source: &Arc<Source>, files: &dyn Files) -> Result<Sheet> {
        Sheet::load(source, &self.path.file_stem().unwrap_or_default().to_string_lossy(), files, self.picking.clone())
    }

    /// For a new packet. Only a sheet that picks from the bank has use for the class's earlier ones.
    pub fn fresh(mut self, search: &Search, students: impl Fn(&Sheet) -> Result<Vec<Student>>) -> Result<Sheet> {
        let sheet = self.load(self.source, self.bank)?;
        if sheet.season.picks.is_empty() {
            return Ok(sheet);
        }
        self.picking.past = search.past(&students(&sheet)?)?;
        self.picking.seed = Some(sheet.seed);
        if self.picking.past.is_empty() { Ok(sheet) } else { self.load(self.source, self.bank) }
    }

    pub fn again(mut self, record: &Record) -> Result<Sheet> {
        self.picking.earlier_seed = Some(record.seed);
        self.picking.kept = record.problems.keys().cloned().collect();
        self.picking.season = record.season.clone();
        let source = self.built_in_as_issued(record).unwrap_or_else(|| self.source.clone());
        self.load(&source, &AsIssued { bank: self.bank, record })
    }

    /// With the recorded entries, if it is the built-in sheet that the record was made from.
    fn built_in_as_issued(&self, record: &Record) -> Option<Arc<Source>> {
        let built_in = Shelf::Sheets.get(self.path.to_str()?)?;
        let now = yaml::load(self.source).ok()?;
        let then = yaml::load(&Source::new(&self.source.name, &record.sheet)).ok()?;
        let title = |sheet: &Node| sheet.get("title").map(Node::to_text);
        if built_in.text != self.source.text || title(&now) != title(&then) {
            return None;
        }
        Some(Source::new(&self.source.name, &now.with("problems", then.get("problems")?.clone()).to_text()))
    }
}

struct AsIssued<'a> {
    bank: &'a Bank<'a>,
    record: &'a Record,
}

impl AsIssued<'_> {
    /// The recorded text in place of a built-in one that differs from it.
    fn in_place_of(&self, id: &str, found: &Source) -> Option<Arc<Source>> {
        let built_in = Shelf::Problems.get(id)?;
        let is_built_in = built_in.name == found.name && built_in.text == found.text;
        let recorded = self.record.source(id).ok()?;
        if is_built_in && recorded.text != found.text { Some(recorded) } else { None }
    }
}

impl Files for AsIssued<'_> {
    fn problem(&self, name: &Scalar, banks: &[Scalar]) -> Result<Arc<Source>> {
        let found = self.bank.problem(name, banks)?;
        Ok(self.in_place_of(&name.text, &found).unwrap_or(found))
    }

    fn picture(&self, problem: &str, name: &Scalar) -> Result<Vec<u8>> {
        self.bank.picture(problem, name).or_else(|missing| self.record.picture(problem, name).or(Err(missing)))
    }

    fn cards(&self, banks: &[Scalar]) -> Result<Vec<Card>> {
        let mut cards = self.bank.cards(banks)?;
        for card in &mut cards {
            if let Some(source) = self.in_place_of(&card.id, &card.source)
                && let Some(recorded) = Card::read(source)?
            {
                *card = recorded;
            }
        }
        Ok(cards)
    }
}
