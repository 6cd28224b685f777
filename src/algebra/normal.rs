//! A quotient of polynomials in lowest terms, which is the normal form of a rational function.

use super::polynomial::Polynomial;
use crate::base::budget::Budget;
use crate::base::diagnostic::Result;
use crate::number::{Number, division_by_zero};

#[derive(Clone, Debug, PartialEq)]
pub struct Quotient {
    pub top: Polynomial,
    /// It is primitive, so a constant one is 1.
    pub bottom: Polynomial,
}

impl From<Polynomial> for Quotient {
    fn from(top: Polynomial) -> Self {
        Self { top, bottom: Polynomial::one() }
    }
}

impl From<Number> for Quotient {
    fn from(value: Number) -> Self {
        Polynomial::constant(value).into()
    }
}

impl Quotient {
    pub fn new(mut top: Polynomial, mut bottom: Polynomial, budget: &Budget) -> Result<Self> {
        if bottom.is_zero() {
            return Err(division_by_zero());
        } else if !bottom.is_constant() {
            let shared = top.gcd(&bottom, budget)?;
            top = top.without(&shared, budget)?;
            bottom = bottom.without(&shared, budget)?;
        }
        let unit = bottom.unit();
        Ok(Self { top: top.over(&unit, budget)?, bottom: bottom.over(&unit, budget)? })
    }

    pub fn polynomial(&self) -> Option<&Polynomial> {
        self.bottom.is_constant().then_some(&self.top)
    }

    pub fn as_constant(&self) -> Option<Number> {
        self.polynomial()?.as_constant()
    }

    pub fn unknowns(&self) -> Vec<usize> {
        let all: std::collections::BTreeSet<usize> =
            [self.top.unknowns(), self.bottom.unknowns()].concat().into_iter().collect();
        all.into_iter().collect()
    }
}
