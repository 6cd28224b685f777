//! How large a file may be, and the errors for one that is not opened.

use crate::base::diagnostic::{Diagnostic, Result, error, grouped};

/// What a file may hold, and also all that an archive or a workbook inflates to.
pub const MOST_BYTES: u64 = 500_000_000;
/// From a sheet's first row and column to its last filled ones.
const MOST_CELLS: usize = 20_000_000;

pub fn too_large(name: &str) -> Diagnostic {
    error!("{name} holds more than {} MB", MOST_BYTES / 1_000_000).hint("split it into several files")
}

pub fn unreadable(name: &str, why: impl std::fmt::Display) -> Diagnostic {
    error!("{name} cannot be opened: {why}").hint("save it again as CSV or xlsx, with no password")
}

/// How far the current sheet of a workbook spreads, and how much all its sheets hold.
#[derive(Default)]
pub struct Extent {
    pub height: usize,
    pub width: usize,
    bytes: usize,
}

impl Extent {
    /// Takes in some text that ends in a row and a column, both counted from 1.
    pub fn grow(&mut self, name: &str, row: usize, column: usize, bytes: usize) -> Result<()> {
        self.height = self.height.max(row);
        self.width = self.width.max(column);
        self.bytes = self.bytes.saturating_add(bytes);
        if self.height.saturating_mul(self.width) > MOST_CELLS {
            let error = error!("a sheet of {name} spreads over more than {} cells", grouped(MOST_CELLS));
            return Err(error.hint("clear any stray cell far from the table, or save it as CSV"));
        }
        if self.bytes as u64 > MOST_BYTES { Err(too_large(name)) } else { Ok(()) }
    }

    /// Each cell of a sheet, even an empty one, takes a comma.
    pub fn end_sheet(&mut self) {
        *self = Self { bytes: self.bytes.saturating_add(self.height * self.width), ..Self::default() };
    }
}
