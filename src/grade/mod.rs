//! From answer files to scores. Nothing here renders or touches the disk.

pub mod analysis;
mod decisions;
pub mod delivery;
mod marking;
pub mod matching;
mod merge;
mod scores;

pub use decisions::{DECISION_HEADINGS, Decision, read_decisions};
pub use delivery::{Delivery, HandedIn, Reader};
pub use marking::Marked;
pub use scores::{Grades, QUIZ, Scored, grade};
