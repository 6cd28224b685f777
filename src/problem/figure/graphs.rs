//! Reads what is to be graphed.

use super::given::{Given, length};
use crate::algebra::{Formula, Interval, Intervals, Relation, Sign, solve_inequality};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::expr::Value;
use crate::figure::{Bound, Condition, Geometry, Height, Shape, Stretch};
use crate::number::Number;

const MOST_CONDITIONS: usize = 12;
/// What tracing one of them costs.
const STEPS: u64 = 100_000;

/// It is drawn on the last axes or number line among the earlier shapes.
pub(super) fn graph(given: &Given, earlier: &[Shape], budget: &Budget) -> Result<Geometry> {
    match earlier.iter().rfind(|shape| matches!(shape.geometry, Geometry::Axes { .. } | Geometry::NumberLine(_))) {
        Some(Shape { geometry: Geometry::Axes { .. }, .. }) => {
            let items = items(&given.own)?;
            budget.step(STEPS * items.len() as u64)?;
            let from = given.optional("from", length)?.unwrap_or(f64::MIN);
            let to = given.optional("to", length)?.unwrap_or(f64::MAX);
            Ok(Geometry::Graph(items.iter().map(condition).collect::<Result<_>>()?, [from, to]))
        }
        Some(_) => {
            numbers(&given.own, budget)?.pieces().iter().map(stretch).collect::<Result<_>>().map(Geometry::Stretches)
        }
        None => Err(error!("this graph has nothing to stand on").hint("put `axes` or a `number_line` before it")),
    }
}

fn items(value: &Value) -> Result<Vec<Value>> {
    match value {
        Value::List(items) if items.len() > MOST_CONDITIONS => {
            Err(error!("a graph has at most {MOST_CONDITIONS} formulas").hint("draw the others as a second graph"))
        }
        Value::List(items) => Ok(items.iter().collect()),
        _ => Ok(vec![value.clone()]),
    }
}

fn condition(value: &Value) -> Result<Condition> {
    let y = Formula::variable("y");
    let relation = match value {
        Value::Relation(relation) => Relation::clone(relation),
        _ => Relation { left: y.clone(), sign: Sign::Equal, right: value.as_formula()? },
    };
    let Relation { left, sign, right } = relation;
    let undrawable = || {
        value
            .is_not("a formula in x, or an equation or inequality in x and y")
            .hint("write it like `x^2` or `y < 2*x + 1`")
    };
    let difference = left.clone() - right.clone();
    if difference.variables().iter().filter(|letter| *letter != "y").count() > 1 || sign == Sign::Unequal {
        return Err(undrawable());
    }
    let excess = if matches!(sign, Sign::Less | Sign::AtMost) { -difference } else { difference };
    Ok(Condition {
        excess: Height::of(&excess).ok_or_else(undrawable)?,
        function: if left == y && !right.has_variable("y") { Height::of(&right) } else { None },
        bound: match sign {
            Sign::Equal | Sign::Unequal => Bound::Equation,
            Sign::Less | Sign::Greater => Bound::Strict,
            Sign::AtMost | Sign::AtLeast => Bound::Inclusive,
        },
    })
}

/// Intervals, a set, or the numbers that meet some inequalities.
fn numbers(value: &Value, budget: &Budget) -> Result<Intervals> {
    let wrong = || value.is_not("an inequality in one letter, intervals or a set").hint("write it like `x > 3`");
    match value {
        Value::Intervals(intervals) => Ok(Intervals::clone(intervals)),
        Value::Set(members) => {
            let points = members.iter().map(|member| member.as_number().map(Interval::point));
            points.collect::<Result<Vec<_>>>().map(Intervals::new)
        }
        _ => items(value)?.iter().try_fold(Intervals::default().complement(), |all, item| {
            let Value::Relation(relation) = item else { return Err(wrong()) };
            let [letter] = &relation.difference().variables()[..] else { return Err(wrong()) };
            Ok(all.intersection(&solve_inequality(relation, letter, budget)?))
        }),
    }
}

fn stretch(interval: &Interval) -> Result<Stretch> {
    let end = |end: &Number| match end {
        Number::Infinite { negative } => Ok(if *negative { f64::MIN } else { f64::MAX }),
        _ => length(&end.clone().into()),
    };
    Ok(Stretch {
        ends: [end(&interval.low)?, end(&interval.high)?],
        closed: [!interval.low_open, interval.high_closed],
    })
}
