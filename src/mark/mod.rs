//! Marks one answer against one part. The verdict and its reason are data; nothing here prints.

mod audit;
mod choice;
mod echo;
mod effect;
mod marker;
mod mistakes;
mod options;
mod written;

pub use audit::{audit, audit_fully};
pub use choice::{Options, mark};
pub use echo::Likenesses;
pub use marker::Mark;
pub use options::{Guessing, OptionMaker, own_options};
pub use written::follow_through;
