//! Reads what students type and compares it with a key. It knows no problem, and a student's text
//! can reach no solver.
//!
//! Text with two ordinary readings is never settled by looking at the key's value: it is
//! [`Unclear`], and the teacher decides.

mod agreement;
mod brackets;
mod cases;
mod clean;
mod collection;
mod compare;
mod digits;
mod display;
mod equation;
mod expected;
mod form;
mod formula;
mod guess;
mod inference;
mod intervals;
mod judgement;
mod latex;
mod letters;
mod lexer;
mod moves;
mod notations;
mod quantity;
mod reading;
mod reason;
mod replace;
mod shape;
mod spoken;
mod subject;
#[cfg(test)]
mod tests;
mod unclear;
mod units;
mod whole_sets;
mod words;
mod working;

pub use agreement::{agreement, described, has_value_of};
pub use compare::{compare, written_as_asked};
pub use expected::{Expected, Precision, Type};
pub use form::Form;
pub use guess::with_drawn_colon;
pub use inference::{letters_in, read_key};
pub use judgement::{Judgement, Verdict};
pub use letters::{MOST_OPTIONS, letter, read_letter};
pub use reading::{Reading, read};
pub use reason::{Doubt, Failure, KeyDoubt, Reason, Refutation, ScanDoubt};
pub use shape::shaped_like;
pub use unclear::Unclear;
pub use units::measure_of;
pub use words::{known_word, names_no_value};
