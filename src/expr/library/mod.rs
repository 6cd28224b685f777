//! The built-in functions and constants. docs/functions.md describes each, with examples that
//! run as tests.

mod arithmetic;
mod counting;
mod lists;
mod number_theory;
mod sets;

use std::ops::RangeInclusive;

use super::compile::check_arity;
use super::{Person, Value};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::number::Number;

#[derive(Debug)]
pub struct Function {
    /// How it is called, such as `replace(xs, i, x)`.
    pub usage: &'static str,
    pub arity: RangeInclusive<usize>,
    run: fn(&[Value], &Budget) -> Result<Value>,
}

const MANY: usize = usize::MAX;

const fn define(
    usage: &'static str,
    arity: RangeInclusive<usize>,
    run: fn(&[Value], &Budget) -> Result<Value>,
) -> Function {
    Function { usage, arity, run }
}

impl Function {
    pub fn name(&self) -> &'static str {
        self.usage.split('(').next().unwrap_or(self.usage)
    }

    #[inline]
    pub fn call(&self, arguments: &[Value], budget: &Budget) -> Result<Value> {
        if !self.arity.contains(&arguments.len()) {
            check_arity(self.name(), self.arity.clone(), arguments.len())?;
        }
        (self.run)(arguments, budget)
            .map_err(|error| error.hint(format!("it is called as `{}`", self.usage)))?
            .charged(budget)
    }
}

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

/// Folds over what a function such as `max` is given: several values, or one list of them.
#[inline]
fn fold<T>(arguments: &[Value], budget: &Budget, start: T, mut next: impl FnMut(T, &Value) -> Result<T>) -> Result<T> {
    match arguments {
        [Value::List(list) | Value::Set(list)] => list.walk(budget)?.try_fold(start, |sofar, item| next(sofar, &item)),
        _ => arguments.iter().try_fold(start, next),
    }
}

fn undefined(message: impl Into<String>) -> Diagnostic {
    Diagnostic::new(Kind::Undefined, message)
}
