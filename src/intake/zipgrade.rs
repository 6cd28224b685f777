//! Recognizes ZipGrade's exports. The full one has each student's letters beside ZipGrade's own key and marks.

use crate::base::diagnostic::{Diagnostic, error};
use crate::base::table::{Row, Table, heading};

pub struct ZipGrade {
    pub first_name: Option<usize>,
    pub last_name: Option<usize>,
    /// The school's own, and then ZipGrade's.
    pub ids: Vec<usize>,
    pub key_version: Option<usize>,
    /// Each question's position, from 0, and its column.
    pub responses: Vec<(usize, usize)>,
}

/// The app and the website space their headings differently.
fn unspaced(headings: &Row) -> Vec<String> {
    headings.cells().map(|cell| heading(cell).replace([' ', '_'], "")).collect()
}

impl ZipGrade {
    pub fn of(table: Table) -> Option<Self> {
        let headings = unspaced(table.headings);
        let all = |names: &[&str]| {
            Vec::from_iter(names.iter().filter_map(|name| headings.iter().position(|own| own == name)))
        };
        let one = |names: &[&str]| all(names).first().copied();
        let is_its_own = one(&["prikey1", "#1primaryanswer", "zipgradeid"]).is_some();
        if !is_its_own && (one(&["quizname"]).is_none() || one(&["percentcorrect", "keyversion"]).is_none()) {
            return None;
        }
        let position = |(column, own): (usize, &String)| {
            let has_letters = || table.sample(column).any(|cell| cell.starts_with(char::is_alphabetic));
            let full = own.strip_prefix("stu").or_else(|| own.strip_prefix('#')?.strip_suffix("studentresponse"));
            let number = match (full, own.strip_prefix('q')) {
                (Some(number), _) => number,
                // In the standard export, such a column holds points.
                (None, Some(number)) if has_letters() => number,
                _ => return None,
            };
            Some((number.parse::<usize>().ok()?.checked_sub(1)?, column))
        };
        Some(Self {
            first_name: one(&["firstname", "studentfirstname"]),
            last_name: one(&["lastname", "studentlastname"]),
            ids: all(&["customid", "externalid", "externalref", "studentid", "zipgradeid"]),
            key_version: one(&["keyversion", "key"]),
            responses: headings.iter().enumerate().filter_map(position).collect(),
        })
    }

    /// Why it cannot be graded, if it has only ZipGrade's marks.
    pub fn refusal(&self, name: &str) -> Option<Diagnostic> {
        let refusal = error!("{name} is ZipGrade's standard export, which holds marks and no answers");
        self.responses.is_empty().then(|| refusal.hint("export it in the full format, with the student responses"))
    }
}
