//! Loads a sheet for a build. Where papers are out, a built-in problem is taken as it was then,
//! since a later release may have changed it.

use std::path::Path;
use std::sync::Arc;

use crate::app::bank::Bank;
use crate::base::diagnostic::{Result, Source};
use crate::base::yaml::Scalar;
use crate::packet::{Files, Picking, Record, Sheet};
use crate::problem::bank::{Card, Shelf};

/// `path` gives the title to a sheet that has none.
pub fn load(
    source: &Arc<Source>,
    path: &Path,
    bank: &Bank,
    earlier: Option<&Record>,
    mut picking: Picking,
) -> Result<Sheet> {
    let title = path.file_stem().unwrap_or_default().to_string_lossy();
    let Some(record) = earlier else { return Sheet::load(source, &title, bank, picking) };
    picking.earlier_seed = Some(record.seed);
    picking.kept = record.problems.keys().cloned().collect();
    Sheet::load(source, &title, &AsIssued { bank, record }, picking)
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
