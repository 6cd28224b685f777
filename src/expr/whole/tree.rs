//! Expressions over machine words, and their values at one position.

use crate::expr::operators::small_arithmetic;
use crate::expr::syntax::Comparison;
use crate::number::Operator;

/// A function with more is left to the general evaluator.
pub const MOST_ARGUMENTS: usize = 8;

pub enum Whole {
    Constant(i64),
    /// `local * times + plus`
    Linear {
        local: usize,
        times: i64,
        plus: i64,
    },
    Arithmetic(Operator, Box<[Whole; 2]>),
    Min(Box<[Whole; 2]>),
    Max(Box<[Whole; 2]>),
    Abs(Box<Whole>),
    If(Box<(Test, Whole, Whole)>),
    Lookup(Vec<i64>, Box<Whole>),
    /// A `let` function's body, whose locals are these arguments.
    Call(Vec<Whole>, Box<Whole>),
}

pub enum Test {
    Constant(bool),
    /// `low <= local <= high`
    Within {
        local: usize,
        low: i64,
        high: i64,
    },
    Compare(Comparison, Box<[Whole; 2]>),
    Not(Box<Test>),
    And(Box<[Test; 2]>),
    Or(Box<[Test; 2]>),
    Call(Vec<Whole>, Box<Test>),
}

impl Whole {
    #[inline(always)]
    pub fn eval(&self, locals: &[i64]) -> Option<i64> {
        match self {
            Self::Constant(value) => Some(*value),
            Self::Linear { local, times, plus } => locals.get(*local)?.checked_mul(*times)?.checked_add(*plus),
            _ => self.eval_branch(locals),
        }
    }

    fn eval_branch(&self, locals: &[i64]) -> Option<i64> {
        match self {
            Self::Constant(_) | Self::Linear { .. } => self.eval(locals),
            Self::Arithmetic(operator, pair) => {
                small_arithmetic(*operator, pair[0].eval(locals)?, pair[1].eval(locals)?)
            }
            Self::Min(pair) => Some(pair[0].eval(locals)?.min(pair[1].eval(locals)?)),
            Self::Max(pair) => Some(pair[0].eval(locals)?.max(pair[1].eval(locals)?)),
            Self::Abs(inner) => inner.eval(locals)?.checked_abs(),
            Self::If(parts) => if parts.0.eval(locals)? { &parts.1 } else { &parts.2 }.eval(locals),
            Self::Lookup(table, index) => table.get(usize::try_from(index.eval(locals)?).ok()?).copied(),
            Self::Call(arguments, body) => body.eval(&frame(arguments, |argument| argument.eval(locals))?),
        }
    }

    /// A linear function of one linear argument is linear itself.
    pub(super) fn call(arguments: Vec<Self>, body: Box<Self>) -> Self {
        let cannot_fail = |argument: &Self| matches!(argument, Self::Constant(_) | Self::Linear { .. });
        match *body {
            Self::Linear { local, times, plus } if arguments.iter().all(cannot_fail) => {
                let argument = arguments.into_iter().nth(local).unwrap_or(Self::Constant(0));
                let product = Self::arithmetic(Operator::Multiply, argument, Self::Constant(times));
                Self::arithmetic(Operator::Add, product, Self::Constant(plus))
            }
            _ => Self::Call(arguments, body),
        }
    }

    pub(super) fn arithmetic(operator: Operator, left: Self, right: Self) -> Self {
        use Operator::*;
        let linear = |local: &usize, times: Option<i64>, plus: Option<i64>| {
            Some(Self::Linear { local: *local, times: times?, plus: plus? })
        };
        let folded = match (operator, &left, &right) {
            (Add | Subtract, Self::Linear { local, times, plus }, Self::Constant(c)) => {
                linear(local, Some(*times), small_arithmetic(operator, *plus, *c))
            }
            (Add | Subtract, Self::Constant(c), Self::Linear { local, times, plus }) => {
                linear(local, small_arithmetic(operator, 0, *times), small_arithmetic(operator, *c, *plus))
            }
            (Multiply, Self::Linear { local, times, plus }, Self::Constant(c))
            | (Multiply, Self::Constant(c), Self::Linear { local, times, plus }) => {
                linear(local, times.checked_mul(*c), plus.checked_mul(*c))
            }
            _ => None,
        };
        folded.unwrap_or_else(|| Self::Arithmetic(operator, Box::new([left, right])))
    }
}

impl Test {
    #[inline(always)]
    pub fn eval(&self, locals: &[i64]) -> Option<bool> {
        match self {
            Self::Constant(truth) => Some(*truth),
            Self::Within { local, low, high } => Some((low..=high).contains(&locals.get(*local)?)),
            _ => self.eval_branch(locals),
        }
    }

    fn eval_branch(&self, locals: &[i64]) -> Option<bool> {
        match self {
            Self::Constant(_) | Self::Within { .. } => self.eval(locals),
            Self::Compare(comparison, pair) => {
                Some(comparison.holds(pair[0].eval(locals)?.cmp(&pair[1].eval(locals)?)))
            }
            Self::Not(inner) => inner.eval(locals).map(|truth| !truth),
            Self::And(pair) => Some(pair[0].eval(locals)? && pair[1].eval(locals)?),
            Self::Or(pair) => Some(pair[0].eval(locals)? || pair[1].eval(locals)?),
            Self::Call(arguments, body) => body.eval(&frame(arguments, |argument| argument.eval(locals))?),
        }
    }

    pub(super) fn compare(comparison: Comparison, left: Whole, right: Whole) -> Option<Self> {
        let (&Whole::Linear { local, times: 1, plus: 0 }, &Whole::Constant(bound)) = (&left, &right) else {
            return Some(Self::Compare(comparison, Box::new([left, right])));
        };
        let (low, high) = match comparison {
            Comparison::Equal => (bound, bound),
            Comparison::Less => (i64::MIN, bound.checked_sub(1)?),
            Comparison::AtMost => (i64::MIN, bound),
            Comparison::Greater => (bound.checked_add(1)?, i64::MAX),
            Comparison::AtLeast => (bound, i64::MAX),
            _ => return Some(Self::Compare(comparison, Box::new([left, right]))),
        };
        Some(Self::Within { local, low, high })
    }
}

/// The locals of a call.
#[inline]
pub(super) fn frame<T: Copy + Default>(
    arguments: &[Whole],
    mut value: impl FnMut(&Whole) -> Option<T>,
) -> Option<[T; MOST_ARGUMENTS]> {
    let mut locals = [T::default(); MOST_ARGUMENTS];
    for (local, argument) in locals.iter_mut().zip(arguments) {
        *local = value(argument)?;
    }
    Some(locals)
}

/// A list whose items are small whole numbers.
pub enum Wholes {
    Range(Whole, Whole),
    Items(Vec<Whole>),
}
