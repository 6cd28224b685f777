//! Limits: from a series where there is one, and otherwise by the limit laws and L'Hôpital's rule.

use super::series::{Series, Side};
use crate::algebra::formula::{Formula, Node};
use crate::algebra::function::Function;
use crate::algebra::identities::as_quotient;
use crate::algebra::textbook::{Power, Product, product_of};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result, error, undefined};
use crate::number::{Number, Operator, Rational};

/// How often the rules may be used one inside another.
const DEEPEST: usize = 12;

/// With no side, the limit is from both, or from the one where the formula has values.
pub fn limit(formula: &Formula, variable: &str, point: &Number, side: Option<Side>, budget: &Budget) -> Result<Number> {
    if let Some(other) = formula.variables().into_iter().find(|name| name != variable) {
        return Err(error!("a limit needs a formula in one letter, and this also has `{other}`"));
    }
    let from = |side| Approach { variable, point, side, budget, depth: 0 }.limit(formula);
    let is_outside = |result: &Result<Number>| result.as_ref().is_err_and(|error| error.kind() == Kind::Undefined);
    let found = match side {
        _ if !point.is_finite() => from(if point.is_negative() { Side::Right } else { Side::Left }),
        Some(side) => from(side),
        None => match (from(Side::Left), from(Side::Right)) {
            (Ok(left), Ok(right)) if left != right => {
                Err(undefined("the limits from the left and from the right differ"))
            }
            (outside, other) | (other, outside) if is_outside(&outside) => other,
            (left, right) => left.and(right),
        },
    };
    found.map_err(|error| match error.kind() {
        Kind::Invalid => {
            error!("no limit of `{formula}` was found").hint("it may have none; if it has, write it as the answer")
        }
        _ => error,
    })
}

#[derive(Clone, Copy)]
struct Approach<'a> {
    variable: &'a str,
    point: &'a Number,
    side: Side,
    budget: &'a Budget,
    depth: usize,
}

fn unknown() -> Diagnostic {
    error!("no limit was found")
}

