//! The files in `results/`.

use std::path::Path;

use hashbrown::HashSet;
use indexmap::IndexSet;

use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::base::table;
use crate::grade::Grades;
use crate::ledger::Ledger;
use crate::page::{self, Pictures};
use crate::render::{self, File, Format, Press, gradebooks, grids};
use crate::store::{PacketFolder, shown};

/// For more students than this, documents with a page or a row for each answer wait to be asked for.
pub const ONE_YEAR_GROUP: usize = 500;
/// A worksheet of a workbook holds about a million rows.
const MOST_ROWS: usize = 1_000_000;
/// All that is written there, but for the feedback.
const NAMES: [&str; 10] = [
    "scores.csv",
    "review.csv",
    "notes.txt",
    "marks.csv",
    "ranking.csv",
    "canvas.csv",
    "moodle.csv",
    "report.html",
    "scores.xlsx",
    "crops.html",
];

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Documents {
    #[default]
    None,
    Usual,
    All,
}

#[derive(Default)]
pub struct Wanted<'a> {
    pub documents: Documents,
    /// Feedback shows the keys and the solutions.
    pub solutions: bool,
    /// Feedback works out right answers too.
    pub full_feedback: bool,
    /// Feedback shows each student's scanned pages.
    pub own_pages: bool,
    pub templates: Option<&'a Path>,
}

impl Wanted<'_> {
    /// With the feedback as the teacher has chosen it in the app.
    pub fn as_chosen(ledger: &Ledger, documents: Documents) -> Self {
        Self {
            documents,
            solutions: ledger.shows_solutions(),
            full_feedback: ledger.has_full_feedback(),
            own_pages: ledger.shows_own_pages(),
            templates: None,
        }
    }
}

/// By their paths within the packet's folder.
pub fn results(
    folder: &PacketFolder,
    grades: &Grades,
    press: &Press,
    wanted: &Wanted,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<File>> {
    let is_in_full = wanted.documents == Documents::All || grades.students.len() <= ONE_YEAR_GROUP;
    let has_documents = wanted.documents != Documents::None;
    let notes = grades.notes.iter().map(|note| note.with_remedy() + "\n").collect::<String>();
    let has_workbook = has_documents && is_in_full && grades.students.len() * grades.labels.len() < MOST_ROWS;
    let contents: [Option<Vec<u8>>; NAMES.len()] = [
        Some(table::write(grids::scores(grades)).into()),
        Some(table::write(grids::review(grades)).into()),
        Some(notes.into()),
        is_in_full.then(|| table::write(grids::marks(grades)).into()),
        grades.is_contest().then(|| table::write(grids::ranking(grades)).into()),
        gradebooks::canvas(grades).map(|rows| table::write(rows).into()),
        gradebooks::moodle(grades).map(|rows| table::write(rows).into()),
        has_documents.then(|| render::report(grades, press.layouts)).transpose()?.map(Vec::from),
        has_workbook.then(|| gradebooks::workbook(grades)).transpose()?,
        render::crops(grades, press.layouts, &format!("../{}", PacketFolder::PICTURES))?.map(Vec::from),
    ];
    let named = NAMES.into_iter().zip(contents);
    let mut files = Vec::from_iter(named.filter_map(|(name, bytes)| Some((name.to_owned(), bytes?))));
    if has_documents && is_in_full {
        // The scores stand even where a problem can no longer be printed.
        let pictures = if wanted.own_pages { pictures(folder, grades, warnings) } else { Pictures::new() };
        let kind = page::Kind::Feedback { solutions: wanted.solutions, is_full: wanted.full_feedback };
        match feedback(grades, press, kind, &pictures, warnings) {
            Ok(feedback) => files.extend(feedback),
            Err(error) => warnings.push(error.of_kind(Kind::Warning).note("so no feedback was written")),
        }
    }
    Ok(files.into_iter().map(|(name, bytes)| (format!("{}/{name}", PacketFolder::RESULTS), bytes)).collect())
}

/// Those of the pages that have marks.
fn pictures(folder: &PacketFolder, grades: &Grades, warnings: &mut Vec<Diagnostic>) -> Pictures {
    let names: IndexSet<&String> =
        grades.marks.iter().filter_map(|marked| Some(&marked.crop.as_ref()?.picture)).collect();
    let mut pictures = Pictures::new();
    for name in names {
        match folder.store.read_bytes(&folder.picture(name)) {
            Ok(jpeg) => _ = pictures.insert(name.clone(), jpeg),
            Err(error) => warnings.push(error.of_kind(Kind::Warning).note("so the feedback lacks that page")),
        }
    }
    pictures
}

fn feedback(
    grades: &Grades,
    press: &Press,
    kind: page::Kind,
    pictures: &Pictures,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<File>> {
    let mut packet = grades.record.packet()?;
    packet.translate(grades.record)?;
    let (class, each) = render::feedback(&packet, grades, kind, pictures);
    let pdf = if cfg!(feature = "pdf") { &[Format::Pdf][..] } else { &[] };
    let mut files = press.print(&packet, &[class], pdf, warnings)?.files;
    files.extend(press.print(&packet, &each, &[Format::Html], warnings)?.files);
    Ok(files)
}

/// What an earlier run wrote and this one does not. It must not be handed back out of date.
pub fn outdated(folder: &PacketFolder, written: &[File]) -> Result<Vec<String>> {
    let results = folder.join(PacketFolder::RESULTS);
    // Some disks take names that differ only in case for the same.
    let written: HashSet<String> = written.iter().map(|(name, _)| name.to_lowercase()).collect();
    // A long one is in pieces, whose numbers have no gap.
    let pieces = (2..).map(|number| format!("feedback-{number}.pdf"));
    let pieces = Vec::from_iter(pieces.take_while(|name| folder.store.is_file(&results.join(name))));
    let mut outdated = Vec::new();
    for path in folder.store.files_under(&results)? {
        let name = shown(path.strip_prefix(&results).unwrap_or(&path));
        let within = format!("{}/{name}", PacketFolder::RESULTS);
        if (is_ours(&name) || pieces.contains(&name)) && !written.contains(&within.to_lowercase()) {
            outdated.push(within);
        }
    }
    Ok(outdated)
}

fn is_ours(name: &str) -> bool {
    let numbered = name.strip_prefix("feedback/").and_then(|rest| rest.strip_suffix(".html")?.split_once('-'));
    NAMES.contains(&name) || name == "feedback.pdf" || numbered.is_some_and(|(number, _)| number.parse::<u32>().is_ok())
}
