//! How a mistake comes from the key, so that the same can be done to other options.

use crate::base::budget::{Budget, Limits};
use crate::number::Rational;
use crate::problem::Key;

pub enum Slip {
    Times(Rational),
    Plus(Rational),
}

impl Slip {
    pub fn between(key: &Key, mistake: &Key) -> Option<Self> {
        let budget = &Budget::new(Limits::TYPED);
        let ratio = mistake.real()?.over(key.real()?, budget).ok().and_then(|ratio| ratio.rational().cloned());
        let is_simple = |ratio: &Rational| {
            let top = Rational::from(ratio.abs().numerator());
            let bottom = Rational::from(ratio.denominator());
            top.clone().min(bottom.clone()) == Rational::ONE && top.max(bottom) <= Rational::Small(12)
        };
        match ratio {
            Some(ratio) if is_simple(&ratio) => Some(Self::Times(ratio)),
            _ => {
                let difference = mistake.real()?.minus(key.real()?, budget).ok()?;
                difference.rational().filter(|by| by.is_integer()).cloned().map(Self::Plus)
            }
        }
    }

    pub fn undone(&self) -> Option<Self> {
        match self {
            Self::Times(factor) => Rational::ONE.divide(factor).ok().map(Self::Times),
            Self::Plus(amount) => Some(Self::Plus(-amount)),
        }
    }

    /// `None` if that gives another kind of number, or changes a sign that the slip did not.
    pub fn made_in(&self, key: &Key) -> Option<Key> {
        let budget = &Budget::new(Limits::TYPED);
        let old = key.real()?;
        let new = match self {
            Self::Times(factor) => old.times(&factor.clone().into(), budget).ok()?,
            Self::Plus(amount) => old.plus(&amount.clone().into(), budget).ok()?,
        };
        let keeps_sign = matches!(self, Self::Times(_)) || (new.is_negative() == old.is_negative() && !new.is_zero());
        (keeps_sign && new.is_integer() == old.is_integer()).then(|| key.with_value(new.into()))
    }
}
