//! Writes an exact number as a calculation on whole numbers.

use super::formula::{Constant, Formula};
use super::function::Function;
use crate::number::{Number, Operator, Rational, Recipe, Surd, Transcendental, Unit};

impl Formula {
    pub fn of(number: &Number) -> Self {
        match number {
            Number::Rational(rational) => Self::fraction(rational),
            Number::Surd(surd) => surd_sum(surd),
            Number::Written(written) => as_written(&written.recipe),
            Number::Complex(parts) => complex(&parts[0], &parts[1]),
            Number::Infinite { negative } => Self::constant(Constant::Infinity).signed(*negative),
        }
    }
}

fn as_written(recipe: &Recipe) -> Formula {
    match recipe {
        Recipe::Operation(Operator::Power, base, Number::Rational(exponent)) if exponent.numerator().is_one() => {
            Formula::of(base).root(&exponent.denominator().into())
        }
        Recipe::Operation(Operator::Multiply, left, right) if *left == Number::small(-1) => -Formula::of(right),
        Recipe::Operation(operator, left, right) => Formula::binary(*operator, Formula::of(left), Formula::of(right)),
        Recipe::Log(x, base) if *base == Number::small(10) => Formula::of(x).through(Function::Log),
        Recipe::Log(x, base) => Formula::call(Function::Log, vec![Formula::of(x), Formula::of(base)]),
        Recipe::Call(Transcendental::Exp, exponent) if exponent.is_one() => Formula::constant(Constant::E),
        Recipe::Call(function, x) => Formula::of(x).through(match function {
            Transcendental::Exp => Function::Exp,
            Transcendental::Ln => Function::Ln,
            Transcendental::Sin => Function::Sin,
            Transcendental::Cos => Function::Cos,
            Transcendental::Tan => Function::Tan,
            Transcendental::Asin => Function::Asin,
            Transcendental::Acos => Function::Acos,
            Transcendental::Atan => Function::Atan,
            Transcendental::Cdf(distribution) => Function::Cdf(*distribution),
            Transcendental::Quantile(distribution) => Function::Quantile(*distribution),
        }),
    }
}

/// `a + bi`, with the `i` before a lone root, so that it cannot be taken to stand under it.
fn complex(real: &Number, imaginary: &Number) -> Formula {
    let i = Formula::constant(Constant::I);
    let written = Formula::of(imaginary);
    let size = written.unsigned().clone();
    let term = match size.operands(Operator::Multiply) {
        _ if size.is(1) => i,
        _ if size.as_root().is_some() => i * size,
        Some([times, root]) if root.as_root().is_some() => times.clone() * i * root.clone(),
        _ => size * i,
    };
    let real = (!real.is_zero()).then(|| (false, Formula::of(real)));
    Formula::sum(real.into_iter().chain([(written.is_negated(), term)]))
}

/// The size of `coefficient * unit`, as one fraction.
fn term(unit: Unit, coefficient: &Rational) -> Formula {
    let factor = |integer: Rational| (integer != Rational::ONE).then(|| Formula::fraction(&integer));
    let mut above = Vec::from_iter(factor(coefficient.abs().numerator().into()));
    let mut below = Vec::from_iter(factor(coefficient.denominator().into()));
    let pi = Formula::constant(Constant::Pi);
    let power_of_pi = if unit.pi_power.abs() == 1 { pi } else { pi.pow(Formula::small(unit.pi_power.abs().into())) };
    if unit.pi_power > 0 {
        above.push(power_of_pi);
    } else if unit.pi_power < 0 {
        below.push(power_of_pi);
    }
    above.extend(factor(Rational::new(unit.radicand, 1u8)).map(|radicand| radicand.through(Function::Sqrt)));
    if below.is_empty() { Formula::product(above) } else { Formula::product(above) / Formula::product(below) }
}

/// The terms over a common denominator, starting with a positive one if there is any.
fn surd_sum(surd: &Surd) -> Formula {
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
    let signed =
        |(unit, coefficient): (Unit, &Rational)| (coefficient.is_negative(), term(unit, &(coefficient * &denominator)));
    let sum = Formula::sum(terms.into_iter().map(signed));
    if is_one_fraction { sum / Formula::fraction(&denominator) } else { sum }
}
