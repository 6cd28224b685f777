//! Sums, extremes, roots and rounding.

use std::cmp::Ordering;

use super::function::{Function, MANY, define, fold};
use crate::algebra;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, undefined};
use crate::expr::operators::{arithmetic, as_operand, order};
use crate::expr::value::Value;
use crate::number::{Number, Operator, Rational};

pub static FUNCTIONS: &[Function] = &[
    define("min(xs)", 1..=MANY, |xs, budget| extreme(xs, Ordering::Less, budget)),
    define("max(xs)", 1..=MANY, |xs, budget| extreme(xs, Ordering::Greater, budget)),
    define("sum(xs)", 1..=MANY, |xs, budget| combine(xs, Operator::Add, 0, budget)),
    define("product(xs)", 1..=MANY, |xs, budget| combine(xs, Operator::Multiply, 1, budget)),
    define("mean(xs)", 1..=1, |xs, budget| mean(&xs[0], budget)),
    define("median(xs)", 1..=1, median),
    define("abs(x)", 1..=1, |x, budget| Ok(x[0].as_complex()?.abs(budget)?.into())),
    define("sign(x)", 1..=1, |x, _| Ok(Value::int(x[0].as_number()?.cmp(&Number::small(0)) as i64))),
    define("floor(x)", 1..=1, |x, _| Ok(x[0].as_number()?.floor()?.into())),
    define("ceil(x)", 1..=1, |x, _| Ok(x[0].as_number()?.ceil()?.into())),
    define("round(x, places)", 1..=2, |x, budget| {
        x.get(1).map(Value::as_small).transpose()?;
        super::elementary::apply(algebra::Function::Round, x, budget)
    }),
    define("sqrt(x)", 1..=1, |x, budget| Ok(x[0].as_complex()?.sqrt(budget)?.into())),
    define("root(x, n)", 2..=2, |x, budget| {
        Ok(x[0].as_complex()?.pow(&Rational::ONE.divide(x[1].as_integer()?)?.into(), budget)?.into())
    }),
    define("polar(radius, degrees)", 2..=2, polar),
    define("numerator(x)", 1..=1, |x, _| Ok(Rational::from(x[0].as_rational()?.numerator()).into())),
    define("denominator(x)", 1..=1, |x, _| Ok(Rational::from(x[0].as_rational()?.denominator()).into())),
    define("is_integer(x)", 1..=1, |x, _| {
        Ok(Value::Bool(matches!(&x[0], Value::Number(number) if number.is_integer())))
    }),
];

fn extreme(arguments: &[Value], wanted: Ordering, budget: &Budget) -> Result<Value> {
    let best = fold(arguments, budget, None, |best, item| match best {
        Some(best) if order(item, &best, budget)? != wanted => Ok(Some(best)),
        _ => Ok(Some(item.clone())),
    })?;
    best.ok_or_else(|| {
        undefined("an empty list has no least or greatest item")
            .yaml_hint("rule such draws out with `require`", "rule such draws out with a condition")
    })
}

fn combine(arguments: &[Value], operator: Operator, start: i64, budget: &Budget) -> Result<Value> {
    fold(arguments, budget, Value::int(start), |total, item| arithmetic(operator, &total, as_operand(item)?, budget))
}

pub(super) fn mean(list: &Value, budget: &Budget) -> Result<Value> {
    let count = Value::count(list.as_list()?.len());
    arithmetic(Operator::Divide, &combine(std::slice::from_ref(list), Operator::Add, 0, budget)?, &count, budget)
}

pub(super) fn median(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let items = super::lists::in_order(&arguments[0], budget)?;
    let outer = items.len().saturating_sub(1) / 2;
    mean(&Value::list(items[outer..items.len() - outer].iter().cloned()), budget)
}

/// A point for a figure, to six places. The series for cosine and sine are summed in fixed point.
fn polar(arguments: &[Value], budget: &Budget) -> Result<Value> {
    const ONE: i128 = 1_000_000_000_000_000;
    const TURN: i128 = 6_283_185_307_179_586;
    budget.step(200)?;
    let turns = arguments[1].as_number()?.approximately()?.divide(&Rational::Small(360))?;
    let angle = i128::from((&(&turns - &turns.floor()) * &Rational::new(TURN, 1u8)).floor().small().unwrap_or(0));
    let mut sums = [0, 0];
    let mut term = ONE;
    for power in 0..48 {
        sums[power % 2] += if power % 4 < 2 { term } else { -term };
        term = term * angle / ONE / (power as i128 + 1);
    }
    let radius = arguments[0].as_number()?.approximately()?;
    Ok(Value::list(sums.map(|sum| (&radius * &Rational::new(sum, ONE.unsigned_abs())).round(6).into())))
}
