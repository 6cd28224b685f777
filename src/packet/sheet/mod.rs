//! A sheet: which problems to ask, and how.

mod contest;
mod entries;
mod load;
mod parts;
mod picks;
mod spec;

pub use contest::Contest;
pub use load::Sheet;
pub use parts::{Asked, Files, Page, PaperSize, Picking, Question};
pub use spec::SheetSpec;
