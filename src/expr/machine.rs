//! Evaluates compiled expressions for one draw.

use std::rc::Rc;
use std::sync::Arc;

use super::code::{Code, Op, Program};
use super::compile::{Compiler, Scope};
use super::memory::Memory;
use super::operators::{arithmetic, compare, field, index_into, negated, out_of_range, relation};
use super::syntax::{Comparison, Expr};
use super::value::{List, Value};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{At, Diagnostic, Kind, Place, Result, counted, error, grouped};

/// Answers the questions that expressions cannot: those about models.
pub trait Host {
    fn ask(&self, machine: &mut Machine, question: usize, arguments: &[Value]) -> Result<Value>;
}

const DEEPEST_CALL: usize = 20_000;

pub struct Machine<'a> {
    program: &'a Program,
    host: Option<Rc<dyn Host + 'a>>,
    pub budget: Rc<Budget>,
    /// The params drawn so far.
    pub params: Vec<Value>,
    /// One for each `let`.
    memory: Vec<Memory>,
    pub(super) stack: Vec<Value>,
    frame: usize,
    calls: usize,
    /// How many loops are going through arrangements that were not written out. What those loops
    /// make must not pile up either.
    pub(super) long_loops: usize,
}

/// The value of an expression that uses the library alone.
pub fn constant(expr: &Expr, place: &Place, limits: Limits) -> Result<Value> {
    let code = Compiler::new(&Scope::default(), &[], place).compile(expr)?;
    Machine::new(&Program::default(), None, limits).eval(&code)
}

impl<'a> Machine<'a> {
    pub fn new(program: &'a Program, host: Option<Rc<dyn Host + 'a>>, limits: Limits) -> Self {
        let memory = program.definitions.iter().map(|_| Memory::default()).collect();
        Self {
            program,
            host,
            budget: Rc::new(Budget::stoppable(limits)),
            params: Vec::new(),
            memory,
            stack: Vec::new(),
            frame: 0,
            calls: 0,
            long_loops: 0,
        }
    }

