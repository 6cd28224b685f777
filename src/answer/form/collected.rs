//! Whether anything in a formula is left to work out: arithmetic on its numbers, like terms, like
//! factors, or a factor that its top and bottom share. Several forms are this, each with its own strictness.

use super::numbers::{is_evaluated, is_in_lowest_terms};
use crate::algebra::{Constant, Factor, Formula, Node, Numeral, Ring, taken_out};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::number::{Number, Operator, Rational};

#[derive(Clone, Copy, Default)]
pub struct Strictness {
    /// Fractions are in lowest terms, with no root of a number below the bar.
    pub reduced: bool,
    /// No root has a power that could come out of it.
    pub simple_roots: bool,
    /// No exponent is negative, and there is no `1x`, `x^1` or `x^0`.
    pub plain: bool,
}

pub fn is_collected(formula: &Formula, strictness: Strictness, budget: &Budget) -> Result<bool> {
    Inspector { strictness, budget }.sum(formula)
}

struct Inspector<'a> {
    strictness: Strictness,
    budget: &'a Budget,
}

fn all<T>(items: impl IntoIterator<Item = T>, mut test: impl FnMut(T) -> Result<bool>) -> Result<bool> {
    for item in items {
        if !test(item)? {
            return Ok(false);
        }
    }
    Ok(true)
}

/// How many fraction bars join its factors.
pub fn bars(term: &Formula) -> usize {
    match term.node() {
        Node::Negate(inner) => bars(inner),
        Node::Binary(operator @ (Operator::Multiply | Operator::Divide), pair) => {
            usize::from(*operator == Operator::Divide) + pair.iter().map(bars).sum::<usize>()
        }
        _ => 0,
    }
}

fn has_i(formula: &Formula) -> bool {
    formula.any(&|part| *part.node() == Node::Constant(Constant::I))
}

