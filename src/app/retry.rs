//! Builds a packet that gives each student fresh draws of the questions that they missed.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use ts_rs::TS;

use super::build::amend::printing_as_before;
use super::build::{Built, Made, Site};
use super::documents::unused;
use super::grading::with_grades;
use super::job::{App, Job, Outcome, Stage};
use crate::base::diagnostic::{Diagnostic, Result, counted, error, warning};
use crate::grade::{Grades, Scored};
use crate::packet::{self, Retake, Student};
use crate::render::Format;
use crate::store::PacketFolder;

#[derive(Default)]
pub struct Retry {
    pub folder: PathBuf,
    pub out: Option<PathBuf>,
    /// The packet's own unless given.
    pub formats: Vec<Format>,
    pub templates: Option<PathBuf>,
    pub each: bool,
    pub force: bool,
}

impl Job for Retry {
    type Reply = Built;

    fn run(self, app: App) -> Outcome<Built> {
        let folder = PacketFolder::new(app.store, &self.folder);
        let mut warnings = Vec::new();
        let retakes = retakes(app, &self.folder, &mut warnings)?;
        let record = folder.record()?;
        let out = self.out.unwrap_or_else(|| folder.join(PacketFolder::RETRY));
        let site = Site::open(app.store, out, self.force)?;
        if site.earlier.is_some() {
            let hint = "choose another folder with `--out`, or add `--force` to move that one into `previous/`";
            return Err(error!("{} holds a packet already", site.folder.path.display()).terminal_hint(hint).into());
        }
        let packet = packet::retry(&record, retakes, &site.edition, &app.progress(Stage::Drawing), &mut warnings)?;
        let mut printing = printing_as_before(&folder, &record, self.templates.as_deref(), &mut warnings)?;
        printing.each = self.each;
        if !self.formats.is_empty() {
            printing.wants_latex = self.formats.contains(&Format::Tex);
            printing.formats = self.formats;
        }
        Ok(site.publish(app, packet, printing, warnings)?)
    }
}

/// Builds retry sheets beside any earlier ones.
#[derive(Deserialize, TS)]
pub struct MakeRetrySet {
    pub path: String,
}

impl Job for MakeRetrySet {
    type Reply = Made;

    fn run(self, app: App) -> Outcome<Made> {
        let folder = PacketFolder::new(app.store, app.path(&self.path)?);
        let out = folder.join(unused(PacketFolder::RETRY, |name| folder.has(name)));
        Retry { folder: folder.path, out: Some(out), ..Retry::default() }.run(app).map(Made::from)
    }
}

fn retakes(app: App, path: &Path, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Retake>> {
    let found = with_grades(app, path, |grades| {
        let pending = grades.pending().len();
        if pending > 0 {
            let warning = warning!("{} still to review, and not counted as missed", counted(pending, "answer"));
            warnings.push(warning.terminal_hint("fill in results/review.csv first"));
        }
        Vec::from_iter(grades.present().filter_map(|scored| retake(scored, grades)))
    })?;
    match found {
        None => Err(error!("{} has not been graded yet", path.display()).terminal_hint("run `setwright grade` first")),
        Some(retakes) if retakes.is_empty() => {
            Err(error!("nobody missed a question").hint("answers that await review do not count as missed"))
        }
        Some(retakes) => Ok(retakes),
    }
}

fn retake(scored: &Scored, grades: &Grades) -> Option<Retake> {
    let missed = grades.marks_of(scored).filter(|marked| !marked.is_pending() && marked.points() < marked.worth());
    let questions = Vec::from_iter(missed.filter_map(|marked| grades.labels[marked.slot.item].question()));
    if questions.is_empty() {
        return None;
    }
    let student = match scored.enrolled {
        Some(position) => Student { late: false, ..grades.record.students[position].clone() },
        None => {
            let id = if scored.id.is_empty() { None } else { Some(scored.id.clone()) };
            Student { name: scored.student.clone(), id, ..Student::default() }
        }
    };
    Some(Retake { student, version: scored.version, questions })
}
