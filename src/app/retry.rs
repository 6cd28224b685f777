//! Builds a packet that gives each student fresh draws of the questions that they missed.

use std::path::{Path, PathBuf};

use super::build::{Built, Site};
use super::inbox::Inbox;
use super::layouts::layouts;
use crate::base::diagnostic::{Result, counted, error, warning};
use crate::base::parallel::Progress;
use crate::grade::{self, Grades, Scored};
use crate::packet::{self, Retake, Student};
use crate::render::{Format, Press};
use crate::store::{DISK, PacketFolder};

pub struct Options {
    pub folder: PathBuf,
    pub out: Option<PathBuf>,
    /// The packet's own unless given.
    pub formats: Vec<Format>,
    pub templates: Option<PathBuf>,
    pub each: bool,
    pub force: bool,
}

fn retake(scored: &Scored, grades: &Grades) -> Option<Retake> {
    let missed = grades.marks_of(scored).filter(|marked| !marked.is_pending() && marked.points() < marked.worth());
    let number = |item: usize| grades.labels[item].question();
    let questions: Vec<usize> = missed.filter_map(|marked| number(marked.slot.item)).collect();
    let visitor = || Student {
        name: scored.student.clone(),
        id: Some(scored.id.clone()).filter(|id| !id.is_empty()),
        ..Student::default()
    };
    let student = scored.enrolled.map_or_else(visitor, |index| grades.record.students[index].clone());
    (!questions.is_empty()).then_some(Retake { student, version: scored.version, questions })
}

pub fn retry(options: Options, progress: [Progress; 2]) -> Result<Built> {
    let (folder, mut warnings) = (&options.folder, Vec::new());
    let (record, inbox) = (PacketFolder::new(DISK, folder).record()?, Inbox::open(folder, false)?);
    if !folder.join("received").is_dir() {
        return Err(error!("{} has not been graded yet", folder.display()).hint("run `setwright grade` first"));
    }
    let grades = grade::grade(&record, inbox.read(&record)?, &inbox.decisions, progress[0])?;
    let retakes: Vec<Retake> = grades.present().filter_map(|scored| retake(scored, &grades)).collect();
    let pending = crate::render::grids::pending(&grades).len();
    if retakes.is_empty() {
        return Err(error!("nobody missed a question").hint("answers that await review do not count as missed"));
    } else if pending > 0 {
        warnings.push(
            warning!("{} still to review, and not counted as missed", counted(pending, "answer"))
                .hint("fill in results/review.csv first"),
        );
    }
    let site = Site::survey(options.out.unwrap_or_else(|| folder.join("retry")), options.force)?;
    if site.recorded.is_some() {
        return Err(error!("{} holds a packet already", site.folder.display())
            .hint("choose another folder with `--out`, or add `--force` to move that one into `previous/`"));
    }
    let packet = packet::retry(&record, retakes, site.edition, progress[0], &mut warnings)?;
    let layouts = layouts(DISK, options.templates.as_deref(), Path::new(""), &mut warnings)?;
    let press = Press { layouts: &layouts, fonts: Vec::new(), roster: None, progress: progress[1] };
    let formats =
        if options.formats.is_empty() { PacketFolder::new(DISK, folder).printed_formats() } else { options.formats };
    site.publish(packet, &press, &formats, options.each, warnings)
}
