//! `setwright build`

use std::path::{Path, PathBuf};

use clap::builder::BoolishValueParser;

use super::terminal::{columns, run_job, say, tell};
use super::values::{language, roster_column};
use crate::app::build::{Build, Built, Look, SeasonOf};
use crate::app::roster::{Roster, RosterSource};
use crate::base::diagnostic::{Result, counted};
use crate::language::Language;
use crate::packet::{Packet, PaperSize};
use crate::render::{Format, paths};
use crate::store::PacketFolder;

/// What a summary calls each kind of document, and how the paths of that kind start.
const DOCUMENTS: [(&str, &str); 11] = [
    ("Hand out", paths::WORKSHEETS),
    ("By class", paths::BY_CLASS),
    ("One each", paths::EACH),
    ("Make-up", paths::MAKE_UPS),
    ("Added late", paths::LATE),
    ("Key", paths::KEY),
    ("Filled in", paths::FILLED_KEY),
    ("Projector", paths::PROJECTOR),
    ("Solutions", paths::SOLUTIONS),
    ("Moodle", paths::MOODLE),
    ("Canvas", paths::CANVAS),
];

#[derive(clap::Args)]
pub struct Arguments {
    /// A sheet's file, a built-in sheet's name, a skill's id for its drill, or a packet's folder to add papers to
    sheet: String,
    /// The class: one name to a line, or CSV with name, id and email columns
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Say what a roster's column holds: name, first-name, last-name, id, email, class, team or ignore
    #[arg(long, value_name = "HEADING=MEANING", value_parser = roster_column, requires = "roster")]
    map: Vec<(String, String)>,
    /// A class that `setwright class` keeps; give it again for more classes
    #[arg(long = "class", value_name = "CLASS")]
    classes: Vec<String>,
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
    /// Pick none of the problems in these earlier packets; a contest that runs short takes the oldest
    #[arg(long, value_name = "DIR", num_args = 1..)]
    exclude: Vec<PathBuf>,
    /// The folder of the class's earlier packets: pick what it has not met, or met longest ago
    #[arg(long, value_name = "DIR")]
    season: Option<PathBuf>,
    /// What to write, separated by commas [default: pdf,html,md,tex]
    #[arg(long, value_delimiter = ',')]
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
    /// The language of the papers: en, es, fr, de or pt. A roster's `language` column overrules it
    #[arg(long, value_parser = language)]
    language: Option<Language>,
    /// Leave no blank pages, for a printer that prints on one side
    #[arg(long, help_heading = "Layout")]
    single_sided: bool,
    /// Put two papers side by side on each page of the PDF, to be cut apart
    #[arg(long, help_heading = "Layout")]
    two_up: bool,
    /// Also print each worksheet with its answers filled in
    #[arg(long, help_heading = "Layout")]
    filled_key: bool,
    /// Also write a page that shows one question at a time, large
    #[arg(long, help_heading = "Layout")]
    projector: bool,
    /// Work every version in full, even what all versions share
    #[arg(long, help_heading = "Layout")]
    full_solutions: bool,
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
    /// Print pages that `grade` reads from scans and photos
    #[arg(long, help_heading = "Layout")]
    scan: bool,
    /// The same, with all answers on one answer sheet, as a contest has them
    #[arg(long, help_heading = "Layout")]
    answer_sheet: bool,
    /// An installed font's name, or a font file
    #[arg(long, value_name = "FONT", help_heading = "Layout")]
    font: Option<String>,
}

