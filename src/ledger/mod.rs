//! All that has happened to a packet since it was built: a list of steps that only grows, each of
//! them some typed events. With the record, it decides every mark.

mod decision;
mod event;
mod history;
mod scan;
mod seat;
mod standing;
mod text;

pub use decision::{Decision, Ruling, Target, compared};
pub use event::{Event, HandIn, HandMark, Receipt, Tries};
pub use history::Ledger;
pub use scan::{Scan, ScannedPage};
pub use seat::{Assignment, Facts, QUIZ, RowId, Seat, Who};
pub use standing::Standing;
