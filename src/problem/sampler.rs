//! Follows a stream of candidates to its next valid draw.

use std::sync::{Arc, PoisonError};

use hashbrown::HashSet;

use super::compiled::Problem;
use super::draw::Draw;
use super::instance::{Audit, Instance, Outcome};
use super::selection::{Candidate, Selection};
use crate::base::diagnostic::{Diagnostic, Kind, Result, error, grouped};
use crate::base::random::Stream;
use crate::expr::Value;

/// How long to search, in candidates and in steps, while no draw is known to be valid. Both come
/// to a fraction of a second.
const TRIES: usize = 40_000;
const STEPS: u64 = 20_000_000;
/// However costly candidates are, this many get a chance.
const FEWEST_TRIES: usize = 24;
/// Once a valid draw is known to exist, giving up would only be bad luck.
const PATIENCE: usize = 50;
/// Up to this many candidates can be gone through one by one.
const LISTED: usize = 100_000;

pub struct Sampler<'a> {
    selection: &'a Selection,
    pub case: Option<usize>,
    audit: Audit,
}

/// Why candidates were refused.
#[derive(Default)]
struct Refusals {
    tries: usize,
    /// The last requirement that any candidate got as far as.
    furthest: Option<usize>,
    other_case: bool,
    ill_posed: Option<Diagnostic>,
    last: Vec<Value>,
}

impl<'a> Sampler<'a> {
    /// For a problem's nth occurrence. Unless a case was asked for, occurrences take the cases in
    /// turn, in an order that the seed picks, passing over any that the pools rule out.
    pub fn new(selection: &'a Selection, seed: u64, occurrence: usize, audit: Audit) -> Result<Self> {
        let mut sampler = Self { selection, case: selection.case, audit };
        let problem = &selection.problem;
        let mut stream = Stream::new(seed, &["cases", &problem.id]);
        let mut cases: Vec<usize> = (0..problem.cases.len()).collect();
        stream.shuffle(&mut cases);
        if sampler.case.is_none() && !cases.is_empty() && selection.candidate(&mut stream.clone())?.1 {
            cases.rotate_left(turn(problem, seed, occurrence));
            for case in cases {
                match sampler.search(&mut stream.clone(), 1, |params| sampler.screen(params, Some(case)))? {
                    Ok(()) => return Ok(Self { case: Some(case), ..sampler }),
                    Err(refusals) if !refusals.other_case => break,
                    Err(_) => {}
                }
            }
            sampler.case = None;
        }
        Ok(sampler)
    }

    /// For the case with an index, if the problem has cases.
    pub fn in_case(selection: &'a Selection, case: usize, audit: Audit) -> Self {
        Self { selection, case: (case < selection.problem.cases.len()).then_some(case), audit }
    }

