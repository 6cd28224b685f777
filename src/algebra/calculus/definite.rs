//! Definite integrals, by the fundamental theorem on each stretch where it holds.

use super::integral::integral;
use super::limit::limit;
use super::series::Side;
use crate::algebra::formula::{Formula, Node};
use crate::algebra::function::Function;
use crate::algebra::solve::Roots;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error, undefined};
use crate::number::{Number, Operator, Rational};

/// How many values show that a denominator which cannot be solved stays clear of zero.
const SAMPLES: i64 = 200;

pub fn definite_integral(integrand: &Formula, variable: &str, ends: [&Formula; 2], budget: &Budget) -> Result<Formula> {
    if ends.iter().any(|end| end.has_variables()) || integrand.variables().iter().any(|name| name != variable) {
        let found = integral(integrand, variable, budget)?;
        return (found.with(variable, ends[1]) - found.with(variable, ends[0])).simplified(budget);
    }
    let from = ends[0].value(budget)?;
    let to = ends[1].value(budget)?;
    if from > to {
        return (-definite_integral(integrand, variable, [ends[1], ends[0]], budget)?).textbook(budget);
    }
    let mut cuts = vec![from.clone(), to.clone()];
    for edge in edges(integrand) {
        cuts.extend(zeros_between(&edge, variable, &from, &to, budget)?);
    }
    cuts.sort();
    cuts.dedup();
    let pieces =
        cuts.windows(2).map(|pair| Ok((false, of_smooth_piece(integrand, variable, &pair[0], &pair[1], budget)?)));
    Formula::sum(pieces.collect::<Result<Vec<_>>>()?).textbook(budget)
}

fn of_smooth_piece(
    integrand: &Formula,
    variable: &str,
    from: &Number,
    to: &Number,
    budget: &Budget,
) -> Result<Formula> {
    let inside = vec![(variable.to_owned(), between(from, to, &Rational::new(3, 7u8), budget)?)];
    integrand.value_at(&inside, budget)?;
    let found = integral(&without_bars(integrand, &inside, budget)?, variable, budget)?;
    let at = |end: &Number, side| match found.with(variable, &Formula::of(end)).textbook(budget) {
        Ok(value) if end.is_finite() => Ok(value),
        _ => match limit(&found, variable, end, Some(side), budget)? {
            value if value.is_finite() => Ok(Formula::of(&value)),
            _ => Err(undefined("this integral diverges")),
        },
    };
    Ok(at(to, Side::Left)? - at(from, Side::Right)?)
}

/// Each absolute value as it is near a point.
fn without_bars(formula: &Formula, point: &[(String, Number)], budget: &Budget) -> Result<Formula> {
    let formula = formula.try_map(|part| without_bars(part, point, budget))?;
    match formula.arguments(Function::Abs) {
        Some([inner]) => Ok(inner.clone().signed(inner.value_at(point, budget)?.is_negative())),
        _ => Ok(formula),
    }
}

/// Formulas that are zero wherever this one may break.
fn edges(formula: &Formula) -> Vec<Formula> {
    use Function::*;
    let own = |part: &Formula| match part.node() {
        Node::Binary(Operator::Divide, [_, bottom]) => {
            bottom.factors().iter().map(|factor| factor.formula.base().clone()).collect()
        }
        Node::Binary(Operator::Power, [base, exponent]) if exponent.whole().is_none() || exponent.is_negated() => {
            vec![base.clone()]
        }
        Node::Call(Tan | Sec, angle) => vec![angle[0].through(Cos)],
        Node::Call(Cot | Csc, angle) => vec![angle[0].through(Sin)],
        Node::Call(Sqrt | Root | Abs | Ln | Log, arguments) => vec![arguments[0].clone()],
        _ => Vec::new(),
    };
    formula.all().into_iter().flat_map(own).filter(Formula::has_variables).collect()
}

/// A number some share of the way between two others, either of which may be infinite.
fn between(from: &Number, to: &Number, share: &Rational, budget: &Budget) -> Result<Number> {
    let rest = &Rational::ONE - share;
    match (from.is_finite(), to.is_finite()) {
        (true, true) => from.times(&rest.into(), budget)?.plus(&to.times(&share.clone().into(), budget)?, budget),
        (true, false) => from.plus(&share.divide(&rest)?.into(), budget),
        (false, true) => to.minus(&rest.divide(share)?.into(), budget),
        (false, false) => Ok((&share.divide(&rest)? - &rest.divide(share)?).into()),
    }
}

fn zeros_between(edge: &Formula, variable: &str, from: &Number, to: &Number, budget: &Budget) -> Result<Vec<Number>> {
    if let Ok(Roots::These(roots)) = edge.roots(variable, false, budget) {
        let roots = roots.iter().map(|root| root.value(budget)).collect::<Result<Vec<_>>>()?;
        return Ok(roots.into_iter().filter(|root| from < root && root < to).collect());
    }
    let sample = |index: i64| {
        let x = between(from, to, &Rational::new(index, SAMPLES.unsigned_abs()), budget)?.approximately()?.round(12);
        edge.value_at(&[(variable.to_owned(), x.into())], budget)?.approximately()
    };
    let values = (1..SAMPLES).map(sample).collect::<Result<Vec<_>>>()?;
    let crosses = values.iter().any(|value| value.is_zero() || value.is_negative() != values[0].is_negative());
    let dips = |three: &[Rational]| {
        let [before, own, after] = [0, 1, 2].map(|index| three[index].abs());
        own <= before && own <= after && &own + &own <= before.max(after)
    };
    if crosses || values.windows(3).any(dips) {
        return Err(error!("`{edge}` may be zero between the ends of this integral")
            .hint("split the integral there, or choose other ends"));
    }
    Ok(Vec::new())
}
