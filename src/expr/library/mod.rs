//! The built-in functions and constants. docs/functions.md describes each, with examples that
//! run as tests.

mod arithmetic;
mod counting;
mod elementary;
mod formulas;
mod function;
mod geometry;
mod groups;
mod lists;
mod notations;
mod number_theory;
mod sets;
mod statistics;
mod symmetry;

use std::sync::LazyLock;

pub use formulas::are_equivalent;
pub use function::{Function, check_arity};
pub use statistics::nothing_first;

use super::value::{Person, Value};
use crate::base::budget::{Budget, Limits};
use crate::number::Number;

pub fn functions() -> impl Iterator<Item = &'static Function> {
    [arithmetic::FUNCTIONS, lists::FUNCTIONS, number_theory::FUNCTIONS, counting::FUNCTIONS, sets::FUNCTIONS]
        .into_iter()
        .flatten()
        .chain(groups::FUNCTIONS)
        .chain(symmetry::FUNCTIONS)
        .chain(school_functions())
}

fn school_functions() -> impl Iterator<Item = &'static Function> {
    [elementary::FUNCTIONS, formulas::FUNCTIONS, geometry::FUNCTIONS, notations::FUNCTIONS, statistics::FUNCTIONS]
        .into_iter()
        .flatten()
}

/// Format 1 lets bare words be text where they mean nothing else. These names must not change that.
pub fn is_school_name(name: &str) -> bool {
    ["e", "i"].contains(&name) || school_functions().any(|function| function.name() == name)
}

pub fn works_on_formulas(name: &str) -> bool {
    formulas::FUNCTIONS.iter().any(|function| function.name() == name)
}

pub fn function(name: &str) -> Option<&'static Function> {
    functions().find(|function| function.usage.strip_prefix(name).is_some_and(|rest| rest.starts_with('(')))
}

/// Those worth suggesting for a mistyped name.
pub const CONSTANTS: [&str; 3] = ["pi", "inf", "names"];

static E: LazyLock<Option<Number>> = LazyLock::new(|| Number::small(1).exp(&Budget::new(Limits::DRAW)).ok());

pub fn constant(name: &str) -> Option<Value> {
    match name {
        "e" => E.clone().map(Value::Number),
        "i" => Some(Number::i().into()),
        "pi" => Some(Number::pi().into()),
        "inf" => Some(Number::Infinite { negative: false }.into()),
        "names" => Some(Value::list(Person::all().map(Value::Person))),
        _ => None,
    }
}
