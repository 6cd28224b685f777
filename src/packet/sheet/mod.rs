//! A sheet: which problems to ask, and how.

mod contest;
mod entries;
mod inputs;
mod load;
mod parts;
mod picks;
mod spec;
mod tiers;

pub use contest::{TeamRule, TieBreak};
pub use entries::MOST_QUESTIONS;
pub use inputs::{Files, Picking};
pub use load::Sheet;
pub use parts::{Asked, FieldShape, Page, PaperSize, Question, Scan};
pub use spec::SheetSpec;
