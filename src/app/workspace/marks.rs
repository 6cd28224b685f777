//! Grades a packet a step at a time. Each step is a file that `grade` is given, as on the command line.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use serde::Deserialize;

use super::answers::Upload;
use super::corrections::{identity, safe_name};
use super::{Workspace, stale, write};
use crate::app::documents::unused;
use crate::app::grade::{Documents, Options};
use crate::app::inbox::Inbox;
use crate::app::job::Outcome;
use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::base::digest::stamp;
use crate::base::parallel::Progress;
use crate::base::table;
use crate::grade::{self, DECISION_HEADINGS, Decision, Delivery, Grades};
use crate::packet::Record;
use crate::render::file_name;
use crate::store::{self, DISK, PacketFolder};

const INDEX: &str = "received/index.json";
/// All that decides a packet's marks.
const DECIDING: [&str; 4] = [PacketFolder::RECORD, INDEX, "decisions.csv", "results/review.csv"];

/// A packet as it stands.
pub struct Marking<'a> {
    pub record: &'a Record,
    pub stamp: String,
    pub received: Vec<Delivery>,
    pub decisions: &'a [Decision],
    /// `None` while nothing is handed in.
    pub grades: Option<Result<Grades<'a>>>,
    /// The report and the feedback show these marks.
    pub is_reported: bool,
}

/// One paper, marked by hand.
#[derive(Deserialize)]
pub struct OnPaper {
    /// An index into the record's students.
    student: Option<usize>,
    /// For somebody who is not among those.
    name: String,
    version: String,
    missed: Vec<String>,
    /// A contest may score these apart from wrong answers.
    blank: Vec<String>,
}

pub enum Step {
    Receive(Vec<Upload>),
    MarkPaper(OnPaper),
    /// A row under [`DECISION_HEADINGS`].
    Decide([String; 7]),
    /// Stops counting the file with this origin. Its copy stays in `received/`.
    Withdraw(String),
    /// Writes the report, the feedback and the workbook.
    Report {
        solutions: bool,
    },
}

fn state(folder: &Path) -> String {
    stamp(DECIDING.map(|file| stamp(std::fs::read(folder.join(file)).unwrap_or_default())).concat())
}

fn received(folder: &Path) -> Result<Vec<Delivery>> {
    if !folder.join(INDEX).is_file() {
        return Ok(Vec::new());
    }
    let index = DISK.read_text(&folder.join(INDEX))?;
    serde_json::from_str(&index.text)
        .map_err(|why| error!("{} is damaged: {why}", index.name).hint("remove it, and add the answer files again"))
}

fn is_reported(folder: &Path) -> bool {
    let time = |file: &str| folder.join(file).metadata().and_then(|file| file.modified()).ok();
    time("results/report.html").is_some_and(|report| DECIDING.iter().all(|file| time(file) <= Some(report)))
}

/// Documents take seconds, so they wait until they are asked for.
fn scores_only(folder: &Path, files: Vec<PathBuf>) -> Options {
    Options {
        folder: folder.into(),
        files,
        points: false,
        map: Vec::new(),
        fresh: false,
        rekey: Vec::new(),
        keep_credit: false,
        documents: Documents::None,
        solutions: true,
        templates: None,
    }
}

/// Keeps uploads in `uploads/`. Files that are read alike are graded in one run.
fn receive(folder: &Path, uploads: &[Upload]) -> Result<Vec<Options>> {
    let record = PacketFolder::new(DISK, folder).record()?;
    let ready = uploads.iter().map(|upload| upload.ready(&record)).collect::<Result<Vec<_>>>()?;
    for upload in uploads.iter().filter(|upload| !upload.reading.corrections.is_empty()) {
        let name = format!("{}-{}", &stamp(&upload.bytes)[..8], safe_name(&upload.name));
        write(&folder.join("uploads/originals").join(name), upload.bytes.clone())?;
    }
    let (mut runs, mut taken) = (IndexMap::<_, Vec<PathBuf>>::new(), Vec::new());
    for file in ready.into_iter().flatten() {
        // A file's name may say whose it is, so namesakes go into folders of their own.
        let place = |within: &str| folder.join(within).join(&file.name);
        let path = place(&unused("uploads", |within| taken.contains(&place(within))).replace('-', "/"));
        write(&path, file.bytes)?;
        taken.push(path.clone());
        runs.entry((file.points, file.map)).or_default().push(path);
    }
    if runs.is_empty() {
        return Err(error!("every row is left out, so there is nothing to grade").hint("choose a student for a row"));
    }
    Ok(runs.into_iter().map(|((points, map), files)| Options { points, map, ..scores_only(folder, files) }).collect())
}

