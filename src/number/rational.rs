//! Exact fractions of any size. Integers that fit a machine word stay off the heap.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::{Add, Deref, Mul, Neg, Sub};
use std::sync::Arc;

use dashu_base::{BitTest, Gcd, UnsignedAbs};
use dashu_int::{IBig, UBig};
use dashu_ratio::RBig;

use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Result, undefined};

/// `Big` never holds a value that `Small` could, so equal values have equal representations.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Rational {
    Small(i64),
    Big(Arc<Large>),
}

/// A fraction or a long integer. How it is printed is no part of its value.
#[derive(Debug)]
pub struct Large {
    value: RBig,
    /// The places of the decimal that it prints as, or 0 if it prints as a fraction.
    places: u8,
}

impl Deref for Large {
    type Target = RBig;

    fn deref(&self) -> &RBig {
        &self.value
    }
}

impl PartialEq for Large {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl Eq for Large {}

impl Hash for Large {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.value.hash(hasher);
    }
}

/// A calculation on decimals that needs more places than this prints as a fraction.
const MOST_PLACES: usize = 20;

pub fn division_by_zero() -> Diagnostic {
    undefined("division by zero")
}

impl Rational {
    pub const ZERO: Self = Self::Small(0);
    pub const ONE: Self = Self::Small(1);

    /// A fraction whose denominator is not zero.
    pub fn new(numerator: impl Into<IBig>, denominator: impl Into<UBig>) -> Self {
        RBig::from_parts(numerator.into(), denominator.into()).into()
    }

    /// Reads digits with an optional decimal point, such as `12`, `0.1` or `.5`.
    pub fn from_decimal(text: &str) -> Option<Self> {
        let (whole, places) = text.split_once('.').unwrap_or((text, ""));
        let digits = format!("{whole}{places}");
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return None;
        }
        let numerator: UBig = digits.parse().ok()?;
        Some(Self::new(numerator, UBig::from(10u8).pow(places.len())))
    }

    pub fn power_of_ten(exponent: i32) -> Self {
        match u32::try_from(exponent).ok().and_then(|exponent| 10i64.checked_pow(exponent)) {
            Some(small) => Self::Small(small),
            None => RBig::from(10u8).pow(exponent as isize).into(),
        }
    }

    fn big(&self) -> std::borrow::Cow<'_, RBig> {
        match self {
            Self::Small(small) => std::borrow::Cow::Owned(RBig::from(*small)),
            Self::Big(big) => std::borrow::Cow::Borrowed(big),
        }
    }

    pub fn numerator(&self) -> IBig {
        self.big().numerator().clone()
    }

    pub fn denominator(&self) -> UBig {
        self.big().denominator().clone()
    }

    pub fn small(&self) -> Option<i64> {
        match self {
            Self::Small(small) => Some(*small),
            Self::Big(_) => None,
        }
    }

    pub fn is_integer(&self) -> bool {
        match self {
            Self::Small(_) => true,
            Self::Big(big) => big.is_int(),
        }
    }

    pub fn is_zero(&self) -> bool {
        matches!(self, Self::Small(0))
    }

    pub fn is_negative(&self) -> bool {
        match self {
            Self::Small(small) => *small < 0,
            Self::Big(big) => *big.numerator() < IBig::ZERO,
        }
    }

    /// The length of the numerator or the denominator, whichever is longer.
    pub fn bits(&self) -> u64 {
        match self {
            Self::Small(small) => u64::from(64 - small.unsigned_abs().leading_zeros()),
            Self::Big(big) => big.numerator().bit_len().max(big.denominator().bit_len()) as u64,
        }
    }

    /// The memory that it takes beyond its own two words.
    #[inline]
    pub fn heap_bytes(&self) -> u64 {
        match self {
            Self::Small(_) => 0,
            Self::Big(big) => 96 + (big.numerator().bit_len() + big.denominator().bit_len()) as u64 / 8,
        }
    }

    pub fn abs(&self) -> Self {
        if self.is_negative() { -self } else { self.clone() }
    }

    pub fn floor(&self) -> Self {
        if self.is_integer() { self.clone() } else { self.big().floor().into() }
    }

    /// Rounds to some decimal places; halves go away from zero.
    pub fn round(&self, places: i32) -> Self {
        if places >= 0 && self.is_integer() {
            return self.clone();
        }
        let scaled = Self::from((self * &Self::power_of_ten(places)).big().round());
        &scaled * &Self::power_of_ten(-places)
    }

    pub fn divide(&self, divisor: &Self) -> Result<Self> {
        match (self, divisor) {
            (_, Self::Small(0)) => Err(division_by_zero()),
            (Self::Small(a), Self::Small(b)) if a.checked_rem(*b) == Some(0) => Ok(Self::Small(a / b)),
            _ => Ok((&*self.big() / &*divisor.big()).into()),
        }
    }

    pub fn pow(&self, exponent: &IBig, budget: &Budget) -> Result<Self> {
        let odd = exponent.unsigned_abs().bit(0);
        match self {
            _ if exponent.is_zero() => Ok(Self::ONE),
            Self::Small(0) if *exponent < IBig::ZERO => Err(division_by_zero()),
            Self::Small(-1) if !odd => Ok(Self::ONE),
            Self::Small(-1..=1) => Ok(self.clone()),
            _ => {
                let exponent = i32::try_from(exponent).map_or(isize::MAX, |small| small as isize);
                budget.bits((self.bits() - 1).saturating_mul(exponent.unsigned_abs() as u64))?;
                Self::from(self.big().pow(exponent)).charged(budget)
            }
        }
    }

    /// Pays for the multiplication or reduction that made this number, and checks its length.
    #[inline]
    pub fn charged(self, budget: &Budget) -> Result<Self> {
        if let Self::Big(_) = self {
            self.pay_for_product(budget)?;
        }
        Ok(self)
    }

    pub fn pay_for_product(&self, budget: &Budget) -> Result<()> {
        let words = self.bits() / 64;
        let steps = if self.is_integer() { 10 + words * words.isqrt() } else { 25 + 20 * words + words * words / 2 };
        budget.bits(self.bits())?;
        budget.step(steps)
    }

    /// The sum, paid for. Adding integers is much cheaper than adding fractions.
    #[inline]
    pub fn plus(&self, other: &Self, budget: &Budget) -> Result<Self> {
        let sum = self + other;
        if let Self::Small(_) = sum {
            Ok(sum)
        } else if sum.is_integer() {
            budget.bits(sum.bits())?;
            budget.step(10 + sum.bits() / 256).map(|()| sum)
        } else {
            sum.charged(budget)
        }
    }

    /// The digits of a rounded number, such as `-0.50`.
    pub fn to_places(&self, places: usize) -> String {
        let rounded = self.round(places as i32);
        let digits = (&rounded * &Self::power_of_ten(places as i32)).abs().to_string();
        let digits = "0".repeat((places + 1).saturating_sub(digits.len())) + &digits;
        let (whole, fraction) = digits.split_at(digits.len() - places);
        let sign = if rounded.is_negative() { "-" } else { "" };
        format!("{sign}{whole}{}{fraction}", if places > 0 { "." } else { "" })
    }

    /// How many decimal places write this number exactly, if a few dozen do.
    pub fn decimal_places(&self) -> Option<usize> {
        let denominator = self.denominator();
        let twos = denominator.trailing_zeros().unwrap_or(0);
        let fives = (0..=60).find(|fives| UBig::from(5u8).pow(*fives) << twos >= denominator)?;
        (twos <= 60 && UBig::from(5u8).pow(fives) << twos == denominator).then_some(twos.max(fives))
    }

    /// The same number, which prints as a decimal with so many places. A whole number has none.
    pub fn printed_to(&self, places: usize) -> Self {
        match (self, u8::try_from(places)) {
            (Self::Big(big), Ok(places)) if !big.is_int() => {
                Self::Big(Arc::new(Large { value: big.value.clone(), places }))
            }
            _ => self.clone(),
        }
    }

    /// The same number, which prints as a decimal if a short one writes it exactly.
    pub fn as_decimal(&self) -> Self {
        self.printed_to(self.decimal_places().filter(|places| *places <= MOST_PLACES).unwrap_or(0))
    }

    /// `None` unless it prints as a decimal.
    #[inline]
    pub fn printed_places(&self) -> Option<usize> {
        match self {
            Self::Big(big) if big.places > 0 => Some(big.places.into()),
            _ => None,
        }
    }

    /// Arithmetic on a decimal, and another or a whole number, gives a decimal.
    #[inline]
    pub(super) fn makes_decimals_with(&self, other: &Self) -> bool {
        match (self.printed_places(), other.printed_places()) {
            (None, None) => false,
            (Some(_), Some(_)) => true,
            _ => self.is_integer() || other.is_integer(),
        }
    }

    /// The power of ten of its first digit: 2 for 345, and -1 for 0.5. Zero has 0.
    pub fn exponent(&self) -> i32 {
        let length = |digits: String| digits.trim_start_matches('-').len() as i32;
        let guess = length(self.numerator().to_string()) - length(self.denominator().to_string());
        guess - i32::from(!self.is_zero() && self.abs() < Self::power_of_ten(guess))
    }

    /// The largest fraction of which both are whole multiples.
    pub fn gcd(&self, other: &Self) -> Self {
        if self.is_zero() || other.is_zero() {
            return (self + other).abs();
        }
        let p = self.denominator();
        let q = other.denominator();
        Self::new(self.numerator().gcd(other.numerator()), &p * &q / p.gcd(q))
    }
}

