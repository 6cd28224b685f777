//! Puts one problem to the test for a page: draws it, marks an answer to it, or checks it.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::bank::Bank;
use super::check::{self, Report, percent};
use super::documents::{Draft, FileKind, yaml_path};
use super::job::{App, Job, Outcome};
use super::message::Message;
use super::solve;
use crate::answer::{Reason, Verdict};
use crate::base::diagnostic::{Result, error};
use crate::language::Language;
use crate::mark::{self, Mark};
use crate::page::points;
use crate::problem::{Draw, Instance, Problem, Selection, Tier};
use crate::render::preview;

/// A quick check tries so many draws.
const QUICK: usize = 500;
/// So many are shown together.
const GLANCE: usize = 10;

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum WhichProblem {
    Id(String),
    Path(String),
    Draft(Draft),
}

impl WhichProblem {
    /// In its usual tier, unless one is named that it has.
    fn load(&self, app: App, tier: Option<Tier>) -> Result<Arc<Problem>> {
        let source = match self {
            Self::Id(id) => FileKind::Problem.built_in(id)?,
            Self::Path(name) => app.store.read_text(&yaml_path(app, name)?)?,
            Self::Draft(draft) => draft.source(app, FileKind::Problem)?,
        };
        let usual = Problem::load(&source)?;
        let tier = tier.filter(|tier| usual.family.tiers.contains(tier)).or(usual.tier);
        Bank::of(app.store, &[]).variant(&usual, tier, Language::En)
    }
}

/// Hands `show` the first draw that a seed gives.
fn with_draw<T>(problem: &Arc<Problem>, seed: u64, show: impl Fn(&Instance) -> Result<T>) -> Result<T> {
    let mut shown = Err(error!("`{}` has no draw", problem.id));
    solve::each_draw(&[Selection::new(problem.clone())], seed, 1, |_, instance| {
        shown = show(instance);
        false
    })?;
    shown
}

#[derive(Deserialize, TS)]
pub struct ShowDraw {
    problem: WhichProblem,
    #[ts(optional)]
    tier: Option<Tier>,
    seed: u64,
}

impl Job for ShowDraw {
    type Reply = preview::DrawPreview;

    fn run(self, app: App) -> Outcome<preview::DrawPreview> {
        let problem = self.problem.load(app, self.tier)?;
        Ok(with_draw(&problem, self.seed, |instance| Ok(preview::draw(&problem, instance, self.seed)))?)
    }
}

/// Several draws, to see at a glance how a problem varies.
#[derive(Deserialize, TS)]
pub struct ShowDraws {
    problem: WhichProblem,
    #[ts(optional)]
    tier: Option<Tier>,
    seed: u64,
    example: Example,
}

/// The question that a problem was made from.
#[derive(Deserialize, TS)]
struct Example {
    numbers: IndexMap<String, String>,
    /// One for each part, empty where it is not known.
    answers: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct Draws {
    /// Ten, unless it has fewer.
    draws: Vec<preview::DrawPreview>,
    /// The draw with the example's numbers, if they make one.
    example: Option<preview::DrawPreview>,
    /// Those of the example's answers that this draw's keys mark wrong.
    contradicted: Vec<String>,
}

impl Job for ShowDraws {
    type Reply = Draws;

    fn run(self, app: App) -> Outcome<Draws> {
        let problem = self.problem.load(app, self.tier)?;
        let mut draws = IndexMap::new();
        solve::each_draw(&[Selection::new(problem.clone())], self.seed, GLANCE, |_, instance| {
            draws.entry(instance.params.clone()).or_insert_with(|| preview::draw(&problem, instance, self.seed));
            true
        })?;
        let example = self.example.instance(&problem);
        Ok(Draws {
            draws: draws.into_values().collect(),
            example: example.as_ref().map(|instance| preview::draw(&problem, instance, self.seed)),
            contradicted: example.map(|instance| self.example.contradicted(&problem, &instance)).unwrap_or_default(),
        })
    }
}

impl Example {
    /// It is shown even if the problem's ranges and conditions rule it out.
    fn instance(&self, problem: &Problem) -> Option<Arc<Instance>> {
        if problem.params().is_empty() {
            return None;
        }
        let value = |name: &String| problem.read_literal(self.numbers.get(name)?).ok();
        let params = problem.params().iter().map(value).collect::<Option<_>>()?;
        Draw::new(problem, params).issued(mark::audit).ok()
    }

