//! Counting and comparing arrangements up to a group of symmetries.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::sync::Arc;

use dashu_int::IBig;

use super::function::{Function, define};
use super::groups::{group_of, permutation};
use crate::base::budget::Budget;
use crate::base::diagnostic::{Result, counted, error};
use crate::expr::value::{List, Value};
use crate::number::Rational;

pub static FUNCTIONS: &[Function] = &[
    define("count_colorings(group, colors)", 2..=2, count_colorings),
    define("count_colorings_with(group, counts)", 2..=2, count_colorings_with),
    define("cycle_lengths(symmetry)", 1..=1, |symmetry, budget| {
        budget.hold(symmetry[0].bytes())?;
        budget.step(symmetry[0].bytes() / 4)?;
        Ok(Value::list(cycle_lengths(&symmetry[0])?.into_iter().map(Value::count)))
    }),
    define("images(xs, group)", 2..=2, |arguments, budget| {
        let orbit = Orbit::new(arguments, budget)?;
        budget.hold(arguments[0].bytes().saturating_mul(orbit.group.len() as u64))?;
        budget.step(4 * (orbit.group.len() * orbit.items.len()) as u64)?;
        let mut images = Vec::from_iter(orbit.symmetries().map(|symmetry| orbit.image(symmetry)));
        images.sort();
        images.dedup();
        Ok(Value::list(images))
    }),
    define("canonical(xs, group)", 2..=2, |arguments, budget| {
        let orbit = Orbit::new(arguments, budget)?;
        let least = orbit.symmetries().min_by(|a, b| orbit.compare(a, b));
        Ok(orbit.image(least.unwrap_or_default()))
    }),
    define("is_canonical(xs, group)", 2..=2, |arguments, budget| {
        let orbit = Orbit::new(arguments, budget)?;
        let identity = orbit.symmetries().next().unwrap_or_default();
        Ok(Value::Bool(orbit.symmetries().skip(1).all(|symmetry| orbit.compare(identity, symmetry).is_le())))
    }),
];

/// An arrangement and a group, whose first symmetry moves nothing.
struct Orbit {
    items: Arc<List>,
    group: Arc<List>,
}

impl Orbit {
    fn new(arguments: &[Value], budget: &Budget) -> Result<Self> {
        let mut items = arguments[0].as_list()?.clone();
        let group = group_of(&arguments[1], budget)?;
        let places = places(&group);
        if items.len() != places {
            return Err(error!(
                "the symmetries move {}, but {} has {}",
                counted(places, "place"),
                arguments[0].brief(),
                counted(items.len(), "item")
            )
            .hint("give one item for each place; `flatten` joins the rows of a board"));
        }
        if items.stored().is_none() {
            items = List::new(items.to_vec(budget)?).into();
        }
        // Most comparisons are settled within a few places.
        budget.step(group.len() as u64 * (1 + arguments[0].bytes() / 256))?;
        Ok(Self { items, group })
    }

    fn symmetries(&self) -> impl Iterator<Item = &[Value]> {
        self.group.stored().unwrap_or_default().iter().filter_map(|symmetry| symmetry.items()?.stored())
    }

    fn moved<'a>(&'a self, symmetry: &'a [Value]) -> impl Iterator<Item = &'a Value> {
        let items = self.items.stored().unwrap_or_default();
        symmetry.iter().map(|place| &items[place.small().unwrap_or(0) as usize])
    }

    fn image(&self, symmetry: &[Value]) -> Value {
        Value::list(self.moved(symmetry).cloned())
    }

    /// The order of the images under two symmetries.
    fn compare(&self, a: &[Value], b: &[Value]) -> Ordering {
        self.moved(a).cmp(self.moved(b))
    }
}

fn places(group: &List) -> usize {
    group.at(0).items().map_or(0, |identity| identity.len())
}

/// In ascending order.
fn cycle_lengths(symmetry: &Value) -> Result<Vec<usize>> {
    let symmetry = permutation(symmetry)?;
    let mut seen = vec![false; symmetry.len()];
    let mut lengths = Vec::new();
    for mut place in 0..symmetry.len() {
        let mut length = 0;
        while !std::mem::replace(&mut seen[place], true) {
            place = symmetry[place];
            length += 1;
        }
        if length > 0 {
            lengths.push(length);
        }
    }
    lengths.sort_unstable();
    Ok(lengths)
}

/// Burnside's lemma: the classes are as many as the colorings that a symmetry leaves unchanged, on average.
/// Those give each of its cycles one color, so `unchanged` needs only the cycles' lengths.
fn classes(group: &List, budget: &Budget, unchanged: impl Fn(&[usize]) -> Result<Rational>) -> Result<Value> {
    let mut kinds: BTreeMap<Vec<usize>, i64> = BTreeMap::new();
    for symmetry in group.walk(budget)? {
        *kinds.entry(cycle_lengths(&symmetry)?).or_default() += 1;
    }
    let mut sum = Rational::ZERO;
    for (lengths, symmetries) in kinds {
        sum = (&unchanged(&lengths)? * &Rational::Small(symmetries)).plus(&sum, budget)?;
    }
    sum.divide(&Rational::Small(group.len() as i64)).map(Value::from)
}

fn count_colorings(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let group = group_of(&arguments[0], budget)?;
    if arguments[1].items().is_some() {
        return Err(arguments[1]
            .is_not("the number of colors")
            .hint("`count_colorings_with` takes a list of how often each color is used"));
    }
    let colors = Rational::Small(arguments[1].as_count()? as i64);
    classes(&group, budget, |lengths| colors.pow(&IBig::from(lengths.len()), budget))
}

fn count_colorings_with(arguments: &[Value], budget: &Budget) -> Result<Value> {
    let group = group_of(&arguments[0], budget)?;
    let counts = arguments[1].as_list()?.to_vec(budget)?.iter().map(Value::as_count).collect::<Result<Vec<_>>>()?;
    let total = counts.iter().fold(0usize, |total, count| total.saturating_add(*count));
    if total != places(&group) {
        return Err(error!(
            "the counts add up to {total}, but the symmetries move {}",
            counted(places(&group), "place")
        )
        .hint("count the places that are left blank as one more color"));
    }
    classes(&group, budget, |lengths| colorings_of_cycles(lengths, &counts, budget))
}

/// The ways to give each cycle one color, so that each color covers its count of places.
fn colorings_of_cycles(lengths: &[usize], counts: &[usize], budget: &Budget) -> Result<Rational> {
    // The ways so far, by the counts that are left. Those ascend, since it does not matter which color has which.
    let mut left = counts.to_vec();
    left.sort_unstable();
    let mut ways = BTreeMap::from([(left, Rational::ONE)]);
    for &length in lengths.iter().rev() {
        for (left, count) in std::mem::take(&mut ways) {
            budget.step(left.len() as u64 * (20 + left.len() as u64))?;
            budget.hold(ways.len() as u64 * (80 + 8 * left.len() as u64 + count.heap_bytes()))?;
            for color in (0..left.len()).filter(|color| left[*color] >= length) {
                let mut after = left.clone();
                after[color] -= length;
                after.sort_unstable();
                let sum = ways.entry(after).or_insert(Rational::ZERO);
                *sum = sum.plus(&count, budget)?;
            }
        }
    }
    Ok(ways.into_values().next().unwrap_or(Rational::ZERO))
}
