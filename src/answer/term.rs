//! A typed answer as a tree that remembers how it was written.

use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};
use crate::expr::{Value, arithmetic, library};
use crate::number::{Operator, Rational};

#[derive(Clone, Debug)]
pub enum Term {
    Number(Rational, Numeral),
    /// Something with no form to judge: a word, a constant, an interval.
    Value(Value),
    Variable(String),
    Negate(Box<Term>),
    Binary(Operator, Box<[Term; 2]>),
    Call(&'static library::Function, Vec<Term>),
    List(Vec<Term>),
    Set(Vec<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numeral {
    Whole,
    /// Repeating decimals too.
    Decimal,
    Percent,
    Mixed {
        lowest: bool,
    },
    /// With an exponent, as in `1.2e3`; normal if the first part is from 1 to under 10.
    Exponent {
        normal: bool,
    },
}

impl Term {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new([left, right]))
    }

    /// Its value where the variables have the values of `point`.
    pub fn eval(&self, point: &[(&str, Value)], budget: &Budget) -> Result<Value> {
        let all = |terms: &[Self]| terms.iter().map(|term| term.eval(point, budget)).collect::<Result<Vec<_>>>();
        budget.step(1)?;
        match self {
            Self::Number(number, _) => Ok(number.clone().into()),
            Self::Value(value) => Ok(value.clone()),
            Self::Variable(name) => {
                let found = point.iter().find(|(variable, _)| variable == name);
                found.map(|(_, value)| value.clone()).ok_or_else(|| error!("`{name}` has no value"))
            }
            Self::Negate(inner) => Ok(inner.eval(point, budget)?.as_number()?.negated(budget)?.into()),
            Self::Binary(operator, pair) => {
                arithmetic(*operator, &pair[0].eval(point, budget)?, &pair[1].eval(point, budget)?, budget)
            }
            Self::Call(function, arguments) => function.call(&all(arguments)?, budget),
            Self::List(items) => all(items).map(Value::list),
            Self::Set(members) => all(members).map(Value::set),
        }
    }

    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Number(..) | Self::Value(_) | Self::Variable(_) => &[],
            Self::Negate(inner) => std::slice::from_ref(inner),
            Self::Binary(_, pair) => &pair[..],
            Self::Call(_, items) | Self::List(items) | Self::Set(items) => items,
        }
    }

    /// How many of the term and all inside it pass a test.
    pub fn count(&self, test: &impl Fn(&Self) -> bool) -> usize {
        usize::from(test(self)) + self.parts().iter().map(|part| part.count(test)).sum::<usize>()
    }

    pub fn variable_count(&self) -> usize {
        self.count(&|term| matches!(term, Self::Variable(_)))
    }

    pub fn unsigned(&self) -> &Self {
        if let Self::Negate(inner) = self { inner } else { self }
    }

    /// The whole number that it is written as, without its sign.
    pub fn whole(&self) -> Option<&Rational> {
        if let Self::Number(number, Numeral::Whole) = self.unsigned() { Some(number) } else { None }
    }

    pub fn operands(&self, operator: Operator) -> Option<&[Self; 2]> {
        match self {
            Self::Binary(own, pair) if *own == operator => Some(pair),
            _ => None,
        }
    }

    /// What a chain of the given operators joins, without signs.
    pub fn chain(&self, operators: &[Operator]) -> Vec<&Self> {
        match self {
            Self::Negate(inner) if operators.contains(&Operator::Multiply) => inner.chain(operators),
            Self::Binary(operator, pair) if operators.contains(operator) => {
                pair.iter().flat_map(|part| part.chain(operators)).collect()
            }
            _ => vec![self.unsigned()],
        }
    }
}