/// Keeps a paper's misses in a file of its own, so that marking it again replaces only them.
fn mark_paper(folder: &Path, paper: &OnPaper) -> Result<Options> {
    let record = PacketFolder::new(DISK, folder).record()?;
    let name = paper.student.map_or(Ok(paper.name.trim()), |student| identity(&record, student))?;
    let version = record.versions.iter().find(|version| version.code == paper.version);
    let version = version.ok_or_else(|| error!("this packet has no version {}", paper.version))?;
    if let Some(label) =
        paper.missed.iter().chain(&paper.blank).find(|label| !version.questions.contains_key(label.as_str()))
    {
        return Err(error!("version {} has no question {label}", version.code));
    }
    let sign = |label: &String| match (paper.missed.contains(label), paper.blank.contains(label)) {
        (true, _) => "✗",
        (_, true) => "",
        _ => "✓",
    };
    let missed = if paper.missed.is_empty() { "none".into() } else { paper.missed.join(" ") };
    // A list of misses cannot say that an answer is blank.
    let (headings, cells): (Vec<&str>, Vec<&str>) = if paper.blank.is_empty() {
        (vec!["missed"], vec![&missed])
    } else {
        version.questions.keys().map(|label| (label.as_str(), sign(&label.to_string()))).unzip()
    };
    let rows = [[vec!["student", "version"], headings].concat(), [vec![name, &version.code], cells].concat()];
    let path =
        folder.join(format!("on-paper/{}-{}-{}.csv", file_name(&version.code), file_name(name), &stamp(name)[..6]));
    write(&path, table::write(rows.map(|row| row.into_iter().map(String::from).collect())))?;
    Ok(Options { points: true, ..scores_only(folder, vec![path]) })
}

fn withdraw(folder: &Path, origin: &str) -> Result<Vec<Options>> {
    let mut deliveries = received(folder)?;
    deliveries.retain(|delivery| delivery.origin != origin);
    write(&folder.join(INDEX), serde_json::to_string_pretty(&deliveries).unwrap_or_default())?;
    if deliveries.is_empty() {
        let moves = vec![("results".into(), format!("{}/results", PacketFolder::new(DISK, folder).next_previous()))];
        return store::Hold::take(DISK, folder)?
            .commit(store::Changes { moves, ..Default::default() })
            .map(|_| Vec::new());
    }
    Ok(vec![scores_only(folder, Vec::new())])
}

impl Workspace {
    /// Marks all that was handed in, and writes nothing.
    pub fn marking<T>(&self, name: &str, progress: Progress, show: impl FnOnce(Marking) -> T) -> Result<T> {
        let folder = self.packet_folder(name)?;
        self.alone(&folder, || {
            let (stamp, record, received) =
                (state(&folder), PacketFolder::new(DISK, &folder).record()?, received(&folder)?);
            let inbox = Inbox::open(&folder, false)?;
            let decisions = &inbox.decisions;
            let grades =
                (!received.is_empty()).then(|| grade::grade(&record, inbox.read(&record)?, decisions, progress));
            Ok(show(Marking { record: &record, stamp, received, decisions, grades, is_reported: is_reported(&folder) }))
        })
    }

    /// Takes a step in a packet that still has the stamp `seen`. Returns the warnings.
    pub fn step(&self, name: &str, seen: &str, step: Step, progress: [Progress; 2]) -> Outcome<Vec<Diagnostic>> {
        let folder = &self.packet_folder(name)?;
        self.check_all_inside(Path::new("templates"))?;
        self.alone(folder, || {
            if state(folder) != seen {
                return Err(stale(folder));
            }
            let row = folder.join(".decision.csv");
            let runs = match step {
                Step::Receive(uploads) => receive(folder, &uploads)?,
                Step::MarkPaper(paper) => vec![mark_paper(folder, &paper)?],
                Step::Withdraw(origin) => withdraw(folder, &origin)?,
                Step::Decide(cells) => {
                    write(&row, table::write([DECISION_HEADINGS.map(String::from).to_vec(), cells.to_vec()]))?;
                    vec![scores_only(folder, vec![row.clone()])]
                }
                Step::Report { solutions } => {
                    vec![Options { documents: Documents::Usual, solutions, ..scores_only(folder, Vec::new()) }]
                }
            };
            let mut warnings = Vec::new();
            let mut run = |options| crate::app::grade::grade(options, progress, |graded| warnings = graded.warnings);
            let result = runs.iter().try_for_each(&mut run);
            // There is such a file only after a decision.
            let _ = std::fs::remove_file(row);
            Ok(result.map(|()| warnings)?)
        })
    }
}
