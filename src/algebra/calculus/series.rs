//! The first terms of a formula near a point, in powers of a small positive t.

use std::collections::BTreeMap;

use super::derivative::outer_derivative;
use crate::algebra::formula::{Formula, Node};
use crate::algebra::function::Function;
use crate::algebra::identities::as_quotient;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::number::{Number, Operator, Rational};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

#[derive(Clone, Default)]
pub struct Series {
    /// The coefficient of each power; none is zero.
    terms: BTreeMap<Rational, Number>,
    /// Whatever is left out is no larger than a multiple of this power.
    error: Option<Rational>,
}

const MOST_TERMS: usize = 8;

fn has_none() -> Diagnostic {
    error!("this has no series")
}

impl Series {
    fn term(exponent: Rational, coefficient: Number) -> Self {
        Self { terms: (!coefficient.is_zero()).then_some((exponent, coefficient)).into_iter().collect(), error: None }
    }

    fn constant(value: Number) -> Self {
        Self::term(Rational::ZERO, value)
    }

    fn at_most(exponent: Rational) -> Self {
        Self { terms: BTreeMap::new(), error: Some(exponent) }
    }

    /// The variable itself, as it comes to a point from one side.
    pub fn approaching(point: &Number, side: Side) -> Self {
        if !point.is_finite() {
            return Self::term(Rational::Small(-1), Number::small(if point.is_negative() { -1 } else { 1 }));
        }
        let mut series = Self::constant(point.clone());
        series.terms.insert(Rational::ONE, Number::small(if side == Side::Left { -1 } else { 1 }));
        series
    }

    pub fn leading(&self) -> Result<(&Rational, &Number)> {
        self.terms.first_key_value().ok_or_else(has_none)
    }

    /// The lowest power that it may have; `None` for zero.
    fn order(&self) -> Option<&Rational> {
        self.terms.keys().next().or(self.error.as_ref())
    }

    pub fn limit(&self) -> Result<Number> {
        match self.order() {
            Some(order) if order.is_negative() => Ok(Number::Infinite { negative: self.leading()?.1.is_negative() }),
            Some(order) if order.is_zero() => Ok(self.leading()?.1.clone()),
            _ => Ok(Number::small(0)),
        }
    }

    fn plus(mut self, other: &Self, budget: &Budget) -> Result<Self> {
        budget.step(50 * (1 + other.terms.len() as u64))?;
        for (exponent, coefficient) in &other.terms {
            let sum =
                self.terms.remove(exponent).map_or(Ok(coefficient.clone()), |own| own.plus(coefficient, budget))?;
            self.terms.extend((!sum.is_zero()).then(|| (exponent.clone(), sum)));
        }
        let error = [self.error.as_ref(), other.error.as_ref(), self.terms.keys().nth(MOST_TERMS)]
            .into_iter()
            .flatten()
            .min()
            .cloned();
        self.terms.retain(|exponent, _| error.as_ref().is_none_or(|error| exponent < error));
        Ok(Self { error, ..self })
    }

    fn times(&self, other: &Self, budget: &Budget) -> Result<Self> {
        let error = |a: &Self, b: &Self| Some(a.error.as_ref()? + b.order()?);
        let mut product =
            Self { terms: BTreeMap::new(), error: error(self, other).into_iter().chain(error(other, self)).min() };
        for (a, x) in &self.terms {
            for (b, y) in &other.terms {
                if product.error.as_ref().is_none_or(|error| a + b < *error) {
                    product = product.plus(&Self::term(a + b, x.times(y, budget)?), budget)?;
                }
            }
        }
        Ok(product)
    }

    fn scaled(&self, factor: Number, budget: &Budget) -> Result<Self> {
        self.times(&Self::constant(factor), budget)
    }

    /// Its finite limit, and what is left when that is taken away.
    fn split(&self, budget: &Budget) -> Result<(Number, Self)> {
        let limit = Some(self.limit()?).filter(Number::is_finite).ok_or_else(has_none)?;
        let rest = self.clone().plus(&Self::constant(limit.negated(budget)?), budget)?;
        Ok((limit, rest))
    }

    /// A power series in something that tends to zero.
    fn into_powers(self, coefficient: impl Fn(i64) -> Result<Number>, budget: &Budget) -> Result<Self> {
        let mut sum = Self::constant(coefficient(0)?);
        let mut power = self.clone();
        for count in 1..MOST_TERMS as i64 {
            sum = sum.plus(&power.scaled(coefficient(count)?, budget)?, budget)?;
            power = power.times(&self, budget)?;
        }
        sum.plus(&Self { terms: BTreeMap::new(), error: power.order().cloned() }, budget)
    }

    fn pow(&self, count: &Rational, budget: &Budget) -> Result<Self> {
        if let Some(times @ 0..=4) = count.small() {
            return (0..times).try_fold(Self::constant(Number::small(1)), |power, _| power.times(self, budget));
        }
        let (exponent, coefficient) = self.leading()?;
        let (_, small) =
            self.times(&Self::term(-exponent, Number::small(1).over(coefficient, budget)?), budget)?.split(budget)?;
        let binomial = small.into_powers(|k| Ok(count.choose(&Rational::Small(k), budget)?.into()), budget)?;
        binomial.times(&Self::term(exponent * count, coefficient.pow(&count.clone().into(), budget)?), budget)
    }

