//! One run of `grade`: files and corrections that are named as on a command line.

use std::path::PathBuf;

use indexmap::IndexSet;

use super::changes::{EarlierScore, ScoreChange, changes};
use super::desk::Desk;
use super::history::{undo, without_folder};
use super::marks::move_paper;
use super::placing::Placing;
use super::receive::{receive, withdraw};
use super::rekey::{Mending, named_problems};
use super::results::{Documents, Wanted};
use super::save::{add_notes, save};
use super::scans::receive_scans;
use super::sorting::Sorted;
use crate::app::job::App;
use crate::base::diagnostic::{Diagnostic, Result, error};
use crate::grade::{Grades, Note, ReceivedFiles, Scored};
use crate::intake::FileSettings;
use crate::ledger::{Event, Ledger, Seat};
use crate::packet::{Record, id_key, name_key};
use crate::store::Committed;

#[derive(Default)]
pub struct GradeFiles {
    pub folder: PathBuf,
    /// Answer files, scans, tables of decisions, and folders of those.
    pub files: Vec<PathBuf>,
    pub reading: FileSettings,
    /// The files are new work, however much they look like earlier ones.
    pub apart: bool,
    pub fresh: bool,
    pub undo: bool,
    /// The names of earlier files.
    pub withdraw: Vec<String>,
    /// Students, and the codes of the versions that they really sat.
    pub sat: Vec<(String, String)>,
    /// The numbers of scanned pages, and whose each is.
    pub assign: Vec<(usize, String)>,
    pub rekey: Vec<String>,
    pub keep_credit: bool,
    /// Nothing is written.
    pub dry_run: bool,
    pub documents: Documents,
    /// Without a word on it, feedback has them unless the ledger says otherwise.
    pub solutions: Option<bool>,
    /// Feedback works out right answers too, whatever the ledger says.
    pub full_feedback: bool,
    /// Feedback shows each student's scanned pages, whatever the ledger says.
    pub own_pages: bool,
    pub templates: Option<PathBuf>,
}

pub struct Graded<'a> {
    pub grades: &'a Grades<'a>,
    /// `None` on a first run.
    pub changes: Option<Vec<ScoreChange>>,
    /// Within the packet's folder.
    pub files: Vec<String>,
    pub warnings: Vec<Diagnostic>,
}

impl GradeFiles {
    /// `show` is called once all is written.
    pub fn run<T>(&self, app: App, show: impl FnOnce(Graded) -> T) -> Result<T> {
        let handed = Sorted::of_paths(app, &self.folder, &self.files, &self.reading, self.apart)?;
        // A table of decisions that is saved meanwhile makes the run start again.
        loop {
            let (mut desk, mut record) = Desk::open_or_restart(app, &self.folder, self.fresh)?;
            desk.take_edits()?;
            let solutions = self.shows_solutions(&mut desk);
            let mending = self.mend(&mut desk, &mut record)?;
            let mut grades = self.grade(&mut desk, &record, &handed, &mending)?;

            let mut warnings = Vec::new();
            let mut changes = EarlierScore::all_written(&desk.folder).map(|earlier| changes(&earlier, &grades));
            let saving = if self.dry_run { None } else { Some(&mut warnings) };
            for change in mending.reach_retry_sets(&mut desk, saving)? {
                changes.get_or_insert_default().push(change);
            }
            let (committed, files) = if self.dry_run {
                add_notes(&desk, &mut grades);
                (Committed::Done, Vec::new())
            } else {
                let mut wanted = Wanted::as_chosen(&desk.ledger, self.documents);
                wanted.solutions = solutions;
                wanted.full_feedback |= self.full_feedback;
                wanted.own_pages |= self.own_pages;
                wanted.templates = self.templates.as_deref();
                save(&desk, &mut grades, &wanted, &mut warnings)?
            };
            if committed == Committed::Done {
                drop(desk);
                return Ok(show(Graded { grades: &grades, changes, files, warnings }));
            }
        }
    }

    fn shows_solutions(&self, desk: &mut Desk) -> bool {
        if !desk.ledger.shows_solutions() {
            match self.solutions {
                Some(true) => desk.ledger.add(vec![Event::Solutions(true)]),
                None if self.documents != Documents::None => desk.notes.push(Note::SolutionsHeldBack),
                _ => {}
            }
        }
        self.solutions.unwrap_or(desk.ledger.shows_solutions())
    }

    /// Makes the changes to the record.
    fn mend(&self, desk: &mut Desk, record: &mut Record) -> Result<Mending> {
        if self.undo {
            let earlier = undo(desk, record)?;
            return Mending::revert(desk, record, earlier);
        }
        let mut mending = Mending { problems: Vec::new(), keeps_credit: self.keep_credit };
        for name in &self.rekey {
            mending.problems.extend(named_problems(desk.app, record, name)?);
        }
        if mending.problems.is_empty() && !self.rekey.is_empty() {
            desk.notes.push(Note::NothingMended);
        }
        mending.apply(desk, record)?;
        Ok(mending)
    }

