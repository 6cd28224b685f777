//! Prints documents that span several packets, in the look of one of them.

use serde::Serialize;

use super::direction::isolated;
use super::layout::Layouts;
use super::pdf::Typesetter;
use super::typst::{self, Manuscript};
use crate::base::diagnostic::{Diagnostic, Result, shortened};
use crate::packet::Page;

/// In characters. A longer name or title would push the rest off the page.
const LONGEST: usize = 120;

/// What the pages are printed on, and in.
#[derive(Clone, Copy)]
pub struct Letterhead<'a> {
    pub page: &'a Page,
    /// The files of the page's font, unless that is an installed one.
    pub fonts: &'a [Vec<u8>],
    pub layouts: &'a Layouts,
}

impl Letterhead<'_> {
    /// Sets `NAME.typ` as `NAME.pdf`.
    pub(super) fn pdf(self, name: &str, context: &impl Serialize, warnings: &mut Vec<Diagnostic>) -> Result<Vec<u8>> {
        let manuscript = Manuscript {
            two_up: None,
            has_sequel: false,
            papers: Vec::new(),
            name: format!("{name}.pdf"),
            text: self.layouts.render(&format!("{name}.typ"), context)?,
            places: Vec::new(),
            files: Default::default(),
        };
        let typeset = Typesetter::new(self.layouts, self.page, self.fonts, &|_| None).pdf(manuscript)?;
        warnings.extend(typeset.complaints.warnings());
        Ok(typeset.proof.pdf.0)
    }
}

/// A name or a title as a Typst string, which keeps its place in a line whichever way it is read.
pub(super) fn name_string(name: &str) -> String {
    typst::string(&isolated(&shortened(name, LONGEST)))
}
