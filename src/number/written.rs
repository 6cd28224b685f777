//! Makes and estimates the irrationals that have no canonical form.

use std::cmp::Ordering;
use std::sync::Arc;

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::distributions::Distribution;
use super::estimate::Estimate;
use super::rational::Rational;
use super::surd::Surd;
use super::{Number, Operator, Recipe, Transcendental, Written};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result};

pub(super) const FIRST_BITS: usize = 160;
/// Every number keeps an estimate with this many true bits, and as many binary places.
const TRUE_BITS: isize = 100;
const MOST_OPERATIONS: u32 = 500;
/// Past this, a root is worked out through logarithms.
const HIGHEST_ROOT: usize = 12;

/// Numbers that agree this far are equal: about 400 digits, and more where the calculation has
/// numbers long enough to hide a difference.
pub(super) fn last_bits(height: u64) -> usize {
    1400 + 3 * height as usize
}

/// The precisions to try, up to `last`.
pub(super) fn precisions(last: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(FIRST_BITS), move |bits| (*bits < last).then(|| bits.saturating_mul(3).min(last)))
}

fn steps(calls: u64, operations: u32, bits: usize) -> u64 {
    let words = bits as u64 / 64;
    (100 * calls)
        .saturating_mul(words.saturating_mul(words))
        .saturating_add(u64::from(operations) * words * words.isqrt())
}

fn too_vague() -> Diagnostic {
    Diagnostic::new(Kind::Budget, "this number cannot be estimated closely enough").hint("use smaller numbers")
}

impl Recipe {
    fn parts(&self) -> impl Iterator<Item = &Number> {
        match self {
            Self::Operation(_, a, b) | Self::Log(a, b) => [Some(a), Some(b)],
            Self::Call(_, x) => [Some(x), None],
        }
        .into_iter()
        .flatten()
    }

    /// The number that it gives, for parts that are real and within its domain.
    pub(super) fn number(self, budget: &Budget) -> Result<Number> {
        budget.step(2000)?;
        budget.bits(self.growth()?)?;
        let inner = || self.parts().filter_map(Number::written);
        let operations = 1 + inner().map(|written| written.operations).sum::<u32>();
        if operations > MOST_OPERATIONS {
            let message = format!("this irrational number takes more than {MOST_OPERATIONS} operations to write");
            return Err(Diagnostic::new(Kind::Budget, message).hint("round it on the way, with `round(x, 30)`"));
        }
        let calls = self.own_calls() + inner().map(|written| written.calls).sum::<u64>();
        let height = self.parts().map(Number::height).max().unwrap_or(0).max(self.growth()?);
        // Comparing it later has no budget of its own.
        budget.foresee(steps(calls, operations, last_bits(height)))?;
        let mut estimate = Estimate::anything(FIRST_BITS);
        for bits in precisions(last_bits(height)) {
            budget.step(if bits > FIRST_BITS { steps(calls, operations, bits) } else { 0 })?;
            estimate = self.estimate(bits);
            if estimate.sign().is_some() && estimate.is_within(TRUE_BITS - estimate.magnitude().min(0)) {
                let height = height.max(estimate.magnitude().unsigned_abs() as u64);
                budget.bits(height)?;
                return Written { recipe: self, estimate, operations, calls, height }.simplest(budget);
            }
        }
        if estimate.sign().is_none() && estimate.is_within(1000) {
            return Ok(Number::small(0));
        }
        Err(too_vague())
    }

    /// A bound on the bits that a power has before or after its point.
    fn growth(&self) -> Result<u64> {
        let (rate, exponent) = match self {
            Self::Call(Transcendental::Exp, exponent) => (Rational::ONE, exponent),
            Self::Operation(Operator::Power, base, exponent) => {
                let size = base.approximately()?.abs();
                let above_one = Rational::ONE.divide(&size)?.max(size);
                (Rational::Small(above_one.floor().bits() as i64).min(&above_one - &Rational::ONE), exponent)
            }
            _ => return Ok(0),
        };
        let bits = &(&rate * &exponent.approximately()?.abs()) * &Rational::new(3, 2u8);
        Ok(bits.floor().small().map_or(u64::MAX, i64::unsigned_abs))
    }

