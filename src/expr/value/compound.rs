//! The values that school mathematics writes as several numbers: vectors, ratios, times and the like.

use std::cmp::Ordering;
use std::sync::Arc;

use super::shape::{Dial, MOST_NUMERAL_PLACES, Shape};
use super::{Compound, List, Value};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Result, error, undefined};
use crate::number::{Measure, Number, Rational};

const MINUTES_IN_A_DAY: i64 = 24 * 60;

impl Value {
    pub fn compound(shape: Shape, items: Vec<Self>) -> Self {
        Self::Compound(Arc::new(Compound { shape, items: Arc::new(List::new(items)) }))
    }

    pub fn shape(&self) -> Option<&Shape> {
        if let Self::Compound(compound) = self { Some(&compound.shape) } else { None }
    }

    /// A time of day, from the minutes since some midnight.
    pub fn time(minutes: i64, seconds: Option<i64>, dial: Dial) -> Self {
        let carried = seconds.map_or(0, |seconds| seconds.div_euclid(60).rem_euclid(MINUTES_IN_A_DAY));
        let minutes = (minutes.rem_euclid(MINUTES_IN_A_DAY) + carried) % MINUTES_IN_A_DAY;
        let items = [minutes / 60, minutes % 60].into_iter().chain(seconds.map(|seconds| seconds.rem_euclid(60)));
        Self::compound(Shape::Time(dial), items.map(Self::int).collect())
    }

    pub fn numeral(value: &Rational, base: u32) -> Result<Self> {
        let scale = (0..MOST_NUMERAL_PLACES).fold(Rational::ONE, |scale, _| &scale * &Rational::Small(base.into()));
        if !(2..=36).contains(&base) {
            Err(error!("a numeral's base is from 2 to 36"))
        } else if !(value * &scale).is_integer() {
            Err(undefined(format!("{value} does not end in base {base}")))
        } else {
            Ok(Self::compound(Shape::Numeral(base), vec![value.printed_to(0).into()]))
        }
    }

    pub fn quantity(amount: Self, unit: &str) -> Result<Self> {
        let measure = Measure::read(unit).ok_or_else(|| {
            error!("`{unit}` is no unit that can be converted")
                .hint("for a label such as `apples`, use the part's `unit`")
        })?;
        Ok(Self::compound(Shape::Quantity { unit: unit.into(), measure }, vec![amount]))
    }
}

impl Compound {
    /// A time's hours, minutes and seconds.
    pub fn clock(&self) -> [i64; 3] {
        let mut parts = self.items.iter().filter_map(|item| item.small());
        [(); 3].map(|()| parts.next().unwrap_or(0))
    }

    /// A quantity's amount in another unit, if that measures the same thing.
    pub fn amount_in(&self, other: &Measure, budget: &Budget) -> Result<Option<Number>> {
        let Shape::Quantity { measure, .. } = &self.shape else { return Ok(None) };
        let Some(factor) = measure.in_units_of(other) else { return Ok(None) };
        let amount = self.items.at(0).as_number()?.clone();
        Ok(Some(match amount.times(&factor.clone().into(), budget)? {
            Number::Rational(converted) if factor != Rational::ONE => converted.as_decimal().into(),
            converted => converted,
        }))
    }

    /// Two times, or two quantities that measure the same thing.
    pub fn has_an_order_with(&self, other: &Self) -> bool {
        match (&self.shape, &other.shape) {
            (Shape::Quantity { measure: own, .. }, Shape::Quantity { measure, .. }) => {
                own.in_units_of(measure).is_some()
            }
            shapes => matches!(shapes, (Shape::Time(_), Shape::Time(_))),
        }
    }

    /// A time is the same on any dial, and a quantity in any unit.
    pub(super) fn compare(&self, other: &Self) -> Ordering {
        match (&self.shape, &other.shape) {
            (Shape::Time(_), Shape::Time(_)) => self.clock().cmp(&other.clock()),
            (Shape::Quantity { measure: own, .. }, Shape::Quantity { measure, .. }) => {
                match self.amount_in(measure, &Budget::new(Limits::DRAW)) {
                    Ok(Some(amount)) => Value::from(amount).cmp(&other.items.at(0)),
                    _ => own.cmp(measure).then_with(|| self.items.compare(&other.items)),
                }
            }
            (own, shape) => own.cmp(shape).then_with(|| self.items.compare(&other.items)),
        }
    }
}
