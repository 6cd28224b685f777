//! Marks one answer against one part. The verdict and its reason are data; nothing here prints.

mod audit;
mod choice;
mod distractors;
mod effect;
mod marker;
mod mistakes;
mod neighbours;
mod variants;
mod written;

pub use audit::{audit, audit_fully};
pub use choice::{Options, mark};
pub use distractors::options;
pub use marker::Mark;
pub use written::follow_through;
