//! How often students get each draw. That is not evenly: a pool may list a value twice or depend on
//! an earlier param, and sheets take the cases in turn however few draws each has.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::trial::Trial;
use crate::base::diagnostic::{Diagnostic, counted, warning};
use crate::expr::Value;
use crate::problem::{Candidate, Problem};

/// The share that is all of the papers.
pub const EVERY: u64 = 1_000_000_000_000;
/// An instance is too likely if it is on one paper in so many, and is so many times as likely as if all were alike.
const TOO_OFTEN: u64 = 10;
const TOO_UNEVEN: u64 = 5;
/// A sample shows how likely an instance is only if that has come so often.
pub(super) const SEEN: u64 = 5;

pub fn percent(count: u64, all: u64) -> String {
    match (200 * count + all) / (2 * all).max(1) {
        0 if count > 0 => "<1%".into(),
        // Shares are rounded down, so those of all the papers may not quite add up.
        100 if count < all - all / 100_000 => ">99%".into(),
        percent => format!("{percent}%"),
    }
}

/// The share of papers that each tried draw is on.
pub(super) fn shares(problem: &Problem, draws: &[Candidate], trials: &[Trial]) -> Vec<u64> {
    let turns_of = |trial: &Trial| match trial {
        Trial::Valid { .. } if problem.cases.is_empty() => vec![0],
        Trial::Valid { cases, .. } => cases.clone(),
        _ => Vec::new(),
    };
    let mut totals = vec![0; problem.cases.len().max(1)];
    for (draw, trial) in draws.iter().zip(trials) {
        turns_of(trial).into_iter().for_each(|turn| totals[turn] += u128::from(draw.weight));
    }
    let turns = totals.iter().filter(|total| **total > 0).count() as u128;
    let share = |(draw, trial): (&Candidate, &Trial)| {
        let in_turn = |turn: usize| u128::from(draw.weight) * u128::from(EVERY) / (totals[turn] * turns).max(1);
        turns_of(trial).into_iter().map(in_turn).sum::<u128>() as u64
    };
    draws.iter().zip(trials).map(share).collect()
}

/// The instances that differ in more than people's names.
#[derive(Default)]
pub struct Spread {
    pub unlike: usize,
    /// The params of the likeliest, and its share.
    pub likeliest: Option<(String, u64)>,
}

/// The draws that differ only in people's names.
struct Alike<'a> {
    first: &'a Candidate,
    share: u64,
    weight: u128,
}

fn is_named(param: &Value) -> bool {
    let is_person = |value: &Value| matches!(value, Value::Person(_));
    is_person(param) || param.items().is_some_and(|items| items.iter().take(1).any(|item| is_person(&item)))
}

impl Spread {
    /// Of valid draws with their shares. Among equals, the first is named.
    pub(super) fn of(problem: &Problem, valid: &[(&Candidate, u64)], is_sample: bool) -> Self {
        let mut instances = IndexMap::new();
        for (draw, share) in valid {
            let unnamed = Vec::from_iter(draw.params.iter().filter(|param| !is_named(param)));
            let instance = instances.entry(unnamed).or_insert(Alike { first: draw, share: 0, weight: 0 });
            instance.share += share;
            instance.weight += u128::from(draw.weight);
        }
        let known = instances.values().filter(|instance| !is_sample || instance.weight >= SEEN.into());
        let likeliest = known.min_by_key(|instance| Reverse(instance.share));
        Self {
            unlike: instances.len(),
            likeliest: likeliest.map(|own| (problem.describe(&own.first.params), own.share)),
        }
    }

    pub(super) fn warning(&self, problem: &Problem) -> Option<Diagnostic> {
        // A drill has many draws of a tier on each paper, and none twice.
        if problem.tier.is_some() {
            return None;
        }
        let (params, share) = self.likeliest.as_ref()?;
        if share * TOO_OFTEN < EVERY || share * (self.unlike as u64) < TOO_UNEVEN * EVERY {
            return None;
        }
        let share = percent(*share, EVERY);
        let warning = warning!("{share} of papers get the same one of {}", counted(self.unlike, "instance"));
        Some(warning.at(&problem.place).note(format!("it has {params}")).yaml_hint(
            "draw each param from a fixed pool and relate them with `require`, or give a rare case more draws",
            "give each number a fixed range, and relate them with a condition",
        ))
    }
}
