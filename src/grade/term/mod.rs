//! Adds up any graded packets by student and by skill.

mod assessment;
mod learner;
mod note;
mod practice;
mod roll;
mod skills;
mod sum;
mod tally;

pub use assessment::{Assessment, Sitting};
pub use learner::{Learner, Trend};
pub use note::Note;
pub use skills::worded;
pub use sum::Term;
pub use tally::{Mastery, PRACTISE_BELOW, SECURE_FROM, Tally};
