//! Exact numbers: fractions, surds, other irrationals kept as they were written, and complex numbers.

mod complex;
mod counting;
mod decimal;
mod distributions;
mod estimate;
mod functions;
mod measure;
mod order;
mod power;
mod progression;
mod rational;
mod surd;
#[cfg(test)]
mod tests;
mod written;

use std::sync::Arc;

pub use decimal::Decimal;
pub use distributions::Distribution;
use estimate::Estimate;
pub use measure::Measure;
pub use progression::Progression;
pub use rational::{Rational, division_by_zero};
pub use surd::{Surd, Unit};

use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, undefined};

#[derive(Clone, Debug)]
pub enum Number {
    Rational(Rational),
    /// Never a rational.
    Surd(Arc<Surd>),
    Written(Arc<Written>),
    /// Its real and imaginary parts. The second is never zero.
    Complex(Arc<[Number; 2]>),
    Infinite {
        negative: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
}

/// An irrational with no canonical form: the calculation that made it, and a close estimate.
#[derive(Debug)]
pub struct Written {
    pub recipe: Recipe,
    /// It never holds zero.
    estimate: Estimate,
    operations: u32,
    /// The work of estimating it, counted in calls of a function such as `sin`.
    calls: u64,
    /// The length in bits of the longest, largest or smallest number in its calculation.
    height: u64,
}

#[derive(Debug)]
pub enum Recipe {
    Operation(Operator, Number, Number),
    Call(Transcendental, Number),
    /// A number and a base.
    Log(Number, Number),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transcendental {
    Exp,
    Ln,
    Sin,
    Cos,
    Tan,
    Asin,
    Acos,
    Atan,
    Cdf(Distribution),
    Quantile(Distribution),
}

impl Number {
    pub const fn small(value: i64) -> Self {
        Self::Rational(Rational::Small(value))
    }

    pub fn pi() -> Self {
        Surd::term(Unit { pi_power: 1, radicand: 1 }, Rational::ONE).into()
    }

    pub fn rational(&self) -> Option<&Rational> {
        match self {
            Self::Rational(rational) => Some(rational),
            _ => None,
        }
    }

    pub fn is_integer(&self) -> bool {
        self.rational().is_some_and(Rational::is_integer)
    }

    pub fn is_zero(&self) -> bool {
        matches!(self, Self::Rational(Rational::Small(0)))
    }

    pub fn is_one(&self) -> bool {
        matches!(self, Self::Rational(Rational::Small(1)))
    }

    pub fn is_negative(&self) -> bool {
        self.is_real() && *self < Self::small(0)
    }

    pub fn is_real(&self) -> bool {
        !matches!(self, Self::Complex(_))
    }

    /// Whether it has a canonical form, which no estimate decides.
    pub fn is_canonical(&self) -> bool {
        match self {
            Self::Rational(_) | Self::Surd(_) => true,
            Self::Complex(parts) => parts.iter().all(Self::is_canonical),
            Self::Written(_) | Self::Infinite { .. } => false,
        }
    }

    pub fn is_finite(&self) -> bool {
        !matches!(self, Self::Infinite { .. })
    }

    pub fn heap_bytes(&self) -> u64 {
        match self {
            Self::Rational(rational) => rational.heap_bytes(),
            Self::Surd(surd) => 400 + surd.terms().map(|(_, coefficient)| 48 + coefficient.heap_bytes()).sum::<u64>(),
            Self::Written(written) => 400 * u64::from(written.operations) + 224 + written.height / 4,
            Self::Complex(parts) => 48 + parts.iter().map(Self::heap_bytes).sum::<u64>(),
            Self::Infinite { .. } => 0,
        }
    }

    fn surd(&self) -> Option<Surd> {
        match self {
            Self::Rational(rational) => Some(Surd::term(Unit::ONE, rational.clone())),
            Self::Surd(surd) => Some(Surd::clone(surd)),
            _ => None,
        }
    }

    /// Fails for infinity and for a number that is not real.
    pub fn on_the_line(&self) -> Result<&Self> {
        match self {
            Self::Infinite { .. } => Err(undefined("`inf` cannot be calculated with")
                .hint("use it as an end of an interval, or in a comparison")),
            Self::Complex(_) => Err(undefined("this needs a real number, not a complex one")
                .hint("take its `re`, `im` or `abs`; an `i` that nothing defines is the imaginary unit")),
            _ => Ok(self),
        }
    }

    pub fn negated(&self, budget: &Budget) -> Result<Self> {
        match self {
            Self::Infinite { negative } => Ok(Self::Infinite { negative: !negative }),
            _ => Self::small(-1).apply(Operator::Multiply, self, budget),
        }
    }

