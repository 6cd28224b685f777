//! Shares an entry's questions among its tiers, and a review's among its skills.

use super::spec::items;
use crate::base::diagnostic::{Result, closest, error};
use crate::base::random::Stream;
use crate::base::yaml::{Many, Scalar};
use crate::problem::curriculum::{COURSES, UNITS, skill, skills_of};
use crate::problem::{Problem, Tier};

/// The tiers that an entry names, as `easy`, `easy..hard` or `[easy, hard]`. With none, all that its problem has.
fn named(names: &Option<Many<Scalar>>, problem: &Problem) -> Result<Vec<Tier>> {
    let own = &problem.family.tiers;
    let mut tiers = Vec::new();
    for name in items(names) {
        let (first, last) = name.text.split_once("..").unwrap_or((&name.text, &name.text));
        let read =
            |end: &str| Scalar { text: end.trim().to_lowercase(), ..name.clone() }.one_of("a tier", &Tier::NAMES);
        let range = read(first)?..=read(last)?;
        let within = Vec::from_iter(own.iter().filter(|tier| range.contains(tier)));
        if within.is_empty() {
            let error = error!("`{}` has no tier `{}`", problem.id, name.text).at(&name.place);
            let error = error.choices(&name.text, own.iter().map(|tier| tier.name()));
            return Err(error.yaml_hint("it has no tiers, so leave this out", "it has no tiers, so choose none"));
        }
        tiers.extend(within);
    }
    Ok(if tiers.is_empty() { own.clone() } else { tiers })
}

/// Each tier in turn with its number of questions. One question is of the middle tier, and two are of the ends.
pub(super) fn ramp(
    names: &Option<Many<Scalar>>,
    problem: &Problem,
    count: usize,
) -> Result<Vec<(Option<Tier>, usize)>> {
    let tiers = named(names, problem)?;
    let each = Vec::from_iter((0..count).map(|index| tiers.get((2 * index + 1) * tiers.len() / (2 * count)).copied()));
    Ok(each.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect())
}

/// The problems that a review stands for. A name that is nothing in the curriculum is a problem's.
pub(super) fn reviewed(names: &[Scalar]) -> Result<Vec<Scalar>> {
    let mut problems: Vec<Scalar> = Vec::new();
    for name in names {
        let skills = skills_of(&name.text);
        let groups = UNITS.iter().map(|unit| unit.id).chain(COURSES.iter().map(|course| course.id));
        if skills.is_empty() && skill(&name.text).is_none() && closest(&name.text, groups.clone()).is_some() {
            return Err(error!("there is no unit or course `{}`", name.text)
                .at(&name.place)
                .suggest(&name.text, groups)
                .terminal_hint("`setwright list --units` shows them"));
        }
        let ids = if skills.is_empty() { vec![name.text.as_str()] } else { skills.iter().map(|own| own.id).collect() };
        for id in ids {
            if problems.iter().all(|earlier| earlier.text != id) {
                problems.push(Scalar { text: id.into(), place: name.place.clone() });
            }
        }
    }
    Ok(problems)
}

/// How many questions each problem gets. The seed says which get one more, but those of an earlier build come first.
pub(super) fn shares(problems: &[Scalar], count: usize, seed: u64, kept: &[String]) -> Vec<usize> {
    let rank = |name: &Scalar| (!kept.contains(&name.text), Stream::new(seed, &["review", &name.text]).below(1 << 30));
    let mut order = Vec::from_iter(0..problems.len());
    order.sort_by_cached_key(|index| rank(&problems[*index]));
    let mut shares = vec![0; problems.len()];
    order.into_iter().cycle().take(count).for_each(|index| shares[index] += 1);
    shares
}
