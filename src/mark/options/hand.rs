//! Chooses a question's options among its candidates.

use std::ops::RangeInclusive;

use super::candidates::{Candidates, KEY};
use super::guesses::leads;
use super::looks::Asked;
use crate::base::random::Stream;

/// How many sets of options are tried.
const TRIES: usize = 16;
/// What each of the first mistakes is worth, against the squared leads of the guesses.
const MISTAKE: i64 = 700_000;
const MISTAKES_WANTED: usize = 2;

/// The key and then the wrong options, as indexes of candidates; and each guess's lead with them.
pub struct Hand {
    pub options: Vec<usize>,
    pub leads: Vec<i64>,
}

impl Candidates {
    fn side(&self, is_larger: bool) -> impl Iterator<Item = usize> {
        (1..self.all.len()).filter(move |index| self.all[*index].is_larger == is_larger && self.is_usable(*index))
    }

    fn is_usable(&self, index: usize) -> bool {
        !self.all[index].is_spare && !self.refused.contains(&index)
    }

    /// How many of so many options can be smaller than the key.
    pub fn ranks(&self, count: usize) -> RangeInclusive<usize> {
        let smaller = self.side(false).count().min(count - 1);
        let larger = self.side(true).count().min(count - 1);
        smaller.min(count - 1 - larger)..=smaller
    }

    /// Of some random sets with the key at a rank, the one that best evens out the guesses' leads so far.
    pub fn best_hand(&self, count: usize, rank: usize, so_far: &[i64], asked: &Asked, stream: &mut Stream) -> Hand {
        let hand = |options: Vec<usize>| {
            let looks = Vec::from_iter(options.iter().map(|index| &self.all[*index].looks));
            Hand { leads: leads(&looks, 0, asked), options }
        };
        let cost = |hand: &Hand| {
            let earlier = so_far.iter().chain(std::iter::repeat(&0));
            let unevenness: i64 = hand.leads.iter().zip(earlier).map(|(own, earlier)| (own + earlier).pow(2)).sum();
            let mistakes = hand.options.iter().filter(|index| self.all[**index].is_mistake).count();
            unevenness - MISTAKE * mistakes.min(MISTAKES_WANTED) as i64
        };
        let mut sets = Vec::from_iter((0..TRIES).map(|_| self.random_set(count, rank, stream)));
        sets.dedup();
        sets.into_iter().map(hand).min_by_key(cost).unwrap_or_else(|| hand(vec![KEY]))
    }

    fn random_set(&self, count: usize, rank: usize, stream: &mut Stream) -> Vec<usize> {
        let mut set = Filling { candidates: self, options: vec![KEY], room: [rank, count - 1 - rank] };
        if !self.groups.is_empty() {
            for _ in 0..stream.below(4) {
                set.add_all(&self.groups[stream.below(self.groups.len())]);
            }
        }
        if !self.rows.is_empty() {
            // The gaps are drawn alike on both sides and at every distance, so they do not show the key.
            let row = &self.rows[stream.below(self.rows.len())];
            let stride = 1 + stream.below(3);
            for index in row {
                if stream.below(stride) == 0 {
                    set.add_all(&[*index]);
                }
            }
        }
        for index in self.rows.iter().flatten().copied().chain(1..self.all.len()) {
            set.add_all(&[index]);
        }
        let mut options = set.options;
        let spares = (1..self.all.len()).filter(|index| self.all[*index].is_spare && !self.refused.contains(index));
        let lacking = count - options.len();
        options.extend(spares.take(lacking));
        options
    }
}

struct Filling<'a> {
    candidates: &'a Candidates,
    options: Vec<usize>,
    /// Below the key, and above it.
    room: [usize; 2],
}

impl Filling<'_> {
    /// Adds those that it lacks if there is room for them all, and else none.
    fn add_all(&mut self, group: &[usize]) {
        let before = self.options.len();
        let mut room = self.room;
        for index in group {
            let side = usize::from(self.candidates.all[*index].is_larger);
            if self.options.contains(index) {
                continue;
            } else if room[side] == 0 || !self.candidates.is_usable(*index) {
                self.options.truncate(before);
                return;
            }
            room[side] -= 1;
            self.options.push(*index);
        }
        self.room = room;
    }
}
