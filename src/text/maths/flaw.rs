//! What is wrong with some LaTeX, and where.

use std::ops::Range;

pub struct Flaw {
    pub message: String,
    /// The bytes of the LaTeX.
    pub range: Range<usize>,
}
