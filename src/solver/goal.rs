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
}
