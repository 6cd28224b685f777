//! Reads what students type and compares it with a key. It knows no problem, and a student's text
//! can reach no solver.
//!
//! Text with two ordinary readings is never settled by looking at the key's value: it is
//! [`Unclear`], and the teacher decides.

mod clean;
mod collection;
mod compare;
mod expected;
mod form;
mod formula;
mod intervals;
mod judgement;
mod letters;
mod lexer;
mod polynomial;
mod quantity;
mod reading;
mod reason;
mod spoken;
mod term;
#[cfg(test)]
mod tests;
mod unclear;
mod whole_sets;
mod words;

pub use compare::{compare, has_shape, written_as_asked};
pub use expected::{Expected, Precision, Type};
pub use form::Form;
pub use judgement::{Judgement, Verdict};
pub use letters::{MOST_OPTIONS, letter, read_letter};
pub use reading::{Reading, read};
pub use reason::{Doubt, Failure, KeyDoubt, Reason, Refutation};
pub use term::Term;
pub use unclear::Unclear;
pub use words::known_word;
