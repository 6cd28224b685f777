//! Jobs on a packet whose papers are out. They work from its record alone, so nothing that has
//! become of the sheet or its problems stands in their way.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::site::{Built, Printing, Site};
use crate::app::fonts;
use crate::app::job::{App, Job, Outcome, Stage};
use crate::app::layouts::layouts;
use crate::app::message::Message;
use crate::app::saved_classes::{Details, SavedClasses};
use crate::base::diagnostic::{Diagnostic, Result, warning};
use crate::packet::{MakeUpFor, Record, Request, Student, check_distinct, match_students};
use crate::render::file_name;
use crate::store::{Changes, Hold, PacketFolder, shown};

/// With the font and the templates that the papers were printed with, unless others are named.
pub(crate) fn printing_as_before(
    folder: &PacketFolder,
    record: &Record,
    templates: Option<&Path>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Printing> {
    let recorded = record.templates.as_ref().map(PathBuf::from);
    let recorded_here = recorded.as_deref().filter(|path| folder.store.is_folder(path));
    if let Some(path) = &recorded
        && templates.or(recorded_here).is_none()
    {
        let warning = warning!("the templates in {} are no longer there, so they are not used", shown(path));
        warnings.push(warning.terminal_hint("`--templates` says where they are now"));
    }
    Ok(Printing {
        formats: folder.printed_formats(),
        wants_latex: false,
        each: false,
        layouts: layouts(folder.store, templates.or(recorded_here), Path::new(""), warnings)?,
        templates: templates.map(PathBuf::from).or(recorded),
        fonts: fonts::fonts(folder, record)?,
        roster: None,
    })
}

/// Prints a packet again with these students in place of the recorded ones, and with more papers.
pub(crate) fn amend(app: App, site: Site, students: Vec<Student>, request: Request) -> Result<Built> {
    let record = site.issued()?;
    let mut warnings = Vec::new();
    let mut packet = record.packet()?;
    packet.students = students;
    if request.late.is_some() || !request.make_ups.is_empty() {
        packet.deal(request, Some(record), &site.edition, &app.progress(Stage::Drawing), &mut warnings)?;
    }
    let printing = printing_as_before(&site.folder, record, None, &mut warnings)?;
    site.publish(app, packet, printing, warnings)
}

/// Who has papers in a packet.
#[derive(Deserialize, TS)]
pub struct ShowSeats {
    pub path: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Seats {
    /// By position.
    students: Vec<SeatHolder>,
    /// The saved classes that they are in.
    classes: Vec<String>,
    /// The students of those classes who have no paper.
    unseated: Vec<Unseated>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct SeatHolder {
    details: Details,
    class: Option<String>,
    version: String,
    make_ups: usize,
}

#[derive(Serialize, TS)]
struct Unseated {
    details: Details,
    class: String,
}

impl Job for ShowSeats {
    type Reply = Seats;

    fn run(self, app: App) -> Outcome<Seats> {
        let folder = PacketFolder::new(app.store, app.path(&self.path)?);
        let record = folder.record()?;
        let saved = SavedClasses::read(app.store);
        let classes = saved.having_any_of(&record.students);
        let mut unseated = Vec::new();
        for class in &classes {
            let matches = match_students(&record.students, &class.students);
            let lacking = class.students.iter().zip(matches).filter(|(_, found)| found.is_none());
            unseated.extend(lacking.map(|(own, _)| Unseated { details: Details::of(own), class: class.name.clone() }));
        }
        let holder = |student: &Student| SeatHolder {
            details: Details::of(student),
            class: student.class.clone(),
            version: student.version.clone(),
            make_ups: student.make_ups.len(),
        };
        Ok(Seats {
            students: record.students.iter().map(holder).collect(),
            classes: classes.iter().map(|class| class.name.clone()).collect(),
            unseated,
        })
    }
}

/// One more paper.
#[derive(Serialize, TS)]
pub struct AddedPaper {
    student: String,
    version: String,
    /// The paths of the files that hold it alone.
    files: Vec<String>,
    warnings: Vec<Message>,
}

impl AddedPaper {
    /// The newest of the student at a position.
    fn of(built: &Built, position: usize) -> Self {
        let student = &built.packet.students[position];
        let version = student.latest_code();
        let title = format!("{}-{version}", file_name(&student.name));
        let own = built.files.iter().filter(|name| Path::new(name).file_stem().is_some_and(|stem| *stem == *title));
        Self {
            student: student.name.clone(),
            version: version.clone(),
            files: own.map(|name| shown(&built.folder.join(name))).collect(),
            warnings: Message::all(&built.warnings),
        }
    }
}

/// Gives a student a make-up paper.
#[derive(Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Reissue {
    pub path: String,
    /// The student's position.
    pub student: usize,
    /// How many the student was seen to have. If there are more by now, the newest is the answer.
    pub make_ups: usize,
}

impl Job for Reissue {
    type Reply = AddedPaper;

    fn run(self, app: App) -> Outcome<AddedPaper> {
        let site = Site::open(app.store, app.path(&self.path)?, false)?;
        let students = site.issued()?.students.clone();
        let mut request = Request::default();
        if students.get(self.student).is_none_or(|student| student.make_ups.len() <= self.make_ups) {
            request.make_ups.push(MakeUpFor::Position(self.student));
        }
        Ok(AddedPaper::of(&amend(app, site, students, request)?, self.student))
    }
}

/// Gives one more student a paper, in the way that the others got theirs.
#[derive(Deserialize, TS)]
pub struct AddLate {
    pub path: String,
    pub details: Details,
    /// The saved class that the student is in, or now joins.
    pub class: Option<String>,
}

impl Job for AddLate {
    type Reply = AddedPaper;

    fn run(self, app: App) -> Outcome<AddedPaper> {
        let site = Site::open(app.store, app.path(&self.path)?, false)?;
        let record = site.issued()?;
        let mut students = record.students.clone();
        SavedClasses::read(app.store).update(&mut students);
        let mut student = self.details.student();
        let classmates = students.iter().filter(|other| other.uid.is_none() || other.class == self.class);
        check_distinct(classmates, &student, "this class set")?;
        if let Some(class) = &self.class {
            student = SavedClasses::admit(app.store, class, student)?;
        }
        let position = students.len();
        let request = Request { late: Some(student), versions: record.dealt_round(), ..Request::default() };
        Ok(AddedPaper::of(&amend(app, site, students, request)?, position))
    }
}

/// Puts a packet away, or brings it back. Its papers and marks stay as they are.
#[derive(Deserialize, TS)]
pub struct Archive {
    pub path: String,
    pub archived: bool,
}

impl Job for Archive {
    type Reply = ();

    fn run(self, app: App) -> Outcome<()> {
        let folder = PacketFolder::new(app.store, app.path(&self.path)?);
        let hold = Hold::take(app.store, &folder.path)?;
        if !folder.holds_packet() {
            return Err(folder.no_packet().into());
        }
        let mut changes = Changes::default();
        if self.archived {
            changes.files.push((PacketFolder::ARCHIVED.into(), Vec::new()));
        } else {
            changes.removals.push(PacketFolder::ARCHIVED.into());
        }
        Ok(hold.commit(changes).map(drop)?)
    }
}
