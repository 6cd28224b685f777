//! Draws the questions of new versions, so that they are fair, stable and distinct.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hashbrown::HashSet;

use super::choices::Chooser;
use super::papers::Packet;
use super::record::Record;
use super::season::{Met, numbers};
use super::sheet::{Question, Sheet};
use super::shortages::{Shortage, Shortages};
use super::version::Version;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::parallel::{Progress, in_order};
use crate::base::random::Stream;
use crate::expr::Value;
use crate::mark::audit;
use crate::problem::{Instance, Problem, Sampler};

/// A draw that is free is all but sure to turn up within this many times the number of draws that
/// are taken: the odds against are about e^-25.
const SEARCH: usize = 25;
/// After this many times that number, it is quicker to ask whether any is free.
const DOUBT: usize = 2;
/// For each of these, a drill's question is drawn again if one of so many before it has its answer.
/// More tries would let a student rule answers out.
const REDRAWS: [usize; 3] = [usize::MAX, usize::MAX, 2];

/// What a version may be given for one question.
#[derive(Clone)]
struct Candidates {
    first: Arc<Instance>,
    later: Stream,
}

impl Candidates {
    fn varied(mut self, sampler: &Sampler, earlier: &[&Arc<Instance>]) -> Result<Self> {
        let answers = |instance: &Instance| Vec::from_iter(instance.keys.iter().map(|key| key.value.clone()));
        for span in REDRAWS {
            if earlier.iter().rev().take(span).any(|other| answers(other) == answers(&self.first)) {
                self.first = sampler.next(&mut self.later, true)?;
            }
        }
        Ok(self)
    }
}

/// Draws, by their params.
type DrawsByParams = HashSet<Vec<Value>>;

/// Draws that are not to be given: some of this packet, and some of the class's earlier ones.
struct Avoided<'a> {
    problem: &'a Problem,
    here: DrawsByParams,
    before: HashSet<&'a str>,
}

impl<'a> Avoided<'a> {
    fn new(problem: &'a Problem, here: DrawsByParams, before: impl Iterator<Item = &'a Met>) -> Self {
        Self { problem, here, before: before.map(|met| met.numbers.as_str()).collect() }
    }

    fn len(&self) -> usize {
        self.here.len() + self.before.len()
    }

    fn contains(&self, params: &[Value]) -> bool {
        let was_met = || {
            let literals = Vec::from_iter(params.iter().map(Value::literal));
            self.before.contains(numbers(self.problem.params().iter().zip(&literals)).as_str())
        };
        self.here.contains(params) || (!self.before.is_empty() && was_met())
    }
}

/// Fills in the versions after the first `issued`, which `earlier` records.
pub fn draw_new_versions(
    packet: &mut Packet,
    issued: usize,
    earlier: Option<&Record>,
    progress: Progress,
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    let Packet { sheet, versions, cases, .. } = packet;
    let indexes = Vec::from_iter(0..sheet.questions.len());
    let samplers = in_order(&indexes, |number| sampler(sheet, &sheet.questions[*number], earlier))?;
    *cases = samplers.iter().map(|sampler| sampler.case).collect();
    if versions.len() == issued {
        return Ok(());
    }
    let candidates = candidates(sheet, &samplers, versions, issued, progress)?;
    let choosers = in_order(&indexes, |number| {
        let question = &sheet.questions[*number];
        Chooser::new(question, *number, &samplers[*number], sheet.seed_of(question))
    })?;

    let mut shortages = Shortages::default();
    for (number, sampler) in samplers.iter().enumerate() {
        let question = &sheet.questions[number];
        let (old, new) = versions.split_at_mut(issued);
        let met = sheet.season.met(&question.selection.problem.id);
        let mut supply = Supply::new(question, number, sampler, old, met);
        let of_question = candidates.iter().skip(number).step_by(indexes.len());
        for (version, candidates) in new.iter_mut().zip(of_question) {
            let known = met.iter().filter(|met| met.may_be_known_to(&version.drawn_for));
            let seen = Avoided::new(sampler.problem(), seen(version, old, &sheet.questions[..=number]), known);
            let candidates = candidates.clone().varied(sampler, &drill_so_far(version, &sheet.questions[..=number]))?;
            version.instances.insert(number, supply.take(candidates, &seen)?);
        }
        if question.selection.problem.tier.is_some() {
            // In a drill of a few facts, classmates cannot but share them.
            if supply.gave_one_twice {
                shortages.add(Shortage::InADrill, question, number + 1);
            }
        } else if supply.gave_one_twice && !met.is_empty() {
            shortages.add(Shortage::InASeason, question, number + 1);
        } else if supply.ran_short && !question.selection.is_fixed() {
            let shortage = Shortage::Draws { draws: different_draws(number, versions), versions: versions.len() };
            shortages.add(shortage, question, number + 1);
        }
        choosers[number].add_options(&mut versions[issued..], &mut shortages);
    }
    warnings.extend(shortages.warnings());
    Ok(())
}

