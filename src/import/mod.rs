//! Reads the questions that a teacher already has, and writes each as a problem's keys.
//!
//! A reader for each format fills the same [`Quiz`]. Whatever it cannot carry over is an error on that
//! question, and whatever it carries over differently is a note there.

mod calculated;
mod canvas;
mod files;
mod formula;
mod keys;
mod list;
mod moodle;
mod numerals;
mod pictures;
mod problem;
mod quiz;
mod text;
mod xml;

pub use files::read;
pub use problem::{Written, without_empty_keys};
pub use quiz::{Entry, Question, Quiz};
#[cfg(any(test, fuzzing))]
pub use text::plain_text_source;
