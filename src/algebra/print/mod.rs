//! Prints formulas, in the expression language and as LaTeX.

mod formula;
mod operations;
pub(super) mod printed;

pub use formula::{GREEK, latex_name, number};
pub use printed::{Level, Notation, Printed, fenced};
