//! Adds up a term and, if asked, writes all its documents into a folder.

use std::path::{Path, PathBuf};

use super::catch_up::{CatchUp, CatchUpSet};
use super::gather::{TermChoice, check_printable};
use super::stationery::Stationery;
use super::summary::TermSummary;
use crate::app::job::{App, Job, Outcome};
use crate::base::diagnostic::{Diagnostic, Kind, Result, error};
use crate::grade::term::SchoolTerm;
use crate::render::term::{parent_html, parents_pdf, skills_csv, totals_csv, workbook};
use crate::render::{File, Format, Letterhead, file_name};
use crate::store::{Changes, Hold, Store, shown};

pub(super) const TOTALS: &str = "totals.csv";
pub(super) const SKILLS: &str = "skills.csv";
pub(super) const WORKBOOK: &str = "totals.xlsx";
pub(super) const PARENTS_PDF: &str = "parents.pdf";
/// A folder, with a page for each student.
const PARENTS: &str = "parents";
pub(super) const CATCH_UP: &str = "catch-up";

pub struct ReportTerm {
    pub choice: TermChoice,
    pub destination: Option<Destination>,
}

pub struct Destination {
    pub folder: PathBuf,
    /// Of the catch-up sheets: the last packet's unless given.
    pub formats: Vec<Format>,
    pub templates: Option<PathBuf>,
    /// Catch-up sheets that are there already are moved aside, not kept.
    pub force: bool,
}

pub struct TermReport {
    pub summary: TermSummary,
    /// `None` without a destination, or with no marks to write.
    pub written: Option<Written>,
    pub warnings: Vec<Diagnostic>,
}

pub struct Written {
    pub folder: PathBuf,
    /// Of the files and folders there, besides the catch-up sheets.
    pub names: Vec<String>,
    /// `None` for too many students.
    pub catch_up: Option<CatchUp>,
}

impl Job for ReportTerm {
    type Reply = TermReport;

    fn run(self, app: App) -> Outcome<TermReport> {
        let term = self.choice.term(app)?;
        let mut report = TermReport { summary: TermSummary::of(&term), written: None, warnings: Vec::new() };
        if let Some(destination) = self.destination
            && !term.learners.is_empty()
        {
            destination.check_apart_from(&self.choice.packets, app.store)?;
            report.written = Some(destination.write(app, &term, &mut report.warnings)?);
        }
        Ok(report)
    }
}

impl Destination {
    fn check_apart_from(&self, packets: &[PathBuf], store: &dyn Store) -> Result<()> {
        let existing = self.folder.ancestors().find_map(|above| store.real(above).ok());
        let replaced = store.real(&self.folder.join(CATCH_UP)).ok();
        for packet in packets {
            let Ok(real) = store.real(packet) else { continue };
            if existing.as_ref().is_some_and(|folder| folder.starts_with(&real)) {
                return Err(error!(
                    "{} would be written inside {}, which is only read",
                    shown(&self.folder),
                    shown(packet)
                )
                .terminal_hint("give `--out` a folder of its own, outside the packets"));
            }
            if self.force && replaced.as_ref() == Some(&real) {
                return Err(error!("{} is among the packets, so it cannot be replaced", shown(packet))
                    .terminal_hint("choose another folder with `--out`"));
            }
        }
        Ok(())
    }

    fn write(self, app: App, term: &SchoolTerm, warnings: &mut Vec<Diagnostic>) -> Result<Written> {
        let mut files: Vec<File> = vec![
            (TOTALS.into(), totals_csv(term)),
            (SKILLS.into(), skills_csv(term)),
            (WORKBOOK.into(), workbook(term)?),
        ];
        if let Err(crowd) = check_printable(term) {
            warnings
                .push(crowd.of_kind(Kind::Warning).note("so there are no pages for parents and no catch-up sheets"));
            let names = commit(app.store, &self.folder, files)?;
            return Ok(Written { folder: self.folder, names, catch_up: None });
        }
        let stationery = Stationery::of(app, term, self.templates.as_deref(), warnings)?;
        files.extend(parent_pages(term, stationery.letterhead(), warnings)?);
        let names = commit(app.store, &self.folder, files)?;
        let set = CatchUpSet { folder: self.folder.join(CATCH_UP), formats: self.formats, force: self.force, round: 0 };
        let made = set.make(app, term, stationery).map_err(Diagnostic::from);
        let catch_up = made.map_err(|error| error.note("the totals are written, but no catch-up sheets"))?;
        Ok(Written { folder: self.folder, names, catch_up: Some(catch_up) })
    }
}

fn parent_pages(term: &SchoolTerm, letterhead: Letterhead, warnings: &mut Vec<Diagnostic>) -> Result<Vec<File>> {
    let mut files = Vec::new();
    if cfg!(feature = "pdf") {
        files.push((PARENTS_PDF.into(), parents_pdf(term, &term.learners, letterhead, warnings)?));
    }
    for (learner, number) in term.learners.iter().zip(1..) {
        let name = format!("{PARENTS}/{number:03}-{}.html", file_name(&learner.student.name));
        files.push((name, parent_html(term, learner, letterhead)?));
    }
    Ok(files)
}

/// The files' names, with each folder once in place of what it holds.
fn top_names(files: &[File]) -> Vec<String> {
    let mut names: Vec<String> =
        files.iter().filter_map(|(name, _)| name.split_inclusive('/').next()).map(String::from).collect();
    names.dedup();
    names
}

/// An earlier run's pages go, so that none that is out of date is sent home. Gives the [`top_names`].
fn commit(store: &dyn Store, folder: &Path, files: Vec<File>) -> Result<Vec<String>> {
    let names = top_names(&files);
    let hold = Hold::make(store, folder)?;
    let pages = store.list(&folder.join(PARENTS)).unwrap_or_default();
    let pages = pages.iter().filter_map(|path| path.file_name()?.to_str()).filter(|name| is_page(name));
    let mut removals: Vec<String> = pages.map(|name| format!("{PARENTS}/{name}")).collect();
    removals.push(PARENTS_PDF.into());
    // Some disks take names that differ only in case for one.
    removals.retain(|old| files.iter().all(|(new, _)| new.to_lowercase() != old.to_lowercase()));
    hold.commit(Changes { files, removals, ..Changes::default() }).map(|_| names)
}

fn is_page(name: &str) -> bool {
    let number = name.split('-').next().unwrap_or_default();
    name.ends_with(".html") && number.len() == 3 && number.bytes().all(|byte| byte.is_ascii_digit())
}
