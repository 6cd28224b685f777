//! Adds up any graded packets by student and by skill.

mod assessment;
mod learner;
mod note;
mod practice;
mod roll;
mod skills;
mod sum;
mod tally;

pub use assessment::{Assessment, Attendance};
pub use learner::{Learner, Trend};
pub use note::TermNote;
pub(super) use roll::{RollEntry, aliases, call, namesakes};
pub use skills::worded;
pub use sum::SchoolTerm;
pub use tally::{Mastery, PRACTISE_BELOW, SECURE_FROM, Subtotal};
