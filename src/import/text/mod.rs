//! Turns other programs' HTML and plain text into a problem's text, which prints the same.

mod blocks;
mod html;
pub mod marks;
mod mathml;
mod reader;
mod source;

pub use html::plain_text;
pub use reader::{Files, Style, Texts, plain_text_source, without_variant_code};
pub use source::{Dollars, maths_at, starting_a_line};
