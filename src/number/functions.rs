//! Trigonometric, exponential and logarithmic functions, and distributions. Special values are exact.

use super::distributions::Distribution;
use super::rational::Rational;
use super::surd::{Surd, Unit};
use super::{Number, Recipe, Transcendental};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error, undefined};

/// Four times the sine of 0 to 6 twelfths of π, as multiples of 1, √2, √3 and √6.
const SINES: [[i64; 4]; 7] =
    [[0, 0, 0, 0], [0, -1, 0, 1], [2, 0, 0, 0], [0, 2, 0, 0], [0, 0, 2, 0], [0, 1, 0, 1], [4, 0, 0, 0]];
/// Further out, a distribution's series is too long, and its tail too thin for any use.
const FARTHEST_NORMAL: i64 = 100;
const FARTHEST_CHI_SQUARED: i64 = 20_000;

fn sine_of_twelfths(twelfths: i64) -> Number {
    let within_half_turn = twelfths.rem_euclid(12);
    // The terms are subtracted, which needs no budget, so this is the opposite of the sine's sign.
    let sign = if twelfths.rem_euclid(24) < 12 { -1 } else { 1 };
    let multiples = SINES[within_half_turn.min(12 - within_half_turn) as usize];
    let mut sine = Surd::default();
    for (radicand, multiple) in [1, 2, 3, 6].into_iter().zip(multiples) {
        sine = sine.minus(&Surd::term(Unit { pi_power: 0, radicand }, Rational::new(sign * multiple, 4u8)));
    }
    sine.into()
}

fn angle_of_twelfths(twelfths: i64) -> Number {
    Surd::term(Unit { pi_power: 1, radicand: 1 }, Rational::new(twelfths, 12u8)).into()
}

impl Number {
    /// The fraction that it is of π, if it is one.
    pub fn share_of_pi(&self) -> Option<Rational> {
        match self.surd()?.terms().collect::<Vec<_>>()[..] {
            [] => Some(Rational::ZERO),
            [(Unit { pi_power: 1, radicand: 1 }, share)] => Some(share.clone()),
            _ => None,
        }
    }

    /// The sine and cosine of an angle at which they need no estimate.
    fn on_the_circle(&self, budget: &Budget) -> Result<Option<[Self; 2]>> {
        let twelfths = self.on_the_line()?.share_of_pi().map(|share| &share * &Rational::Small(12));
        if let Some(twelfths) = twelfths.filter(Rational::is_integer) {
            let twelfths = twelfths.numerator() % 24i64;
            return Ok(Some([sine_of_twelfths(twelfths), sine_of_twelfths(twelfths + 6)]));
        }
        let one = Self::small(1);
        let other_leg = |leg: &Self| one.minus(&leg.times(leg, budget)?, budget)?.sqrt(budget);
        Ok(if let Some(sine) = self.argument_of(Transcendental::Asin) {
            Some([sine.clone(), other_leg(sine)?])
        } else if let Some(cosine) = self.argument_of(Transcendental::Acos) {
            Some([other_leg(cosine)?, cosine.clone()])
        } else if let Some(tangent) = self.argument_of(Transcendental::Atan) {
            let hypotenuse = one.plus(&tangent.times(tangent, budget)?, budget)?.sqrt(budget)?;
            Some([tangent.over(&hypotenuse, budget)?, one.over(&hypotenuse, budget)?])
        } else {
            None
        })
    }

    fn through(&self, function: Transcendental, budget: &Budget) -> Result<Self> {
        Recipe::Call(function, self.on_the_line()?.clone()).number(budget)
    }

    pub fn sin(&self, budget: &Budget) -> Result<Self> {
        self.on_the_circle(budget)?.map_or_else(|| self.through(Transcendental::Sin, budget), |[sine, _]| Ok(sine))
    }

    pub fn cos(&self, budget: &Budget) -> Result<Self> {
        self.on_the_circle(budget)?.map_or_else(|| self.through(Transcendental::Cos, budget), |[_, cosine]| Ok(cosine))
    }

    pub fn tan(&self, budget: &Budget) -> Result<Self> {
        match self.on_the_circle(budget)? {
            Some([_, cosine]) if cosine.is_zero() => Err(undefined("a right angle has no tangent")),
            Some([sine, cosine]) => sine.over(&cosine, budget),
            None => self.through(Transcendental::Tan, budget),
        }
    }

    /// The twelfths of π, from -6 to 6, of which it is the sine.
    fn twelfths_with_sine(&self) -> Result<Option<i64>> {
        if *self.on_the_line()? > Self::small(1) || *self < Self::small(-1) {
            return Err(undefined("no angle has a sine or cosine beyond 1 or -1"));
        }
        Ok((-6..=6).find(|twelfths| self.is_written_as(&sine_of_twelfths(*twelfths))))
    }

