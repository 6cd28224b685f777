//! Rational combinations of square roots and powers of π, in a canonical form.
//!
//! Square roots of distinct square-free numbers are independent over the rationals and π is
//! transcendental, so two surds are equal exactly when their terms are.

use std::collections::BTreeMap;

use dashu_base::{Gcd, UnsignedAbs};

use super::rational::Rational;
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;

/// `sqrt(radicand) * pi^pi_power`, with a square-free radicand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Unit {
    pub pi_power: i16,
    pub radicand: u64,
}

impl Unit {
    pub const ONE: Self = Self { pi_power: 0, radicand: 1 };
}

/// The coefficient of each unit; none is zero.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Surd(BTreeMap<Unit, Rational>);

/// Past this many terms a number is kept as written instead.
const MOST_TERMS: usize = 64;

impl Surd {
    pub fn term(unit: Unit, coefficient: Rational) -> Self {
        let mut surd = Self::default();
        surd.add_term(unit, &coefficient);
        surd
    }

    /// The square root of a fraction that is not negative, unless it is too long to factor.
    pub fn sqrt(square: &Rational, budget: &Budget) -> Result<Option<Self>> {
        let product = square.numerator().unsigned_abs() * square.denominator();
        let Ok(mut rest) = u64::try_from(product) else { return Ok(None) };
        let mut outside = 1u64;
        let mut inside = 1u64;
        let mut prime = 2u64;
        while u128::from(prime).pow(3) <= u128::from(rest) {
            budget.step(1)?;
            while rest.is_multiple_of(prime * prime) {
                rest /= prime * prime;
                outside *= prime;
            }
            if rest.is_multiple_of(prime) {
                rest /= prime;
                inside *= prime;
            }
            prime += 1;
        }
        // What is left has at most two prime factors: it is a square or square-free.
        if rest.isqrt().pow(2) == rest {
            outside *= rest.isqrt();
        } else {
            inside *= rest;
        }
        Ok(Some(Self::term(Unit { pi_power: 0, radicand: inside }, Rational::new(outside, square.denominator()))))
    }

    pub fn terms(&self) -> impl ExactSizeIterator<Item = (Unit, &Rational)> {
        self.0.iter().map(|(unit, coefficient)| (*unit, coefficient))
    }

    pub fn rational(&self) -> Option<Rational> {
        let plain = self.0.keys().all(|unit| *unit == Unit::ONE);
        plain.then(|| self.0.get(&Unit::ONE).cloned().unwrap_or(Rational::ZERO))
    }

    fn add_term(&mut self, unit: Unit, coefficient: &Rational) {
        let sum = self.0.remove(&unit).map_or_else(|| coefficient.clone(), |old| &old + coefficient);
        if !sum.is_zero() {
            self.0.insert(unit, sum);
        }
    }

    /// Pays for the surd, and gives it up if it has grown unwieldy.
    pub fn checked(self, budget: &Budget) -> Result<Option<Self>> {
        self.0.values().try_for_each(|coefficient| coefficient.pay_for_product(budget))?;
        Ok((self.0.len() <= MOST_TERMS).then_some(self))
    }

    pub fn minus(&self, other: &Self) -> Self {
        let mut difference = self.clone();
        other.terms().for_each(|(unit, coefficient)| difference.add_term(unit, &-coefficient));
        difference
    }

    pub fn plus(&self, other: &Self, budget: &Budget) -> Result<Option<Self>> {
        let mut sum = self.clone();
        other.terms().for_each(|(unit, coefficient)| sum.add_term(unit, coefficient));
        sum.checked(budget)
    }

    pub fn times(&self, other: &Self, budget: &Budget) -> Result<Option<Self>> {
        let mut product = Self::default();
        for (a, x) in self.terms() {
            for (b, y) in other.terms() {
                let shared = a.radicand.gcd(b.radicand);
                let radicand = (a.radicand / shared).checked_mul(b.radicand / shared);
                let pi_power = a.pi_power.checked_add(b.pi_power).filter(|power| power.abs() <= 100);
                let (Some(radicand), Some(pi_power)) = (radicand, pi_power) else { return Ok(None) };
                let coefficient = &(x * y) * &Rational::new(shared, 1u8);
                coefficient.pay_for_product(budget)?;
                product.add_term(Unit { pi_power, radicand }, &coefficient);
            }
        }
        product.checked(budget)
    }

    /// One over a surd that is not zero. `1 / (1 + pi)` and the like have no such form.
    pub fn inverse(&self, budget: &Budget) -> Result<Option<Self>> {
        let Some(first) = self.0.keys().next() else { return Ok(None) };
        if self.0.keys().any(|unit| unit.pi_power != first.pi_power) {
            return Ok(None);
        }
        let mut factor = Self::term(Unit { pi_power: -first.pi_power, radicand: 1 }, Rational::ONE);
        let mut top = Self::term(Unit::ONE, Rational::ONE);
        let mut bottom = self.clone();
        loop {
            let (Some(new_top), Some(new_bottom)) = (top.times(&factor, budget)?, bottom.times(&factor, budget)?)
            else {
                return Ok(None);
            };
            top = new_top;
            bottom = new_bottom;
            if let Some(rational) = bottom.rational() {
                return top.times(&Self::term(Unit::ONE, Rational::ONE.divide(&rational)?), budget);
            }
            factor = bottom.conjugate();
        }
    }

    /// Flips the sign of one root, so that the product with the original no longer has that root.
    fn conjugate(&self) -> Self {
        let radicands = || self.0.keys().map(|unit| unit.radicand);
        // Shrink to a factor that each radicand either contains whole or is coprime to.
        let root = radicands().fold(radicands().max().unwrap_or(1), |root, radicand| match root.gcd(radicand) {
            1 => root,
            shared => shared,
        });
        let flip = |(unit, coefficient): (Unit, &Rational)| {
            (unit, if unit.radicand.is_multiple_of(root) { -coefficient } else { coefficient.clone() })
        };
        Self(self.terms().map(flip).collect())
    }
}