impl Approach<'_> {
    fn series(self, formula: &Formula) -> Result<Series> {
        Series::approaching(self.point, self.side).in_place_of_the_variable(formula, self.budget)
    }

    fn limit(self, formula: &Formula) -> Result<Number> {
        match self.series(formula).and_then(|series| series.limit()) {
            Err(error) if error.kind() == Kind::Invalid && self.depth < DEEPEST => {
                Self { depth: self.depth + 1, ..self }.by_the_laws(formula)
            }
            found => found,
        }
    }

    fn by_the_laws(self, formula: &Formula) -> Result<Number> {
        use Function::*;
        let budget = self.budget;
        match formula.node() {
            Node::Binary(Operator::Add, [a, b]) => self.of_sum(a, b),
            Node::Binary(Operator::Subtract, [a, b]) => match (a.arguments(Ln), b.arguments(Ln)) {
                (Some([a]), Some([b])) => self.limit(&(a.clone() / b.clone()).through(Ln)),
                _ => self.of_sum(a, &-b.clone()),
            },
            Node::Binary(Operator::Power, [base, exponent]) if exponent.rational().is_none() => {
                match self.limit(&(exponent.clone() * base.through(Ln)).textbook(budget)?)? {
                    Number::Infinite { negative: true } => Ok(Number::small(0)),
                    infinite @ Number::Infinite { .. } => Ok(infinite),
                    finite => finite.exp(budget),
                }
            }
            _ if formula.as_root().is_some() => self.of_product(&formula.with_powers()),
            Node::Call(function, arguments) => match (function, &arguments[..], self.limit(&arguments[0])?) {
                (Log, ..) if let Some(quotient) = as_quotient(Log, arguments) => self.limit(&quotient),
                (Ln, [u], zero) if zero.is_zero() && !self.is_negative(u)? => Ok(Number::Infinite { negative: true }),
                (Ln, _, infinite @ Number::Infinite { negative: false }) => Ok(infinite),
                (Abs, _, Number::Infinite { .. }) => Ok(Number::Infinite { negative: false }),
                (Atan, _, Number::Infinite { negative }) => {
                    Number::pi().over(&Number::small(if negative { -2 } else { 2 }), budget)
                }
                (Sin | Cos | Atan | Abs | Ln, _, inner) if inner.is_finite() => function.value(&[inner], budget),
                _ => Err(unknown()),
            },
            _ => self.of_product(formula),
        }
    }

    fn of_sum(self, a: &Formula, b: &Formula) -> Result<Number> {
        match (self.limit(a)?, self.limit(b)?) {
            (Number::Infinite { negative }, Number::Infinite { negative: other }) if negative != other => {
                // The one that grows faster wins.
                let ratio = self.limit(&(b.clone() / a.clone()).textbook(self.budget)?)?;
                match ratio.cmp(&Number::small(-1)) {
                    std::cmp::Ordering::Equal => Err(unknown()),
                    order => Ok(Number::Infinite { negative: negative == order.is_gt() }),
                }
            }
            (infinite @ Number::Infinite { .. }, _) | (_, infinite @ Number::Infinite { .. }) => Ok(infinite),
            (a, b) => a.plus(&b, self.budget),
        }
    }

    /// Whether a formula is negative close to the point.
    fn is_negative(self, formula: &Formula) -> Result<bool> {
        if let Ok(series) = self.series(formula)
            && let Ok((_, coefficient)) = series.leading()
        {
            return Ok(coefficient.is_negative());
        }
        let limit = self.limit(formula)?;
        if !limit.is_zero() {
            return Ok(limit.is_negative());
        }
        let step = Rational::new(if self.side == Side::Left { -1 } else { 1 }, 997u16);
        let near = if self.point.is_finite() {
            self.point.plus(&step.into(), self.budget)?
        } else {
            Rational::Small(-1).divide(&step)?.into()
        };
        Ok(formula.value_at(&[(self.variable.to_owned(), near)], self.budget)?.is_negative())
    }

    fn of_product(self, formula: &Formula) -> Result<Number> {
        let budget = self.budget;
        let Product { mut coefficient, powers, .. } = Product::of(formula, budget)?;
        let mut vanishing = Vec::new();
        let mut growing = Vec::new();
        for power in powers {
            let base = self.limit(&power.base)?;
            if base.is_finite() && !base.is_zero() {
                coefficient = coefficient.times(&base.pow(&power.exponent.into(), budget)?, budget)?;
            } else if base.is_zero() == power.exponent.is_negative() {
                growing.push(power);
            } else {
                vanishing.push(power);
            }
        }
        let rest = match (&vanishing[..], &growing[..]) {
            ([], []) => Number::small(1),
            (_, []) => Number::small(0),
            ([], _) => {
                let mut negative = false;
                for Power { base, exponent, .. } in &growing {
                    negative ^= self.is_negative(base)?
                        && Number::small(-1).pow(&exponent.clone().into(), budget)?.is_negative();
                }
                Number::Infinite { negative }
            }
            _ => self.by_lhopital(&product_of(&growing), &product_of(&vanishing))?,
        };
        match rest {
            _ if coefficient.is_zero() => Ok(coefficient),
            Number::Infinite { negative } => Ok(Number::Infinite { negative: negative != coefficient.is_negative() }),
            finite => finite.times(&coefficient, budget),
        }
    }

    /// The product can be made ∞/∞ or 0/0. The one whose derivatives are the shorter is taken.
    fn by_lhopital(self, growing: &Formula, vanishing: &Formula) -> Result<Number> {
        let slope = |formula: Formula| formula.textbook(self.budget)?.by_the_rules(self.variable, self.budget);
        let ratio = |top: &Formula, other: &Formula| {
            (slope(top.clone())? / slope(Formula::small(1) / other.clone())?).textbook(self.budget)
        };
        self.limit(&std::cmp::min_by_key(ratio(growing, vanishing)?, ratio(vanishing, growing)?, Formula::size))
    }
}
