//! `setwright solve`

use indexmap::IndexMap;
use serde::Serialize;

use super::terminal::{run_job, say, tell};
use super::values::language;
use crate::answer::letter;
use crate::app::solve::Solve;
use crate::base::diagnostic::Result;
use crate::base::random::fresh_seed;
use crate::language::Language;
use crate::problem::{Instance, Key, Part, Problem, Tier};
use crate::render::markdown;
use crate::text::{Document, Inline};

#[derive(clap::Args)]
pub struct Arguments {
    /// A problem's file, or a built-in problem's id
    problem: String,
    /// Also look for the id in this folder of problems
    #[arg(long, value_name = "DIR")]
    bank: Vec<std::path::PathBuf>,
    /// Fix a param, inside its pool or not
    #[arg(long, value_name = "NAME=EXPR")]
    set: Vec<String>,
    /// Show draws of one case only
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Show draws of one tier only [default: each in turn]
    #[arg(long, ignore_case = true)]
    tier: Option<Tier>,
    /// Show its translation: en, es, fr, de or pt
    #[arg(long, value_parser = language)]
    language: Option<Language>,
    /// Fix the draws
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many draws to show
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Print a line of JSON for each draw
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let seed = arguments.seed.unwrap_or_else(fresh_seed);
    let shown = if arguments.json { to_json } else { page };
    let solved = run_job(Solve {
        problem: arguments.problem,
        banks: arguments.bank,
        settings: arguments.set,
        case: arguments.case,
        tier: arguments.tier,
        language: arguments.language.unwrap_or_default(),
        seed,
        count: arguments.count as usize,
        show: &mut |problem, instance| say(shown(problem, instance)),
    })?;
    if arguments.seed.is_none() && !arguments.json && solved.is_random {
        tell(format!("Add `--seed {seed}` to see the same again."));
    }
    Ok(())
}

fn paragraphs(pieces: impl IntoIterator<Item = String>) -> String {
    pieces.into_iter().filter(|piece| !piece.is_empty()).collect::<Vec<_>>().join("\n\n")
}

/// A part's text under its name, where the problem has several.
fn named(problem: &Problem, part: usize, text: &Document) -> String {
    if problem.parts.len() == 1 || text.is_empty() {
        markdown::document(text)
    } else {
        format!("**({})** {}", problem.parts[part].name, markdown::run_in(text))
    }
}

fn statement(problem: &Problem, instance: &Instance) -> String {
    let wording = &instance.wording;
    let option = |(index, text)| format!("- ({}) {}", letter(index), markdown::document(text));
    let figure = wording
        .figure
        .iter()
        .map(|figure| format!("*Figure: {}*", markdown::cell(&[Inline::Text(figure.alt.clone())])));
    let asks = wording.parts.iter().enumerate().flat_map(|(index, part)| {
        [
            wording.setting(index, index.checked_sub(1)).map(markdown::document).unwrap_or_default(),
            named(problem, index, &part.ask),
            instance.keys[index].choices.iter().enumerate().map(option).collect::<Vec<_>>().join("\n"),
        ]
    });
    paragraphs([&wording.instruction, &wording.statement].map(markdown::document).into_iter().chain(figure).chain(asks))
}

fn solution(problem: &Problem, instance: &Instance) -> String {
    let wording = &instance.wording;
    let parts = wording.parts.iter().enumerate().map(|(index, part)| named(problem, index, &part.solution));
    paragraphs([&wording.insight, &wording.solution].map(markdown::document).into_iter().chain(parts))
}

fn page(problem: &Problem, instance: &Instance) -> String {
    let case = instance.cases.first().map(|case| format!(" (case: {})", problem.cases[*case].name)).unwrap_or_default();
    let answer = |(part, key): (&Part, &Key)| match key.note(part) {
        note if note.is_empty() => format!("- {}: {}", part.name, key.typed()),
        note => format!("- {}: {} ({note})", part.name, key.typed()),
    };
    let answers = problem.parts.iter().zip(&instance.keys).map(answer).collect::<Vec<_>>().join("\n");
    let solution = solution(problem, instance);
    let heading = if solution.is_empty() { "" } else { "## Solution" };
    paragraphs([
        format!("# {}{}", problem.title, problem.tier.map(|tier| format!(" ({})", tier.name())).unwrap_or_default()),
        problem.describe(&instance.params) + &case,
        statement(problem, instance),
        "## Answers".into(),
        answers,
        heading.into(),
        solution,
    ]) + "\n"
}

#[derive(Serialize)]
struct JsonDraw<'a> {
    problem: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    tier: Option<Tier>,
    params: IndexMap<&'a String, String>,
    case: Option<&'a String>,
    statement: String,
    solution: String,
    answers: IndexMap<&'a String, String>,
}

fn to_json(problem: &Problem, instance: &Instance) -> String {
    let draw = JsonDraw {
        problem: &problem.id,
        tier: problem.tier,
        params: problem.params().iter().zip(instance.params.iter().map(|param| param.literal())).collect(),
        case: instance.cases.first().map(|case| &problem.cases[*case].name),
        statement: statement(problem, instance),
        solution: solution(problem, instance),
        answers: problem.parts.iter().zip(&instance.keys).map(|(part, key)| (&part.name, key.literal())).collect(),
    };
    serde_json::to_string(&draw).unwrap_or_default()
}
