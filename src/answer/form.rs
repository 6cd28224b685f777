//! Whether an answer is written in the way that was asked for.

use std::cell::LazyCell;

use dashu_base::Gcd;
use dashu_int::UBig;

use super::polynomial::Polynomial;
use super::term::{Numeral, Term};
use crate::base::budget::{Budget, Limits};
use crate::expr::Value;
use crate::number::Operator::*;
use crate::number::{Number, Rational};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Any,
    Evaluated,
    LowestTerms,
    MixedNumber,
    Decimal,
    Scientific,
    SimplifiedRadical,
    Expanded,
    Factored,
    SingleFraction,
    CompletedSquare,
}

impl Form {
    pub const NAMES: [(&str, Self); 11] = [
        ("any", Self::Any),
        ("evaluated", Self::Evaluated),
        ("lowest-terms", Self::LowestTerms),
        ("mixed-number", Self::MixedNumber),
        ("decimal", Self::Decimal),
        ("scientific", Self::Scientific),
        ("simplified-radical", Self::SimplifiedRadical),
        ("expanded", Self::Expanded),
        ("factored", Self::Factored),
        ("single-fraction", Self::SingleFraction),
        ("completed-square", Self::CompletedSquare),
    ];

    /// `key` is the key as printed, if it is a formula: a factored answer has at least as many
    /// factors.
    pub fn fits(self, term: &Term, key: Option<&Term>) -> bool {
        let budget = &Budget::new(Limits::TYPED);
        let value = LazyCell::new(|| term.eval(&[], budget).ok());
        let rational = || value.as_ref().and_then(Value::rational);
        match (self, term.unsigned()) {
            (Self::Any, _) | (_, Term::Value(_)) => true,
            (_, Term::List(items) | Term::Set(items)) => items.iter().all(|item| self.fits(item, None)),
            (Self::Evaluated, term) => rational().is_none_or(|value| is_evaluated(term, value)),
            (Self::LowestTerms, term) => {
                is_reduced(term)
                    && rational()
                        .is_none_or(|value| is_evaluated(term, value) && (value.is_integer() || !is_decimal(term)))
            }
            (Self::MixedNumber, Term::Number(_, style)) => {
                matches!(style, Numeral::Whole | Numeral::Mixed { lowest: true })
            }
            (Self::MixedNumber, term) => {
                rational().is_some_and(|value| value.abs() < Rational::ONE) && Self::LowestTerms.fits(term, None)
            }
            (Self::Decimal, term) => matches!(term, Term::Number(_, Numeral::Whole | Numeral::Decimal)),
            (Self::Scientific, term) => is_scientific(term),
            (Self::SimplifiedRadical, term) => {
                Self::LowestTerms.fits(term, None) && has_simple_roots(term, value.as_ref(), budget)
            }
            (Self::Expanded, _) => is_expanded(term, budget),
            (Self::Factored, _) => {
                factors(term).len() >= key.map_or(0, |key| factors(key).len())
                    && factors(term).into_iter().all(|factor| is_prime(factor, budget))
            }
            (Self::SingleFraction, term) => term
                .operands(Divide)
                .map_or(std::slice::from_ref(term), |pair| pair)
                .iter()
                .all(|part| part.count(&|term| term.operands(Divide).is_some()) == 0),
            (Self::CompletedSquare, _) => {
                let is_square = |term: &Term| {
                    term.operands(Power).is_some_and(|[base, exponent]| {
                        base.variable_count() == 1 && exponent.whole() == Some(&Rational::Small(2))
                    })
                };
                term.variable_count() == 1 && term.count(&is_square) == 1
            }
        }
    }
}

fn is_decimal(term: &Term) -> bool {
    matches!(term, Term::Number(_, Numeral::Decimal | Numeral::Percent | Numeral::Exponent { .. }))
}

/// One number, or a fraction of two that is not a division left undone.
fn is_evaluated(term: &Term, value: &Rational) -> bool {
    matches!(term, Term::Number(..))
        || (!value.is_integer()
            && term.operands(Divide).is_some_and(|pair| pair.iter().all(|part| part.whole().is_some())))
}

fn is_root(term: &Term) -> bool {
    matches!(term, Term::Call(function, _) if ["sqrt", "root"].contains(&function.name()))
}

