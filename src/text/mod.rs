//! From a template to a document tree: Tera, then maths, then Markdown.
//!
//! A substituted value never becomes source text. It travels through Tera and Markdown as a token
//! and is printed last, once it is known whether it stands in words or in maths.

pub mod blank;
mod decimal;
mod functions;
mod markdown;
pub mod maths;
mod pieces;
mod spans;
mod substitute;
mod template;
#[cfg(test)]
mod tests;

pub use crate::base::document::{Align, Block, Document, Inline, Table, plain};
pub use crate::number::Decimal;
pub use functions::name_functions;
pub use pieces::{Piece, THIN_SPACE};
pub use template::{Template, tera_error};
