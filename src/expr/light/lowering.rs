//! Lowers the body of a loop to terms, with all that is the same for every arrangement worked out first.

use super::arena::{Arena, Item};
use super::builtins::{self, TAKE_A_GROUP};
use super::term::{Body, Clause, Term};
use crate::expr::code::{Code, Op, Step};
use crate::expr::library;
use crate::expr::machine::Machine;
use crate::expr::value::Value;
use crate::number::Operator;

/// This also stops a function that calls itself.
const DEEPEST_CALL: usize = 8;
const MOST_TERMS: usize = 2_000;

/// Each method gives `None` for what it cannot lower.
pub struct Lowering<'m, 'a> {
    machine: &'m mut Machine<'a>,
    arena: &'m mut Arena,
    /// The locals at the bottom of the frame, which stay as they are.
    fixed: Vec<Value>,
    /// How many locals lie above those.
    changing: usize,
    calls: usize,
    terms: usize,
}

impl<'m, 'a> Lowering<'m, 'a> {
    /// For a loop on the machine's current frame, whose items are unpacked into so many names.
    pub fn new(machine: &'m mut Machine<'a>, arena: &'m mut Arena, names: usize) -> Self {
        Self { fixed: machine.locals().to_vec(), machine, arena, changing: names, calls: 0, terms: 0 }
    }

    pub fn body(&mut self, steps: &[Step], item: &Code) -> Option<Body> {
        let outer = self.changing;
        let mut clauses = Vec::new();
        for step in steps {
            match step {
                Step::If(condition) => clauses.push(Clause::If(self.term(condition)?)),
                Step::For { names, list } => {
                    clauses.push(Clause::For { names: *names, list: self.term(list)? });
                    self.changing += names;
                }
            }
        }
        let item = self.term(item)?;
        self.changing = outer;
        Some(Body { clauses, item })
    }

    fn is_constant(&self, code: &Code) -> bool {
        let changing = self.fixed.len()..self.fixed.len() + self.changing;
        !code.any(&mut |op| matches!(op, Op::Local(slot) if changing.contains(slot)))
    }

    /// If it fails, it may never be reached, so that is left for the general evaluator to find.
    fn constant(&mut self, code: &Code) -> Option<Value> {
        let unused = std::iter::repeat_n(Value::int(0), self.changing);
        self.machine.with_frame(self.fixed.iter().cloned().chain(unused), |machine| machine.eval(code)).ok()
    }

    fn term(&mut self, code: &Code) -> Option<Term> {
        self.terms += 1;
        if self.terms > MOST_TERMS {
            return None;
        }
        if self.is_constant(code) {
            let value = self.constant(code)?;
            return self.arena.import(&value).map(Term::Constant);
        }
        let truth = |truth| Term::Constant(Item::Bool(truth));
        let tested = |term| Term::If(Box::new([term, truth(true), truth(false)]));
        Some(match &code.op {
            Op::Local(slot) => Term::Local(slot - self.fixed.len()),
            Op::Defined(index, arguments) => Term::Call(self.all(arguments)?, self.function(*index, arguments.len())?),
            Op::Library(function, arguments) => self.builtin(function.name(), arguments)?,
            Op::List(items) => Term::List(self.all(items)?),
            Op::Negate(inner) => {
                Term::Arithmetic(Operator::Subtract, Box::new([Term::Constant(Item::Int(0)), self.term(inner)?]))
            }
            Op::Not(inner) => Term::Not(Box::new(self.term(inner)?)),
            Op::Arithmetic(operator, pair) => Term::Arithmetic(*operator, self.pair(pair)?),
            Op::And(pair) => Term::If(Box::new([self.term(&pair[0])?, tested(self.term(&pair[1])?), truth(false)])),
            Op::Or(pair) => Term::If(Box::new([self.term(&pair[0])?, truth(true), tested(self.term(&pair[1])?)])),
            Op::Compare(first, rest) => {
                let first = Box::new(self.term(first)?);
                let link = |(comparison, next): &(_, Code)| Some((*comparison, self.term(next)?));
                Term::Compare(first, rest.iter().map(link).collect::<Option<_>>()?)
            }
            Op::Range(pair) => Term::Range(self.pair(pair)?),
            Op::If(three) => Term::If(Box::new([self.term(&three[0])?, self.term(&three[1])?, self.term(&three[2])?])),
            Op::Index(pair) => Term::Index(self.pair(pair)?),
            Op::FromEnd(list, back) => Term::FromEnd(Box::new(self.term(list)?), *back),
            Op::Loop(fold, item, steps) => Term::Loop(*fold, Box::new(self.body(steps, item)?)),
            Op::Constant(_) | Op::Param(_) | Op::Question(..) | Op::Position(..) | Op::Field(..) => return None,
        })
    }

    fn all(&mut self, codes: &[Code]) -> Option<Vec<Term>> {
        codes.iter().map(|code| self.term(code)).collect()
    }

    fn pair(&mut self, [left, right]: &[Code; 2]) -> Option<Box<[Term; 2]>> {
        Some(Box::new([self.term(left)?, self.term(right)?]))
    }

    fn function(&mut self, index: usize, arguments: usize) -> Option<Box<Term>> {
        if self.calls >= DEEPEST_CALL {
            return None;
        }
        let fixed = std::mem::take(&mut self.fixed);
        let changing = std::mem::replace(&mut self.changing, arguments);
        self.calls += 1;
        let body = self.term(&self.machine.program().definitions[index].code)?;
        self.calls -= 1;
        self.changing = changing;
        self.fixed = fixed;
        Some(Box::new(body))
    }

    fn builtin(&mut self, name: &str, arguments: &[Code]) -> Option<Term> {
        let builtin = builtins::named(name)?;
        if !TAKE_A_GROUP.contains(&name) {
            return Some(Term::Builtin(builtin, self.all(arguments)?));
        }
        if !self.is_constant(&arguments[1]) {
            return None;
        }
        let generators = self.constant(&arguments[1])?;
        let group = library::function("symmetries")?.call(&[generators], &self.machine.budget).ok()?;
        Some(Term::Builtin(builtin, vec![self.term(&arguments[0])?, Term::Constant(self.arena.import(&group)?)]))
    }
}
