//! The forms that are about brackets and bars: expanded, factored, a single fraction, a completed
//! square, and simplified.

use super::collected::{Strictness, bars, is_collected};
use crate::algebra::{Factor, Formula, Function, Node, Numeral, Ring, irreducible_factors};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::number::{Operator, Rational};

fn is_bracket(factor: &Factor) -> bool {
    let is_multiplied = factor
        .formula
        .operands(Operator::Power)
        .is_none_or(|[_, count]| count.whole().is_some() && !count.is_negated());
    factor.formula.base().is_sum() && is_multiplied
}

/// Whether a bracket is yet to be multiplied out. The top of a fraction with letters below is left as it is.
fn has_bracket_above(formula: &Formula) -> bool {
    formula.terms().into_iter().any(|(_, term)| {
        let factors = term.factors();
        let is_coefficient = |factor: &Factor| term.has_variables() && !factor.formula.has_variables();
        let has_bracket_below =
            factors.iter().any(|factor| factor.is_below && factor.formula.has_variables() && is_bracket(factor));
        !has_bracket_below
            && factors.iter().any(|factor| !factor.is_below && is_bracket(factor) && !is_coefficient(factor))
    })
}

/// `(x + 3)/2`
fn is_sum_over_a_number(formula: &Formula) -> bool {
    formula
        .unsigned()
        .operands(Operator::Divide)
        .is_some_and(|[top, bottom]| !has_bracket_above(top) && bottom.whole().is_some())
}

pub fn is_expanded(formula: &Formula, budget: &Budget) -> Result<bool> {
    let is_whole_logarithm = |part: &Formula| match part.node() {
        Node::Call(Function::Ln | Function::Log, arguments) if arguments[0].has_variables() => {
            arguments[0].factors().len() > 1 && !arguments[0].any(&Formula::is_negated)
                || arguments[0].with_powers().operands(Operator::Power).is_some()
        }
        _ => false,
    };
    let has_no_bracket = !has_bracket_above(formula) || (!formula.has_variables() && is_sum_over_a_number(formula));
    Ok(has_no_bracket && !formula.any(&is_whole_logarithm) && is_collected(formula, Strictness::default(), budget)?)
}

/// Its terms come in falling powers.
pub fn is_descending(formula: &Formula, budget: &Budget) -> Result<bool> {
    let ring = &mut Ring::new(budget);
    let degrees = formula
        .terms()
        .into_iter()
        .map(|(_, term)| Ok(ring.read(term)?.top.total_degree()))
        .collect::<Result<Vec<_>>>()?;
    Ok(degrees.is_sorted_by(|a, b| a >= b))
}

/// How many factors with a variable it has, each as often as its exponent says.
fn factor_count(formula: &Formula) -> usize {
    let count = |factor: &Factor| match factor
        .formula
        .operands(Operator::Power)
        .and_then(|[base, count]| Some((base, count.whole()?.small()?)))
    {
        Some((base, times)) => factor_count(base).saturating_mul(times.min(100) as usize),
        None => 1,
    };
    formula.factors().iter().filter(|factor| factor.formula.has_variables()).map(count).fold(0, usize::saturating_add)
}

/// A key may be factored further than the fractions allow, and then so must the answer be.
pub fn is_factored(formula: &Formula, key: Option<&Formula>, budget: &Budget) -> Result<bool> {
    let ring = &mut Ring::new(budget);
    let is_whole = ring.read(formula)?.top.content().is_some_and(|content| content.is_integer());
    let mut pending = vec![formula];
    while let Some(product) = pending.pop() {
        for factor in product.factors().into_iter().filter(|factor| factor.formula.has_variables()) {
            match factor.formula.operands(Operator::Power) {
                Some([base, count]) if count.whole().is_some() => pending.push(base),
                _ if !factor.formula.is_sum() => {}
                _ => {
                    let quotient = ring.read(factor.formula)?;
                    let Some(polynomial) = quotient.polynomial() else { return Ok(false) };
                    let has_no_number = polynomial
                        .content()
                        .is_none_or(|content| content == Rational::ONE || (!is_whole && content.numerator().is_one()));
                    let is_prime = has_no_number
                        && (polynomial.content().is_none() || irreducible_factors(polynomial, budget)?.len() == 1);
                    if !is_prime || !is_expanded(factor.formula, budget)? {
                        return Ok(false);
                    }
                }
            }
        }
    }
    Ok(key.is_none_or(|key| factor_count(formula) >= factor_count(key)))
}

