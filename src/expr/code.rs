//! Compiled expressions: every name has become a slot.

use std::cmp::Ordering;
use std::sync::Arc;

use super::library::Function;
use super::syntax::Comparison;
use super::value::{ModelShape, Value};
use crate::base::diagnostic::Place;
use crate::number::Operator;

#[derive(Debug)]
pub struct Code {
    pub op: Op,
    pub place: Place,
}

#[derive(Debug)]
pub enum Op {
    Constant(Value),
    /// Counted from the bottom of the current frame.
    Local(usize),
    Param(usize),
    /// A `let` and its arguments; a plain value has none.
    Defined(usize, Vec<Code>),
    Library(&'static Function, Vec<Code>),
    /// A question for the host, by its number.
    Question(usize, Vec<Code>),
    Position(Arc<ModelShape>, Vec<Code>),
    List(Vec<Code>),
    Negate(Box<Code>),
    Not(Box<Code>),
    Arithmetic(Operator, Box<[Code; 2]>),
    And(Box<[Code; 2]>),
    Or(Box<[Code; 2]>),
    Compare(Box<Code>, Vec<(Comparison, Code)>),
    Range(Box<[Code; 2]>),
    If(Box<[Code; 3]>),
    Index(Box<[Code; 2]>),
    /// `xs[-1]` with the number written out, which counts from the end.
    FromEnd(Box<Code>, usize),
    Field(Box<Code>, String),
    Loop(Fold, Box<Code>, Vec<Step>),
}

/// What becomes of a comprehension's items. All but the lists go without storing them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fold {
    List,
    /// A list for a function that wants only some of its items.
    ListFor(Wanted),
    Sum,
    Count,
    Any,
    All,
    First,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The first of each that are equal.
    Distinct,
    /// The first that no other is less than, or greater than.
    Extreme(Ordering),
}

#[derive(Debug)]
pub enum Step {
    /// Pushes each item as a local, or with more than one name, its parts.
    For {
        names: usize,
        list: Code,
    },
    If(Code),
}

/// A `let`.
#[derive(Debug)]
pub struct Definition {
    pub name: String,
    pub code: Code,
}

/// What `Param` and `Defined` refer to.
#[derive(Debug, Default)]
pub struct Program {
    pub params: Vec<String>,
    pub definitions: Vec<Definition>,
}

impl Code {
    /// Whether `test` holds for this code or anything inside it.
    pub fn any(&self, test: &mut impl FnMut(&Op) -> bool) -> bool {
        use Op::*;
        test(&self.op)
            || match &self.op {
                Constant(_) | Local(_) | Param(_) => false,
                Defined(_, items) | Library(_, items) | Question(_, items) | Position(_, items) | List(items) => {
                    items.iter().any(|item| item.any(test))
                }
                Negate(inner) | Not(inner) | FromEnd(inner, _) | Field(inner, _) => inner.any(test),
                Arithmetic(_, pair) | And(pair) | Or(pair) | Range(pair) | Index(pair) => {
                    pair.iter().any(|item| item.any(test))
                }
                If(three) => three.iter().any(|item| item.any(test)),
                Compare(first, rest) => first.any(test) || rest.iter().any(|(_, next)| next.any(test)),
                Loop(_, item, steps) => {
                    item.any(test) || steps.iter().any(|(Step::For { list: part, .. } | Step::If(part))| part.any(test))
                }
            }
    }

    /// Whether it reads one of the first `locals` locals.
    pub fn reads_locals(&self, locals: usize) -> bool {
        self.any(&mut |op| matches!(op, Op::Local(slot) if *slot < locals))
    }

    /// Whether it works on formulas, directly or through `let`s, so that numbers cannot stand in for its letters.
    pub fn needs_letters(&self, program: &Program) -> bool {
        self.any_through(program, &mut |op| match op {
            Op::Library(function, _) => super::library::works_on_formulas(function.name()),
            op => matches!(op, Op::Constant(Value::Formula(_))),
        })
    }

    /// Marks the params that its value depends on, directly or through `let`s. Anything that
    /// asks a model is taken to depend on those in `of_models`.
    pub fn mark_params(&self, program: &Program, used: &mut [bool], of_models: &[bool]) {
        self.any_through(program, &mut |op| {
            match op {
                Op::Param(index) => used[*index] = true,
                Op::Question(..) => used.iter_mut().zip(of_models).for_each(|(used, by_model)| *used |= by_model),
                _ => {}
            }
            false
        });
    }

    /// Like `any`, and also looking into the `let`s that it uses.
    fn any_through(&self, program: &Program, test: &mut impl FnMut(&Op) -> bool) -> bool {
        let mut pending = vec![self];
        let mut seen = vec![false; program.definitions.len()];
        while let Some(code) = pending.pop() {
            let found = code.any(&mut |op| {
                if let Op::Defined(index, _) = op
                    && !std::mem::replace(&mut seen[*index], true)
                {
                    pending.push(&program.definitions[*index].code);
                }
                test(op)
            });
            if found {
                return true;
            }
        }
        false
    }
}
