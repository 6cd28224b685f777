//! Unions of intervals of real numbers, in a canonical form.

use crate::number::Number;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Interval {
    pub low: Number,
    pub low_open: bool,
    pub high: Number,
    pub high_closed: bool,
}

/// Ascending pieces that are not empty and neither overlap nor touch.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Intervals(Vec<Interval>);

impl Interval {
    /// An infinite end is always open.
    pub fn new(low: Number, low_closed: bool, high: Number, high_closed: bool) -> Self {
        Self { low_open: !(low_closed && low.is_finite()), high_closed: high_closed && high.is_finite(), low, high }
    }

    pub fn point(at: &Number) -> Self {
        Self::new(at.clone(), true, at.clone(), true)
    }

    /// The ends as cuts of the line: `false` just before the number, `true` just after it.
    fn start(&self) -> (&Number, bool) {
        (&self.low, self.low_open)
    }

    fn end(&self) -> (&Number, bool) {
        (&self.high, self.high_closed)
    }

    pub fn brackets(&self) -> (char, char) {
        (if self.low_open { '(' } else { '[' }, if self.high_closed { ']' } else { ')' })
    }
}

impl Intervals {
    pub fn new(pieces: impl IntoIterator<Item = Interval>) -> Self {
        let mut pieces: Vec<Interval> = pieces.into_iter().filter(|piece| piece.start() < piece.end()).collect();
        pieces.sort();
        let mut merged: Vec<Interval> = Vec::new();
        for piece in pieces {
            match merged.last_mut() {
                Some(last) if piece.end() <= last.end() => {}
                Some(last) if piece.start() <= last.end() => {
                    last.high = piece.high;
                    last.high_closed = piece.high_closed;
                }
                _ => merged.push(piece),
            }
        }
        Self(merged)
    }

    pub fn pieces(&self) -> &[Interval] {
        &self.0
    }

    pub fn contains(&self, number: &Number) -> bool {
        self.0.iter().any(|piece| piece.start() <= (number, false) && (number, true) <= piece.end())
    }

    pub fn union(&self, other: &Self) -> Self {
        Self::new(self.0.iter().chain(&other.0).cloned())
    }

    pub fn complement(&self) -> Self {
        let mut from = (Number::Infinite { negative: true }, false);
        let mut gaps = Vec::new();
        for piece in &self.0 {
            gaps.push(Interval::new(from.0, from.1, piece.low.clone(), piece.low_open));
            from = (piece.high.clone(), !piece.high_closed);
        }
        gaps.push(Interval::new(from.0, from.1, Number::Infinite { negative: false }, false));
        Self::new(gaps)
    }

    pub fn intersection(&self, other: &Self) -> Self {
        self.complement().union(&other.complement()).complement()
    }
}
