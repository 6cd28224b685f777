//! The forms of a single rational number.

use crate::algebra::{Formula, Numeral};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::expr::{Value, library};
use crate::number::{Operator, Rational};

/// One number, or a fraction of two that is not a division left undone.
pub fn is_evaluated(formula: &Formula) -> bool {
    let is_fraction = |pair: &[Formula; 2]| {
        pair.iter().all(|part| part.whole().is_some()) && formula.rational().is_some_and(|value| !value.is_integer())
    };
    formula.unsigned().numeral().is_some() || formula.unsigned().operands(Operator::Divide).is_some_and(is_fraction)
}

pub fn is_in_lowest_terms(formula: &Formula) -> bool {
    match (formula.unsigned().numeral(), formula.unsigned().operands(Operator::Divide)) {
        (Some((_, Numeral::Mixed { lowest })), _) => lowest,
        (Some((value, _)), _) => value.is_integer(),
        (_, Some([top, bottom])) => {
            let is_coprime =
                top.whole().zip(bottom.whole()).is_some_and(|(top, bottom)| top.gcd(bottom) == Rational::ONE);
            is_evaluated(formula) && is_coprime && formula.minus_signs() < 2
        }
        _ => false,
    }
}

pub fn is_mixed_number(formula: &Formula) -> bool {
    match formula.unsigned().numeral() {
        Some((_, style)) => matches!(style, Numeral::Whole | Numeral::Mixed { lowest: true }),
        None => is_in_lowest_terms(formula) && formula.rational().is_some_and(|value| value.abs() < Rational::ONE),
    }
}

pub fn is_decimal(formula: &Formula) -> bool {
    matches!(formula.unsigned().numeral(), Some((_, Numeral::Whole | Numeral::Decimal { .. } | Numeral::Repeating)))
}

pub fn is_scientific(formula: &Formula) -> bool {
    let Some([first, power]) = formula.unsigned().operands(Operator::Multiply) else {
        return formula.is(0)
            || matches!(formula.unsigned().numeral(), Some((_, Numeral::Exponent { normal: true, .. })));
    };
    let is_normal =
        is_decimal(first) && first.rational().is_some_and(|first| first.exponent() == 0 && !first.is_zero());
    is_normal && power.operands(Operator::Power).is_some_and(|[ten, exponent]| ten.is(10) && exponent.whole().is_some())
}

/// `300 + 40 + 5`, or `3 × 10^2 + 4 × 10 + 5`: each term is one digit in a place of its own.
pub fn is_by_place_value(formula: &Formula, budget: &Budget) -> Result<bool> {
    let mut places = Vec::new();
    let terms = formula.unsigned().terms();
    for (minus, term) in &terms {
        let Some(value) = term.value(budget)?.rational().cloned() else { return Ok(false) };
        if *minus || term.any(&Formula::is_sum) {
            return Ok(false);
        }
        if value.is_zero() {
            continue;
        }
        let place = value.exponent();
        let is_one_digit = (&value * &Rational::power_of_ten(-place)).is_integer();
        if places.contains(&place) || !is_one_digit || value.is_negative() || !is_times_tens(term, budget)? {
            return Ok(false);
        }
        places.push(place);
    }
    Ok(true)
}

/// One number, multiplied or divided only by powers of ten.
fn is_times_tens(term: &Formula, budget: &Budget) -> Result<bool> {
    let mut others = Vec::new();
    for factor in term.factors() {
        let value = factor.formula.value(budget)?;
        if value.rational().is_none_or(|value| *value != Rational::power_of_ten(value.exponent())) {
            others.push(factor);
        }
    }
    Ok(others.len() <= 1 && others.iter().all(|factor| !factor.is_below))
}

/// Its primes, each with its exponent.
pub fn prime_powers(whole: &Rational, budget: &Budget) -> Result<Vec<Formula>> {
    let powers =
        library::function("factorize").map(|function| function.call(&[whole.abs().into()], budget)).transpose()?;
    let power = |pair: Value| Ok(pair.as_list()?.at(0).as_formula()?.pow(pair.as_list()?.at(1).as_formula()?).tidy());
    powers.iter().filter_map(Value::items).flat_map(|pairs| pairs.iter()).map(power).collect()
}

/// A product of primes and their powers, of which none cancels.
pub fn is_prime_factorization(formula: &Formula, budget: &Budget) -> Result<bool> {
    if formula.unsigned().is(1) || formula.is(0) {
        return Ok(true);
    }
    let factors = formula.factors();
    for factor in &factors {
        if factors
            .iter()
            .any(|other| other.is_below != factor.is_below && other.formula.base() == factor.formula.base())
        {
            return Ok(false);
        }
        let has_count =
            factor.formula.operands(Operator::Power).is_none_or(|[_, count]| count.whole().is_some() && !count.is(0));
        let Some(base) = factor.formula.base().whole().filter(|base| has_count && !base.is_zero()) else {
            return Ok(false);
        };
        if prime_powers(base, budget)? != [Formula::fraction(base)] {
            return Ok(false);
        }
    }
    Ok(true)
}

/// `2^5` or `2^3 × 3^2`: powers of unlike whole numbers, with at least one exponent.
pub fn is_in_index_form(formula: &Formula) -> bool {
    let factors = formula.factors();
    let bases = Vec::from_iter(factors.iter().filter_map(|factor| factor.formula.base().whole()));
    let exponents = Vec::from_iter(
        factors.iter().filter_map(|factor| factor.formula.operands(Operator::Power)).map(|[_, exponent]| exponent),
    );
    let are_unlike = (1..bases.len()).all(|index| !bases[..index].contains(&bases[index]));
    bases.len() == factors.len()
        && are_unlike
        && !exponents.is_empty()
        && exponents.iter().all(|exponent| exponent.whole().is_some())
}
