//! What the numbers of a compound value mean.

use crate::number::Measure;

/// A numeral's fraction must end within so many places.
pub const MOST_NUMERAL_PLACES: usize = 30;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shape {
    Vector,
    /// Its items are its rows.
    Matrix,
    Ratio,
    /// Hours from 0 to 23, minutes, and perhaps seconds.
    Time(Dial),
    /// A quotient and a remainder.
    Remainder,
    /// One number, written in this base.
    Numeral(u32),
    /// A formula by cases.
    Cases,
    /// One amount.
    Quantity {
        unit: String,
        measure: Measure,
    },
}

/// How a time is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dial {
    /// `7:05`, which may be morning or evening, or `19:05`.
    Plain,
    /// `7:05 pm`
    TwelveHour,
    /// `07:05`
    TwentyFourHour,
}

impl Shape {
    /// The function that makes one, and its name with an article.
    pub fn names(&self) -> (&'static str, &'static str) {
        match self {
            Self::Vector => ("vector", "a vector"),
            Self::Matrix => ("matrix", "a matrix"),
            Self::Ratio => ("ratio", "a ratio"),
            Self::Time(_) => ("time", "a time"),
            Self::Remainder => ("with_remainder", "a quotient with a remainder"),
            Self::Numeral(_) => ("numeral", "a numeral"),
            Self::Cases => ("by_cases", "a formula by cases"),
            Self::Quantity { .. } => ("quantity", "a quantity"),
        }
    }
}