    fn contradicted(&self, problem: &Problem, instance: &Instance) -> Vec<String> {
        let mut wrong = Vec::new();
        for (index, (part, answer)) in problem.parts.iter().zip(&self.answers).enumerate() {
            if part.is_manual() {
                continue;
            }
            if mark::mark(problem, &instance.params, &instance.keys, index, None, answer).verdict == Verdict::Wrong {
                wrong.push(answer.clone());
            }
        }
        wrong
    }
}

/// Marks an answer to a part of the draw that a seed gives, as grading would.
#[derive(Deserialize, TS)]
pub struct TryAnswer {
    problem: WhichProblem,
    seed: u64,
    #[ts(optional)]
    tier: Option<Tier>,
    part: usize,
    answer: String,
}

#[derive(Serialize, TS)]
pub struct Tried {
    verdict: Verdict,
    share: String,
    /// As HTML.
    reason: String,
}

impl Job for TryAnswer {
    type Reply = Tried;

    fn run(self, app: App) -> Outcome<Tried> {
        let problem = self.problem.load(app, self.tier)?;
        let mark = with_draw(&problem, self.seed, |instance| self.mark(&problem, instance))?;
        Ok(Tried {
            verdict: mark.verdict,
            share: points(&mark.share),
            reason: preview::document(&mark.reason.document(Language::En)),
        })
    }
}

impl TryAnswer {
    fn mark(&self, problem: &Problem, instance: &Instance) -> Result<Mark> {
        let part = problem.parts.get(self.part).ok_or_else(|| error!("`{}` has no such part", problem.id))?;
        if part.is_manual() {
            return Ok(Mark::review(Reason::MarkedByHand));
        }
        let options = &mark::own_options(problem, instance, self.seed)[self.part];
        Ok(mark::mark(problem, &instance.params, &instance.keys, self.part, options.as_ref(), self.answer.trim()))
    }
}

#[derive(Deserialize, TS)]
pub struct CheckDraft {
    problem: WhichProblem,
    thorough: bool,
}

#[derive(Default, Serialize, TS)]
pub struct Checked {
    facts: Vec<String>,
    instances: usize,
    parts: Vec<Histogram>,
    errors: Vec<Message>,
    warnings: Vec<Message>,
}

/// How one part's answers are spread.
#[derive(Serialize, TS)]
struct Histogram {
    name: String,
    different: usize,
    bars: Vec<AnswerBar>,
}

#[derive(Serialize, TS)]
struct AnswerBar {
    answer: String,
    /// How many of the instances would have it, if all were as likely.
    count: usize,
    share: String,
}

impl Job for CheckDraft {
    type Reply = Checked;

    fn run(self, app: App) -> Outcome<Checked> {
        let problem = self.problem.load(app, None)?;
        let most = if self.thorough { check::WHOLE } else { QUICK };
        let mut checked = Checked::default();
        for report in check::check_tiers(app, None, &problem, most, 1)? {
            let answered = (0..report.answers.len()).filter(|part| !report.answers[*part].is_empty());
            checked.facts.extend(report.problem.tier.map(|tier| format!("The tier `{}`:", tier.name())));
            checked.facts.extend(report.facts());
            checked.parts.extend(answered.map(|part| histogram(&report, part)));
            checked.errors.extend(Message::all(&report.errors));
            checked.warnings.extend(Message::all(&report.warnings));
            checked.instances += report.instances;
        }
        Ok(checked)
    }
}

fn histogram(report: &Report, part: usize) -> Histogram {
    let instances = |share: u64| (share * report.instances as u64).div_ceil(check::EVERY) as usize;
    let bar = |(answer, share)| AnswerBar { answer, count: instances(share), share: percent(share, check::EVERY) };
    let mut name = report.problem.parts[part].name.clone();
    if let Some(tier) = report.problem.tier {
        name += &format!(", {}", tier.name());
    }
    Histogram { name, different: report.answers[part].len(), bars: report.bars(part).into_iter().map(bar).collect() }
}
