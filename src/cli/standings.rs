//! `setwright standings`

use std::path::PathBuf;

use super::terminal::{columns, run_job, say, tell};
use crate::app::roster::{Roster, RosterSource};
use crate::app::standings::{ReportStandings, RoundChoice, StandingsPlace, StandingsSummary, USUAL_PLACES};
use crate::base::diagnostic::{Result, shortened};
use crate::store::shown;

#[derive(clap::Args)]
pub struct Arguments {
    /// The graded rounds: folders that `build` wrote
    #[arg(value_name = "PACKET", required = true)]
    packets: Vec<PathBuf>,
    /// Print the standings as JSON
    #[arg(long)]
    json: bool,
    /// Write the standings and the certificates into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The name of the contest [default: made of the rounds' titles]
    #[arg(long)]
    title: Option<String>,
    /// Take the teams from this roster's `team` column, in place of those in the packets
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// How many places are named on certificates; the other students' are for taking part
    #[arg(long, value_name = "N", default_value_t = USUAL_PLACES, requires = "out")]
    places: usize,
    /// Your own templates [default: the first round's]
    #[arg(long, value_name = "DIR", requires = "out")]
    templates: Option<PathBuf>,
}

/// Longer tables are left to the files.
const LISTED: usize = 500;

pub fn run(Arguments { packets, json, out, title, roster, places, templates }: Arguments) -> Result<()> {
    let roster = roster.map(|path| Roster { source: RosterSource::Named(path), map: Vec::new() });
    let choice = RoundChoice { packets, roster, title };
    let report = run_job(ReportStandings { choice, out: out.clone(), places, templates })?;
    let summary = &report.summary;
    for why in &summary.warnings {
        tell(format!("warning: {why}"));
    }
    if json {
        say(serde_json::to_string(summary).unwrap_or_default());
    } else {
        say(tables(summary));
    }
    report.warnings.iter().for_each(tell);
    for note in &summary.notes {
        tell(format!("note: {note}"));
    }
    if let Some(folder) = out {
        tell(format!("In {}/: {}", shown(&folder).trim_end_matches('/'), report.files.join(", ")));
    }
    if !summary.warnings.is_empty() {
        tell(
            "These standings are provisional. Settle what `setwright grade` lists for each round, and run this again.",
        );
    }
    Ok(())
}

fn tables(summary: &StandingsSummary) -> String {
    let caution = if summary.warnings.is_empty() { "" } else { " (provisional)" };
    let mut blocks = vec![format!("{}{caution}", summary.title)];
    if !summary.students.is_empty() {
        let rows = summary.students.iter().map(|own| {
            let about = [shortened(&own.student, 40), shortened(own.team.as_deref().unwrap_or_default(), 30)];
            (&own.place, about)
        });
        blocks.push(table(summary, false, ["Student", "Team"], rows.collect()));
        blocks.push(summary.rules.join("\n"));
    }
    if !summary.teams.is_empty() {
        let rows =
            summary.teams.iter().map(|own| (&own.place, [shortened(&own.team, 40), own.members_score.to_string()]));
        blocks.push(table(summary, true, ["Team", "Members"], rows.collect()));
        blocks.push(summary.team_rules.join("\n"));
    }
    if summary.rounds.len() > 1 {
        let rounds = summary.rounds.iter().map(|round| format!("{}: {}", round.name, round.packet));
        blocks.push(Vec::from_iter(rounds).join("\n"));
    }
    blocks.join("\n\n")
}

/// With a column for each of the team rounds, or of the others. One that would be empty is left out.
fn table(
    summary: &StandingsSummary,
    teams: bool,
    about: [&str; 2],
    entrants: Vec<(&StandingsPlace, [String; 2])>,
) -> String {
    let has_column = |round: &usize| summary.rounds.len() > 1 && summary.rounds[*round].team_round == teams;
    let rounds = Vec::from_iter((0..summary.rounds.len()).filter(has_column));
    let mut headings = vec!["Place", about[0], about[1]];
    headings.extend(rounds.iter().map(|round| summary.rounds[*round].name.as_str()));
    headings.extend(["Total", "Tie-break", "To review"]);
    let mut rows = vec![Vec::from_iter(headings.into_iter().map(String::from))];
    rows.extend(entrants.iter().take(LISTED).map(|(place, about)| row(place, about, &rounds)));
    for column in (0..rows[0].len()).rev() {
        if rows[1..].iter().all(|row| row[column].is_empty()) {
            rows.iter_mut().for_each(|row| _ = row.remove(column));
        }
    }
    if entrants.len() > LISTED {
        rows.push(vec![String::new(), format!("and {} more", entrants.len() - LISTED)]);
    }
    columns(&rows)
}

fn row(place: &StandingsPlace, about: &[String], rounds: &[usize]) -> Vec<String> {
    let mut cells = vec![format!("{}{}", place.place, if place.shared { "=" } else { "" })];
    cells.extend_from_slice(about);
    cells.extend(rounds.iter().map(|round| place.rounds[*round].as_ref().map_or("–".into(), ToString::to_string)));
    cells.push(place.score.to_string());
    cells.push(place.tie_break.clone().unwrap_or_default());
    cells.push(if place.to_review > 0 { place.to_review.to_string() } else { String::new() });
    cells
}
