//! What the operators do to values.

use std::cmp::Ordering;

use super::compound_operators::Calculator;
use super::syntax::Comparison;
use super::value::{List, Person, Value};
use crate::algebra::{Formula, Relation};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Result, counted, error};
use crate::number::Operator;

/// Arithmetic on machine words, or `None` where the result is not one.
#[inline(always)]
pub fn small_arithmetic(operator: Operator, a: i64, b: i64) -> Option<i64> {
    let remainder = || a.checked_rem(b).map(|rest| if rest != 0 && (rest < 0) != (b < 0) { rest + b } else { rest });
    match operator {
        Operator::Add => a.checked_add(b),
        Operator::Subtract => a.checked_sub(b),
        Operator::Multiply => a.checked_mul(b),
        Operator::Divide => (a.checked_rem(b)? == 0).then(|| a / b),
        Operator::FloorDivide => a.checked_sub(remainder()?)?.checked_div(b),
        Operator::Remainder => remainder(),
        Operator::Power => a.checked_pow(u32::try_from(b).ok()?),
    }
}

#[inline]
pub fn arithmetic(operator: Operator, left: &Value, right: &Value, budget: &Budget) -> Result<Value> {
    if let (Some(a), Some(b)) = (left.small(), right.small())
        && let Some(small) = small_arithmetic(operator, a, b)
    {
        return Ok(Value::int(small));
    }
    general_arithmetic(operator, left, right, budget)
}

fn general_arithmetic(operator: Operator, left: &Value, right: &Value, budget: &Budget) -> Result<Value> {
    if let (Value::Number(a), Value::Number(b)) = (left, right) {
        return a.apply(operator, b, budget).map(Value::Number);
    } else if let Some(result) = (Calculator { scalar: arithmetic, budget }).apply(operator, left, right)? {
        return result.charged(budget);
    }
    match (operator, left, right) {
        (Operator::Add, Value::List(a), Value::List(b)) => {
            budget.hold(left.bytes().saturating_add(right.bytes()))?;
            Value::list(a.iter().chain(b.iter())).charged(budget)
        }
        (Operator::Add, Value::Text(a), Value::Text(b)) => {
            budget.step(4 + (a.len() + b.len()) as u64 / 8)?;
            budget.hold(16 * (a.len() + b.len()) as u64)?;
            Ok(Value::text(format!("{a}{b}")))
        }
        (Operator::Add, Value::List(_), other) | (Operator::Add, other, Value::List(_)) => {
            Err(other.is_not("a list to join to the other").hint("to add one item, write `xs + [item]`"))
        }
        (Operator::Add, Value::Text(_), other) | (Operator::Add, other, Value::Text(_)) => {
            Err(other.is_not("text to join to the other").hint("`text(x)` makes text of any value"))
        }
        (Operator::Multiply, list @ Value::List(_), _) | (Operator::Multiply, _, list @ Value::List(_)) => {
            Err(list.is_not("a number").hint("`repeat(x, n)` makes a list of n copies"))
        }
        _ => Value::of_formula(Formula::tidily(operator, operand(left)?, operand(right)?), budget),
    }
}

fn operand(value: &Value) -> Result<Formula> {
    if let Value::Formula(formula) = value { Ok(formula.clone()) } else { value.as_complex().map(Formula::of) }
}

/// Fails unless it is a number or a formula.
#[inline]
pub fn as_operand(value: &Value) -> Result<&Value> {
    if let Value::Formula(_) = value { Ok(value) } else { value.as_complex().map(|_| value) }
}

pub fn negated(value: &Value, budget: &Budget) -> Result<Value> {
    match value {
        Value::Formula(_) | Value::Compound(_) => {
            general_arithmetic(Operator::Multiply, &Value::int(-1), value, budget)
        }
        _ => Ok(value.as_complex()?.negated(budget)?.into()),
    }
}

/// A comparison with a formula on either side is an equation or an inequality.
pub fn relation(comparison: Comparison, left: &Value, right: &Value) -> Result<Value> {
    let sign = comparison.sign().ok_or_else(|| error!("`in` cannot test a formula"))?;
    Ok(Value::Relation(Relation { left: operand(left)?, sign, right: operand(right)? }.into()))
}

