//! The documents of the standings. The PDFs look as the first round's papers do.

use std::path::Path;

use serde::Deserialize;
use ts_rs::TS;

use super::gather::Gathered;
use crate::app::build::amend::printing_as_before;
use crate::app::job::App;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::render::standings::{certificates_pdf, standings_csv, standings_pdf, teams_csv};
use crate::render::{File, Letterhead};
use crate::store::PacketFolder;

/// How many places have certificates of their own, unless the coach says.
pub const USUAL_PLACES: usize = 3;

#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum StandingsDocument {
    Poster,
    Certificates,
    Students,
    Teams,
}

impl StandingsDocument {
    pub const ALL: [Self; 4] = [Self::Poster, Self::Certificates, Self::Students, Self::Teams];

    pub fn name(self) -> &'static str {
        match self {
            Self::Poster => "standings.pdf",
            Self::Certificates => "certificates.pdf",
            Self::Students => "standings.csv",
            Self::Teams => "team-standings.csv",
        }
    }
}

pub(super) struct Printer<'a> {
    pub app: App<'a>,
    pub gathered: &'a Gathered,
    pub places: usize,
    /// In place of the first round's.
    pub templates: Option<&'a Path>,
}

impl Printer<'_> {
    /// Whether a document would have anything in it.
    pub fn has(&self, document: StandingsDocument) -> bool {
        let standings = &self.gathered.standings;
        match document {
            StandingsDocument::Poster => cfg!(feature = "pdf"),
            StandingsDocument::Certificates => {
                cfg!(feature = "pdf") && (self.places > 0 || !standings.individuals.is_empty())
            }
            StandingsDocument::Students => !standings.individuals.is_empty(),
            StandingsDocument::Teams => !standings.teams.is_empty(),
        }
    }

    pub fn print(&self, document: StandingsDocument, warnings: &mut Vec<Diagnostic>) -> Result<File> {
        let bytes = match document {
            StandingsDocument::Students => standings_csv(&self.gathered.in_english()),
            StandingsDocument::Teams => teams_csv(&self.gathered.in_english()),
            StandingsDocument::Poster | StandingsDocument::Certificates => self.pdf(document, warnings)?,
        };
        Ok((document.name().into(), bytes))
    }

    fn pdf(&self, document: StandingsDocument, warnings: &mut Vec<Diagnostic>) -> Result<Vec<u8>> {
        let folder = PacketFolder::new(self.app.store, &self.gathered.standings.rounds[0].folder);
        let record = folder.record()?;
        let printing = printing_as_before(&folder, &record, self.templates, warnings)?;
        let page = record.load_sheet()?.page;
        let letterhead = Letterhead { page: &page, fonts: &printing.fonts, layouts: &printing.layouts };
        let posting = self.gathered.posting(record.language, record.conventions.decimal);
        if document == StandingsDocument::Certificates {
            certificates_pdf(&posting, self.places, letterhead, warnings)
        } else {
            standings_pdf(&posting, letterhead, warnings)
        }
    }
}
