//! The files in `results/`, and how the scores differ from those that were there.

use std::path::Path;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::table;
use crate::grade::Grades;
use crate::render::{self, File, Format, Press, gradebooks, grids, points};
use crate::store::{self, DISK};

/// For more students than this, documents with a page or a row for each answer wait to be asked for.
pub const ONE_YEAR_GROUP: usize = 500;
/// A worksheet of a workbook holds about a million rows.
const MOST_ROWS: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Documents {
    None,
    Usual,
    All,
}

pub struct Change {
    pub student: String,
    /// `None` for absent.
    pub was: Option<String>,
    pub now: Option<String>,
}

/// Since the last run, if there was one.
pub fn changes(folder: &Path, grades: &Grades) -> Option<Vec<Change>> {
    let rows = DISK.read_table(&folder.join("results/scores.csv")).ok()?.rows().ok()?;
    let [student, id, score] =
        ["student", "id", "score"].map(|name| rows.first().and_then(|headings| headings.column(&[name])));
    let known_as = |name: &str, id: &str| (name.to_owned(), id.trim_start_matches('0').to_owned());
    let mut old: hashbrown::HashMap<_, Vec<&str>> = hashbrown::HashMap::new();
    for row in rows.iter().skip(1).rev() {
        old.entry(known_as(row.cell(student), row.cell(id))).or_default().push(row.cell(score));
    }
    let change = |scored: &crate::grade::Scored| {
        let was =
            old.get_mut(&known_as(&scored.student, &scored.id)).and_then(Vec::pop).filter(|score| !score.is_empty());
        let (was, now) = (was.map(String::from), scored.score.as_ref().map(points));
        (was != now).then(|| Change { student: scored.student.clone(), was, now })
    };
    Some(grades.students.iter().filter_map(change).collect())
}

/// By their paths within `results/`.
pub fn files(
    grades: &Grades,
    press: &Press,
    documents: Documents,
    solutions: bool,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<File>> {
    let is_wanted = documents == Documents::All || grades.students.len() <= ONE_YEAR_GROUP;
    let tables = [
        ("scores.csv", Some(table::write(grids::scores(grades)))),
        ("review.csv", Some(table::write(grids::review(grades)))),
        ("notes.txt", Some(grades.notes.iter().map(|note| format!("{note}\n")).collect())),
        ("marks.csv", is_wanted.then(|| table::write(grids::marks(grades)))),
        ("ranking.csv", grades.is_contest().then(|| table::write(grids::ranking(grades)))),
        ("canvas.csv", gradebooks::canvas(grades).map(table::write)),
        ("moodle.csv", gradebooks::moodle(grades).map(table::write)),
        ("report.html", (documents != Documents::None).then(|| render::report(grades, press.layouts)).transpose()?),
    ];
    let mut files: Vec<File> =
        tables.into_iter().filter_map(|(name, text)| Some((name.into(), text?.into()))).collect();
    if documents == Documents::None || !is_wanted {
        return Ok(files);
    } else if grades.students.len() * grades.labels.len() < MOST_ROWS {
        files.push(("scores.xlsx".into(), gradebooks::workbook(grades)?));
    }
    let feedback = grades.record.packet().and_then(|packet| {
        let (class, each) = render::feedback(&packet, grades, solutions);
        let pdf = if cfg!(feature = "pdf") { &[Format::Pdf][..] } else { &[] };
        Ok([press.print(&packet, &[class], pdf, warnings)?, press.print(&packet, &each, &[Format::Html], warnings)?]
            .concat())
    });
    // The scores stand even where a problem can no longer be printed.
    match feedback {
        Ok(feedback) => files.extend(feedback),
        Err(error) => {
            warnings.push(error.of_kind(crate::base::diagnostic::Kind::Warning).note("so no feedback was written"))
        }
    }
    Ok(files)
}

/// Removes what an earlier run wrote and this one did not, so that nothing out of date is handed back.
pub fn remove_stale(folder: &Path, written: &[File]) -> Result<()> {
    let ours = ["marks.csv", "ranking.csv", "canvas.csv", "moodle.csv", "report.html", "scores.xlsx"];
    let written: hashbrown::HashSet<_> = written.iter().map(|(name, _)| folder.join(name)).collect();
    for path in DISK.files_under(&folder.join("results"))?.into_iter().filter(|path| !written.contains(path)) {
        let name = store::shown(path.strip_prefix(folder.join("results")).unwrap_or(&path));
        let part = name.strip_prefix("feedback").and_then(|rest| rest.strip_suffix(".pdf"));
        let is_feedback = part.is_some_and(|part| part.is_empty() || part.parse::<i32>().is_ok())
            || (name.starts_with("feedback/") && name.ends_with(".html"));
        if is_feedback || ours.contains(&name.as_str()) {
            std::fs::remove_file(&path).map_err(|error| store::failed("remove", &path, &error))?;
        }
    }
    Ok(())
}
