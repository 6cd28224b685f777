//! Writes a term out: its tables, and a page for each student's parents.

mod parents;
mod tables;
mod workbook;

pub use parents::{parent_html, parents_pdf};
pub use tables::{skills_csv, totals_csv};
pub use workbook::workbook;
