//! `setwright build`

use std::path::PathBuf;

use clap::builder::BoolishValueParser;

use super::terminal::{columns, progress, say, tell};
use crate::app::build::{Built, Look, Options, build};
use crate::base::diagnostic::{Result, counted};
use crate::packet::PaperSize;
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
    /// Have this many extra versions with no name on them
    #[arg(long, value_name = "N", default_value_t = 0, hide_default_value = true)]
    spares: u16,
    /// Add a fresh make-up paper for a student, by name, id or e-mail address
    #[arg(long, value_name = "STUDENT", conflicts_with = "force")]
    reissue: Vec<String>,
    /// Fix the draws, in place of the sheet's seed
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Pick from this folder of problems instead of the built-in ones; `built-in` adds those
    #[arg(long, value_name = "DIR")]
    bank: Vec<PathBuf>,
    /// Pick none of the problems in these earlier packets
    #[arg(long, value_name = "DIR", num_args = 1..)]
    exclude: Vec<PathBuf>,
    /// What to write, separated by commas
    #[arg(long, value_delimiter = ',', default_values = Format::USUAL)]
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
    /// The size of the paper [default: the sheet's, or letter]
    #[arg(long, ignore_case = true, help_heading = "Layout")]
    paper: Option<PaperSize>,
    /// The columns on a page
    #[arg(long, value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2), help_heading = "Layout")]
    columns: Option<u8>,
    /// Set everything in large type
    #[arg(long, help_heading = "Layout")]
    large_print: bool,
    /// Print the problems' hints on the worksheets
    #[arg(long, value_name = "on|off", num_args = 0..=1, default_missing_value = "on", value_parser = BoolishValueParser::new(), hide_possible_values = true, help_heading = "Layout")]
    hints: Option<bool>,
    /// An installed font's name, or a font file
    #[arg(long, value_name = "FONT", help_heading = "Layout")]
    font: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let Arguments {
        sheet, roster, reissue, seed, out, templates, each, force, paper, large_print, hints, font, ..
    } = arguments;
    let look = Look { paper, columns: arguments.columns.map(usize::from), large_print, hints, font };
    let (versions, spares) = (arguments.versions.map(|count| count as usize), arguments.spares.into());
    let (formats, bank, exclude) = (arguments.format, arguments.bank, arguments.exclude);
    let options = Options {
        sheet,
        roster,
        versions,
        spares,
        reissue,
        seed,
        bank,
        exclude,
        look,
        formats,
        out,
        templates,
        each,
        force,
    };
    let built = build(options, [&progress("Drawing questions"), &progress("Printing")])?;
    show(&built);
    Ok(())
}

pub fn show(built: &Built) {
    built.warnings.iter().for_each(tell);
    say(summary(built));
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
        match packet.versions.iter().map(|version| version.order.len()).collect::<Vec<_>>() {
            counts if counts.iter().all(|count| *count == counts[0]) => counted(counts[0], "question"),
            counts => format!("up to {}", counted(counts.into_iter().max().unwrap_or(0), "question")),
        },
        packet.sheet.seed
    )];
    lines.extend((built.kept > 0).then(|| format!("Kept {} from the earlier build.", counted(built.kept, "version"))));
    lines.extend(
        built.previous.as_ref().map(|previous| format!("The earlier packet is now in {}.", previous.display())),
    );
    let row = |(what, stem): (&str, &str)| {
        let mut files = built.files.iter().filter(|file| file.starts_with(stem) && !file.contains("/figures/"));
        let first = files.next()?;
        let (same, others): (Vec<&String>, Vec<&String>) =
            files.partition(|file| file.split('.').next() == first.split('.').next());
        let endings: Vec<&str> = same.iter().filter_map(|file| file.rsplit('.').next()).collect();
        let also = if endings.is_empty() { String::new() } else { format!(" (also {})", endings.join(", ")) };
        let more = if others.is_empty() {
            String::new()
        } else {
            format!(", and {} beside it", counted(others.len(), "more file"))
        };
        Some(vec![format!("  {what}"), format!("{folder}/{first}{also}{more}")])
    };
    let kinds = [
        ("Hand out", "handouts/worksheets"),
        ("One each", "handouts/each"),
        ("Make-up", "handouts/make-ups"),
        ("Key", "keys/key"),
        ("Solutions", "keys/solutions"),
        ("Moodle", "keys/moodle"),
        ("Canvas", "keys/canvas-qti"),
    ];
    let rows: Vec<_> = kinds.into_iter().filter_map(row).collect();
    lines.push(columns(&rows));
    if built.files.iter().any(|file| file.starts_with("handouts/")) {
        lines.push(format!(
            "Type the answers into {folder}/answers.csv, then run:\n  setwright grade {folder} {folder}/answers.csv"
        ));
    }
    if [Format::Moodle, Format::Qti].iter().any(|format| built.files.contains(&format.main_file())) {
        if packet.versions.len() == 1 {
            lines.push("The quiz has one variant of each question; `--versions N` makes more.".into());
        }
        lines.push(format!(
            "After the quiz, download Moodle's Responses report with the question text, or Canvas's Student Analysis, and run:\n  setwright grade {folder} REPORT.csv"
        ));
    }
    lines.join("\n")
}
