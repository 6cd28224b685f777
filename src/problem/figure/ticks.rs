//! Marks off a range in steps.

use super::given::{exactly, length};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Result, error};
use crate::expr::Value;
use crate::figure::{Lettering, Tick};
use crate::number::{Number, Rational};
use crate::text::{Decimal, Piece};

/// Its ticks are at the multiples of `step` from `first` to `last`.
pub(super) struct Scale {
    first: i64,
    last: i64,
    step: Rational,
    /// The step is so many times π.
    pub is_of_pi: bool,
}

fn round_steps() -> impl Iterator<Item = i64> {
    (0..9).flat_map(|power| [1, 2, 5].map(|digit| digit * 10i64.pow(power)))
}

fn is_of_pi(value: &Value) -> bool {
    value.as_number().is_ok_and(|number| number.rational().is_none() && number.share_of_pi().is_some())
}

/// How many units a value is, or how many times π. Its end need not be exact, since the ticks go past it.
fn amount(value: &Value, in_pi: bool) -> Result<Rational> {
    let number = value.as_number()?;
    let number = if in_pi { number.over(&Number::pi(), &Budget::new(Limits::TYPED))? } else { number.clone() };
    number.rational().cloned().map_or_else(|| number.round(6), Ok)
}

pub(super) fn label(value: Value, decimal: Decimal) -> Lettering {
    let mut label = Piece::Value(value).in_words();
    decimal.inlines(&mut label);
    label
}

impl Scale {
    /// Whether a step was meant for a range: it fits in it, and has π only if the range does.
    pub fn suits(ends: &Value, step: &Value) -> bool {
        let has_pi = ends.leaves().iter().any(is_of_pi);
        match (exactly(ends, "a range", length), length(step)) {
            (Ok([low, high]), Ok(size)) => size <= high.abs().max(low.abs()) && has_pi == is_of_pi(step),
            _ => true,
        }
    }

    pub fn over(ends: &Value, step: Option<&Value>) -> Result<Self> {
        let is_of_pi = step.map_or_else(|| ends.leaves().iter().any(is_of_pi), is_of_pi);
        let [low, high] = exactly(ends, "a range such as `[-5, 5]`", |end| amount(end, is_of_pi))?;
        let covers = |step: &Rational, most: i64| &high - &low <= step * &Rational::Small(most);
        let usual = || {
            let half = is_of_pi.then(|| Rational::new(1, 2u8));
            half.into_iter().chain(round_steps().map(Rational::Small)).find(|step| covers(step, 24))
        };
        let step = step.map(|step| amount(step, is_of_pi)).transpose()?.or_else(usual);
        let step = step.filter(|step| low < high && covers(step, 200)).ok_or_else(|| {
            error!("{} cannot be marked off in at most 200 steps", ends.brief())
                .hint("put the lesser end first, and choose a larger `step`")
        })?;
        let index = |value: &Rational| value.divide(&step).and_then(|index| Value::from(index.floor()).as_small());
        Ok(Self { first: index(&low)?, last: -index(&-&high)?, step, is_of_pi })
    }

    /// The same with a step more at each end, but no negative one that it had none of.
    pub fn widened(self) -> Self {
        let first = if self.first == 0 { 0 } else { self.first.saturating_sub(1) };
        Self { first, last: self.last.saturating_add(1), ..self }
    }

    /// At most `most_labels` of them are labelled, unless `numbered` says which.
    pub fn ticks(&self, most_labels: i64, numbered: Option<&[Value]>, decimal: Decimal) -> Result<Vec<Tick>> {
        let steps = self.last - self.first;
        // Fractional steps are labelled at the whole numbers, where there are enough of those.
        let per_unit = i64::try_from(self.step.denominator()).ok();
        let wholes = |per_unit: i64| (self.first..=self.last).filter(|index| index % per_unit == 0).count();
        let per_unit = per_unit.filter(|per_unit| wholes(*per_unit) > 1 && !self.is_of_pi).unwrap_or(1);
        let every = round_steps().map(|every| every * per_unit).find(|every| steps <= every * most_labels).unwrap_or(1);
        let tick = |index: i64| {
            let mut number = Number::from(&self.step * &Rational::Small(index));
            if self.is_of_pi {
                number = number.times(&Number::pi(), &Budget::new(Limits::TYPED))?;
            }
            let value = Value::from(number);
            let shown = match numbered {
                Some(numbered) => numbered.iter().find(|own| **own == value),
                None => (index % every == 0).then_some(&value),
            };
            Ok((length(&value)?, shown.map(|shown| label(shown.clone(), decimal)).unwrap_or_default()))
        };
        (self.first..=self.last).map(tick).collect()
    }
}
