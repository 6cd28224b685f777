//! A formula by cases. Each case is a list: its value, and then the comparisons that must all hold.

use super::shape::Shape;
use super::{Compound, Value};
use crate::algebra::Relation;
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Result, undefined};
use crate::number::Number;

/// The first case whose conditions hold is the one that counts.
pub struct Case {
    pub value: Value,
    pub conditions: Vec<Relation>,
}

impl Case {
    pub fn holds_at(&self, point: &[(String, Number)], budget: &Budget) -> Result<bool> {
        for Relation { left, sign, right } in &self.conditions {
            if !sign.holds(left.value_at(point, budget)?.cmp(&right.value_at(point, budget)?)) {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

pub fn no_case() -> Diagnostic {
    undefined("none of the cases holds")
}

impl Compound {
    pub fn cases(&self) -> Vec<Case> {
        let relation =
            |item: Value| if let Value::Relation(relation) = item { Some(Relation::clone(&relation)) } else { None };
        let case = |row: Value| {
            let row = row.items()?;
            Some(Case { value: row.at(0), conditions: row.iter().skip(1).filter_map(relation).collect() })
        };
        self.items.iter().filter_map(case).collect()
    }
}

impl Value {
    pub fn by_cases(cases: Vec<Case>) -> Self {
        let row = |Case { value, conditions }| {
            Self::list(std::iter::once(value).chain(conditions.into_iter().map(|own| Self::Relation(own.into()))))
        };
        Self::compound(Shape::Cases, cases.into_iter().map(row).collect())
    }

    pub fn cases(&self) -> Option<Vec<Case>> {
        match self {
            Self::Compound(compound) if compound.shape == Shape::Cases => Some(compound.cases()),
            _ => None,
        }
    }
}
