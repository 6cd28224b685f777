//! Holds each formula in an answer to a form.

use super::collected::{Strictness, is_collected};
use super::name::Form;
use super::{equations, numbers, products};
use crate::algebra::{Formula, Relation};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::expr::{Compound, Dial, Shape, Value};
use crate::number::Rational;

impl Form {
    /// `given` has the key's value. The key shows how far factoring or simplifying can go.
    pub fn fits(self, given: &Value, key: &Value, budget: &Budget) -> Result<bool> {
        match (given, key) {
            _ if self == Self::Any => Ok(true),
            (Value::Formula(given), _) => {
                self.fits_formula(given, Some(key).filter(|key| key.items().is_none()), budget)
            }
            (Value::Relation(given), Value::Relation(key)) => self.fits_relation(given, key, budget),
            (Value::Compound(time), _) if let Shape::Time(dial) = time.shape => Ok(match self {
                Self::TwelveHour => dial == Dial::TwelveHour,
                Self::TwentyFourHour => dial != Dial::TwelveHour,
                _ => true,
            }),
            (Value::Compound(numeral), _) if matches!(numeral.shape, Shape::Numeral(_)) => Ok(true),
            (Value::Compound(ratio), _) if self.reduces(&ratio.shape) => is_reduced_ratio(ratio, budget),
            _ => {
                let Some(items) = given.items() else { return Ok(true) };
                let likes = key.items().filter(|likes| likes.len() == items.len() && !matches!(key, Value::Set(_)));
                let any_like = key
                    .items()
                    .filter(|likes| !likes.is_empty())
                    .map(|likes| likes.at(0))
                    .filter(|like| matches!(like, Value::Relation(_)));
                for (index, item) in items.iter().enumerate() {
                    let like =
                        likes.map(|likes| likes.at(index)).or(any_like.clone()).unwrap_or_else(|| Value::list([]));
                    let form =
                        if key.has_formula() && item.variables().is_empty() { self.of_a_constant() } else { self };
                    if !form.fits(&item, &like, budget)? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
        }
    }

    pub(super) fn reduces(self, shape: &Shape) -> bool {
        *shape == Shape::Ratio && matches!(self, Self::LowestTerms | Self::Simplified | Self::SimplifiedRadical)
    }

    pub fn fits_formula(self, given: &Formula, key: Option<&Value>, budget: &Budget) -> Result<bool> {
        if !given.has_variables() && given.value(budget).is_ok_and(|value| value.rational().is_some()) {
            return self.fits_number(given, key, budget);
        } else if !given.has_variables() && given.value(budget).is_ok_and(|value| !value.is_finite()) {
            return Ok(true);
        }
        let key = key.and_then(|key| key.as_formula().ok());
        let collected =
            |reduced, simple_roots| is_collected(given, Strictness { reduced, simple_roots, plain: false }, budget);
        let fits = match self {
            Self::Any | Self::Solved => true,
            Self::Evaluated => collected(false, false)?,
            Self::LowestTerms => collected(true, false)?,
            Self::SimplifiedRadical => collected(true, true)?,
            Self::Simplified => products::is_simplified(given, key.as_ref(), budget)?,
            Self::Decimal => {
                let is_fraction = |part: &Formula| {
                    part.factors().iter().any(|factor| factor.is_below && !factor.formula.has_variables())
                };
                (given.has_variables()
                    || key.as_ref().is_some_and(|key| key.value(budget).is_ok_and(|key| !key.is_real())))
                    && !given.any(&is_fraction)
                    && collected(false, false)?
            }
            Self::Expanded => products::is_expanded(given, budget)?,
            Self::Standard => products::is_expanded(given, budget)? && products::is_descending(given, budget)?,
            Self::SlopeIntercept => products::is_expanded(given, budget)? && equations::is_linear(given, budget)?,
            Self::Factored => products::is_factored(given, key.as_ref(), budget)?,
            Self::SingleFraction => products::is_single_fraction(given),
            Self::CompletedSquare => products::is_completed_square(given, budget)?,
            Self::MixedNumber | Self::Scientific | Self::PointSlope | Self::TwelveHour | Self::TwentyFourHour => false,
        };
        // Where the algebra can do no better with a number, neither need the student.
        let is_as_far_as_known = || {
            let tidiest = key.as_ref().unwrap_or(given).value(budget).and_then(|value| self.written(&value, budget));
            tidiest.is_ok_and(|tidiest| tidiest.is_some_and(|tidiest| tidiest.to_string() == given.to_string()))
        };
        Ok(fits || is_as_far_as_known())
    }

    fn fits_number(self, given: &Formula, key: Option<&Value>, budget: &Budget) -> Result<bool> {
        Ok(match self {
            Self::Any | Self::Solved => true,
            Self::Evaluated | Self::Standard | Self::SlopeIntercept | Self::PointSlope | Self::CompletedSquare => {
                numbers::is_evaluated(given)
            }
            Self::LowestTerms | Self::SimplifiedRadical => numbers::is_in_lowest_terms(given),
            Self::Simplified
                if let Some(Value::Formula(key)) = key
                    && numbers::is_in_index_form(given) =>
            {
                given.factors().len() <= key.factors().len()
            }
            Self::Simplified => numbers::is_in_lowest_terms(given) || numbers::is_decimal(given),
            Self::MixedNumber => numbers::is_mixed_number(given),
            Self::Decimal => numbers::is_decimal(given),
            Self::Scientific => numbers::is_scientific(given),
            Self::Expanded => numbers::is_by_place_value(given, budget)?,
            Self::Factored => numbers::is_prime_factorization(given, budget)?,
            Self::SingleFraction => numbers::is_evaluated(given) && products::is_single_fraction(given),
            Self::TwelveHour | Self::TwentyFourHour => false,
        })
    }

    fn fits_relation(self, given: &Relation, key: &Relation, budget: &Budget) -> Result<bool> {
        let fits = |side: &Formula, like: &Formula| match side.has_variables() {
            true => self.fits_formula(side, Some(&Value::Formula(like.clone())), budget),
            false => self.of_a_constant().fits_formula(side, None, budget),
        };
        match (self, key.subject()) {
            (Self::Standard, _) => equations::is_standard(given, key, budget),
            (Self::PointSlope, _) => Ok(equations::is_point_slope(given)),
            (_, Some(subject)) => {
                given.with_subject(subject).map_or(Ok(false), |solved| fits(&solved.right, &key.right))
            }
            (Self::Solved | Self::SlopeIntercept, None) => Ok(false),
            _ => {
                let given = if given.left.has_variables() { given.clone() } else { given.flipped() };
                let is_one_sided = key.right.has_variables()
                    || (!given.right.has_variables() && (!key.right.is(0) || given.right.is(0)));
                Ok(is_one_sided && fits(&given.left, &key.left)? && fits(&given.right, &key.right)?)
            }
        }
    }

    /// What it asks of a formula that turns out to have no letter.
    pub fn of_a_constant(self) -> Self {
        if matches!(self, Self::Expanded | Self::Factored) { Self::Evaluated } else { self }
    }
}

/// Whole numbers that share no factor; or terms with letters or roots, each tidy and no two of which cancel.
fn is_reduced_ratio(ratio: &Compound, budget: &Budget) -> Result<bool> {
    let terms = ratio.items.iter().map(|term| term.as_formula()).collect::<Result<Vec<_>>>()?;
    match terms.iter().map(Formula::whole).collect::<Option<Vec<_>>>() {
        Some(wholes) => Ok(wholes.into_iter().fold(Rational::ZERO, |shared, whole| shared.gcd(whole)) == Rational::ONE),
        None if terms.iter().all(|term| term.rational().is_some()) => Ok(false),
        None => {
            let shared = terms.iter().try_fold(Formula::small(0), |shared, term| {
                if shared.is(0) { Ok(term.clone()) } else { shared.common_factor(term, budget) }
            })?;
            let are_tidy = terms
                .iter()
                .map(|term| Form::SimplifiedRadical.fits_formula(term, None, budget))
                .collect::<Result<Vec<_>>>()?;
            Ok(shared.is(1) && !are_tidy.contains(&false))
        }
    }
}
