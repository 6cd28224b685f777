//! Named random streams that give the same numbers in every release.
//!
//! Only ChaCha's raw output is used, because rand's ranges and shuffles change between versions.

use dashu_base::BitTest;
use dashu_int::UBig;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use sha2::{Digest, Sha256};

#[derive(Clone)]
pub struct Stream(ChaCha8Rng);

impl Stream {
    /// The stream that a seed and some names stand for. Each name is hashed with its length, so
    /// different lists of names never run together.
    pub fn new(seed: u64, names: &[&str]) -> Self {
        let mut hash = Sha256::new();
        hash.update(seed.to_le_bytes());
        for name in names {
            hash.update((name.len() as u64).to_le_bytes());
            hash.update(name.as_bytes());
        }
        Self(ChaCha8Rng::from_seed(hash.finalize().into()))
    }

    /// A uniform number below a positive `bound`, by rejection.
    pub fn below_big(&mut self, bound: &UBig) -> UBig {
        let bits = (bound - UBig::ONE).bit_len();
        loop {
            let mut drawn = UBig::ZERO;
            for _ in 0..bits.div_ceil(64) {
                drawn = (drawn << 64) | UBig::from(self.0.next_u64());
            }
            drawn.clear_high_bits(bits);
            if &drawn < bound {
                return drawn;
            }
        }
    }

    /// The same number as [`Self::below_big`] gives.
    pub fn below(&mut self, bound: usize) -> usize {
        if bound <= 1 {
            return 0;
        }
        let mask = u64::MAX >> (bound as u64 - 1).leading_zeros();
        loop {
            let drawn = self.0.next_u64() & mask;
            if drawn < bound as u64 {
                return drawn as usize;
            }
        }
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// 128 bits that nobody can guess, for a link.
pub fn secret() -> String {
    format!("{:032x}", rand::random::<u128>())
}

/// A seed for a sheet that names none, short enough to type again.
pub fn fresh_seed() -> u64 {
    rand::random_range(100_000..1_000_000_000)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn first(seed: u64, names: &[&str]) -> Vec<usize> {
        let mut stream = Stream::new(seed, names);
        (0..8).map(|_| stream.below(1000)).collect()
    }

    #[test]
    fn names_do_not_run_together() {
        assert_eq!(first(1, &["ab", "c"]), first(1, &["ab", "c"]));
        assert_ne!(first(1, &["ab", "c"]), first(1, &["a", "bc"]));
        assert_ne!(first(1, &["ab"]), first(2, &["ab"]));
    }

    #[test]
    fn small_bounds_draw_as_large_ones_do() {
        let mut small = Stream::new(3, &[]);
        let mut big = small.clone();
        for bound in (1..70).chain([1 << 30, (1 << 30) + 1]) {
            assert_eq!(UBig::from(small.below(bound)), big.below_big(&UBig::from(bound)));
        }
    }

    #[test]
    fn every_value_is_about_as_likely() {
        let mut stream = Stream::new(7, &[]);
        let mut seen = [0; 5];
        (0..10_000).for_each(|_| seen[stream.below(5)] += 1);
        assert!(seen.iter().all(|count| (1850..2150).contains(count)), "{seen:?}");
    }
}
