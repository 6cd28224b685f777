//! Reads an answer with the reader for its type.

use super::cases::CaseReader;
use super::expected::{Ambiguity, Expected, Precision, Type};
use super::letters::{MOST_OPTIONS, letter, read_letter};
use super::unclear::{Read, Unclear};
use super::whole_sets::{self, WholeSet};
use super::{clean, collection, equation, intervals, notations, words, working};
use crate::base::budget::Limits;
use crate::base::diagnostic::Source;
use crate::base::table::ROUNDED;
use crate::expr::{self, Shape, Value};

#[derive(Clone, Debug)]
pub enum Reading {
    Blank,
    /// Its numbers are formulas still, just as they were written.
    Value(Value),
    /// Free text, to be compared with the key's words.
    Words(String),
    Wholes(WholeSet),
}

const LONGEST: usize = 200_000;
const LITERALS: [&str; 12] = [
    "set([",
    "interval(",
    "union(",
    "pattern([",
    "person('",
    "vector([",
    "matrix([",
    "ratio(",
    "time(",
    "with_remainder(",
    "numeral(",
    "quantity(",
];

/// Reads an answer. `like` is the key, of which only the shape is used: which brackets and commas
/// to expect.
pub fn read(text: &str, expected: &Expected, like: Option<&Value>) -> Read<Reading> {
    let typed = clean::trimmed(text);
    let denies_the_key = words::denies_a_value(typed) && like.is_some_and(|key| key.rational().is_some());
    if denies_the_key || (like.is_some() && words::is_alias(typed, expected)) {
        return Ok(Reading::Words(typed.into()));
    } else if clean::is_blank(typed, expected) {
        return Ok(Reading::Blank);
    } else if typed.len() > LONGEST {
        return Err(Unclear::TooLongToRead);
    } else if typed.starts_with('#') && (typed.ends_with(['?', '!', '#']) || typed == "#N/A") {
        return Err(Unclear::SpreadsheetError);
    } else if is_rounded_cell(typed, expected) {
        return Err(Unclear::RoundedCell);
    } else if let Some(value) = literal(typed) {
        return Ok(Reading::Value(value));
    }
    let text = || clean::plain(typed);
    Ok(match expected.kind {
        Type::Text if typed.contains("\\text") || typed.contains("\\math") => {
            Reading::Words(text().unwrap_or_else(|_| typed.into()))
        }
        Type::Text => Reading::Words(typed.into()),
        Type::Manual => return Err(Unclear::ForTheTeacher),
        Type::Choice => match read_letter(typed, MOST_OPTIONS, expected) {
            Some((index, "")) => Reading::Words(letter(index)),
            _ => return Err(Unclear::NotALetter),
        },
        Type::Pattern => Reading::Wholes(whole_sets::read(&text()?)?),
        Type::Formula if let Some(like) = like => Reading::Value(formula(typed, expected, like)?),
        kind => Reading::Value(value(&text()?, kind, expected, like)?),
    })
}

/// One formula, or else several by cases.
fn formula(typed: &str, expected: &Expected, key: &Value) -> Read<Value> {
    let first_case = key.cases().and_then(|cases| cases.into_iter().next());
    let like = first_case.as_ref().map_or(key, |case| &case.value);
    let one = |text: &str, expected: &Expected| value(text, Type::of(like), expected, Some(like));
    // Commas part both the cases and a list's items, so a case must have as many items as the key.
    let in_a_case = |text: &str, expected: &Expected| {
        let value = one(text, expected)?;
        let length = |value: &Value| value.items().map(|items| items.len());
        if length(&value) == length(like) { Ok(value) } else { Err(Unclear::NotUnderstood) }
    };
    let by_cases = || CaseReader { expected, value: &in_a_case }.read(typed);
    clean::plain(typed).and_then(|text| one(&text, expected)).or_else(|unclear| by_cases().or(Err(unclear)))
}

/// The reader of workbooks marks such a cell with the sign that students put before a rounded answer.
fn is_rounded_cell(text: &str, expected: &Expected) -> bool {
    let may_be_typed = |number: &str| {
        number.starts_with(' ')
            || (expected.precision != Precision::Exact && number.len() < 14 && !number.ends_with('%'))
    };
    text.strip_prefix(ROUNDED).is_some_and(|number| !may_be_typed(number))
}

/// From text that is plain already.
fn value(text: &str, kind: Type, expected: &Expected, like: Option<&Value>) -> Read<Value> {
    match kind {
        Type::Boolean => words::truth(text, expected).map(Value::Bool),
        Type::Interval => intervals::read(text, expected),
        Type::List | Type::Set => collection::read(text, expected, like),
        Type::Vector => collection::array(text, &Shape::Vector, expected, like),
        Type::Matrix => collection::array(text, &Shape::Matrix, expected, like),
        Type::Equation => {
            equation::read(text, expected, if let Some(Value::Relation(key)) = like { Some(key) } else { None })
        }
        Type::Time if expected.ambiguity == Some(Ambiguity::Ratio) && notations::time(text).is_none() => {
            notations::read(text, Type::Ratio, expected, like)
                .ok()
                .filter(|ratio| ratio.shape().is_some())
                .ok_or(Unclear::NotWrittenAs("a time of day"))
        }
        Type::Ratio | Type::Time | Type::Remainder | Type::Numeral | Type::Quantity => {
            notations::read(text, kind, expected, like)
        }
        _ if like.is_some() && text.matches(':').count() == 1 => notations::read(text, Type::Ratio, expected, like),
        _ => working::read(text, expected).map(Value::Formula),
    }
}

/// A value written just as `solve --json` writes it. Nothing that calculates is one.
fn literal(text: &str) -> Option<Value> {
    LITERALS.iter().find(|call| text.starts_with(**call))?;
    let place = Source::new("answer", text).place(0..0);
    let value = expr::constant(&expr::parse(text, &place).ok()?, &place, Limits::TYPED).ok()?;
    let is_own = |literal: String| literal.replace(' ', "") == text.replace(' ', "");
    if !is_own(value.literal()) && !is_own(value.to_string()) {
        return None;
    }
    value.try_map(&mut |leaf| leaf.as_formula().map(Value::Formula)).ok()
}
