//! Just enough algebra to tell whether a typed polynomial is fully expanded or factored.

use std::collections::BTreeMap;

use dashu_base::Gcd;
use dashu_int::UBig;

use super::term::Term;
use crate::base::budget::Budget;
use crate::expr::{Value, library};
use crate::number::{Operator, Rational};

/// The coefficient of each product of variables, which are sorted and may repeat.
#[derive(Clone, Default)]
pub struct Polynomial(BTreeMap<Vec<String>, Rational>);

const HIGHEST_DEGREE: usize = 40;

impl Polynomial {
    /// `None` for anything but a modest polynomial with rational coefficients.
    pub fn of(term: &Term, budget: &Budget) -> Option<Self> {
        let constant = |term: &Term| term.eval(&[], budget).ok()?.rational().cloned();
        let single = |variables: Vec<String>, coefficient: Rational| Self::default().plus([(variables, coefficient)]);
        let scaled = |term: &Term, factor: Rational| Self::of(term, budget)?.times(&single(Vec::new(), factor), budget);
        match term {
            _ if term.variable_count() == 0 => Some(single(Vec::new(), constant(term)?)),
            Term::Variable(name) => Some(single(vec![name.clone()], Rational::ONE)),
            Term::Negate(inner) => scaled(inner, Rational::Small(-1)),
            Term::Binary(operator, pair) => match operator {
                Operator::Add => Some(Self::of(&pair[0], budget)?.plus(Self::of(&pair[1], budget)?.0)),
                Operator::Subtract => Some(Self::of(&pair[0], budget)?.plus(scaled(&pair[1], Rational::Small(-1))?.0)),
                Operator::Multiply => Self::of(&pair[0], budget)?.times(&Self::of(&pair[1], budget)?, budget),
                Operator::Divide => scaled(&pair[0], Rational::ONE.divide(&constant(&pair[1])?).ok()?),
                Operator::Power => {
                    let base = Self::of(&pair[0], budget)?;
                    let exponent = constant(&pair[1])?.small().filter(|n| (0..=HIGHEST_DEGREE as i64).contains(n))?;
                    (0..exponent).try_fold(single(Vec::new(), Rational::ONE), |power, _| power.times(&base, budget))
                }
                _ => None,
            },
            _ => None,
        }
    }

    fn plus(mut self, terms: impl IntoIterator<Item = (Vec<String>, Rational)>) -> Self {
        for (variables, coefficient) in terms {
            let sum = self.0.entry(variables).or_insert(Rational::ZERO);
            *sum = &*sum + &coefficient;
        }
        self.0.retain(|_, coefficient| !coefficient.is_zero());
        self
    }

    fn times(&self, other: &Self, budget: &Budget) -> Option<Self> {
        budget
            .step(100 * (self.len() * other.len()) as u64)
            .ok()
            .filter(|()| self.degree() + other.degree() <= HIGHEST_DEGREE)?;
        type Monomial<'a> = (&'a Vec<String>, &'a Rational);
        let product = |((a, x), (b, y)): (Monomial, Monomial)| {
            let mut variables = [&a[..], &b[..]].concat();
            variables.sort();
            (variables, x * y)
        };
        Some(
            Self::default()
                .plus(self.0.iter().flat_map(|left| other.0.iter().map(move |right| (left, right))).map(product)),
        )
    }

    /// The number of unlike terms.
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn degree(&self) -> usize {
        self.0.keys().map(Vec::len).max().unwrap_or(0)
    }

    /// Whether it plainly has a factor: a common number or variable, or a rational root.
    pub fn has_factor(&self, budget: &Budget) -> bool {
        let content = self.0.values().fold(UBig::ZERO, |content, coefficient| content.gcd(coefficient.numerator()));
        let shared =
            self.0.keys().flatten().any(|variable| self.0.keys().all(|variables| variables.contains(variable)));
        self.len() > 1
            && (!content.is_one() || shared || (self.degree() > 1 && self.has_rational_root(budget) == Some(true)))
    }

    /// A polynomial whose terms all have one degree, such as x² − y², is tried with y = 1.
    fn has_rational_root(&self, budget: &Budget) -> Option<bool> {
        let mut variables: Vec<&String> = self.0.keys().flatten().collect();
        variables.sort();
        variables.dedup();
        let even = variables.len() == 2 && self.0.keys().all(|term| term.len() == self.degree());
        if variables.len() != 1 && !even {
            return None;
        }
        let x = variables.first()?;
        let mut coefficients = vec![Rational::ZERO; self.degree() + 1];
        self.0.iter().for_each(|(term, coefficient)| {
            coefficients[term.iter().filter(|variable| variable == x).count()] = coefficient.clone()
        });
        let divisors = |n: &Rational| library::function("divisors")?.call(&[Value::from(n.abs())], budget).ok();
        let tops = divisors(coefficients.first()?)?;
        let bottoms = divisors(coefficients.last()?)?;
        for (top, bottom) in tops.items()?.iter().flat_map(|top| {
            bottoms.as_list().into_iter().flat_map(|list| list.iter()).map(move |bottom| (top.clone(), bottom))
        }) {
            budget.step(50 * coefficients.len() as u64).ok()?;
            let root = top.rational()?.divide(bottom.rational()?).ok()?;
            if [-&root, root].iter().any(|root| {
                coefficients.iter().rfold(Rational::ZERO, |sum, coefficient| &(&sum * root) + coefficient).is_zero()
            }) {
                return Some(true);
            }
        }
        Some(false)
    }
}
