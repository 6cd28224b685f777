//! How the scores after a step differ from those before it.

use hashbrown::HashMap;
use serde::Serialize;
use ts_rs::TS;

use crate::grade::{Grades, Scored};
use crate::intake::read_points;
use crate::page::points;
use crate::store::PacketFolder;

#[derive(Clone, Serialize, TS)]
pub struct ScoreChange {
    pub student: String,
    /// `None` for no score.
    pub was: Option<String>,
    pub now: Option<String>,
    pub lower: bool,
}

/// A score as it was. One that is empty is none.
pub struct EarlierScore {
    student: String,
    id: String,
    score: String,
}

impl EarlierScore {
    pub fn all_in(grades: &Grades) -> Vec<Self> {
        let earlier = |scored: &Scored| Self {
            student: scored.student.clone(),
            id: scored.id.clone(),
            score: scored.score.as_ref().map(points).unwrap_or_default(),
        };
        grades.students.iter().map(earlier).collect()
    }

    /// Those that the last run wrote, if there was one.
    pub fn all_written(folder: &PacketFolder) -> Option<Vec<Self>> {
        let rows = folder.store.read_table(&folder.join(PacketFolder::SCORES)).ok()?.rows().ok()?;
        let mut rows = rows.into_iter();
        let headings = rows.next()?;
        let [student, id, score] = ["student", "id", "score"].map(|name| headings.column(&[name]));
        let earlier = rows.map(|row| Self {
            student: row.cell(student).into(),
            id: row.cell(id).into(),
            score: row.cell(score).into(),
        });
        Some(earlier.collect())
    }
}

fn change(student: &str, was: &str, now: &str) -> Option<ScoreChange> {
    if was == now {
        return None;
    }
    let [before, after] = [was, now].map(read_points);
    if before == after {
        return None;
    }
    let given = |score: &str| if score.is_empty() { None } else { Some(score.to_owned()) };
    Some(ScoreChange { student: student.into(), was: given(was), now: given(now), lower: after < before })
}

pub fn changes(earlier: &[EarlierScore], grades: &Grades) -> Vec<ScoreChange> {
    let mut by_name: HashMap<&str, Vec<usize>> = HashMap::new();
    for (position, own) in earlier.iter().enumerate() {
        by_name.entry(&own.student).or_default().push(position);
    }
    let mut is_found = vec![false; earlier.len()];
    let mut changes = Vec::new();
    for scored in &grades.students {
        let former = scored.enrolled.map_or(&[][..], |student| &grades.record.students[student].former_names);
        let names = std::iter::once(&scored.student).chain(former);
        let namesakes = names.filter_map(|name| by_name.get(name.as_str())).flatten().copied();
        // A spreadsheet drops the zeros that an id starts with.
        let has_other_id = |own: &usize| earlier[*own].id.trim_start_matches('0') != scored.id.trim_start_matches('0');
        let found = namesakes.filter(|own| !is_found[*own]).min_by_key(has_other_id);
        if let Some(position) = found {
            is_found[position] = true;
        }
        let now = scored.score.as_ref().map(points).unwrap_or_default();
        changes.extend(change(&scored.student, found.map_or("", |position| &earlier[position].score), &now));
    }
    let gone = earlier.iter().zip(is_found).filter(|(_, is_found)| !is_found);
    changes.extend(gone.filter_map(|(own, _)| change(&own.student, &own.score, "")));
    changes
}

/// When a name is corrected, the student who goes and the one who comes are the same.
pub fn as_one_student(changes: Vec<ScoreChange>) -> Vec<ScoreChange> {
    match &changes[..] {
        [ScoreChange { student, was: None, now: Some(now), .. }, ScoreChange { was: Some(was), now: None, .. }] => {
            Vec::from_iter(change(student, was, now))
        }
        _ => changes,
    }
}
