//! Limits how often each of several callers may do something in a minute.

use std::hash::Hash;

use hashbrown::HashMap;

use super::entry::Millis;

pub struct Rate<Caller> {
    most: usize,
    /// The one that the counts are of.
    minute: u64,
    counts: HashMap<Caller, usize>,
}

impl<Caller: Hash + Eq> Rate<Caller> {
    pub fn per_minute(most: usize) -> Self {
        Self { most, minute: 0, counts: HashMap::new() }
    }

    pub fn is_spent(&mut self, caller: &Caller, now: Millis) -> bool {
        let minute = now / 60_000;
        if minute != self.minute {
            self.minute = minute;
            self.counts.clear();
        }
        self.counts.get(caller).is_some_and(|count| *count >= self.most)
    }

    /// Counts one more time, unless that would be too many.
    pub fn spend(&mut self, caller: Caller, now: Millis) -> bool {
        if self.is_spent(&caller, now) {
            return false;
        }
        *self.counts.entry(caller).or_default() += 1;
        true
    }
}
