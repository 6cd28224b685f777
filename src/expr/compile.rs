//! Resolves an expression's names to slots, and reports the ones that mean nothing.

use std::cmp::Ordering;
use std::ops::RangeInclusive;
use std::sync::Arc;

use indexmap::IndexMap;

use super::code::{Code, Fold, Op, Step, Wanted};
use super::lexer::is_letter;
use super::library;
use super::syntax::{Clause, Expr, Syntax};
use super::value::{ModelShape, Value};
use crate::algebra::Formula;
use crate::base::diagnostic::{At, Diagnostic, Place, Result, error};

#[derive(Clone, Debug)]
pub enum Binding {
    Param(usize),
    /// A `let`, with its number of arguments if it is a function.
    Defined(usize, Option<usize>),
    Model(Arc<ModelShape>),
    /// A function that the host answers, with its number of arguments.
    Question(usize, usize),
}

/// A problem's own names, and the questions that its host answers.
#[derive(Debug, Default)]
pub struct Scope {
    pub names: IndexMap<String, Binding>,
    pub questions: IndexMap<String, Binding>,
    /// Its parts' variables, which stand for themselves wherever they have no value.
    pub letters: Vec<String>,
}

/// Which items of its one list a function wants, if not all.
fn wanted_by(function: &str) -> Option<Wanted> {
    match function {
        "set" | "unique" => Some(Wanted::Distinct),
        "min" => Some(Wanted::Extreme(Ordering::Less)),
        "max" => Some(Wanted::Extreme(Ordering::Greater)),
        _ => None,
    }
}

pub struct Compiler<'a> {
    scope: &'a Scope,
    locals: Vec<String>,
    place: &'a Place,
    /// Whether a letter that nothing defines stands for itself.
    has_free_letters: bool,
}

impl<'a> Compiler<'a> {
    /// `locals` are the values that will be on the machine's frame, bottom first.
    pub fn new(scope: &'a Scope, locals: &[String], place: &'a Place) -> Self {
        Self { scope, locals: locals.to_vec(), place, has_free_letters: false }
    }

    pub fn with_free_letters(self) -> Self {
        Self { has_free_letters: true, ..self }
    }

    pub fn compile(&mut self, expr: &Expr) -> Result<Code> {
        let place = if expr.span.is_empty() { self.place.clone() } else { self.place.within(expr.span.clone()) };
        let op = match &expr.syntax {
            Syntax::Literal(value) | Syntax::Decimal(value, _) => Op::Constant(value.clone()),
            Syntax::Name(name) => self.name(name).at(&place)?,
            Syntax::Call(name, arguments) => self.call(name, arguments).at(&place)?,
            Syntax::List(items) => Op::List(self.all(items)?),
            Syntax::Negate(inner) => match inner.value().and_then(Value::small) {
                Some(small) if small > 0 => Op::Constant(Value::int(-small)),
                _ => Op::Negate(self.boxed(inner)?),
            },
            Syntax::Not(inner) => Op::Not(self.boxed(inner)?),
            Syntax::Arithmetic(operator, pair) => Op::Arithmetic(*operator, self.pair(pair)?),
            Syntax::And(pair) => Op::And(self.pair(pair)?),
            Syntax::Or(pair) => Op::Or(self.pair(pair)?),
            Syntax::Range(pair) => Op::Range(self.pair(pair)?),
            Syntax::Compare(first, rest) => {
                let first = self.boxed(first)?;
                Op::Compare(
                    first,
                    rest.iter()
                        .map(|(comparison, next)| Ok((*comparison, self.compile(next)?)))
                        .collect::<Result<_>>()?,
                )
            }
            Syntax::If(three) => {
                Op::If(Box::new([self.compile(&three[0])?, self.compile(&three[1])?, self.compile(&three[2])?]))
            }
            Syntax::Index(pair) => match *self.pair(pair)? {
                [list, Code { op: Op::Constant(index), .. }] if index.small().is_some_and(|index| index < 0) => {
                    Op::FromEnd(Box::new(list), usize::try_from(index.as_small()?.unsigned_abs()).unwrap_or(usize::MAX))
                }
                pair => Op::Index(Box::new(pair)),
            },
            Syntax::Field(inner, field) => Op::Field(self.boxed(inner)?, field.clone()),
            Syntax::Comprehension(item, clauses) => self.comprehension(Fold::List, item, clauses)?,
        };
        Ok(Code { op, place })
    }

    fn boxed(&mut self, expr: &Expr) -> Result<Box<Code>> {
        self.compile(expr).map(Box::new)
    }

    fn pair(&mut self, [left, right]: &[Expr; 2]) -> Result<Box<[Code; 2]>> {
        Ok(Box::new([self.compile(left)?, self.compile(right)?]))
    }

    fn all(&mut self, exprs: &[Expr]) -> Result<Vec<Code>> {
        exprs.iter().map(|expr| self.compile(expr)).collect()
    }

