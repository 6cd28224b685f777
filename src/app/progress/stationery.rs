//! How a term's documents look: as its last packet does.

use std::path::Path;

use crate::app::build::Printing;
use crate::app::build::amend::printing_as_before;
use crate::app::job::App;
use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::grade::term::SchoolTerm;
use crate::packet::Page;
use crate::render::Letterhead;
use crate::store::PacketFolder;

pub(super) struct Stationery {
    pub page: Page,
    pub printing: Printing,
}

impl Stationery {
    /// `templates` takes the place of that packet's.
    pub fn of(app: App, term: &SchoolTerm, templates: Option<&Path>, warnings: &mut Vec<Diagnostic>) -> Result<Self> {
        let last = term.assessments.last().ok_or_else(|| error!("there are no marks yet").hint("grade a class set"))?;
        let folder = PacketFolder::new(app.store, &last.folder);
        let record = folder.record()?;
        let printing = printing_as_before(&folder, &record, templates, warnings)?;
        Ok(Self { page: record.load_sheet()?.page, printing })
    }

    pub fn letterhead(&self) -> Letterhead<'_> {
        Letterhead { page: &self.page, fonts: &self.printing.fonts, layouts: &self.printing.layouts }
    }
}
