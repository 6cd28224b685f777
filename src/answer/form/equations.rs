//! The forms that only an equation has.

use super::products::{is_completed_square, is_descending, is_expanded};
use crate::algebra::{Formula, Relation, Ring};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::number::{Operator, Rational};

pub fn is_linear(formula: &Formula, budget: &Budget) -> Result<bool> {
    let ring = &mut Ring::new(budget);
    Ok(ring.read(formula)?.polynomial().is_some_and(|polynomial| polynomial.total_degree() <= 1)
        && ring.has_only_letters())
}

/// A letter, with perhaps one number added or taken away.
fn is_shifted_letter(formula: &Formula) -> bool {
    match &formula.terms()[..] {
        [(false, letter), rest @ ..] => {
            letter.name().is_some() && rest.len() <= 1 && rest.iter().all(|(_, number)| !number.has_variables())
        }
        _ => false,
    }
}

/// `y - 2 = 3(x - 1)`, through any point of the line.
pub fn is_point_slope(given: &Relation) -> bool {
    let is_written_so = |rise: &Formula, run: &Formula| {
        let factors = run.factors();
        let mut with_letters = factors.iter().filter(|factor| factor.formula.has_variables());
        is_shifted_letter(rise)
            && rise.variables().iter().all(|letter| &**letter != "x")
            && with_letters.all(|factor| !factor.is_below && is_shifted_letter(factor.formula.unsigned()))
    };
    is_written_so(&given.left, &given.right) || is_written_so(&given.right, &given.left)
}

fn has_squared_bracket(relation: &Relation) -> bool {
    relation.difference().any(&|part| part.base() != part && part.base().is_sum())
}

/// Whether the key keeps its own kind of standard form: a circle's, an ellipse's, or `y = ax^2 + bx + c`.
pub fn is_curve(key: &Relation, budget: &Budget) -> Result<bool> {
    let is_conic = key.right.is(1) && key.left.any(&|part| part.operands(Operator::Divide).is_some());
    Ok(!is_linear(&key.difference(), budget)? && (key.subject().is_some() || has_squared_bracket(key) || is_conic))
}

/// For a line, `Ax + By = C` in whole numbers that share no factor, with A positive. Where the key
/// has 0 on its right, the constant stands on the left.
pub fn is_standard(given: &Relation, key: &Relation, budget: &Budget) -> Result<bool> {
    let is_polynomial =
        |side: &Formula| -> Result<bool> { Ok(is_expanded(side, budget)? && is_descending(side, budget)?) };
    if is_curve(key, budget)? {
        return match key.subject() {
            Some(subject) => given.with_subject(subject).map_or(Ok(false), |solved| is_polynomial(&solved.right)),
            None => Ok(!given.right.has_variables()
                && (!key.right.is(1) || given.right.is(1))
                && is_completed_square(&given.left, budget)?),
        };
    }
    let has_constant = |side: &Formula| side.terms().iter().any(|(_, term)| !term.has_variables());
    let is_placed = if has_constant(&key.left) {
        given.right.is(0)
    } else {
        given.right.whole().is_some() && !has_constant(&given.left)
    };
    let content = Ring::new(budget).read(&given.difference())?.top.content();
    let has_whole_numbers =
        given.left.all().into_iter().all(|part| part.rational().is_none_or(|number| number.is_integer()));
    let mut terms = given.left.terms();
    terms.sort_by_key(|(_, term)| (!term.has_variables(), term.variables()));
    let is_positive = |(minus, term): (bool, &Formula)| usize::from(minus) + term.minus_signs() == 0;
    let leads_with_plus =
        is_positive(given.left.terms()[0]) && (is_positive(terms[0]) || !is_linear(&given.left, budget)?);
    Ok(is_placed
        && content == Some(Rational::ONE)
        && has_whole_numbers
        && leads_with_plus
        && is_polynomial(&given.left)?)
}
