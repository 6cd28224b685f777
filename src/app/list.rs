//! Lists the problems that fit some words and a filter.

use std::path::PathBuf;

use super::bank::Bank;
use super::catalogue::{Entry, Filter};
use super::job::{App, Job, Outcome};
use super::search::search;
use crate::base::diagnostic::{Result, closest};
use crate::base::parallel;
use crate::packet::Files;
use crate::problem::bank::{Shelf, part_names};
use crate::problem::curriculum::{COURSES, UNITS};
use crate::problem::{Level, Problem};

pub struct List {
    pub words: String,
    pub filter: Filter,
    /// Folders that take the place of the built-in bank.
    pub banks: Vec<PathBuf>,
    /// The curriculum's files are read too, for the names of their parts.
    pub with_parts: bool,
}

pub struct Listing {
    /// The best first, if there were words.
    pub entries: Vec<Entry>,
    /// None has every word, so these have most of them.
    pub is_partial: bool,
    /// The kind and the name of something that the filter may have a typo of.
    pub near: Option<(&'static str, String)>,
    pub built_in_sheets: Vec<&'static str>,
}

impl Job for List {
    type Reply = Listing;

    fn run(self, app: App) -> Outcome<Listing> {
        let all = self.entries(&Bank::of(app.store, &self.banks))?;
        let found = search(&Vec::from_iter(all.iter().filter(|entry| self.filter.fits(entry))), &self.words);
        let completed = |entry: &&Entry| {
            let unread = if self.with_parts && entry.skill.is_some() { Shelf::Problems.get(&entry.id) } else { None };
            let parts = unread.map_or(Ok(entry.parts.clone()), |source| part_names(&source));
            parts.map(|parts| Entry { parts, ..Entry::clone(entry) })
        };
        Ok(Listing {
            entries: parallel::in_order(&found.entries, completed)?,
            is_partial: found.is_partial,
            near: self.near(&all),
            built_in_sheets: Shelf::Sheets.names(),
        })
    }
}

impl List {
    fn entries(&self, bank: &Bank) -> Result<Vec<Entry>> {
        let cards = if self.filter.is_of_the_curriculum() { Vec::new() } else { bank.cards(&[])? };
        let mut entries = parallel::in_order(&cards, |card| Problem::load(&card.source).map(Entry::of))?;
        entries.sort_by_key(|entry| (entry.topics.first().cloned(), entry.level.map(Level::tenths), entry.id.clone()));
        if bank.has_built_in()? {
            entries.extend(Entry::of_the_curriculum().filter(|skill| cards.iter().all(|own| own.id != skill.id)));
        }
        Ok(entries)
    }

    fn near(&self, entries: &[Entry]) -> Option<(&'static str, String)> {
        let near = |kind, typed: &String, known: Vec<&str>| {
            closest(typed, known).filter(|near| near != typed).map(|near| (kind, near.to_owned()))
        };
        let topics = || entries.iter().flat_map(|entry| &entry.topics).map(String::as_str).collect();
        let Filter { course, unit, .. } = &self.filter;
        let course = course.iter().find_map(|name| near("course", name, COURSES.iter().map(|own| own.id).collect()));
        let unit = unit.iter().find_map(|name| near("unit", name, UNITS.iter().map(|own| own.id).collect()));
        self.filter.topics.iter().find_map(|topic| near("topic", topic, topics())).or(course).or(unit)
    }
}
