//! Exact real numbers: fractions, surds, and other irrationals kept as they were written.

mod decimal;
mod estimate;
mod power;
mod rational;
mod surd;
#[cfg(test)]
mod tests;

use std::cmp::Ordering;
use std::sync::Arc;

pub use decimal::Decimal;
pub use rational::Rational;
pub use surd::{Surd, Unit};

use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result};

#[derive(Clone, Debug)]
pub enum Number {
    Rational(Rational),
    /// Never a rational.
    Surd(Arc<Surd>),
    Written(Arc<Written>),
    Infinite {
        negative: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    FloorDivide,
    Remainder,
    Power,
}

/// An irrational with no canonical form: the calculation that made it, and a long estimate.
#[derive(Debug)]
pub struct Written {
    pub operator: Operator,
    pub left: Number,
    pub right: Number,
    estimate: Rational,
    operations: u32,
}

const MOST_WRITTEN_OPERATIONS: u32 = 500;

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

    pub fn is_negative(&self) -> bool {
        *self < Self::small(0)
    }

    pub fn is_finite(&self) -> bool {
        !matches!(self, Self::Infinite { .. })
    }

    pub fn heap_bytes(&self) -> u64 {
        match self {
            Self::Rational(rational) => rational.heap_bytes(),
            Self::Surd(surd) => 400 + surd.terms().map(|(_, coefficient)| 48 + coefficient.heap_bytes()).sum::<u64>(),
            Self::Written(written) => 400 * u64::from(written.operations) + written.estimate.heap_bytes(),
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

    /// The number itself if it is rational, or else about 150 digits of it.
    pub fn estimate(&self) -> Result<Rational> {
        match self {
            Self::Rational(rational) => Ok(rational.clone()),
            Self::Surd(surd) => Ok(estimate::of_surd(surd)),
            Self::Written(written) => Ok(written.estimate.clone()),
            Self::Infinite { .. } => Err(Diagnostic::new(Kind::Undefined, "`inf` cannot be calculated with")
                .hint("use it as an end of an interval, or in a comparison")),
        }
    }

    pub fn negated(&self, budget: &Budget) -> Result<Self> {
        match self {
            Self::Infinite { negative } => Ok(Self::Infinite { negative: !negative }),
            _ => Self::small(-1).apply(Operator::Multiply, self, budget),
        }
    }

    pub fn abs(&self, budget: &Budget) -> Result<Self> {
        if self.is_negative() { self.negated(budget) } else { Ok(self.clone()) }
    }

    pub fn floor(&self) -> Result<Rational> {
        Ok(self.estimate()?.floor())
    }

    /// Rounds to some decimal places; halves go away from zero.
    pub fn round(&self, places: i32) -> Result<Rational> {
        Ok(self.estimate()?.round(places))
    }

    pub fn apply(&self, operator: Operator, other: &Self, budget: &Budget) -> Result<Self> {
        use Operator::*;
        match (operator, self, other) {
            (Power, ..) => self.pow(other, budget),
            (FloorDivide, ..) => Ok(self.apply(Divide, other, budget)?.floor()?.into()),
            (Remainder, ..) => {
                let whole = self.apply(FloorDivide, other, budget)?.apply(Multiply, other, budget)?;
                self.apply(Subtract, &whole, budget)
            }
            (Add, Self::Rational(a), Self::Rational(b)) => Ok(a.plus(b, budget)?.into()),
            (Subtract, Self::Rational(a), Self::Rational(b)) => Ok(a.plus(&-b, budget)?.into()),
            (Multiply, Self::Rational(a), Self::Rational(b)) => Ok((a * b).charged(budget)?.into()),
            (Divide, Self::Rational(a), Self::Rational(b)) => {
                a.pay_for_product(budget)?;
                Ok(a.divide(b)?.charged(budget)?.into())
            }
            (Divide, _, Self::Rational(Rational::Small(0))) => Err(rational::division_by_zero()),
            _ => match self.apply_to_surds(operator, other, budget)? {
                Some(surd) => Ok(surd.into()),
                None => self.apply_to_estimates(operator, other, budget),
            },
        }
    }

    fn apply_to_surds(&self, operator: Operator, other: &Self, budget: &Budget) -> Result<Option<Surd>> {
        let (Some(a), Some(b)) = (self.surd(), other.surd()) else { return Ok(None) };
        budget.step(40)?;
        match operator {
            Operator::Add => a.plus(&b, budget),
            Operator::Subtract => a.minus(&b).checked(budget),
            Operator::Multiply => a.times(&b, budget),
            _ => b.inverse(budget)?.map_or(Ok(None), |inverse| a.times(&inverse, budget)),
        }
    }

    fn apply_to_estimates(&self, operator: Operator, other: &Self, budget: &Budget) -> Result<Self> {
        let a = self.estimate()?;
        let b = other.estimate()?;
        let estimate = match operator {
            Operator::Add => estimate::sum(&a, &b),
            Operator::Subtract => estimate::sum(&a, &-&b),
            Operator::Multiply => &a * &b,
            _ => a.divide(&b)?,
        };
        self.written(operator, other, &estimate, budget)
    }

    fn written(&self, operator: Operator, right: &Self, estimate: &Rational, budget: &Budget) -> Result<Self> {
        budget.step(2000)?;
        let estimate = estimate::trimmed(estimate).charged(budget)?;
        // Roots can undo each other, as in root(2, 3) ^ 3, and `floor` must then see the integer.
        let short = estimate.round(20);
        if estimate.abs() < Rational::power_of_ten(40) && estimate::amounts_to(&estimate, &short) {
            return Ok(short.into());
        }
        let count = |number: &Self| if let Self::Written(written) = number { written.operations } else { 0 };
        let operations = 1 + count(self) + count(right);
        if operations > MOST_WRITTEN_OPERATIONS {
            let message =
                format!("this irrational number takes more than {MOST_WRITTEN_OPERATIONS} operations to write");
            return Err(Diagnostic::new(Kind::Budget, message).hint("round it on the way, with `round(x, 30)`"));
        }
        Ok(Self::Written(Arc::new(Written {
            operator,
            left: self.clone(),
            right: right.clone(),
            estimate,
            operations,
        })))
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

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Rational(a), Self::Rational(b)) => return a.cmp(b),
            (Self::Surd(a), Self::Surd(b)) if a == b => return Ordering::Equal,
            _ => {}
        }
        let side = |number: &Self| match number {
            Self::Infinite { negative } => 1 - 2 * i8::from(*negative),
            _ => 0,
        };
        if let (Some(a), Some(b)) = (self.surd(), other.surd()) {
            // Distinct canonical forms are distinct numbers, however close.
            return estimate::of_surd(&a.minus(&b)).cmp(&Rational::ZERO);
        }
        match (self.estimate(), other.estimate()) {
            (Ok(a), Ok(b)) => estimate::compare(&a, &b),
            _ => side(self).cmp(&side(other)),
        }
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            // Their forms are canonical, so nothing need be estimated.
            (Self::Surd(a), Self::Surd(b)) => a == b,
            _ => self.cmp(other).is_eq(),
        }
    }
}

impl Eq for Number {}
