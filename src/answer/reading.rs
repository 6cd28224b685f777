//! Reads an answer with the reader for its type.

use super::expected::{Expected, Type};
use super::letters::{MOST_OPTIONS, letter, read_letter};
use super::term::Term;
use super::unclear::{Read, Unclear};
use super::whole_sets::{self, WholeSet};
use super::{clean, collection, intervals, quantity, words};
use crate::base::budget::Limits;
use crate::base::diagnostic::Source;
use crate::expr::{self, Value};

#[derive(Clone, Debug)]
pub enum Reading {
    Blank,
    Term(Term),
    /// Free text, to be compared with the key's words.
    Words(String),
    Wholes(WholeSet),
}

const LONGEST: usize = 200_000;

/// Reads an answer. `like` is the key, of which only the shape is used: which brackets and commas
/// to expect.
pub fn read(text: &str, expected: &Expected, like: Option<&Value>) -> Read<Reading> {
    let typed = clean::trimmed(text);
    if clean::is_blank(typed, expected) {
        return Ok(Reading::Blank);
    } else if typed.len() > LONGEST {
        return Err(Unclear::TooLongToRead);
    } else if typed.starts_with('#') && (typed.ends_with(['?', '!', '#']) || typed == "#N/A") {
        return Err(Unclear::SpreadsheetError);
    } else if typed.starts_with(crate::base::table::ROUNDED) {
        return Err(Unclear::RoundedCell);
    } else if let Some(value) = literal(typed) {
        return Ok(Reading::Term(Term::Value(value)));
    }
    let text = || clean::plain(typed);
    Ok(match expected.kind {
        Type::Text if typed.contains("\\text") => Reading::Words(text().unwrap_or_else(|_| typed.into())),
        Type::Text => Reading::Words(typed.into()),
        Type::Manual => return Err(Unclear::ForTheTeacher),
        Type::Choice => match read_letter(typed, MOST_OPTIONS, expected) {
            Some((index, "")) => Reading::Words(letter(index)),
            _ => return Err(Unclear::NotALetter),
        },
        Type::Boolean => Reading::Term(Term::Value(Value::Bool(words::truth(&text()?, expected)?))),
        Type::Pattern => Reading::Wholes(whole_sets::read(&text()?)?),
        Type::Interval => Reading::Term(Term::Value(intervals::read(&text()?, expected)?)),
        Type::List | Type::Set => Reading::Term(collection::read(&text()?, expected, like)?),
        Type::Formula if like.is_some_and(|like| like.items().is_some()) => {
            Reading::Term(collection::read(&text()?, expected, like)?)
        }
        Type::Integer | Type::Number | Type::Formula => Reading::Term(quantity::read(&text()?, expected)?),
    })
}

/// A value written as `solve --json` writes it.
fn literal(text: &str) -> Option<Value> {
    ["set([", "interval(", "union(", "pattern([", "person('"].iter().find(|call| text.starts_with(**call))?;
    let place = Source::new("answer", text).place(0..0);
    expr::constant(&expr::parse(text, &place).ok()?, &place, Limits::TYPED).ok()
}
