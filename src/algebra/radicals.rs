//! Writes roots in other ways: as powers, and with whole powers taken out.

use dashu_base::UnsignedAbs;
use dashu_int::UBig;

use super::formula::Formula;
use super::function::Function;
use crate::number::{Operator, Rational};

/// Powers of primes up to this are taken out of a root.
const LARGEST_PRIME: u32 = 1000;

impl Formula {
    /// With fractional powers in place of roots.
    pub fn with_powers(&self) -> Self {
        let formula = self.map(Self::with_powers);
        match formula.as_root() {
            Some((radicand, degree)) if radicand.has_variables() => {
                radicand.pow(Self::small(1) / Self::fraction(&degree))
            }
            _ => formula,
        }
    }

    /// With a square root in place of each power of a half.
    pub fn with_roots(&self) -> Self {
        let formula = self.map(Self::with_roots);
        let Some([base, exponent]) = formula.operands(Operator::Power) else { return formula };
        match exponent.unsigned().operands(Operator::Divide) {
            Some([top, bottom]) if top.is(1) && bottom.is(2) && !base.is_e() => {
                let root = base.through(Function::Sqrt);
                if exponent.is_negated() { Self::small(1) / root } else { root }
            }
            _ => formula,
        }
    }
}

/// A root of a fraction as a multiple of the root of a whole number with no such power in it.
pub fn taken_out(radicand: &Rational, degree: &Rational) -> Option<(Rational, Rational)> {
    let degree = usize::try_from(degree.small()?).ok().filter(|degree| (2..=12).contains(degree))?;
    if radicand.is_zero() || radicand.bits() > 200 || (radicand.is_negative() && degree % 2 == 0) {
        return None;
    }
    let mut inside = radicand.numerator().unsigned_abs() * radicand.denominator().pow(degree - 1);
    let mut outside = UBig::ONE;
    for factor in 2..LARGEST_PRIME {
        let power = UBig::from(factor).pow(degree);
        if power > inside {
            break;
        }
        while (&inside % &power).is_zero() {
            inside /= &power;
            outside *= factor;
        }
    }
    let outside = Rational::new(outside, radicand.denominator());
    Some((if radicand.is_negative() { -&outside } else { outside }, inside.into()))
}
