//! The shapes in which students give positions, people and examples.

use crate::expr::Value;

/// A key as students give it: a position as its state, a person as a name.
pub fn unwrapped(key: &Value) -> Value {
    match key {
        Value::Position(position) if position.state.len() == 1 => unwrapped(&position.state.at(0)),
        Value::Position(position) => Value::list(position.state.iter()),
        Value::Person(person) => Value::text(person.name),
        _ => key.clone(),
    }
}

pub fn deeply_unwrapped(key: &Value) -> Value {
    match unwrapped(key) {
        Value::List(items) => Value::list(items.iter().map(|item| deeply_unwrapped(&item))),
        Value::Set(members) => Value::set(members.iter().map(|member| deeply_unwrapped(&member)).collect()),
        other => other,
    }
}

/// The student's example as a value of the key's kind, if it has the key's shape: whole numbers
/// where the key has them, lists where it has lists. Lengths are for `accept` to judge.
pub fn shaped_like(given: &Value, key: &Value) -> Option<Value> {
    match (given, key) {
        (Value::Number(a), Value::Number(b)) => {
            (a.is_finite() && (a.is_integer() || !b.is_integer())).then(|| given.clone())
        }
        (_, Value::Person(_)) => {
            crate::expr::Person::all().find(|person| Value::text(person.name) == unwrapped(given)).map(Value::Person)
        }
        (_, Value::Position(position)) => {
            let parts: Vec<Value> = match (given, position.state.len()) {
                (Value::List(parts), len) if len > 1 || position.state.at(0).items().is_none() => {
                    parts.iter().collect()
                }
                _ => vec![given.clone()],
            };
            let state = parts
                .iter()
                .zip(position.state.iter())
                .map(|(part, like)| shaped_like(part, &like))
                .collect::<Option<_>>();
            if parts.len() != position.state.len() {
                return None;
            }
            Some(Value::position(&position.shape, state?))
        }
        (Value::List(items), Value::List(likes)) | (Value::Set(items), Value::Set(likes)) => {
            // A path may mix `'pass'` with `['take', 2]`, whichever of them the key happens to use.
            let is_move = |value: &Value| {
                matches!(value, Value::Text(_))
                    || value.items().is_some_and(|parts| matches!(parts.iter().next(), Some(Value::Text(_))))
            };
            let shaped = |item: Value| {
                let free = likes.is_empty() || (is_move(&item) && is_move(&likes.at(0)));
                if free { Some(item) } else { likes.iter().take(100).find_map(|like| shaped_like(&item, &like)) }
            };
            let items = items.iter().map(shaped).collect::<Option<Vec<_>>>()?;
            Some(if matches!(key, Value::Set(_)) { Value::set(items) } else { Value::list(items) })
        }
        _ => (given.kind() == key.kind()).then(|| given.clone()),
    }
}
