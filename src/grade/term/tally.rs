//! Points earned out of points on offer, and what they say about a skill.

use serde::Serialize;

use crate::grade::Marked;
use crate::number::Rational;

/// From this percentage up, a skill is secure.
pub const SECURE_FROM: i32 = 85;
/// Below this percentage, a skill needs practice.
pub const PRACTISE_BELOW: i32 = 70;

#[derive(Clone, PartialEq)]
pub struct Subtotal {
    pub score: Rational,
    pub out_of: Rational,
    /// How many answers await review. They are in `out_of`, and have earned nothing yet.
    pub pending: usize,
    /// What those answers could still earn.
    pub undecided: Rational,
}

#[derive(Clone, Copy, PartialEq, Serialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
pub enum Mastery {
    Secure,
    Nearly,
    Weak,
    /// It depends on answers that await review.
    Unknown,
}

impl Subtotal {
    pub const NONE: Self =
        Self { score: Rational::ZERO, out_of: Rational::ZERO, pending: 0, undecided: Rational::ZERO };

    pub fn of(marked: &Marked) -> Self {
        let settled = Self { score: marked.points(), out_of: marked.worth(), ..Self::NONE };
        if marked.is_pending() {
            return Self { pending: 1, undecided: &settled.out_of - &settled.score, ..settled };
        }
        settled
    }

    pub fn sum<'a>(tallies: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut sum = Self::NONE;
        for tally in tallies {
            sum.add(tally);
        }
        sum
    }

    pub fn add(&mut self, other: &Self) {
        self.score = &self.score + &other.score;
        self.out_of = &self.out_of + &other.out_of;
        self.pending += other.pending;
        self.undecided = &self.undecided + &other.undecided;
    }

    /// `None` where nothing was on offer.
    pub fn percent(&self) -> Option<i32> {
        percent(&self.score, &self.out_of)
    }

    /// The same without the answers that await review, which are no sign of weakness.
    pub fn settled_percent(&self) -> Option<i32> {
        percent(&self.score, &(&self.out_of - &self.undecided))
    }

    /// The points that no review can bring back.
    pub fn lost(&self) -> Rational {
        &(&self.out_of - &self.undecided) - &self.score
    }

    pub fn has_lost(&self) -> bool {
        self.lost() > Rational::ZERO
    }

    pub fn mastery(&self) -> Mastery {
        let so_far = Mastery::at(self.percent());
        if so_far == Mastery::at(self.settled_percent()) { so_far } else { Mastery::Unknown }
    }
}

impl Mastery {
    fn at(percent: Option<i32>) -> Self {
        match percent {
            None => Self::Unknown,
            Some(SECURE_FROM..) => Self::Secure,
            Some(PRACTISE_BELOW..) => Self::Nearly,
            Some(_) => Self::Weak,
        }
    }
}

fn percent(score: &Rational, out_of: &Rational) -> Option<i32> {
    (score * &Rational::Small(100)).divide(out_of).ok()?.round(0).small()?.try_into().ok()
}
