//! Decides whether two formulas are equal: by their normal forms where those tell, and else at points.

use std::cell::LazyCell;

use super::evaluate::Point;
use super::formula::{Formula, Node};
use super::function::Function;
use super::points::{self, Axis, Probe, Steps};
use super::ring::{Atom, Head, Ring};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::{Diagnostic, Kind, Result};
use crate::number::{Number, Operator};

/// How a formula compares with a key, wherever the key has a value.
#[derive(Debug, PartialEq)]
pub enum Likeness {
    Equal,
    /// The point is empty if their normal forms differ, though no point was found.
    DiffersAt(Point),
    /// It has no value around this point, and is equal wherever it has one.
    NarrowerAt(Point),
    /// It is equal at whole numbers, which its letters suggest, but not here.
    DiffersBetweenWholes(Point),
    /// Too few points were found where both can be worked out.
    Untested,
}

/// Agreement at fewer points than this shows nothing.
const FEWEST_POINTS: usize = 3;
/// These usually stand for whole numbers.
const COUNTERS: [&str; 4] = ["n", "k", "m", "N"];

impl Atom {
    fn has_a_value_everywhere(&self) -> bool {
        match self.head {
            Head::Leaf(_) | Head::Call(Function::Sin | Function::Cos | Function::Abs | Function::Atan) => true,
            Head::Call(Function::Ln) | Head::Root(_)
                if self.formula.parts().first().is_some_and(Formula::is_always_positive) =>
            {
                true
            }
            Head::Operator(Operator::Power) => self.formula.base().is_e() || self.formula.base().numeral().is_some(),
            _ => !self.formula.has_variables(),
        }
    }
}

/// What the normal forms show, if anything.
pub fn are_identical(key: &Formula, given: &Formula) -> Option<bool> {
    let budget = &Budget::new(Limits::GLANCE);
    let ring = &mut Ring::with_identities(budget);
    let wanted = ring.read(key).ok()?;
    let of_the_key = ring.atoms.len();
    let found = ring.read(given).ok()?;
    let cross = wanted
        .top
        .times(&found.bottom, budget)
        .ok()?
        .minus(&found.top.times(&wanted.bottom, budget).ok()?, budget)
        .ok()?;
    if ring.reduced(cross).ok()?.is_zero() {
        // `sqrt(x)^2` has the form of `x`, but half its domain.
        ring.atoms[of_the_key..].iter().all(Atom::has_a_value_everywhere).then_some(true)
    } else {
        ring.has_only_letters().then_some(false)
    }
}

fn needs_whole_numbers(formula: &Formula) -> bool {
    formula.has_variables()
        && match formula.node() {
            Node::Call(Function::Binomial, arguments) => arguments[1..].iter().any(Formula::has_variables),
            Node::Call(function, _) => function.needs_whole_numbers(),
            Node::Binary(Operator::Power, [base, exponent]) => {
                exponent.has_variables() && base.rational().is_some_and(|base| base.is_negative())
            }
            _ => false,
        }
}

fn is_stepwise(formula: &Formula) -> bool {
    match formula.node() {
        Node::Call(function, _) => function.is_stepwise(),
        node => matches!(node, Node::Binary(Operator::FloorDivide | Operator::Remainder, _)),
    }
}

pub fn likeness(key: &Formula, given: &Formula, budget: &Budget) -> Result<Likeness> {
    let identical = are_identical(key, given);
    if identical == Some(true) {
        return Ok(Likeness::Equal);
    }
    let both = key.clone() + given.clone();
    let axes = |steps: Option<Steps>| Vec::from_iter(both.variables().into_iter().map(|name| (name, steps.clone())));
    let found = at_points(key, given, &axes(both.any(&needs_whole_numbers).then(Steps::counting)), budget)?;
    let are_counters = both.any(&is_stepwise) && both.variables().iter().all(|name| COUNTERS.contains(&name.as_str()));
    Ok(match found {
        Likeness::DiffersAt(point)
            if are_counters && at_points(key, given, &axes(Some(Steps::counting())), budget)? == Likeness::Equal =>
        {
            Likeness::DiffersBetweenWholes(point)
        }
        Likeness::Equal | Likeness::Untested if identical == Some(false) => Likeness::DiffersAt(Vec::new()),
        found => found,
    })
}

/// A point where two formulas differ, on steps that go on from some pools' values.
pub fn beyond_the_pools(
    key: &Formula,
    given: &Formula,
    pools: Vec<(String, Steps)>,
    budget: &Budget,
) -> Result<Option<Point>> {
    let axes = Vec::from_iter(pools.into_iter().map(|(name, steps)| (name, Some(steps))));
    Ok(if let Likeness::DiffersAt(point) = at_points(key, given, &axes, budget)? { Some(point) } else { None })
}

