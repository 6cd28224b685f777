//! A sheet: which problems to ask, and how.

mod contest;
mod entries;
mod load;
mod parts;
mod picks;
mod spec;
mod tiers;

pub use contest::{TeamRule, TieBreak};
pub use entries::MOST_QUESTIONS;
pub use load::Sheet;
pub use parts::{Asked, FieldShape, Files, Page, PaperSize, Picking, Question, Scan};
pub use spec::SheetSpec;