    fn comprehension(&mut self, fold: Fold, item: &Expr, clauses: &[Clause]) -> Result<Op> {
        let outer = self.locals.len();
        let mut steps = Vec::new();
        for clause in clauses {
            match clause {
                Clause::If(condition) => steps.push(Step::If(self.compile(condition)?)),
                Clause::For(names, list) => {
                    steps.push(Step::For { names: names.len(), list: self.compile(list)? });
                    self.locals.extend(names.iter().cloned());
                }
            }
        }
        let item = self.boxed(item)?;
        self.locals.truncate(outer);
        Ok(Op::Loop(fold, item, steps))
    }

    fn name(&self, name: &str) -> Result<Op> {
        if let Some(slot) = self.locals.iter().rposition(|local| local == name) {
            return Ok(Op::Local(slot));
        }
        let letter = || Op::Constant(Value::Formula(Formula::variable(name)));
        match (self.scope.names.get(name), library::constant(name)) {
            (Some(Binding::Param(index)), _) => Ok(Op::Param(*index)),
            (Some(Binding::Defined(index, None)), _) => Ok(Op::Defined(*index, Vec::new())),
            (None, _) if self.scope.letters.iter().any(|letter| letter == name) => Ok(letter()),
            (None, Some(value)) => Ok(Op::Constant(value)),
            (None, None) if self.has_free_letters && is_letter(name) => Ok(letter()),
            (None, None) if !self.is_function(name) || library::is_school_name(name) => Err(self.unknown(name)),
            _ => Err(error!("`{name}` needs its arguments").hint(format!("write `{name}(…)`"))),
        }
    }

    fn is_function(&self, name: &str) -> bool {
        self.scope.questions.contains_key(name) || library::function(name).is_some()
    }

    fn unknown(&self, name: &str) -> Diagnostic {
        let known = self.locals.iter().chain(self.scope.names.keys()).map(String::as_str);
        let error =
            error!("`{name}` is not defined").suggest(name, known.chain(library::CONSTANTS).chain(["true", "false"]));
        match name {
            "given" => error.hint("only `accept` and feedback know the student's answer"),
            _ => error.yaml_hint(
                format!("define it under `params` or `let`; if it is text, write \"'{name}'\""),
                format!("add it as a number to draw or as a step; if it is text, write `'{name}'`"),
            ),
        }
    }

    /// A param or plain `let` cannot be called, so one named `count` leaves `count(…)` working.
    fn call(&mut self, name: &str, arguments: &[Expr]) -> Result<Op> {
        let own = self
            .scope
            .names
            .get(name)
            .filter(|binding| !matches!(binding, Binding::Param(_) | Binding::Defined(_, None)));
        let takes = |count: RangeInclusive<usize>| library::check_arity(name, count, arguments.len());
        match (own.or(self.scope.questions.get(name)), library::function(name)) {
            (Some(Binding::Defined(index, Some(count))), _) => {
                takes(*count..=*count).and(Ok(Op::Defined(*index, self.all(arguments)?)))
            }
            (Some(Binding::Question(index, count)), _) => {
                takes(*count..=*count).and(Ok(Op::Question(*index, self.all(arguments)?)))
            }
            (Some(Binding::Model(shape)), _) => {
                takes(shape.fields.len()..=shape.fields.len())
                    .map_err(|error| error.hint(format!("write `{name}({})`", shape.fields.join(", "))))?;
                Ok(Op::Position(shape.clone(), self.all(arguments)?))
            }
            (_, Some(function)) => {
                takes(function.arity.clone()).map_err(|error| error.hint(format!("write `{}`", function.usage)))?;
                let folds = [
                    ("sum", Fold::Sum),
                    ("len", Fold::Count),
                    ("any", Fold::Any),
                    ("all", Fold::All),
                    ("first", Fold::First),
                ];
                match (folds.iter().find(|(fold, _)| *fold == name), arguments) {
                    (Some((_, fold)), [Expr { syntax: Syntax::Comprehension(item, clauses), .. }]) => {
                        self.comprehension(*fold, item, clauses)
                    }
                    (None, [Expr { syntax: Syntax::Comprehension(..), .. }]) if let Some(wanted) = wanted_by(name) => {
                        let mut list = self.compile(&arguments[0])?;
                        if let Op::Loop(fold, ..) = &mut list.op {
                            *fold = Fold::ListFor(wanted);
                        }
                        Ok(Op::Library(function, vec![list]))
                    }
                    _ => {
                        let outer = self.has_free_letters;
                        self.has_free_letters |= library::works_on_formulas(name);
                        let arguments = self.all(arguments);
                        self.has_free_letters = outer;
                        Ok(Op::Library(function, arguments?))
                    }
                }
            }
            _ if self.name(name).is_ok() => Err(error!("`{name}` is a value, not a function")
                .hint(format!("to multiply, write `{name} * (…)`; to index, `{name}[…]`"))),
            _ => {
                let own = self.scope.names.keys().chain(self.scope.questions.keys()).map(String::as_str);
                Err(error!("there is no function `{name}`")
                    .suggest(name, own.chain(library::functions().map(|function| function.name())))
                    .yaml_hint(
                        format!("define it under `let`, as `{name}(x): …`"),
                        format!("add a step named `{name}(x)`"),
                    ))
            }
        }
    }
}
