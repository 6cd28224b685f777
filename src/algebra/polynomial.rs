//! Polynomials in several unknowns, which are known by their numbers.

use std::collections::BTreeMap;

use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::number::{Number, Rational};

/// The exponent of each unknown, without the zeros at the end. Dictionary order suits division.
pub type Monomial = Vec<u32>;

/// The coefficient of each monomial; none is zero.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polynomial(BTreeMap<Monomial, Number>);

const HIGHEST_DEGREE: u32 = 100_000;
const MOST_TERMS: usize = 2_000;

fn trimmed(mut monomial: Monomial) -> Monomial {
    while monomial.last() == Some(&0) {
        monomial.pop();
    }
    monomial
}

fn exponent(monomial: &Monomial, unknown: usize) -> u32 {
    monomial.get(unknown).copied().unwrap_or(0)
}

fn too_large() -> Diagnostic {
    Diagnostic::new(Kind::Budget, "this polynomial is too large").hint("use lower powers")
}

impl Polynomial {
    pub fn term(monomial: Monomial, coefficient: Number) -> Self {
        Self((!coefficient.is_zero()).then(|| (trimmed(monomial), coefficient)).into_iter().collect())
    }

    pub fn constant(value: Number) -> Self {
        Self::term(Vec::new(), value)
    }

    pub fn one() -> Self {
        Self::constant(Number::small(1))
    }

    pub fn power_of(unknown: usize, exponent: u32) -> Self {
        Self::term([vec![0; unknown], vec![exponent]].concat(), Number::small(1))
    }

