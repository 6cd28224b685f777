//! `setwright grade`

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::terminal::{columns, say, tell, with_app};
use super::values::pair;
use crate::answer::Verdict;
use crate::app::grading::{Documents, GradeFiles, Graded, ONE_YEAR_GROUP, ScoreChange};
use crate::app::json_number;
use crate::base::diagnostic::{Result, counted, shortened};
use crate::grade::{Grades, Marked, Note, Pending, Scored};
use crate::intake::FileSettings;
use crate::language::Language;
use crate::number::Rational;
use crate::page::points;
use crate::render::markdown;
use crate::store::PacketFolder;

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder that `build` wrote
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Answer files, scans and photos, or folders of them. They add to those of earlier runs; with none, it regrades
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the marks as JSON
    #[arg(long)]
    json: bool,
    /// The files hold the points that you gave, not answers
    #[arg(long)]
    points: bool,
    /// Say what a column holds: a label, name, id, email, version, time, missed, blank, string or ignore
    #[arg(long, value_name = "HEADING=MEANING", value_parser = answer_column)]
    map: Vec<(String, String)>,
    /// Show what would change, and write nothing
    #[arg(long)]
    dry_run: bool,
    /// Take the latest step back
    #[arg(long, conflicts_with_all = ["files", "fresh", "withdraw", "sat", "assign", "rekey"], help_heading = "Corrections")]
    undo: bool,
    /// Stop counting an earlier file
    #[arg(long, value_name = "FILE", help_heading = "Corrections")]
    withdraw: Vec<String>,
    /// Count the files as new work, though they look like copies of earlier ones
    #[arg(long, requires = "files", help_heading = "Corrections")]
    apart: bool,
    /// Leave out the files of earlier runs
    #[arg(long, help_heading = "Corrections")]
    fresh: bool,
    /// Mark a student against the version that they really sat
    #[arg(long, value_name = "STUDENT=CODE", value_parser = sitting, help_heading = "Corrections")]
    sat: Vec<(String, String)>,
    /// Say whose a scanned page is, by the number that its note gives; `out` leaves it out
    #[arg(long, value_name = "SCAN=STUDENT[,VERSION][,PAGE]", value_parser = assignment, help_heading = "Corrections")]
    assign: Vec<(usize, String)>,
    /// Mend the keys from a problem or sheet that you have put right
    #[arg(long, value_name = "FILE", help_heading = "Corrections")]
    rekey: Vec<String>,
    /// With --rekey, lower no mark
    #[arg(long, requires = "rekey", help_heading = "Corrections")]
    keep_credit: bool,
    /// Hold the keys and solutions back from the feedback
    #[arg(long, help_heading = "Documents")]
    no_solutions: bool,
    /// Show them again, after they were held back in the app
    #[arg(long, conflicts_with = "no_solutions", help_heading = "Documents")]
    solutions: bool,
    /// Work out right answers in the feedback too, and not only what was missed
    #[arg(long, conflicts_with = "scores_only", help_heading = "Documents")]
    full_feedback: bool,
    /// Put each student's scanned pages in their feedback, with the marks on them
    #[arg(long, conflicts_with = "scores_only", help_heading = "Documents")]
    own_pages: bool,
    /// Write no feedback, report or workbook
    #[arg(long, help_heading = "Documents")]
    scores_only: bool,
    /// Write feedback even for more than 500 students
    #[arg(long, conflicts_with = "scores_only", help_heading = "Documents")]
    feedback: bool,
    /// Your own templates [default: the folder `templates`]
    #[arg(long, value_name = "DIR", help_heading = "Documents")]
    templates: Option<PathBuf>,
}

fn answer_column(text: &str) -> std::result::Result<(String, String), &'static str> {
    pair(text).ok_or("write it like \"Your answer=1a\"")
}

fn sitting(text: &str) -> std::result::Result<(String, String), &'static str> {
    pair(text).ok_or("write it like \"Ana Díaz=K7M2\"")
}

fn assignment(text: &str) -> std::result::Result<(usize, String), &'static str> {
    let numbered = pair(text).and_then(|(number, whose)| Some((number.parse().ok()?, whose)));
    numbered.ok_or("write it like \"7=Ana Díaz\" or 7=out")
}

