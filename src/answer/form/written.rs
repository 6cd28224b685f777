//! Writes a number as a form asks for it.

use super::name::Form;
use super::numbers;
use crate::algebra::{Formula, Node, Numeral};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::number::{Number, Operator, Rational};

impl Form {
    /// A number as this form writes it, where that is not how it prints by itself.
    pub fn written(self, number: &Number, budget: &Budget) -> Result<Option<Formula>> {
        let Some(value) = number.rational() else {
            let is_tidied =
                matches!(self, Self::Evaluated | Self::LowestTerms | Self::SimplifiedRadical | Self::Simplified);
            return Ok(match self {
                Self::SimplifiedRadical if matches!(number, Number::Written(_)) => {
                    Some(with_radicals(&Formula::of(number)).textbook(budget)?)
                }
                _ if is_tidied && !number.is_canonical() && number.is_finite() => {
                    Some(Formula::of(number).textbook(budget)?)
                }
                Self::SingleFraction if number.is_finite() => Formula::of(number).as_one_fraction(budget).ok(),
                Self::Decimal if number.is_canonical() => Some(with_decimals(&Formula::of(number), budget)),
                _ => None,
            });
        };
        let size = value.abs();
        let written = match self {
            Self::LowestTerms | Self::SimplifiedRadical | Self::SingleFraction if value.printed_places().is_some() => {
                Formula::fraction(&size.printed_to(0))
            }
            Self::MixedNumber if size.is_integer() || size < Rational::ONE => Formula::fraction(&size.printed_to(0)),
            Self::MixedNumber => Node::Numeral(size.printed_to(0), Numeral::Mixed { lowest: true }).into(),
            Self::Decimal => decimal(&size),
            Self::Scientific => scientific(&size, None),
            Self::Expanded if size.decimal_places().is_some() => by_place_value(&size),
            Self::Factored if size.is_integer() && size > Rational::ONE => {
                Formula::product(numbers::prime_powers(&size, budget)?)
            }
            _ => return Ok(None),
        };
        Ok(Some(written.signed(value.is_negative())))
    }
}

fn decimal(size: &Rational) -> Formula {
    let style = size.decimal_places().map_or(Numeral::Repeating, |places| Numeral::Decimal {
        places: places.max(size.printed_places().unwrap_or(0)),
    });
    Node::Numeral(size.clone(), style).into()
}

/// With `0.75x` for `3x/4`.
pub fn with_decimals(formula: &Formula, budget: &Budget) -> Formula {
    let (coefficient, rest) = formula.coefficient_and_rest();
    match coefficient.value(budget).ok().and_then(|value| value.rational().cloned()) {
        Some(value) if !value.is_integer() => {
            (decimal(&value.abs()).signed(value.is_negative()) * rest.map(|part| with_decimals(part, budget))).tidy()
        }
        _ => formula.map(|part| with_decimals(part, budget)),
    }
}

/// With so many places in its first part, or as many as it needs.
pub fn scientific(value: &Rational, places: Option<usize>) -> Formula {
    if value.is_zero() {
        return Formula::small(0);
    }
    let exponent = value.exponent();
    let first = (&value.abs() * &Rational::power_of_ten(-exponent)).printed_to(0);
    let first = places
        .map_or_else(|| decimal(&first), |places| Node::Numeral(first.clone(), Numeral::Decimal { places }).into());
    first.signed(value.is_negative()) * Formula::small(10).pow(Formula::small(exponent.into()))
}

fn by_place_value(size: &Rational) -> Formula {
    let mut terms = Vec::new();
    let mut rest = size.printed_to(0);
    while !rest.is_zero() && terms.len() < 100 {
        let place = rest.exponent();
        let term = (&(&rest * &Rational::power_of_ten(-place)).floor() * &Rational::power_of_ten(place)).printed_to(0);
        rest = &rest - &term;
        terms.push((false, Formula::fraction(&term.as_decimal())));
    }
    Formula::sum(terms)
}

/// `2^(4/3)` is the cube root of 16.
fn with_radicals(formula: &Formula) -> Formula {
    let formula = formula.map(with_radicals);
    let Some([base, exponent]) = formula.operands(Operator::Power).filter(|[base, _]| base.rational().is_some()) else {
        return formula;
    };
    match exponent.rational().filter(|exponent| !exponent.is_integer()) {
        Some(exponent) => {
            base.pow(Formula::fraction(&exponent.numerator().into())).root(&exponent.denominator().into())
        }
        None => formula,
    }
}