    /// From the lowest to the highest.
    pub fn terms(&self) -> impl DoubleEndedIterator<Item = (&Monomial, &Number)> + ExactSizeIterator {
        self.0.iter()
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    pub fn as_constant(&self) -> Option<Number> {
        self.0.keys().all(Vec::is_empty).then(|| self.leading())
    }

    pub fn is_constant(&self) -> bool {
        self.0.keys().all(Vec::is_empty)
    }

    /// The coefficient of its highest term.
    pub fn leading(&self) -> Number {
        self.0.values().next_back().cloned().unwrap_or(Number::small(0))
    }

    pub fn degree(&self, unknown: usize) -> u32 {
        self.0.keys().map(|monomial| exponent(monomial, unknown)).max().unwrap_or(0)
    }

    pub fn total_degree(&self) -> u32 {
        self.0.keys().map(|monomial| monomial.iter().sum()).max().unwrap_or(0)
    }

    pub fn unknowns(&self) -> Vec<usize> {
        (0..self.0.keys().map(Vec::len).max().unwrap_or(0)).filter(|unknown| self.degree(*unknown) > 0).collect()
    }

    /// What multiplies a power of an unknown.
    pub fn coefficient(&self, unknown: usize, power: u32) -> Self {
        let without = |(monomial, coefficient): (&Monomial, &Number)| {
            let kept = monomial.iter().enumerate().map(|(index, own)| if index == unknown { 0 } else { *own });
            (trimmed(kept.collect()), coefficient.clone())
        };
        Self(self.terms().filter(|(monomial, _)| exponent(monomial, unknown) == power).map(without).collect())
    }

    /// The powers of an unknown that it has, ascending.
    pub fn powers(&self, unknown: usize) -> Vec<u32> {
        let powers: std::collections::BTreeSet<u32> =
            self.0.keys().map(|monomial| exponent(monomial, unknown)).collect();
        powers.into_iter().collect()
    }

    /// The fraction that leaves whole coefficients with no common factor, if all are rational.
    pub fn content(&self) -> Option<Rational> {
        self.0.values().try_fold(Rational::ZERO, |content, coefficient| Some(content.gcd(coefficient.rational()?)))
    }

    fn add_term(&mut self, monomial: Monomial, coefficient: Number, budget: &Budget) -> Result<()> {
        budget.step(15)?;
        let sum = match self.0.remove(&monomial) {
            Some(old) => old.plus(&coefficient, budget)?,
            None => coefficient,
        };
        if !sum.is_zero() {
            self.0.insert(monomial, sum);
        }
        if self.0.len() > MOST_TERMS { Err(too_large()) } else { Ok(()) }
    }

    pub fn plus(&self, other: &Self, budget: &Budget) -> Result<Self> {
        let mut sum = self.clone();
        budget.step(5 * self.0.len() as u64)?;
        other
            .terms()
            .try_for_each(|(monomial, coefficient)| sum.add_term(monomial.clone(), coefficient.clone(), budget))?;
        Ok(sum)
    }

    pub fn minus(&self, other: &Self, budget: &Budget) -> Result<Self> {
        self.plus(&other.scaled(&Number::small(-1), budget)?, budget)
    }

    pub fn scaled(&self, factor: &Number, budget: &Budget) -> Result<Self> {
        self.times(&Self::constant(factor.clone()), budget)
    }

    pub fn over(&self, divisor: &Number, budget: &Budget) -> Result<Self> {
        if divisor.is_one() { Ok(self.clone()) } else { self.scaled(&Number::small(1).over(divisor, budget)?, budget) }
    }

    pub fn times(&self, other: &Self, budget: &Budget) -> Result<Self> {
        if self.total_degree() + other.total_degree() > HIGHEST_DEGREE {
            return Err(too_large());
        }
        let mut product = Self::default();
        for (a, x) in self.terms() {
            for (b, y) in other.terms() {
                let monomial = (0..a.len().max(b.len())).map(|unknown| exponent(a, unknown) + exponent(b, unknown));
                product.add_term(monomial.collect(), x.times(y, budget)?, budget)?;
            }
        }
        Ok(product)
    }

    pub fn pow(&self, count: u32, budget: &Budget) -> Result<Self> {
        let mut power = Self::one();
        for bit in (0..u32::BITS - count.leading_zeros()).rev() {
            power = power.times(&power, budget)?;
            if count >> bit & 1 == 1 {
                power = power.times(self, budget)?;
            }
        }
        Ok(power)
    }

    /// The quotient, if there is no remainder.
    pub fn divided(&self, divisor: &Self, budget: &Budget) -> Result<Option<Self>> {
        let Some((lead_monomial, lead)) = divisor.terms().next_back() else { return Ok(None) };
        let mut quotient = Self::default();
        let mut rest = self.clone();
        while let Some((highest, coefficient)) = rest.0.last_key_value() {
            let unknowns = 0..highest.len().max(lead_monomial.len());
            let monomial =
                unknowns.map(|unknown| exponent(highest, unknown).checked_sub(exponent(lead_monomial, unknown)));
            let Some(monomial) = monomial.collect() else { return Ok(None) };
            let term = Self::term(monomial, coefficient.over(lead, budget)?);
            quotient = quotient.plus(&term, budget)?;
            rest = rest.minus(&term.times(divisor, budget)?, budget)?;
        }
        Ok(Some(quotient))
    }

    /// Long division in one unknown: the quotient and the remainder. `None` if a step would need a
    /// fraction in the others.
    pub fn long_division(&self, divisor: &Self, unknown: usize, budget: &Budget) -> Result<Option<[Self; 2]>> {
        let degree = divisor.degree(unknown);
        let lead = divisor.coefficient(unknown, degree);
        let mut quotient = Self::default();
        let mut rest = self.clone();
        while !rest.is_zero() && rest.degree(unknown) >= degree {
            let highest = rest.degree(unknown);
            let Some(times) = rest.coefficient(unknown, highest).divided(&lead, budget)? else { return Ok(None) };
            let term = times.times(&Self::power_of(unknown, highest - degree), budget)?;
            quotient = quotient.plus(&term, budget)?;
            rest = rest.minus(&term.times(divisor, budget)?, budget)?;
        }
        Ok(Some([quotient, rest]))
    }

    /// The sum over the powers of an unknown of each one's coefficient times `value(power)`.
    pub fn substituted(&self, unknown: usize, budget: &Budget, value: impl Fn(u32) -> Result<Self>) -> Result<Self> {
        let mut sum = Self::default();
        for power in self.powers(unknown) {
            budget.step(self.0.len() as u64)?;
            sum = sum.plus(&self.coefficient(unknown, power).times(&value(power)?, budget)?, budget)?;
        }
        Ok(sum)
    }

    pub fn derivative(&self, unknown: usize, budget: &Budget) -> Result<Self> {
        self.substituted(unknown, budget, |power| {
            Self::power_of(unknown, power.saturating_sub(1)).scaled(&Number::small(power.into()), budget)
        })
    }
}
