//! One student's term: their totals, their trend and their weakest skills.

use std::cmp::Reverse;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use super::assessment::{Assessment, Attempt, Attendance};
use super::tally::{Mastery, Subtotal};
use crate::packet::Student;

/// A change of fewer percentage points than this is no trend.
const NOTICEABLE: i64 = 10;

pub struct Learner {
    /// As the last roster to list them has it.
    pub student: Student,
    /// For each of the term's packets; `None` where it was not set for them.
    pub sittings: Vec<Option<Attendance>>,
    pub total: Subtotal,
    pub skills: IndexMap<String, Subtotal>,
    /// `None` with fewer than two packets to compare.
    pub trend: Option<Trend>,
}

#[derive(Clone, Copy, PartialEq, Serialize, ts_rs::TS)]
#[serde(rename_all = "lowercase")]
pub enum Trend {
    Rising,
    Steady,
    Falling,
}

impl Trend {
    /// The later half of some percentages against the earlier half.
    fn of(percents: &[i64]) -> Option<Self> {
        let half = percents.len() / 2;
        let earlier: i64 = percents.iter().take(half).sum();
        let later: i64 = percents.iter().rev().take(half).sum();
        let change = (later - earlier).checked_div(half as i64)?;
        Some(if change.abs() < NOTICEABLE {
            Self::Steady
        } else if change > 0 {
            Self::Rising
        } else {
            Self::Falling
        })
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Rising => "rising",
            Self::Steady => "steady",
            Self::Falling => "falling",
        }
    }
}

/// A practice set is no measure: it has only a student's hardest questions, and may have just one.
fn comparable_percents(sittings: &[Option<Attendance>], assessments: &[Assessment]) -> Vec<i64> {
    let regular = sittings.iter().zip(assessments).filter(|(_, assessment)| !assessment.is_practice);
    regular.filter_map(|(sitting, _)| sitting.as_ref()?.total.as_ref()?.settled_percent()).map(i64::from).collect()
}

impl Learner {
    pub(super) fn new(student: Student, sittings: Vec<Option<Attendance>>, assessments: &[Assessment]) -> Self {
        let total = Subtotal::sum(sittings.iter().flatten().flat_map(|sitting| &sitting.total));
        let trend = Trend::of(&comparable_percents(&sittings, assessments));
        let learner = Self { student, sittings, total, skills: IndexMap::new(), trend };
        let mut skills = IndexMap::new();
        for (packet, attempt) in learner.attempts() {
            for skill in &assessments[packet].skills[&attempt.question] {
                skills.entry(skill.clone()).or_insert(Subtotal::NONE).add(&attempt.tally);
            }
        }
        Self { skills, ..learner }
    }

    /// Each with its packet's index, in the packets' order.
    pub fn attempts(&self) -> impl Iterator<Item = (usize, &Attempt)> {
        let sat = self.sittings.iter().enumerate().filter_map(|(packet, sitting)| Some((packet, sitting.as_ref()?)));
        sat.flat_map(|(packet, sitting)| sitting.attempts.iter().map(move |attempt| (packet, attempt)))
    }

    /// Of the packets that they handed in.
    pub fn totals(&self) -> impl Iterator<Item = &Subtotal> {
        self.sittings.iter().flatten().flat_map(|sitting| &sitting.total)
    }

    pub fn absences(&self) -> usize {
        self.sittings.iter().flatten().filter(|sitting| sitting.total.is_none()).count()
    }

    /// Those of some skills in which they lost points, weakest first. Of two that are as weak, the
    /// one that cost more points comes first.
    pub fn weakest(&self, among: &IndexSet<String>) -> Vec<(&str, &Subtotal)> {
        let lost = self.skills.iter().filter(|(skill, tally)| among.contains(*skill) && tally.has_lost());
        let mut weakest: Vec<(&str, &Subtotal)> = lost.map(|(skill, tally)| (skill.as_str(), tally)).collect();
        weakest.sort_by_cached_key(|(_, tally)| (tally.settled_percent(), Reverse(tally.lost())));
        weakest
    }

    /// Those of some skills that they need to practise, weakest first.
    pub fn needs(&self, among: &IndexSet<String>) -> Vec<&str> {
        let weak = self.weakest(among).into_iter().filter(|(_, tally)| tally.mastery() == Mastery::Weak);
        weak.map(|(skill, _)| skill).collect()
    }
}
