//! Counting, and listing what is counted. Every listing is in dictionary order.

use std::ops::Range;
use std::sync::Arc;

use super::function::{Function, define};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::expr::value::{Arrangements, List, Listing, Scheme, Value};
use crate::number::Rational;

pub static FUNCTIONS: &[Function] = &[
    define("factorial(n)", 1..=1, |n, budget| Rational::factorial(n[0].as_count()? as i64, budget).map(Value::from)),
    define("binomial(n, k)", 2..=2, |xs, budget| {
        xs[0].as_rational()?.choose(xs[1].as_integer()?, budget).map(Value::from)
    }),
    define("partitions(n, k)", 2..=2, |xs, budget| sums(xs, Scheme::Partitions, budget)),
    define("compositions(n, k)", 2..=2, |xs, budget| sums(xs, Scheme::Compositions, budget)),
    define("combinations(xs, k)", 2..=2, |xs, budget| arranged(xs, Scheme::Combinations, budget)),
    define("subsets(xs)", 1..=1, |xs, budget| arranged(xs, Scheme::Subsets, budget)),
    define("permutations(xs, k)", 1..=2, |xs, budget| arranged(xs, Scheme::Permutations, budget)),
    define("tuples(xs, k)", 2..=2, |xs, budget| arranged(xs, Scheme::Tuples, budget)),
];

/// A longer listing is not written out: each item is made when it is wanted.
const LONGEST_STORED: usize = 20_000;

fn unwritten(listing: Option<Listing>, from: &Arc<List>, budget: &Budget) -> Result<Option<Value>> {
    match listing {
        Some(listing) if listing.len() > LONGEST_STORED && budget.take_shortcut() => {
            budget.hold(16 * listing.size as u64)?;
            budget.step(listing.steps())?;
            Ok(Some(Value::List(List::Arranged(Arrangements { listing, from: from.clone() }.into()).into())))
        }
        _ => Ok(None),
    }
}

fn arranged(arguments: &[Value], scheme: Scheme, budget: &Budget) -> Result<Value> {
    let list = &arguments[0];
    let len = list.as_list()?.len();
    let size = arguments.get(1).map_or(Ok(len), Value::as_count)?;
    if let Some(unwritten) = unwritten(Listing::new(scheme, len, size), list.as_list()?, budget)? {
        return Ok(unwritten);
    }
    let all = match scheme {
        Scheme::Subsets => subsets(list, budget),
        Scheme::Combinations => combinations(list, size, budget),
        Scheme::Permutations => {
            let options = if size > len { 0 } else { len };
            selections(list, size, budget, |_| 0..options, |chosen, index| !chosen.contains(&index))
        }
        _ => selections(list, size, budget, |_| 0..len, |_, _| true),
    };
    all.map(Value::list)
}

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

fn subsets(list: &Value, budget: &Budget) -> Result<Vec<Value>> {
    let len = list.as_list()?.len();
    budget.hold(2u64.saturating_pow(len.min(64) as u32).saturating_mul(list.bytes() / 2 + 48))?;
    let by_size = (0..=len).map(|size| combinations(list, size, budget));
    Ok(by_size.collect::<Result<Vec<_>>>()?.concat())
}

/// The ways to write a total as a sum of so many positive parts.
fn sums(arguments: &[Value], scheme: Scheme, budget: &Budget) -> Result<Value> {
    let total = usize::try_from(arguments[0].as_small()?).ok();
    let parts = arguments[1].as_count()?;
    let Some(total) = total.filter(|total| parts > 0 || *total == 0) else { return Ok(Value::list([])) };
    let numbers = Arc::new(List::Range { first: Rational::ONE, len: total });
    if let Some(unwritten) = unwritten(Listing::new(scheme, total, parts), &numbers, budget)? {
        return Ok(unwritten);
    }
    let ascending = scheme == Scheme::Partitions;
    let options = |chosen: &[usize]| {
        let rest = total - chosen.iter().sum::<usize>();
        let left = parts - chosen.len();
        let least = if ascending { chosen.last().copied().unwrap_or(1) } else { 1 };
        let most = if ascending { rest / left } else { rest.saturating_sub(left - 1) };
        (if left == 1 { least.max(rest) } else { least })..most + 1
    };
    sequences(parts, budget, options, |_, _| true, Value::count).map(Value::list)
}
