//! Arithmetic progressions of machine words, with which a whole row of positions is worked out at once.

use std::cmp::Ordering;

/// `first`, `first + step`, `first + 2 * step` and so on. Each operation gives `None` if it overflows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progression {
    pub first: i64,
    pub step: i64,
}

impl Progression {
    #[inline]
    pub const fn constant(value: i64) -> Self {
        Self { first: value, step: 0 }
    }

    #[inline]
    pub fn term(self, index: usize) -> Option<i64> {
        self.step.checked_mul(index as i64)?.checked_add(self.first)
    }

    #[inline]
    pub fn plus(self, other: Self) -> Option<Self> {
        Some(Self { first: self.first.checked_add(other.first)?, step: self.step.checked_add(other.step)? })
    }

    #[inline]
    pub fn minus(self, other: Self) -> Option<Self> {
        Some(Self { first: self.first.checked_sub(other.first)?, step: self.step.checked_sub(other.step)? })
    }

    #[inline]
    pub fn times(self, factor: i64) -> Option<Self> {
        Some(Self { first: self.first.checked_mul(factor)?, step: self.step.checked_mul(factor)? })
    }

    /// The first term. Unless the others are the same, `length` is cut to 1.
    #[inline]
    pub fn fixed(self, length: &mut usize) -> i64 {
        if self.step != 0 {
            *length = 1;
        }
        self.first
    }

    /// Whether the first term's order against `bound` passes a test. `length` is cut to the terms
    /// that give the same answer.
    #[inline]
    pub fn compare(self, bound: i64, test: impl Fn(Ordering) -> bool, length: &mut usize) -> bool {
        let order = self.first.cmp(&bound);
        let answer = test(order);
        let moves_away = order == self.step.cmp(&0);
        if self.step == 0 || moves_away {
            return answer;
        }
        let distance = self.first.abs_diff(bound);
        let pace = self.step.unsigned_abs();
        if pace.saturating_mul(*length as u64 - 1) < distance {
            return answer;
        }
        if distance.is_multiple_of(pace) && test(Ordering::Equal) != answer {
            *length = (distance / pace) as usize;
        } else if test(self.step.cmp(&0)) != answer {
            *length = ((distance / pace).saturating_add(1)).min(*length as u64) as usize;
        }
        answer
    }

    /// Whether the first term lies from `low` to `high`, with `length` cut in the same way.
    #[inline]
    pub fn is_within(self, low: i64, high: i64, length: &mut usize) -> bool {
        self.compare(low, Ordering::is_ge, length) && self.compare(high, Ordering::is_le, length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comparison_is_cut_exactly_where_its_answer_changes() {
        let tests =
            [Ordering::is_lt, Ordering::is_le, Ordering::is_eq, Ordering::is_ne, Ordering::is_ge, Ordering::is_gt];
        for first in -9..=9 {
            for step in -4..=4 {
                for test in tests {
                    let answers = Vec::from_iter((0..6).map(|index| test((first + step * index).cmp(&2))));
                    let mut length = answers.len();
                    assert_eq!(Progression { first, step }.compare(2, test, &mut length), answers[0]);
                    assert_eq!(length, answers.iter().take_while(|answer| **answer == answers[0]).count());
                }
            }
        }
    }
}