    pub fn asin(&self, budget: &Budget) -> Result<Self> {
        self.twelfths_with_sine()?
            .map_or_else(|| self.through(Transcendental::Asin, budget), |n| Ok(angle_of_twelfths(n)))
    }

    pub fn acos(&self, budget: &Budget) -> Result<Self> {
        let exact = self.twelfths_with_sine()?.map(|twelfths| angle_of_twelfths(6 - twelfths));
        exact.map_or_else(|| self.through(Transcendental::Acos, budget), Ok)
    }

    pub fn atan(&self, budget: &Budget) -> Result<Self> {
        let is_special = matches!(self, Self::Surd(_) | Self::Rational(Rational::Small(-1..=1)));
        if is_special {
            for twelfths in -5..=5 {
                if self.times(&sine_of_twelfths(twelfths + 6), budget)? == sine_of_twelfths(twelfths) {
                    return Ok(angle_of_twelfths(twelfths));
                }
            }
        }
        self.through(Transcendental::Atan, budget)
    }

    pub fn exp(&self, budget: &Budget) -> Result<Self> {
        if let Self::Complex(parts) = self {
            let turn = Self::complex(parts[1].cos(budget)?, parts[1].sin(budget)?);
            return parts[0].exp(budget)?.times(&turn, budget);
        }
        match self.argument_of(Transcendental::Ln) {
            Some(inner) => Ok(inner.clone()),
            None if self.is_zero() => Ok(Self::small(1)),
            None => self.through(Transcendental::Exp, budget),
        }
    }

    fn with_logarithm(&self) -> Result<&Self> {
        if *self.on_the_line()? > Self::small(0) {
            Ok(self)
        } else {
            Err(undefined("only a positive number has a logarithm"))
        }
    }

    pub fn ln(&self, budget: &Budget) -> Result<Self> {
        match self.with_logarithm()?.argument_of(Transcendental::Exp) {
            Some(inner) => Ok(inner.clone()),
            None if self.is_one() => Ok(Self::small(0)),
            None => self.through(Transcendental::Ln, budget),
        }
    }

    pub fn log(&self, base: &Self, budget: &Budget) -> Result<Self> {
        if *base.on_the_line()? <= Self::small(0) || base.is_one() {
            return Err(undefined("the base of a logarithm is positive, and not 1"));
        } else if self.is_one() {
            return Ok(Self::small(0));
        } else if base.argument_of(Transcendental::Exp).is_some() {
            return self.ln(budget)?.over(&base.ln(budget)?, budget);
        }
        Recipe::Log(self.with_logarithm()?.clone(), base.clone()).number(budget)
    }

    /// The probability of a value below this one.
    pub fn cdf(&self, distribution: Distribution, budget: &Budget) -> Result<Self> {
        let (is_symmetric, farthest) = match distribution {
            Distribution::Normal => (true, FARTHEST_NORMAL),
            Distribution::T(_) => (true, i64::MAX),
            Distribution::ChiSquared(_) => (false, FARTHEST_CHI_SQUARED),
        };
        match self {
            Self::Infinite { negative } => Ok(Self::small((!negative).into())),
            _ if self.is_zero() && is_symmetric => Ok(Rational::new(1, 2u8).into()),
            _ if *self.on_the_line()? <= Self::small(0) && !is_symmetric => Ok(Self::small(0)),
            _ if self.abs(budget)? > Self::small(farthest) => {
                Err(error!("this distribution is worked out only as far as {farthest}")
                    .hint("write `inf` for no bound"))
            }
            _ => self.through(Transcendental::Cdf(distribution), budget),
        }
    }

    /// The value below which the probability is this.
    pub fn quantile(&self, distribution: Distribution, budget: &Budget) -> Result<Self> {
        let least = Rational::power_of_ten(-12);
        if *self.on_the_line()? <= Self::small(0) || *self >= Self::small(1) {
            Err(undefined("a probability here lies between 0 and 1"))
        } else if *self < least.clone().into() || *self > (&Rational::ONE - &least).into() {
            Err(error!("a quantile is worked out only for a probability at least 10^-12 from 0 and 1"))
        } else if *self == Rational::new(1, 2u8).into() && !matches!(distribution, Distribution::ChiSquared(_)) {
            Ok(Self::small(0))
        } else if let Some(inner) = self.argument_of(Transcendental::Cdf(distribution)) {
            Ok(inner.clone())
        } else {
            self.through(Transcendental::Quantile(distribution), budget)
        }
    }
}
