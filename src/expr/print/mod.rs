//! Prints values and formulas: as literals that parse back, as a student would type them, and as
//! LaTeX.

mod formula;
mod numbers;
mod operations;
mod pattern;
mod printed;
mod values;

pub use formula::{GREEK, formula};
pub use numbers::number;
pub use pattern::pattern_phrases;
pub use printed::{Level, Notation, Printed};
pub use values::{escape_latex, latex, typed};
