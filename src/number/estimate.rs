//! Long rational estimates of irrational numbers: about 150 digits, of which 50 are trusted.

use std::cmp::Ordering;
use std::sync::LazyLock;

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig};

use super::rational::Rational;
use super::surd::Surd;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};

const BITS: usize = 512;
const TRUSTED_DIGITS: i32 = 50;
/// A sum this much smaller than its terms is only their rounding error.
const CANCELLED_DIGITS: i32 = 120;
const LARGEST_ROOT: usize = 1000;

/// Machin's formula: π = 16 atan(1/5) − 4 atan(1/239).
static PI: LazyLock<Rational> = LazyLock::new(|| {
    let one = UBig::ONE << (BITS + 32);
    let arctan_of_inverse = |n: u32| {
        let mut power = IBig::from(&one / n);
        let mut sum = IBig::ZERO;
        let mut odd = 1u32;
        while !power.is_zero() {
            sum += &power / odd;
            power = -power / (n * n);
            odd += 2;
        }
        sum
    };
    Rational::new(arctan_of_inverse(5) * 16 - arctan_of_inverse(239) * 4, one)
});

/// Drops the digits that carry no information.
pub fn trimmed(value: &Rational) -> Rational {
    let top = value.numerator();
    let bottom = value.denominator();
    let shift = (BITS + bottom.bit_len()).saturating_sub(top.bit_len());
    Rational::new((top << shift) / bottom, UBig::ONE << shift)
}

/// The `degree`th root of a number that is not negative.
pub fn root(value: &Rational, degree: usize) -> Rational {
    let bottom = value.denominator();
    let shift = BITS + bottom.bit_len() / degree;
    let scaled = (value.numerator().unsigned_abs() << (shift * degree)) / bottom;
    Rational::new(scaled.nth_root(degree), UBig::ONE << shift)
}

/// A positive number to a fractional power.
pub fn power(base: &Rational, exponent: &Rational, budget: &Budget) -> Result<Rational> {
    let Some(degree) = usize::try_from(exponent.denominator()).ok().filter(|degree| *degree <= LARGEST_ROOT) else {
        return Err(error!("roots beyond the {LARGEST_ROOT}th cannot be calculated").hint("use a simpler exponent"));
    };
    budget.step((degree * degree * 200 + 1000) as u64 + base.bits())?;
    let mut result = Rational::ONE;
    let mut square = root(base, degree);
    let count = exponent.numerator().unsigned_abs();
    for bit in 0..count.bit_len() {
        if bit > 0 {
            square = trimmed(&(&square * &square)).charged(budget)?;
        }
        if count.bit(bit) {
            result = trimmed(&(&result * &square)).charged(budget)?;
        }
    }
    if exponent.is_negative() { Rational::ONE.divide(&result) } else { Ok(result) }
}

/// The value of a surd. Its terms may nearly cancel, as in `(5 * sqrt(2) - 7) ^ 200`, so the
/// roots get more digits when the coefficients are long.
pub fn of_surd(surd: &Surd) -> Rational {
    let longest = surd.terms().map(|(_, coefficient)| coefficient.bits()).max().unwrap_or(0) as usize;
    let shift = BITS + longest * surd.terms().len().min(8);
    let sum = surd.terms().fold(Rational::ZERO, |sum, (unit, coefficient)| {
        let root = Rational::new((UBig::from(unit.radicand) << (2 * shift)).nth_root(2), UBig::ONE << shift);
        let pi =
            if unit.pi_power < 0 { Rational::new(PI.denominator(), PI.numerator().unsigned_abs()) } else { PI.clone() };
        let term = (0..unit.pi_power.abs()).fold(coefficient * &root, |term, _| trimmed(&(&term * &pi)));
        &sum + &term
    });
    trimmed(&sum)
}

fn negligible(difference: &Rational, a: &Rational, b: &Rational, digits: i32) -> bool {
    &difference.abs() * &Rational::power_of_ten(digits) <= a.abs().max(b.abs())
}

pub fn sum(a: &Rational, b: &Rational) -> Rational {
    let sum = a + b;
    if negligible(&sum, a, b, CANCELLED_DIGITS) { Rational::ZERO } else { sum }
}

pub fn compare(a: &Rational, b: &Rational) -> Ordering {
    if negligible(&(a - b), a, b, TRUSTED_DIGITS) { Ordering::Equal } else { a.cmp(b) }
}

/// Whether an estimate is a given fraction but for its own rounding error.
pub fn amounts_to(estimate: &Rational, exact: &Rational) -> bool {
    sum(estimate, &-exact).is_zero()
}