/// Each point has a budget of its own, since a value that is too large at one may not be at the next.
fn value(formula: &Formula, point: &Point, budget: &Budget) -> Result<Result<Number>> {
    let own = Budget::new(Limits::TYPED);
    let value = formula.value_at(point, &own);
    budget.step(own.steps_spent())?;
    Ok(value)
}

/// The top of their difference, in which all that they share has cancelled.
fn remainder(key: &Formula, given: &Formula) -> Option<Formula> {
    let budget = &Budget::new(Limits::TYPED);
    let ring = &mut Ring::with_identities(budget);
    let difference = ring.read(&(key.clone() - given.clone())).ok()?;
    ring.write(&difference.top).ok()
}

fn has_corners(formula: &Formula) -> bool {
    is_stepwise(formula)
        || matches!(formula.node(), Node::Call(Function::Abs | Function::Sign | Function::Min | Function::Max, _))
}

/// What one point shows.
enum Finding {
    Agrees,
    Differs,
    OutsideTheKey,
    OutsideTheAnswer,
    KeyTooLarge,
    AnswerTooLarge(Diagnostic),
}

fn finding(key: &Formula, given: &Formula, point: &Point, budget: &Budget) -> Result<Finding> {
    let is_undefined = |error: &Diagnostic| error.kind() == Kind::Undefined;
    let wanted = match value(key, point, budget)? {
        Ok(wanted) => wanted,
        Err(error) if is_undefined(&error) => return Ok(Finding::OutsideTheKey),
        Err(_) => {
            for part in key.all().into_iter().filter(|part| matches!(part.node(), Node::Call(..))) {
                if value(part, point, budget)?.is_err_and(|error| is_undefined(&error)) {
                    return Ok(Finding::OutsideTheKey);
                }
            }
            return Ok(Finding::KeyTooLarge);
        }
    };
    Ok(match value(given, point, budget)? {
        Ok(found) if found.agrees_with(&wanted) => Finding::Agrees,
        Ok(_) => Finding::Differs,
        Err(error) if is_undefined(&error) => Finding::OutsideTheAnswer,
        Err(error) => Finding::AnswerTooLarge(error),
    })
}

fn at_points(key: &Formula, given: &Formula, axes: &[Axis], budget: &Budget) -> Result<Likeness> {
    // The breaks are sought only once the ordinary points have shown no difference.
    let near_breaks = std::iter::once(()).flat_map(|()| points::near_breaks([key, given], axes));
    let probes = points::ordinary(axes).map(|probe| (probe, false)).chain(near_breaks.map(|probe| (probe, true)));
    let has_corners = key.any(&has_corners) || given.any(&has_corners);
    let remainder = LazyCell::new(|| remainder(key, given));
    let mut agreed = 0;
    let mut holes = Vec::new();
    let mut narrower = None;
    let mut too_large = Vec::new();
    let mut has_unseen_stretch = false;
    for (Probe { point, may_be_a_hole }, is_near_break) in probes {
        let mut finding = finding(key, given, &point, budget)?;
        // Far out, a power that both have can be too large to work out, or can drown their difference.
        if is_near_break
            && has_corners
            && !matches!(finding, Finding::Differs | Finding::OutsideTheKey | Finding::OutsideTheAnswer)
        {
            match remainder.as_ref().map(|remainder| value(remainder, &point, budget)).transpose()? {
                Some(Ok(rest)) => {
                    finding = if rest.agrees_with(&Number::small(0)) { Finding::Agrees } else { Finding::Differs }
                }
                _ => has_unseen_stretch |= !may_be_a_hole && !matches!(finding, Finding::Agrees),
            }
        }
        match finding {
            Finding::Agrees => agreed += 1,
            Finding::Differs => return Ok(Likeness::DiffersAt(point)),
            Finding::OutsideTheKey | Finding::KeyTooLarge => {}
            Finding::AnswerTooLarge(error) => too_large.push(error),
            Finding::OutsideTheAnswer if may_be_a_hole => holes.push(point),
            Finding::OutsideTheAnswer => narrower = narrower.or(Some(point)),
        }
    }
    if too_large.len() > agreed {
        return Err(too_large.swap_remove(0));
    }
    if narrower.is_none() && holes.len() > agreed {
        narrower = holes.pop();
    }
    Ok(match narrower {
        // A point or two may be no more than where their domains meet.
        Some(point) if agreed < FEWEST_POINTS => Likeness::DiffersAt(point),
        Some(point) => Likeness::NarrowerAt(point),
        None if agreed < FEWEST_POINTS || has_unseen_stretch => Likeness::Untested,
        None => Likeness::Equal,
    })
}