    pub fn problem(&self) -> &'a Problem {
        &self.selection.problem
    }

    fn screen(&self, params: &[Value], case: Option<usize>) -> Result<(std::result::Result<(), Outcome>, u64)> {
        let mut draw = Draw::new(&self.selection.problem, params.to_vec());
        let refused = match draw.screen(case) {
            Err(error) if error.kind() == Kind::IllPosed => Some(Outcome::IllPosed(error)),
            other => other.map_err(|error| draw.noted(error))?,
        };
        Ok((refused.map_or(Ok(()), Err), draw.machine.budget.steps_spent()))
    }

    fn solve(&self, params: &[Value]) -> Result<(Outcome, u64)> {
        let solved = || self.selection.solved.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = solved().get(&(self.case, params.to_vec())) {
            return Ok(known.clone());
        }
        let mut draw = Draw::new(&self.selection.problem, params.to_vec());
        let result = (draw.outcome(self.case, self.audit)?, draw.machine.budget.steps_spent());
        if matches!(result.0, Outcome::Valid(_)) || result.1 > 1000 {
            solved().insert((self.case, params.to_vec()), result.clone());
        }
        Ok(result)
    }

    /// The next valid draw. `any_known` says that one has been seen before.
    pub fn next(&self, stream: &mut Stream, any_known: bool) -> Result<Arc<Instance>> {
        let valid = |outcome| if let Outcome::Valid(instance) = outcome { Ok(instance) } else { Err(outcome) };
        let found = self.search(stream, if any_known { PATIENCE } else { 1 }, |params| {
            self.solve(params).map(|(outcome, steps)| (valid(outcome), steps))
        })?;
        found.map_err(|refusals| self.explain(refusals))
    }

    /// The params of the next draw that is valid as far as shows without solving it.
    pub fn next_unsolved(&self, stream: &mut Stream) -> Result<Vec<Value>> {
        let found = self.search(stream, PATIENCE, |params| {
            self.screen(params, self.case).map(|(screened, steps)| (screened.map(|()| params.to_vec()), steps))
        })?;
        found.map_err(|refusals| self.explain(refusals))
    }

    /// Whether every valid draw is sure to be `used`.
    pub fn is_used_up(&self, used: impl Fn(&Vec<Value>) -> bool) -> bool {
        let is_refused = |params| self.solve(params).is_ok_and(|(outcome, _)| !matches!(outcome, Outcome::Valid(_)));
        let Ok(Some(all)) = &self.selection.candidates(LISTED) else { return false };
        all.iter().all(|Candidate { params, .. }| used(params) || is_refused(params))
    }

    fn search<T>(
        &self,
        stream: &mut Stream,
        patience: usize,
        attempt: impl Fn(&[Value]) -> Result<(std::result::Result<T, Outcome>, u64)>,
    ) -> Result<std::result::Result<T, Refusals>> {
        let mut refusals = Refusals::default();
        let mut steps = 0;
        let mut tried = HashSet::new();
        while refusals.tries < TRIES * patience
            && (steps < STEPS * patience as u64 || tried.len() < FEWEST_TRIES * patience)
        {
            let (params, varies) = self.selection.candidate(stream)?;
            refusals.tries += 1;
            if !tried.insert(params.clone()) {
                continue;
            }
            let (result, spent) = attempt(&params)?;
            match result {
                Ok(found) => return Ok(Ok(found)),
                Err(Outcome::Rejected(index)) => refusals.furthest = refusals.furthest.max(Some(index)),
                Err(Outcome::IllPosed(error)) => {
                    _ = refusals
                        .ill_posed
                        .get_or_insert_with(|| Draw::new(&self.selection.problem, params.clone()).noted(error))
                }
                Err(_) => refusals.other_case = true,
            }
            (steps, refusals.last) = (steps + spent, params);
            if !varies {
                break;
            }
        }
        Ok(Err(refusals))
    }

    fn explain(&self, refusals: Refusals) -> Diagnostic {
        let problem = &self.selection.problem;
        let tried = match refusals.tries {
            1 if refusals.last.is_empty() => "there are no params to draw".into(),
            1 => format!("the only draw is {}", problem.describe(&refusals.last)),
            tries if tries < TRIES => format!("only {} draws were tried, since each takes much work", grouped(tries)),
            tries => format!("{} draws were tried", grouped(tries)),
        };
        match (refusals.ill_posed, self.case, refusals.furthest) {
            (Some(error), ..) => error.note("such a draw is ill-posed, and no other was found"),
            (None, Some(case), _) if refusals.other_case => {
                let case = &problem.cases[case];
                error!("no draw is in the case `{}`", case.name)
                    .at(&case.code.place)
                    .note(tried)
                    .hint("widen the pools, or ask for another case")
            }
            (None, _, furthest) => {
                let condition = &problem.require[furthest.unwrap_or(0)];
                let earlier = furthest > Some(0);
                let error = error!(
                    "no draw meets `{}`{}",
                    condition.name,
                    if earlier { " and the requirements before it" } else { "" }
                );
                error.at(&condition.code.place).note(tried).yaml_hint(
                    "loosen it, or choose pools whose values meet it more often",
                    "loosen it, or choose ranges whose values meet it more often",
                )
            }
        }
    }
}

/// Whose turn it is among a problem's cases. In a drill a fixed order would give the answers away, so
/// the turns are shuffled, in rounds of at least six.
fn turn(problem: &Problem, seed: u64, occurrence: usize) -> usize {
    let count = problem.cases.len();
    if problem.tier.is_none() {
        return occurrence % count;
    }
    let mut round = Vec::from_iter(0..6usize.next_multiple_of(count));
    let number = occurrence / round.len();
    Stream::new(seed, &["round of cases", &problem.id, &number.to_string()]).shuffle(&mut round);
    round[occurrence % round.len()] % count
}