    fn own_calls(&self) -> u64 {
        let series = |distribution: &Distribution| match distribution {
            Distribution::Normal => 3,
            Distribution::T(freedom) | Distribution::ChiSquared(freedom) => 3 + u64::from(*freedom) / 50,
        };
        match self {
            Self::Operation(Operator::Power, _, exponent) if small_fraction(exponent).is_none() => 2,
            Self::Operation(..) => 0,
            Self::Log(..) | Self::Call(Transcendental::Tan, _) => 2,
            Self::Call(Transcendental::Cdf(distribution), _) => series(distribution),
            Self::Call(Transcendental::Quantile(distribution), _) => 20 * series(distribution),
            Self::Call(..) => 1,
        }
    }

    fn estimate(&self, bits: usize) -> Estimate {
        use Transcendental::*;
        match self {
            Self::Operation(Operator::Power, base, exponent) => power(base, exponent, bits),
            Self::Operation(Operator::Add, a, b) => &a.estimate(bits) + &b.estimate(bits),
            Self::Operation(Operator::Subtract, a, b) => &a.estimate(bits) - &b.estimate(bits),
            Self::Operation(Operator::Multiply, a, b) => &a.estimate(bits) * &b.estimate(bits),
            Self::Operation(_, a, b) => a.estimate(bits).over(&b.estimate(bits)),
            Self::Log(x, base) => x.estimate(bits).ln().over(&base.estimate(bits).ln()),
            Self::Call(Quantile(distribution), p) => {
                distribution.quantile(&p.estimate(Distribution::working_bits(bits)), bits)
            }
            Self::Call(function, x) => {
                let x = x.estimate(bits);
                match function {
                    Exp => x.exp(),
                    Ln => x.ln(),
                    Sin => x.sin(),
                    Cos => x.cos(),
                    Tan => x.sin().over(&x.cos()),
                    Asin => x.asin(),
                    Acos => &(&Estimate::pi(bits) * &Estimate::power_of_two(-1, bits)) - &x.asin(),
                    Atan => x.atan(),
                    Cdf(distribution) | Quantile(distribution) => distribution.below(&x),
                }
            }
        }
    }
}

/// An exponent's numerator and denominator, if a root and some products are the quicker way.
fn small_fraction(exponent: &Number) -> Option<(IBig, usize)> {
    let exponent = exponent.rational().filter(|exponent| exponent.bits() <= 32)?;
    let degree = usize::try_from(exponent.denominator()).ok().filter(|degree| *degree <= HIGHEST_ROOT)?;
    Some((exponent.numerator(), degree))
}

/// A negative base has an exponent with an odd denominator.
fn power(base: &Number, exponent: &Number, bits: usize) -> Estimate {
    let is_negative = base.is_negative();
    let size = if is_negative { -&base.estimate(bits) } else { base.estimate(bits) };
    let result = match small_fraction(exponent) {
        Some((count, degree)) => {
            let power = if degree == 1 { size } else { size.root(degree) }.power(&(&count).unsigned_abs());
            if count < IBig::ZERO { Estimate::whole(1, bits).over(&power) } else { power }
        }
        None => (&exponent.estimate(bits) * &size.ln()).exp(),
    };
    let is_odd = exponent.rational().is_some_and(|exponent| exponent.numerator().unsigned_abs().bit(0));
    if is_negative && is_odd { -&result } else { result }
}

impl Written {
    /// Functions can undo each other, as in `root(2, 3)^3` and `ln(8) / ln(2)`. What then agrees
    /// with a short fraction to the last digit tried is that fraction.
    fn simplest(self, budget: &Budget) -> Result<Number> {
        let cost = steps(self.calls, self.operations, last_bits(self.height));
        let fraction = short_fraction(&self.estimate).map(Number::from);
        let number = Number::Written(Arc::new(self));
        let Some(fraction) = fraction else { return Ok(number) };
        budget.step(cost)?;
        Ok(if number.cmp(&fraction) == Ordering::Equal { fraction } else { number })
    }
}

/// A fraction inside an estimate whose denominator is too small for that to be chance. It is a
/// convergent of the continued fraction.
fn short_fraction(estimate: &Estimate) -> Option<Rational> {
    const PLACES: usize = 120;
    const LONGEST: u128 = 1 << 40;
    let scaled = estimate.scaled(PLACES as isize);
    let whole = &scaled >> PLACES;
    let mut rest = [1 << PLACES, u128::try_from(scaled - (&whole << PLACES)).ok()?];
    let mut tops = [1u128, 0];
    let mut bottoms = [0u128, 1];
    while let Some(quotient) = rest[0].checked_div(rest[1])
        && quotient.saturating_mul(bottoms[1]) < LONGEST
    {
        rest = [rest[1], rest[0] % rest[1]];
        tops = [tops[1], quotient * tops[1] + tops[0]];
        bottoms = [bottoms[1], quotient * bottoms[1] + bottoms[0]];
    }
    // The last remainder is the error, times the denominator.
    if rest[1] / bottoms[1] > 1 << (PLACES - TRUE_BITS as usize + 1) {
        return None;
    }
    let fraction = Rational::new(whole * bottoms[1] + tops[1], bottoms[1]);
    Estimate::of(&fraction, estimate.bits).order(estimate).is_none().then_some(fraction)
}

