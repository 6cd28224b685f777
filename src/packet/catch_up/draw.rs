//! Draws catch-up questions that are new to each student.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use hashbrown::HashSet;
use indexmap::IndexSet;

use super::compose::Use;
use super::origin::AskedSheet;
use super::plan::CatchUpPlan;
use crate::base::diagnostic::Result;
use crate::base::parallel::{self, Progress};
use crate::base::random::Stream;
use crate::expr::Value;
use crate::mark::audit;
use crate::packet::choices::Chooser;
use crate::packet::sheet::{Question, Sheet};
use crate::packet::shortages::Shortages;
use crate::packet::version::Version;
use crate::problem::{Instance, Problem, Sampler};

/// How many valid draws are looked at for each one that the student has had. If any is new, the
/// odds against finding it are about e^-25.
const SEARCH: usize = 25;
/// Among this many of them, one that no classmate has is preferred.
const CHOOSY: usize = 8;

pub struct CatchUpDraws {
    /// As in a packet.
    pub cases: Vec<Option<usize>>,
    /// The titles of the problems that had no new draw for somebody.
    pub repeated: IndexSet<String>,
}

/// A draw's params as literals, in the order of their names.
type Literals = Vec<(String, String)>;

/// Gives each version its student's questions.
pub fn fill(
    sheet: &Sheet,
    uses: &[Use],
    origins: &[&AskedSheet],
    plans: &[CatchUpPlan],
    versions: &mut [Version],
    progress: Progress,
) -> Result<CatchUpDraws> {
    let questions: Vec<&Question> = sheet.questions.iter().collect();
    let samplers = parallel::in_order(&questions, |&question| {
        Sampler::new(&question.selection, sheet.seed, question.occurrence, audit)
    })?;
    let mut drawn =
        CatchUpDraws { cases: samplers.iter().map(|sampler| sampler.case).collect(), repeated: IndexSet::new() };
    let all = uses.iter().map(|own| own.seats.len()).sum();
    let done = AtomicUsize::new(0);
    for (number, sampler) in samplers.iter().enumerate() {
        let question = &sheet.questions[number];
        let problem = &question.selection.problem;
        let Use { original_id, seats, is_repeat, .. } = &uses[number];
        let stream = |seat: usize| Stream::new(sheet.seed, &["draw", &seat.to_string(), &number.to_string()]);
        // The sampler remembers what it has solved, so this does most of the work, on every core.
        parallel::in_order(seats, |seat| {
            progress(done.fetch_add(1, Relaxed), all);
            sampler.next(&mut stream(*seat), true)
        })?;
        let chooser = Chooser::new(question, number, sampler, sheet.seed)?;
        let mut taken = HashSet::new();
        for &seat in seats {
            let version = &mut versions[seat];
            let here = had_here(problem, version, &sheet.questions);
            let had = &had_before(original_id, &plans[seat], origins) | &here;
            let instance = match fresh(question, sampler, stream(seat), &had, &taken)? {
                Some(instance) => instance,
                None if *is_repeat => continue,
                None => {
                    let again = sampler.next(&mut stream(seat), true)?;
                    if here.contains(&literals(problem, &again)) {
                        continue;
                    }
                    drawn.repeated.insert(problem.title.clone());
                    again
                }
            };
            taken.insert(instance.params.clone());
            version.instances.insert(number, instance);
            version.order.push(number);
            // A question that can have no options is asked without them, which needs no remark.
            chooser.add_options(std::slice::from_mut(version), &mut Shortages::default());
        }
    }
    Ok(drawn)
}

/// A draw that the student has not had and, if one soon turns up, that no classmate has.
fn fresh(
    question: &Question,
    sampler: &Sampler,
    mut stream: Stream,
    had: &HashSet<Literals>,
    taken: &HashSet<Vec<Value>>,
) -> Result<Option<Arc<Instance>>> {
    let mut shared = None;
    for tries in 1..=SEARCH * (had.len() + 1) {
        let candidate = sampler.next(&mut stream, true)?;
        if !had.contains(&literals(&question.selection.problem, &candidate)) {
            if !taken.contains(&candidate.params) {
                return Ok(Some(candidate));
            }
            shared.get_or_insert(candidate);
        }
        if tries >= CHOOSY && shared.is_some() {
            break;
        }
    }
    Ok(shared)
}

fn had_before(id: &str, plan: &CatchUpPlan, origins: &[&AskedSheet]) -> HashSet<Literals> {
    let draws = plan.seen.iter().map(|(packet, instance)| &origins[*packet].draws[*instance]);
    draws.filter(|(problem, _)| problem == id).map(|(_, params)| sorted(params.clone())).collect()
}

fn had_here(problem: &Problem, version: &Version, questions: &[Question]) -> HashSet<Literals> {
    let same = version.instances.iter().filter(|(number, _)| questions[**number].selection.problem.is(problem));
    same.map(|(_, instance)| literals(problem, instance)).collect()
}

fn literals(problem: &Problem, instance: &Instance) -> Literals {
    sorted(problem.params().iter().cloned().zip(instance.params.iter().map(Value::literal)))
}

fn sorted(params: impl IntoIterator<Item = (String, String)>) -> Literals {
    let mut params = Vec::from_iter(params);
    params.sort();
    params
}
