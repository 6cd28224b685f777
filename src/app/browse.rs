//! A card for each problem that a page can offer: the teacher's own, then the built-in ones.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::job::{App, Job, Outcome};
use super::search::searched;
use super::survey::Survey;
use crate::base::diagnostic::{Source, folded};
use crate::base::parallel;
use crate::problem::Problem;
use crate::problem::bank::Shelf;

#[derive(Deserialize, TS)]
pub struct Browse {}

#[derive(Clone, Default, Serialize, TS)]
#[ts(rename = "Card")]
pub struct ProblemCard {
    /// Empty for a file that does not load. It has a card so that it can be found and mended.
    id: String,
    /// Absent for a built-in problem.
    path: Option<String>,
    title: String,
    topics: Vec<String>,
    level: Option<u64>,
    minutes: Option<u64>,
    parts: Vec<String>,
    /// What it can be found by.
    words: String,
}

impl Job for Browse {
    type Reply = Vec<ProblemCard>;

    fn run(self, app: App) -> Outcome<Vec<ProblemCard>> {
        let own = |source: &Arc<Source>| ProblemCard { path: Some(source.name.clone()), ..card(source) };
        let mut cards = parallel::map(&Survey::of(app.store).problems, own);
        cards.extend_from_slice(built_in_cards());
        Ok(cards)
    }
}

fn built_in_cards() -> &'static [ProblemCard] {
    static CARDS: OnceLock<Vec<ProblemCard>> = OnceLock::new();
    CARDS.get_or_init(|| {
        let sources = Vec::from_iter(Shelf::Problems.names().into_iter().filter_map(|name| Shelf::Problems.get(name)));
        parallel::map(&sources, card)
    })
}

fn card(source: &Arc<Source>) -> ProblemCard {
    let Ok(problem) = Problem::load(source) else {
        return ProblemCard { title: source.name.clone(), words: folded(&source.name), ..ProblemCard::default() };
    };
    ProblemCard {
        words: searched(&problem),
        parts: problem.parts.iter().map(|part| part.name.clone()).collect(),
        id: problem.id,
        path: None,
        title: problem.title,
        topics: problem.topics,
        level: problem.level,
        minutes: problem.minutes,
    }
}
