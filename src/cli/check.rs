//! `setwright check`

use std::process::ExitCode;

use super::terminal::{columns, run_job, say, tell};
use crate::app::check::{Check, EVERY, ProblemsToCheck, Report, WHOLE, percent};
use crate::base::diagnostic::{Result, counted, shortened};
use crate::problem::curriculum::skill;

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

const BAR_WIDTH: u64 = 30;
/// When the whole bank is checked, so many draws of each tier of the curriculum are.
const IN_PASSING: usize = 100;

pub fn run(arguments: &Arguments) -> Result<ExitCode> {
    let names = run_job(ProblemsToCheck(arguments.problems.clone()))?;
    let fit = names.iter().filter(|name| check_one(name, arguments)).count();
    if names.len() > 1 {
        say(format!("{fit} of {} fit to hand out.", counted(names.len(), "problem")));
    }
    Ok(if fit == names.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Says whether it is fit to hand out.
fn check_one(name: &str, arguments: &Arguments) -> bool {
    let is_in_passing = arguments.problems.is_empty() && skill(name).is_some();
    let most = arguments.draws.map_or(if is_in_passing { IN_PASSING } else { WHOLE }, |most| most as usize);
    match run_job(Check { problem: name.into(), most, seed: arguments.seed }) {
        Ok(reports) => {
            for report in &reports {
                say(summary(report));
                report.errors.iter().chain(&report.warnings).for_each(|message| tell(format!("{message}\n")));
            }
            reports.iter().all(|report| report.errors.is_empty())
        }
        Err(error) => {
            say(format!("{name}: FAILED\n"));
            tell(format!("{error}\n"));
            false
        }
    }
}

fn summary(report: &Report) -> String {
    let problem = &report.problem;
    let mut lines = report.facts();
    for (index, answers) in report.answers.iter().enumerate().filter(|(_, answers)| !answers.is_empty()) {
        lines.push(format!(
            "Part `{}`: {}\n{}",
            problem.parts[index].name,
            counted(answers.len(), "different answer"),
            histogram(report.bars(index))
        ));
    }
    let tier = problem.tier.map(|tier| format!(" ({})", tier.name())).unwrap_or_default();
    format!("{}{tier}: {}\n  {}\n", problem.id, report.verdict(), lines.join("\n  "))
}

fn histogram(bars: Vec<(String, u64)>) -> String {
    let row = |(answer, share): (String, u64)| {
        vec![
            format!("    {}", shortened(&answer, 40)),
            format!("{:>4}", percent(share, EVERY)),
            "#".repeat((BAR_WIDTH * share).div_ceil(EVERY) as usize),
        ]
    };
    columns(&bars.into_iter().map(row).collect::<Vec<_>>())
}
