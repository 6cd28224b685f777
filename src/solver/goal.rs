//! Which way a total cost is to be best.

use crate::number::Rational;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Least,
    Most,
}

impl Goal {
    #[inline]
    pub(super) fn prefers(self, new: &Rational, old: &Rational) -> bool {
        if self == Self::Least { new < old } else { new > old }
    }

    /// "least" or "greatest"
    pub(super) fn superlative(self) -> &'static str {
        if self == Self::Least { "least" } else { "greatest" }
    }

    /// What a change for the better does to the total.
    pub(super) fn verb(self) -> &'static str {
        if self == Self::Least { "lowers" } else { "raises" }
    }
}
