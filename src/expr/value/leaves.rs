//! Reaches the numbers and formulas inside a value.

use super::cases::no_case;
use super::{LONGEST_RANGE, List, Value};
use crate::algebra::{Formula, Interval, Intervals};
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::number::{Number, Rational};

impl Value {
    /// A formula, or its number if it has no variable.
    pub fn of_formula(formula: Formula, budget: &Budget) -> Result<Self> {
        if formula.has_variables() {
            formula.charged(budget).map(Self::Formula)
        } else {
            formula.value(budget).map(Self::Number)
        }
    }

    pub fn as_formula(&self) -> Result<Formula> {
        match self {
            Self::Formula(formula) => Ok(formula.clone()),
            Self::Number(number) => Ok(Formula::of(number)),
            _ => Err(self.is_not("a formula or a number")),
        }
    }

    pub fn has_formula(&self) -> bool {
        match self {
            Self::Formula(_) | Self::Relation(_) => true,
            _ => self.inside().and_then(List::stored).is_some_and(|items| items.iter().any(Self::has_formula)),
        }
    }

    /// Whether it is an equation or an inequality, or has one among its items.
    pub fn has_equation(&self) -> bool {
        let is_equation = |value: &Self| matches!(value, Self::Relation(_));
        let items = self.items().and_then(|items| items.stored()).unwrap_or_default();
        is_equation(self) || items.iter().any(is_equation)
    }

    /// Its numbers and formulas, in reading order.
    pub fn leaves(&self) -> Vec<Self> {
        let mut leaves = Vec::new();
        let collected = self.try_map(&mut |leaf| {
            leaves.push(leaf.clone());
            Ok(leaf.clone())
        });
        collected.map_or(Vec::new(), |_| leaves)
    }

    /// The letters in its formulas, each once.
    pub fn variables(&self) -> Vec<String> {
        let formulas = self
            .leaves()
            .into_iter()
            .filter_map(|leaf| if let Self::Formula(formula) = leaf { Some(formula) } else { None });
        let names: indexmap::IndexSet<String> = formulas.flat_map(|formula| formula.variables()).collect();
        names.into_iter().collect()
    }

    /// With each number and formula changed. A set of formulas keeps its order.
    pub fn try_map(&self, change: &mut dyn FnMut(&Self) -> Result<Self>) -> Result<Self> {
        let mut all = |items: &List| items.iter().map(|item| item.try_map(change)).collect::<Result<Vec<_>>>();
        Ok(match self {
            Self::Number(_) | Self::Formula(_) => change(self)?,
            Self::List(items) if items.stored().is_none() && items.len() > LONGEST_RANGE => self.clone(),
            Self::List(items) => Self::list(all(items)?),
            Self::Set(members) => match all(members)? {
                members if members.iter().any(Self::has_formula) => Self::Set(List::new(members).into()),
                members => Self::set(members),
            },
            Self::Position(position) => Self::position(&position.shape, all(&position.state)?),
            Self::Compound(compound) => Self::compound(compound.shape.clone(), all(&compound.items)?),
            Self::Relation(relation) => {
                Self::Relation(relation.try_map(|side| change(&Self::Formula(side.clone()))?.as_formula())?.into())
            }
            Self::Intervals(intervals) => {
                // An end is a number, however it would be written.
                let mut end = |end: &Number| match end.is_finite() {
                    true => change(&end.clone().into())
                        .map(|changed| changed.as_number().cloned().unwrap_or_else(|_| end.clone())),
                    false => Ok(end.clone()),
                };
                let piece =
                    |piece: &Interval| Ok(Interval { low: end(&piece.low)?, high: end(&piece.high)?, ..*piece });
                Self::Intervals(
                    Intervals::new(intervals.pieces().iter().map(piece).collect::<Result<Vec<_>>>()?).into(),
                )
            }
            Self::Bool(_) | Self::Text(_) | Self::Pattern(_) | Self::Person(_) => self.clone(),
        })
    }

    /// A list, set or compound value with other items in place of its own.
    pub fn with_items(&self, items: Vec<Self>) -> Self {
        match self {
            Self::Set(_) => Self::Set(List::new(items).into()),
            Self::Compound(compound) => Self::compound(compound.shape.clone(), items),
            _ => Self::list(items),
        }
    }

    /// With each formula worked out at a point. An equation stays as it is.
    pub fn at(&self, point: &[(String, Number)], budget: &Budget) -> Result<Self> {
        if let Some(cases) = self.cases() {
            for case in cases {
                if case.holds_at(point, budget)? {
                    return case.value.at(point, budget);
                }
            }
            return Err(no_case());
        }
        match self {
            _ if !self.has_formula() || matches!(self, Self::Relation(_)) => Ok(self.clone()),
            _ => self.try_map(&mut |leaf| match leaf {
                Self::Formula(formula) => formula.value_at(point, budget).map(Self::Number),
                number => Ok(number.clone()),
            }),
        }
    }

    /// In the expression language, with every decimal as a fraction.
    pub fn literal(&self) -> String {
        if self.rational().is_some_and(|number| number.printed_places().is_none()) {
            self.to_string()
        } else {
            self.with_fractions().to_string()
        }
    }

    /// The most places that any of its numbers prints with, if any is a decimal.
    pub fn printed_places(&self) -> Option<usize> {
        self.leaves().iter().filter_map(|leaf| leaf.rational()?.printed_places()).max()
    }

    pub fn with_fractions(&self) -> Self {
        self.with_rationals(|number| number.printed_to(0))
    }

    /// With a decimal, of at least so many places, for each number that has a short one.
    pub fn with_decimals(&self, places: usize) -> Self {
        self.with_rationals(|number| {
            number.printed_to(number.printed_to(0).as_decimal().printed_places().map_or(0, |own| own.max(places)))
        })
    }

    fn with_rationals(&self, change: impl Fn(&Rational) -> Rational) -> Self {
        let changed =
            self.try_map(&mut |leaf| Ok(leaf.rational().map_or_else(|| leaf.clone(), |number| change(number).into())));
        changed.unwrap_or_else(|_| self.clone())
    }
}
