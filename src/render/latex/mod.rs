//! Writes LaTeX that pdflatex and xelatex both accept.

mod chars;
mod figures;
mod prose;

pub use chars::declare_missing;
pub use figures::{drawing, picture};
pub use prose::{document, inlines};
