//! Answers of the same kind as a key: with one of its numbers changed, or its words rearranged.

use crate::algebra::{Formula, Interval, Intervals, Relation};
use crate::answer::{Expected, Form, Precision};
use crate::base::budget::{Budget, Limits};
use crate::base::random::Stream;
use crate::expr::{Compound, List, Pattern, Shape, Value};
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
    /// How finely it may be changed.
    pub precision: Precision,
    /// The key grows as this number shrinks.
    pub reversed: bool,
}

type Change<'a> = &'a mut dyn FnMut(&Number) -> Option<Number>;

/// The fraction that varies in a number: itself, or the coefficient of its first term.
fn coefficient(number: &Number, expected: &Expected) -> Option<Rational> {
    match (number, expected.last_place(number).ok()?) {
        (Number::Infinite { .. } | Number::Complex(_), _) => None,
        (_, Some(places)) => number.round(places).ok(),
        (Number::Surd(surd), _) => surd.terms().next().map(|(_, coefficient)| coefficient.clone()),
        (Number::Written(_), _) => Some(Rational::ONE),
        (Number::Rational(rational), _) => Some(rational.clone()),
    }
}

fn with_coefficient(number: &Number, new: &Rational, expected: &Expected) -> Option<Number> {
    let budget = &Budget::new(Limits::TYPED);
    match (number, expected.last_place(number).ok()?) {
        (_, Some(_)) => Some(new.clone().into()),
        (Number::Rational(old), _) => match old.printed_places() {
            Some(places) => new.decimal_places().map(|_| new.printed_to(places).into()),
            None => Some(new.printed_to(0).into()),
        },
        (Number::Surd(surd), _) => {
            let (unit, old) = surd.terms().next()?;
            Some(surd.plus(&Surd::term(unit, new - old), budget).ok()??.into())
        }
        _ => Number::from(new.clone()).times(number, budget).ok(),
    }
}

fn changed_number(number: &Number, change: Change) -> Option<Number> {
    match number {
        Number::Infinite { .. } => Some(number.clone()),
        Number::Complex(parts) if parts[0].is_zero() => Some(Number::complex(parts[0].clone(), change(&parts[1])?)),
        Number::Complex(parts) => Some(Number::complex(change(&parts[0])?, change(&parts[1])?)),
        _ => change(number),
    }
}

/// A value with each of its numbers passed through `change`.
fn changed(value: &Value, change: Change) -> Option<Value> {
    let mut all = |items: &List| items.iter().take(200).map(|item| changed(&item, change)).collect::<Option<Vec<_>>>();
    match value {
        Value::Number(number) => changed_number(number, change).map(Value::from),
        Value::Formula(formula) => changed_formula(formula, change).map(Value::Formula),
        Value::Relation(relation) => {
            let right =
                if relation.right.is(0) { relation.right.clone() } else { changed_formula(&relation.right, change)? };
            Some(Value::Relation(
                Relation { left: changed_formula(&relation.left, change)?, sign: relation.sign, right }.into(),
            ))
        }
        Value::List(items) => all(items).filter(|new| new.len() == items.len()).map(Value::list),
        Value::Set(members) if value.has_formula() => all(members).map(|new| value.with_items(new)),
        Value::Set(members) => {
            all(members).map(Value::set).filter(|set| set.items().is_some_and(|new| new.len() == members.len()))
        }
        Value::Position(position) => all(&position.state).map(|state| Value::position(&position.shape, state)),
        Value::Compound(compound) => changed_compound(compound, change),
        Value::Intervals(intervals) => {
            let mut end = |end: &Number| changed_number(end, change);
            let piece = |piece: &Interval| Some(Interval { low: end(&piece.low)?, high: end(&piece.high)?, ..*piece });
            let new = Intervals::new(intervals.pieces().iter().map(piece).collect::<Option<Vec<_>>>()?);
            (new.pieces().len() == intervals.pieces().len()).then(|| Value::Intervals(new.into()))
        }
        _ => Some(value.clone()),
    }
}

fn changed_compound(compound: &Compound, change: Change) -> Option<Value> {
    if let Shape::Time(dial) = compound.shape {
        // What varies is the minutes since a recent hour, so that the options are near the key.
        let [hours, minutes, seconds] = compound.clock();
        let start = 60 * (hours - hours % 2 - 1);
        let total = start + change(&Number::small(60 * hours + minutes - start))?.rational()?.small()?;
        return (0..24 * 60)
            .contains(&total)
            .then(|| Value::time(total, (compound.items.len() > 2).then_some(seconds), dial));
    }
    let items = compound.items.iter().map(|item| changed(&item, change)).collect::<Option<Vec<_>>>()?;
    let is_whole = |item: &Value| item.rational().is_none_or(|number| number.is_integer() && !number.is_negative());
    match compound.shape {
        Shape::Numeral(base) => Value::numeral(items[0].rational()?, base).ok(),
        Shape::Ratio | Shape::Remainder
            if compound.items.iter().all(|item| is_whole(&item)) && !items.iter().all(is_whole) =>
        {
            None
        }
        _ => Some(Value::compound(compound.shape.clone(), items)),
    }
}

