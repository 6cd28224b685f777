//! Lists the problems that fit some words, topics and levels.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde::Serialize;

use super::bank::Bank;
use super::job::{App, Job, Outcome};
use super::search::searched;
use crate::base::diagnostic::{closest, folded};
use crate::base::parallel;
use crate::packet::Files;
use crate::problem::Problem;
use crate::problem::bank::{Card, Shelf};

pub struct List {
    pub words: Vec<String>,
    pub topics: Vec<String>,
    pub levels: Option<RangeInclusive<u64>>,
    /// Folders that take the place of the built-in bank.
    pub banks: Vec<PathBuf>,
}

pub struct Listing {
    pub problems: Vec<ListedProblem>,
    /// A topic that one of those asked for may be a typo of.
    pub near_topic: Option<String>,
    pub built_in_sheets: Vec<&'static str>,
}

#[derive(Serialize)]
pub struct ListedProblem {
    pub id: String,
    pub title: String,
    pub topics: Vec<String>,
    pub level: Option<u64>,
    pub minutes: Option<u64>,
    pub source: Option<String>,
    pub parts: Vec<String>,
}

impl Job for List {
    type Reply = Listing;

    fn run(self, app: App) -> Outcome<Listing> {
        let cards = Bank::of(app.store, &self.banks).cards(&[])?;
        let fitting = Vec::from_iter(cards.iter().filter(|card| self.fits(card)));
        let mut problems = parallel::in_order(&fitting, |card| Problem::load(&card.source))?;
        problems.retain(|problem| self.finds(problem));
        problems.sort_by_key(|problem| (problem.topics.first().cloned(), problem.level, problem.id.clone()));
        Ok(Listing {
            problems: problems.into_iter().map(listed).collect(),
            near_topic: self.topics.iter().find_map(|topic| near_topic(topic, &cards)),
            built_in_sheets: Shelf::Sheets.names(),
        })
    }
}

impl List {
    fn fits(&self, card: &Card) -> bool {
        let has_level = |levels: &RangeInclusive<u64>| card.level.is_some_and(|level| levels.contains(&level));
        self.topics.iter().all(|topic| card.has_topic(topic)) && self.levels.as_ref().is_none_or(has_level)
    }

    fn finds(&self, problem: &Problem) -> bool {
        let mut words = self.words.iter().flat_map(|words| words.split_whitespace());
        words.all(|word| searched(problem).contains(&folded(word)))
    }
}

fn near_topic(topic: &str, cards: &[Card]) -> Option<String> {
    closest(topic, cards.iter().flat_map(|card| &card.topics)).filter(|near| *near != topic).cloned()
}

fn listed(problem: Problem) -> ListedProblem {
    ListedProblem {
        parts: problem.parts.iter().map(|part| part.name.clone()).collect(),
        id: problem.id,
        title: problem.title,
        topics: problem.topics,
        level: problem.level,
        minutes: problem.minutes,
        source: problem.source,
    }
}
