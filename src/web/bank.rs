//! Listing, drawing, trying and checking problems.

use std::sync::{Arc, OnceLock};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};

use super::api::{Call, Reply};
use super::messages::messages;
use crate::app::check::{WHOLE, check_loaded, percent};
use crate::app::search::searched;
use crate::app::workspace::problems::{self, Which};
use crate::base::diagnostic::{Source, folded};
use crate::base::parallel;
use crate::problem::Problem;
use crate::problem::bank::Shelf;
use crate::render::{points, preview};

/// A quick check tries so many draws.
const QUICK: usize = 500;

/// A file that does not load has a card too, so that it can be found and mended.
fn card(source: &Arc<Source>, is_own: bool) -> Value {
    let path = is_own.then_some(&source.name);
    match Problem::load(source) {
        Ok(problem) => json!({
            "id": problem.id,
            "path": path,
            "title": problem.title,
            "topics": problem.topics,
            "level": problem.level,
            "minutes": problem.minutes,
            "parts": Vec::from_iter(problem.parts.iter().map(|part| &part.name)),
            "words": searched(&problem),
        }),
        Err(_) => {
            json!({"id": "", "path": path, "title": path, "topics": [], "parts": [], "words": folded(&source.name)})
        }
    }
}

pub fn list(call: &Call, _: IgnoredAny) -> Reply {
    static BUILT_IN: OnceLock<Vec<Value>> = OnceLock::new();
    let built_in = BUILT_IN.get_or_init(|| {
        let sources = Vec::from_iter(Shelf::Problems.names().into_iter().filter_map(|name| Shelf::Problems.get(name)));
        parallel::map(&sources, |source| card(source, false))
    });
    let own = parallel::map(&call.workspace.survey().problems, |source| card(source, true));
    Ok(own.into_iter().chain(built_in.iter().cloned()).collect())
}

#[derive(Deserialize)]
pub struct Drawing {
    problem: Which,
    seed: u64,
}

pub fn draw(call: &Call, Drawing { problem, seed }: Drawing) -> Reply {
    let problem = call.workspace.problem(&problem)?;
    Ok(problems::draw(&problem, seed, |instance| json!(preview::draw(&problem, instance)))?)
}

#[derive(Deserialize)]
pub struct Trying {
    problem: Which,
    seed: u64,
    part: usize,
    answer: String,
}

pub fn try_answer(call: &Call, Trying { problem, seed, part, answer }: Trying) -> Reply {
    let mark = problems::try_answer(&call.workspace.problem(&problem)?, seed, part, &answer)?;
    Ok(json!({"verdict": mark.verdict, "share": points(&mark.share), "reason": preview::document(&mark.reason)}))
}

#[derive(Deserialize)]
pub struct Checking {
    problem: Which,
    thorough: bool,
}

pub fn check(call: &Call, Checking { problem, thorough }: Checking) -> Reply {
    let (problem, most) = (call.workspace.problem(&problem)?, if thorough { WHOLE } else { QUICK });
    let report = check_loaded(&problem.id, problem.clone(), most, 1, &call.job.stage("Trying draws"))?;
    let bar = |(answer, count)| json!({"answer": answer, "count": count, "share": percent(count, report.instances)});
    let part = |(index, answers): (usize, &Vec<_>)| json!({"name": problem.parts[index].name, "different": answers.len(), "bars": Vec::from_iter(report.bars(index).into_iter().map(bar))});
    Ok(json!({
        "facts": report.facts(),
        "instances": report.instances,
        "parts": Vec::from_iter(report.answers.iter().enumerate().filter(|(_, answers)| !answers.is_empty()).map(part)),
        "errors": messages(&report.errors),
        "warnings": messages(&report.warnings),
    }))
}
