//! Compares a reading with a key's value.

use super::expected::{Expected, Precision};
use super::form::Form;
use super::judgement::{Judgement, Verdict};
use super::reading::Reading;
use super::reason::Reason;
use super::term::Term;
use super::unclear::Unclear;
use super::words;
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::Result;
use crate::expr::Value;
use crate::expr::print::typed;
use crate::number::{Number, Operator, Rational};

pub fn compare(reading: &Reading, key: &Value, expected: &Expected) -> Judgement {
    let budget = Budget::new(Limits::TYPED);
    match (reading, key) {
        (Reading::Blank, _) => Verdict::Blank.into(),
        (Reading::Words(text), _) => words::compare(text, &typed(key), expected),
        (Reading::Wholes(set), Value::Pattern(pattern)) => match set.first_difference(pattern) {
            Ok(None) => Judgement::right_if(true),
            Ok(Some(n)) if pattern.contains(n) => Judgement::new(Verdict::Wrong, Reason::LeavesOut(n)),
            Ok(Some(n)) => Judgement::new(Verdict::Wrong, Reason::TakesIn(n)),
            Err(unclear) => unclear.into(),
        },
        (Reading::Wholes(_), _) => Unclear::NotUnderstood.into(),
        (Reading::Term(Term::Number(given, _)), _) if let Some(why) = mangling(given, key, expected) => why.into(),
        (Reading::Term(term), _) => {
            match term.eval(&[], &budget).and_then(|given| closeness(&given, key, &expected.precision, &budget)) {
                Ok(Verdict::Correct) => written_as_asked(term, key, None, expected),
                Ok(Verdict::Form) => Judgement::new(Verdict::Form, Reason::NotRounded),
                Ok(verdict) => verdict.into(),
                Err(error) => error.into(),
            }
        }
    }
}

/// What a spreadsheet may have done to a right answer to make it this number.
fn mangling(given: &Rational, key: &Value, expected: &Expected) -> Option<Unclear> {
    let key = key.rational().filter(|key| *key != given)?;
    let is_day = |n: Rational| (Rational::ONE..=Rational::Small(31)).contains(&n);
    let could_be_date = !key.is_integer() && is_day(key.numerator().into()) && is_day(key.denominator().into());
    if matches!(expected.unit.as_deref(), Some("%" | "percent")) && given * &Rational::Small(100) == *key {
        Some(Unclear::PercentAsDecimal)
    } else {
        (could_be_date && matches!(given.small(), Some(36_000..60_000))).then_some(Unclear::DateNumber)
    }
}

/// The verdict on an answer whose value is right.
pub fn written_as_asked(term: &Term, key: &Value, printed_key: Option<&Term>, expected: &Expected) -> Judgement {
    let usual = if expected.variables.is_empty() && is_rational(key) { Form::Evaluated } else { Form::Any };
    match expected.form.unwrap_or(usual) {
        form if form.fits(term, printed_key) => Judgement::right_if(true),
        form => Judgement::new(Verdict::Form, Reason::NotInForm(form)),
    }
}

fn is_rational(key: &Value) -> bool {
    match unwrapped(key) {
        Value::Number(number) => number.rational().is_some(),
        Value::List(items) | Value::Set(items) => items.iter().all(|item| is_rational(&item)),
        _ => true,
    }
}

/// A key as students give it: a position as its state, a person as a name.
fn unwrapped(key: &Value) -> Value {
    match key {
        Value::Position(position) if position.state.len() == 1 => unwrapped(&position.state.at(0)),
        Value::Position(position) => Value::list(position.state.iter()),
        Value::Person(person) => Value::text(person.name),
        _ => key.clone(),
    }
}

fn closeness(given: &Value, key: &Value, precision: &Precision, budget: &Budget) -> Result<Verdict> {
    let right_if = |right: bool| Ok(Judgement::right_if(right).verdict);
    match (unwrapped(given), unwrapped(key)) {
        (Value::Number(given), Value::Number(key)) if given.is_finite() && key.is_finite() => match precision {
            Precision::Exact => right_if(given == key),
            Precision::Within(tolerance) => {
                right_if(given.apply(Operator::Subtract, &key, budget)?.abs(budget)? <= tolerance.clone().into())
            }
            Precision::Places(places) => {
                let rounds_to = |places: i32| key.round(places).is_ok_and(|rounded| Number::from(rounded) == given);
                let places = i32::from(*places);
                if !rounds_to(places) && (given == key || (places + 1..40).any(rounds_to)) {
                    Ok(Verdict::Form)
                } else {
                    right_if(rounds_to(places))
                }
            }
        },
        (Value::List(given), Value::Number(_) | Value::Text(_) | Value::Bool(_))
            if given.len() == 1 && matches!(key, Value::Position(_)) =>
        {
            closeness(&given.at(0), key, precision, budget)
        }
        (Value::Set(given), Value::Set(key)) if matches!(precision, Precision::Exact) => right_if(
            Value::set(given.iter().collect())
                == Value::set(key.iter().map(|member| deeply_unwrapped(&member)).collect()),
        ),
        (Value::List(given), Value::List(key)) | (Value::Set(given), Value::Set(key)) if given.len() == key.len() => {
            let verdicts = given
                .iter()
                .zip(key.iter())
                .map(|(given, key)| closeness(&given, &key, precision, budget))
                .collect::<Result<Vec<_>>>()?;
            Ok([Verdict::Wrong, Verdict::Form]
                .into_iter()
                .find(|verdict| verdicts.contains(verdict))
                .unwrap_or(Verdict::Correct))
        }
        (given, key) => right_if(given == key),
    }
}

fn deeply_unwrapped(key: &Value) -> Value {
    match unwrapped(key) {
        Value::List(items) => Value::list(items.iter().map(|item| deeply_unwrapped(&item))),
        Value::Set(members) => Value::set(members.iter().map(|member| deeply_unwrapped(&member)).collect()),
        other => other,
    }
}

/// The student's example as a value of the key's kind, if it has the key's shape: whole numbers
/// where the key has them, lists where it has lists. Lengths are for `accept` to judge.
pub fn has_shape(given: &Value, key: &Value) -> Option<Value> {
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
                .map(|(part, like)| has_shape(part, &like))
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
                if free { Some(item) } else { likes.iter().take(100).find_map(|like| has_shape(&item, &like)) }
            };
            let items = items.iter().map(shaped).collect::<Option<Vec<_>>>()?;
            Some(if matches!(key, Value::Set(_)) { Value::set(items) } else { Value::list(items) })
        }
        _ => (given.kind() == key.kind()).then(|| given.clone()),
    }
}
