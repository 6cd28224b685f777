//! `setwright progress`

use std::path::PathBuf;

use unicode_width::UnicodeWidthStr;

use super::terminal::{columns, run_job, say, tell};
use crate::app::progress::{
    CatchUp, Destination, ReportTerm, TermChoice, TermLevel, TermPoints, TermSitting, TermSkill, TermStudent,
    TermSummary, Written,
};
use crate::base::diagnostic::{Result, counted, shortened};
use crate::render::Format;
use crate::store::shown;

#[derive(clap::Args)]
pub struct Arguments {
    /// Folders that `build` wrote, oldest first
    #[arg(value_name = "PACKET", required = true)]
    packets: Vec<PathBuf>,
    /// Print the totals as JSON
    #[arg(long)]
    json: bool,
    /// Only the students of this class
    #[arg(long, value_name = "NAME")]
    class: Option<String>,
    /// Write the totals, the pages for parents and the catch-up sheets into this folder
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The catch-up sheets' formats, separated by commas [default: the last packet's]
    #[arg(long, value_delimiter = ',', requires = "out")]
    format: Vec<Format>,
    /// Your own templates [default: the folder `templates`]
    #[arg(long, value_name = "DIR", requires = "out")]
    templates: Option<PathBuf>,
    /// Make new catch-up sheets, moving those that are there into previous/
    #[arg(long, requires = "out")]
    force: bool,
}

/// More students than this are left to the files.
const LISTED: usize = 500;
/// A grid that is wider than this many characters is continued below.
const WIDEST: usize = 76;

pub fn run(Arguments { packets, json, class, out, format: formats, templates, force }: Arguments) -> Result<()> {
    let choice = TermChoice { packets, class };
    let destination = out.map(|folder| Destination { folder, formats, templates, force });
    let report = run_job(ReportTerm { choice, destination })?;
    let summary = &report.summary;
    if json {
        say(serde_json::to_string(summary).unwrap_or_default());
    } else if summary.students.is_empty() {
        say("There are no marks yet.");
    } else {
        say([totals(summary), grid(summary), needs(summary)].join("\n\n"));
    }
    report.warnings.iter().for_each(tell);
    for note in &summary.notes {
        tell(format!("note: {note}"));
    }
    if let Some(written) = &report.written {
        if let Some(CatchUp::Made(built)) = &written.catch_up {
            built.warnings.iter().for_each(tell);
        }
        tell(files(written));
    }
    Ok(())
}

/// With whatever tells the student from a namesake.
fn name(student: &TermStudent, summary: &TermSummary) -> String {
    let has_namesake = summary.students.iter().filter(|other| other.student == student.student).nth(1).is_some();
    let name = shortened(&student.student, 40);
    match [&student.id, &student.email, &student.class].into_iter().flatten().next() {
        Some(detail) if has_namesake => format!("{name} ({detail})"),
        _ => name,
    }
}

fn flag(points: &TermPoints) -> &'static str {
    if points.pending.is_some() { "?" } else { "" }
}

fn fraction(points: &TermPoints) -> String {
    format!("{}/{}{}", points.score, points.out_of, flag(points))
}

fn percent(percent: Option<i32>) -> String {
    percent.map_or(String::new(), |percent| format!("{percent}%"))
}

fn totals(summary: &TermSummary) -> String {
    let mut headings = Vec::from(["Student", "Total", "", "Trend"].map(String::from));
    headings.extend((1..=summary.packets.len()).map(|number| number.to_string()));
    let mut rows = vec![headings];
    rows.extend(summary.students.iter().take(LISTED).map(|student| total_row(student, summary)));
    let mut lines = vec![columns(&rows)];
    if summary.students.len() > LISTED {
        lines.push(format!("and {}", counted(summary.students.len() - LISTED, "more student")));
    }
    lines.push(String::new());
    for (packet, number) in summary.packets.iter().zip(1..) {
        lines.push(format!("{number}: {} ({})", packet.title, packet.packet));
    }
    if summary.students.iter().any(|student| student.total.pending.is_some()) {
        lines.push("?: with answers to review".into());
    }
    lines.join("\n")
}

fn total_row(student: &TermStudent, summary: &TermSummary) -> Vec<String> {
    let cell = |sitting: &Option<TermSitting>| match sitting {
        Some(TermSitting::Graded { points, .. }) => fraction(points),
        Some(TermSitting::Absent) => "absent".into(),
        None => String::new(),
    };
    let total = if student.percent.is_some() { fraction(&student.total) } else { String::new() };
    let trend = student.trend.map_or("", |trend| trend.word());
    let mut row = vec![name(student, summary), total, percent(student.percent), trend.into()];
    row.extend(student.packets.iter().map(cell));
    row
}

fn grid(summary: &TermSummary) -> String {
    let blocks: Vec<String> = side_by_side(&summary.skills).iter().map(|skills| block(skills, summary)).collect();
    blocks.join("\n\n")
}

/// The skills in runs that fit across a terminal.
fn side_by_side(skills: &[TermSkill]) -> Vec<Vec<&TermSkill>> {
    let width = |skill: &&TermSkill| skill.name.width().max(5) + 2;
    let mut runs: Vec<Vec<&TermSkill>> = Vec::new();
    for skill in skills {
        match runs.last_mut() {
            Some(run) if run.iter().map(width).sum::<usize>() + width(&skill) <= WIDEST => run.push(skill),
            _ => runs.push(vec![skill]),
        }
    }
    runs
}

fn block(skills: &[&TermSkill], summary: &TermSummary) -> String {
    let row = |first: String, cell: &dyn Fn(&TermSkill) -> String| {
        std::iter::once(first).chain(skills.iter().map(|skill| cell(skill))).collect::<Vec<_>>()
    };
    let mut rows = vec![row("Student".into(), &|skill| skill.name.clone())];
    for student in summary.students.iter().take(LISTED) {
        rows.push(row(name(student, summary), &|skill| level(student, &skill.skill)));
    }
    rows.push(row("Everyone".into(), &|skill| percent(skill.level.percent)));
    columns(&rows)
}

fn level(student: &TermStudent, skill: &str) -> String {
    let Some(TermLevel { percent: own, .. }) = student.levels.get(skill) else { return String::new() };
    percent(*own) + flag(&student.skills[skill])
}

fn needs(summary: &TermSummary) -> String {
    if summary.needs.is_empty() {
        return format!("Nobody is below {}% in any skill.", summary.practise_below);
    }
    let mut rows = Vec::new();
    for need in &summary.needs {
        let names = need.students.iter().take(LISTED).map(|index| name(&summary.students[*index], summary));
        rows.push(vec![format!("  {}", need.name), shortened(&Vec::from_iter(names).join(", "), 1000)]);
    }
    format!("Who needs what (below {}%, weakest first):\n{}", summary.practise_below, columns(&rows))
}

fn files(Written { folder, names, catch_up }: &Written) -> String {
    let listing = format!("In {}/: {}", shown(folder).trim_end_matches('/'), names.join(", "));
    match catch_up {
        Some(CatchUp::Made(built)) => format!("{listing}\n{}", super::build::summary(built)),
        Some(CatchUp::Kept(folder)) => format!(
            "{listing}\nThe catch-up sheets in {} are kept as they were, since they may be handed out. For new ones, choose another `--out`, or add `--force` to move those into `previous/`.",
            shown(folder)
        ),
        Some(CatchUp::Needless) => format!("{listing}\nNobody has lost a point, so there are no catch-up sheets."),
        None => listing,
    }
}
