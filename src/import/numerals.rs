//! Reads the numbers in other programs' files exactly, and writes them as a problem's file has them.

use crate::base::diagnostic::{Result, error, shortened};
use crate::number::Rational;

const LARGEST_EXPONENT: i32 = 300;
const LONGEST: usize = 400;

/// Such as `-12`, `.5`, `+3.0` or `6.02E23`.
pub fn read(text: &str) -> Result<Rational> {
    let typed = text.trim().replace('−', "-");
    let refused = || {
        error!("`{}` is not a number", shortened(&typed, 40))
            .hint("write it in digits, with a point for decimals and nothing between the thousands")
    };
    let (digits, exponent) = typed.split_once(['e', 'E']).unwrap_or((&typed, "0"));
    let exponent = exponent.parse().ok().filter(|exponent| (-LARGEST_EXPONENT..=LARGEST_EXPONENT).contains(exponent));
    let size = digits.strip_prefix(['-', '+']).unwrap_or(digits);
    if size.len() > LONGEST {
        return Err(refused());
    }
    let size =
        &Rational::from_decimal(size).ok_or_else(refused)? * &Rational::power_of_ten(exponent.ok_or_else(refused)?);
    Ok(if digits.starts_with('-') { -&size } else { size })
}

/// Such as `2`, `1,5` or `3 marks`.
pub fn points(typed: &str) -> Result<Rational> {
    let number = typed.trim_end_matches(|c: char| c.is_alphabetic() || " .".contains(c)).replace(',', ".");
    read(&number).map_err(|_| {
        error!("its points, `{}`, are not a number", shortened(typed, 40)).hint("write points such as `2` or `1.5`")
    })
}

/// As a decimal, if one is exact.
pub fn written(number: &Rational) -> String {
    number.decimal_places().map_or_else(|| number.to_string(), |places| number.to_places(places))
}

/// `None` for a margin of nothing.
pub fn margin(number: &Rational) -> Option<String> {
    if number.is_zero() { None } else { Some(written(&number.abs())) }
}

/// The middle of a range, and how far that reaches from it.
pub fn centred(low: &Rational, high: &Rational) -> (String, Option<String>) {
    let middle = &(low + high) * &Rational::new(1, 2u8);
    (written(&middle), margin(&(high - &middle)))
}

/// A percentage as a share. Moodle writes a third as 33.33333.
pub fn share(percent: &str) -> Result<Rational> {
    let share = &read(percent)? * &Rational::new(1, 100u8);
    let near = |denominator: u8| {
        let simple = Rational::new((&share * &Rational::Small(denominator.into())).round(0).numerator(), denominator);
        Some(simple).filter(|simple| (simple - &share).abs() < Rational::new(1, 10_000u16))
    };
    Ok((1..=9).find_map(near).unwrap_or(share))
}
