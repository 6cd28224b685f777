//! The one LaTeX maths parser. What it accepts is all that any format has to print.

mod cells;
pub mod commands;
mod flaw;
mod linear;
mod mend;
mod parse;

pub use linear::{Run, linear};
pub use mend::mended;
pub use parse::{check, mathml};
