//! Finds problems: in files, in a teacher's own folders, and in the built-in bank.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::app::find;
use crate::base::diagnostic::{At, Result, Source, error};
use crate::base::yaml::Scalar;
use crate::packet::Files;
use crate::problem::Problem;
use crate::problem::bank::{Card, Shelf};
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

impl<'a> Bank<'a> {
    pub fn of(store: &'a dyn Store, folders: &'a [PathBuf]) -> Self {
        Self { store, home: Path::new(""), folders }
    }

    /// The teacher's own problems, and whether the built-in ones count too.
    fn own(&self, named: &[Scalar]) -> Result<(Vec<Card>, bool)> {
        let of_sheet = named
            .iter()
            .filter(|_| self.folders.is_empty())
            .map(|name| (self.home.join(&name.text), Some(&name.place)));
        let folders: Vec<_> = self.folders.iter().map(|folder| (folder.clone(), None)).chain(of_sheet).collect();
        let (mut cards, mut built_in) = (Vec::<Card>::new(), folders.is_empty());
        for (folder, place) in folders {
            if folder.ends_with(BUILT_IN) && !self.store.is_folder(&folder) {
                built_in = true;
                continue;
            } else if !self.store.is_folder(&folder) {
                let error = error!("there is no folder {}", folder.display())
                    .hint("name a folder of problem files, or `built-in`");
                return Err(place.into_iter().fold(error, |error, place| error.at(place)));
            }
            for path in self.store.yaml_files(&folder)? {
                let Some(card) = Card::read(self.store.read_text(&path)?)? else { continue };
                if let Some(twin) = cards.iter().find(|other| other.id == card.id) {
                    return Err(error!("{} and {} both have the id `{}`", twin.source.name, card.source.name, card.id)
                        .hint("give each its own `id`"));
                }
                cards.push(card);
            }
        }
        Ok((cards, built_in))
    }

    fn find(&self, name: &str, named: &[Scalar]) -> Result<Arc<Source>> {
        let own = if self.store.is_file(&self.home.join(name)) { Vec::new() } else { self.own(named)?.0 };
        let found = own.iter().find(|card| card.id == name).map(|card| Ok(card.source.clone()));
        found.unwrap_or_else(|| {
            find::find(self.store, Shelf::Problems, name, self.home, own.iter().map(|card| card.id.clone()))
        })
    }

    pub fn load(&self, name: &str) -> Result<Problem> {
        Problem::load(&self.find(name, &[])?)?.with_picture(|name| find::picture(self.store, name))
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
        let (mut cards, built_in) = self.own(banks)?;
        let names: Vec<&str> = Shelf::Problems
            .names()
            .into_iter()
            .filter(|name| built_in && cards.iter().all(|own| own.id != *name))
            .collect();
        let sources: Vec<_> = names.into_iter().filter_map(|name| Shelf::Problems.get(name)).collect();
        cards.extend(
            crate::base::parallel::in_order(&sources, |source| Card::read(source.clone()))?.into_iter().flatten(),
        );
        Ok(cards)
    }
}
