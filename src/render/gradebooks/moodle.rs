//! The file that Moodle's gradebook imports.
//!
//! It cannot state a maximum: a column imported as a new item is out of 100, and a greater score
//! aborts the import. So there are always percentages, and points only where those are safe.

use super::ids::{Ids, graded};
use crate::grade::analysis::Scale;
use crate::grade::{Grades, Scored};
use crate::number::Rational;
use crate::page::points;
use crate::render::grids::Rows;

type Field = for<'a> fn(&Ids<'a>) -> &'a str;

/// What Moodle can match by, in order of preference.
const FIELDS: [(&str, Field); 3] =
    [("Email address", |ids| ids.email), ("ID number", |ids| ids.school), ("Username", |ids| ids.username)];

/// `None` unless all students have the same kind of id: Moodle matches by one column, and gives up
/// at the first student that it does not know.
pub fn moodle(grades: &Grades) -> Option<Rows> {
    let all_have = |field: Field| graded(grades).all(|(ids, _)| !field(&ids).is_empty());
    let (matched_by, field) = FIELDS.into_iter().find(|(_, field)| all_have(*field))?;
    let title = &grades.record.title;
    let mut headings = vec![matched_by.to_owned()];
    let mut scales = Vec::new();
    if let Scale::Points(maximum) = Scale::of(grades)
        && maximum <= Scale::Percent.maximum()
    {
        headings.push(format!("{title} (out of {})", points(&maximum)));
        scales.push(Scale::Points(maximum));
    }
    headings.extend([format!("{title} (%)"), "Feedback".into()]);
    scales.push(Scale::Percent);

    let mut rows = vec![headings];
    for (ids, scored) in graded(grades) {
        let within = |scale: &Scale| Some(scale.score(scored)?.min(scale.maximum()).max(Rational::ZERO));
        let scores: Option<Vec<_>> = scales.iter().map(within).collect();
        let Some(scores) = scores else { continue };
        let mut row = vec![field(&ids).to_owned()];
        row.extend(scores.iter().map(points));
        row.push(feedback(grades, scored));
        rows.push(row);
    }
    (rows.len() > 1).then_some(rows)
}

/// It has the true score where that is outside the range of a grade item.
fn feedback(grades: &Grades, scored: &Scored) -> String {
    let missed = grades.marks_of(scored).filter(|marked| marked.points() < marked.worth());
    let labels: Vec<&str> = missed.map(|marked| marked.slot.label.as_str()).collect();
    let mut sentences = Vec::new();
    if let Some(score) = &scored.score
        && (*score < Rational::ZERO || *score > scored.out_of)
    {
        sentences.push(format!("Scored {} out of {}", points(score), points(&scored.out_of)));
    }
    if !labels.is_empty() {
        sentences.push(format!("Look again at: {}", labels.join(", ")));
    }
    sentences.join(". ")
}
