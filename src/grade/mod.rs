//! From answer files to scores. Nothing here renders or touches the disk.

pub mod analysis;
mod decisions;
mod marking;
pub mod matching;
mod merge;
mod scores;

pub use crate::intake::Reader;
pub use crate::intake::submission::{Delivery, HandedIn};
pub use decisions::{DECISION_HEADINGS, Decision, read_decisions};
pub use marking::Marked;
pub use scores::{Grades, QUIZ, Scored, grade};
