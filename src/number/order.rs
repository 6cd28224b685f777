//! Compares and rounds numbers, refining their estimates until those decide.

use std::cmp::Ordering;

use super::Number;
use super::rational::Rational;
use super::written::{last_bits, precisions};
use crate::base::diagnostic::Result;

impl Number {
    /// `last` gives the precision at which numbers of some height are taken to be equal.
    fn order(&self, other: &Self, last: fn(u64) -> usize) -> Ordering {
        let side = |number: &Self| match number {
            Self::Infinite { negative } => 1 - 2 * i8::from(*negative),
            _ => 0,
        };
        match (self, other) {
            (Self::Rational(a), Self::Rational(b)) => a.cmp(b),
            (Self::Infinite { .. }, _) | (_, Self::Infinite { .. }) => side(self).cmp(&side(other)),
            (Self::Complex(_), _) | (_, Self::Complex(_)) => {
                let [a, b] = [self, other].map(Self::parts);
                a[0].order(&b[0], last).then_with(|| a[1].order(&b[1], last))
            }
            _ if self.is_written_as(other) => Ordering::Equal,
            _ => {
                // Distinct canonical forms are distinct numbers, however close.
                let are_distinct = self.is_canonical() && other.is_canonical();
                let last = if are_distinct { usize::MAX } else { last(self.height().max(other.height())) };
                let decided = precisions(last).find_map(|bits| self.estimate(bits).order(&other.estimate(bits)));
                decided.unwrap_or(Ordering::Equal)
            }
        }
    }

    /// Equality to 30 digits or more, for formulas that are compared at many points.
    pub fn agrees_with(&self, other: &Self) -> bool {
        self.order(other, |height| 100 + 3 * height as usize).is_eq()
    }

    pub fn floor(&self) -> Result<Rational> {
        if let Some(rational) = self.on_the_line()?.rational() {
            return Ok(rational.floor());
        }
        let nearest = self.close_fraction(4)?.round(0);
        Ok(if *self < nearest.clone().into() { &nearest - &Rational::ONE } else { nearest })
    }

    pub fn ceil(&self) -> Result<Rational> {
        let floor = self.floor()?;
        Ok(if *self == floor.clone().into() { floor } else { &floor + &Rational::ONE })
    }

    /// Rounds to some decimal places; halves go away from zero.
    pub fn round(&self, places: i32) -> Result<Rational> {
        if let Some(rational) = self.on_the_line()?.rational() {
            return Ok(rational.round(places));
        }
        let unit = Rational::power_of_ten(-places);
        let below = &self.close_fraction(4 * places.max(0) as isize + 4)?.divide(&unit)?.floor() * &unit;
        let halfway = &below + &(&unit * &Rational::new(1, 2u8));
        Ok(match self.cmp(&halfway.clone().into()) {
            Ordering::Less => below,
            Ordering::Equal => halfway.round(places),
            Ordering::Greater => &below + &unit,
        })
    }

    /// The decimal places that leave it with so many significant figures.
    pub fn places_for(&self, figures: u8) -> Result<i32> {
        let near = self.approximately()?;
        let places = i32::from(figures) - 1 - near.exponent();
        // 9.996 to three figures is 10.0.
        Ok(if self.round(places)?.exponent() > near.exponent() { places - 1 } else { places })
    }
}

/// Complex numbers are sorted by their real parts, then by their imaginary ones.
impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.order(other, last_bits)
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Number {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Rational(_) | Self::Surd(_), Self::Rational(_) | Self::Surd(_)) => self.is_written_as(other),
            _ => self.cmp(other).is_eq(),
        }
    }
}

impl Eq for Number {}