/// No fraction in it has a whole factor common to its top and bottom, or a root in its bottom.
fn is_reduced(term: &Term) -> bool {
    let content = |term: &Term| {
        let coefficient = |addend: &&Term| {
            addend
                .chain(&[Multiply])
                .into_iter()
                .filter_map(Term::whole)
                .fold(Rational::ONE, |product, factor| &product * factor)
        };
        term.unsigned()
            .chain(&[Add, Subtract])
            .iter()
            .map(coefficient)
            .filter(|n| !n.is_zero())
            .fold(UBig::ZERO, |shared, n| shared.gcd(n.numerator()))
    };
    let flawed = |term: &Term| match term.operands(Divide) {
        Some([top, bottom]) => {
            let above = content(top);
            let below = content(bottom);
            above.is_zero()
                || !above.gcd(below).is_one()
                || bottom.whole() == Some(&Rational::ONE)
                || bottom.count(&is_root) > 0
        }
        None => matches!(term, Term::Number(_, Numeral::Mixed { lowest: false })),
    };
    term.count(&flawed) == 0
}

fn is_scientific(term: &Term) -> bool {
    let Some([first, power]) = term.operands(Multiply) else {
        return matches!(term, Term::Number(_, Numeral::Exponent { normal: true }));
    };
    let normal = matches!(first.unsigned(), Term::Number(n, Numeral::Whole | Numeral::Decimal) if *n >= Rational::ONE && *n < Rational::Small(10));
    normal
        && power
            .operands(Power)
            .is_some_and(|[ten, exponent]| ten.whole() == Some(&Rational::Small(10)) && exponent.whole().is_some())
}

/// Each square root holds a square-free whole number, and stands once with one coefficient.
fn has_simple_roots(term: &Term, value: Option<&Value>, budget: &Budget) -> bool {
    let Some(Value::Number(Number::Surd(surd))) = value else { return true };
    let square_free = |term: &Term| match (term.parts(), term.eval(&[], budget)) {
        ([radicand], Ok(Value::Number(Number::Surd(root)))) => {
            radicand.whole().is_some() && root.terms().all(|(_, coefficient)| *coefficient == Rational::ONE)
        }
        _ => false,
    };
    let roots = surd.terms().filter(|(unit, _)| unit.radicand > 1).count();
    let undone = |term: &Term| {
        matches!(term, Term::Binary(Add | Subtract | Multiply | Power, _))
            && term
                .chain(&[Add, Subtract])
                .into_iter()
                .chain(term.chain(&[Multiply, Power]))
                .filter(|part| part.whole().is_some())
                .count()
                > 1
    };
    term.count(&is_root) == roots
        && term.count(&|term| is_root(term) && square_free(term)) == roots
        && term.count(&undone) == 0
}

fn is_expanded(term: &Term, budget: &Budget) -> bool {
    let addends = term.chain(&[Add, Subtract]);
    let is_monomial = |addend: &&Term| {
        let factors = addend.chain(&[Multiply]);
        let sums = addend.count(&|term| matches!(term, Term::Binary(Add | Subtract, _)) && term.variable_count() > 0);
        let grouped_powers =
            addend.count(&|term| term.operands(Power).is_some_and(|[base, _]| !matches!(base, Term::Variable(_))));
        let mut names: Vec<String> = factors.iter().filter_map(|factor| variable_of(factor)).collect();
        names.sort();
        sums + grouped_powers == 0
            && factors.iter().filter(|factor| matches!(factor, Term::Number(..))).count() <= 1
            && names.windows(2).all(|pair| pair[0] != pair[1])
    };
    addends.iter().all(is_monomial)
        && Polynomial::of(term, budget).is_none_or(|polynomial| polynomial.len().max(1) == addends.len())
}

fn variable_of(factor: &Term) -> Option<String> {
    match factor.operands(Power).map_or(factor, |[base, _]| base) {
        Term::Variable(name) => Some(name.clone()),
        _ => None,
    }
}

/// The factors that hold a variable, each as often as its exponent says.
fn factors(term: &Term) -> Vec<&Term> {
    let mut found = Vec::new();
    for factor in term.chain(&[Multiply, Divide]).into_iter().filter(|factor| factor.variable_count() > 0) {
        match factor.operands(Power).and_then(|[base, exponent]| Some((base, exponent.whole()?.small()?))) {
            Some((base, times)) if found.len() < 100 => {
                found.extend(factors(base).repeat(times.min(40) as usize).into_iter().take(100))
            }
            _ => found.push(factor),
        }
    }
    found
}

fn is_prime(factor: &Term, budget: &Budget) -> bool {
    Polynomial::of(factor, budget)
        .is_none_or(|polynomial| !polynomial.has_factor(budget) && (polynomial.len() > 1 || polynomial.degree() <= 1))
}
