//! Powers and roots, kept exact wherever the result is a fraction or a surd.

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::rational::Rational;
use super::surd::{Surd, Unit};
use super::{Number, Operator, estimate};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result, error};

impl Number {
    pub fn sqrt(&self, budget: &Budget) -> Result<Self> {
        self.pow(&Rational::new(1, 2u8).into(), budget)
    }

    pub(super) fn pow(&self, exponent: &Self, budget: &Budget) -> Result<Self> {
        let Some(fraction) = exponent.rational() else {
            return Err(error!("an exponent must be a whole number or a fraction").hint("round the exponent first"));
        };
        let count = fraction.numerator();
        let degree = fraction.denominator();
        if let Some(root) = self.exact_root(&degree, budget)?
            && let Some(power) = root.exact_power(&count, budget)?
        {
            return Ok(power);
        }
        let base = self.estimate()?;
        if base.is_negative() && !degree.bit(0) {
            return Err(Diagnostic::new(Kind::Undefined, "an even root of a negative number is not real"));
        }
        let size = estimate::power(&base.abs(), fraction, budget)?;
        let flipped = base.is_negative() && count.unsigned_abs().bit(0);
        self.written(Operator::Power, exponent, &if flipped { -&size } else { size }, budget)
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
                match (degree % 2 == 0).then(|| perfect_root(rational, degree / 2)).flatten() {
                    Some(square) => Ok(Surd::sqrt(&square, budget)?.map(Self::from)),
                    None => Ok(None),
                }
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
            let Some(d) = (!square.is_negative()).then(|| perfect_root(&square, 2)).flatten() else { return Ok(None) };
            let half_root = |twice: Rational| Surd::sqrt(&(&twice * &Rational::new(1, 2u8)), budget);
            let (Some(large), Some(small)) = (half_root(a + &d)?, half_root(a - &d)?) else { return Ok(None) };
            if b.is_negative() { Ok(Some(large.minus(&small))) } else { large.plus(&small, budget) }
        }
        _ => Ok(None),
    }
}
