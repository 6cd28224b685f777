//! The seeds that a sheet's packets were built with, so that new numbers can be taken back.

use std::path::Path;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::documents::yaml_path;
use super::job::{App, Job, Outcome};
use super::survey::Survey;
use crate::store::PacketFolder;

#[derive(Deserialize, TS)]
pub struct ShowIssued {
    /// A sheet's.
    path: String,
}

#[derive(Serialize, TS)]
pub struct Issued {
    /// Its folder's.
    name: String,
    /// As text, because JavaScript's numbers would round it.
    seed: String,
}

impl Job for ShowIssued {
    type Reply = Vec<Issued>;

    fn run(self, app: App) -> Outcome<Vec<Issued>> {
        let sheet = yaml_path(app, &self.path)?;
        let survey = Survey::of(app.store);
        let stems = Vec::from_iter(survey.sheets.iter().filter_map(|other| stem(Path::new(&other.name))));
        let mut issued = Vec::new();
        for path in &survey.packets {
            let Some(name) = Path::new(path).strip_prefix(PacketFolder::OUTPUT).ok().and_then(Path::to_str) else {
                continue;
            };
            if sheet_of(name, &stems) != stem(&sheet) {
                continue;
            }
            if let Ok(record) = PacketFolder::new(app.store, path).record() {
                issued.push(Issued { name: name.into(), seed: record.seed.to_string() });
            }
        }
        Ok(issued)
    }
}

fn stem(path: &Path) -> Option<&str> {
    path.file_stem()?.to_str()
}

/// A packet is named as its sheet is, or so with more after a dash. A retry set, inside one, is no sheet's.
fn sheet_of<'a>(packet: &str, stems: &[&'a str]) -> Option<&'a str> {
    if packet.contains('/') {
        return None;
    }
    let fits = |stem: &&str| packet.strip_prefix(stem).is_some_and(|rest| rest.is_empty() || rest.starts_with('-'));
    stems.iter().copied().filter(fits).max_by_key(|stem| stem.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_packet_belongs_to_the_sheet_with_most_of_its_name() {
        let stems = ["week", "week-1", "quiz"];
        assert_eq!(sheet_of("week-2", &stems), Some("week"));
        assert_eq!(sheet_of("week-1", &stems), Some("week-1"));
        assert_eq!(sheet_of("week-1-2", &stems), Some("week-1"));
        assert_eq!(sheet_of("quizzes", &stems), None);
        assert_eq!(sheet_of("quiz-2/retry", &stems), None);
    }
}
