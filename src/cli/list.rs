//! `setwright list`

use std::ops::RangeInclusive;
use std::path::PathBuf;

use serde_json::json;

use super::terminal::{columns, say, tell};
use crate::app::bank::Bank;
use crate::app::search::searched;
use crate::base::diagnostic::{Result, closest, counted, folded};
use crate::packet::Files;
use crate::problem::Problem;
use crate::problem::bank::{Card, Shelf, levels};
use crate::store::DISK;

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

pub fn run(arguments: &Arguments) -> Result<()> {
    let all = Bank::of(DISK, &arguments.bank).cards(&[])?;
    let fits = |card: &&Card| {
        arguments.topic.iter().all(|topic| card.has_topic(topic))
            && arguments.level.as_ref().is_none_or(|levels| card.level.is_some_and(|level| levels.contains(&level)))
    };
    let mut problems =
        crate::base::parallel::in_order(&Vec::from_iter(all.iter().filter(fits)), |card| Problem::load(&card.source))?;
    problems.retain(|problem| {
        arguments
            .words
            .iter()
            .flat_map(|words| words.split_whitespace())
            .all(|word| searched(problem).contains(&folded(word)))
    });
    problems.sort_by_key(|problem| (problem.topics.first().cloned(), problem.level, problem.id.clone()));
    let parts = |problem: &Problem| problem.parts.iter().map(|part| part.name.clone()).collect::<Vec<_>>();
    if problems.is_empty() {
        let near = arguments
            .topic
            .iter()
            .find_map(|topic| closest(topic, all.iter().flat_map(|card| &card.topics)).filter(|near| *near != topic));
        tell(format!(
            "No problem fits.{}",
            near.map_or(String::new(), |near| format!(" Did you mean the topic `{near}`?"))
        ));
    } else if arguments.json {
        let line = |problem: &Problem| {
            json!({"id": problem.id, "title": problem.title, "topics": problem.topics, "level": problem.level, "minutes": problem.minutes, "source": problem.source, "parts": parts(problem)}).to_string()
        };
        say(problems.iter().map(line).collect::<Vec<_>>().join("\n"));
    } else {
        let row = |problem: &Problem| {
            let title = if problem.parts.len() > 1 {
                format!("{} ({})", problem.title, counted(problem.parts.len(), "part"))
            } else {
                problem.title.clone()
            };
            vec![
                problem.id.clone(),
                problem.level.map(|level| level.to_string()).unwrap_or_default(),
                title,
                problem.topics.join(", "),
            ]
        };
        let rows: Vec<_> = [["Problem", "Level", "Title", "Topics"].map(String::from).to_vec()]
            .into_iter()
            .chain(problems.iter().map(row))
            .collect();
        say(format!(
            "{}\n\n{}. Sheets: {}",
            columns(&rows),
            counted(problems.len(), "problem"),
            Shelf::Sheets.names().join(", ")
        ));
    }
    Ok(())
}
