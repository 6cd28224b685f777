//! Finds problems: in files, in a teacher's own folders, and in the built-in bank.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::find;
use crate::base::diagnostic::{At, Place, Result, Source, error};
use crate::base::parallel;
use crate::base::yaml::Scalar;
use crate::language::Language;
use crate::packet::Files;
use crate::problem::bank::{Card, Shelf, puzzles};
use crate::problem::{Problem, Tier};
use crate::store::Store;

/// Among the folders, this name stands for the built-in bank.
const BUILT_IN: &str = "built-in";

pub struct Bank<'a> {
    pub store: &'a dyn Store,
    /// What a sheet's paths start from.
    pub home: &'a Path,
    /// Those given on the command line, which take the place of a sheet's.
    pub folders: &'a [PathBuf],
}

struct OwnProblems {
    cards: Vec<Card>,
    with_built_in: bool,
}

impl OwnProblems {
    fn add_folder(&mut self, store: &dyn Store, folder: &Path, named_at: Option<&Place>) -> Result<()> {
        if folder.ends_with(BUILT_IN) && !store.is_folder(folder) {
            self.with_built_in = true;
            return Ok(());
        }
        match named_at {
            Some(place) => check_folder(store, folder).at(place)?,
            None => check_folder(store, folder)?,
        }
        for path in store.yaml_files(folder)? {
            let Some(card) = Card::read(store.read_text(&path)?)? else { continue };
            if let Some(twin) = self.cards.iter().find(|other| other.id == card.id) {
                return Err(error!("{} and {} both have the id `{}`", twin.source.name, card.source.name, card.id)
                    .hint("give each its own `id`"));
            }
            self.cards.push(card);
        }
        Ok(())
    }
}

fn check_folder(store: &dyn Store, folder: &Path) -> Result<()> {
    store.admit(folder)?;
    if store.is_folder(folder) {
        Ok(())
    } else {
        Err(error!("there is no folder {}", folder.display()).hint("name a folder of problem files, or `built-in`"))
    }
}

impl<'a> Bank<'a> {
    pub fn of(store: &'a dyn Store, folders: &'a [PathBuf]) -> Self {
        Self { store, home: Path::new(""), folders }
    }

    /// `named` are the folders that a sheet gives.
    fn own(&self, named: &[Scalar]) -> Result<OwnProblems> {
        let mut own = OwnProblems { cards: Vec::new(), with_built_in: self.folders.is_empty() && named.is_empty() };
        for folder in self.folders {
            own.add_folder(self.store, folder, None)?;
        }
        if self.folders.is_empty() {
            for name in named {
                own.add_folder(self.store, &self.home.join(&name.text), Some(&name.place))?;
            }
        }
        Ok(own)
    }

    pub fn has_built_in(&self) -> Result<bool> {
        Ok(self.own(&[])?.with_built_in)
    }

    fn find(&self, name: &str, named: &[Scalar]) -> Result<Arc<Source>> {
        let own = if self.store.is_file(&self.home.join(name)) { Vec::new() } else { self.own(named)?.cards };
        match own.iter().find(|card| card.id == name) {
            Some(card) => Ok(card.source.clone()),
            None => find::find(self.store, Shelf::Problems, name, self.home, own.iter().map(|card| card.id.clone())),
        }
    }

    pub fn load(&self, name: &str) -> Result<Problem> {
        Problem::load(&self.find(name, &[])?)?.with_picture(|name| find::picture(self.store, name))
    }

    /// One of a problem's tiers and languages, with its picture.
    pub fn variant(&self, problem: &Problem, tier: Option<Tier>, language: Language) -> Result<Arc<Problem>> {
        problem.variant(tier, language)?.with_picture(|name| find::picture(self.store, name)).map(Arc::new)
    }
}

impl Files for Bank<'_> {
    fn problem(&self, name: &Scalar, banks: &[Scalar]) -> Result<Arc<Source>> {
        self.find(&name.text, banks).at(&name.place)
    }

    fn picture(&self, _: &str, name: &Scalar) -> Result<Vec<u8>> {
        find::picture(self.store, name)
    }

    /// A teacher's problem hides a built-in one with the same id.
    fn cards(&self, banks: &[Scalar]) -> Result<Vec<Card>> {
        let OwnProblems { mut cards, with_built_in } = self.own(banks)?;
        if with_built_in {
            let unhidden = puzzles().into_iter().filter(|(name, _)| cards.iter().all(|own| own.id != *name));
            let sources = Vec::from_iter(unhidden.map(|(_, source)| source));
            cards.extend(parallel::in_order(&sources, |source| Card::read(source.clone()))?.into_iter().flatten());
        }
        Ok(cards)
    }
}
