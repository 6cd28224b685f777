//! Finds antiderivatives by the methods of a first course, tried in turn. Each result is
//! differentiated again before it is given.

use std::collections::BTreeSet;

use super::table;
use crate::algebra::formula::{Formula, Node};
use crate::algebra::function::Function;
use crate::algebra::likeness::{Likeness, likeness};
use crate::algebra::textbook::{Power, Product, product_of};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Kind, Result, error};
use crate::number::{Operator, Rational};

/// How many methods may be used one inside another.
const DEEPEST: usize = 7;

/// `None` if the method does not apply.
type Found = Result<Option<Formula>>;

/// An antiderivative, with no constant.
pub fn integral(integrand: &Formula, variable: &str, budget: &Budget) -> Result<Formula> {
    let unknown = || {
        error!("no integral of `{integrand}` was found")
            .hint("draw the answer first, and ask for the integral of its `diff`")
    };
    let found = Integrator { x: variable, budget, depth: 0 }.of(integrand)?.ok_or_else(unknown)?;
    let found = distributed(&found.with_roots().textbook(budget)?, variable).textbook(budget)?;
    let mut terms = found.terms();
    terms.retain(|(_, term)| term.has_variable(variable));
    // Parts leave their terms in no order, and books give them in falling powers.
    if terms.iter().all(|(_, term)| term.any(&Formula::is_e)) {
        let power = |term: &Formula| {
            let own = term.factors().into_iter().find(|factor| factor.formula.base().name() == Some(variable))?;
            own.formula.operands(Operator::Power).map_or(Some(Rational::ONE), |[_, count]| count.rational())
        };
        terms.sort_by_key(|(_, term)| std::cmp::Reverse(power(term)));
    }
    let found = Formula::sum(terms.into_iter().map(|(minus, term)| (minus, term.clone()))).textbook(budget)?;
    match likeness(integrand, &found.by_the_rules(variable, budget)?, budget)? {
        Likeness::DiffersAt(_) | Likeness::Untested => Err(unknown()),
        _ => Ok(found),
    }
}

/// With constant factors taken inside the sums that linearity left in brackets.
fn distributed(formula: &Formula, x: &str) -> Formula {
    let term = |(minus, term): (bool, &Formula)| {
        let factors = term.factors();
        let mut varying = factors.iter().filter(|factor| factor.formula.has_variable(x));
        match (varying.next(), varying.next()) {
            (Some(only), None) if !only.is_below && only.formula.is_sum() => {
                let inner = distributed(only.formula, x);
                (
                    minus,
                    Formula::sum(
                        inner.terms().into_iter().map(|(own, piece)| (own, term.replaced(only.formula, piece))),
                    ),
                )
            }
            _ => (minus, term.clone()),
        }
    };
    Formula::sum(formula.terms().into_iter().map(term))
}

/// A step that fails on this integrand only shows that its method does not apply.
fn if_possible<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() != Kind::Budget => Ok(None),
        other => other.map(Some),
    }
}

#[derive(Clone, Copy)]
struct Integrator<'a> {
    x: &'a str,
    budget: &'a Budget,
    depth: usize,
}

