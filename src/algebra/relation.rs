//! Equations and inequalities.

use std::cmp::Ordering;

use super::formula::Formula;
use super::likeness::{Likeness, likeness};
use super::print::{Level, Notation, Printed};
use super::ring::Ring;
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::number::Operator;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Relation {
    pub left: Formula,
    pub sign: Sign,
    pub right: Formula,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sign {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Sign {
    #[inline]
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }

    /// The sign that says the same with the sides swapped.
    pub fn flipped(self) -> Self {
        match self {
            Self::Less => Self::Greater,
            Self::AtMost => Self::AtLeast,
            Self::Greater => Self::Less,
            Self::AtLeast => Self::AtMost,
            same => same,
        }
    }

    pub fn is_order(self) -> bool {
        self != self.flipped()
    }

    /// In plain text an equation has one `=`, as students type it.
    pub fn symbol(self, notation: Notation) -> &'static str {
        let (plain, latex) = match self {
            Self::Equal => ("=", "="),
            Self::Unequal => ("!=", "\\ne"),
            Self::Less => ("<", "<"),
            Self::AtMost => ("<=", "\\le"),
            Self::Greater => (">", ">"),
            Self::AtLeast => (">=", "\\ge"),
        };
        if notation == Notation::Latex { latex } else { plain }
    }
}

impl Relation {
    pub fn printed(&self, notation: Notation) -> Printed {
        let [left, right] = [&self.left, &self.right].map(|side| side.printed(notation).text);
        Printed::new(format!("{left} {} {right}", self.sign.symbol(notation)), Level::Condition)
    }

    pub fn try_map<E>(
        &self,
        mut change: impl FnMut(&Formula) -> std::result::Result<Formula, E>,
    ) -> std::result::Result<Self, E> {
        Ok(Self { left: change(&self.left)?, sign: self.sign, right: change(&self.right)? })
    }

    pub fn difference(&self) -> Formula {
        self.left.clone() - self.right.clone()
    }

    pub fn flipped(&self) -> Self {
        Self { left: self.right.clone(), sign: self.sign.flipped(), right: self.left.clone() }
    }

    /// The variable that stands alone on its left, and nowhere on its right.
    pub fn subject(&self) -> Option<&str> {
        self.left.name().filter(|name| !self.right.has_variable(name))
    }

    /// With that variable alone on the left, if it is alone on either side.
    pub fn with_subject(&self, variable: &str) -> Option<Self> {
        [self.clone(), self.flipped()].into_iter().find(|relation| relation.subject() == Some(variable))
    }

    /// Solved for a variable in which it is linear. An inequality needs a number for its coefficient.
    pub fn solved_for(&self, variable: &str, budget: &Budget) -> Result<Option<Self>> {
        let ring = &mut Ring::new(budget);
        let unknown = ring.unknown(variable);
        let quotient = ring.read(&self.difference())?;
        let times = quotient.top.coefficient(unknown, 1);
        let is_linear = ring.depending_on(variable, &quotient) == [unknown] && quotient.top.degree(unknown) == 1;
        if !is_linear || (self.sign.is_order() && !(times.is_constant() && quotient.bottom.is_constant())) {
            return Ok(None);
        }
        let right = (-ring.write(&quotient.top.coefficient(unknown, 0))? / ring.write(&times)?).cancelled(budget)?;
        let sign = if times.leading().is_negative() { self.sign.flipped() } else { self.sign };
        Ok(Some(Self { left: Formula::variable(variable), sign, right }))
    }

    /// Letters on the left and a number on the right, with whole coefficients that share no factor
    /// and a positive one first.
    pub fn in_standard_form(&self, budget: &Budget) -> Result<Self> {
        let ring = &mut Ring::new(budget);
        let difference = ring.read(&self.difference())?.top;
        let mut polynomial = difference.primitive(budget)?;
        let mut is_flipped = difference.unit().is_negative();
        if ring.write(&polynomial)?.terms()[0].1.is_negated() {
            polynomial = polynomial.scaled(&crate::number::Number::small(-1), budget)?;
            is_flipped = !is_flipped;
        }
        let constant =
            polynomial.terms().find(|(monomial, _)| monomial.is_empty()).map(|(_, constant)| Formula::of(constant));
        let right = (-constant.unwrap_or_else(|| Formula::small(0))).textbook(budget)?;
        let left = (ring.write(&polynomial)? + right.clone()).textbook(budget)?;
        Ok(Self { left, sign: if is_flipped { self.sign.flipped() } else { self.sign }, right })
    }

    /// Whether one comes from the other by moving terms and multiplying through; `None` if that is not known.
    pub fn is_equivalent(&self, other: &Self, budget: &Budget) -> Result<Option<bool>> {
        if let Some(subject) = self.subject()
            && let Some(solved) =
                other.with_subject(subject).map_or_else(|| other.solved_for(subject, budget), |own| Ok(Some(own)))?
        {
            return Ok(match likeness(&self.right, &solved.right, budget)? {
                Likeness::Equal => Some(self.sign == solved.sign),
                Likeness::DiffersAt(_) => Some(false),
                _ => None,
            });
        }
        let ring = &mut Ring::with_identities(budget);
        let own = ring.read(&self.difference())?;
        let others = ring.read(&other.difference())?;
        if own.top.primitive(budget)? != others.top.primitive(budget)? {
            return Ok((ring.has_only_letters() || others.top.is_constant()).then_some(false));
        } else if !self.sign.is_order() || own.top.is_zero() {
            return Ok(Some(self.sign == other.sign));
        }
        let factor = ring.apply(Operator::Divide, &own, &others)?.as_constant();
        Ok(factor.map(|factor| self.sign == if factor.is_negative() { other.sign.flipped() } else { other.sign }))
    }
}
