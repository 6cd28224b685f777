//! What other draws show of the answers to a question.

use super::looks::{Asked, BOUNDS, Looks, MENTIONED};
use crate::expr::Value;
use crate::problem::Key;

/// With fewer different keys than this, what they have in common may be chance.
const ENOUGH_KEYS: usize = 6;

pub fn is_word(key: &Key) -> bool {
    matches!(key.value, Value::Text(_) | Value::Person(_))
}

#[derive(Default)]
pub struct Siblings {
    pub keys: Vec<Key>,
    /// Those that are real numbers, each once.
    pub ascending: Vec<Key>,
    /// The tests that all of them pass, and those that none does.
    always: u32,
    never: u32,
}

impl Siblings {
    pub fn of<'a>(draws: impl Iterator<Item = (&'a Key, &'a Asked)>) -> Self {
        let mut siblings = Self { always: !0, never: !0, ..Self::default() };
        for (key, asked) in draws {
            let passed = Looks::new(key.typed(), key.real(), asked).passed;
            siblings.always &= passed;
            siblings.never &= !passed;
            siblings.keys.push(key.clone());
        }
        siblings.ascending = siblings.keys.iter().filter(|key| key.real().is_some()).cloned().collect();
        siblings.ascending.sort_by(|a, b| a.value.cmp(&b.value));
        siblings.ascending.dedup_by(|a, b| a.value == b.value);
        if siblings.ascending.len() < ENOUGH_KEYS {
            // A question that always names its answer, such as a player, names every one that is possible.
            siblings.always &= if siblings.keys.iter().any(is_word) { MENTIONED } else { 0 };
            siblings.never = 0;
        }
        siblings
    }

    /// Stops holding numbers to the keys' size beside those in the question. Says whether it did hold them.
    pub fn forget_bounds(&mut self) -> bool {
        if self.ascending.is_empty() {
            return false;
        }
        let had_any = (self.always | self.never) & BOUNDS != 0;
        self.always &= !BOUNDS;
        self.never &= !BOUNDS;
        had_any
    }

    pub fn resemble(&self, candidate: &Looks, key: &Looks) -> bool {
        let shared = (self.always & key.passed) | (self.never & !key.passed);
        (candidate.passed ^ key.passed) & shared == 0
    }
}
