//! Chooses the points at which two formulas are compared.
//!
//! Smooth formulas that agree on an interval agree wherever they go on being smooth. So a few
//! ordinary points are tried, and then some in each stretch between the places where either breaks.

use std::collections::BTreeSet;

use super::evaluate::Point;
use super::formula::{Formula, Node};
use super::function::Function;
use super::ring::Ring;
use crate::base::budget::{Budget, Limits};
use crate::number::{Operator, Rational};

/// Values a whole number of steps apart.
#[derive(Clone, Debug)]
pub struct Steps {
    pub least: Rational,
    pub step: Rational,
    /// They go on below `least` too.
    pub goes_down: bool,
}

/// A variable, and its values if they are not all the real numbers.
pub type Axis = (String, Option<Steps>);

pub struct Probe {
    pub point: Point,
    /// A formula may lack a value here and still have one all around.
    pub may_be_a_hole: bool,
}

/// Over `GRAIN`, these are near no simple number. It is even, so a negative number has no such power.
const ORDINARY: [i64; 8] = [67, 121, 245, 35, 399, 21, 283, 155];
const GRAIN: u8 = 94;
const WHOLE: [i64; 11] = [2, 3, 5, 4, 7, 1, 6, 11, 8, 13, 10];
const MOST_BREAKS: usize = 40;

fn in_grains(count: i64) -> Rational {
    Rational::new(count, GRAIN)
}

impl Steps {
    pub fn counting() -> Self {
        Self { least: Rational::ONE, step: Rational::ONE, goes_down: false }
    }

    /// Those that take in all of some values. They go down for ever if one of those is negative.
    pub fn through(values: &[Rational]) -> Option<Self> {
        let least = values.iter().min()?.clone();
        let step = values.iter().fold(Rational::ZERO, |step, value| step.gcd(&(value - &least)));
        (!step.is_zero()).then(|| Self { goes_down: least.is_negative(), least, step })
    }

    fn at(&self, count: &Rational) -> Rational {
        &self.least + &(&self.step * &if self.goes_down { count.clone() } else { count.abs() })
    }

    /// The nearest on either side of a value.
    fn around(&self, value: &Rational) -> Vec<Rational> {
        let Ok(count) = (value - &self.least).divide(&self.step) else { return Vec::new() };
        (-1..=1).map(|more| self.at(&(&count.floor() + &Rational::Small(more)))).collect()
    }
}

/// The signs of the first three variables run through every combination.
fn sign(round: usize, index: usize) -> i64 {
    if (round >> (index % 3)) & 1 == 0 { 1 } else { -1 }
}

fn probe(axes: &[Axis], may_be_a_hole: bool, value: impl Fn(usize, &Option<Steps>) -> Rational) -> Probe {
    let point =
        axes.iter().enumerate().map(|(index, (name, steps))| (name.clone(), value(index, steps).into())).collect();
    Probe { point, may_be_a_hole: may_be_a_hole || axes.iter().any(|(_, steps)| steps.is_some()) }
}

/// `beyond` moves it that much further from zero.
fn ordinary_probe(axes: &[Axis], round: usize, beyond: &Rational) -> Probe {
    probe(axes, false, |index, steps| {
        let size = &in_grains(ORDINARY[(round + 3 * index) % ORDINARY.len()] + 18 * index as i64) + beyond;
        let value = &size * &Rational::Small(sign(round, index));
        steps.as_ref().and_then(|steps| steps.around(&value).pop()).unwrap_or(value)
    })
}

/// Whole numbers come first, since they make the plainer message.
pub fn ordinary(axes: &[Axis]) -> impl Iterator<Item = Probe> {
    let has_steps = axes.iter().any(|(_, steps)| steps.is_some());
    let whole = (0..if has_steps { 2 * WHOLE.len() } else { 2 }).map(move |round| {
        probe(axes, true, |index, steps| {
            let count = WHOLE[(round + index * (1 + 3 * (round / WHOLE.len())) + index * index * round) % WHOLE.len()];
            let signed = Rational::Small(count * sign(round, index));
            steps.as_ref().map_or(signed, |steps| steps.at(&Rational::Small((count - 1) * sign(round, index))))
        })
    });
    whole.chain((0..ORDINARY.len()).map(|round| ordinary_probe(axes, round, &Rational::ZERO)))
}

