//! Arithmetic modulo a prime just under 2^55, where products can be added up long before they are reduced.

use dashu_int::IBig;

pub const BITS: usize = 55;
const MASK: u128 = (1 << BITS) - 1;
/// So many products fit in 128 bits.
const MOST_PRODUCTS: usize = 1 << 17;

/// Every number modulo it is kept below it.
#[derive(Clone, Copy)]
pub struct Prime {
    /// How far it is below 2^55.
    gap: u64,
    /// Its inverse modulo 2^128.
    inverse: u128,
}

impl Prime {
    /// A pivot vanishes modulo one of them only by a rare accident, and the next is then tried.
    pub fn all() -> impl Iterator<Item = Self> {
        [55, 67, 99, 127, 147, 169].into_iter().map(|gap| {
            let prime = (1u128 << BITS) - u128::from(gap);
            // Newton's method doubles the bits that are right.
            let inverse =
                (0..7).fold(1u128, |guess, _| guess.wrapping_mul(2u128.wrapping_sub(prime.wrapping_mul(guess))));
            Self { gap, inverse }
        })
    }

    #[inline]
    pub fn value(self) -> u64 {
        (1 << BITS) - self.gap
    }

    /// 2^55 is the same as `gap`, so the high bits are folded onto the low ones.
    #[inline]
    pub fn reduce(self, number: u128) -> u64 {
        let once = (number >> BITS) * u128::from(self.gap) + (number & MASK);
        let twice = (once >> BITS) as u64 * self.gap + (once & MASK) as u64;
        if twice >= self.value() { twice - self.value() } else { twice }
    }

    #[inline]
    pub fn reduce_signed(self, number: i128) -> u64 {
        let size = self.reduce(number.unsigned_abs());
        if number < 0 { self.negated(size) } else { size }
    }

    pub fn reduce_long(self, number: &IBig) -> u64 {
        self.reduce_signed((number % self.value() as i64).into())
    }

    #[inline]
    pub fn negated(self, number: u64) -> u64 {
        if number == 0 { 0 } else { self.value() - number }
    }

    /// `a * b + c`
    #[inline]
    pub fn multiply_add(self, a: u64, b: u64, c: u64) -> u64 {
        self.reduce(u128::from(a) * u128::from(b) + u128::from(c))
    }

    /// `start`, plus each coefficient times the value that it names.
    #[inline]
    pub fn weighted_sum(self, start: u64, terms: &[(u32, u64)], values: &[u64]) -> u64 {
        terms.chunks(MOST_PRODUCTS).fold(start, |sum, some| {
            let products = some.iter().map(|(index, factor)| u128::from(*factor) * u128::from(values[*index as usize]));
            self.reduce(products.sum::<u128>() + u128::from(sum))
        })
    }

    /// By Fermat's little theorem.
    pub fn reciprocal(self, number: u64) -> u64 {
        let exponent = self.value() - 2;
        (0..BITS).rev().fold(1, |power, bit| {
            let square = self.multiply_add(power, power, 0);
            if exponent >> bit & 1 == 1 { self.multiply_add(square, number, 0) } else { square }
        })
    }

    /// A multiple of the prime, divided by it.
    #[inline]
    pub fn divide_exactly(self, multiple: i128) -> i128 {
        multiple.wrapping_mul(self.inverse as i128)
    }
}
