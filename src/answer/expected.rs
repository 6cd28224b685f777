//! What a question expects of an answer, apart from its value.

use super::form::Form;
use crate::expr::Value;
use crate::number::{Decimal, Rational};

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
