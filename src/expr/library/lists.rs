//! Looking into lists and making new ones.

use hashbrown::{DefaultHashBuilder, HashSet};
use indexmap::IndexSet;

use super::function::{Function, MANY, define, fold};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::expr::operators::index_into;
use crate::expr::print::typed;
use crate::expr::value::{List, Person, Value};
use crate::number::Rational;

pub static FUNCTIONS: &[Function] = &[
    define("len(xs)", 1..=1, |xs, _| match &xs[0] {
        Value::Text(text) => Ok(Value::count(text.chars().count())),
        other => Ok(Value::count(other.as_list()?.len())),
    }),
    define("any(xs)", 1..=MANY, |xs, budget| {
        fold(xs, budget, false, |any, item| Ok(item.as_bool()? || any)).map(Value::Bool)
    }),
    define("all(xs)", 1..=MANY, |xs, budget| {
        fold(xs, budget, true, |all, item| Ok(item.as_bool()? && all)).map(Value::Bool)
    }),
    define("sorted(xs)", 1..=1, |xs, budget| in_order(&xs[0], budget).map(Value::list)),
    define("reversed(xs)", 1..=1, |xs, budget| edited(&xs[0], budget, |items| items.reverse())),
    define("replace(xs, i, x)", 3..=3, |xs, budget| {
        let index = index_into(xs[0].as_list()?, &xs[1])?;
        edited(&xs[0], budget, |items| items[index] = xs[2].clone())
    }),
    define("remove(xs, i)", 2..=2, |xs, budget| {
        let index = index_into(xs[0].as_list()?, &xs[1])?;
        edited(&xs[0], budget, |items| drop(items.remove(index)))
    }),
    define("slice(xs, from, to)", 2..=3, slice),
    define("index(xs, x)", 2..=2, |xs, budget| match xs[0].as_list()?.find(&xs[1], budget)? {
        Some(index) => Ok(Value::count(index)),
        None => Err(error!("{} is not in {}", xs[1].brief(), xs[0].brief()).hint("test with `in` first")),
    }),
    define("count(xs, x)", 2..=2, |xs, budget| {
        Ok(Value::count(xs[0].as_list()?.walk(budget)?.filter(|item| *item == xs[1]).count()))
    }),
    define("unique(xs)", 1..=1, |xs, budget| {
        if let Some(distinct) = distinct_arrangements(&xs[0], budget)? {
            return Ok(distinct);
        }
        let mut seen = HashSet::new();
        budget.step(xs[0].bytes() / 4)?;
        edited(&xs[0], budget, |items| items.retain(|item| seen.insert(item.clone())))
    }),
    define("flatten(lists)", 1..=1, |xs, budget| {
        let lists = xs[0].as_list()?.walk(budget)?.map(|inner| inner.as_list()?.to_vec(budget));
        Ok(Value::list(lists.collect::<Result<Vec<_>>>()?.concat()))
    }),
    define("zip(xs, ys)", 2..=MANY, zip),
    define("enumerate(xs)", 1..=1, |xs, budget| {
        let indexes = Value::List(List::Range { first: Rational::ZERO, len: usize::MAX >> 1 }.into());
        zip(&[indexes, xs[0].clone()], budget)
    }),
    define("repeat(x, n)", 2..=2, |x, budget| {
        let count = x[1].as_count()?;
        budget.hold(x[0].bytes().saturating_mul(count as u64))?;
        Ok(Value::list(std::iter::repeat_n(x[0].clone(), count)))
    }),
    define("range(first, last, step)", 3..=3, range),
    define("text(x)", 1..=1, |x, budget| {
        budget.hold(x[0].bytes())?;
        budget.step(x[0].bytes()).map(|()| Value::text(typed(&x[0])))
    }),
    define("person(name)", 1..=1, |x, _| {
        let person = Person::all().find(|person| Value::text(person.name) == x[0]);
        person.map(Value::Person).ok_or_else(|| {
            error!("{} is not in `names`", x[0].brief()).choices("", Person::all().map(|person| person.name))
        })
    }),
];

fn edited(list: &Value, budget: &Budget, edit: impl FnOnce(&mut Vec<Value>)) -> Result<Value> {
    let mut items = list.as_list()?.to_vec(budget)?;
    edit(&mut items);
    Ok(Value::list(items))
}

/// For a listing that was not written out, the first of each of its equal items.
pub(super) fn distinct_arrangements(value: &Value, budget: &Budget) -> Result<Option<Value>> {
    let list = value.as_list()?;
    if !matches!(**list, List::Arranged(_)) || !value.hashes_apart() {
        return Ok(None);
    }
    let mut distinct = IndexSet::<Value, DefaultHashBuilder>::default();
    let mut bytes = 0;
    for item in list.walk(budget)? {
        let size = item.bytes();
        if distinct.insert(item) {
            bytes += size;
            budget.hold(bytes)?;
        }
    }
    Ok(Some(Value::list(distinct)))
}

pub(super) fn in_order(list: &Value, budget: &Budget) -> Result<Vec<Value>> {
    let mut items = list.as_list()?.to_vec(budget)?;
    let irrational = items.iter().any(|item| matches!(item, Value::Number(number) if number.rational().is_none()));
    let comparisons = items.len() as u64 * u64::from(items.len().max(1).ilog2());
    budget.step(comparisons * if irrational { 1000 } else { 1 })?;
    items.sort();
    Ok(items)
}

fn slice(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let list = arguments[0].as_list()?;
    let to = arguments.get(2).map_or(Ok(list.len()), Value::as_count)?.min(list.len());
    let indexes = arguments[1].as_count()?..to;
    budget.hold((indexes.len() as u64).saturating_mul(16))?;
    Ok(Value::list(indexes.map(|index| list.at(index))))
}

fn zip(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let lists = arguments.iter().map(Value::as_list).collect::<Result<Vec<_>>>()?;
    let len = lists.iter().map(|list| list.len()).min().unwrap_or(0);
    budget.hold((len as u64).saturating_mul(96 + 16 * lists.len() as u64))?;
    budget.step(8 * len as u64)?;
    Ok(Value::list((0..len).map(|index| Value::list(lists.iter().map(|list| list.at(index))))))
}

fn range(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let first = arguments[0].as_rational()?;
    let last = arguments[1].as_rational()?;
    let step = arguments[2].as_rational()?;
    let steps = Value::from((last - first).divide(step)?.floor().max(Rational::Small(-1))).as_small()?;
    budget.hold(steps.unsigned_abs().saturating_mul(16 + step.heap_bytes() + first.heap_bytes()))?;
    let is_decimal = step.printed_places().is_some() && (first.is_integer() || first.printed_places().is_some());
    let styled = |item: Rational| Value::from(if is_decimal { item.as_decimal() } else { item });
    let items = (0..=steps).map(|index| first.plus(&(step * &Rational::Small(index)), budget).map(styled));
    items.collect::<Result<Vec<_>>>().map(Value::list)
}
