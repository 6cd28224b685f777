//! Answers of the same kind as a key: with one of its numbers changed, or its words rearranged.

use crate::answer::Precision;
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::error;
use crate::base::random::Stream;
use crate::expr::{Expr, Interval, Intervals, Pattern, Syntax, Value, arithmetic, tidy};
use crate::number::{Number, Operator, Rational, Surd};
use crate::problem::Key;

/// The one number in a key that differs among its options. If different options changed different
/// numbers, the key would be the option that agrees most with the rest.
pub(super) struct Varied {
    /// Which of the key's numbers it is, in reading order.
    index: usize,
    /// Another, which takes up the change, so that an example keeps its total.
    partner: Option<usize>,
    pub value: Rational,
    /// The key grows as this number shrinks.
    pub reversed: bool,
}

/// The fraction that varies in a number: itself, or the coefficient of its first term.
fn coefficient(number: &Number, precision: &Precision) -> Option<Rational> {
    match (number, precision) {
        (Number::Infinite { .. }, _) => None,
        (_, Precision::Places(places)) => number.round((*places).into()).ok(),
        (Number::Surd(surd), _) => surd.terms().next().map(|(_, coefficient)| coefficient.clone()),
        (Number::Written(_), _) => Some(Rational::ONE),
        (Number::Rational(rational), _) => Some(rational.clone()),
    }
}

fn with_coefficient(number: &Number, new: &Rational, precision: &Precision) -> Option<Value> {
    let budget = &Budget::new(Limits::TYPED);
    match (number, precision) {
        (Number::Rational(_), _) | (_, Precision::Places(_)) => Some(new.clone().into()),
        (Number::Surd(surd), _) => {
            let (unit, old) = surd.terms().next()?;
            let change = Surd::term(unit, new - old);
            Some(Number::from(surd.plus(&change, budget).ok()??).into())
        }
        _ => arithmetic(Operator::Multiply, &new.clone().into(), &number.clone().into(), budget).ok(),
    }
}

/// A value with each of its numbers passed through `change`.
fn changed(value: &Value, change: &mut dyn FnMut(&Number) -> Option<Value>) -> Option<Value> {
    let mut all = |items: &crate::expr::List| {
        items.iter().take(200).map(|item| changed(&item, change)).collect::<Option<Vec<_>>>()
    };
    match value {
        Value::Number(number) if number.is_finite() => change(number),
        Value::List(items) => all(items).filter(|new| new.len() == items.len()).map(Value::list),
        Value::Set(members) => {
            all(members).map(Value::set).filter(|set| set.items().is_some_and(|new| new.len() == members.len()))
        }
        Value::Position(position) => all(&position.state).map(|state| Value::position(&position.shape, state)),
        Value::Intervals(intervals) => {
            let mut end = |end: &Number| changed(&end.clone().into(), change)?.as_number().ok().cloned();
            let piece = |piece: &Interval| Some(Interval { low: end(&piece.low)?, high: end(&piece.high)?, ..*piece });
            let new = Intervals::new(intervals.pieces().iter().map(piece).collect::<Option<Vec<_>>>()?);
            (new.pieces().len() == intervals.pieces().len()).then(|| Value::Intervals(new.into()))
        }
        _ => Some(value.clone()),
    }
}

fn changed_formula(formula: &Expr, change: &mut dyn FnMut(&Number) -> Option<Value>) -> Option<Expr> {
    match (formula.value(), &formula.syntax) {
        (Some(value), _) => changed(value, change).map(Expr::literal),
        // A changed exponent makes a formula of another kind.
        (None, Syntax::Arithmetic(Operator::Power, pair)) if pair[1].value().is_some() => {
            Some(Expr::arithmetic(Operator::Power, changed_formula(&pair[0], change)?, pair[1].clone()))
        }
        (None, _) => formula.map(|part| changed_formula(part, change).ok_or_else(|| error!("no such formula"))).ok(),
    }
}