fn of_surd(surd: &Surd, bits: usize) -> Estimate {
    let mut sum = Estimate::whole(0, bits);
    for (unit, coefficient) in surd.terms() {
        let mut term = Estimate::of(coefficient, bits);
        if unit.radicand > 1 {
            term = &term * &Estimate::of(&Rational::new(unit.radicand, 1u8), bits).root(2);
        }
        if unit.pi_power != 0 {
            let pi = Estimate::pi(bits).power(&UBig::from(unit.pi_power.unsigned_abs()));
            term = if unit.pi_power < 0 { term.over(&pi) } else { &term * &pi };
        }
        sum = &sum + &term;
    }
    sum
}

impl Number {
    fn written(&self) -> Option<&Written> {
        if let Self::Written(written) = self { Some(written) } else { None }
    }

    /// An interval that holds a real number. More bits make it narrower.
    pub(super) fn estimate(&self, bits: usize) -> Estimate {
        match self {
            Self::Rational(rational) => Estimate::of(rational, bits),
            Self::Surd(surd) => of_surd(surd, bits),
            Self::Written(written) if bits <= written.estimate.bits => written.estimate.clone(),
            Self::Written(written) => written.recipe.estimate(bits),
            Self::Complex(_) | Self::Infinite { .. } => Estimate::anything(bits),
        }
    }

    /// The number itself if it is rational, or else a fraction that shares some 30 digits and
    /// places with it. It is for drawing and for guesses, and decides nothing.
    pub fn approximately(&self) -> Result<Rational> {
        self.on_the_line()?.rational().cloned().map_or_else(|| self.close_fraction(TRUE_BITS), Ok)
    }

    /// A fraction with at least so many true binary places, and as many true bits.
    pub(super) fn close_fraction(&self, places: isize) -> Result<Rational> {
        let mut estimates = precisions(last_bits(4 * self.height() + places as u64)).map(|bits| self.estimate(bits));
        let close = estimates.find(|estimate| estimate.is_within(places - estimate.magnitude().min(0)));
        close.map(|estimate| estimate.low()).ok_or_else(too_vague)
    }

    /// Pays for estimating it to some decimal places.
    pub fn pay_for_places(&self, places: u64, budget: &Budget) -> Result<()> {
        if places <= 30 {
            return Ok(());
        }
        let Some(written) = self.written() else { return Ok(()) };
        budget.step(steps(written.calls, written.operations, last_bits(written.height + 4 * places)))
    }

    pub(super) fn height(&self) -> u64 {
        match self {
            Self::Rational(rational) => rational.bits(),
            Self::Surd(surd) => {
                let term = |(unit, coefficient): (super::surd::Unit, &Rational)| {
                    coefficient.bits() + u64::from(unit.radicand.ilog2()) + 2 * u64::from(unit.pi_power.unsigned_abs())
                };
                surd.terms().map(term).max().unwrap_or(0)
            }
            Self::Written(written) => written.height,
            Self::Complex(_) | Self::Infinite { .. } => 0,
        }
    }

    /// The `x` of a number that was made as `function(x)`.
    pub(super) fn argument_of(&self, function: Transcendental) -> Option<&Self> {
        match &self.written()?.recipe {
            Recipe::Call(own, x) if *own == function => Some(x),
            _ => None,
        }
    }

    /// Whether the same calculation made both.
    pub(super) fn is_written_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Rational(a), Self::Rational(b)) => a == b,
            (Self::Surd(a), Self::Surd(b)) => a == b,
            (Self::Written(a), Self::Written(b)) => {
                let same_step = match (&a.recipe, &b.recipe) {
                    (Recipe::Operation(own, ..), Recipe::Operation(other, ..)) => own == other,
                    (Recipe::Call(own, _), Recipe::Call(other, _)) => own == other,
                    (own, other) => matches!((own, other), (Recipe::Log(..), Recipe::Log(..))),
                };
                same_step && a.recipe.parts().zip(b.recipe.parts()).all(|(a, b)| a.is_written_as(b))
            }
            _ => false,
        }
    }
}
