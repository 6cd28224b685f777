//! The built-in functions and constants. docs/functions.md describes each, with examples that
//! run as tests.

mod arithmetic;
mod counting;
mod function;
mod lists;
mod number_theory;
mod sets;

pub use function::{Function, check_arity};

use super::value::{Person, Value};
use crate::number::Number;

pub fn functions() -> impl Iterator<Item = &'static Function> {
    [arithmetic::FUNCTIONS, lists::FUNCTIONS, number_theory::FUNCTIONS, counting::FUNCTIONS, sets::FUNCTIONS]
        .into_iter()
        .flatten()
}

pub fn function(name: &str) -> Option<&'static Function> {
    functions().find(|function| function.usage.strip_prefix(name).is_some_and(|rest| rest.starts_with('(')))
}

pub const CONSTANTS: [&str; 3] = ["pi", "inf", "names"];

pub fn constant(name: &str) -> Option<Value> {
    match name {
        "pi" => Some(Number::pi().into()),
        "inf" => Some(Number::Infinite { negative: false }.into()),
        "names" => Some(Value::list(Person::all().map(Value::Person))),
        _ => None,
    }
}
