//! Shows how a roster's columns would be read, so that the teacher can confirm or correct them.

use serde::Serialize;

use super::layout::{Layout, RosterTable};
use super::mapping::Mapping;
use super::names::most;
use super::read::tabs;
use super::vocabulary::Meaning;
use crate::base::diagnostic::shortened;
use crate::base::table::{Input, letters};

#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct RosterColumns {
    /// Empty for a plain list of names.
    pub columns: Vec<RosterColumn>,
    /// Whether the first row is taken for headings.
    pub has_headings: bool,
    /// Nothing about the columns needs to be confirmed.
    pub is_sure: bool,
}

#[derive(Clone, Debug, Serialize, ts_rs::TS)]
pub struct RosterColumn {
    pub heading: String,
    /// Its first cell that is not empty.
    pub example: String,
    /// A word that a mapping takes; empty if it is not known.
    pub meaning: String,
    /// What a mapping calls it: its heading, or its letter where that is not its own.
    pub name: String,
}

/// Those of the first tab that is in doubt, or else of the first that is a table.
pub fn roster_columns(inputs: &[Input], map: &[(String, String)]) -> RosterColumns {
    let mapping = Mapping::read(map, inputs).unwrap_or_default();
    let rows: Vec<_> = inputs.iter().map(|input| input.rows().unwrap_or_default()).collect();
    let mut shown = Vec::new();
    for tab in tabs(inputs, &rows, &mapping) {
        if let Layout::Table(table) = &tab.layout {
            shown.push(RosterColumns {
                columns: (0..table.width()).map(|column| describe(table, column)).collect(),
                has_headings: table.headings.is_some(),
                is_sure: table.check(&tab.input.source).is_ok()
                    && table.unknown().all(|column| holds_marks(table, column)),
            });
        }
    }
    let plain = RosterColumns { columns: Vec::new(), has_headings: false, is_sure: true };
    shown.into_iter().min_by_key(|columns| columns.is_sure).unwrap_or(plain)
}

/// Whether a column has short numbers, as a gradebook's assignments do.
fn holds_marks(table: &RosterTable, column: usize) -> bool {
    let is_mark = |cell: &str| {
        let digits = cell.bytes().take_while(u8::is_ascii_digit).count();
        (1..=3).contains(&digits)
    };
    most(table.sample(column), is_mark)
}

fn describe(table: &RosterTable, column: usize) -> RosterColumn {
    RosterColumn {
        heading: shortened(table.heading(column), 120),
        example: shortened(table.sample(column).next().unwrap_or_default(), 40),
        meaning: table.meaning(column).map_or("", Meaning::word).into(),
        name: table.headings.map_or_else(|| letters(column), |headings| headings.name_of(column)),
    }
}
