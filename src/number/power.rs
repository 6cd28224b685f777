//! Powers and roots, kept exact wherever the result is a fraction or a surd.

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::rational::{Rational, division_by_zero};
use super::surd::{Surd, Unit};
use super::{Number, Operator, Recipe, Transcendental};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, undefined};

impl Number {
    pub fn sqrt(&self, budget: &Budget) -> Result<Self> {
        self.pow(&Rational::new(1, 2u8).into(), budget)
    }

    pub fn pow(&self, exponent: &Self, budget: &Budget) -> Result<Self> {
        if let Some(inner) = self.argument_of(Transcendental::Exp) {
            return inner.times(exponent, budget)?.exp(budget);
        } else if !self.is_real() || !exponent.is_real() {
            return self.complex_power(exponent, budget);
        }
        let Some(fraction) = exponent.on_the_line()?.rational() else { return self.irrational_power(exponent, budget) };
        let count = fraction.numerator();
        let degree = fraction.denominator();
        if let Some(root) = self.on_the_line()?.exact_root(&degree, budget)?
            && let Some(power) = root.exact_power(&count, budget)?
        {
            return Ok(power);
        }
        match fraction.small() {
            Some(0) => Ok(Self::small(1)),
            Some(1) => Ok(self.clone()),
            _ if self.is_negative() && !degree.bit(0) => {
                Err(undefined("an even root of a negative number is not real"))
            }
            _ if self.is_zero() => self.exact_power(&count, budget).map(|_| self.clone()),
            _ => Recipe::Operation(Operator::Power, self.clone(), exponent.clone()).number(budget),
        }
    }

    fn irrational_power(&self, exponent: &Self, budget: &Budget) -> Result<Self> {
        if self.on_the_line()?.is_negative() {
            Err(undefined("a negative number has no irrational power"))
        } else if self.is_zero() && exponent.is_negative() {
            Err(division_by_zero())
        } else if self.is_zero() || self.is_one() {
            Ok(self.clone())
        } else {
            Recipe::Operation(Operator::Power, self.clone(), exponent.clone()).number(budget)
        }
    }

    fn exact_root(&self, degree: &UBig, budget: &Budget) -> Result<Option<Self>> {
        let Ok(degree) = u16::try_from(degree).map(usize::from) else { return Ok(None) };
        match self {
            _ if degree == 1 => Ok(Some(self.clone())),
            _ if degree % 2 == 0 && self.is_negative() => Ok(None),
            Self::Rational(rational) => {
                rational.pay_for_product(budget)?;
                if let Some(root) = perfect_root(rational, degree) {
                    return Ok(Some(root.into()));
                }
                if degree % 2 == 0
                    && let Some(square) = perfect_root(rational, degree / 2)
                {
                    return Ok(Surd::sqrt(&square, budget)?.map(Self::from));
                }
                Ok(None)
            }
            Self::Surd(surd) if degree == 2 => Ok(surd_root(surd, budget)?.map(Self::from)),
            _ => Ok(None),
        }
    }

    fn exact_power(&self, count: &IBig, budget: &Budget) -> Result<Option<Self>> {
        let surd = match self {
            Self::Rational(rational) => return Ok(Some(rational.pow(count, budget)?.into())),
            Self::Surd(surd) if *count < IBig::ZERO => surd.inverse(budget)?,
            other => other.surd(),
        };
        let Some(base) = surd else { return Ok(None) };
        let count = count.unsigned_abs();
        let mut power = Surd::term(Unit::ONE, Rational::ONE);
        for bit in (0..count.bit_len()).rev() {
            let next = match power.times(&power, budget)? {
                Some(square) if count.bit(bit) => square.times(&base, budget)?,
                square => square,
            };
            let Some(next) = next else { return Ok(None) };
            power = next;
        }
        Ok(Some(power.into()))
    }
}

fn perfect_root(value: &Rational, degree: usize) -> Option<Rational> {
    let whole_root = |natural: UBig| Some(natural.nth_root(degree)).filter(|root| root.pow(degree) == natural);
    let root = Rational::new(whole_root(value.numerator().unsigned_abs())?, whole_root(value.denominator())?);
    Some(if value.is_negative() { -&root } else { root })
}

/// The square root of a positive `c * pi^2k`, or of `a + b * sqrt(n)` where it comes apart.
fn surd_root(surd: &Surd, budget: &Budget) -> Result<Option<Surd>> {
    match surd.terms().collect::<Vec<_>>()[..] {
        [(Unit { pi_power, radicand: 1 }, coefficient)] if pi_power % 2 == 0 => {
            let pi = Surd::term(Unit { pi_power: pi_power / 2, radicand: 1 }, Rational::ONE);
            Surd::sqrt(coefficient, budget)?.map_or(Ok(None), |root| root.times(&pi, budget))
        }
        // With d² = a² − b²n, the root is sqrt((a + d) / 2) ± sqrt((a − d) / 2).
        [(Unit::ONE, a), (Unit { pi_power: 0, radicand }, b)] => {
            let square = &(a * a) - &(&(b * b) * &Rational::new(radicand, 1u8));
            if square.is_negative() {
                return Ok(None);
            }
            let Some(d) = perfect_root(&square, 2) else { return Ok(None) };
            let half_root = |twice: Rational| Surd::sqrt(&(&twice * &Rational::new(1, 2u8)), budget);
            let (Some(large), Some(small)) = (half_root(a + &d)?, half_root(a - &d)?) else { return Ok(None) };
            if b.is_negative() { Ok(Some(large.minus(&small))) } else { large.plus(&small, budget) }
        }
        _ => Ok(None),
    }
}
