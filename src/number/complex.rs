//! Complex numbers, as pairs of exact real ones.

use std::sync::Arc;

use dashu_base::{BitTest, UnsignedAbs};

use super::rational::Rational;
use super::{Number, Operator};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, undefined};

impl Number {
    /// From two real parts.
    pub fn complex(real: Self, imaginary: Self) -> Self {
        if imaginary.is_zero() { real } else { Self::Complex(Arc::new([real, imaginary])) }
    }

    pub fn i() -> Self {
        Self::complex(Self::small(0), Self::small(1))
    }

    /// The real part and the imaginary part.
    pub fn parts(&self) -> [Self; 2] {
        match self {
            Self::Complex(parts) => <[Self; 2]>::clone(parts),
            real => [real.clone(), Self::small(0)],
        }
    }

    pub fn conjugate(&self, budget: &Budget) -> Result<Self> {
        let [real, imaginary] = self.parts();
        Ok(Self::complex(real, imaginary.negated(budget)?))
    }

    /// The angle from the positive real axis, above -π and at most π.
    pub fn argument(&self, budget: &Budget) -> Result<Self> {
        let [x, y] = self.parts();
        let half_turn = if y.is_negative() { Self::pi().negated(budget)? } else { Self::pi() };
        if self.is_zero() {
            return Err(undefined("0 has no argument"));
        } else if x.is_zero() {
            return half_turn.over(&Self::small(2), budget);
        }
        let angle = y.over(&x, budget)?.atan(budget)?;
        if x.is_negative() { angle.plus(&half_turn, budget) } else { Ok(angle) }
    }

    /// A square root, which for a negative number is imaginary.
    pub fn complex_sqrt(&self, budget: &Budget) -> Result<Self> {
        if self.is_negative() {
            Ok(Self::complex(Self::small(0), self.abs(budget)?.sqrt(budget)?))
        } else {
            self.sqrt(budget)
        }
    }

    pub(super) fn apply_to_complex(&self, operator: Operator, other: &Self, budget: &Budget) -> Result<Self> {
        budget.step(20)?;
        let [a, b] = self.parts();
        let [c, d] = other.parts();
        a.on_the_line().and(c.on_the_line())?;
        let (real, imaginary) = match operator {
            Operator::Multiply => (
                a.times(&c, budget)?.minus(&b.times(&d, budget)?, budget)?,
                a.times(&d, budget)?.plus(&b.times(&c, budget)?, budget)?,
            ),
            Operator::Divide if d.is_zero() => (a.over(&c, budget)?, b.over(&c, budget)?),
            Operator::Divide => {
                let norm = c.times(&c, budget)?.plus(&d.times(&d, budget)?, budget)?;
                return self.times(&other.conjugate(budget)?, budget)?.over(&norm, budget);
            }
            _ => (a.apply(operator, &c, budget)?, b.apply(operator, &d, budget)?),
        };
        Ok(Self::complex(real, imaginary))
    }

    /// The principal value.
    pub(super) fn complex_power(&self, exponent: &Self, budget: &Budget) -> Result<Self> {
        match exponent.rational() {
            Some(count) if count.is_integer() => self.repeated(count, budget),
            Some(half) if *half == Rational::new(1, 2u8) => {
                let [x, y] = self.parts();
                let real = self.abs(budget)?.plus(&x, budget)?.over(&Self::small(2), budget)?.sqrt(budget)?;
                Ok(Self::complex(real.clone(), y.over(&real.plus(&real, budget)?, budget)?))
            }
            Some(_) => {
                let turn = Self::i().times(&self.argument(budget)?.times(exponent, budget)?, budget)?;
                self.abs(budget)?.pow(exponent, budget)?.times(&turn.exp(budget)?, budget)
            }
            None => {
                let logarithm = Self::complex(self.abs(budget)?.ln(budget)?, self.argument(budget)?);
                logarithm.times(exponent, budget)?.exp(budget)
            }
        }
    }

    fn repeated(&self, count: &Rational, budget: &Budget) -> Result<Self> {
        let times = count.numerator().unsigned_abs();
        let mut power = Self::small(1);
        for bit in (0..times.bit_len()).rev() {
            power = power.times(&power, budget)?;
            if times.bit(bit) {
                power = power.times(self, budget)?;
            }
        }
        if count.is_negative() { Self::small(1).over(&power, budget) } else { Ok(power) }
    }
}
