//! `setwright list`

use serde_json::json;

use super::terminal::{columns, say};
use crate::diagnostic::Result;
use crate::problem::Problem;
use crate::problem::bank::Shelf;

#[derive(clap::Args)]
pub struct Arguments {
    /// Print a line of JSON for each problem
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let sources = Shelf::Problems.names().into_iter().filter_map(|name| Shelf::Problems.get(name));
    let problems = sources.map(|source| Problem::load(&source)).collect::<Result<Vec<_>>>()?;
    let parts = |problem: &Problem| problem.parts.iter().map(|part| part.name.clone()).collect::<Vec<_>>();
    if arguments.json {
        let line = |problem: &Problem| {
            json!({"id": problem.id, "title": problem.title, "topics": problem.topics, "level": problem.level, "minutes": problem.minutes, "source": problem.source, "parts": parts(problem)}).to_string()
        };
        say(problems.iter().map(line).collect::<Vec<_>>().join("\n"));
        return Ok(());
    }
    let row = |problem: &Problem| {
        vec![
            problem.id.clone(),
            problem.level.map(|level| level.to_string()).unwrap_or_default(),
            problem.title.clone(),
            problem.topics.join(", "),
            parts(problem).join(", "),
        ]
    };
    let headings = ["Problem", "Level", "Title", "Topics", "Parts"].map(String::from).to_vec();
    say(format!(
        "{}\n\nSheets: {}",
        columns(&[headings].into_iter().chain(problems.iter().map(row)).collect::<Vec<_>>()),
        Shelf::Sheets.names().join(", ")
    ));
    Ok(())
}
