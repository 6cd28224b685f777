//! Rewrites a formula the way a textbook prints it: no factor of one, no term of zero, and no
//! plus sign before a minus. It calculates nothing else, so the formula keeps its shape.

use super::syntax::{Expr, Syntax};
use super::value::Value;
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::Result;
use crate::number::{Number, Operator};

pub fn tidy(expr: &Expr) -> Result<Expr> {
    let expr = expr.map(tidy)?;
    Ok(match expr.syntax {
        Syntax::Negate(inner) => signed(!is_negative(&inner), size(*inner)),
        Syntax::Arithmetic(operator, pair) => {
            let [left, right] = *pair;
            arithmetic(operator, left, right)
        }
        _ => expr,
    })
}

fn arithmetic(operator: Operator, left: Expr, right: Expr) -> Expr {
    let is = |expr: &Expr, small: i64| expr.value().and_then(Value::small) == Some(small);
    match operator {
        Operator::Add | Operator::Subtract => {
            let minus = (operator == Operator::Subtract) != is_negative(&right);
            match right.syntax {
                _ if is(&right, 0) => left,
                _ if is(&left, 0) => signed(minus, size(right)),
                // `a + (-x + 1)` loses its brackets, so its first sign is mended too.
                Syntax::Arithmetic(inner @ (Operator::Add | Operator::Subtract), pair) if !minus => {
                    let [first, second] = *pair;
                    Expr::arithmetic(inner, arithmetic(Operator::Add, left, first), second)
                }
                _ => Expr::arithmetic(if minus { Operator::Subtract } else { Operator::Add }, left, size(right)),
            }
        }
        Operator::Multiply if is(&left, 0) || is(&right, 0) => Expr::literal(Value::int(0)),
        Operator::Multiply | Operator::Divide => {
            let minus = is_negative(&left) != is_negative(&right);
            let product = match (size(left), size(right)) {
                (left, right) if is(&right, 1) => left,
                (left, right) if is(&left, 1) && operator == Operator::Multiply => right,
                (left, right) => Expr::arithmetic(operator, left, right),
            };
            signed(minus, product)
        }
        Operator::Power if is(&right, 1) => left,
        Operator::Power if is(&right, 0) && left.value().is_none() => Expr::literal(Value::int(1)),
        _ => Expr::arithmetic(operator, left, right),
    }
}

/// A number that prints as one term with a minus sign in front.
fn negative_number(expr: &Expr) -> Option<&Number> {
    let Syntax::Literal(Value::Number(number)) = &expr.syntax else { return None };
    let one_term = number.rational().is_some() || matches!(number, Number::Surd(surd) if surd.terms().len() == 1);
    (one_term && number.is_negative()).then_some(number)
}

fn is_negative(expr: &Expr) -> bool {
    matches!(expr.syntax, Syntax::Negate(_)) || negative_number(expr).is_some()
}

/// The expression without the minus sign that [`is_negative`] sees.
fn size(expr: Expr) -> Expr {
    if let Some(Ok(size)) = negative_number(&expr).map(|number| number.negated(&Budget::new(Limits::DRAW))) {
        return Expr::literal(size);
    }
    if let Syntax::Negate(inner) = expr.syntax { *inner } else { expr }
}

fn signed(minus: bool, size: Expr) -> Expr {
    if minus && size.value() != Some(&Value::int(0)) { Expr::made(Syntax::Negate(Box::new(size))) } else { size }
}
