//! Compares a reading with a key: first its value, and then how it is written.

use super::agreement::{agreement, has_value_of};
use super::expected::{Ambiguity, Expected, Precision};
use super::form::Form;
use super::judgement::{Judgement, Verdict};
use super::reading::Reading;
use super::reason::Reason;
use super::shape::unwrapped;
use super::unclear::Unclear;
use super::words;
use crate::algebra::{Constant, Formula, Function, Node};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::Kind;
use crate::expr::print::typed;
use crate::expr::{Shape, Value};
use crate::number::{Number, Rational};

pub fn compare(reading: &Reading, key: &Value, expected: &Expected) -> Judgement {
    match (reading, key) {
        (Reading::Blank, _) => Verdict::Blank.into(),
        (Reading::Words(text), _) if words::is_alias(text, expected) => Verdict::Correct.into(),
        (Reading::Words(text), _) => words::compare(text, &typed(key), expected),
        (Reading::Wholes(set), Value::Pattern(pattern)) => match set.first_difference(pattern) {
            Ok(None) => Verdict::Correct.into(),
            Ok(Some(n)) if pattern.contains(n) => Judgement::new(Verdict::Wrong, Reason::LeavesOut(n)),
            Ok(Some(n)) => Judgement::new(Verdict::Wrong, Reason::TakesIn(n)),
            Err(unclear) => unclear.into(),
        },
        (Reading::Wholes(_), _) => Unclear::NotUnderstood.into(),
        (Reading::Value(given), _) => {
            let budget = Budget::new(if expected.variables.is_empty() { Limits::TYPED } else { Limits::FORMULA });
            let judgement = agreement(&with_imaginary_roots(given, key, &budget), key, expected, &budget)
                .unwrap_or_else(Judgement::from);
            match judgement.verdict {
                Verdict::Correct => written_as_asked(given, key, expected),
                Verdict::Wrong => other_reading(given, key, expected, &budget).map_or(judgement, Judgement::from),
                Verdict::Review if matches!(judgement.reason, Reason::Unclear(Unclear::HoleAt(_))) => {
                    let written = written_as_asked(given, key, expected);
                    if written.verdict == Verdict::Form { written } else { judgement }
                }
                _ => judgement,
            }
        }
    }
}

fn is_complex(key: &Value) -> bool {
    matches!(key, Value::Number(Number::Complex(_)))
        || key.items().and_then(|items| items.stored()).is_some_and(|items| items.iter().any(is_complex))
}

/// Beside a complex key, `sqrt(-4)` is 2i.
fn with_imaginary_roots(given: &Value, key: &Value, budget: &Budget) -> Value {
    fn rewritten(formula: &Formula, budget: &Budget) -> Formula {
        let formula = formula.map(|part| rewritten(part, budget));
        match formula.arguments(Function::Sqrt) {
            Some([radicand]) if radicand.value(budget).is_ok_and(|value| value.is_real() && value.is_negative()) => {
                Formula::constant(Constant::I) * (-radicand.clone()).through(Function::Sqrt)
            }
            _ => formula,
        }
    }
    if !is_complex(key) {
        return given.clone();
    }
    given
        .try_map(&mut |leaf| Ok(Value::Formula(rewritten(&leaf.as_formula()?, budget))))
        .unwrap_or_else(|_| given.clone())
}

/// Why an answer that is not the key may be right all the same.
fn other_reading(given: &Value, key: &Value, expected: &Expected, budget: &Budget) -> Option<Unclear> {
    let agrees = |given: &Value, key: &Value| has_value_of(given, key, expected, budget);
    let items = |value: &Value| value.items().map(|items| Vec::from_iter(items.iter()));
    match (given, key, expected.ambiguity) {
        (Value::Formula(given), Value::Number(key), _)
            if let Some(why) = given.numeral().and_then(|(given, _)| mangling(given, key, expected)) =>
        {
            Some(why)
        }
        (Value::Formula(given), Value::Number(key), _) => {
            let given = given.value(budget).ok()?;
            let is_same_angle = |radians: &Number, degrees: &Number| {
                radians.share_of_pi().is_some_and(|share| degrees.rational() == Some(&(&share * &Rational::Small(180))))
            };
            (is_same_angle(&given, key) || is_same_angle(key, &given)).then_some(Unclear::DegreesOrRadians)
        }
        (_, _, Some(Ambiguity::Set)) => {
            agrees(&Value::set(items(given)?), &Value::set(items(key)?)).then_some(Unclear::OrderMayMatter)
        }
        (_, _, Some(Ambiguity::Ratio)) => {
            agrees(&Value::compound(Shape::Ratio, items(given)?), &Value::compound(Shape::Ratio, items(key)?))
                .then_some(Unclear::TimeOrRatio)
        }
        _ => None,
    }
}

/// What a spreadsheet may have done to a right answer to make it this number.
fn mangling(given: &Rational, key: &Number, expected: &Expected) -> Option<Unclear> {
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
pub fn written_as_asked(given: &Value, key: &Value, expected: &Expected) -> Judgement {
    let form = expected.form.unwrap_or_else(|| usual_form(given, key, expected));
    let is_scientific =
        matches!(expected.precision, Precision::Significant(_)) || expected.style == Some(Form::Scientific);
    let budget = &Budget::new(Limits::TYPED);
    let has_exponent =
        || expected.form.is_none() && is_scientific && Form::Scientific.fits(given, key, budget).unwrap_or(false);
    match form.fits(given, key, budget) {
        Ok(fits) if fits || has_exponent() => Verdict::Correct.into(),
        Ok(_) => Judgement::new(Verdict::Form, Reason::NotInForm(form)),
        // `sqrt(-4)` has a value only beside a complex key.
        Err(error) if error.kind() == Kind::Undefined => Judgement::new(Verdict::Form, Reason::NotInForm(form)),
        Err(error) => error.into(),
    }
}

/// A fraction or a complex number is to be worked out, and so is `cos 30°`.
fn usual_form(given: &Value, key: &Value, expected: &Expected) -> Form {
    if !expected.variables.is_empty() {
        return Form::Any;
    } else if key.rational().is_some() {
        return Form::Evaluated;
    } else if matches!(key, Value::Formula(_)) {
        return Form::Simplified;
    }
    let numbers =
        Vec::from_iter(unwrapped(key).leaves().into_iter().filter_map(|leaf| leaf.as_complex().ok().cloned()));
    let is_call = |part: &Formula| matches!(part.node(), Node::Call(function, _) if function.is_transcendental());
    let has_call = || given.leaves().iter().any(|leaf| leaf.as_formula().is_ok_and(|formula| formula.any(&is_call)));
    let is_exact = numbers.iter().all(Number::is_canonical);
    let is_due = numbers.iter().all(|number| number.rational().is_some())
        || (is_exact && (has_call() || !numbers.iter().all(Number::is_real)));
    if is_due { Form::Evaluated } else { Form::Any }
}
