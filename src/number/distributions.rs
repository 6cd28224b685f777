//! Estimates of the normal, t and chi-squared distributions, and of their inverses.

use std::cmp::Ordering;

use super::estimate::Estimate;
use super::rational::Rational;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Distribution {
    Normal,
    /// With its degrees of freedom.
    T(u32),
    ChiSquared(u32),
}

/// More than any series needs, within the limits on a distribution's arguments.
const MOST_TERMS: i64 = 1_000_000;
const MOST_GUESSES: usize = 300;
/// A quantile is worked out with this many bits more than it is given to.
const GUARD: usize = 64;

impl Distribution {
    /// The probability of a value below `x`, which is not zero.
    pub(super) fn below(self, x: &Estimate) -> Estimate {
        let half = Estimate::power_of_two(-1, x.bits);
        match (self, x.sign()) {
            (Self::T(freedom), _) => &half + &(&half * &t_within(x, freedom.into())),
            (_, None) => Estimate::anything(x.bits),
            (Self::Normal, Some(Ordering::Less)) => &half - &(&half * &chi_squared(&(x * x), 1)),
            (Self::Normal, _) => &half + &(&half * &chi_squared(&(x * x), 1)),
            (Self::ChiSquared(_), Some(Ordering::Less)) => Estimate::whole(0, x.bits),
            (Self::ChiSquared(freedom), _) => chi_squared(x, freedom.into()),
        }
    }

    /// The value below which the probability is `p`: a guess, made sure by testing either side of it.
    pub(super) fn quantile(self, p: &Estimate, bits: usize) -> Estimate {
        let excess = |x: &Estimate| &self.below(x) - p;
        let Some(guess) = self.guess(&excess, bits) else { return Estimate::anything(bits) };
        let margin = Estimate::power_of_two(guess.magnitude() - bits as isize, guess.bits);
        let low = (&guess - &margin).guess();
        let high = (&guess + &margin).guess();
        if excess(&low).sign() == Some(Ordering::Less) && excess(&high).sign() == Some(Ordering::Greater) {
            low.spanning(&high).with_bits(bits)
        } else {
            Estimate::anything(bits)
        }
    }

    /// How many bits a probability needs for its quantile to have `bits`.
    pub(super) fn working_bits(bits: usize) -> usize {
        bits + GUARD + bits / 2
    }

    /// Follows secants, and halves the bracket where one would leave it.
    fn guess(self, excess: &impl Fn(&Estimate) -> Estimate, bits: usize) -> Option<Estimate> {
        let working = Self::working_bits(bits);
        let half = Estimate::power_of_two(-1, working);
        let mut high = Estimate::whole(if let Self::ChiSquared(freedom) = self { freedom.into() } else { 1 }, working);
        // Ends of unlike size keep the halfway points off zero.
        let mut low = &high * &Estimate::of(&Rational::new(-7, 5u8), working);
        while excess(&high).sign()? == Ordering::Less {
            high = &high + &high;
        }
        while excess(&low).sign()? == Ordering::Greater {
            low = &low + &low;
        }
        let mut last = (high.clone(), excess(&high));
        let mut x = (&half * &(&low + &high)).guess();
        for _ in 0..MOST_GUESSES {
            let value = excess(&x);
            match value.sign() {
                Some(Ordering::Less) => low = x.clone(),
                Some(_) => high = x.clone(),
                None if value.is_within(bits as isize) => return Some(x),
                None => {}
            }
            let step = (&value * &(&x - &last.0)).over(&(&value - &last.1));
            if step.magnitude() < x.magnitude() - (bits + 8) as isize {
                return Some(x);
            }
            let secant = (&x - &step).guess();
            let is_inside =
                secant.order(&low) == Some(Ordering::Greater) && secant.order(&high) == Some(Ordering::Less);
            last = (x, value);
            x = if is_inside { secant } else { (&half * &(&low + &high)).guess() };
        }
        None
    }
}

/// With a = freedom/2 and y = x/2, this is e^(-y) times the sum of y^(a+n) / Γ(a+n+1).
fn chi_squared(x: &Estimate, freedom: i64) -> Estimate {
    let whole = |n: i64| Estimate::whole(n, x.bits);
    let y = x.over(&whole(2));
    let is_odd = freedom % 2 == 1;
    let mut twice_power = freedom % 2;
    let mut term = if is_odd { &whole(2) * &y.over(&Estimate::pi(x.bits)).root(2) } else { whole(1) };
    let mut sum = whole(0);
    while twice_power < MOST_TERMS && term.is_within(-(1 << 20)) {
        if twice_power >= freedom {
            sum = &sum + &term;
        }
        twice_power += 2;
        let ratio = x.over(&whole(twice_power));
        term = &term * &ratio;
        // Once each term is under half the last, those left come to less than twice the first of them.
        if twice_power > freedom && ratio.magnitude() < 0 && term.magnitude() < sum.magnitude() - x.bits as isize {
            return &sum.widened(&(&term + &term)) * &(-&y).exp();
        }
    }
    Estimate::anything(x.bits)
}

/// The probability of a t value between `-t` and `t`, with the sign of `t`. For whole degrees of
/// freedom it is a finite sum in the sine and cosine of atan(t / √freedom).
fn t_within(t: &Estimate, freedom: i64) -> Estimate {
    let whole = |n: i64| Estimate::whole(n, t.bits);
    let squares = &whole(freedom) + &(t * t);
    let cosine_squared = whole(freedom).over(&squares);
    let is_odd = freedom % 2 == 1;
    let mut term = if is_odd { cosine_squared.root(2) } else { whole(1) };
    let mut sum = whole(0);
    for power in (freedom % 2..freedom - 1).step_by(2) {
        sum = &sum + &term;
        term = (&(&term * &cosine_squared) * &whole(power + 1)).over(&whole(power + 2));
    }
    let series = &t.over(&squares.root(2)) * &sum;
    if !is_odd {
        return series;
    }
    let angle = t.over(&whole(freedom).root(2)).atan();
    (&whole(2) * &(&angle + &series)).over(&Estimate::pi(t.bits))
}