impl Inspector<'_> {
    fn sum(&self, formula: &Formula) -> Result<bool> {
        let terms = formula.terms();
        let is_loose = |(minus, term): &(bool, &Formula)| {
            term.unsigned().is_sum() || term.is(0) || (self.strictness.plain && *minus && term.is_negated())
        };
        if terms.len() > 1 && (terms.iter().any(is_loose) || self.has_like_terms(&terms)?) {
            return Ok(false);
        }
        all(terms, |(_, term)| self.term(term))
    }

    /// Whether one is a fraction times another.
    fn has_like_terms(&self, terms: &[(bool, &Formula)]) -> Result<bool> {
        let ring = &mut Ring::new(self.budget);
        let mut seen: Vec<(Number, _)> = Vec::new();
        for (_, term) in terms {
            let quotient = ring.read(term)?;
            let unit = quotient.top.unit();
            let rest = (quotient.top.primitive(self.budget)?, quotient.bottom);
            self.budget.step(10 * seen.len() as u64)?;
            if !all(seen.iter().filter(|(_, own)| *own == rest), |(own, _)| {
                Ok(own.over(&unit, self.budget)?.rational().is_none())
            })? {
                return Ok(true);
            }
            seen.push((unit, rest));
        }
        Ok(false)
    }

    fn is_rational(&self, formula: &Formula) -> bool {
        !formula.has_variables() && formula.value(self.budget).is_ok_and(|value| value.rational().is_some())
    }

    fn term(&self, term: &Formula) -> Result<bool> {
        if self.is_rational(term) {
            let is_decimal = matches!(term.unsigned().numeral(), Some((_, Numeral::Decimal { .. })));
            return Ok(if self.strictness.reduced && !is_decimal {
                is_in_lowest_terms(term)
            } else {
                is_evaluated(term)
            });
        }
        let factors = term.factors();
        let side = |is_below: bool| {
            factors.iter().filter(move |factor| factor.is_below == is_below).map(|factor| factor.formula)
        };
        let numerals = |is_below: bool| Vec::from_iter(side(is_below).filter_map(|factor| Some(factor.numeral()?.0)));
        let is_worked_out = match (&numerals(false)[..], &numerals(true)[..]) {
            ([above], []) => {
                let is_idle = self.strictness.plain && **above == Rational::ONE && side(false).count() > 1;
                !above.is_zero() && !is_idle
            }
            ([above], [below]) => !above.divide(below)?.is_integer(),
            ([], [below]) => **below != Rational::ONE,
            (above, below) => above.is_empty() && below.is_empty(),
        };
        if !is_worked_out
            || term.minus_signs() > 1
            || bars(term) > 1
            || self.has_like_factors(&factors)
            || !self.has_plain_numbers(term, &factors)
        {
            return Ok(false);
        }
        let [top, bottom] = [false, true].map(|is_below| Formula::product(side(is_below).cloned()));
        Ok(all(&factors, |factor| self.factor(factor.formula))? && self.is_cancelled(&top, &bottom)?)
    }

    fn has_like_factors(&self, factors: &[Factor]) -> bool {
        let is_like = |a: &Factor, b: &Factor| match (a.formula.as_root(), b.formula.as_root()) {
            (Some((x, degree)), Some((y, other))) if !x.has_variables() && !y.has_variables() => {
                degree == other && a.is_below == b.is_below
            }
            _ => a.formula.base() == b.formula.base() && a.formula.numeral().is_none() && b.formula.numeral().is_none(),
        };
        (1..factors.len()).any(|index| factors[..index].iter().any(|earlier| is_like(earlier, &factors[index])))
    }

    /// No brackets of numbers are yet to be multiplied, and nothing is yet to be taken from below the bar.
    fn has_plain_numbers(&self, term: &Formula, factors: &[Factor]) -> bool {
        let numbers = || factors.iter().filter(|factor| !factor.formula.has_variables());
        let has_bracket = numbers().any(|factor| factor.formula.is_sum() && !factor.is_below);
        let is_multiplier = |factor: &Factor| {
            !factor.is_below && (has_i(term) || factor.formula.is_sum() || factor.formula.as_root().is_some())
        };
        let is_root = |part: &Formula| part.as_root().is_some();
        let is_misplaced = |factor: &Factor| {
            factor.is_below && (has_i(factor.formula) || (self.strictness.reduced && factor.formula.any(&is_root)))
        };
        let multipliers = numbers().filter(|factor| is_multiplier(factor) && !factor.formula.is(1)).count();
        (!has_bracket || multipliers <= 1) && !numbers().any(is_misplaced)
    }

    fn is_cancelled(&self, top: &Formula, bottom: &Formula) -> Result<bool> {
        if bottom.is(1) {
            return Ok(true);
        } else if !self.strictness.reduced && !bottom.has_variables() {
            let goes_exactly =
                whole_factor(top).zip(bottom.whole()).is_some_and(|(top, bottom)| top.gcd(bottom) == *bottom);
            return Ok(!goes_exactly);
        }
        let ring = &mut Ring::new(self.budget);
        let [above, below] = [ring.read(top)?, ring.read(bottom)?];
        let (Some(above), Some(below)) = (above.polynomial(), below.polynomial()) else { return Ok(false) };
        let has_coprime_numbers =
            whole_factor(top).zip(whole_factor(bottom)).is_some_and(|(a, b)| a.gcd(&b) == Rational::ONE);
        Ok((has_coprime_numbers || !self.strictness.reduced) && above.gcd(below, self.budget)?.is_constant())
    }

    fn factor(&self, factor: &Formula) -> Result<bool> {
        if factor.numeral().is_some() {
            return Ok(!self.strictness.reduced
                || factor.numeral().is_some_and(|(_, style)| style != Numeral::Mixed { lowest: false }));
        } else if self.is_rational(factor) {
            return Ok(false);
        } else if let Some((radicand, degree)) = factor.as_root() {
            return Ok(self.sum(radicand)? && self.is_simple_root(factor, radicand, &degree));
        }
        match factor.node() {
            Node::Binary(Operator::Power, [base, exponent]) => {
                Ok(self.is_simple_power(base, exponent) && self.sum(exponent)? && self.sum(base)?)
            }
            Node::Binary(Operator::Add | Operator::Subtract, _) => self.sum(factor),
            // `cos 30°` has a value that can be written without it.
            Node::Call(function, _)
                if function.is_transcendental()
                    && factor.value(self.budget).is_ok_and(|value| value.is_canonical()) =>
            {
                Ok(false)
            }
            _ => all(factor.parts(), |part| self.sum(part)),
        }
    }

    fn is_simple_power(&self, base: &Formula, exponent: &Formula) -> bool {
        let Some(count) = exponent.rational() else { return base.operands(Operator::Power).is_none() };
        let is_grouped =
            count.is_integer() && (base.factors().len() > 1 || base.is_negated() || base.as_root().is_some());
        let is_number = !base.has_variables()
            && (has_i(base)
                || if count.is_integer() { base.is_sum() } else { self.strictness.simple_roots && !base.is_e() });
        let is_idle = self.strictness.plain && (count <= Rational::ZERO || count == Rational::ONE) && !base.is_e();
        !is_grouped && !is_number && !is_idle && base.operands(Operator::Power).is_none()
    }

    fn is_simple_root(&self, root: &Formula, radicand: &Formula, degree: &Rational) -> bool {
        if radicand.rational().is_some_and(|number| number.is_negative()) && degree.small() == Some(2) {
            return false;
        } else if !self.strictness.simple_roots {
            return true;
        } else if !radicand.has_variables()
            && (radicand.whole().is_none() || degree.small() != Some(2))
            && root.value(self.budget).is_ok_and(|value| value.is_canonical())
        {
            return false;
        }
        let is_inside = |factor: &Factor| match factor.formula.operands(Operator::Power) {
            _ if factor.is_below => false,
            Some([_, count]) => count.rational().is_none_or(|count| count < *degree && !count.is_negative()),
            None => true,
        };
        let has_no_power = whole_factor(radicand)
            .is_some_and(|whole| taken_out(&whole, degree).is_none_or(|(outside, _)| outside == Rational::ONE));
        has_no_power && radicand.factors().iter().all(is_inside)
    }
}

/// The whole number that shows as a factor of every term. `None` if it has a fraction or a decimal for a coefficient.
fn whole_factor(formula: &Formula) -> Option<Rational> {
    match formula.node() {
        Node::Numeral(value, _) => value.is_integer().then(|| value.clone()),
        Node::Negate(inner) => whole_factor(inner),
        Node::Binary(Operator::Add | Operator::Subtract, [a, b]) => Some(whole_factor(a)?.gcd(&whole_factor(b)?)),
        Node::Binary(Operator::Multiply, [a, b]) => Some(&whole_factor(a)? * &whole_factor(b)?),
        Node::Binary(Operator::Divide, _) => None,
        Node::Binary(Operator::Power, [base, count]) if base.is_sum() && count.whole().is_some() => whole_factor(base),
        _ => Some(Rational::ONE),
    }
}
