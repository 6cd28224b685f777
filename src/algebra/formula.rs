//! A formula as it was written. It keeps its shape, so that its form can be judged.

use std::ops::{Add, Div, Mul, Neg, Sub};
use std::sync::Arc;

use super::function::Function;
use super::print::printed::Printed;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::number::{Operator, Rational};

/// Two formulas are `==` when they are written alike. `likeness` says whether they are equal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Formula(Arc<Measured>);

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Measured {
    size: usize,
    has_variables: bool,
    node: Node,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Node {
    /// Never negative.
    Numeral(Rational, Numeral),
    Constant(Constant),
    Variable(Arc<str>),
    Negate(Formula),
    Binary(Operator, [Formula; 2]),
    Call(Function, Vec<Formula>),
    /// Something that `show` prints inside a formula, and that has no value, such as `f(x)`.
    Quoted(Printed),
}

/// How a number is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Numeral {
    Whole,
    Decimal {
        places: usize,
    },
    Repeating,
    Percent,
    Mixed {
        lowest: bool,
    },
    /// With an exponent, as in `1.2e3`; normal if the first part is from 1 to under 10.
    Exponent {
        normal: bool,
        figures: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Constant {
    Pi,
    E,
    I,
    Infinity,
}

/// One of the things that a product multiplies or divides by.
#[derive(Clone, Copy)]
pub struct Factor<'a> {
    pub formula: &'a Formula,
    pub is_below: bool,
}

/// Everything that walks a formula recurses, so its size is capped.
const LARGEST: usize = 4_000;

impl Node {
    fn parts(&self) -> &[Formula] {
        match self {
            Self::Numeral(..) | Self::Constant(_) | Self::Variable(_) | Self::Quoted(_) => &[],
            Self::Negate(inner) => std::slice::from_ref(inner),
            Self::Binary(_, pair) => pair,
            Self::Call(_, arguments) => arguments,
        }
    }
}

impl From<Node> for Formula {
    fn from(node: Node) -> Self {
        let size = node.parts().iter().fold(1usize, |size, part| size.saturating_add(part.size()));
        let has_variables =
            matches!(node, Node::Variable(_) | Node::Quoted(_)) || node.parts().iter().any(Self::has_variables);
        Self(Arc::new(Measured { size, has_variables, node }))
    }
}

impl Formula {
    pub fn small(value: i64) -> Self {
        Self::fraction(&Rational::Small(value))
    }

    /// A whole number, a quotient of two, or a decimal if it prints as one.
    pub fn fraction(value: &Rational) -> Self {
        let whole = |whole: Rational| Self::from(Node::Numeral(whole, Numeral::Whole));
        let size = match value.printed_places() {
            Some(places) => Node::Numeral(value.abs(), Numeral::Decimal { places }).into(),
            None if value.is_integer() => whole(value.abs()),
            None => whole(value.abs().numerator().into()) / whole(value.denominator().into()),
        };
        size.signed(value.is_negative())
    }

    pub fn variable(name: &str) -> Self {
        Node::Variable(name.into()).into()
    }

    pub fn constant(constant: Constant) -> Self {
        Node::Constant(constant).into()
    }

    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Node::Binary(operator, [left, right]).into()
    }

    pub fn call(function: Function, arguments: Vec<Self>) -> Self {
        match (function, &arguments[..]) {
            (Function::Exp, [exponent]) => Self::constant(Constant::E).pow(exponent.clone()),
            _ => Node::Call(function, arguments).into(),
        }
    }

    pub fn through(&self, function: Function) -> Self {
        Self::call(function, vec![self.clone()])
    }

    pub fn pow(&self, exponent: Self) -> Self {
        Self::binary(Operator::Power, self.clone(), exponent)
    }

    pub fn squared(&self) -> Self {
        self.pow(Self::small(2))
    }

    pub fn signed(self, minus: bool) -> Self {
        if minus { -self } else { self }
    }

    /// Each term has `true` beside it if it is subtracted.
    pub fn sum(terms: impl IntoIterator<Item = (bool, Self)>) -> Self {
        let mut terms = terms.into_iter();
        let Some((minus, first)) = terms.next() else { return Self::small(0) };
        terms.fold(first.signed(minus), |sum, (minus, term)| if minus { sum - term } else { sum + term })
    }

    pub fn product(factors: impl IntoIterator<Item = Self>) -> Self {
        factors.into_iter().reduce(Mul::mul).unwrap_or_else(|| Self::small(1))
    }

    pub fn node(&self) -> &Node {
        &self.0.node
    }

    pub fn parts(&self) -> &[Self] {
        self.node().parts()
    }

    /// How many numbers, letters and operations it has.
    pub fn size(&self) -> usize {
        self.0.size
    }

    /// Pays for a formula that was just made, and checks its size.
    pub fn charged(self, budget: &Budget) -> Result<Self> {
        budget.step(10)?;
        if self.size() > LARGEST {
            return Err(Diagnostic::new(Kind::Budget, "this formula is too long for anyone to write")
                .hint("ask for something simpler"));
        }
        Ok(self)
    }

    pub fn has_variables(&self) -> bool {
        self.0.has_variables
    }

    pub fn has_variable(&self, name: &str) -> bool {
        self.has_variables() && (self.name() == Some(name) || self.parts().iter().any(|part| part.has_variable(name)))
    }

    /// Each once, in the order in which they first stand.
    pub fn variables(&self) -> Vec<String> {
        let names: indexmap::IndexSet<&str> = self.all().into_iter().filter_map(Self::name).collect();
        names.into_iter().map(String::from).collect()
    }

    /// The variable that it is.
    pub fn name(&self) -> Option<&str> {
        if let Node::Variable(name) = self.node() { Some(name) } else { None }
    }

    /// The formula and everything inside it, outermost first.
    pub fn all(&self) -> Vec<&Self> {
        let mut all = Vec::with_capacity(self.size());
        let mut pending = vec![self];
        while let Some(next) = pending.pop() {
            all.push(next);
            pending.extend(next.parts().iter().rev());
        }
        all
    }

    pub fn any(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self) || self.parts().iter().any(|part| part.any(test))
    }

    pub fn count(&self, test: impl Fn(&Self) -> bool) -> usize {
        self.all().into_iter().filter(|part| test(part)).count()
    }

    /// Rebuilds it with each direct part replaced.
    pub fn try_map<E>(
        &self,
        mut change: impl FnMut(&Self) -> std::result::Result<Self, E>,
    ) -> std::result::Result<Self, E> {
        Ok(match self.node() {
            Node::Negate(inner) => -change(inner)?,
            Node::Binary(operator, [left, right]) => Self::binary(*operator, change(left)?, change(right)?),
            Node::Call(function, arguments) => {
                Self::call(*function, arguments.iter().map(change).collect::<std::result::Result<_, E>>()?)
            }
            _ => self.clone(),
        })
    }

    pub fn map(&self, mut change: impl FnMut(&Self) -> Self) -> Self {
        let Ok(changed) = self.try_map::<std::convert::Infallible>(|part| Ok(change(part)));
        changed
    }

    pub fn replaced(&self, old: &Self, new: &Self) -> Self {
        if self == old { new.clone() } else { self.map(|part| part.replaced(old, new)) }
    }

    pub fn with(&self, variable: &str, value: &Self) -> Self {
        self.replaced(&Self::variable(variable), value)
    }

    pub fn unsigned(&self) -> &Self {
        if let Node::Negate(inner) = self.node() { inner } else { self }
    }

    pub fn is_negated(&self) -> bool {
        matches!(self.node(), Node::Negate(_))
    }

    pub fn numeral(&self) -> Option<(&Rational, Numeral)> {
        if let Node::Numeral(value, style) = self.node() { Some((value, *style)) } else { None }
    }

    /// The whole number that it is written as, without its sign.
    pub fn whole(&self) -> Option<&Rational> {
        self.unsigned().numeral().filter(|(_, style)| *style == Numeral::Whole).map(|(value, _)| value)
    }

    pub fn is(&self, small: i64) -> bool {
        self.numeral().is_some_and(|(value, _)| value.small() == Some(small))
    }

    /// Its value, if it is written as one number or as a quotient of two.
    pub fn rational(&self) -> Option<Rational> {
        match self.node() {
            Node::Numeral(value, _) => Some(value.clone()),
            Node::Negate(inner) => inner.rational().map(|value| -&value),
            Node::Binary(Operator::Divide, [top, bottom]) => top.rational()?.divide(&bottom.rational()?).ok(),
            _ => None,
        }
    }

    pub fn operands(&self, operator: Operator) -> Option<&[Self; 2]> {
        match self.node() {
            Node::Binary(own, pair) if *own == operator => Some(pair),
            _ => None,
        }
    }

    pub fn arguments(&self, function: Function) -> Option<&[Self]> {
        match self.node() {
            Node::Call(own, arguments) if *own == function => Some(arguments),
            _ => None,
        }
    }

    pub fn is_sum(&self) -> bool {
        matches!(self.node(), Node::Binary(Operator::Add | Operator::Subtract, _))
    }

    /// Its terms, with `true` beside those that are subtracted. A sum in brackets after a sign is one term.
    pub fn terms(&self) -> Vec<(bool, &Self)> {
        let mut terms = Vec::new();
        let mut rest = self;
        while let Node::Binary(operator @ (Operator::Add | Operator::Subtract), [left, right]) = rest.node() {
            terms.push((*operator == Operator::Subtract, right));
            rest = left;
        }
        terms.push((false, rest));
        terms.reverse();
        terms
    }

    /// What it multiplies and divides, without their signs.
    pub fn factors(&self) -> Vec<Factor<'_>> {
        match self.node() {
            Node::Negate(inner) => inner.factors(),
            Node::Binary(Operator::Multiply, [left, right]) => [left.factors(), right.factors()].concat(),
            Node::Binary(Operator::Divide, [top, bottom]) => {
                let turned = bottom.factors().into_iter().map(|factor| Factor { is_below: !factor.is_below, ..factor });
                top.factors().into_iter().chain(turned).collect()
            }
            _ => vec![Factor { formula: self, is_below: false }],
        }
    }

    /// The factors of a product that are numbers, with its sign, and the others: `-2x/3` is `-2/3` and `x`.
    pub fn coefficient_and_rest(&self) -> (Self, Self) {
        let is_number =
            |factor: &Factor| !factor.formula.has_variables() && *factor.formula.node() != Node::Constant(Constant::I);
        let product = |factors: Vec<Factor>| {
            let side = |is_below: bool| {
                Self::product(
                    factors.iter().filter(|factor| factor.is_below == is_below).map(|factor| factor.formula.clone()),
                )
            };
            if factors.iter().any(|factor| factor.is_below) { side(false) / side(true) } else { side(false) }
        };
        let (numbers, others) = self.factors().into_iter().partition(is_number);
        (product(numbers).signed(self.minus_signs() % 2 == 1), product(others))
    }

    /// How many minus signs its factors have.
    pub fn minus_signs(&self) -> usize {
        match self.node() {
            Node::Negate(inner) => 1 + inner.minus_signs(),
            Node::Binary(Operator::Multiply | Operator::Divide, pair) => pair.iter().map(Self::minus_signs).sum(),
            _ => 0,
        }
    }

    /// What it is a power of, or else itself.
    pub fn base(&self) -> &Self {
        self.operands(Operator::Power).map_or(self, |[base, _]| base)
    }

    /// What it is a root of, and the root's degree.
    pub fn as_root(&self) -> Option<(&Self, Rational)> {
        match self.node() {
            Node::Call(Function::Sqrt, arguments) => Some((arguments.first()?, Rational::Small(2))),
            Node::Call(Function::Root, arguments) => Some((arguments.first()?, arguments.get(1)?.rational()?)),
            _ => None,
        }
    }

    pub fn root(&self, degree: &Rational) -> Self {
        match degree.small() {
            Some(1) => self.clone(),
            Some(2) => self.through(Function::Sqrt),
            _ => Self::call(Function::Root, vec![self.clone(), Self::fraction(degree)]),
        }
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $operator:ident) => {
        impl $trait for Formula {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self::binary(Operator::$operator, self, other)
            }
        }
    };
}

operator!(Add, add, Add);
operator!(Sub, sub, Subtract);
operator!(Mul, mul, Multiply);
operator!(Div, div, Divide);

impl Neg for Formula {
    type Output = Self;

    fn neg(self) -> Self {
        Node::Negate(self).into()
    }
}
