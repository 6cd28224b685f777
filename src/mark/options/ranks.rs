//! Chooses how many options are smaller than the key, so that over a problem's draws every rank is as likely.
//!
//! A key near the end of what is possible cannot have every rank. The other draws make up for that.

use std::ops::RangeInclusive;

use crate::base::random::Stream;

const USUAL: usize = 1 << 12;
/// No rank becomes more than this many times as likely, or as unlikely, as usual.
const MOST_TILT: usize = 32;
const ROUNDS: usize = 30;

pub struct Ranks {
    weights: Vec<usize>,
    /// No rank is more than a tenth above its share.
    pub is_even: bool,
}

impl Ranks {
    /// Scales the weights until, with the ranks that each of some draws allows, each gets its share.
    pub fn fitted(count: usize, allowed: &[RangeInclusive<usize>]) -> Self {
        let mut ranks = Self { weights: vec![USUAL; count], is_even: true };
        for _ in 0..ROUNDS {
            let mut shares = vec![1; count];
            for own in allowed {
                let total: usize = ranks.weights[own.clone()].iter().sum();
                own.clone().for_each(|rank| shares[rank] += USUAL * ranks.weights[rank] / total);
            }
            let fair = 1 + USUAL * allowed.len() / count.max(1);
            ranks.is_even = shares.iter().all(|share| 10 * share <= 11 * fair);
            for (weight, share) in ranks.weights.iter_mut().zip(shares) {
                let scaled = *weight as u64 * fair as u64 / share as u64;
                *weight = scaled.clamp((USUAL / MOST_TILT) as u64, (USUAL * MOST_TILT) as u64) as usize;
            }
        }
        ranks
    }

    pub fn draw(&self, allowed: RangeInclusive<usize>, stream: &mut Stream) -> usize {
        let mut rank = *allowed.start();
        let mut left = stream.below(self.weights[allowed].iter().sum());
        while left >= self.weights[rank] {
            left -= self.weights[rank];
            rank += 1;
        }
        rank
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_with_room_make_up_for_those_without() {
        // The keys 1 to 10, of a question whose options must be positive.
        let allowed = Vec::from_iter((0..10).map(|smaller: usize| 0..=smaller.min(4)));
        let ranks = Ranks::fitted(5, &allowed);
        let mut stream = Stream::new(1, &[]);
        let mut seen = [0; 5];
        allowed.iter().cycle().take(10_000).for_each(|own| seen[ranks.draw(own.clone(), &mut stream)] += 1);
        assert!(seen.iter().all(|count| (1850..2150).contains(count)), "{seen:?}");
    }
}
