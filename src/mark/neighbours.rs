//! Fractions near a key that could as well have been the key.
//!
//! The gaps between neighbours are drawn alike on both sides, so nothing in their spacing shows
//! where the key is.

use dashu_base::Gcd;

use crate::answer::Precision;
use crate::base::random::Stream;
use crate::number::Rational;

/// Enough for every option, even if many turn out right or repeated.
const RUNGS: usize = 12;

pub(super) struct Ladder {
    start: Rational,
    /// Gaps are from 1 to `spread` times this.
    grain: Rational,
    spread: usize,
    /// If any, each rung is moved to a fraction with one of these denominators.
    denominators: Vec<Rational>,
    /// What every answer to the question seems to be.
    sign: Option<bool>,
    may_be_zero: bool,
    /// A power of ten.
    ceiling: Option<Rational>,
}

fn gcd(a: Rational, b: &Rational) -> Rational {
    if a.is_zero() || b.is_zero() {
        return (&a + b).abs();
    }
    let (p, q) = (a.denominator(), b.denominator());
    Rational::new(a.numerator().gcd(b.numerator()), &p * &q / p.gcd(q))
}

impl Ladder {
    /// `alone` says that the fraction is the whole key, and not a coefficient or an item in it.
    pub fn new(key: &Rational, alone: bool, siblings: &[Rational], precision: &Precision, stream: &mut Stream) -> Self {
        let over = |value: &Rational, parts: i64| value * &Rational::new(1, parts.unsigned_abs());
        let (start, all) = (key.clone(), || siblings.iter().chain([key]));
        let varied = siblings.iter().any(|sibling| sibling != key);
        // Answers that are always even, or always multiples of 5, keep that.
        let shared = siblings.iter().fold(Rational::ZERO, |grain, sibling| gcd(grain, &(sibling - key)));
        let is_whole_of = |unit: &Rational| {
            key.divide(unit).is_ok_and(|times| times.is_integer() && times.abs() > Rational::Small(2))
        };
        let round = [1000, 100, 10, 5].map(Rational::Small).into_iter().find(is_whole_of).unwrap_or(Rational::ONE);
        let finest = Rational::new(1, key.denominator());
        let (mut grain, mut denominators) = (if varied { shared } else { &round * &finest }, Vec::new());
        if siblings.len() < 6 && varied {
            grain = gcd(grain, &round);
        }
        match precision {
            Precision::Places(places) => grain = Rational::power_of_ten(-i32::from(*places)),
            Precision::Within(tolerance) => grain = grain.max(tolerance * &Rational::Small(3)),
            Precision::Exact
                if (alone || varied) && !key.is_integer() && (!varied || &grain * &Rational::Small(4) < finest) =>
            {
                let own = Rational::from(key.denominator());
                let near = (-2..=3).map(|more| &own + &Rational::Small(more)).filter(|near| *near > Rational::ONE);
                let others = all().filter(|value| !value.is_integer()).map(|value| value.denominator().into());
                let same = own > Rational::Small(8) && stream.below(2) == 0;
                denominators = if same {
                    vec![own.clone()]
                } else if varied {
                    others.collect()
                } else {
                    near.collect()
                };
                grain = if same { finest } else { over(&key.abs(), 8) };
            }
            Precision::Exact => {}
        }
        let steps =
            over(&key.abs(), 8).divide(&grain).ok().and_then(|steps| steps.floor().small()).unwrap_or(1_000_000);
        Self {
            spread: steps.clamp(1, 1_000_000) as usize + usize::from(key.abs() > &grain * &Rational::Small(8)),
            sign: all()
                .all(|value| value.is_zero() || value.is_negative() == key.is_negative())
                .then(|| key.is_negative()),
            may_be_zero: all().any(Rational::is_zero),
            ceiling: (0..7)
                .map(Rational::power_of_ten)
                .find(|ceiling| {
                    all().all(|value| value.abs() < *ceiling || (value.abs() == Rational::ONE && !key.is_integer()))
                })
                .filter(|ceiling| {
                    siblings.len() > 5 && varied || (alone && *ceiling == Rational::ONE && !key.is_zero())
                }),
            start,
            grain,
            denominators,
        }
    }

    /// Values on one side of the key, nearest first.
    pub fn climb(&self, up: bool, stream: &mut Stream) -> Vec<Rational> {
        let (mut at, mut rungs) = (self.start.clone(), Vec::new());
        for _ in 0..RUNGS {
            let gap = &self.grain * &Rational::Small(1 + stream.below(self.spread) as i64);
            at = if up { &at + &gap } else { &at - &gap };
            let rung = if self.denominators.is_empty() { Some(at.clone()) } else { self.fraction_near(&at, stream) };
            rungs.extend(rung.filter(|rung| (*rung > self.start) == up && self.allows(rung)));
        }
        rungs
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
            self.sign.is_none_or(|negative| value.is_negative() == negative)
        };
        signed && self.ceiling.as_ref().is_none_or(|ceiling| value.abs() < *ceiling)
    }
}
