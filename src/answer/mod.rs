//! Reads what students type and compares it with a key. It knows no problem, and a student's text
//! can reach no solver.
//!
//! Text with two ordinary readings is never settled by looking at the key's value: it is
//! [`Unclear`], and the teacher decides.

mod clean;
mod collection;
mod compare;
mod form;
mod formula;
mod intervals;
mod letters;
mod lexer;
mod polynomial;
mod quantity;
mod spoken;
mod term;
#[cfg(test)]
mod tests;
mod whole_sets;
mod words;

use serde::Serialize;

pub use compare::{compare, has_shape, written_as_asked};
pub use form::Form;
pub use letters::{MOST_OPTIONS, letter, read_letter};
pub use term::Term;
pub use whole_sets::WholeSet;
pub use words::known_word;

use crate::base::budget::Limits;
use crate::base::diagnostic::Source;
use crate::expr::{self, Value};
use crate::number::Rational;
use crate::text::Decimal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Correct,
    Wrong,
    Blank,
    /// The right value, not written as asked.
    Form,
    /// The teacher decides.
    Review,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        ["correct", "wrong", "blank", "form", "review"][self as usize]
    }
}

/// A verdict and the reason for it, which is empty where there is nothing to add.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub verdict: Verdict,
    pub reason: String,
}

impl Judgement {
    pub fn new(verdict: Verdict, reason: impl Into<String>) -> Self {
        Self { verdict, reason: reason.into() }
    }

    pub fn right_if(right: bool) -> Self {
        Self::new(if right { Verdict::Correct } else { Verdict::Wrong }, "")
    }
}

/// Why an answer could not be read with confidence.
#[derive(Clone, Debug)]
pub struct Unclear(pub String);

type Read<T> = Result<T, Unclear>;

fn unclear<T>(why: impl Into<String>) -> Read<T> {
    Err(Unclear(why.into()))
}

impl From<Unclear> for Judgement {
    fn from(unclear: Unclear) -> Self {
        Self::new(Verdict::Review, unclear.0)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Type {
    Integer,
    #[default]
    Number,
    Formula,
    List,
    Set,
    Interval,
    Pattern,
    Boolean,
    Text,
    Choice,
    /// Marked by the teacher, as a proof is.
    Manual,
}

impl Type {
    pub const NAMES: [(&str, Self); 11] = [
        ("integer", Self::Integer),
        ("number", Self::Number),
        ("formula", Self::Formula),
        ("list", Self::List),
        ("set", Self::Set),
        ("interval", Self::Interval),
        ("pattern", Self::Pattern),
        ("boolean", Self::Boolean),
        ("text", Self::Text),
        ("choice", Self::Choice),
        ("manual", Self::Manual),
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize].0
    }

    pub fn of(key: &Value) -> Self {
        match key {
            Value::Number(_) => Self::Number,
            Value::Bool(_) => Self::Boolean,
            Value::Text(_) | Value::Person(_) => Self::Text,
            Value::List(_) | Value::Position(_) => Self::List,
            Value::Set(_) => Self::Set,
            Value::Intervals(_) => Self::Interval,
            Value::Pattern(_) => Self::Pattern,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Precision {
    #[default]
    Exact,
    Places(u8),
    /// An absolute tolerance.
    Within(Rational),
}

/// What a question expects, apart from the value.
#[derive(Clone, Debug, Default)]
pub struct Expected {
    pub kind: Type,
    /// `None` asks for rational keys to be evaluated, and takes others in any form.
    pub form: Option<Form>,
    pub precision: Precision,
    pub unit: Option<String>,
    pub decimal: Decimal,
    /// The question's words, in lower case. Where there is no `unit`, they say which may follow a number.
    pub question: String,
    pub variables: Vec<String>,
    /// The words that an answer could be made of, each with its other names.
    pub words: Vec<(String, Vec<String>)>,
}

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
        return unclear("it is too long to read");
    } else if typed.starts_with('#') && (typed.ends_with(['?', '!', '#']) || typed == "#N/A") {
        return unclear("a spreadsheet replaced the answer with an error");
    } else if typed.starts_with(crate::base::table::ROUNDED) {
        return unclear("it is rounded, perhaps by a spreadsheet");
    } else if let Some(value) = literal(typed) {
        return Ok(Reading::Term(Term::Value(value)));
    }
    let text = || clean::plain(typed);
    Ok(match expected.kind {
        Type::Text if typed.contains("\\text") => Reading::Words(text().unwrap_or_else(|_| typed.into())),
        Type::Text => Reading::Words(typed.into()),
        Type::Manual => return unclear("the teacher marks this"),
        Type::Choice => match read_letter(typed, MOST_OPTIONS, expected) {
            Some((index, "")) => Reading::Words(letter(index)),
            _ => return unclear("it is not one option's letter"),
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
