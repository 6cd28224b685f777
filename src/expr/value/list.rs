//! Makes, reads and compares lists, and pays for them.

use std::cmp::Ordering;

use super::{Arrangements, List, Value};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::number::Rational;

/// The header and the allocations of a stored list.
const OVERHEAD: u64 = 80;

impl List {
    pub fn new(items: Vec<Value>) -> Self {
        let (bytes, depth) = items
            .iter()
            .fold((OVERHEAD, 0), |(bytes, depth), item| (bytes.saturating_add(item.bytes()), item.depth().max(depth)));
        Self::Stored { items, bytes, depth: depth + 1, is_group: false }
    }

    /// The caller knows that these permutations form a group.
    pub fn group(permutations: Vec<Value>) -> Self {
        let mut group = Self::new(permutations);
        if let Self::Stored { is_group, .. } = &mut group {
            *is_group = true;
        }
        group
    }

    pub fn is_range(&self) -> bool {
        matches!(self, Self::Range { .. })
    }

    /// The whole numbers from `first` to `last`.
    pub fn range(first: &Rational, last: &Rational) -> Result<Self> {
        let len = (&(last - first) + &Rational::ONE).max(Rational::ZERO);
        match len.small().and_then(|len| usize::try_from(len).ok()) {
            Some(len) => Ok(Self::Range { first: first.clone(), len }),
            None => {
                Err(Diagnostic::new(Kind::Budget, "this range is too long to be a list").hint("use smaller numbers"))
            }
        }
    }

    #[inline]
    pub fn len(&self) -> usize {
        match self {
            Self::Stored { items, .. } => items.len(),
            Self::Range { len, .. } => *len,
            Self::Arranged(arranged) => arranged.listing.len(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The item at an index below the length.
    #[inline]
    pub fn at(&self, index: usize) -> Value {
        match self {
            Self::Stored { items, .. } => items[index].clone(),
            Self::Range { first, .. } => (first + &Rational::Small(index as i64)).into(),
            Self::Arranged(arranged) => arranged.at(index),
        }
    }

    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Value> + DoubleEndedIterator + Clone {
        (0..self.len()).map(|index| self.at(index))
    }

    #[inline]
    pub fn stored(&self) -> Option<&[Value]> {
        if let Self::Stored { items, .. } = self { Some(items) } else { None }
    }

    /// Pays for going through the items once.
    #[inline]
    pub fn walk(&self, budget: &Budget) -> Result<impl ExactSizeIterator<Item = Value> + DoubleEndedIterator + Clone> {
        budget.step(self.bytes() / 16)?;
        Ok(self.iter())
    }

    /// A copy of the items, paid for.
    #[inline]
    pub fn to_vec(&self, budget: &Budget) -> Result<Vec<Value>> {
        budget.hold(self.bytes())?;
        Ok(self.walk(budget)?.collect())
    }

    #[inline]
    pub(super) fn bytes(&self) -> u64 {
        match self {
            Self::Stored { bytes, .. } => *bytes,
            Self::Range { len, .. } => (*len as u64).saturating_mul(16).saturating_add(OVERHEAD),
            Self::Arranged(arranged) => arranged.bytes(),
        }
    }

    #[inline]
    pub(super) fn depth(&self) -> u32 {
        match self {
            Self::Stored { depth, .. } => *depth,
            Self::Range { .. } => 1,
            Self::Arranged(arranged) => arranged.from.depth() + 1,
        }
    }

    pub(super) fn compare(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Stored { items: a, .. }, Self::Stored { items: b, .. }) => a.cmp(b),
            (Self::Range { .. }, Self::Range { .. }) => {
                self.iter().take(1).cmp(other.iter().take(1)).then(self.len().cmp(&other.len()))
            }
            (Self::Arranged(a), Self::Arranged(b)) if a.listing == b.listing && a.from.compare(&b.from).is_eq() => {
                Ordering::Equal
            }
            _ => self.iter().cmp(other.iter()),
        }
    }

    /// The index of the first item that equals `wanted`.
    pub fn find(&self, wanted: &Value, budget: &Budget) -> Result<Option<usize>> {
        match self {
            Self::Stored { items, bytes, .. } => {
                budget.step(bytes / 32)?;
                Ok(items.iter().position(|item| item == wanted))
            }
            Self::Range { first, len } => {
                let offset = wanted.rational().and_then(|wanted| (wanted - first).small());
                Ok(offset.and_then(|offset| usize::try_from(offset).ok()).filter(|offset| offset < len))
            }
            Self::Arranged(_) => {
                budget.step(self.bytes() / 32)?;
                Ok(self.iter().position(|item| item == *wanted))
            }
        }
    }
}

impl Arrangements {
    #[inline(never)]
    pub fn at(&self, index: usize) -> Value {
        let mut items = Vec::with_capacity(self.listing.size);
        self.listing.pick(index, &mut |place| items.push(self.from.at(place)));
        Value::List(List::new(items).into())
    }

    /// About what they would take if they were written out.
    fn bytes(&self) -> u64 {
        let item = (self.from.bytes() - OVERHEAD) / self.from.len().max(1) as u64;
        let each = item.saturating_mul(self.listing.size as u64).saturating_add(16 + OVERHEAD);
        each.saturating_mul(self.listing.len() as u64)
    }
}

impl Value {
    /// With any listing of arrangements stored, for a text to loop over.
    pub fn written_out(self, budget: &Budget) -> Result<Self> {
        match &self {
            Self::List(list) if matches!(**list, List::Arranged(_)) => list.to_vec(budget).map(Self::list),
            _ => Ok(self),
        }
    }
}
