//! From answer files to scores. Nothing here renders or touches the disk.

pub mod analysis;
mod decisions;
pub mod files;
mod marking;
pub mod matching;
mod merge;
mod scores;
pub mod submission;

pub use decisions::{DECISION_HEADINGS, Decision, read_decisions};
pub use files::Reader;
pub use marking::Marked;
pub use scores::{Grades, QUIZ, Scored, grade};
pub use submission::{Delivery, HandedIn};
