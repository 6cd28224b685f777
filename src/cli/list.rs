//! `setwright list`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use super::terminal::{columns, run_job, say, tell};
use crate::app::list::{List, ListedProblem, Listing};
use crate::base::diagnostic::{Result, counted};
use crate::problem::bank::levels;

#[derive(clap::Args)]
pub struct Arguments {
    /// Words that must each be in a problem's id, title, topics or question
    words: Vec<String>,
    /// A topic that each must have
    #[arg(long)]
    topic: Vec<String>,
    /// A level from 1 to 5, or a range such as 1..2
    #[arg(long, value_parser = |text: &str| levels(text).ok_or("write a level from 1 to 5, or a range such as 1..2"))]
    level: Option<RangeInclusive<u64>>,
    /// List this folder of problems instead of the built-in ones; `built-in` adds those
    #[arg(long, value_name = "DIR")]
    bank: Vec<PathBuf>,
    /// Print a line of JSON for each problem
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { words, topic, level, bank, json } = arguments;
    let listing = run_job(List { words, topics: topic, levels: level, banks: bank })?;
    if listing.problems.is_empty() {
        let advice = listing.near_topic.map(|near| format!(" Did you mean the topic `{near}`?"));
        tell(format!("No problem fits.{}", advice.unwrap_or_default()));
    } else if json {
        for problem in &listing.problems {
            say(serde_json::to_string(problem).unwrap_or_default());
        }
    } else {
        say(table(&listing));
    }
    Ok(())
}

fn table(listing: &Listing) -> String {
    let mut rows = vec![["Problem", "Level", "Title", "Topics"].map(String::from).to_vec()];
    rows.extend(listing.problems.iter().map(row));
    let count = counted(listing.problems.len(), "problem");
    format!("{}\n\n{count}. Sheets: {}", columns(&rows), listing.built_in_sheets.join(", "))
}

fn row(problem: &ListedProblem) -> Vec<String> {
    let title = match problem.parts.len() {
        0 | 1 => problem.title.clone(),
        parts => format!("{} ({})", problem.title, counted(parts, "part")),
    };
    let level = problem.level.map(|level| level.to_string()).unwrap_or_default();
    vec![problem.id.clone(), level, title, problem.topics.join(", ")]
}
