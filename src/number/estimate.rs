//! An interval that is sure to hold a real number. Every operation rounds its ends outwards.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};
use std::sync::LazyLock;

use dashu_base::BitTest;
use dashu_float::round::Round;
use dashu_float::round::mode::{Down, Up};
use dashu_float::{ConstCache, Context, FBig, FpResult, Repr};
use dashu_int::{IBig, UBig};
use hashbrown::HashMap;

use super::rational::Rational;

type End = Repr<2>;

#[derive(Clone, Debug)]
pub struct Estimate {
    low: End,
    high: End,
    /// How many bits its ends keep.
    pub bits: usize,
}

/// An end that cannot be worked out is infinite, which is still true.
fn end<R: Round>(result: FpResult<FBig<R, 2>>, otherwise: End) -> End {
    result.map_or(otherwise, |rounded| rounded.value().into_repr())
}

/// The same operation of dashu's, rounded down for the low end and up for the high one.
macro_rules! outwards {
    ($bits:expr, $operation:ident($($low:expr),*), ($($high:expr),*)) => {
        Estimate {
            low: end(Context::<Down>::new($bits).$operation($($low),*), End::neg_infinity()),
            high: end(Context::<Up>::new($bits).$operation($($high),*), End::infinity()),
            bits: $bits,
        }
    };
}

/// The power of two just above an end's size.
fn magnitude(end: &End) -> isize {
    match end.significand().bit_len() {
        _ if end.is_infinite() => isize::MAX / 4,
        0 => isize::MIN / 4,
        length => length as isize + end.exponent(),
    }
}

const REMEMBERED_BITS: usize = 2048;
static PI: LazyLock<Estimate> = LazyLock::new(|| Estimate::fresh_pi(REMEMBERED_BITS));

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Elementary {
    Exp,
    Ln,
    Sin,
    Cos,
    Atan,
}

/// By function, argument and precision.
type Values = HashMap<(Elementary, IBig, isize, usize), Estimate>;
const MOST_REMEMBERED: usize = 4000;

thread_local! {
    static REMEMBERED: RefCell<(ConstCache, Values)> = RefCell::new((ConstCache::new(), Values::new()));
}

impl Estimate {
    pub fn of(value: &Rational, bits: usize) -> Self {
        let top = value.numerator();
        let bottom = value.denominator();
        outwards!(bits, div_int(&top, &bottom), (&top, &bottom))
    }

    pub fn whole(value: i64, bits: usize) -> Self {
        Self::exactly(End::new(value.into(), 0), bits)
    }

    pub fn power_of_two(exponent: isize, bits: usize) -> Self {
        Self::exactly(End::new(IBig::ONE, exponent), bits)
    }

    fn exactly(end: End, bits: usize) -> Self {
        Self { low: end.clone(), high: end, bits }
    }

    /// All that is known of a number whose estimate has failed.
    pub fn anything(bits: usize) -> Self {
        Self { low: End::neg_infinity(), high: End::infinity(), bits }
    }

    fn fresh_pi(bits: usize) -> Self {
        Self::rounded_down(Ok(Context::<Down>::new(bits).pi(None)), bits)
    }

    pub fn pi(bits: usize) -> Self {
        if bits > REMEMBERED_BITS { Self::fresh_pi(bits) } else { PI.with_bits(bits) }
    }

    /// From a result that was rounded down, to the next number that has as many bits.
    fn rounded_down(result: FpResult<FBig<Down, 2>>, bits: usize) -> Self {
        let low = Self::exactly(end(result, End::neg_infinity()), bits);
        if !low.is_finite() {
            return Self::anything(bits);
        } else if low.low.significand().is_zero() {
            return low;
        }
        low.spanning(&(&low + &Self::power_of_two(magnitude(&low.low) - bits as isize + 1, bits)))
    }

    pub fn with_bits(&self, bits: usize) -> Self {
        outwards!(bits, add(&self.low, &End::zero()), (&self.high, &End::zero()))
    }

    /// The least interval that holds both.
    pub fn spanning(&self, other: &Self) -> Self {
        Self { low: (&self.low).min(&other.low).clone(), high: (&self.high).max(&other.high).clone(), bits: self.bits }
    }

    /// Wider on both sides by the size of `error`.
    pub fn widened(&self, error: &Self) -> Self {
        self + &error.spanning(&-error)
    }

    /// Its low end alone, which stands for a guess and no longer for the number.
    pub fn guess(&self) -> Self {
        Self::exactly(self.low.clone(), self.bits)
    }

    fn width(&self) -> Self {
        &Self::exactly(self.high.clone(), self.bits) - &self.guess()
    }

    fn is_finite(&self) -> bool {
        self.low.is_finite() && self.high.is_finite()
    }

    /// The power of two that it is smaller than.
    pub fn magnitude(&self) -> isize {
        magnitude(&self.low).max(magnitude(&self.high))
    }

    /// Whether its ends are closer than 2 to the minus this.
    pub fn is_within(&self, places: isize) -> bool {
        self.is_finite() && self.width().magnitude() <= -places
    }

    /// The order of the two numbers, unless their intervals overlap.
    pub fn order(&self, other: &Self) -> Option<Ordering> {
        if self.high < other.low { Some(Ordering::Less) } else { (self.low > other.high).then_some(Ordering::Greater) }
    }

