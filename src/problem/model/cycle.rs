//! Finds where a played process starts to repeat, up to a constant shift.

use indexmap::IndexSet;

use crate::expr::Value;
use crate::solver::repeating_tail;

/// The step at which the repeats start, and their length. The changes from each position to the
/// next are what repeats.
pub fn shifted_repeat(positions: impl Iterator<Item = Value>) -> Option<(usize, usize)> {
    let mut kinds = IndexSet::new();
    let mut changes = Vec::new();
    let mut before = None;
    for position in positions {
        if let Some(before) = &before {
            let change = difference(before, &position, &|old, new| Value::list([old.clone(), new.clone()]));
            let (kind, _) = kinds.insert_full(change);
            changes.push(kind);
        }
        before = Some(position);
    }
    repeating_tail(&changes)
}

/// How much each number grew. What is no number does not shift, and shows as 0.
pub fn shift(before: &Value, after: &Value) -> Value {
    difference(before, after, &|_, _| Value::int(0))
}

fn difference(before: &Value, after: &Value, other: &impl Fn(&Value, &Value) -> Value) -> Value {
    let pairs = |old: &crate::expr::List, new: &crate::expr::List| {
        old.iter().zip(new.iter()).map(|(old, new)| difference(&old, &new, other)).collect::<Vec<_>>()
    };
    match (before, after, before.rational().zip(after.rational())) {
        (.., Some((old, new))) => (new - old).into(),
        (Value::List(old), Value::List(new), _) if old.len() == new.len() => Value::list(pairs(old, new)),
        (Value::Position(old), Value::Position(new), _) => Value::position(&old.shape, pairs(&old.state, &new.state)),
        _ => other(before, after),
    }
}
