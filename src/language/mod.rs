//! The languages that pages are printed and answers are read in. Each has one data file here.

mod answers;
mod data;
mod grammar;
mod reasons;
#[cfg(test)]
mod tests;
mod unclear;
mod voice;

pub use answers::in_english;
pub use data::Language;
pub use voice::{Glossary, Voice, capitalized};