/// Longer lists are left to the files.
const LISTED: usize = 30;

pub fn run(arguments: Arguments) -> Result<()> {
    let documents = if arguments.scores_only {
        Documents::None
    } else if arguments.feedback {
        Documents::All
    } else {
        Documents::Usual
    };
    let job = GradeFiles {
        folder: arguments.folder,
        files: arguments.files,
        reading: FileSettings::new(arguments.points, arguments.map),
        apart: arguments.apart,
        fresh: arguments.fresh,
        undo: arguments.undo,
        withdraw: arguments.withdraw,
        sat: arguments.sat,
        assign: arguments.assign,
        rekey: arguments.rekey,
        keep_credit: arguments.keep_credit,
        dry_run: arguments.dry_run,
        documents,
        solutions: (arguments.solutions || arguments.no_solutions).then_some(arguments.solutions),
        full_feedback: arguments.full_feedback,
        own_pages: arguments.own_pages,
        templates: arguments.templates,
    };
    with_app(|app| job.run(app, |graded| show(&job, &graded, arguments.json)))
}

fn show(job: &GradeFiles, graded: &Graded, json: bool) {
    let [results, review, crops] = [PacketFolder::RESULTS, PacketFolder::REVIEW, PacketFolder::CROPS]
        .map(|name| format!("{}/{name}", job.folder.display()));
    if json {
        // Nobody may be reading, as after `| head`.
        let _ = write_json(graded, &mut std::io::BufWriter::new(std::io::stdout().lock()));
    } else {
        say([table(graded.grades), changes(&graded.changes), doubts(graded.grades, &review)].concat());
    }
    graded.warnings.iter().for_each(tell);
    let notes = &graded.grades.notes;
    notes.iter().take(LISTED).for_each(|note| tell(format!("note: {}", note.with_remedy())));
    if notes.len() > LISTED {
        let place = if job.dry_run { "not shown".into() } else { format!("in {results}/notes.txt") };
        tell(format!("note: {} more are {place}", notes.len() - LISTED));
    }
    if graded.files.iter().any(|file| file == PacketFolder::CROPS) {
        tell(format!("Open {crops} to see the pages and the writing that need you."));
    }
    let written = graded.files.iter().filter_map(|file| file.strip_prefix(PacketFolder::RESULTS)?.strip_prefix('/'));
    let names: indexmap::IndexSet<&str> = written.filter_map(|name| name.split_inclusive('/').next()).collect();
    if job.dry_run {
        tell("Nothing was written.");
    } else if names.is_empty() {
        tell("No answers count, so there are no results.");
    } else {
        tell(format!("In {results}/: {}", Vec::from_iter(names).join(", ")));
    }
}

fn sign(marked: Option<&Marked>) -> String {
    let Some(marked) = marked.filter(|marked| !marked.dropped) else { return String::new() };
    match marked.mark.verdict {
        Verdict::Correct => "✓".into(),
        Verdict::Review => "?".into(),
        Verdict::Blank => "·".into(),
        Verdict::Form => "f".into(),
        Verdict::Wrong if marked.points() <= Rational::ZERO => "✗".into(),
        Verdict::Wrong => points(&marked.points()),
    }
}

/// A contest is listed by rank.
fn table(grades: &Grades) -> String {
    let mut students: Vec<&Scored> = grades.students.iter().collect();
    students.sort_by_key(|scored| scored.rank.unwrap_or(usize::MAX));
    let shown = if students.len() > ONE_YEAR_GROUP { 10 } else { students.len() };
    let rank = |cell: String| grades.is_contest().then_some(cell).into_iter();
    let mut rows = vec![
        rank("Rank".into())
            .chain(["Student", "Version", "Score"].map(String::from))
            .chain(grades.labels.iter().map(ToString::to_string))
            .collect(),
    ];
    for scored in &students[..shown] {
        let score =
            scored.score.as_ref().map_or(if scored.is_held { "not graded" } else { "absent" }.into(), |score| {
                format!("{}/{}", points(score), points(&scored.out_of))
            });
        let is_tied = students.iter().filter(|other| other.rank == scored.rank).nth(1).is_some();
        let place = scored.rank.map_or(String::new(), |rank| format!("{rank}{}", if is_tied { "=" } else { "" }));
        let who = [shortened(&scored.student, 40), grades.code(scored.version).into(), score];
        rows.push(rank(place).chain(who).chain(grades.by_item(scored).into_iter().map(sign)).collect());
    }
    let more = if shown < students.len() {
        format!("\nand {}", counted(students.len() - shown, "more student"))
    } else {
        String::new()
    };
    let order =
        if grades.record.shuffle { "\nThe questions are numbered as on the sheet, before shuffling." } else { "" };
    format!(
        "{}\n\n{}{more}\n\n✓ correct   ✗ wrong   f right value, wrong form   · blank   ? review{order}",
        grades.record.title,
        columns(&rows)
    )
}

