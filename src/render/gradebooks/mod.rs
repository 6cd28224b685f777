//! Scores as a workbook, and as files for Canvas and Moodle to import. Absent students are left out
//! of those two, because an empty cell there erases a grade.

mod canvas;
mod ids;
mod moodle;
mod workbook;

pub use canvas::canvas;
pub use moodle::moodle;
pub use workbook::workbook;
