//! A formula's exact value at a point.

use super::formula::{Constant, Formula, Node, Numeral};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::number::{Number, Operator};

/// Variables, each with its value.
pub type Point = Vec<(String, Number)>;

impl Formula {
    pub fn value(&self, budget: &Budget) -> Result<Number> {
        self.value_at(&[], budget)
    }

    pub fn value_at(&self, point: &[(String, Number)], budget: &Budget) -> Result<Number> {
        budget.step(1)?;
        match self.node() {
            Node::Numeral(value, Numeral::Decimal { places }) => Ok(value.printed_to(*places).charged(budget)?.into()),
            Node::Numeral(value, _) => Ok(value.clone().into()),
            Node::Constant(Constant::Pi) => Ok(Number::pi()),
            Node::Constant(Constant::E) => Number::small(1).exp(budget),
            Node::Constant(Constant::I) => Ok(Number::i()),
            Node::Constant(Constant::Infinity) => Ok(Number::Infinite { negative: false }),
            Node::Variable(name) => {
                let found = point.iter().find(|(variable, _)| **variable == **name);
                found.map(|(_, value)| value.clone()).ok_or_else(|| error!("`{name}` has no value"))
            }
            Node::Negate(inner) => inner.value_at(point, budget)?.negated(budget),
            Node::Binary(Operator::Power, [base, exponent]) if base.is_e() => {
                exponent.value_at(point, budget)?.exp(budget)
            }
            Node::Binary(operator, [left, right]) => {
                left.value_at(point, budget)?.apply(*operator, &right.value_at(point, budget)?, budget)
            }
            Node::Call(function, arguments) => {
                let arguments = arguments.iter().map(|argument| argument.value_at(point, budget));
                function.value(&arguments.collect::<Result<Vec<_>>>()?, budget)
            }
            Node::Quoted(printed) => Err(error!("`{}` has no value", printed.text)),
        }
    }

    pub fn is_e(&self) -> bool {
        *self.node() == Node::Constant(Constant::E)
    }
}
