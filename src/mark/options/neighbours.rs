//! Fractions near a key that could as well have been the key.
//!
//! The gaps between neighbours are drawn alike on both sides, so nothing in their spacing shows
//! where the key is.

use crate::answer::Precision;
use crate::base::random::Stream;
use crate::number::Rational;

/// Enough for every option, even if many turn out right or repeated.
const RUNGS: usize = 24;

pub(super) struct Ladder {
    start: Rational,
    /// Gaps are from 1 to `spread` times this.
    grain: Rational,
    spread: usize,
    /// If any, each rung is moved to a fraction with one of these denominators.
    denominators: Vec<Rational>,
    /// Whether answers to the question are negative, if they all seem to have one sign.
    negative: Option<bool>,
    may_be_zero: bool,
    /// A power of ten.
    ceiling: Option<Rational>,
}

/// What is known of a question's answers: this draw's, and those of some others.
struct Seen<'a> {
    key: &'a Rational,
    alone: bool,
    siblings: &'a [Rational],
}

impl Seen<'_> {
    fn all(&self) -> impl Iterator<Item = &Rational> {
        self.siblings.iter().chain([self.key])
    }

    fn varies(&self) -> bool {
        self.siblings.iter().any(|sibling| sibling != self.key)
    }

    /// Whether what they have in common is unlikely to be chance.
    fn is_enough(&self) -> bool {
        self.siblings.len() > 5 && self.varies()
    }

    fn eighth(&self) -> Rational {
        &self.key.abs() * &Rational::new(1, 8u8)
    }

    /// One over the key's denominator.
    fn finest(&self) -> Rational {
        Rational::new(1, self.key.denominator())
    }

    /// Answers that are always even, or always multiples of 5, keep that.
    fn grain(&self) -> Rational {
        let is_multiple = |unit: &Rational| {
            self.key.divide(unit).is_ok_and(|times| times.is_integer() && times.abs() > Rational::Small(2))
        };
        let round = [1000, 100, 10, 5].map(Rational::Small).into_iter().find(is_multiple).unwrap_or(Rational::ONE);
        if !self.varies() {
            return &round * &self.finest();
        }
        let shared = self.siblings.iter().fold(Rational::ZERO, |grain, sibling| grain.gcd(&(sibling - self.key)));
        if self.is_enough() { shared } else { shared.gcd(&round) }
    }

    /// Whether rungs need denominators of their own, since no one grain would look like the key.
    fn wants_fractions(&self) -> bool {
        if self.key.is_integer() {
            return false;
        }
        if self.varies() { &self.grain() * &Rational::Small(4) < self.finest() } else { self.alone }
    }

    /// The grain and the denominators for rungs that are fractions.
    fn fractions(&self, stream: &mut Stream) -> (Rational, Vec<Rational>) {
        let own = Rational::from(self.key.denominator());
        if own > Rational::Small(8) && stream.below(2) == 0 {
            return (self.finest(), vec![own]);
        }
        let denominators = if self.varies() {
            self.all().filter(|value| !value.is_integer()).map(|value| value.denominator().into()).collect()
        } else {
            (-2..=3).map(|more| &own + &Rational::Small(more)).filter(|near| *near > Rational::ONE).collect()
        };
        (self.eighth(), denominators)
    }

    fn shared_sign(&self) -> Option<bool> {
        let negative = self.key.is_negative();
        self.all().all(|value| value.is_zero() || value.is_negative() == negative).then_some(negative)
    }

    /// A power of ten that all stay below. A probability may also be 1.
    fn ceiling(&self) -> Option<Rational> {
        let is_certainty = |value: &Rational| value.abs() == Rational::ONE && !self.key.is_integer();
        let is_above_all = |ceiling: &Rational| self.all().all(|value| value.abs() < *ceiling || is_certainty(value));
        let ceiling = (0..7).map(Rational::power_of_ten).find(is_above_all)?;
        let is_proper_fraction = self.alone && ceiling == Rational::ONE && !self.key.is_zero();
        (self.is_enough() || is_proper_fraction).then_some(ceiling)
    }
}

impl Ladder {
    /// `alone` says that the fraction is the whole key, and not a coefficient or an item in it.
    pub fn new(key: &Rational, alone: bool, siblings: &[Rational], precision: &Precision, stream: &mut Stream) -> Self {
        let seen = Seen { key, alone, siblings };
        let (grain, denominators) = match precision {
            Precision::Places(places) => (Rational::power_of_ten(-i32::from(*places)), Vec::new()),
            Precision::Significant(figures) => {
                (Rational::power_of_ten(key.exponent() + 1 - i32::from(*figures)), Vec::new())
            }
            Precision::Within(tolerance) => (seen.grain().max(tolerance * &Rational::Small(3)), Vec::new()),
            Precision::Exact if seen.wants_fractions() => seen.fractions(stream),
            Precision::Exact => (seen.grain(), Vec::new()),
        };
        let steps = seen.eighth().divide(&grain).ok().and_then(|steps| steps.floor().small());
        let steps = steps.unwrap_or(1_000_000).clamp(1, 1_000_000) as usize;
        Self {
            start: key.clone(),
            spread: steps + usize::from(seen.eighth() > grain),
            negative: seen.shared_sign(),
            may_be_zero: seen.all().any(Rational::is_zero),
            ceiling: seen.ceiling(),
            grain,
            denominators,
        }
    }

    /// With the smallest steps that still look like the key's, for where there is little room.
    pub fn finer(self) -> Self {
        let grain = if self.denominators.is_empty() { self.grain } else { &self.grain * &Rational::new(1, 4u8) };
        Self { grain, spread: self.spread.div_ceil(4), ..self }
    }

    /// Values on one side of the key, nearest first.
    pub fn climb(&self, up: bool, stream: &mut Stream) -> impl Iterator<Item = Rational> {
        let mut at = self.start.clone();
        (0..RUNGS).filter_map(move |_| {
            let gap = &self.grain * &Rational::Small(1 + stream.below(self.spread) as i64);
            at = if up { &at + &gap } else { &at - &gap };
            let rung = if self.denominators.is_empty() { at.clone() } else { self.fraction_near(&at, stream)? };
            ((rung > self.start) == up && self.allows(&rung)).then_some(rung)
        })
    }

    /// The nearest fraction that keeps one of the denominators in lowest terms.
    fn fraction_near(&self, value: &Rational, stream: &mut Stream) -> Option<Rational> {
        (0..4).find_map(|_| {
            let bottom = &self.denominators[stream.below(self.denominators.len())];
            (value * bottom).round(0).divide(bottom).ok().filter(|near| Rational::from(near.denominator()) == *bottom)
        })
    }

    fn allows(&self, value: &Rational) -> bool {
        let signed = if value.is_zero() {
            self.may_be_zero
        } else {
            self.negative.is_none_or(|negative| value.is_negative() == negative)
        };
        signed && self.ceiling.as_ref().is_none_or(|ceiling| value.abs() < *ceiling)
    }
}
