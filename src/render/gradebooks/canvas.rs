//! The file that Canvas's gradebook imports.

use super::ids::{Ids, graded};
use crate::grade::Grades;
use crate::grade::analysis::Scale;
use crate::page::points;
use crate::render::grids::{Rows, row};

const COLUMNS: [&str; 5] = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section"];
/// Canvas passes over a column whose heading holds one of these, with these capitals.
const ITS_TOTALS: [&str; 5] = ["Current Score", "Current Points", "Current Grade", "Override Score", "Override Grade"];

/// `None` unless the roster has something that Canvas can match by.
pub fn canvas(grades: &Grades) -> Option<Rows> {
    let scale = Scale::of(grades);
    let mut title = column_name(&grades.record.title);
    if scale == Scale::Percent {
        title += " (%)";
    }
    let mut rows =
        vec![row(&COLUMNS, [title]), row(&["    Points Possible", "", "", "", ""], [points(&scale.maximum())])];
    let mut can_match = false;
    for (Ids { name, canvas, school, login, section, .. }, scored) in graded(grades) {
        let Some(score) = scale.score(scored) else { continue };
        can_match |= [canvas, school, login].iter().any(|id| !id.is_empty());
        rows.push(row(&[name, canvas, school, login, section], [points(&score)]));
    }
    can_match.then_some(rows)
}

/// A title that Canvas will not take for one of its own columns.
fn column_name(title: &str) -> String {
    let mut name = without_final(title);
    for total in ITS_TOTALS {
        let (first, rest) = total.split_at(1);
        name = name.replace(total, &format!("{first}{}", rest.to_lowercase()));
    }
    if COLUMNS.contains(&name.as_str()) {
        name += " score";
    }
    name
}

/// Canvas is reported to pass over any heading that holds "final", so `Final exam` becomes `Fin. exam`.
fn without_final(title: &str) -> String {
    let mut name = String::new();
    let mut rest = title;
    while let Some(start) = rest.to_ascii_lowercase().find("final") {
        let (kept, cut) = rest.split_at(start + "fin".len());
        name += kept;
        name.push('.');
        let after_word = cut.trim_start_matches(char::is_alphabetic);
        rest = after_word.strip_prefix('.').unwrap_or(after_word);
    }
    name + rest
}

#[cfg(test)]
mod tests {
    use super::column_name;

    #[test]
    fn a_title_is_never_one_of_canvas_s_own_headings() {
        for (title, name) in [
            ("Final exam", "Fin. exam"),
            ("Semifinals, and the FINAL.", "Semifin., and the FIN."),
            ("Évaluation finale", "Évaluation fin."),
            ("Current Grade 8 topics", "Current grade 8 topics"),
            ("Section", "Section score"),
            ("Finding factors", "Finding factors"),
        ] {
            assert_eq!(column_name(title), name);
        }
    }
}