    pub fn program(&self) -> &'a Program {
        self.program
    }

    /// Runs `work` on a new frame that starts with `locals`.
    #[inline]
    pub fn with_frame<T>(&mut self, locals: impl IntoIterator<Item = Value>, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.frame, self.stack.len());
        self.stack.extend(locals);
        let result = work(self);
        self.stack.truncate(self.frame);
        self.frame = outer;
        result
    }

    /// Runs `work` with one more local on the current frame.
    #[inline]
    pub fn with_local<T>(&mut self, local: Value, work: impl FnOnce(&mut Self) -> T) -> T {
        let height = self.stack.len();
        self.stack.push(local);
        let result = work(self);
        self.stack.truncate(height);
        result
    }

    pub fn locals(&self) -> &[Value] {
        &self.stack[self.frame..]
    }

    pub fn eval_with(&mut self, code: &Code, locals: &[Value]) -> Result<Value> {
        self.with_frame(locals.iter().cloned(), |machine| machine.eval(code))
    }

    #[inline]
    pub fn test(&mut self, code: &Code) -> Result<bool> {
        self.eval(code)?.as_bool().at(&code.place)
    }

    #[inline]
    pub fn eval(&mut self, code: &Code) -> Result<Value> {
        match &code.op {
            Op::Constant(value) => Ok(value.clone()),
            Op::Local(slot) => Ok(self.stack[self.frame + slot].clone()),
            Op::Param(index) if *index < self.params.len() => Ok(self.params[*index].clone()),
            op => self.operate(op).at(&code.place),
        }
    }

    fn operate(&mut self, op: &Op) -> Result<Value> {
        self.budget.step(1)?;
        Ok(match op {
            Op::Constant(value) => value.clone(),
            Op::Local(slot) => self.stack[self.frame + slot].clone(),
            Op::Param(index) => self.param(*index)?,
            Op::Arithmetic(operator, pair) => {
                arithmetic(*operator, &self.eval(&pair[0])?, &self.eval(&pair[1])?, &self.budget)?
            }
            Op::Not(inner) => Value::Bool(!self.test(inner)?),
            Op::And(pair) => Value::Bool(self.test(&pair[0])? && self.test(&pair[1])?),
            Op::Or(pair) => Value::Bool(self.test(&pair[0])? || self.test(&pair[1])?),
            Op::If(three) => {
                let branch = if self.test(&three[0])? { 1 } else { 2 };
                self.eval(&three[branch])?
            }
            Op::Compare(first, rest) => {
                let mut left = self.eval(first)?;
                for (index, (comparison, next)) in rest.iter().enumerate() {
                    let right = self.eval(next)?;
                    if matches!(left, Value::Formula(_)) || matches!(right, Value::Formula(_)) {
                        return self.relations(left, right, &rest[index..]);
                    } else if !compare(*comparison, &left, &right, &self.budget)? {
                        return Ok(Value::Bool(false));
                    }
                    left = right;
                }
                Value::Bool(true)
            }
            Op::Index(pair) => {
                let list = self.eval(&pair[0])?;
                let list = list.as_list()?;
                list.at(index_into(list, &self.eval(&pair[1])?)?)
            }
            _ => self.build(op)?,
        })
    }

    /// The rarer and heavier operations, kept apart so that `operate` has a small stack frame.
    #[inline(never)]
    fn build(&mut self, op: &Op) -> Result<Value> {
        match op {
            Op::Library(function, arguments) => {
                self.with_arguments(arguments, |machine, from| function.call(&machine.stack[from..], &machine.budget))
            }
            Op::Defined(index, arguments) => {
                self.with_arguments(arguments, |machine, from| machine.defined(*index, from))
            }
            Op::Question(index, arguments) => {
                let arguments = self.all(arguments)?;
                let host = self.host.clone().ok_or_else(|| error!("no model can be asked here"))?;
                self.deeper(|machine| host.ask(machine, *index, &arguments))?.charged(&self.budget)
            }
            Op::Position(shape, state) => Value::position(shape, self.all(state)?).charged(&self.budget),
            Op::List(items) => Value::list(self.all(items)?).charged(&self.budget),
            Op::Negate(inner) => negated(&self.eval(inner)?, &self.budget),
            Op::Range(pair) => {
                let first = self.eval(&pair[0])?;
                let last = self.eval(&pair[1])?;
                self.budget.step(3)?;
                Ok(Value::List(Arc::new(List::range(
                    first.as_integer().at(&pair[0].place)?,
                    last.as_integer().at(&pair[1].place)?,
                )?)))
            }
            Op::FromEnd(list, back) => {
                let list = self.eval(list)?;
                let list = list.as_list()?;
                Ok(list.at(list.len().checked_sub(*back).ok_or_else(|| out_of_range(list, -(*back as i64)))?))
            }
            Op::Field(inner, name) => field(&self.eval(inner)?, name),
            Op::Loop(fold, item, steps) => self.fold(*fold, item, steps),
            _ => self.operate(op),
        }
    }

    /// One equation or inequality, or a list of them for a chain such as `1 < x < 3`.
    #[cold]
    fn relations(&mut self, left: Value, mut right: Value, links: &[(Comparison, Code)]) -> Result<Value> {
        let mut relations = vec![relation(links[0].0, &left, &right)?];
        for (comparison, next) in &links[1..] {
            let next = self.eval(next)?;
            relations.push(relation(*comparison, &right, &next)?);
            right = next;
        }
        Ok(if links.len() == 1 { relations.swap_remove(0) } else { Value::list(relations) })
    }

    fn param(&self, index: usize) -> Result<Value> {
        self.params.get(index).cloned().ok_or_else(|| {
            error!("`{}` has not been drawn yet", self.program.params[index])
                .hint("params are drawn in order: move it above the pool that uses it")
        })
    }

    fn all(&mut self, codes: &[Code]) -> Result<Vec<Value>> {
        codes.iter().map(|code| self.eval(code)).collect()
    }

    /// Evaluates arguments onto the stack and tells `work` where they start. Compiled code knows
    /// how many locals lie below it, so none is pushed until all are known.
    fn with_arguments(
        &mut self,
        arguments: &[Code],
        work: impl FnOnce(&mut Self, usize) -> Result<Value>,
    ) -> Result<Value> {
        let from = self.stack.len();
        match arguments {
            [one] => self.eval(one).map(|one| self.stack.push(one))?,
            [a, b] => [self.eval(a)?, self.eval(b)?].into_iter().for_each(|value| self.stack.push(value)),
            [a, b, c] => {
                [self.eval(a)?, self.eval(b)?, self.eval(c)?].into_iter().for_each(|value| self.stack.push(value))
            }
            _ => self.all(arguments).map(|values| self.stack.extend(values))?,
        }
        let result = work(self, from);
        self.stack.truncate(from);
        result
    }

    /// The value of a `let` without arguments.
    pub fn definition(&mut self, index: usize) -> Result<Value> {
        self.defined(index, self.stack.len())
    }

    fn defined(&mut self, index: usize, from: usize) -> Result<Value> {
        let definition = &self.program.definitions[index];
        let bytes = self.stack[from..].iter().map(|argument| argument.bytes().min(1 << 14)).sum::<u64>();
        self.budget.step(2 + bytes / 32)?;
        match self.memory[index].recall(&self.stack[from..]) {
            Some(Some(value)) => return Ok(value.clone()),
            Some(None) => {
                return Err(error!("`{}` depends on itself", definition.name)
                    .hint("give it a case that does not, as in `1 if n == 0 else n * f(n - 1)`"));
            }
            None => {}
        }
        if self.long_loops > 0 && self.memory[index].is_idle() {
            let before = self.budget.steps_spent();
            let value = self.call(&definition.code, from)?;
            if self.budget.steps_spent() - before > Memory::CHEAP {
                self.memory[index].open(&self.stack[from..], &self.budget)?;
                self.memory[index].close(&self.stack[from..], Some(&value), &self.budget)?;
            }
            return Ok(value);
        }
        self.memory[index].open(&self.stack[from..], &self.budget)?;
        let result = self.call(&definition.code, from);
        self.memory[index].close(&self.stack[from..], result.as_ref().ok(), &self.budget)?;
        result
    }

    /// Evaluates a function's body, with its arguments on the stack.
    fn call(&mut self, body: &Code, from: usize) -> Result<Value> {
        let outer = std::mem::replace(&mut self.frame, from);
        let result = self.deeper(|machine| machine.eval(body));
        self.frame = outer;
        result
    }

    fn deeper(&mut self, work: impl FnOnce(&mut Self) -> Result<Value>) -> Result<Value> {
        if self.calls >= DEEPEST_CALL {
            let message = format!("functions call each other more than {} deep", grouped(DEEPEST_CALL));
            return Err(Diagnostic::new(Kind::Budget, message)
                .hint("make sure that the recursion stops, or state a long process as a model"));
        }
        self.calls += 1;
        let result = crate::base::stack::with_room(512 << 10, 8 << 20, || work(self));
        self.calls -= 1;
        result
    }

    #[inline]
    pub(super) fn unpack(&mut self, item: Value, names: usize) -> Result<()> {
        match &item {
            _ if names == 1 => self.stack.push(item),
            Value::List(parts) if parts.len() == names => self.stack.extend(parts.iter()),
            _ => {
                return Err(error!("{} cannot be unpacked into {}", item.brief(), counted(names, "name"))
                    .hint("give one name for each item of the inner lists"));
            }
        }
        Ok(())
    }
}
