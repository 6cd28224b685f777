//! Prints an exact number as a calculation on whole numbers.

use super::operations::{arithmetic, negated, root, square_root};
use super::printed::{Level, Notation, Printed};
use crate::number::{Number, Operator, Rational, Surd, Unit, Written};

pub fn number(number: &Number, notation: Notation) -> Printed {
    match number {
        Number::Rational(rational) if rational.is_integer() => whole(rational),
        Number::Rational(rational) => term(Unit::ONE, rational, notation),
        Number::Surd(surd) => surd_sum(surd, notation),
        Number::Written(written) => as_written(written, notation),
        Number::Infinite { negative } => {
            let name = if notation == Notation::Latex { "\\infty" } else { "inf" };
            Printed::new(format!("{}{name}", if *negative { "-" } else { "" }), Level::Product)
        }
    }
}

fn whole(integer: &Rational) -> Printed {
    Printed::new(integer.to_string(), if integer.is_negative() { Level::Product } else { Level::Atom })
}

fn as_written(written: &Written, notation: Notation) -> Printed {
    let left = number(&written.left, notation);
    let right = number(&written.right, notation);
    let unit_fraction = written.right.rational().filter(|exponent| exponent.numerator().is_one());
    let degree = unit_fraction.map(|exponent| Rational::from(exponent.denominator()));
    match (written.operator, degree) {
        (Operator::Power, Some(Rational::Small(2))) => square_root(&left, notation),
        (Operator::Power, Some(degree)) if degree != Rational::ONE => root(&left, &whole(&degree), notation),
        (Operator::Multiply, _) if written.left == Number::small(-1) => negated(&right, notation),
        (operator, _) => arithmetic(operator, left, right, notation),
    }
}

/// `coefficient * unit`, as one fraction with its sign in front.
fn term(unit: Unit, coefficient: &Rational, notation: Notation) -> Printed {
    let factor = |integer: Rational| if integer == Rational::ONE { None } else { Some(whole(&integer)) };
    let mut above = Vec::from_iter(factor(coefficient.abs().numerator().into()));
    let mut below = Vec::from_iter(factor(coefficient.denominator().into()));
    if unit.pi_power > 0 {
        above.push(power_of_pi(unit.pi_power.into(), notation));
    } else if unit.pi_power < 0 {
        below.push(power_of_pi(-i64::from(unit.pi_power), notation));
    }
    if let Some(radicand) = factor(Rational::new(unit.radicand, 1u8)) {
        above.push(square_root(&radicand, notation));
    }
    let product =
        |factors: Vec<Printed>| factors.into_iter().reduce(|a, b| arithmetic(Operator::Multiply, a, b, notation));
    let mut size = product(above).unwrap_or_else(|| whole(&Rational::ONE));
    if let Some(divisor) = product(below) {
        size = arithmetic(Operator::Divide, size, divisor, notation);
    }
    if coefficient.is_negative() { negated(&size, notation) } else { size }
}

fn power_of_pi(power: i64, notation: Notation) -> Printed {
    let pi = Printed::new(if notation == Notation::Latex { "\\pi" } else { "pi" }, Level::Atom);
    if power == 1 { pi } else { arithmetic(Operator::Power, pi, whole(&Rational::Small(power)), notation) }
}

/// The terms over a common denominator, starting with a positive one if there is any.
fn surd_sum(surd: &Surd, notation: Notation) -> Printed {
    let mut terms: Vec<_> = surd.terms().collect();
    if let Some(positive) = terms.iter().position(|(_, coefficient)| !coefficient.is_negative()) {
        terms[..=positive].rotate_right(1);
    }
    let is_one_fraction =
        terms.len() > 1 && terms.iter().all(|(unit, coefficient)| unit.pi_power == 0 && !coefficient.is_integer());
    let mut denominator = Rational::ONE;
    if is_one_fraction {
        for (_, coefficient) in &terms {
            denominator = &denominator * &(&denominator * *coefficient).denominator().into();
        }
    }
    let mut terms = terms.into_iter().map(|(unit, coefficient)| (unit, coefficient * &denominator));
    let Some((unit, coefficient)) = terms.next() else { return whole(&Rational::ZERO) };
    let mut sum = term(unit, &coefficient, notation);
    for (unit, coefficient) in terms {
        let operator = if coefficient.is_negative() { Operator::Subtract } else { Operator::Add };
        sum = arithmetic(operator, sum, term(unit, &coefficient.abs(), notation), notation);
    }
    if is_one_fraction { arithmetic(Operator::Divide, sum, whole(&denominator), notation) } else { sum }
}
