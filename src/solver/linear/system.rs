//! Equations in whole numbers, and clearing fractions to get them.

use dashu_base::{BitTest, Gcd};
use dashu_int::{IBig, UBig};

use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::number::Rational;

/// Some unknowns by number, each with its coefficient. One that comes twice has the sum.
pub type Row = Vec<(usize, IBig)>;

pub fn common_denominator<'a>(fractions: impl Iterator<Item = &'a Rational>, budget: &Budget) -> Result<UBig> {
    let mut common = UBig::ONE;
    for denominator in fractions.map(Rational::denominator).filter(|denominator| !denominator.is_one()) {
        budget.step(2 * steps_to_multiply(&common))?;
        let rest = &common % &denominator;
        if !rest.is_zero() {
            common *= &denominator / rest.gcd(&denominator);
            budget.bits(common.bit_len() as u64)?;
        }
    }
    Ok(common)
}

/// A fraction times a multiple of its denominator.
pub fn scaled(fraction: &Rational, scale: &UBig) -> IBig {
    fraction.numerator() * (scale / fraction.denominator())
}

/// For a product or a quotient as long as this number.
pub fn steps_to_multiply(number: &impl BitTest) -> u64 {
    let words = number.bit_len() as u64 / 64;
    10 + words * words.isqrt()
}
