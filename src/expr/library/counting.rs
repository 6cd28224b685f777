//! Counting, and listing what is counted. Every listing is in dictionary order.

use std::ops::Range;

use super::function::{Function, define};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::expr::value::Value;
use crate::number::Rational;

pub static FUNCTIONS: &[Function] = &[
    define("factorial(n)", 1..=1, |n, budget| Rational::factorial(n[0].as_count()? as i64, budget).map(Value::from)),
    define("binomial(n, k)", 2..=2, |xs, budget| {
        xs[0].as_rational()?.choose(xs[1].as_integer()?, budget).map(Value::from)
    }),
    define("partitions(n, k)", 2..=2, |xs, budget| sums(xs, true, budget)),
    define("compositions(n, k)", 2..=2, |xs, budget| sums(xs, false, budget)),
    define("combinations(xs, k)", 2..=2, |xs, budget| combinations(&xs[0], xs[1].as_count()?, budget).map(Value::list)),
    define("subsets(xs)", 1..=1, subsets),
    define("permutations(xs, k)", 1..=2, |xs, budget| {
        let len = xs[0].as_list()?.len();
        let size = xs.get(1).map_or(Ok(len), Value::as_count)?;
        selections(
            &xs[0],
            size,
            budget,
            |_| 0..if size > len { 0 } else { len },
            |chosen, index| !chosen.contains(&index),
        )
        .map(Value::list)
    }),
    define("tuples(xs, k)", 2..=2, |xs, budget| {
        let len = xs[0].as_list()?.len();
        selections(&xs[0], xs[1].as_count()?, budget, |_| 0..len, |_, _| true).map(Value::list)
    }),
];

/// Lists the sequences of `size` numbers in which each is among the `options` after those before
/// it, and is `allowed` there.
fn sequences(
    size: usize,
    budget: &Budget,
    options: impl Fn(&[usize]) -> Range<usize>,
    allowed: impl Fn(&[usize], usize) -> bool,
    item: impl Fn(usize) -> Value,
) -> Result<Vec<Value>> {
    if size == 0 {
        return Ok(vec![Value::list([])]);
    }
    let mut found = Vec::new();
    let mut bytes = 0u64;
    let mut chosen = Vec::new();
    let mut untried = vec![options(&[])];
    while let Some(range) = untried.last_mut() {
        budget.step(2 + chosen.len() as u64)?;
        match range.find(|next| allowed(&chosen, *next)) {
            Some(last) if chosen.len() + 1 == size => {
                let sequence = Value::list(chosen.iter().chain([&last]).map(|index| item(*index)));
                bytes = bytes.saturating_add(sequence.bytes());
                budget.hold(bytes)?;
                found.push(sequence.charged(budget)?);
            }
            Some(next) => {
                chosen.push(next);
                untried.push(options(&chosen));
            }
            None => {
                untried.pop();
                chosen.pop();
            }
        }
    }
    Ok(found)
}

fn selections(
    list: &Value,
    size: usize,
    budget: &Budget,
    options: impl Fn(&[usize]) -> Range<usize>,
    allowed: impl Fn(&[usize], usize) -> bool,
) -> Result<Vec<Value>> {
    let list = list.as_list()?;
    sequences(size, budget, options, allowed, |index| list.at(index))
}

fn combinations(list: &Value, size: usize, budget: &Budget) -> Result<Vec<Value>> {
    let len = list.as_list()?.len();
    let options =
        |chosen: &[usize]| chosen.last().map_or(0, |last| last + 1)..(len + chosen.len() + 1).saturating_sub(size);
    selections(list, size, budget, options, |_, _| true)
}

fn subsets(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let len = arguments[0].as_list()?.len();
    budget.hold(2u64.saturating_pow(len.min(64) as u32).saturating_mul(arguments[0].bytes() / 2 + 48))?;
    let by_size = (0..=len).map(|size| combinations(&arguments[0], size, budget));
    Ok(Value::list(by_size.collect::<Result<Vec<_>>>()?.concat()))
}

/// The ways to write a total as a sum of so many positive parts.
fn sums(arguments: &[Value], ascending: bool, budget: &Budget) -> Result<Value> {
    let total = usize::try_from(arguments[0].as_small()?).ok();
    let parts = arguments[1].as_count()?;
    let Some(total) = total.filter(|total| parts > 0 || *total == 0) else { return Ok(Value::list([])) };
    let options = |chosen: &[usize]| {
        let rest = total - chosen.iter().sum::<usize>();
        let left = parts - chosen.len();
        let least = if ascending { chosen.last().copied().unwrap_or(1) } else { 1 };
        let most = if ascending { rest / left } else { rest.saturating_sub(left - 1) };
        (if left == 1 { least.max(rest) } else { least })..most + 1
    };
    sequences(parts, budget, options, |_, _| true, Value::count).map(Value::list)
}
