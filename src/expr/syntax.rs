//! An expression as it was written.

use std::ops::Range;

use super::value::Value;
use crate::algebra::Sign;
use crate::base::diagnostic::Result;
use crate::number::Operator;

#[derive(Clone, Debug)]
pub struct Expr {
    pub syntax: Syntax,
    /// The bytes of the text that it came from.
    pub span: Range<usize>,
}

#[derive(Clone, Debug)]
pub enum Syntax {
    Literal(Value),
    /// A number written with a point, and its digits.
    Decimal(Value, String),
    Name(String),
    List(Vec<Expr>),
    Negate(Box<Expr>),
    Not(Box<Expr>),
    Arithmetic(Operator, Box<[Expr; 2]>),
    And(Box<[Expr; 2]>),
    Or(Box<[Expr; 2]>),
    Compare(Box<Expr>, Vec<(Comparison, Expr)>),
    Range(Box<[Expr; 2]>),
    /// The condition, the value if it holds, and the value if not.
    If(Box<[Expr; 3]>),
    Call(String, Vec<Expr>),
    Index(Box<[Expr; 2]>),
    Field(Box<Expr>, String),
    Comprehension(Box<Expr>, Vec<Clause>),
}

#[derive(Clone, Debug)]
pub enum Clause {
    /// Several names unpack each item.
    For(Vec<String>, Expr),
    If(Expr),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Comparison {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    NotIn,
}

impl Comparison {
    /// `None` for membership.
    pub fn sign(self) -> Option<Sign> {
        Some(match self {
            Self::Equal => Sign::Equal,
            Self::Unequal => Sign::Unequal,
            Self::Less => Sign::Less,
            Self::AtMost => Sign::AtMost,
            Self::Greater => Sign::Greater,
            Self::AtLeast => Sign::AtLeast,
            Self::In | Self::NotIn => return None,
        })
    }

    /// Whether two things that compare as `order` meet it. Membership is not an order.
    #[inline]
    pub fn holds(self, order: std::cmp::Ordering) -> bool {
        match self {
            Self::Equal | Self::In => order.is_eq(),
            Self::Unequal | Self::NotIn => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }
}

impl Expr {
    /// An expression that stands in no text.
    pub fn made(syntax: Syntax) -> Self {
        Self { syntax, span: 0..0 }
    }

    pub fn literal(value: impl Into<Value>) -> Self {
        Self::made(Syntax::Literal(value.into()))
    }

    pub fn value(&self) -> Option<&Value> {
        if let Syntax::Literal(value) | Syntax::Decimal(value, _) = &self.syntax { Some(value) } else { None }
    }

    /// Rebuilds the expression with each direct part replaced.
    pub fn map(&self, mut change: impl FnMut(&Self) -> Result<Self>) -> Result<Self> {
        let mut copy = self.clone();
        for part in copy.parts_mut() {
            *part = change(part)?;
        }
        Ok(copy)
    }

    fn parts_mut(&mut self) -> Vec<&mut Self> {
        use Syntax::*;
        match &mut self.syntax {
            Literal(_) | Decimal(..) | Name(_) => Vec::new(),
            List(items) | Call(_, items) => items.iter_mut().collect(),
            Negate(inner) | Not(inner) | Field(inner, _) => vec![inner],
            Arithmetic(_, pair) | And(pair) | Or(pair) | Range(pair) | Index(pair) => pair.iter_mut().collect(),
            If(three) => three.iter_mut().collect(),
            Compare(first, rest) => {
                std::iter::once(&mut **first).chain(rest.iter_mut().map(|(_, next)| next)).collect()
            }
            Comprehension(item, clauses) => std::iter::once(&mut **item)
                .chain(clauses.iter_mut().map(|(Clause::For(_, part) | Clause::If(part))| part))
                .collect(),
        }
    }

    /// Calls `visit` on the expression and on everything inside it.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        use Syntax::*;
        visit(self);
        match &self.syntax {
            Literal(_) | Decimal(..) | Name(_) => {}
            List(items) | Call(_, items) => items.iter().for_each(|item| item.walk(visit)),
            Negate(inner) | Not(inner) | Field(inner, _) => inner.walk(visit),
            Arithmetic(_, pair) | And(pair) | Or(pair) | Range(pair) | Index(pair) => {
                pair.iter().for_each(|item| item.walk(visit))
            }
            If(three) => three.iter().for_each(|item| item.walk(visit)),
            Compare(first, rest) => {
                std::iter::once(&**first).chain(rest.iter().map(|(_, next)| next)).for_each(|item| item.walk(visit))
            }
            Comprehension(item, clauses) => {
                item.walk(visit);
                clauses.iter().for_each(|(Clause::For(_, part) | Clause::If(part))| part.walk(visit));
            }
        }
    }

    /// The names in it, each once, with where each first stands.
    pub fn names(&self) -> Vec<(String, Range<usize>)> {
        let mut names: Vec<(String, Range<usize>)> = Vec::new();
        self.walk(&mut |part| match &part.syntax {
            Syntax::Name(name) if names.iter().all(|(seen, _)| seen != name) => {
                names.push((name.clone(), part.span.clone()))
            }
            _ => {}
        });
        names
    }
}