/// Whether a fraction, a decimal or a negative exponent stands in it, outside exponents and functions.
fn has_fraction(formula: &Formula) -> bool {
    match formula.node() {
        Node::Numeral(value, _) => !value.is_integer(),
        Node::Binary(Operator::Divide, _) => true,
        Node::Binary(Operator::Power, [base, exponent]) => {
            has_fraction(base) || (!base.is_e() && exponent.rational().is_some_and(|count| count.is_negative()))
        }
        Node::Call(..) => formula.as_root().is_some_and(|(radicand, _)| has_fraction(radicand)),
        _ => formula.parts().iter().any(has_fraction),
    }
}

pub fn is_single_fraction(formula: &Formula) -> bool {
    let formula = formula.unsigned();
    !formula.operands(Operator::Divide).map_or(std::slice::from_ref(formula), |pair| pair).iter().any(has_fraction)
}

/// Each letter stands once, and one of them inside a square.
pub fn is_completed_square(formula: &Formula, budget: &Budget) -> Result<bool> {
    let is_square = |part: &Formula| {
        part.operands(Operator::Power).is_some_and(|[base, count]| base.has_variables() && count.is(2))
    };
    let stands_once = |name: &String| formula.count(|part| part.name() == Some(name)) == 1;
    let constants = formula
        .terms()
        .into_iter()
        .filter(|(_, term)| !term.has_variables())
        .map(|(minus, term)| (minus, term.clone()));
    let squares = Vec::from_iter(formula.terms().into_iter().filter(|(_, term)| term.has_variables()));
    let is_flat = |(_, term): &(bool, &Formula)| {
        term.factors().iter().all(|factor| {
            !factor.formula.has_variables() || is_square(factor.formula) || factor.formula.name().is_some()
        })
    };
    let has_one_square = formula
        .variables()
        .iter()
        .any(|name| stands_once(name) && formula.any(&|part| is_square(part) && part.has_variable(name)));
    let are_whole_squares = if formula.any(&|part| is_square(part) && part.variables().len() > 1) {
        has_one_square
    } else {
        formula.variables().iter().all(stands_once) && squares.iter().all(is_flat)
    };
    Ok(has_one_square && are_whole_squares && is_collected(&Formula::sum(constants), Strictness::default(), budget)?)
}

/// Cancelled and collected, with no more brackets, fractions, letters or functions than the key needs.
pub fn is_simplified(formula: &Formula, key: Option<&Formula>, budget: &Budget) -> Result<bool> {
    let is_function = |part: &Formula| matches!(part.node(), Node::Call(function, _) if function.is_transcendental());
    let fractions = |formula: &Formula| {
        let has_letters_below = |term: &Formula| {
            bars(term) > 0 && term.factors().iter().any(|factor| factor.is_below && factor.formula.has_variables())
        };
        formula.terms().into_iter().filter(|(_, term)| has_letters_below(term)).count()
    };
    let has_bracket = |formula: &Formula| {
        let top = formula.unsigned().operands(Operator::Divide).map_or(formula, |[top, _]| top);
        has_bracket_above(top) && (top.is_sum() || fractions(formula) == 0)
    };
    let is_as_short = key.is_none_or(|key| {
        formula.count(is_function) <= key.count(is_function)
            && fractions(formula) <= fractions(key).max(1)
            && (fractions(formula) == 0 || fractions(key) > 0)
            && formula.variables().iter().all(|name| key.has_variable(name))
            && (!has_bracket(formula) || has_bracket(key) || !formula.has_variables())
    });
    let is_percent = |part: &Formula| matches!(part.numeral(), Some((_, Numeral::Percent)));
    Ok(is_as_short
        && !formula.any(&is_percent)
        && is_collected(formula, Strictness { reduced: true, simple_roots: true, plain: true }, budget)?)
}
