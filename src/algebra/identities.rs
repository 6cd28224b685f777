//! The identities that a normal form may use. None of them changes where a formula has a value.

use super::formula::{Formula, Node};
use super::function::Function;
use super::normal::Quotient;
use super::polynomial::Polynomial;
use super::ring::{Head, Ring};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::number::{Number, Operator, Rational};

/// `sin(nx)` is written in terms of `sin(x)` and `cos(x)` up to this n.
const LARGEST_MULTIPLE: i64 = 6;
/// `e^(nx)` is a power of `e^x` up to this n.
const LARGEST_POWER: i64 = 100;

/// A term as a whole multiple of a positive one, if the multiple is no more than `most`.
fn as_multiple(coefficient: &Number, most: i64, budget: &Budget) -> Result<(i64, Number)> {
    Ok(match coefficient.rational().and_then(Rational::small) {
        Some(multiple) if multiple.unsigned_abs() <= most.unsigned_abs() => (multiple, Number::small(1)),
        _ if coefficient.is_negative() => (-1, coefficient.negated(budget)?),
        _ => (1, coefficient.clone()),
    })
}

/// A call of a function that is a quotient of sines and cosines, or of natural logarithms, as that quotient.
pub(super) fn as_quotient(function: Function, arguments: &[Formula]) -> Option<Formula> {
    use Function::*;
    Some(match (function, arguments) {
        (Tan, [x]) => x.through(Sin) / x.through(Cos),
        (Cot, [x]) => x.through(Cos) / x.through(Sin),
        (Sec, [x]) => Formula::small(1) / x.through(Cos),
        (Csc, [x]) => Formula::small(1) / x.through(Sin),
        (Log, [x]) => x.through(Ln) / Formula::small(10).through(Ln),
        (Log, [x, base]) => x.through(Ln) / base.through(Ln),
        _ => return None,
    })
}

impl Formula {
    /// Whether it plainly has a positive value everywhere, as `x^2 + 1` has.
    pub(super) fn is_always_positive(&self) -> bool {
        let is_square = |part: &Self| {
            let is_even = |count: &Self| {
                !count.is_negated() && count.whole().and_then(Rational::small).is_some_and(|count| count % 2 == 0)
            };
            part.operands(Operator::Power).is_some_and(|[base, count]| base.name().is_some() && is_even(count))
        };
        match self.node() {
            Node::Numeral(value, _) => !value.is_zero(),
            Node::Binary(Operator::Add, [a, b]) => {
                (a.is_always_positive() && (is_square(b) || b.is_always_positive()))
                    || (is_square(a) && b.is_always_positive())
            }
            Node::Binary(Operator::Multiply | Operator::Divide, pair) => pair.iter().all(Self::is_always_positive),
            Node::Binary(Operator::Power, [base, count]) => {
                base.is_always_positive() && (count.name().is_some() || count.rational().is_some())
            }
            _ => self.is_e(),
        }
    }
}

impl<'a> Ring<'a> {
    pub fn with_identities(budget: &'a Budget) -> Self {
        Self { uses_identities: true, ..Self::new(budget) }
    }

    pub(super) fn by_identity(&mut self, function: Function, arguments: &[Formula]) -> Result<Option<Quotient>> {
        use Function::*;
        let rewritten = match (function, arguments) {
            _ if let Some(quotient) = as_quotient(function, arguments) => quotient,
            (Ln, [x]) => match x.node() {
                Node::Binary(Operator::Power, [base, exponent]) if base.is_e() => exponent.clone(),
                Node::Binary(Operator::Power, [base, exponent]) if base.is_always_positive() => {
                    exponent.clone() * base.through(Ln)
                }
                Node::Binary(Operator::Multiply, [a, b]) if a.is_always_positive() || b.is_always_positive() => {
                    a.through(Ln) + b.through(Ln)
                }
                Node::Binary(Operator::Divide, [a, b]) if a.is_always_positive() || b.is_always_positive() => {
                    a.through(Ln) - b.through(Ln)
                }
                _ => return Ok(None),
            },
            (Sin | Cos, [x]) => {
                let angle = self.read(x)?;
                let Some(angle) = angle.polynomial() else { return Ok(None) };
                let [sine, cosine] = self.on_the_circle(angle)?;
                return Ok(Some(if function == Sin { sine } else { cosine }.into()));
            }
            _ => return Ok(None),
        };
        self.read(&rewritten).map(Some)
    }

    /// The sine and cosine of a sum, from those of its terms.
    fn on_the_circle(&mut self, angle: &Polynomial) -> Result<[Polynomial; 2]> {
        let budget = self.budget;
        let mut sine = Polynomial::default();
        let mut cosine = Polynomial::one();
        for (monomial, coefficient) in angle.terms() {
            let (multiple, size) =
                as_multiple(coefficient, if monomial.is_empty() { 1 } else { LARGEST_MULTIPLE }, budget)?;
            let [own_sine, own_cosine] = self.of_one_term(Polynomial::term(monomial.clone(), size))?;
            let own_sine = own_sine.scaled(&Number::small(multiple.signum()), budget)?;
            for _ in 0..multiple.abs() {
                let next = sine.times(&own_cosine, budget)?.plus(&cosine.times(&own_sine, budget)?, budget)?;
                cosine =
                    self.reduced(cosine.times(&own_cosine, budget)?.minus(&sine.times(&own_sine, budget)?, budget)?)?;
                sine = self.reduced(next)?;
            }
        }
        Ok([sine, cosine])
    }

    fn of_one_term(&mut self, angle: Polynomial) -> Result<[Polynomial; 2]> {
        let written = self.write(&angle)?;
        let mut read =
            |function| self.opaque(Head::Call(function), vec![angle.clone().into()], &written.through(function));
        let sine = read(Function::Sin)?.top;
        let cosine = read(Function::Cos)?.top;
        if let [unknown] = cosine.unknowns()[..] {
            self.atoms[unknown].power = Some((2, Polynomial::one().minus(&sine.pow(2, self.budget)?, self.budget)?));
        }
        Ok([sine, cosine])
    }

    /// `b^(2x + 1)` is `b * (b^x)^2`.
    pub(super) fn split_exponent(
        &mut self,
        written: &Formula,
        base: &Quotient,
        exponent: &Quotient,
    ) -> Result<Option<Quotient>> {
        let is_positive =
            written.is_e() || base.as_constant().is_some_and(|base| base.is_real() && base > Number::small(0));
        if !is_positive {
            return Ok(None);
        }
        let Some(exponent) = exponent.polynomial() else { return Ok(None) };
        let mut product = Quotient::from(Polynomial::one());
        for (monomial, coefficient) in exponent.terms() {
            let power = if monomial.is_empty() && coefficient.rational().is_some() {
                self.read(&written.pow(Formula::of(coefficient)))?
            } else {
                let (multiple, size) = as_multiple(coefficient, LARGEST_POWER, self.budget)?;
                let term = Polynomial::term(monomial.clone(), size);
                let formula = written.pow(self.write(&term)?);
                let atom = self.opaque(Head::Operator(Operator::Power), vec![base.clone(), term.into()], &formula)?;
                self.whole_power(&atom, &Rational::Small(multiple))?
            };
            product = self.apply(Operator::Multiply, &product, &power)?;
        }
        Ok(Some(product))
    }
}