    /// The exponential, sine or cosine, whose derivatives come round.
    fn through(&self, function: Function, budget: &Budget) -> Result<Self> {
        match self.limit() {
            Ok(Number::Infinite { negative: true }) if function == Function::Exp => {
                return Ok(Self::at_most(Rational::Small(50)));
            }
            Ok(Number::Infinite { .. }) if function != Function::Exp => return Ok(Self::at_most(Rational::ZERO)),
            _ => {}
        }
        let (centre, small) = self.split(budget)?;
        let derivative = |count: i64| match (function, (count + i64::from(function == Function::Cos)) % 4) {
            (Function::Exp, _) => centre.exp(budget),
            (_, 0) => centre.sin(budget),
            (_, 1) => centre.cos(budget),
            (_, 2) => centre.sin(budget)?.negated(budget),
            _ => centre.cos(budget)?.negated(budget),
        };
        small.into_powers(|count| derivative(count)?.over(&Rational::factorial(count, budget)?.into(), budget), budget)
    }

    /// A logarithm or an inverse function, as the integral of its derivative.
    fn through_inverse(&self, function: Function, budget: &Budget) -> Result<Self> {
        let start = match self.limit()? {
            Number::Infinite { negative } if function == Function::Atan => {
                Number::pi().over(&Number::small(if negative { -2 } else { 2 }), budget)?
            }
            centre if !centre.is_finite() || (centre.is_zero() && function == Function::Ln) => {
                return Err(function.value(&[self.leading()?.1.clone()], budget).err().unwrap_or_else(has_none));
            }
            centre => function.value(&[centre], budget)?,
        };
        let mut slope = Self { terms: BTreeMap::new(), error: self.error.as_ref().map(|error| error - &Rational::ONE) };
        for (exponent, coefficient) in &self.terms {
            slope = slope.plus(
                &Self::term(exponent - &Rational::ONE, coefficient.times(&exponent.clone().into(), budget)?),
                budget,
            )?;
        }
        let outer = outer_derivative(function, &Formula::variable("u")).ok_or_else(has_none)?;
        let slope = self.in_place_of_the_variable(&outer, budget)?.times(&slope, budget)?;
        let mut integral =
            Self { error: slope.error.as_ref().map(|error| error + &Rational::ONE), ..Self::constant(start) };
        for (exponent, coefficient) in &slope.terms {
            let raised = exponent + &Rational::ONE;
            integral = integral.plus(&Self::term(raised.clone(), coefficient.over(&raised.into(), budget)?), budget)?;
        }
        Ok(integral)
    }

    /// The series of a formula in one variable.
    pub fn in_place_of_the_variable(&self, formula: &Formula, budget: &Budget) -> Result<Self> {
        use Function::*;
        let of = |part: &Formula| self.in_place_of_the_variable(part, budget);
        match formula.node() {
            _ if !formula.has_variables() => Ok(Self::constant(formula.value(budget)?)),
            Node::Negate(inner) => of(inner)?.scaled(Number::small(-1), budget),
            Node::Binary(operator, [a, b]) => match operator {
                Operator::Add => of(a)?.plus(&of(b)?, budget),
                Operator::Subtract => of(a)?.plus(&of(&-b.clone())?, budget),
                Operator::Multiply => of(a)?.times(&of(b)?, budget),
                Operator::Divide => of(a)?.times(&of(b)?.pow(&Rational::Small(-1), budget)?, budget),
                Operator::Power if let Some(count) = b.rational() => of(a)?.pow(&count, budget),
                Operator::Power => of(&(b.clone() * a.through(Ln)))?.through(Exp, budget),
                Operator::FloorDivide | Operator::Remainder => Err(has_none()),
            },
            _ if let Some((radicand, degree)) = formula.as_root() => {
                of(radicand)?.pow(&Rational::ONE.divide(&degree)?, budget)
            }
            Node::Call(function, arguments) => match (function, &arguments[..]) {
                (Sin | Cos, [u]) => of(u)?.through(*function, budget),
                (Ln | Asin | Acos | Atan, [u]) => of(u)?.through_inverse(*function, budget),
                _ if let Some(quotient) = as_quotient(*function, arguments) => of(&quotient),
                (Abs, [u]) => of(&(u.through(Sign) * u.clone())),
                (Sign, [u]) => Ok(Self::constant(Sign.value(&[of(u)?.leading()?.1.clone()], budget)?)),
                (Ceil, [u]) => of(&-(-u.clone()).through(Floor)),
                (Floor, [u]) => {
                    let (centre, small) = of(u)?.split(budget)?;
                    let is_just_below = centre.is_integer() && small.leading()?.1.is_negative();
                    Ok(Self::constant((&centre.floor()? - &Rational::Small(is_just_below.into())).into()))
                }
                _ => Err(has_none()),
            },
            _ => Ok(self.clone()),
        }
    }
}
