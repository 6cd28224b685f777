//! What a class's marks show. These figures decide no mark, so they are floats.
#![allow(clippy::float_arithmetic)]

mod coincidences;
mod items;
mod scale;

pub use coincidences::Coincidence;
pub use items::{Item, Topic};
pub use scale::{Scale, float};

use hashbrown::HashMap;

use super::Grades;

pub struct Analysis<'g> {
    pub scale: Scale,
    /// On that scale, ascending.
    pub scores: Vec<f64>,
    pub items: Vec<Item<'g>>,
    /// The weakest first.
    pub topics: Vec<Topic<'g>>,
    /// The least likely first.
    pub coincidences: Vec<Coincidence<'g>>,
}

pub fn analyze<'g>(grades: &'g Grades<'g>) -> Analysis<'g> {
    let scale = Scale::of(grades);
    // A large contest has few different scores.
    let mut floats = HashMap::new();
    let exact = grades.students.iter().filter_map(|scored| scale.score(scored));
    let mut scores: Vec<f64> = exact.map(|score| *floats.entry(score).or_insert_with_key(float)).collect();
    scores.sort_by(f64::total_cmp);
    let tallies = items::tallies(grades, &scale);
    Analysis {
        scale,
        scores,
        items: tallies.iter().map(items::item).collect(),
        topics: items::topics(&tallies),
        coincidences: coincidences::find(grades),
    }
}
