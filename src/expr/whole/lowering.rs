//! Lowers compiled code to machine words, with constants folded in and `let` functions put in place.

use super::tree::{MOST_ARGUMENTS, Test, Whole, Wholes};
use crate::expr::code::{Code, Op};
use crate::expr::machine::Machine;
use crate::expr::syntax::Comparison;
use crate::expr::value::Value;
use crate::number::Operator;

/// Lowers code whose frame has `locals` locals. Each method gives `None` for what it cannot lower.
pub struct Lowering<'m, 'a> {
    pub machine: &'m mut Machine<'a>,
    pub locals: usize,
    /// The size of all that was lowered, as a measure of the work of evaluating it.
    pub size: u64,
    /// How much of that is in the bodies of functions, and how many calls deep this code is.
    inlined: u64,
    calls: usize,
}

/// Constant lists are copied, so only short ones are lowered.
const LONGEST_LIST: usize = 10_000;

/// A larger function gains more from being remembered than from being lowered.
const MOST_INLINED: u64 = 500;
/// This also stops a function that calls itself.
const DEEPEST_CALL: usize = 6;

impl<'m, 'a> Lowering<'m, 'a> {
    pub fn new(machine: &'m mut Machine<'a>, locals: usize) -> Self {
        Self { machine, locals, size: 0, inlined: 0, calls: 0 }
    }

    /// A call's arguments, and the function's body as `lower` makes it.
    fn call<T>(
        &mut self,
        index: usize,
        arguments: &[Code],
        lower: fn(&mut Self, &Code) -> Option<T>,
    ) -> Option<(Vec<Whole>, Box<T>)> {
        if arguments.len() > MOST_ARGUMENTS || self.calls >= DEEPEST_CALL || !self.machine.budget.take_shortcut() {
            return None;
        }
        let arguments = arguments.iter().map(|argument| self.whole(argument)).collect::<Option<Vec<_>>>()?;
        let code = &self.machine.program().definitions[index].code;
        let size = self.size;
        let inlined = self.inlined;
        let locals = std::mem::replace(&mut self.locals, arguments.len());
        self.calls += 1;
        let body = lower(self, code);
        self.calls -= 1;
        self.locals = locals;
        self.inlined = inlined + (self.size - size);
        (self.inlined <= MOST_INLINED).then_some((arguments, Box::new(body?)))
    }

    /// The value of code that reads no local. If it fails, it may never be reached in play, so
    /// that is left for the general evaluator to find.
    pub fn constant(&mut self, code: &Code) -> Option<Value> {
        if code.reads_locals(self.locals) {
            return None;
        }
        let unused = vec![Value::int(0); self.locals];
        self.machine.eval_with(code, &unused).ok()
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
            Op::Defined(index, arguments) => {
                let (arguments, body) = self.call(*index, arguments, Self::whole)?;
                Whole::call(arguments, body)
            }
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
            Op::Defined(index, arguments) => {
                self.call(*index, arguments, Self::test).map(|(arguments, body)| Test::Call(arguments, body))
            }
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