fn changed_formula(formula: &Formula, change: Change) -> Option<Formula> {
    let budget = &Budget::new(Limits::TYPED);
    match formula.operands(Operator::Power) {
        // In index form, it is the exponents that are asked for.
        Some([base, exponent]) if !formula.has_variables() && base.whole().is_some() => {
            Some(base.pow(changed_formula(exponent, change)?))
        }
        // A changed exponent makes a formula of another kind.
        Some([base, exponent]) if !exponent.has_variables() => {
            Some(changed_formula(base, change)?.pow(exponent.clone()))
        }
        _ if formula.is_e() || formula.as_root().is_some_and(|(radicand, _)| !radicand.has_variables()) => {
            Some(formula.clone())
        }
        _ if let Some((radicand, degree)) = formula.as_root() => Some(changed_formula(radicand, change)?.root(&degree)),
        _ if formula.rational().is_some() => Some(Formula::of(&change(&formula.value(budget).ok()?)?)),
        _ => formula.try_map(|part| changed_formula(part, change).ok_or(())).ok(),
    }
}

fn numbers(key: &Key) -> Vec<Rational> {
    let mut numbers = Vec::new();
    changed(&key.value, &mut |number| {
        numbers.extend(coefficient(number, &key.expected));
        Some(number.clone())
    });
    numbers
}

impl Varied {
    pub fn choose(key: &Key, is_example: bool, stream: &mut Stream) -> Option<Self> {
        let numbers = numbers(key);
        if numbers.is_empty() {
            return None;
        }
        let index = stream.below(numbers.len());
        let largest = (0..numbers.len()).filter(|other| *other != index).max_by_key(|other| &numbers[*other]);
        let reversed = matches!(&key.value, Value::Number(number @ Number::Written(_)) if number.is_negative());
        let value = numbers[index].clone();
        let precision = match (&key.expected.precision, value.printed_places()) {
            (Precision::Exact, Some(places)) => Precision::Places(places.min(30) as u8),
            (Precision::Places(places), _) if key.expected.form == Some(Form::Scientific) => {
                Precision::Significant(places + 1)
            }
            (precision, _) => precision.clone(),
        };
        Some(Self {
            index,
            partner: if is_example && !key.is_formula() { largest } else { None },
            value,
            precision,
            reversed,
        })
    }

    /// The same number in another draw's key.
    pub fn of(&self, sibling: &Key) -> Option<Rational> {
        numbers(sibling).into_iter().nth(self.index)
    }

    pub fn with(&self, key: &Key, value: &Rational) -> Option<Key> {
        let expected = &key.expected;
        let is_pair = matches!(&key.value, Value::Set(members) if members.len() == 2) && self.partner.is_none();
        let mut indexes = 0..;
        let new = changed(&key.value, &mut |number| match indexes.next() {
            // A number that stands twice in a formula is likely to be the same quantity.
            index if index == Some(self.index) || (key.is_formula() && number.rational() == Some(&self.value)) => {
                with_coefficient(number, value, expected)
            }
            // Roots come in pairs, such as 2 ± 3i, and a key that alone was one would stand out.
            _ if is_pair
                && let Some(old) = coefficient(number, expected).filter(|old| old.abs() == self.value.abs()) =>
            {
                with_coefficient(number, &if old == self.value { value.clone() } else { -value }, expected)
            }
            index if index == self.partner => {
                let old = coefficient(number, expected)?;
                let new = &(&old + &self.value) - value;
                if old > Rational::ZERO && new <= Rational::ZERO {
                    return None;
                }
                with_coefficient(number, &new, expected)
            }
            _ => Some(number.clone()),
        })?;
        key.with_new_value(&new, &Budget::new(Limits::TYPED)).ok()
    }
}

/// Near misses of a formula with no number to change. A constant of integration stays last.
fn other_formulas(formula: &Formula, expected: &Expected) -> Vec<Formula> {
    let constant = expected.constant.as_deref();
    let own = constant.map_or(formula.clone(), |name| formula.with(name, &Formula::small(0)).tidy());
    let [one, two] = [1, 2].map(Formula::small);
    let others = [
        two.clone() * own.clone(),
        own.clone() + one.clone(),
        own.clone() / two.clone(),
        own.clone() - one,
        own.clone() + two,
        -own.clone(),
        Formula::small(3) * own,
    ];
    others.into_iter().map(|other| constant.map_or(other.clone(), |name| other + Formula::variable(name))).collect()
}

/// Candidates that need no number changed, in a random order.
pub(super) fn others(key: &Key, stream: &mut Stream) -> Vec<Key> {
    let tidied = |value: Value| key.with_new_value(&value, &Budget::new(Limits::TYPED)).ok();
    let mut values: Vec<Value> = match (&key.value, key.is_formula()) {
        (Value::Number(_) | Value::Formula(_), true) => {
            let others = key.value.as_formula().map_or(Vec::new(), |formula| other_formulas(&formula, &key.expected));
            return others.into_iter().map(Value::Formula).filter_map(tidied).collect();
        }
        (Value::Relation(relation), _) => {
            let with_right = |right| Value::Relation(Relation { right, ..Relation::clone(relation) }.into());
            return other_formulas(&relation.right, &key.expected)
                .into_iter()
                .map(with_right)
                .filter_map(tidied)
                .collect();
        }
        (_, true) => Vec::new(),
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