    pub fn abs(&self, budget: &Budget) -> Result<Self> {
        match self {
            Self::Complex(_) => self.times(&self.conjugate(budget)?, budget)?.sqrt(budget),
            _ if self.is_negative() => self.negated(budget),
            _ => Ok(self.clone()),
        }
    }

    pub fn plus(&self, other: &Self, budget: &Budget) -> Result<Self> {
        self.apply(Operator::Add, other, budget)
    }

    pub fn minus(&self, other: &Self, budget: &Budget) -> Result<Self> {
        self.apply(Operator::Subtract, other, budget)
    }

    pub fn times(&self, other: &Self, budget: &Budget) -> Result<Self> {
        self.apply(Operator::Multiply, other, budget)
    }

    pub fn over(&self, other: &Self, budget: &Budget) -> Result<Self> {
        self.apply(Operator::Divide, other, budget)
    }

    pub fn apply(&self, operator: Operator, other: &Self, budget: &Budget) -> Result<Self> {
        let result = self.calculate(operator, other, budget)?;
        Ok(match (self, other, result) {
            (Self::Rational(a), Self::Rational(b), Self::Rational(result)) if a.makes_decimals_with(b) => {
                result.as_decimal().into()
            }
            (.., result) => result,
        })
    }

    fn calculate(&self, operator: Operator, other: &Self, budget: &Budget) -> Result<Self> {
        use Operator::*;
        match (operator, self, other) {
            (Power, ..) => self.pow(other, budget),
            (FloorDivide, ..) => Ok(self.over(other, budget)?.floor()?.into()),
            (Remainder, ..) => self.minus(&self.apply(FloorDivide, other, budget)?.times(other, budget)?, budget),
            (Add, Self::Rational(a), Self::Rational(b)) => Ok(a.plus(b, budget)?.into()),
            (Subtract, Self::Rational(a), Self::Rational(b)) => Ok(a.plus(&-b, budget)?.into()),
            (Multiply, Self::Rational(a), Self::Rational(b)) => Ok((a * b).charged(budget)?.into()),
            (Divide, Self::Rational(a), Self::Rational(b)) => {
                a.pay_for_product(budget)?;
                Ok(a.divide(b)?.charged(budget)?.into())
            }
            (Divide, ..) if other.is_zero() => Err(division_by_zero()),
            (_, Self::Complex(_), _) | (_, _, Self::Complex(_)) => self.apply_to_complex(operator, other, budget),
            _ => match self.apply_to_surds(operator, other, budget)? {
                Some(surd) => Ok(surd.into()),
                None => self.on_the_line()?.apply_as_written(operator, other.on_the_line()?, budget),
            },
        }
    }

    fn apply_to_surds(&self, operator: Operator, other: &Self, budget: &Budget) -> Result<Option<Surd>> {
        if !self.is_canonical() || !other.is_canonical() {
            return Ok(None);
        }
        let (Some(a), Some(b)) = (self.surd(), other.surd()) else { return Ok(None) };
        budget.step(40)?;
        match operator {
            Operator::Add => a.plus(&b, budget),
            Operator::Subtract => a.minus(&b).checked(budget),
            Operator::Multiply => a.times(&b, budget),
            _ => b.inverse(budget)?.map_or(Ok(None), |inverse| a.times(&inverse, budget)),
        }
    }

    fn apply_as_written(&self, operator: Operator, other: &Self, budget: &Budget) -> Result<Self> {
        use Operator::*;
        match operator {
            Add if self.is_zero() => Ok(other.clone()),
            Add | Subtract if other.is_zero() => Ok(self.clone()),
            Subtract if self.is_zero() => other.negated(budget),
            Multiply | Divide if self.is_zero() || other.is_zero() => Ok(Self::small(0)),
            Multiply if self.is_one() => Ok(other.clone()),
            Multiply | Divide if other.is_one() => Ok(self.clone()),
            Subtract if self.is_written_as(other) => Ok(Self::small(0)),
            Divide if self.is_written_as(other) => Ok(Self::small(1)),
            _ => Recipe::Operation(operator, self.clone(), other.clone()).number(budget),
        }
    }
}

impl From<Rational> for Number {
    #[inline]
    fn from(rational: Rational) -> Self {
        Self::Rational(rational)
    }
}

impl From<Surd> for Number {
    fn from(surd: Surd) -> Self {
        surd.rational().map_or_else(|| Self::Surd(Arc::new(surd)), Self::Rational)
    }
}
