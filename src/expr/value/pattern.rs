//! An endless set of whole numbers, inferred from its members within a window.

use std::ops::RangeInclusive;

use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, error};

/// How many times the period must fit into the part of the window that repeats.
const REPEATS: usize = 3;

/// Some exceptions, then from `settled` on the same residues modulo `period` for ever.
#[derive(Debug)]
pub struct Pattern {
    members: Vec<i64>,
    window: RangeInclusive<i64>,
    settled: i64,
    period: i64,
}

impl Pattern {
    /// Finds the shortest period that holds, several times over, for the window's upper half.
    pub fn infer(mut members: Vec<i64>, window: RangeInclusive<i64>, budget: &Budget) -> Result<Self> {
        members.sort_unstable();
        members.dedup();
        if let Some(stray) = members.iter().find(|member| !window.contains(member)) {
            return Err(error!("{stray} is a member but lies outside the window {}..{}", window.start(), window.end())
                .hint("give as the window the whole range that was searched"));
        }
        let inside: Vec<bool> = window.clone().map(|n| members.binary_search(&n).is_ok()).collect();
        for period in 1..=inside.len() / REPEATS {
            let start =
                (0..inside.len() - period).rfind(|at| inside[*at] != inside[at + period]).map_or(0, |at| at + 1);
            let tail = inside.len() - start;
            budget.step(tail as u64)?;
            if tail >= REPEATS * period && 2 * tail >= inside.len() {
                return Ok(Self { members, settled: window.start() + start as i64, period: period as i64, window });
            }
        }
        Err(error!("the members show no pattern that repeats within {}..{}", window.start(), window.end())
            .note(format!("a period must fit {REPEATS} times, and hold for the window's upper half"))
            .hint("search a wider window, or ask for a plain `set(…)`"))
    }

    /// The members within the window.
    pub fn members(&self) -> &[i64] {
        &self.members
    }

    pub fn window(&self) -> &RangeInclusive<i64> {
        &self.window
    }

    pub fn period(&self) -> i64 {
        self.period
    }

    pub fn contains(&self, n: i64) -> bool {
        let folded =
            if n < self.settled { n } else { self.settled + (n.abs_diff(self.settled) % self.period as u64) as i64 };
        self.members.binary_search(&folded).is_ok()
    }

    /// The members that follow no rule, the period, and the first member of each endless run.
    /// Two patterns are the same set exactly when these agree.
    pub fn rule(&self) -> (&[i64], i64, &[i64]) {
        let regular = self.members.partition_point(|member| *member < self.settled);
        let (exceptions, rest) = self.members.split_at(regular);
        let firsts = rest.partition_point(|member| member - rest[0] < self.period);
        (exceptions, self.period, &rest[..firsts])
    }
}
