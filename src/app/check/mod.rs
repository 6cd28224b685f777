//! Proves a problem fit to hand out, by solving, wording and marking its draws.

mod copies;
mod guessing;
mod lints;
mod odds;
mod questions;
mod summary;
mod tally;
mod translations;
mod trial;

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use guessing::Guesser;
use indexmap::IndexMap;
use odds::SEEN;
pub use odds::{EVERY, percent};
use tally::Coverage;
pub use tally::Report;
use trial::{Trial, trial};

use super::bank::Bank;
use super::job::{App, Job, Outcome, Stage};
use crate::app::documents::FileKind;
use crate::app::survey::kind_of;
use crate::base::diagnostic::{Kind, Result, error};
use crate::base::parallel::{self, Progress};
use crate::base::random::Stream;
use crate::problem::bank::Shelf;
use crate::problem::{Candidate, Problem, Sampler, Selection};
use crate::store::shown;

/// Up to this many draws, all are tried.
pub const WHOLE: usize = 100_000;
/// Beyond that, this many.
const SAMPLE: usize = 20_000;
/// Formulas are tested at about this many points over all draws, and at least `FEWEST_POINTS` in
/// each. Every draw takes its own sample of them.
const POINTS: usize = 400_000;
const DRILL_POINTS: usize = 2_000;
const FEWEST_POINTS: usize = 10;

/// The problems that some names stand for: a folder's YAML files, or with none, the whole bank.
pub struct ProblemsToCheck(pub Vec<String>);

impl Job for ProblemsToCheck {
    type Reply = Vec<String>;

    fn run(self, App { store, .. }: App) -> Outcome<Vec<String>> {
        if self.0.is_empty() {
            return Ok(Shelf::Problems.names().into_iter().map(String::from).collect());
        }
        let is_sheet =
            |path: &Path| store.read_text(path).is_ok_and(|source| kind_of(&source) == Some(FileKind::Sheet));
        let mut problems = Vec::new();
        for name in self.0 {
            if store.is_folder(Path::new(&name)) {
                let files = store.yaml_files(Path::new(&name))?;
                problems.extend(files.iter().filter(|path| !is_sheet(path)).map(|path| shown(path)));
            } else {
                problems.push(name);
            }
        }
        if problems.is_empty() {
            let error = error!("there are no problem files to check");
            return Err(error.hint("name a .yaml file, a folder of them, or a built-in problem").into());
        }
        Ok(problems)
    }
}

pub struct Check {
    /// A file, or a built-in problem's id.
    pub problem: String,
    /// Up to this many draws, all are tried.
    pub most: usize,
    pub seed: u64,
}

impl Job for Check {
    /// One for each tier.
    type Reply = Vec<Report>;

    fn run(self, app: App) -> Outcome<Vec<Report>> {
        let problem = Bank::of(app.store, &[]).load(&self.problem)?;
        Ok(check_tiers(app, Some(&self.problem), &problem, self.most, self.seed)?)
    }
}

/// `name` is what the command line knows the problem by, if that is where the reports are shown.
pub(super) fn check_tiers(
    app: App,
    name: Option<&str>,
    problem: &Problem,
    most: usize,
    seed: u64,
) -> Result<Vec<Report>> {
    let bank = Bank::of(app.store, &[]);
    let family = &problem.family;
    let mut reports = Vec::new();
    for tier in family.each_tier() {
        let translations = family.translations.iter().map(|language| bank.variant(problem, tier, *language));
        let translations = translations.collect::<Result<Vec<_>>>()?;
        let original = bank.variant(problem, tier, family.original)?;
        let mut report = check(name, original, &translations, most, seed, &app.progress(Stage::Checking))?;
        report.warnings.append(&mut report.fixed_letters);
        reports.push(report);
    }
    reports[0].warnings.extend(translations::gaps(problem));
    Ok(reports)
}

pub(super) fn check(
    name: Option<&str>,
    problem: Arc<Problem>,
    translations: &[Arc<Problem>],
    most: usize,
    seed: u64,
    progress: Progress,
) -> Result<Report> {
    let selection = Selection::new(problem.clone());
    let (draws, coverage) = match selection.candidates(most)? {
        Some(all) => (all, Coverage::All),
        None => (
            sample(&selection, if most == WHOLE { SAMPLE } else { most }, seed)?,
            Coverage::Sample { seed, beyond: most },
        ),
    };
    let points =
        (if problem.tier.is_some() { DRILL_POINTS } else { POINTS } / draws.len()).clamp(FEWEST_POINTS, 10_000);
    let done = AtomicUsize::new(0);
    let attempt = |draw: &Candidate| {
        progress(done.fetch_add(1, Relaxed), draws.len());
        trial(&problem, translations, &draw.params, points)
    };
    // A spent budget takes seconds each time, so the first one ends the check.
    let spent = |trial: &Trial| matches!(trial, Trial::Failed(error) if error.kind() == Kind::Budget);
    let mut trials = vec![attempt(&draws[0])];
    if !spent(&trials[0]) {
        trials.extend(parallel::until(&draws[1..], attempt, spent));
    }
    let coverage = if trials.len() < draws.len() { Coverage::Stopped { of: draws.len() } } else { coverage };
    let mut report = tally::report(name, problem, &draws, &trials, coverage, points);
    if report.errors.is_empty() {
        let guesser = Guesser { selection: &selection, seed, most, instances: report.spread.unlike };
        for (part, key) in &report.varying {
            let Some(guessed) = guesser.guess(*part, key)? else { continue };
            report.guesses.push(guessed.fact);
            report.errors.extend(guessed.error);
        }
    }
    Ok(report)
}

/// Distinct random draws, weighted by how often they came; then a few more for each case, since a rare case may be in none of them.
fn sample(selection: &Selection, size: usize, seed: u64) -> Result<Vec<Candidate>> {
    let mut stream = Stream::new(seed, &["check", &selection.problem.id]);
    let mut draws = IndexMap::new();
    for _ in 0..4 * size {
        if draws.len() < size {
            *draws.entry(selection.candidate(&mut stream)?.0).or_insert(0) += 1;
        }
    }
    for turn in 0..selection.problem.cases.len() {
        // Whatever goes wrong here shows again in the trials, or as a case that never occurs.
        let Ok(sampler) = Sampler::new(selection, seed, turn, |_, _| Ok(())) else { continue };
        for instance in (0..SEEN).map_while(|found| sampler.next(&mut stream, found > 0).ok()) {
            *draws.entry(instance.params.clone()).or_insert(0) += 1;
        }
    }
    Ok(draws.into_iter().map(|(params, weight)| Candidate { params, weight }).collect())
}