/// Versions that are added later get the case that the first ones got.
fn sampler<'a>(sheet: &Sheet, question: &'a Question, earlier: Option<&Record>) -> Result<Sampler<'a>> {
    let mut sampler = Sampler::new(&question.selection, sheet.seed_of(question), question.occurrence, audit)?;
    let has_drawn_case = question.selection.case.is_none() && sampler.case.is_some();
    if has_drawn_case && let Some(case) = earlier.and_then(|record| record.case_of(question)) {
        sampler.case = Some(case);
    }
    Ok(sampler)
}

/// For each new version in turn, those of each question.
fn candidates(
    sheet: &Sheet,
    samplers: &[Sampler],
    versions: &[Version],
    issued: usize,
    progress: Progress,
) -> Result<Vec<Candidates>> {
    let of_version = |version| (0..samplers.len()).map(move |number| (version, number));
    let wanted = Vec::from_iter((issued..versions.len()).flat_map(of_version));
    let done = AtomicUsize::new(0);
    let draw = |&(version, number): &(usize, usize)| -> Result<Candidates> {
        let question = &sheet.questions[number];
        let drawn_for = versions[version].drawn_for.to_string();
        let names = ["draw", &drawn_for, &question.selection.problem.id, &question.occurrence.to_string()];
        let mut later = Stream::new(sheet.seed_of(question), &names);
        progress(done.fetch_add(1, Relaxed), wanted.len());
        let first = samplers[number].next(&mut later, version > 0)?;
        Ok(Candidates { first, later })
    };
    // One version goes ahead: a problem that cannot be drawn is found out with little patience.
    let (ahead, others) = wanted.split_at(samplers.len().min(wanted.len()));
    let mut candidates = in_order(ahead, draw)?;
    candidates.extend(in_order(others, draw)?);
    Ok(candidates)
}

/// The draws of the last question's problem that a version's student has met: among these
/// questions, on this paper or on one that it follows.
fn seen(version: &Version, issued: &[Version], questions: &[Question]) -> DrawsByParams {
    let problem = &questions[questions.len() - 1].selection.problem;
    let asks_it = |number: usize| questions.get(number).is_some_and(|question| question.selection.problem.is(problem));
    let papers = version.follows.iter().filter_map(|index| issued.get(*index)).chain([version]);
    let instances = papers.flat_map(|paper| &paper.instances);
    instances.filter(|(number, _)| asks_it(**number)).map(|(_, own)| own.params.clone()).collect()
}

/// A version's earlier draws of the last question's problem, if that has tiers.
fn drill_so_far<'a>(version: &'a Version, questions: &[Question]) -> Vec<&'a Arc<Instance>> {
    let problem = &questions[questions.len() - 1].selection.problem;
    let asks_it = |number: &usize| problem.tier.is_some() && questions[*number].selection.problem.id == problem.id;
    (0..questions.len() - 1).filter(asks_it).filter_map(|number| version.instances.get(&number)).collect()
}

/// Hands out the draws of one question.
struct Supply<'a> {
    sampler: &'a Sampler<'a>,
    varies: bool,
    /// Those that versions have, since it was last used up.
    taken: Avoided<'a>,
    ran_short: bool,
    /// Some student got a draw that they had had.
    gave_one_twice: bool,
}

impl<'a> Supply<'a> {
    fn new(question: &Question, number: usize, sampler: &'a Sampler<'a>, issued: &[Version], met: &'a [Met]) -> Self {
        let varies = question.selection.candidate(&mut Stream::new(0, &[])).map_or(true, |(_, varies)| varies);
        let taken = issued.iter().filter_map(|version| Some(version.instances.get(&number)?.params.clone()));
        let taken = Avoided::new(sampler.problem(), taken.collect(), met.iter());
        Self { sampler, varies, taken, ran_short: false, gave_one_twice: false }
    }

    /// The first candidate that its student has not seen nor, while the pool allows, another has.
    fn take(&mut self, candidates: Candidates, seen: &Avoided) -> Result<Arc<Instance>> {
        let Candidates { first: mut candidate, mut later } = candidates;
        // The first that is not seen, though it may be taken.
        let mut fallback = candidate.clone();
        let round = if self.varies { self.taken.len() + seen.len() + 1 } else { 0 };
        let is_used = |params: &Vec<Value>| seen.contains(params) || self.taken.contains(params);
        let mut tries = 0;
        while is_used(&candidate.params) {
            if seen.contains(&fallback.params) {
                fallback = candidate.clone();
            }
            let may_give_up = tries == DOUBT * round && !seen.contains(&fallback.params);
            if tries == SEARCH * round || (may_give_up && self.sampler.is_used_up(is_used)) {
                if !self.taken.before.is_empty() {
                    // What a classmate had in an earlier packet is the first to come back.
                    self.taken.before.clear();
                    return self.take(Candidates { first: fallback, later }, seen);
                }
                // Going round the pool again spreads the repeats evenly.
                self.taken.here.clear();
                self.ran_short = true;
                candidate = fallback;
                break;
            }
            candidate = self.sampler.next(&mut later, true)?;
            tries += 1;
        }
        self.gave_one_twice |= seen.contains(&candidate.params);
        self.taken.here.insert(candidate.params.clone());
        Ok(candidate)
    }
}

fn different_draws(number: usize, versions: &[Version]) -> usize {
    let params = versions.iter().filter_map(|version| Some(&version.instances.get(&number)?.params));
    HashSet::<_>::from_iter(params).len()
}