/// Formulas that are zero or undefined where this one may stop being smooth.
fn edges(formula: &Formula) -> Vec<Formula> {
    use Function::*;
    let levels = |inner: &Formula, levels: &[i64]| {
        Vec::from_iter(levels.iter().map(|level| inner.clone() - Formula::small(*level)))
    };
    match formula.node() {
        _ if !formula.has_variables() => Vec::new(),
        Node::Binary(Operator::Power, [base, exponent]) if exponent.whole().is_none() => vec![base.clone()],
        Node::Binary(Operator::FloorDivide | Operator::Remainder, [a, b]) => {
            levels(&(a.clone() / b.clone()), &[0, 1, 2, 7])
        }
        Node::Call(function, arguments) => match function {
            Sqrt | Root | Abs | Sign | Ln | Log | Atan => arguments.clone(),
            Asin | Acos => levels(&arguments[0], &[-1, 1]),
            Floor | Ceil => levels(&arguments[0], &[-1, 0, 1, 2, 7]),
            Round => levels(&(Formula::small(2) * arguments[0].clone()), &[-1, 1, 3]),
            Min | Max => {
                let with_later = |(index, a): (usize, &Formula)| {
                    Vec::from_iter(arguments[index + 1..].iter().map(|b| a.clone() - b.clone()))
                };
                arguments.iter().enumerate().take(6).flat_map(with_later).collect()
            }
            _ => Vec::new(),
        },
        _ => Vec::new(),
    }
}

/// Where an edge is zero or has a pole, with the other variables as at a point. `None` if that is not known.
fn breaks(edge: &Formula, variable: &str, point: &Point) -> Option<Vec<Rational>> {
    let budget = &Budget::new(Limits::GLANCE);
    let others = point.iter().filter(|(name, _)| name != variable);
    let edge = others.fold(edge.clone(), |edge, (name, value)| edge.with(name, &Formula::of(value)));
    let ring = &mut Ring::new(budget);
    let quotient = ring.read(&edge).ok()?;
    let mut found = Vec::new();
    for side in [&quotient.top, &quotient.bottom] {
        for root in ring.roots(side, variable, false).ok()? {
            let root = root.value(budget).ok()?;
            found.push(root.rational().cloned().or_else(|| root.round(9).ok())?);
        }
    }
    Some(found)
}

/// The breaks themselves, and a value in each stretch that they leave.
fn around(breaks: &BTreeSet<Rational>, steps: &Option<Steps>) -> Vec<(Rational, bool)> {
    let breaks = Vec::from_iter(breaks.iter().take(MOST_BREAKS));
    let mut values = Vec::new();
    for (index, own) in breaks.iter().enumerate() {
        let gap = breaks.get(index + 1).map_or(Rational::Small(4), |next| *next - *own);
        values.extend([((*own).clone(), true), (*own + &(&gap * &in_grains(35)), false)]);
    }
    // A formula may have values in an outer stretch alone.
    for grains in [131, 283, 399] {
        values.extend(breaks.first().map(|first| (*first - &in_grains(grains), false)));
        values.extend(breaks.last().map(|last| (*last + &in_grains(grains), false)));
    }
    let Some(steps) = steps else { return values };
    BTreeSet::from_iter(values.iter().flat_map(|(value, _)| steps.around(value)))
        .into_iter()
        .map(|value| (value, true))
        .collect()
}

pub fn near_breaks(formulas: [&Formula; 2], axes: &[Axis]) -> Vec<Probe> {
    let parts = || formulas.into_iter().flat_map(Formula::all);
    let edges: BTreeSet<Formula> = parts().flat_map(edges).filter(Formula::has_variables).collect();
    if edges.is_empty() {
        return Vec::new();
    }
    let numerals: BTreeSet<Rational> = parts().filter_map(|part| Some(part.numeral()?.0.clone())).collect();
    let far = &numerals.last().cloned().unwrap_or(Rational::ZERO) * &Rational::Small(2);
    let rounds = 0..1 << axes.len().min(3);
    let mut probes = Vec::from_iter(rounds.map(|round| ordinary_probe(axes, round, &(&far + &Rational::Small(9)))));
    let mut starts = vec![ordinary_probe(axes, 0, &Rational::ONE).point];
    if axes.len() > 1 {
        starts.extend([
            probes[0].point.clone(),
            probe(axes, true, |index, steps| {
                let count = Rational::Small(WHOLE[index % WHOLE.len()]);
                steps.as_ref().map_or(count.clone(), |steps| steps.at(&count))
            })
            .point,
        ]);
    }
    for start in starts {
        for (index, (variable, steps)) in axes.iter().enumerate() {
            let mut found = BTreeSet::new();
            for edge in edges.iter().filter(|edge| edge.has_variable(variable)).take(MOST_BREAKS) {
                // Where they cannot be found, breaks tend to lie at the formulas' own numbers.
                let guessed = || numerals.iter().flat_map(|size| [-size, size.clone(), size * size]).collect();
                found.extend(breaks(edge, variable, &start).unwrap_or_else(guessed));
            }
            for (value, is_break) in around(&found, steps) {
                let mut point = start.clone();
                point[index].1 = value.into();
                probes.push(Probe { point, may_be_a_hole: is_break || axes.len() > 1 });
            }
        }
    }
    probes
}