fn changes(changes: &Option<Vec<ScoreChange>>) -> String {
    let row = |ScoreChange { student, was, now, .. }: &ScoreChange| {
        vec![
            format!("  {}", shortened(student, 40)),
            format!("{} → {}", was.as_deref().unwrap_or("no score"), now.as_deref().unwrap_or("no score")),
        ]
    };
    match changes.as_deref() {
        None => String::new(),
        Some([]) => "\n\nNo score has changed since the last run.".into(),
        Some(all) => format!(
            "\n\n{} changed since the last run:\n{}",
            counted(all.len(), "score"),
            columns(&Vec::from_iter(all.iter().take(ONE_YEAR_GROUP).map(row)))
        ),
    }
}

/// `review` is the path of the review list.
fn doubts(grades: &Grades, review: &str) -> String {
    let pending = grades.pending();
    let row = |Pending { marked, students, .. }: &Pending| {
        let others = if students.len() > 1 { format!(" and {} more", students.len() - 1) } else { String::new() };
        let given = shortened(&marked.given, 30).replace('\n', " ");
        vec![
            format!("  {}{others}", shortened(&students[0].student, 40)),
            marked.slot.label.to_string(),
            given,
            marked.mark.reason.plain(),
        ]
    };
    if pending.is_empty() {
        return String::new();
    }
    format!(
        "\n\n{} to review, scored 0 for now:\n{}\nIn {review}, write accept, reject or the points under `decision`, and grade again.",
        counted(pending.len(), "answer"),
        columns(&Vec::from_iter(pending.values().take(LISTED).map(row)))
    )
}

/// A student at a time, since there may be very many.
fn write_json(Graded { grades, changes, .. }: &Graded, out: &mut impl Write) -> std::io::Result<()> {
    let mark = |marked: &Marked| {
        let mut fields =
            json!({"given": marked.given, "verdict": marked.mark.verdict, "points": json_number(&marked.points())});
        if !marked.mark.reason.is_empty() {
            fields["reason"] = markdown::document(&marked.mark.reason.document(Language::En)).into();
        }
        if marked.dropped {
            fields["dropped"] = true.into();
        }
        format!("{}:{fields}", json!(marked.slot.label))
    };
    let marks: Vec<String> = grades.marks.iter().map(mark).collect();
    write!(out, "{{\"students\":[")?;
    for (index, scored) in grades.students.iter().filter(|scored| !scored.marks.is_empty()).enumerate() {
        let score = scored.score.as_ref().map(json_number);
        let out_of = json_number(&scored.out_of);
        let mut fields = json!({"student": scored.student, "version": grades.code(scored.version), "score": score, "out_of": out_of});
        if let Some(rank) = scored.rank {
            fields["rank"] = rank.into();
        }
        let fields = fields.to_string();
        let unclosed = &fields[..fields.len() - 1];
        let comma = if index > 0 { "," } else { "" };
        let own = Vec::from_iter(scored.marks.iter().map(|index| marks[*index as usize].as_str())).join(",");
        write!(out, "{comma}{unclosed},\"marks\":{{{own}}}}}")?;
    }
    let score = |score: &Option<String>| score.as_ref().and_then(|score| score.parse::<serde_json::Number>().ok());
    let changes = Vec::from_iter(
        changes
            .iter()
            .flatten()
            .map(|change| json!({"student": change.student, "was": score(&change.was), "now": score(&change.now)})),
    );
    let notes = Vec::from_iter(grades.notes.iter().map(Note::with_remedy));
    writeln!(out, "],\"notes\":{},\"changes\":{}}}", json!(notes), json!(changes))?;
    out.flush()
}
