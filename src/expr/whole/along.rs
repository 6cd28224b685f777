//! Evaluates lowered expressions along a line of positions at once.
//!
//! Each local is an arithmetic progression. So is a result, for as long as the expression is linear, and
//! `length` is cut to that stretch. It is never cut below 1.

use std::cmp::Ordering;

use super::tree::{Test, Whole, frame};
use crate::expr::operators::small_arithmetic;
use crate::number::{Operator, Progression};

impl Whole {
    #[inline(always)]
    pub fn along(&self, locals: &[Progression], length: &mut usize) -> Option<Progression> {
        match self {
            Self::Constant(value) => Some(Progression::constant(*value)),
            Self::Linear { local, times, plus } => {
                locals.get(*local)?.times(*times)?.plus(Progression::constant(*plus))
            }
            _ => self.branch_along(locals, length),
        }
    }

    fn branch_along(&self, locals: &[Progression], length: &mut usize) -> Option<Progression> {
        match self {
            Self::Constant(_) | Self::Linear { .. } => self.along(locals, length),
            Self::Arithmetic(operator, pair) => arithmetic(*operator, both(pair, locals, length)?, length),
            Self::Min(pair) => extreme(both(pair, locals, length)?, Ordering::is_le, length),
            Self::Max(pair) => extreme(both(pair, locals, length)?, Ordering::is_ge, length),
            Self::Abs(inner) => {
                let inner = inner.along(locals, length)?;
                extreme([inner, inner.times(-1)?], Ordering::is_ge, length)
            }
            Self::If(parts) => if parts.0.along(locals, length)? { &parts.1 } else { &parts.2 }.along(locals, length),
            Self::Lookup(table, index) => {
                let index = usize::try_from(index.along(locals, length)?.fixed(length)).ok()?;
                table.get(index).copied().map(Progression::constant)
            }
            Self::Call(arguments, body) => body.along(&frame(arguments, |own| own.along(locals, length))?, length),
        }
    }
}

fn both(pair: &[Whole; 2], locals: &[Progression], length: &mut usize) -> Option<[Progression; 2]> {
    Some([pair[0].along(locals, length)?, pair[1].along(locals, length)?])
}

fn arithmetic(operator: Operator, [left, right]: [Progression; 2], length: &mut usize) -> Option<Progression> {
    match operator {
        Operator::Add => left.plus(right),
        Operator::Subtract => left.minus(right),
        Operator::Multiply if left.step == 0 => right.times(left.first),
        Operator::Multiply if right.step == 0 => left.times(right.first),
        _ => small_arithmetic(operator, left.fixed(length), right.fixed(length)).map(Progression::constant),
    }
}

/// The left one while its order against the right passes a test, or else the right one.
fn extreme([left, right]: [Progression; 2], test: fn(Ordering) -> bool, length: &mut usize) -> Option<Progression> {
    Some(if left.minus(right)?.compare(0, test, length) { left } else { right })
}

impl Test {
    #[inline(always)]
    pub fn along(&self, locals: &[Progression], length: &mut usize) -> Option<bool> {
        match self {
            Self::Constant(truth) => Some(*truth),
            Self::Within { local, low, high } => Some(locals.get(*local)?.is_within(*low, *high, length)),
            _ => self.branch_along(locals, length),
        }
    }

    fn branch_along(&self, locals: &[Progression], length: &mut usize) -> Option<bool> {
        match self {
            Self::Constant(_) | Self::Within { .. } => self.along(locals, length),
            Self::Compare(comparison, pair) => {
                let [left, right] = both(pair, locals, length)?;
                Some(left.minus(right)?.compare(0, |order| comparison.holds(order), length))
            }
            Self::Not(inner) => inner.along(locals, length).map(|truth| !truth),
            Self::And(pair) => Some(pair[0].along(locals, length)? && pair[1].along(locals, length)?),
            Self::Or(pair) => Some(pair[0].along(locals, length)? || pair[1].along(locals, length)?),
            Self::Call(arguments, body) => body.along(&frame(arguments, |own| own.along(locals, length))?, length),
        }
    }
}
