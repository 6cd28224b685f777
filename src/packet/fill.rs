//! Draws the questions of new versions, so that they are fair, stable and distinct.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hashbrown::HashSet;

use super::{Packet, Question, Record, Version, recorded};
use crate::base::diagnostic::{Diagnostic, Result, counted, warning};
use crate::base::parallel::{Progress, in_order};
use crate::base::random::Stream;
use crate::expr::Value;
use crate::mark::audit;
use crate::problem::{Instance, Sampler};

/// A draw that is free is all but sure to turn up within this many times the number of draws that
/// are taken: the odds against are about e^-25.
const SEARCH: usize = 25;
/// After this many times that number, it is quicker to ask whether any is free.
const DOUBT: usize = 2;

/// A version's first valid candidate, and the stream that gives its later ones.
type First = (Arc<Instance>, Stream);

/// Fills in the versions after the first `issued`.
pub fn draw_new_versions(
    packet: &mut Packet,
    issued: usize,
    record: Option<&Record>,
    progress: Progress,
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    let Packet { sheet, versions, cases, .. } = packet;
    let seed = &sheet.seed;
    let numbers: Vec<usize> = (0..sheet.questions.len()).collect();
    let samplers = in_order(&numbers, |number| sampler(&sheet.questions[*number], *seed, record))?;
    *cases = samplers.iter().map(|sampler| sampler.case).collect();

    let jobs: Vec<(usize, usize)> =
        (issued..versions.len()).flat_map(|version| numbers.iter().map(move |number| (version, *number))).collect();
    let done = AtomicUsize::new(0);
    let first = |&(version, number): &(usize, usize)| {
        let question = &sheet.questions[number];
        let names = [
            "draw",
            &versions[version].drawn_for.to_string(),
            &question.selection.problem.id,
            &question.occurrence.to_string(),
        ];
        let mut stream = Stream::new(*seed, &names);
        progress(done.fetch_add(1, Relaxed), jobs.len());
        samplers[number].next(&mut stream, version > 0).map(|instance| (instance, stream))
    };
    // One version goes ahead: a problem that cannot be drawn is found out with little patience.
    let (ahead, others) = jobs.split_at(numbers.len().min(jobs.len()));
    let firsts = [in_order(ahead, first)?, in_order(others, first)?].concat();

    for (number, sampler) in samplers.iter().enumerate() {
        let firsts = firsts.iter().skip(number).step_by(numbers.len()).cloned();
        let question = &sheet.questions[number];
        if !distinct(&sheet.questions[..=number], sampler, versions, issued, firsts)? && !question.selection.is_fixed()
        {
            let different: HashSet<_> =
                versions.iter().filter_map(|version| Some(&version.instances.get(&number)?.params)).collect();
            let (id, draws) = (&question.selection.problem.id, counted(different.len(), "different draw"));
            let warning = warning!(
                "question {} repeats: `{id}` gave {draws} for {}",
                number + 1,
                counted(versions.len(), "version")
            );
            warnings.push(
                warning
                    .at(&question.place)
                    .yaml_hint("widen its pools, or ask it fewer times", "ask it fewer times, or make fewer versions"),
            );
        }
        super::options::add_options(question, number, sampler, *seed, &mut versions[issued..], warnings)?;
    }
    Ok(())
}

/// Versions that are added later get the case that the first ones got.
fn sampler<'a>(question: &'a Question, seed: u64, record: Option<&Record>) -> Result<Sampler<'a>> {
    let mut sampler = Sampler::new(&question.selection, seed, question.occurrence, audit)?;
    if let Some(record) = record.filter(|_| question.selection.case.is_none() && sampler.case.is_some()) {
        sampler.case = recorded::case(record, question).or(sampler.case);
    }
    Ok(sampler)
}

/// Gives each new version the last of `questions`: its first valid candidate that is not yet on
/// its own sheet nor, while the pool allows, at this number on another. Says whether it allowed.
fn distinct(
    questions: &[Question],
    sampler: &Sampler,
    versions: &mut [Version],
    issued: usize,
    firsts: impl Iterator<Item = First>,
) -> Result<bool> {
    let number = questions.len() - 1;
    let selection = &questions[number].selection;
    let varies = selection.candidate(&mut Stream::new(0, &[])).map_or(true, |(_, varies)| varies);
    let mut taken: HashSet<Vec<Value>> =
        versions[..issued].iter().filter_map(|version| Some(version.instances.get(&number)?.params.clone())).collect();
    let mut enough = true;
    let (issued, new) = versions.split_at_mut(issued);
    for (version, (first, mut stream)) in new.iter_mut().zip(firsts) {
        let seen = version
            .retakes
            .iter()
            .filter_map(|earlier| issued.get(*earlier))
            .chain([&*version])
            .flat_map(|paper| &paper.instances);
        let same = seen.filter(|(other, _)| {
            questions.get(**other).is_some_and(|other| other.selection.problem.id == selection.problem.id)
        });
        let own: HashSet<Vec<Value>> = same.map(|(_, instance)| instance.params.clone()).collect();
        let (mut candidate, mut fallback) = (first.clone(), first);
        let (mut tries, round) = (0, if varies { taken.len() + own.len() + 1 } else { 0 });
        let used = |params: &Vec<Value>| own.contains(params) || taken.contains(params);
        while used(&candidate.params) {
            if own.contains(&fallback.params) {
                fallback = candidate.clone();
            }
            let may_give_up = tries == DOUBT * round && !own.contains(&fallback.params);
            if tries == SEARCH * round || (may_give_up && sampler.is_used_up(used)) {
                // The pool is used up. Going round it again spreads the repeats evenly.
                (candidate, enough) = (fallback, false);
                taken.clear();
                break;
            }
            (candidate, tries) = (sampler.next(&mut stream, true)?, tries + 1);
        }
        taken.insert(candidate.params.clone());
        version.instances.insert(number, candidate);
    }
    Ok(enough)
}
