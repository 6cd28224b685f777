//! Reads the points, credits and lengths that problems and sheets state.

use std::ops::RangeInclusive;

use crate::base::budget::Limits;
use crate::base::diagnostic::{At, Result};
use crate::base::yaml::{Expression, Scalar};
use crate::expr::{constant, parse};
use crate::number::Rational;

fn fraction(Expression(source): &Expression, range: RangeInclusive<i64>, hint: &str) -> Result<Rational> {
    let (least, most) = range.into_inner();
    let value = parse(&source.text, &source.place).and_then(|parsed| constant(&parsed, &source.place, Limits::TYPED));
    let value = value.map_err(|_| source.is_not("a number").hint(hint))?;
    let fraction = value.as_rational().at(&source.place)?;
    if *fraction < Rational::Small(least) || *fraction > Rational::Small(most) {
        return Err(source.is_not(&format!("a number from {least} to {most}")).hint(hint));
    }
    Ok(fraction.clone())
}

/// A word such as `pts` may follow them.
pub fn read_points(Expression(source): &Expression) -> Result<Rational> {
    let number = source.text.trim_end_matches(|c: char| c.is_alphabetic() || c == '.');
    let word = source.text[number.len()..].to_lowercase();
    let has_word = ["pt", "point", "mark"].contains(&word.trim_end_matches('.').trim_end_matches('s'));
    let text = if has_word && !number.trim().is_empty() { number } else { &source.text };
    fraction(
        &Expression(Scalar { text: text.into(), place: source.place.clone() }),
        0..=1000,
        "write points such as `2` or `1.5`",
    )
}

pub fn read_signed_points(source: &Expression) -> Result<Rational> {
    fraction(source, -1000..=1000, "write points such as `1.5` or `-1`")
}

pub(super) fn read_credit(source: &Option<Expression>) -> Result<Rational> {
    source
        .as_ref()
        .map_or(Ok(Rational::ZERO), |source| fraction(source, 0..=1, "credit is a share of the points, such as `1/2`"))
}

/// A length in millimetres. A bare number is centimetres.
pub fn read_space(source: &Scalar) -> Result<u32> {
    let (amount, unit) = source.text.split_at(source.text.find(char::is_alphabetic).unwrap_or(source.text.len()));
    let tenths = [("", 100), ("cm", 100), ("mm", 10), ("in", 254), ("line", 80), ("lines", 80)]
        .into_iter()
        .find(|(name, _)| *name == unit);
    let length = Rational::from_decimal(amount.trim())
        .zip(tenths)
        .and_then(|(amount, (_, tenths))| (&amount * &Rational::new(tenths, 10u8)).round(0).small());
    let length = length.and_then(|length| u32::try_from(length).ok()).filter(|length| *length <= 200);
    length.ok_or_else(|| source.is_not("a length of at most 20cm").hint("write it like `4cm`, `2in` or `6 lines`"))
}