    pub fn sign(&self) -> Option<Ordering> {
        self.order(&Self::whole(0, self.bits))
    }

    /// Its low end as a fraction.
    pub fn low(&self) -> Rational {
        let shift = self.low.exponent().unsigned_abs();
        match self.low.significand() {
            _ if self.low.is_infinite() => Rational::ZERO,
            top if self.low.exponent() >= 0 => (top << shift).into(),
            top => Rational::new(top.clone(), UBig::ONE << shift),
        }
    }

    /// Its low end in units of 2 to the minus `places`, rounded down.
    pub fn scaled(&self, places: isize) -> IBig {
        let shift = self.low.exponent() + places;
        let significand = self.low.significand();
        if shift >= 0 { significand << shift.unsigned_abs() } else { significand >> shift.unsigned_abs() }
    }

    pub fn over(&self, divisor: &Self) -> Self {
        if divisor.sign().is_none() {
            return Self::anything(self.bits);
        }
        self * &outwards!(self.bits, inv(&divisor.high), (&divisor.low))
    }

    pub fn power(&self, count: &UBig) -> Self {
        let mut power = Self::whole(1, self.bits);
        for bit in (0..count.bit_len()).rev() {
            power = &power * &power;
            if count.bit(bit) {
                power = &power * self;
            }
        }
        power
    }

    /// The root of a positive number.
    pub fn root(&self, degree: usize) -> Self {
        if self.sign() != Some(Ordering::Greater) {
            return Self::anything(self.bits);
        }
        outwards!(self.bits, nth_root(degree, &self.low), (degree, &self.high))
    }

    /// A function's value at the low end. Every student's formula is tried at the same points, so these are remembered.
    fn at_the_low_end(&self, function: Elementary) -> Self {
        let work_out = |constants: &mut ConstCache| {
            let context = Context::<Down>::new(self.bits);
            let value = match function {
                Elementary::Exp => context.exp(&self.low, Some(constants)),
                Elementary::Ln => context.ln(&self.low, Some(constants)),
                Elementary::Sin => context.sin(&self.low, Some(constants)),
                Elementary::Cos => context.cos(&self.low, Some(constants)),
                Elementary::Atan => context.atan(&self.low, Some(constants)),
            };
            Self::rounded_down(value, self.bits)
        };
        if self.bits > REMEMBERED_BITS {
            return work_out(&mut ConstCache::new());
        }
        REMEMBERED.with_borrow_mut(|(constants, values)| {
            if values.len() > MOST_REMEMBERED {
                values.clear();
            }
            let key = (function, self.low.significand().clone(), self.low.exponent(), self.bits);
            values.entry(key).or_insert_with(|| work_out(constants)).clone()
        })
    }

    /// That value, widened by all that the function can change across the interval.
    fn through(&self, function: Elementary, steepest: impl FnOnce(&Self) -> Self) -> Self {
        if !self.is_within(1) {
            return Self::anything(self.bits);
        }
        let value = self.at_the_low_end(function);
        value.widened(&(&steepest(&value) * &self.width()))
    }

    fn one(&self) -> Self {
        Self::whole(1, self.bits)
    }

    pub fn exp(&self) -> Self {
        self.through(Elementary::Exp, |value| value + value)
    }

    pub fn ln(&self) -> Self {
        if self.sign() != Some(Ordering::Greater) {
            return Self::anything(self.bits);
        }
        // The logarithm of the ratio of the ends is less than that ratio less one.
        self.at_the_low_end(Elementary::Ln).widened(&self.width().over(self))
    }

    pub fn sin(&self) -> Self {
        self.through(Elementary::Sin, Self::one)
    }

    pub fn cos(&self) -> Self {
        self.through(Elementary::Cos, Self::one)
    }

    pub fn atan(&self) -> Self {
        self.through(Elementary::Atan, Self::one)
    }

    pub fn asin(&self) -> Self {
        self.over(&(&self.one() - &(self * self)).root(2)).atan()
    }
}

impl Add for &Estimate {
    type Output = Estimate;

    fn add(self, other: Self) -> Estimate {
        outwards!(self.bits, add(&self.low, &other.low), (&self.high, &other.high))
    }
}

impl Sub for &Estimate {
    type Output = Estimate;

    fn sub(self, other: Self) -> Estimate {
        outwards!(self.bits, sub(&self.low, &other.high), (&self.high, &other.low))
    }
}

impl Neg for &Estimate {
    type Output = Estimate;

    fn neg(self) -> Estimate {
        Estimate { low: -self.high.clone(), high: -self.low.clone(), bits: self.bits }
    }
}

impl Mul for &Estimate {
    type Output = Estimate;

    fn mul(self, other: Self) -> Estimate {
        let zero = End::zero();
        if !self.is_finite() || !other.is_finite() {
            Estimate::anything(self.bits)
        } else if self.low >= zero && other.low >= zero {
            outwards!(self.bits, mul(&self.low, &other.low), (&self.high, &other.high))
        } else if self.high < zero {
            -&(&-self * other)
        } else if other.high < zero {
            -&(self * &-other)
        } else {
            let one_way = outwards!(self.bits, mul(&self.low, &other.high), (&self.high, &other.high));
            one_way.spanning(&outwards!(self.bits, mul(&self.high, &other.low), (&self.low, &other.low)))
        }
    }
}