pub fn run(arguments: Arguments) -> Result<()> {
    let look = Look {
        paper: arguments.paper,
        columns: arguments.columns.map(usize::from),
        large_print: arguments.large_print,
        hints: arguments.hints,
        scan: arguments.scan,
        answer_sheet: arguments.answer_sheet,
        single_sided: arguments.single_sided,
        two_up: arguments.two_up,
        filled_key: arguments.filled_key,
        projector: arguments.projector,
        full_solutions: arguments.full_solutions,
        font: arguments.font,
    };
    let build = Build {
        sheet: arguments.sheet,
        roster: arguments.roster.map(|path| Roster { source: RosterSource::Named(path), map: arguments.map }),
        classes: arguments.classes,
        versions: arguments.versions.map(|count| count as usize),
        spares: arguments.spares.into(),
        reissue: arguments.reissue,
        seed: arguments.seed,
        bank: arguments.bank,
        exclude: arguments.exclude,
        season: arguments.season.map_or(SeasonOf::None, SeasonOf::Folder),
        language: arguments.language,
        look,
        formats: arguments.format,
        out: arguments.out,
        templates: arguments.templates,
        each: arguments.each,
        force: arguments.force,
    };
    show(&run_job(build)?);
    Ok(())
}

pub fn show(built: &Built) {
    built.warnings.iter().for_each(tell);
    say(summary(built));
}

pub fn summary(built: &Built) -> String {
    let folder = built.folder.display();
    let mut lines = vec![headline(&built.packet)];
    if built.kept > 0 {
        lines.push(format!("Kept {} from the earlier build.", counted(built.kept, "version")));
    }
    if let Some(previous) = &built.previous {
        lines.push(format!("The earlier packet is now in {}.", previous.display()));
    }
    let row = |(what, stem): (&str, &str)| Some(vec![format!("  {what}"), files_like(built, stem)?]);
    lines.push(columns(&Vec::from_iter(DOCUMENTS.into_iter().filter_map(row))));
    if built.packet.sheet.scan().is_some() {
        lines.push(format!(
            "Print the PDF. Scan or photograph the answers, then run:\n  setwright grade {folder} SCAN.pdf"
        ));
    } else if built.files.iter().any(|file| Path::new(file).starts_with(PacketFolder::HANDOUTS)) {
        let grid = format!("{folder}/{}", PacketFolder::GRID);
        lines.push(format!("Type the answers into {grid}, then run:\n  setwright grade {folder} {grid}"));
    }
    if [Format::Moodle, Format::Qti].iter().any(|format| built.files.contains(&format.main_file())) {
        if built.packet.versions.len() == 1 {
            lines.push("The quiz has one variant of each question; `--versions N` makes more.".into());
        }
        lines.push(format!(
            "After the quiz, download Moodle's Responses report with the question text, or Canvas's Student Analysis, and run:\n  setwright grade {folder} REPORT.csv"
        ));
    }
    lines.join("\n")
}

fn headline(packet: &Packet) -> String {
    let lengths = packet.versions.iter().map(|version| version.order.len());
    let longest = lengths.clone().max().unwrap_or(0);
    let limit = if lengths.min() == Some(longest) { "" } else { "up to " };
    let versions = counted(packet.versions.len(), "version");
    let questions = counted(longest, "question");
    let students = match packet.students.len() {
        0 => String::new(),
        count => format!(" for {}", counted(count, if packet.sheet.is_team_round() { "team" } else { "student" })),
    };
    format!("{}: {versions} of {limit}{questions}{students}, seed {}", packet.sheet.title, packet.sheet.seed)
}

/// The first file whose path starts so, with its other formats and a count of the rest.
fn files_like(built: &Built, stem: &str) -> Option<String> {
    let mut files = built.files.iter().filter(|file| file.starts_with(stem) && !file.contains("/figures/"));
    let first = files.next()?;
    let (same, others): (Vec<_>, Vec<_>) = files.partition(|file| file.split('.').next() == first.split('.').next());
    let mut text = format!("{}/{first}", built.folder.display());
    if !same.is_empty() {
        let endings = Vec::from_iter(same.iter().filter_map(|file| file.rsplit('.').next()));
        text += &format!(" (also {})", endings.join(", "));
    }
    if !others.is_empty() {
        text += &format!(", and {} beside it", counted(others.len(), "more file"));
    }
    Some(text)
}
