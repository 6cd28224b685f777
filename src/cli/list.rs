//! `setwright list`

use std::path::PathBuf;

use serde::Serialize;

use super::terminal::{columns, run_job, say, tell};
use crate::app::catalogue::{Entry, Filter};
use crate::app::list::{List, Listing};
use crate::base::diagnostic::{Result, counted};
use crate::problem::curriculum::Unit;
use crate::problem::lessons::review_name;
use crate::problem::{Level, Levels};

#[derive(clap::Args)]
pub struct Arguments {
    /// A lesson's topic, a standard, or words of a question; the best match comes first
    words: Vec<String>,
    /// A course, such as grade-7 or algebra-1
    #[arg(long)]
    course: Option<String>,
    /// A unit of a course
    #[arg(long)]
    unit: Option<String>,
    /// A Common Core or AP code, or the start of one, such as 7.EE
    #[arg(long, value_name = "CODE")]
    standard: Option<String>,
    /// List the units and their review sheets instead
    #[arg(long)]
    units: bool,
    /// A topic that each must have
    #[arg(long)]
    topic: Vec<String>,
    /// A level from 1 to 5, or a range such as 1..2 or 2.5..3.4
    #[arg(long, value_parser = |text: &str| Levels::read(text).ok_or("write a level from 1 to 5, or a range such as 1..2"))]
    level: Option<Levels>,
    /// List this folder of problems instead of the built-in ones; `built-in` adds those
    #[arg(long, value_name = "DIR")]
    bank: Vec<PathBuf>,
    /// Print a line of JSON for each problem
    #[arg(long)]
    json: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { words, course, unit, standard, units, topic, level, bank, json } = arguments;
    let filter = Filter { topics: topic, levels: level, course, unit, standard };
    let listing = run_job(List { words: words.join(" "), filter, banks: bank, with_parts: json && !units })?;
    if listing.entries.is_empty() {
        let advice = listing.near.map(|(kind, near)| format!(" Did you mean the {kind} `{near}`?"));
        tell(format!("No problem fits.{}", advice.unwrap_or_default()));
        return Ok(());
    } else if listing.is_partial {
        tell("No problem has all of those words. These have most of them.");
    }
    if units {
        say(unit_lines(&listing.entries, json));
    } else if json {
        for entry in &listing.entries {
            say(serde_json::to_string(&ListedProblem::of(entry)).unwrap_or_default());
        }
    } else {
        say(if words.is_empty() { by_unit(&listing.entries) } else { ranked(&listing.entries) });
        say(footer(&listing));
    }
    Ok(())
}

#[derive(Serialize)]
struct ListedProblem<'a> {
    id: &'a str,
    title: &'a str,
    topics: &'a [String],
    level: Option<u64>,
    /// The level to a tenth.
    difficulty: Option<serde_json::Number>,
    minutes: Option<u64>,
    source: Option<&'a String>,
    parts: &'a [String],
    #[serde(flatten)]
    skill: Option<ListedSkill<'a>>,
}

#[derive(Serialize)]
struct ListedSkill<'a> {
    course: &'a str,
    unit: &'a str,
    skills: &'a [String],
    standards: &'a [&'a str],
}

impl<'a> ListedProblem<'a> {
    fn of(entry: &'a Entry) -> Self {
        Self {
            id: &entry.id,
            title: &entry.title,
            topics: &entry.topics,
            level: entry.level.map(|level| level.whole),
            difficulty: entry.level.and_then(difficulty),
            minutes: entry.minutes,
            source: entry.source.as_ref(),
            parts: &entry.parts,
            skill: entry.skill.map(|skill| ListedSkill {
                course: skill.unit.course.id,
                unit: skill.unit.id,
                skills: &entry.skills,
                standards: &skill.standards,
            }),
        }
    }
}

fn difficulty(level: Level) -> Option<serde_json::Number> {
    format!("{}.{}", level.whole, level.tenths() % 10).parse().ok()
}

fn unit_of(entry: &Entry) -> Option<&'static Unit> {
    entry.skill.map(|skill| skill.unit)
}

fn unit_lines(entries: &[Entry], json: bool) -> String {
    let units =
        indexmap::IndexMap::<&str, &Unit>::from_iter(entries.iter().filter_map(unit_of).map(|unit| (unit.id, unit)));
    if json {
        let line = |unit: &Unit| serde_json::json!({"id": unit.id, "course": unit.course.id, "title": unit.title, "review": review_name(unit.id)});
        return Vec::from_iter(units.values().map(|unit| line(unit).to_string())).join("\n");
    }
    let mut rows = vec![["Course", "Unit", "Title", "Review sheet"].map(String::from).to_vec()];
    rows.extend(
        units.values().map(|unit| vec![unit.course.id.into(), unit.id.into(), unit.title.into(), review_name(unit.id)]),
    );
    columns(&rows)
}

/// The problems outside the curriculum, and then each unit under its heading.
fn by_unit(entries: &[Entry]) -> String {
    let group = |entries: &[Entry]| {
        let Some(unit) = unit_of(&entries[0]) else { return ranked(entries) };
        let row = |entry: &Entry| vec![format!("  {}", entry.id), entry.title.clone(), tags(entry)];
        let rows = columns(&Vec::from_iter(entries.iter().map(row)));
        format!("{}: {} ({})\n{rows}", unit.course.title, unit.title, review_name(unit.id))
    };
    let same_unit = |a: &Entry, b: &Entry| unit_of(a).map(|unit| unit.id) == unit_of(b).map(|unit| unit.id);
    Vec::from_iter(entries.chunk_by(same_unit).map(group)).join("\n\n")
}

fn ranked(entries: &[Entry]) -> String {
    let mut rows = vec![["Problem", "Level", "Title", "Topics"].map(String::from).to_vec()];
    rows.extend(entries.iter().map(row));
    columns(&rows)
}

fn row(entry: &Entry) -> Vec<String> {
    let title = match entry.parts.len() {
        0 | 1 => entry.title.clone(),
        parts => format!("{} ({})", entry.title, counted(parts, "part")),
    };
    let level = match unit_of(entry) {
        Some(unit) => unit.course.title.into(),
        None => entry.level.map(|level| level.to_string()).unwrap_or_default(),
    };
    vec![entry.id.clone(), level, title, tags(entry)]
}

fn tags(entry: &Entry) -> String {
    entry.skill.map_or_else(|| entry.topics.join(", "), |skill| skill.standards.join(", "))
}

fn footer(listing: &Listing) -> String {
    let count = counted(listing.entries.len(), "problem");
    let first_skill = listing.entries.iter().find(|entry| entry.skill.is_some());
    let drill =
        first_skill.map(|entry| format!("\nFor a page of one skill, from easy to hard: setwright build {}", entry.id));
    format!("\n{count}. Sheets: {}{}", listing.built_in_sheets.join(", "), drill.unwrap_or_default())
}
