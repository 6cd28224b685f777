//! Sums, extremes, roots and rounding.

use std::cmp::Ordering;

use super::function::{Function, MANY, define, fold, undefined};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::expr::operators::{arithmetic, order};
use crate::expr::value::Value;
use crate::number::{Number, Operator, Rational};

pub static FUNCTIONS: &[Function] = &[
    define("min(xs)", 1..=MANY, |xs, budget| extreme(xs, Ordering::Less, budget)),
    define("max(xs)", 1..=MANY, |xs, budget| extreme(xs, Ordering::Greater, budget)),
    define("sum(xs)", 1..=MANY, |xs, budget| combine(xs, Operator::Add, 0, budget)),
    define("product(xs)", 1..=MANY, |xs, budget| combine(xs, Operator::Multiply, 1, budget)),
    define("mean(xs)", 1..=1, |xs, budget| mean(&xs[0], budget)),
    define("median(xs)", 1..=1, median),
    define("abs(x)", 1..=1, |x, budget| Ok(x[0].as_number()?.abs(budget)?.into())),
    define("sign(x)", 1..=1, |x, _| Ok(Value::int(x[0].as_number()?.cmp(&Number::small(0)) as i64))),
    define("floor(x)", 1..=1, |x, _| Ok(x[0].as_number()?.floor()?.into())),
    define("ceil(x)", 1..=1, |x, budget| Ok((-&x[0].as_number()?.negated(budget)?.floor()?).into())),
    define("round(x, places)", 1..=2, round),
    define("sqrt(x)", 1..=1, |x, budget| Ok(x[0].as_number()?.sqrt(budget)?.into())),
    define("root(x, n)", 2..=2, |x, budget| {
        arithmetic(Operator::Power, &x[0], &Rational::ONE.divide(x[1].as_integer()?)?.into(), budget)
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
    fold(arguments, budget, Value::int(start), |total, item| {
        item.as_number().and_then(|_| arithmetic(operator, &total, item, budget))
    })
}

fn mean(list: &Value, budget: &Budget) -> Result<Value> {
    let count = Value::count(list.as_list()?.len());
    arithmetic(Operator::Divide, &combine(std::slice::from_ref(list), Operator::Add, 0, budget)?, &count, budget)
}

fn median(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let items = super::lists::in_order(&arguments[0], budget)?;
    let outer = items.len().saturating_sub(1) / 2;
    mean(&Value::list(items[outer..items.len() - outer].iter().cloned()), budget)
}

fn round(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let places = arguments.get(1).map_or(Ok(0), Value::as_small)?;
    let number = arguments[0].as_number()?;
    budget.bits(places.unsigned_abs().saturating_mul(4))?;
    if places > 50 && number.rational().is_none() {
        return Err(error!("an irrational number is known to 50 places, not {places}").hint("round to fewer places"));
    }
    Ok(number.round(places as i32)?.charged(budget)?.into())
}

/// A point for a figure, to six places. The series for cosine and sine are summed in fixed point.
fn polar(arguments: &[Value], budget: &Budget) -> Result<Value> {
    const ONE: i128 = 1_000_000_000_000_000;
    const TURN: i128 = 6_283_185_307_179_586;
    budget.step(200)?;
    let turns = arguments[1].as_number()?.estimate()?.divide(&Rational::Small(360))?;
    let angle = i128::from((&(&turns - &turns.floor()) * &Rational::new(TURN, 1u8)).floor().small().unwrap_or(0));
    let mut sums = [0, 0];
    let mut term = ONE;
    for power in 0..48 {
        sums[power % 2] += if power % 4 < 2 { term } else { -term };
        term = term * angle / ONE / (power as i128 + 1);
    }
    let radius = arguments[0].as_number()?.estimate()?;
    Ok(Value::list(sums.map(|sum| (&radius * &Rational::new(sum, ONE.unsigned_abs())).round(6).into())))
}
