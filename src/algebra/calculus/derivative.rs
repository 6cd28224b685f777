//! Differentiates formulas.

use crate::algebra::formula::{Formula, Node};
use crate::algebra::function::Function;
use crate::algebra::identities::as_quotient;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::number::Operator;

impl Formula {
    /// As a textbook gives it.
    pub fn derivative(&self, variable: &str, budget: &Budget) -> Result<Self> {
        let ways = self.by_the_rules(variable, budget)?.simplifications(budget)?;
        // A sum of products of polynomials is unfinished, however short.
        let has_brackets =
            |(_, term): &(bool, &Self)| term.factors().iter().any(|factor| !factor.is_below && factor.formula.is_sum());
        let is_finished = |way: &&Self| !way.is_sum() || !way.terms().iter().any(has_brackets);
        Ok(ways.iter().find(is_finished).unwrap_or(&ways[0]).clone())
    }

    /// Just as the rules give it, with nothing tidied.
    pub fn by_the_rules(&self, variable: &str, budget: &Budget) -> Result<Self> {
        if !self.has_variable(variable) {
            return Ok(Self::small(0));
        }
        let slope = |part: &Self| part.by_the_rules(variable, budget);
        let is_fixed = |part: &Self| !part.has_variable(variable);
        match self.node() {
            Node::Negate(inner) => -slope(inner)?,
            Node::Binary(operator, [u, v]) => match operator {
                Operator::Add | Operator::Subtract => Self::binary(*operator, slope(u)?, slope(v)?),
                Operator::Multiply if is_fixed(u) => u.clone() * slope(v)?,
                Operator::Multiply | Operator::Divide if is_fixed(v) => Self::binary(*operator, slope(u)?, v.clone()),
                Operator::Multiply => slope(u)? * v.clone() + u.clone() * slope(v)?,
                Operator::Divide => (slope(u)? * v.clone() - u.clone() * slope(v)?) / v.squared(),
                Operator::Power if is_fixed(v) => v.clone() * u.pow(v.clone() - Self::small(1)) * slope(u)?,
                Operator::Power if u.is_e() => slope(v)? * self.clone(),
                Operator::Power => self.clone() * slope(&(v.clone() * u.through(Function::Ln)))?,
                Operator::FloorDivide | Operator::Remainder => {
                    return Err(error!("`{self}` has steps, and so no derivative"));
                }
            },
            Node::Call(function, arguments) => match (function, &arguments[..]) {
                (Function::Ln, [u]) if let Some([inner]) = u.arguments(Function::Abs) => slope(inner)? / inner.clone(),
                (Function::Log, _) if let Some(quotient) = as_quotient(*function, arguments) => slope(&quotient)?,
                (Function::Root, [u, n]) if is_fixed(n) => {
                    slope(u)? / (n.clone() * self.pow(n.clone() - Self::small(1)))
                }
                (_, [u]) if let Some(outer) = outer_derivative(*function, u) => slope(u)? * outer,
                _ => return Err(error!("`{}` cannot be differentiated", function.name())),
            },
            _ => Self::small(1),
        }
        .charged(budget)
    }
}

pub(super) fn outer_derivative(function: Function, u: &Formula) -> Option<Formula> {
    use Function::*;
    let one = || Formula::small(1);
    let leg = || (one() - u.squared()).through(Sqrt);
    Some(match function {
        Sqrt => one() / (Formula::small(2) * u.through(Sqrt)),
        Abs => u.clone() / u.through(Abs),
        Radians => one().through(Radians),
        Sin => u.through(Cos),
        Cos => -u.through(Sin),
        Tan => u.through(Sec).squared(),
        Sec => u.through(Sec) * u.through(Tan),
        Csc => -(u.through(Csc) * u.through(Cot)),
        Cot => -u.through(Csc).squared(),
        Asin => one() / leg(),
        Acos => -(one() / leg()),
        Atan => one() / (u.squared() + one()),
        Ln => one() / u.clone(),
        _ => return None,
    })
}
