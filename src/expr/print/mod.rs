//! Prints values: as literals that parse back, as a student would type them, and as LaTeX.

mod cases;
mod compound;
mod formula;
mod pattern;
mod values;

pub use formula::shown;
pub use pattern::pattern_phrases;
pub use values::{escape_latex, inequalities, latex, typed};

pub use crate::algebra::print::{Level, Notation, Printed};
