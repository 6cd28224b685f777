//! A built-in function, and what their definitions share.

use std::ops::RangeInclusive;

use crate::algebra::{self, Formula};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, counted, error};
use crate::expr::value::Value;

#[derive(Debug)]
pub struct Function {
    /// How it is called, such as `replace(xs, i, x)`.
    pub usage: &'static str,
    pub arity: RangeInclusive<usize>,
    run: fn(&[Value], &Budget) -> Result<Value>,
}

pub(super) const MANY: usize = usize::MAX;

pub(super) const fn define(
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
            .or_else(|error| self.of_formulas(arguments, budget).unwrap_or(Err(error)))
            .map_err(|error| error.hint(format!("it is called as `{}`", self.usage)))?
            .charged(budget)
    }

    /// The call as a formula, if an argument is one. This is tried second, so that numbers pay nothing for it.
    #[cold]
    fn of_formulas(&self, arguments: &[Value], budget: &Budget) -> Option<Result<Value>> {
        let function = algebra::Function::named(self.name())?;
        if !arguments.iter().any(Value::has_formula) {
            return None;
        }
        let spread = match arguments {
            [Value::List(list)] if *function.arity().end() == MANY => list.stored()?,
            _ => arguments,
        };
        let parts = spread.iter().map(|argument| argument.as_formula().ok()).collect::<Option<_>>()?;
        Some(Value::of_formula(Formula::call(function, parts), budget))
    }
}

/// Folds over what a function such as `max` is given: several values, or one list of them.
#[inline]
pub(super) fn fold<T>(
    arguments: &[Value],
    budget: &Budget,
    start: T,
    mut next: impl FnMut(T, &Value) -> Result<T>,
) -> Result<T> {
    match arguments {
        [Value::List(list) | Value::Set(list)] => list.walk(budget)?.try_fold(start, |sofar, item| next(sofar, &item)),
        _ => arguments.iter().try_fold(start, next),
    }
}

pub fn check_arity(name: &str, takes: RangeInclusive<usize>, given: usize) -> Result<()> {
    let wanted = match (*takes.start(), *takes.end()) {
        _ if takes.contains(&given) => return Ok(()),
        (least, usize::MAX) => format!("at least {}", counted(least, "argument")),
        (least, most) if least == most => counted(least, "argument"),
        (least, most) => format!("{least} to {most} arguments"),
    };
    Err(error!("`{name}` takes {wanted}, but is given {given}"))
}
