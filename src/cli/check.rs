//! `setwright check`

use std::process::ExitCode;

use super::terminal::{columns, progress, say, tell};
use crate::diagnostic::{Result, counted, grouped, shortened};
use crate::ops::check::{Coverage, Report, WHOLE, check, targets};

#[derive(clap::Args)]
pub struct Arguments {
    /// Problem files, folders of them, or built-in ids [default: every built-in problem]
    #[arg(value_name = "PROBLEM")]
    problems: Vec<String>,
    /// Try every draw if there are at most N, and else a sample of N [default: 100000, sampling 20000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=5_000_000))]
    draws: Option<u32>,
    /// The seed of the sample
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

const BARS: usize = 6;
const BAR_WIDTH: usize = 30;

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let (names, mut failed) = (targets(&arguments.problems)?, 0);
    for name in &names {
        let checked = check(name, arguments.draws.map_or(WHOLE, |most| most as usize), arguments.seed, &progress(name));
        match &checked {
            Ok(report) => {
                say(summary(report));
                report.errors.iter().chain(&report.warnings).for_each(|message| tell(format!("{message}\n")));
            }
            Err(error) => {
                say(format!("{name}: FAILED\n"));
                tell(format!("{error}\n"));
            }
        }
        failed += usize::from(!checked.is_ok_and(|report| report.errors.is_empty()));
    }
    if names.len() > 1 {
        say(format!("{} of {} fit to hand out.", names.len() - failed, counted(names.len(), "problem")));
    }
    Ok(if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn percent(count: usize, all: usize) -> String {
    match (200 * count + all) / (2 * all).max(1) {
        0 if count > 0 => "<1%".into(),
        100 if count < all => ">99%".into(),
        percent => format!("{percent}%"),
    }
}

fn summary(report: &Report) -> String {
    let (problem, draws) = (&report.problem, report.draws);
    let share = |count: usize, all: usize| format!("{} ({})", grouped(count), percent(count, all));
    let verdict = match (report.errors.len(), report.warnings.len()) {
        (0, 0) => "ok".into(),
        (0, warnings) => format!("ok, with {}", counted(warnings, "warning")),
        _ if report.failed > 0 => {
            format!("FAILED, {} in {}", counted(report.failed, "failure"), counted(draws, "draw"))
        }
        _ => "FAILED".into(),
    };
    let mut lines = vec![match report.coverage {
        Coverage::All => format!("Tried the whole parameter space: {}.", counted(draws, "draw")),
        Coverage::Sample { seed, beyond } => format!(
            "Tried a sample of {} (seed {seed}); the whole space has more than {}.",
            counted(draws, "draw"),
            grouped(beyond)
        ),
        Coverage::Stopped { of } => {
            format!("Stopped after {} of {}, at one that spent its budget.", grouped(draws), counted(of, "draw"))
        }
    }];
    lines.extend(
        report.thinned_to.map(|points| format!("Formulas were thinned to {} in each draw.", counted(points, "point"))),
    );
    lines.push(format!("Distinct instances: {}", share(report.instances, draws)));
    lines.extend((report.unlike < report.instances).then(|| format!("Apart from names: {}", grouped(report.unlike))));
    for (condition, count) in problem.require.iter().zip(&report.rejected).filter(|(_, count)| **count > 0) {
        lines.push(format!("Rejected by `{}`: {}", shortened(&condition.name, 70), share(*count, draws)));
    }
    lines.extend(
        report
            .ill_posed_example
            .as_ref()
            .map(|example| format!("Ill-posed: {}\n    For example, {example}.", share(report.ill_posed, draws))),
    );
    lines.extend(
        problem
            .cases
            .iter()
            .zip(&report.cases)
            .map(|(case, count)| format!("Case `{}`: {}", case.name, share(*count, report.instances))),
    );
    lines.extend(
        (report.in_no_case > 0)
            .then(|| format!("In no case, so never asked: {}", share(report.in_no_case, report.instances))),
    );
    for (part, answers) in problem.parts.iter().zip(&report.answers).filter(|(_, answers)| !answers.is_empty()) {
        lines.push(format!(
            "Part `{}`: {}\n{}",
            part.name,
            counted(answers.len(), "different answer"),
            histogram(answers, report.instances)
        ));
    }
    format!("{}: {verdict}\n  {}\n", problem.id, lines.join("\n  "))
}

/// The commonest answers, and the rest together.
fn histogram(answers: &[(String, usize)], all: usize) -> String {
    let (shown, rest) = answers.split_at(if answers.len() == BARS + 1 { BARS + 1 } else { BARS.min(answers.len()) });
    let others = (!rest.is_empty())
        .then(|| (format!("{} others", grouped(rest.len())), rest.iter().map(|(_, count)| count).sum()));
    let row = |(answer, count): (String, usize)| {
        vec![
            format!("    {}", shortened(&answer, 40)),
            format!("{:>4}", percent(count, all)),
            "#".repeat((BAR_WIDTH * count).div_ceil(all)),
        ]
    };
    columns(&shown.iter().cloned().chain(others).map(row).collect::<Vec<_>>())
}