#[inline]
pub fn compare(comparison: Comparison, left: &Value, right: &Value, budget: &Budget) -> Result<bool> {
    match (comparison, left.small(), right.small()) {
        (Comparison::In | Comparison::NotIn, ..) => {
            Ok(contains(right, left, budget)? == (comparison == Comparison::In))
        }
        (_, Some(a), Some(b)) => Ok(comparison.holds(a.cmp(&b))),
        (Comparison::Equal | Comparison::Unequal, ..) => Ok(comparison.holds(paid_order(left, right, budget)?)),
        _ => Ok(comparison.holds(order(left, right, budget)?)),
    }
}

fn paid_order(left: &Value, right: &Value, budget: &Budget) -> Result<Ordering> {
    let ranges = [left, right].iter().all(|side| matches!(side, Value::List(list) if list.is_range()));
    let irrational = [left, right]
        .iter()
        .any(|side| matches!(side, Value::Number(number) if number.is_finite() && number.rational().is_none()));
    let walking = if ranges { 1 } else { left.bytes().min(right.bytes()) / 32 };
    let estimating = if irrational { 1000 } else { 0 };
    budget.step(walking + estimating)?;
    Ok(left.cmp(right))
}

/// The order of two numbers, texts or lists.
#[inline]
pub fn order(left: &Value, right: &Value, budget: &Budget) -> Result<Ordering> {
    if let (Some(a), Some(b)) = (left.small(), right.small()) {
        return Ok(a.cmp(&b));
    }
    match (left, right) {
        (Value::Number(_), Value::Number(_)) => {
            left.as_number().and(right.as_number()).and_then(|_| paid_order(left, right, budget))
        }
        (Value::Text(_), Value::Text(_)) | (Value::List(_), Value::List(_)) => paid_order(left, right, budget),
        (Value::Compound(a), Value::Compound(b)) if a.has_an_order_with(b) => paid_order(left, right, budget),
        _ => Err(error!("{} and {} have no order: {} and {}", left.kind(), right.kind(), left.brief(), right.brief())
            .hint("compare two numbers, two texts or two lists")),
    }
}

pub fn contains(whole: &Value, item: &Value, budget: &Budget) -> Result<bool> {
    match whole {
        Value::List(list) => Ok(list.find(item, budget)?.is_some()),
        Value::Set(members) => budget
            .step(item.bytes() / 4)
            .map(|()| members.stored().is_some_and(|members| members.binary_search(item).is_ok())),
        Value::Intervals(intervals) => Ok(intervals.contains(item.as_number()?)),
        Value::Pattern(pattern) => Ok(item.as_number()?.is_integer() && pattern.contains(item.as_small()?)),
        _ => Err(whole.is_not("a list, set, interval or pattern after `in`")),
    }
}

/// Checks an index against a list.
#[inline]
pub fn index_into(list: &List, index: &Value) -> Result<usize> {
    let index = index.as_small()?;
    usize::try_from(index).ok().filter(|index| *index < list.len()).ok_or_else(|| out_of_range(list, index))
}

#[cold]
pub fn out_of_range(list: &List, index: i64) -> Diagnostic {
    let error = error!("there is no item {index} in a list of {}", counted(list.len(), "item"));
    match list.len() {
        0 => error.yaml_hint(
            "rule out draws that leave the list empty with `require`",
            "rule out draws that leave the list empty with a condition",
        ),
        len => error.hint(format!("indexes run from 0 to {}", len - 1)),
    }
}

pub fn field(value: &Value, name: &str) -> Result<Value> {
    let missing = || error!("{} has no `{name}`", value.brief());
    match value {
        Value::Position(position) => {
            let fields = &position.shape.fields;
            let index = fields.iter().position(|field| field == name).ok_or_else(|| missing().choices(name, fields))?;
            Ok(position.state.at(index))
        }
        Value::Person(person) => {
            let index = Person::FIELDS
                .iter()
                .position(|field| *field == name)
                .ok_or_else(|| missing().choices(name, Person::FIELDS))?;
            Ok(Value::text(person.fields()[index]))
        }
        _ => Err(value.is_not(&format!("a position before `.{name}`"))),
    }
}