fn changed_key(key: &Key, change: &mut dyn FnMut(&Number) -> Option<Value>) -> Option<Key> {
    match &key.formula {
        Some(formula) => tidy(&changed_formula(formula, change)?).ok().map(|formula| key.with_formula(formula)),
        None => changed(&key.value, change).map(|value| key.with_value(value)),
    }
}

fn numbers(key: &Key) -> Vec<Rational> {
    let mut numbers = Vec::new();
    changed_key(key, &mut |number| {
        numbers.extend(coefficient(number, &key.expected.precision));
        Some(number.clone().into())
    });
    numbers
}

impl Varied {
    pub fn choose(key: &Key, is_example: bool, stream: &mut Stream) -> Option<Self> {
        let numbers = Some(numbers(key)).filter(|numbers| !numbers.is_empty())?;
        let index = stream.below(numbers.len());
        let largest = (0..numbers.len()).filter(|other| *other != index).max_by_key(|other| &numbers[*other]);
        let reversed = matches!(&key.value, Value::Number(number @ Number::Written(_)) if number.is_negative());
        Some(Self {
            index,
            partner: if is_example && key.formula.is_none() { largest } else { None },
            value: numbers[index].clone(),
            reversed,
        })
    }

    /// The same number in another draw's key.
    pub fn of(&self, sibling: &Key) -> Option<Rational> {
        numbers(sibling).into_iter().nth(self.index)
    }

    pub fn with(&self, key: &Key, value: &Rational) -> Option<Key> {
        let precision = &key.expected.precision;
        let mut indexes = 0..;
        changed_key(key, &mut |number| match indexes.next() {
            // A number that stands twice in a formula is likely to be the same quantity.
            index if index == Some(self.index) || (key.formula.is_some() && number.rational() == Some(&self.value)) => {
                with_coefficient(number, value, precision)
            }
            index if index == self.partner => {
                let old = coefficient(number, precision)?;
                let new = &(&old + &self.value) - value;
                if old > Rational::ZERO && new <= Rational::ZERO {
                    return None;
                }
                with_coefficient(number, &new, precision)
            }
            _ => Some(number.clone().into()),
        })
    }
}

/// Candidates that need no number changed, in a random order.
pub(super) fn others(key: &Key, stream: &mut Stream) -> Vec<Key> {
    let mut values: Vec<Value> = match (&key.value, &key.formula) {
        (Value::Number(_), Some(formula)) => {
            let with = |operator, n| {
                key.with_formula(Expr::arithmetic(operator, formula.clone(), Expr::literal(Value::int(n))))
            };
            let twice =
                key.with_formula(Expr::arithmetic(Operator::Multiply, Expr::literal(Value::int(2)), formula.clone()));
            return vec![
                twice,
                with(Operator::Add, 1),
                with(Operator::Divide, 2),
                with(Operator::Subtract, 1),
                with(Operator::Add, 2),
            ];
        }
        (_, Some(_)) => Vec::new(),
        (Value::Bool(truth), _) => vec![Value::Bool(!truth)],
        (Value::Text(_) | Value::Person(_), _) => {
            key.expected.words.iter().map(|(word, _)| Value::text(word)).collect()
        }
        (Value::List(items), _) => (0..20).map(|_| rearranged(items.iter().take(200).collect(), stream)).collect(),
        (Value::Pattern(pattern), _) => {
            let window = pattern.window();
            let first = -(stream.below(5) as i64);
            let shifted = |by: i64| {
                let members =
                    window.clone().filter(|n| n - by >= *window.start() && pattern.contains(n - by)).collect();
                Pattern::infer(members, window.clone(), &Budget::new(Limits::DRAW))
                    .ok()
                    .map(|new| Value::Pattern(new.into()))
            };
            (first..first + 5).filter_map(shifted).collect()
        }
        _ => Vec::new(),
    };
    stream.shuffle(&mut values);
    values.into_iter().map(|value| key.with_value(value)).collect()
}

/// The same runs of equal items in another order.
fn rearranged(items: Vec<Value>, stream: &mut Stream) -> Value {
    let mut runs: Vec<&[Value]> = items.chunk_by(|a, b| a == b).collect();
    stream.shuffle(&mut runs);
    Value::list(runs.concat())
}
