//! Trigonometry, logarithms and complex numbers.

use super::function::{Function, define};
use crate::algebra::Function::{self as Pure, *};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::expr::value::Value;
use crate::number::Number;

pub static FUNCTIONS: &[Function] = &[
    define("sin(x)", 1..=1, |x, budget| apply(Sin, x, budget)),
    define("cos(x)", 1..=1, |x, budget| apply(Cos, x, budget)),
    define("tan(x)", 1..=1, |x, budget| apply(Tan, x, budget)),
    define("sec(x)", 1..=1, |x, budget| apply(Sec, x, budget)),
    define("csc(x)", 1..=1, |x, budget| apply(Csc, x, budget)),
    define("cot(x)", 1..=1, |x, budget| apply(Cot, x, budget)),
    define("asin(x)", 1..=1, |x, budget| apply(Asin, x, budget)),
    define("acos(x)", 1..=1, |x, budget| apply(Acos, x, budget)),
    define("atan(x)", 1..=1, |x, budget| apply(Atan, x, budget)),
    define("radians(degrees)", 1..=1, |x, budget| apply(Radians, x, budget)),
    define("degrees(radians)", 1..=1, |x, budget| {
        Ok(x[0].as_number()?.times(&Number::small(180), budget)?.over(&Number::pi(), budget)?.into())
    }),
    define("exp(x)", 1..=1, |x, budget| apply(Exp, x, budget)),
    define("ln(x)", 1..=1, |x, budget| apply(Ln, x, budget)),
    define("log(x, base)", 1..=2, |x, budget| apply(Log, x, budget)),
    define("re(z)", 1..=1, |z, _| Ok(z[0].as_complex()?.parts()[0].clone().into())),
    define("im(z)", 1..=1, |z, _| Ok(z[0].as_complex()?.parts()[1].clone().into())),
    define("conj(z)", 1..=1, |z, budget| Ok(z[0].as_complex()?.conjugate(budget)?.into())),
    define("arg(z)", 1..=1, |z, budget| Ok(z[0].as_complex()?.argument(budget)?.into())),
];

pub(super) fn apply(function: Pure, arguments: &[Value], budget: &Budget) -> Result<Value> {
    let numbers = arguments.iter().map(|argument| argument.as_complex().cloned()).collect::<Result<Vec<_>>>()?;
    function.value(&numbers, budget).map(Value::Number)
}