impl From<RBig> for Rational {
    fn from(big: RBig) -> Self {
        match i64::try_from(big.numerator()) {
            Ok(small) if big.is_int() => Self::Small(small),
            _ => Self::Big(Arc::new(Large { value: big, places: 0 })),
        }
    }
}

impl From<IBig> for Rational {
    fn from(integer: IBig) -> Self {
        RBig::from(integer).into()
    }
}

impl From<UBig> for Rational {
    fn from(natural: UBig) -> Self {
        RBig::from(natural).into()
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $checked:ident) => {
        impl $trait for &Rational {
            type Output = Rational;

            #[inline]
            fn $method(self, other: Self) -> Rational {
                #[inline(never)]
                fn slowly(a: &Rational, b: &Rational) -> Rational {
                    if a.is_integer() && b.is_integer() {
                        return a.big().numerator().$method(b.big().numerator()).into();
                    }
                    (&*a.big()).$method(&*b.big()).into()
                }
                if let (Rational::Small(a), Rational::Small(b)) = (self, other)
                    && let Some(small) = a.$checked(*b)
                {
                    return Rational::Small(small);
                }
                slowly(self, other)
            }
        }
    };
}

operator!(Add, add, checked_add);
operator!(Sub, sub, checked_sub);
operator!(Mul, mul, checked_mul);

impl Neg for &Rational {
    type Output = Rational;

    fn neg(self) -> Rational {
        let negated = &Rational::ZERO - self;
        self.printed_places().map_or(negated.clone(), |places| negated.printed_to(places))
    }
}

impl Ord for Rational {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Small(a), Self::Small(b)) => a.cmp(b),
            _ => self.big().cmp(&other.big()),
        }
    }
}

impl PartialOrd for Rational {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Rational {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Small(small) => small.fmt(out),
            Self::Big(big) => big.value.fmt(out),
        }
    }
}
