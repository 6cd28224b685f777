//! Where a paper stands among those that a class has had, so that its picks and its numbers are fresh.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::drawn_for::DrawnFor;
use crate::base::random::Stream;

/// It is kept in the record, so that papers which are added later are drawn as the first were.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Season {
    /// A contest's title, where that helps the seed to decide its picks and their draws.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<String>,
    /// One more than that of any packet that it follows.
    pub number: u32,
    /// The ids of the picked problems, each with the draws of it that the class had had.
    pub picks: IndexMap<String, Vec<Met>>,
}

/// A draw in an earlier packet.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Met {
    /// As [`numbers`] gives them.
    pub numbers: String,
    /// Those who had it, by [`Student::key`](super::Student::key).
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub students: Vec<String>,
}

/// An earlier packet of the same class.
#[derive(Clone)]
pub struct Past {
    pub number: u32,
    /// By the problem's id.
    pub draws: IndexMap<String, Vec<Met>>,
}

/// A draw's params as one text, from their names and literals. Another person's name makes no other draw.
pub fn numbers<'a>(params: impl Iterator<Item = (&'a String, &'a String)>) -> String {
    let numbers = params.filter(|(_, literal)| !literal.trim_start_matches('[').starts_with("person('"));
    let mut settings = Vec::from_iter(numbers.map(|(name, literal)| format!("{name} = {literal}")));
    settings.sort();
    settings.join(", ")
}

impl Season {
    /// Whether it changes no draw.
    pub fn is_plain(&self) -> bool {
        self.series.is_none() && self.number == 0
    }

    /// The seed of its picks and their draws, from the sheet's.
    pub fn seed(&self, seed: u64) -> u64 {
        self.series.as_ref().map_or(seed, |title| Stream::new(seed, &["series", title]).below(1_000_000_000) as u64)
    }

    pub fn met(&self, problem: &str) -> &[Met] {
        self.picks.get(problem).map_or(&[], Vec::as_slice)
    }
}

impl Met {
    /// Whether whoever gets a version may have had it.
    pub fn may_be_known_to(&self, drawn_for: &DrawnFor) -> bool {
        match drawn_for {
            DrawnFor::Student(student) | DrawnFor::MakeUp { student, .. } | DrawnFor::Retry { student, .. } => {
                self.students.is_empty() || self.students.contains(student)
            }
            DrawnFor::Shared(_) | DrawnFor::OfClass { .. } | DrawnFor::Spare(_) => true,
        }
    }
}
