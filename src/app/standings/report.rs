//! Works out the standings and, if asked, writes all their documents into a folder.

use std::path::{Path, PathBuf};

use super::documents::{Printer, StandingsDocument};
use super::gather::RoundChoice;
use super::summary::StandingsSummary;
use crate::app::job::{App, Job, Outcome};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::store::{Changes, Hold};

pub struct ReportStandings {
    pub choice: RoundChoice,
    pub out: Option<PathBuf>,
    pub places: usize,
    pub templates: Option<PathBuf>,
}

pub struct StandingsReport {
    pub summary: StandingsSummary,
    /// The names of the files that were written.
    pub files: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

impl Job for ReportStandings {
    type Reply = StandingsReport;

    fn run(self, app: App) -> Outcome<StandingsReport> {
        let gathered = self.choice.gather(app)?;
        let printer = Printer { app, gathered: &gathered, places: self.places, templates: self.templates.as_deref() };
        let mut warnings = Vec::new();
        let files = self.out.map(|folder| write(&printer, &folder, &mut warnings)).transpose()?.unwrap_or_default();
        Ok(StandingsReport { summary: StandingsSummary::of(&gathered.in_english()), files, warnings })
    }
}

/// What an earlier run wrote and this one does not goes, so that nothing out of date is posted.
fn write(printer: &Printer, folder: &Path, warnings: &mut Vec<Diagnostic>) -> Result<Vec<String>> {
    let mut changes = Changes::default();
    for document in StandingsDocument::ALL {
        if printer.has(document) {
            changes.files.push(printer.print(document, warnings)?);
        } else {
            changes.removals.push(document.name().into());
        }
    }
    let names = changes.files.iter().map(|(name, _)| name.clone()).collect();
    Hold::make(printer.app.store, folder)?.commit(changes).map(|_| names)
}