impl Integrator<'_> {
    fn deeper(self) -> Self {
        Self { depth: self.depth + 1, ..self }
    }

    fn of(self, integrand: &Formula) -> Found {
        self.budget.step(1000)?;
        if self.depth > DEEPEST {
            return Ok(None);
        }
        let integrand = integrand.with_powers().textbook(self.budget)?;
        if integrand.is_sum() {
            let terms =
                integrand.terms().into_iter().map(|(minus, term)| Ok(self.of(term)?.map(|found| (minus, found))));
            return Ok(terms.collect::<Result<Option<Vec<_>>>>()?.map(Formula::sum));
        }
        let Product { coefficient, powers, .. } = Product::of(&integrand, self.budget)?;
        let (varying, fixed): (Vec<Power>, Vec<Power>) =
            powers.into_iter().partition(|power| power.base.has_variable(self.x));
        let methods = [
            Self::by_table,
            Self::by_substitution,
            Self::by_partial_fractions,
            Self::by_completing_the_square,
            Self::by_expanding,
            Self::by_linear_substitution,
            Self::by_going_round,
            Self::by_parts,
        ];
        for method in methods {
            if let Some(Some(found)) = if_possible(method(self, &varying))? {
                return Ok(Some(found * product_of(&fixed) * Formula::of(&coefficient)));
            }
        }
        Ok(None)
    }

    /// The slope of a formula that is linear in x.
    fn slope(self, u: &Formula) -> Found {
        let slope = u.by_the_rules(self.x, self.budget)?.textbook(self.budget)?;
        Ok((!slope.has_variable(self.x) && !slope.is(0)).then_some(slope))
    }

    fn by_table(self, powers: &[Power]) -> Found {
        let (u, found) = match powers {
            [] => return Ok(Some(Formula::variable(self.x))),
            _ if let Some((angle, m, n)) = table::as_sines_and_cosines(powers) => {
                (angle, table::of_sines_and_cosines(angle, m, n))
            }
            [Power { base, exponent, .. }] => match base.node() {
                Node::Variable(_)
                    if exponent.is_negative()
                        && powers[0].formula().operands(Operator::Divide).is_none()
                        && *exponent != Rational::Small(-1) =>
                {
                    let raised = Formula::fraction(&(exponent + &Rational::ONE));
                    (base, Some(base.pow(raised.clone()) / raised))
                }
                Node::Binary(Operator::Power, [fixed, u]) if !fixed.has_variable(self.x) => {
                    (u, Some(powers[0].formula() / (Formula::fraction(exponent) * fixed.through(Function::Ln))))
                }
                Node::Binary(Operator::Power, [u, n]) if !n.has_variable(self.x) && *exponent == Rational::ONE => {
                    let raised = n.clone() + Formula::small(1);
                    (u, Some(u.pow(raised.clone()) / raised))
                }
                Node::Call(function, arguments) if *exponent == Rational::ONE => {
                    (&arguments[0], table::of_function(*function, &arguments[0]))
                }
                _ if base.is_sum() && *exponent == Rational::ONE => return self.of(base),
                _ => (base, Some(table::of_power(base, exponent))),
            },
            _ => return Ok(None),
        };
        Ok(found.zip(self.slope(u)?).map(|(found, slope)| found / slope))
    }

    /// A name that no formula has.
    fn new_variable(self) -> String {
        format!("u'{}", self.depth)
    }

    fn in_terms_of(self, u: &Formula, integrand: &Formula) -> Found {
        let name = self.new_variable();
        Ok(Integrator { x: &name, ..self.deeper() }.of(integrand)?.map(|found| found.with(&name, u)))
    }

    /// Some part's derivative may be a factor of the rest.
    fn by_substitution(self, powers: &[Power]) -> Found {
        let integrand = product_of(powers);
        let x = Formula::variable(self.x);
        let t = Formula::variable(&self.new_variable());
        let mut parts: BTreeSet<Formula> =
            integrand.all().into_iter().filter(|part| part.has_variable(self.x)).cloned().collect();
        parts.insert(x.squared());
        for u in parts.iter().rev().filter(|u| **u != integrand && **u != x) {
            if self.slope(u)?.is_some() {
                continue;
            }
            let mut in_t = integrand.replaced(u, &t);
            if *u == x.squared() {
                in_t = in_t.replaced(&x.pow(Formula::small(4)), &t.squared());
            }
            let quotient =
                (in_t / u.by_the_rules(self.x, self.budget)?.with_powers().replaced(u, &t)).textbook(self.budget)?;
            let Product { coefficient, powers, .. } = Product::of(&quotient, self.budget)?;
            let (varying, fixed): (Vec<Power>, Vec<Power>) =
                powers.into_iter().partition(|power| power.base.has_variable(self.x));
            let left = product_of(&varying).simplified(self.budget)?;
            if !left.has_variable(self.x)
                && let Some(found) = self.in_terms_of(u, &(Formula::of(&coefficient) * left * product_of(&fixed)))?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn by_partial_fractions(self, powers: &[Power]) -> Found {
        let integrand = product_of(powers);
        let split = integrand.partial_fractions(self.x, self.budget)?;
        if split.is_sum() || Product::of(&split, self.budget)?.powers.len() < powers.len() {
            self.deeper().of(&split)
        } else {
            Ok(None)
        }
    }

    /// A power of a quadratic, perhaps times something linear.
    fn by_completing_the_square(self, powers: &[Power]) -> Found {
        let Some(Power { base, exponent, .. }) = powers.iter().find(|power| power.exponent != Rational::ONE) else {
            return Ok(None);
        };
        let numbers = |formula: &Formula| {
            formula
                .coefficients(self.x, self.budget)
                .map(|all| all.iter().map(Formula::rational).collect::<Option<Vec<_>>>())
        };
        let others = Vec::from_iter(powers.iter().filter(|power| power.base != *base).cloned());
        let (Some([c, b, a]), Some(linear)) =
            (numbers(base)?.and_then(|all| <[Rational; 3]>::try_from(all).ok()), numbers(&product_of(&others))?)
        else {
            return Ok(None);
        };
        let shift = b.divide(&(&a + &a))?;
        let rest = (&c - &(&(&a * &shift) * &shift)).divide(&a.abs())?;
        let u = Formula::variable(self.x) + Formula::fraction(&shift);
        if linear.len() > 2 {
            return Ok(None);
        }
        let Some(alone) = table::of_quadratic(&u, &rest, a.is_negative(), exponent) else { return Ok(None) };
        // The linear factor is a multiple of the quadratic's derivative, and a constant.
        let slope = linear.get(1).cloned().unwrap_or(Rational::ZERO);
        let constant = Formula::fraction(&(&linear[0] - &(&slope * &shift)));
        let is_positive = !a.is_negative() && !rest.is_negative() && *exponent == Rational::Small(-1);
        let raised = if is_positive { base.through(Function::Ln) } else { table::of_power(base, exponent) };
        let scale = Formula::fraction(&a.abs()).pow(Formula::fraction(exponent));
        Ok(Some(Formula::fraction(&slope.divide(&(&a + &a))?) * raised + constant * scale * alone))
    }

    fn by_expanding(self, powers: &[Power]) -> Found {
        let expanded = product_of(powers).expanded(self.budget)?;
        if expanded.is_sum() { self.deeper().of(&expanded) } else { Ok(None) }
    }

    /// For `x * sqrt(x + 1)` and the like.
    fn by_linear_substitution(self, powers: &[Power]) -> Found {
        for Power { base, .. } in powers.iter().filter(|power| power.base.is_sum() && !power.exponent.is_integer()) {
            let Some(slope) = self.slope(base)? else { continue };
            let t = Formula::variable(&self.new_variable());
            let x = (t.clone() - base.with(self.x, &Formula::small(0))) / slope.clone();
            return self.in_terms_of(base, &(product_of(powers).replaced(base, &t).with(self.x, &x) / slope));
        }
        Ok(None)
    }

    /// If g'' = ag and h'' = bh, integrating by parts twice gives (g'h - gh') / (a - b).
    fn by_going_round(self, powers: &[Power]) -> Found {
        let [g, h] = powers else { return Ok(None) };
        let slope = |formula: &Formula| formula.by_the_rules(self.x, self.budget)?.textbook(self.budget);
        let bend = |formula: &Formula| (slope(&slope(formula)?)? / formula.clone()).textbook(self.budget);
        let g = g.formula();
        let h = h.formula();
        let gap = (bend(&g)? - bend(&h)?).textbook(self.budget)?;
        if gap.has_variable(self.x) || gap.is(0) {
            return Ok(None);
        }
        Ok(Some((slope(&g)? * h.clone() - g * slope(&h)?) / gap))
    }

    /// A logarithm or an inverse function is differentiated if there is one, and otherwise a power of x.
    fn by_parts(self, powers: &[Power]) -> Found {
        use Function::*;
        let is_counted = |power: &Power| power.exponent.is_integer() && !power.exponent.is_negative();
        let inverse = powers.iter().position(|power| {
            is_counted(power) && matches!(power.base.node(), Node::Call(Ln | Log | Asin | Acos | Atan, _))
        });
        let plain = powers.iter().position(|power| is_counted(power) && power.base.name().is_some());
        let Some(index) = inverse.or(plain) else { return Ok(None) };
        let mut rest = powers.to_vec();
        let u = rest.remove(index).formula();
        let Some(v) = self.deeper().of(&product_of(&rest))? else { return Ok(None) };
        let remaining = self.deeper().of(&(u.by_the_rules(self.x, self.budget)? * v.clone()))?;
        Ok(remaining.map(|remaining| u * v - remaining))
    }
}
