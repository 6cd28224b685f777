//! Settings of the page that take the place of a sheet's own.

use crate::packet::{Page, PaperSize};

#[derive(Default)]
pub struct Look {
    pub paper: Option<PaperSize>,
    pub columns: Option<usize>,
    pub large_print: bool,
    pub hints: Option<bool>,
    pub scan: bool,
    pub answer_sheet: bool,
    pub single_sided: bool,
    pub two_up: bool,
    pub filled_key: bool,
    pub projector: bool,
    pub full_solutions: bool,
    /// An installed font's name, or a path from the current folder.
    pub font: Option<String>,
}

impl Look {
    pub(super) fn apply(&self, page: &mut Page) {
        page.paper = self.paper.unwrap_or(page.paper);
        page.columns = self.columns.unwrap_or(page.columns);
        page.large_print |= self.large_print;
        page.hints = self.hints.unwrap_or(page.hints);
        page.scan |= self.scan;
        page.answer_sheet |= self.answer_sheet;
        page.single_sided |= self.single_sided;
        page.two_up |= self.two_up;
        page.filled_key |= self.filled_key;
        page.projector |= self.projector;
        page.full_solutions |= self.full_solutions;
        if let Some(font) = &self.font {
            page.name_font("--font", font);
            page.may_lack_font = false;
        }
    }
}
