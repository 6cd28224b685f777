//! An expression as the light evaluator runs it.

use super::arena::Item;
use super::builtins::Builtin;
use crate::expr::code::Fold;
use crate::expr::syntax::Comparison;
use crate::number::Operator;

pub enum Term {
    Constant(Item),
    /// Counted from the first local that changes from one arrangement to the next.
    Local(usize),
    /// A `let` function's body, whose locals are these arguments.
    Call(Vec<Term>, Box<Term>),
    Builtin(Builtin, Vec<Term>),
    List(Vec<Term>),
    Not(Box<Term>),
    Arithmetic(Operator, Box<[Term; 2]>),
    Compare(Box<Term>, Vec<(Comparison, Term)>),
    Range(Box<[Term; 2]>),
    /// `and` and `or` become this too.
    If(Box<[Term; 3]>),
    Index(Box<[Term; 2]>),
    FromEnd(Box<Term>, usize),
    Loop(Fold, Box<Body>),
}

/// What a comprehension goes through, and what it gives each time.
pub struct Body {
    pub clauses: Vec<Clause>,
    pub item: Term,
}

pub enum Clause {
    For { names: usize, list: Term },
    If(Term),
}
