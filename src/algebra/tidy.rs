//! Rewrites a formula with no factor of one, no term of zero, and no plus sign before a minus. It
//! calculates nothing else, so the formula keeps its shape.

use super::formula::{Formula, Node};
use crate::number::Operator;

impl Formula {
    pub fn tidy(&self) -> Self {
        let formula = self.map(Self::tidy);
        match formula.node() {
            Node::Negate(inner) => signed(!inner.is_negated(), inner.unsigned().clone()),
            Node::Binary(operator, [left, right]) => arithmetic(*operator, left.clone(), right.clone()),
            _ => formula,
        }
    }

    /// An operation on two formulas that are tidy already.
    pub fn tidily(operator: Operator, left: Self, right: Self) -> Self {
        arithmetic(operator, left, right)
    }
}

fn arithmetic(operator: Operator, left: Formula, right: Formula) -> Formula {
    match operator {
        Operator::Add | Operator::Subtract => {
            let minus = (operator == Operator::Subtract) != right.is_negated();
            match right.node() {
                _ if right.is(0) => left,
                _ if left.is(0) => signed(minus, right.unsigned().clone()),
                // `a + (-x + 1)` loses its brackets, so its first sign is mended too.
                Node::Binary(inner @ (Operator::Add | Operator::Subtract), [first, second]) if !minus => {
                    Formula::binary(*inner, arithmetic(Operator::Add, left, first.clone()), second.clone())
                }
                _ => Formula::sum([(false, left), (minus, right.unsigned().clone())]),
            }
        }
        Operator::Multiply if left.is(0) || right.is(0) => Formula::small(0),
        Operator::Multiply | Operator::Divide => {
            let minus = left.is_negated() != right.is_negated();
            let product = match (left.unsigned().clone(), right.unsigned().clone()) {
                (left, right) if right.is(1) => left,
                (left, right) if left.is(1) && operator == Operator::Multiply => right,
                (left, right) => Formula::binary(operator, left, right),
            };
            signed(minus, product)
        }
        Operator::Power if right.is(1) => left,
        Operator::Power if right.is(0) && left.has_variables() => Formula::small(1),
        _ => Formula::binary(operator, left, right),
    }
}

fn signed(minus: bool, size: Formula) -> Formula {
    let is_zero = size.is(0);
    size.signed(minus && !is_zero)
}