    fn grade<'a, 'r>(
        &self,
        desk: &mut Desk<'a>,
        record: &'r Record,
        handed: &'a Sorted,
        mending: &Mending,
    ) -> Result<Grades<'r>> {
        for name in &self.withdraw {
            withdraw(desk, source_named(&desk.ledger, name)?)?;
        }
        if self.fresh && desk.ledger.has_work() {
            desk.add(vec![Event::Cleared]);
        }
        let mut files = ReceivedFiles::new(record);
        receive(desk, record, &mut files, &handed.answers)?;
        receive_scans(desk, &handed.scans, !self.dry_run)?;
        let may_leave_nothing = handed.is_empty() && (self.undo || !self.withdraw.is_empty() || !self.rekey.is_empty());
        if !may_leave_nothing {
            check_for_answers(desk, record, &files)?;
        }
        for (number, whose) in &self.assign {
            Placing::typed(*number, whose, record)?.apply(desk, record, !self.dry_run)?;
        }
        for (student, code) in &self.sat {
            let grades = desk.grades(record)?;
            let from = grades.seat(student_named(&grades, student)?);
            let to = Seat { who: from.who.clone(), version: code.to_uppercase() };
            move_paper(desk, &grades, &from, &to)?;
        }
        mending.keep_credit(desk, record)?;
        let grades = desk.grades_from(record, files)?;
        desk.check_points(&grades)?;
        Ok(grades)
    }
}

fn check_for_answers(desk: &Desk, record: &Record, files: &ReceivedFiles) -> Result<()> {
    let held =
        Vec::from_iter(desk.ledger.receipts().into_iter().filter_map(|receipt| files.contents.get(&receipt.file)));
    if desk.ledger.has_hand_marks()
        || desk.ledger.has_hand_ins()
        || !desk.ledger.scans().is_empty()
        || held.iter().any(|contents| !contents.submissions.is_empty())
    {
        return Ok(());
    }
    let notes = held.iter().flat_map(|contents| &contents.notes).take(5);
    let error = notes.fold(error!("there are no answers to grade"), |error, note| error.note(note.to_string()));
    let error = desk.folder_notes(record).iter().fold(error, |error, note| error.note(note.with_remedy()));
    Err(error.hint("give the filled-in answers.csv, or text files with lines such as `1a: 37`"))
}

/// A file or a scan that counts.
struct NamedSource<'a> {
    number: usize,
    name: &'a str,
    /// What tells it from others of that name.
    copy: &'a str,
}

/// By the path that it was given under, or its name alone, or the name of its copy.
fn source_named(ledger: &Ledger, name: &str) -> Result<usize> {
    let mut sources = Vec::from_iter(ledger.receipts().into_iter().map(|receipt| NamedSource {
        number: receipt.source,
        name: &receipt.name,
        copy: &receipt.copy,
    }));
    sources.extend(ledger.scans().into_iter().map(|scan| NamedSource {
        number: scan.source,
        name: &scan.name,
        copy: &scan.digest,
    }));
    let mut found =
        Vec::from_iter(sources.iter().filter(|source| source.name == name || source.copy == without_folder(name)));
    if found.is_empty() {
        found.extend(sources.iter().filter(|source| without_folder(source.name) == without_folder(name)));
    }
    let numbers = IndexSet::<usize>::from_iter(found.iter().map(|source| source.number));
    match numbers.len() {
        1 => Ok(numbers[0]),
        0 => Err(error!("no file that counts is called `{name}`")
            .choices(name, IndexSet::<&str>::from_iter(sources.iter().map(|source| source.name)))),
        _ => {
            let copies = Vec::from_iter(found.iter().map(|source| source.copy)).join(", ");
            Err(error!("more than one file is called `{name}`")
                .hint(format!("name one of these, oldest first: {copies}")))
        }
    }
}

fn student_named<'g>(grades: &'g Grades, typed: &str) -> Result<&'g Scored> {
    let is_meant = |scored: &&Scored| {
        name_key(&scored.student) == name_key(typed) || (!scored.id.is_empty() && id_key(&scored.id) == id_key(typed))
    };
    match Vec::from_iter(grades.students.iter().filter(is_meant))[..] {
        [only] => Ok(only),
        [] => Err(error!("nobody in this packet is called `{typed}`")
            .suggest(typed, grades.students.iter().map(|scored| &scored.student))),
        _ => Err(error!("`{typed}` could be more than one student").hint("give an id")),
    }
}
