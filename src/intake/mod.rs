//! Reads answer files: tables, and students' own files of text, YAML or JSON. Also the tables in
//! which a teacher writes decisions.

mod calendar;
mod collector;
mod decisions;
mod forms;
mod grid;
pub mod headings;
pub mod labels;
mod lines;
mod misses;
mod moodle;
mod note;
mod outputs;
mod own;
mod preview;
mod quiz;
mod reader;
mod settings;
mod strings;
mod structured;
mod submission;
#[cfg(test)]
mod tests;
mod time;
mod wordings;
mod zipgrade;

pub use decisions::{DECISION_HEADINGS, DecisionRow, DecisionTable, decision_cells, read_points};
pub use note::FileNote;
pub use preview::{Column, columns};
pub use reader::{Contents, Reader};
pub use settings::FileSettings;
pub use submission::{Entry, GivenVariant, Submission, Texts};
pub use time::When;
