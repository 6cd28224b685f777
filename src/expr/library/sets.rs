//! Sets, intervals and patterns.

use super::function::{Function, MANY, define, fold};
use crate::algebra::{Interval, Intervals};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::expr::operators::contains;
use crate::expr::value::{Pattern, Value};

pub static FUNCTIONS: &[Function] = &[
    define("set(xs)", 1..=1, |xs, budget| {
        let distinct = super::lists::distinct_arrangements(&xs[0], budget)?;
        super::lists::in_order(distinct.as_ref().unwrap_or(&xs[0]), budget).map(Value::set)
    }),
    define("interval(low, high, ends)", 2..=3, interval),
    define("union(a, b)", 0..=MANY, union),
    define("intersection(a, b)", 2..=4, |xs, budget| {
        if xs.len() == 2 { overlap(xs, true, budget) } else { super::geometry::meeting_point(xs, budget) }
    }),
    define("difference(a, b)", 2..=2, |xs, budget| overlap(xs, false, budget)),
    define("pattern(members, window)", 2..=2, pattern),
];

fn interval(arguments: &[Value], _: &Budget) -> Result<Value> {
    let ends = arguments.get(2).cloned().unwrap_or_else(|| Value::text("[]"));
    let kinds = ["[]", "[)", "(]", "()"];
    let ends = kinds.iter().find(|kind| Value::text(**kind) == ends);
    let ends = ends
        .ok_or_else(|| error!("an interval's ends are given by two brackets").hint("write '[]', '[)', '(]' or '()'"))?;
    let piece = Interval::new(
        arguments[0].as_number()?.clone(),
        ends.starts_with('['),
        arguments[1].as_number()?.clone(),
        ends.ends_with(']'),
    );
    Ok(Value::Intervals(Intervals::new([piece]).into()))
}

/// Intervals, or the points of a list or set of numbers.
fn on_the_line(value: &Value, budget: &Budget) -> Result<Intervals> {
    budget.step(value.bytes())?;
    match value {
        Value::Intervals(intervals) => Ok(Intervals::clone(intervals)),
        _ => {
            let points = value.as_list()?.to_vec(budget)?;
            Ok(Intervals::new(
                points.iter().map(|point| point.as_number().map(Interval::point)).collect::<Result<Vec<_>>>()?,
            ))
        }
    }
}

fn union(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let parts = fold(arguments, budget, Vec::new(), |mut parts, part| {
        budget.hold(16 * parts.len() as u64)?;
        parts.push(part.clone());
        Ok(parts)
    })?;
    if parts.is_empty() || parts.iter().any(|part| matches!(part, Value::Intervals(_))) {
        let lines = parts.iter().map(|part| on_the_line(part, budget)).collect::<Result<Vec<_>>>()?;
        return Ok(Value::Intervals(Intervals::new(lines.iter().flat_map(Intervals::pieces).cloned()).into()));
    }
    budget.hold(parts.iter().fold(0, |bytes: u64, part| bytes.saturating_add(part.bytes())))?;
    let members = parts.iter().map(|part| super::lists::in_order(part, budget));
    Ok(Value::set(members.collect::<Result<Vec<_>>>()?.concat()))
}

/// What of the first argument is inside the second, or outside it.
fn overlap(arguments: &[Value], inside: bool, budget: &Budget) -> Result<Value> {
    if let Value::Intervals(intervals) = &arguments[0] {
        let other = on_the_line(&arguments[1], budget)?;
        return Ok(Value::Intervals(intervals.intersection(&if inside { other } else { other.complement() }).into()));
    }
    let mut members = Vec::new();
    for member in super::lists::in_order(&arguments[0], budget)? {
        if contains(&arguments[1], &member, budget)? == inside {
            members.push(member);
        }
    }
    Ok(Value::set(members))
}

fn pattern(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let wholes = |list: &Value| list.as_list()?.to_vec(budget)?.iter().map(Value::as_small).collect::<Result<Vec<_>>>();
    let window = wholes(&arguments[1])?;
    match (window.first(), window.last()) {
        (Some(&first), Some(&last)) if window.iter().copied().eq(first..=last) => {
            Ok(Value::Pattern(Pattern::infer(wholes(&arguments[0])?, first..=last, budget)?.into()))
        }
        _ => Err(error!("a pattern's window must be a range, but this is {}", arguments[1].brief())
            .hint("write it like `3..60`")),
    }
}
