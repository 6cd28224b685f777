//! A fast lane for expressions over small whole numbers, which is what most rules are.
//!
//! Once a draw's params are known, an expression is lowered to a tree over `i64` locals with all
//! that is constant folded in. Evaluation gives `None` as soon as anything is not a machine word,
//! and the caller then asks the general evaluator, so the two can never disagree.

use super::code::{Code, Op};
use super::machine::Machine;
use super::operators::small_arithmetic;
use super::syntax::Comparison;
use super::value::Value;
use crate::number::Operator;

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
        }
    }

    fn arithmetic(operator: Operator, left: Self, right: Self) -> Self {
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
        }
    }

    fn compare(comparison: Comparison, left: Whole, right: Whole) -> Option<Self> {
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

/// A list whose items are small whole numbers.
pub enum Wholes {
    Range(Whole, Whole),
    Items(Vec<Whole>),
}

/// Lowers code whose frame has `locals` locals. Each method gives `None` for what it cannot lower.
pub struct Lowering<'m, 'a> {
    pub machine: &'m mut Machine<'a>,
    pub locals: usize,
    /// The size of all that was lowered, as a measure of the work of evaluating it.
    pub size: u64,
}

/// Constant lists are copied, so only short ones are lowered.
const LONGEST_LIST: usize = 10_000;

impl Lowering<'_, '_> {
    /// The value of code that reads no local. If it fails, it may never be reached in play, so
    /// that is left for the general evaluator to find.
    pub fn constant(&mut self, code: &Code) -> Option<Value> {
        let unused = vec![Value::int(0); self.locals];
        (!code.reads_locals(self.locals)).then(|| self.machine.eval_with(code, &unused).ok()).flatten()
    }

    fn table(&mut self, code: &Code) -> Option<Vec<i64>> {
        let list = self.constant(code)?;
        list.items().filter(|list| list.len() <= LONGEST_LIST)?.iter().map(|item| item.small()).collect()
    }

    pub fn whole(&mut self, code: &Code) -> Option<Whole> {
        self.size += 1;
        if !code.reads_locals(self.locals) {
            return self.constant(code)?.small().map(Whole::Constant);
        }
        Some(match &code.op {
            Op::Local(local) => Whole::Linear { local: *local, times: 1, plus: 0 },
            Op::Negate(inner) => Whole::arithmetic(Operator::Subtract, Whole::Constant(0), self.whole(inner)?),
            Op::Arithmetic(operator, pair) => {
                Whole::arithmetic(*operator, self.whole(&pair[0])?, self.whole(&pair[1])?)
            }
            Op::If(three) => {
                Whole::If(Box::new((self.test(&three[0])?, self.whole(&three[1])?, self.whole(&three[2])?)))
            }
            Op::Index(pair) => Whole::Lookup(self.table(&pair[0])?, Box::new(self.whole(&pair[1])?)),
            Op::Library(function, arguments) => match (function.name(), &arguments[..]) {
                ("min", [a, b]) => Whole::Min(Box::new([self.whole(a)?, self.whole(b)?])),
                ("max", [a, b]) => Whole::Max(Box::new([self.whole(a)?, self.whole(b)?])),
                ("abs", [inner]) => Whole::Abs(Box::new(self.whole(inner)?)),
                _ => return None,
            },
            _ => return None,
        })
    }

    pub fn test(&mut self, code: &Code) -> Option<Test> {
        self.size += 1;
        if !code.reads_locals(self.locals) {
            return self.constant(code)?.as_bool().ok().map(Test::Constant);
        }
        match &code.op {
            Op::Not(inner) => Some(Test::Not(Box::new(self.test(inner)?))),
            Op::And(pair) => Some(Test::And(Box::new([self.test(&pair[0])?, self.test(&pair[1])?]))),
            Op::Or(pair) => Some(Test::Or(Box::new([self.test(&pair[0])?, self.test(&pair[1])?]))),
            Op::Compare(first, rest)
                if rest.len() < 10
                    && rest.iter().all(|(comparison, _)| !matches!(comparison, Comparison::In | Comparison::NotIn)) =>
            {
                let lefts = std::iter::once(&**first).chain(rest.iter().map(|(_, next)| next));
                let links = lefts.zip(rest).map(|(left, (comparison, right))| {
                    Test::compare(*comparison, self.whole(left)?, self.whole(right)?)
                });
                links.collect::<Option<Vec<_>>>()?.into_iter().reduce(|all, next| Test::And(Box::new([all, next])))
            }
            _ => None,
        }
    }

    pub fn wholes(&mut self, code: &Code) -> Option<Wholes> {
        match &code.op {
            Op::Range(pair) => Some(Wholes::Range(self.whole(&pair[0])?, self.whole(&pair[1])?)),
            Op::List(items) => items.iter().map(|item| self.whole(item)).collect::<Option<_>>().map(Wholes::Items),
            _ => Some(Wholes::Items(self.table(code)?.into_iter().map(Whole::Constant).collect())),
        }
    }
}
