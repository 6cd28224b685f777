//! Greatest common divisors of polynomials, by Euclid's algorithm in one unknown at a time.

use super::polynomial::Polynomial;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::number::Number;

impl Polynomial {
    /// The number that `primitive` divides by.
    pub fn unit(&self) -> Number {
        match self.content().filter(|content| !content.is_zero()) {
            Some(content) if self.leading().is_negative() => (-&content).into(),
            Some(content) => content.into(),
            None if self.is_zero() => Number::small(1),
            None => self.leading(),
        }
    }

    /// Its multiple with whole coefficients that share no factor, the highest of them positive. If
    /// some are irrational, the highest is 1.
    pub fn primitive(&self, budget: &Budget) -> Result<Self> {
        self.over(&self.unit(), budget)
    }

    /// For a divisor that is known to go exactly.
    pub fn without(&self, factor: &Self, budget: &Budget) -> Result<Self> {
        self.divided(factor, budget)?
            .ok_or_else(|| error!("this polynomial's coefficients are too intricate to cancel"))
    }

    /// The factor that the coefficients of an unknown's powers share.
    pub fn content_in(&self, unknown: usize, budget: &Budget) -> Result<Self> {
        let mut powers = self.powers(unknown).into_iter();
        powers.try_fold(Self::default(), |shared, power| shared.gcd(&self.coefficient(unknown, power), budget))
    }

    /// It is primitive.
    pub fn gcd(&self, other: &Self, budget: &Budget) -> Result<Self> {
        if self.is_zero() || other.is_zero() {
            return self.plus(other, budget)?.primitive(budget);
        }
        if other.is_constant() {
            return Ok(Self::one());
        }
        let Some(&unknown) = self.unknowns().first() else { return Ok(Self::one()) };
        let own = self.content_in(unknown, budget)?;
        let others = other.content_in(unknown, budget)?;
        let mut a = self.without(&own, budget)?;
        let mut b = other.without(&others, budget)?;
        while !b.is_zero() {
            let mut rest = a.pseudo_remainder(&b, unknown, budget)?;
            if !rest.is_zero() {
                rest = rest.without(&rest.content_in(unknown, budget)?, budget)?.primitive(budget)?;
            }
            a = std::mem::replace(&mut b, rest);
        }
        own.gcd(&others, budget)?.times(&a, budget)?.primitive(budget)
    }

    /// The remainder of whatever multiple of it needs no fractions.
    fn pseudo_remainder(&self, divisor: &Self, unknown: usize, budget: &Budget) -> Result<Self> {
        let degree = divisor.degree(unknown);
        let lead = divisor.coefficient(unknown, degree);
        let mut rest = self.clone();
        while !rest.is_zero() && rest.degree(unknown) >= degree {
            let highest = rest.degree(unknown);
            let term = rest.coefficient(unknown, highest).times(&Self::power_of(unknown, highest - degree), budget)?;
            rest = rest.times(&lead, budget)?.minus(&term.times(divisor, budget)?, budget)?;
        }
        Ok(rest)
    }
}
