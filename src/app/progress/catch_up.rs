//! Builds the packet of catch-up sheets.

use std::path::PathBuf;

use super::stationery::Stationery;
use crate::app::build::{Built, Site};
use crate::app::job::{App, Outcome, Stage};
use crate::grade::term::SchoolTerm;
use crate::packet::catch_up::{AskedSheet, deal};
use crate::render::Format;
use crate::store::PacketFolder;

pub enum CatchUp {
    Made(Box<Built>),
    /// This folder has a packet, whose papers may be out.
    Kept(PathBuf),
    /// Nobody has lost a point.
    Needless,
}

pub(super) struct CatchUpSet {
    pub folder: PathBuf,
    /// The last packet's unless given.
    pub formats: Vec<Format>,
    pub force: bool,
    /// How many sets stand beside this one. Each has draws and codes of its own.
    pub round: u32,
}

impl CatchUpSet {
    pub fn make(self, app: App, term: &SchoolTerm, stationery: Stationery) -> Outcome<CatchUp> {
        if !self.force && PacketFolder::new(app.store, &self.folder).holds_packet() {
            return Ok(CatchUp::Kept(self.folder));
        }
        let plans = term.catch_up_plans();
        if plans.is_empty() {
            return Ok(CatchUp::Needless);
        }
        let site = Site::open(app.store, self.folder.clone(), self.force)?;
        // Another run may have made them while this one waited its turn.
        if site.earlier.is_some() {
            return Ok(CatchUp::Kept(self.folder));
        }
        let origins: Vec<&AskedSheet> = term.assessments.iter().map(|assessment| &assessment.origin).collect();
        let mut edition = site.edition.clone();
        edition.number = edition.number.saturating_add(self.round);
        let mut warnings = Vec::new();
        let mut packet = deal(&origins, plans, &edition, &app.progress(Stage::Drawing), &mut warnings)?;

        let Stationery { page, mut printing } = stationery;
        packet.sheet.page.font = page.font;
        packet.sheet.page.may_lack_font = page.may_lack_font;
        printing.formats = if self.formats.is_empty() { usual_formats(app, term) } else { self.formats };
        Ok(CatchUp::Made(Box::new(site.publish(app, packet, printing, warnings)?)))
    }
}

/// Those on paper of the last packet that has any. A quiz cannot give each student other questions.
fn usual_formats(app: App, term: &SchoolTerm) -> Vec<Format> {
    for assessment in term.assessments.iter().rev() {
        let mut formats = PacketFolder::new(app.store, &assessment.folder).printed_formats();
        formats.retain(|format| !format.is_quiz());
        if !formats.is_empty() {
            return formats;
        }
    }
    vec![if cfg!(feature = "pdf") { Format::Pdf } else { Format::Html }]
}
