//! The jobs that grade a packet. Each opens a [`desk::Desk`], adds events to the ledger, grades, and
//! saves all or nothing.

mod changes;
mod conflicts;
mod copies;
mod decision_list;
mod desk;
mod edits;
mod hand_ins;
mod history;
mod marks;
pub mod matching;
#[cfg(test)]
mod model;
mod placing;
pub mod questions;
mod receive;
mod rekey;
mod results;
mod rows;
mod run;
mod save;
mod scan_view;
mod scans;
mod sorting;
pub mod step;
#[cfg(test)]
mod tests;
pub mod view;

pub use changes::ScoreChange;
pub use desk::{Desk, with_grades};
pub use hand_ins::file_hand_ins;
pub use results::{Documents, ONE_YEAR_GROUP};
pub use run::{GradeFiles, Graded};
