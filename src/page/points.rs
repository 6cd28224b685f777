//! Points as a teacher writes them.

use std::fmt;

use crate::number::Rational;
use crate::text::Decimal;

/// `2`, `1.5`, and at most two places.
pub fn points(points: &Rational) -> String {
    let rounded = points.round(2);
    rounded.to_places(rounded.decimal_places().unwrap_or(2))
}

/// Points that print with the sheet's decimal sign.
#[derive(Clone)]
pub struct Points {
    pub value: Rational,
    decimal: Decimal,
}

impl Points {
    pub(super) fn new(value: &Rational, decimal: Decimal) -> Self {
        Self { value: value.clone(), decimal }
    }

    pub(super) fn sum<'a>(values: impl Iterator<Item = &'a Rational>, decimal: Decimal) -> Self {
        Self { value: values.fold(Rational::ZERO, |sum, value| &sum + value), decimal }
    }

    pub fn is_one(&self) -> bool {
        self.value == Rational::ONE
    }
}

impl fmt::Display for Points {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.decimal.text(&points(&self.value)))
    }
}
