//! The problems that a page can offer: the teacher's own, then the built-in ones.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::catalogue::{Entry, Filter};
use super::job::{App, Job, Outcome};
use super::search::search;
use super::survey::Survey;
use crate::base::diagnostic::Source;
use crate::base::parallel;
use crate::problem::bank::puzzles;
use crate::problem::curriculum::{COURSES, Course, UNITS};
use crate::problem::lessons::review_name;
use crate::problem::{Level, Levels, Problem};

/// Whatever is empty rules nothing out.
#[derive(Default, Deserialize, TS)]
#[serde(default)]
pub struct Browse {
    #[ts(as = "Option<String>", optional)]
    words: String,
    #[ts(optional)]
    topic: Option<String>,
    #[ts(optional)]
    level: Option<u64>,
    #[ts(optional)]
    course: Option<String>,
    #[ts(optional)]
    unit: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Cards {
    /// The best first.
    cards: Vec<ProblemCard>,
    /// None has every word, so these have most of them.
    is_partial: bool,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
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
    has_tiers: bool,
    /// For a skill of the curriculum: the titles of its course and its unit.
    course: Option<String>,
    unit: Option<String>,
    standards: Vec<String>,
}

impl Job for Browse {
    type Reply = Cards;

    fn run(self, app: App) -> Outcome<Cards> {
        let own = |source: &Arc<Source>| Entry { path: Some(source.name.clone()), ..entry(source) };
        let own = parallel::map(&Survey::of(app.store).problems, own);
        let levels = self.level.map(Level::whole).map(|level| Levels::between(level, level));
        let filter =
            Filter { topics: Vec::from_iter(self.topic), levels, course: self.course, unit: self.unit, standard: None };
        let fitting = own.iter().chain(built_in()).filter(|entry| filter.fits(entry));
        let found = search(&Vec::from_iter(fitting), &self.words);
        Ok(Cards { cards: found.entries.into_iter().map(card).collect(), is_partial: found.is_partial })
    }
}

/// The curriculum, and then the puzzles from the easiest.
fn built_in() -> &'static [Entry] {
    static ENTRIES: OnceLock<Vec<Entry>> = OnceLock::new();
    ENTRIES.get_or_init(|| {
        let mut puzzles = parallel::map(&puzzles(), |(_, source)| entry(source));
        puzzles.sort_by_cached_key(|entry| {
            (entry.level.map(Level::tenths), entry.topics.first().cloned(), entry.title.clone())
        });
        Entry::of_the_curriculum().chain(puzzles).collect()
    })
}

fn entry(source: &Arc<Source>) -> Entry {
    Problem::load(source).map_or_else(|_| Entry { title: source.name.clone(), ..Entry::default() }, Entry::of)
}

fn card(entry: &Entry) -> ProblemCard {
    ProblemCard {
        id: entry.id.clone(),
        path: entry.path.clone(),
        title: entry.title.clone(),
        topics: if entry.skill.is_some() { Vec::new() } else { entry.topics.clone() },
        level: entry.level.map(|level| level.whole),
        minutes: entry.minutes,
        parts: entry.parts.clone(),
        has_tiers: entry.has_tiers,
        course: entry.skill.map(|skill| skill.unit.course.title.into()),
        unit: entry.skill.map(|skill| skill.unit.title.into()),
        standards: entry.skill.iter().flat_map(|skill| &skill.standards).map(|code| code.to_string()).collect(),
    }
}

#[derive(Deserialize, TS)]
pub struct ShowCourses {}

/// A course with its units, or one of those.
#[derive(Serialize, TS)]
pub struct Outline {
    id: String,
    title: String,
    /// The name of its built-in sheet.
    review: String,
    units: Vec<Outline>,
}

impl Job for ShowCourses {
    type Reply = Vec<Outline>;

    fn run(self, _: App) -> Outcome<Vec<Outline>> {
        let outline = |id: &str, title: &str, units| Outline {
            id: id.into(),
            title: title.into(),
            review: review_name(id),
            units,
        };
        let course = |course: &Course| {
            let units = UNITS.iter().filter(|unit| unit.course.id == course.id);
            outline(course.id, course.title, units.map(|unit| outline(unit.id, unit.title, Vec::new())).collect())
        };
        Ok(COURSES.iter().map(course).collect())
    }
}
