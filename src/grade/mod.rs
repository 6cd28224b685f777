//! From answer files to scores. Nothing here renders or touches the disk.

mod files;
mod matching;
mod scores;

pub use files::{Submission, read_answers};
pub use scores::{Grades, Marked, Scored, grade};
