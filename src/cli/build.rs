//! `setwright build`

use std::path::PathBuf;

use super::terminal::{columns, progress, say, tell};
use crate::diagnostic::{Result, counted};
use crate::ops::build::{Built, Options, build};
use crate::render::Format;

#[derive(clap::Args)]
pub struct Arguments {
    /// A sheet's file, or a built-in sheet's name
    sheet: String,
    /// The class: one name to a line, or CSV with name, id and email columns
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Make this many versions; with a roster, they are dealt round
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=100_000))]
    versions: Option<u32>,
    /// Fix the draws, in place of the sheet's seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// What to write, separated by commas
    #[arg(long, value_delimiter = ',', default_value = "md,tex")]
    format: Vec<Format>,
    /// The packet's folder [default: output/<sheet>]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Your own templates [default: the folder `templates` beside the sheet]
    #[arg(long, value_name = "DIR")]
    templates: Option<PathBuf>,
    /// Also write each student's worksheet to a file of its own
    #[arg(long)]
    each: bool,
    /// Start afresh, moving the packet that is there into previous/
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments { sheet, roster, versions, seed, format, out, templates, each, force } = arguments;
    let options = Options {
        sheet,
        roster,
        versions: versions.map(|count| count as usize),
        seed,
        formats: format,
        out,
        templates,
        each,
        force,
    };
    let built = build(options, &progress("Drawing questions"))?;
    built.warnings.iter().for_each(tell);
    say(summary(&built));
    Ok(())
}

fn summary(built: &Built) -> String {
    let (packet, folder) = (&built.packet, built.folder.display());
    let class = if packet.students.is_empty() {
        String::new()
    } else {
        format!(" for {}", counted(packet.students.len(), "student"))
    };
    let mut lines = vec![format!(
        "{}: {} of {}{class}, seed {}",
        packet.sheet.title,
        counted(packet.versions.len(), "version"),
        counted(packet.sheet.questions.len(), "question"),
        packet.seed
    )];
    lines.extend((built.kept > 0).then(|| format!("Kept {} from the earlier build.", counted(built.kept, "version"))));
    lines.extend(
        built.previous.as_ref().map(|previous| format!("The earlier packet is now in {}.", previous.display())),
    );
    let row = |what: &str, stem: &str| {
        let files: Vec<String> =
            built.files.iter().filter(|file| file.starts_with(stem)).map(|file| format!("{folder}/{file}")).collect();
        vec![format!("  {what}"), files.join(", ")]
    };
    let mut rows =
        vec![row("Hand out", "handouts/worksheets"), row("Key", "keys/key"), row("Solutions", "keys/solutions")];
    rows.extend(
        built
            .files
            .iter()
            .any(|file| file.starts_with("handouts/each"))
            .then(|| vec!["  One each".into(), format!("{folder}/handouts/each/")]),
    );
    lines.push(columns(&rows));
    lines.push(format!(
        "Type the answers into {folder}/answers.csv, then run:\n  setwright grade {folder} {folder}/answers.csv"
    ));
    lines.join("\n")
}
