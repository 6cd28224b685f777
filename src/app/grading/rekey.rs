//! Mends a packet's keys from problems that have been put right, and those of its retry sets.

use std::path::Path;
use std::sync::Arc;

use super::changes::{EarlierScore, ScoreChange, changes};
use super::desk::Desk;
use super::marks::personal;
use super::results::{Documents, Wanted};
use super::save::save;
use crate::app::bank::Bank;
use crate::app::documents::folder_of;
use crate::app::job::App;
use crate::base::diagnostic::{Diagnostic, Result, Source, error};
use crate::base::yaml;
use crate::grade::Note;
use crate::ledger::{Event, Ruling};
use crate::packet::{Picking, ProblemRecord, Record, Sheet};
use crate::problem::Problem;
use crate::store::{Committed, PacketFolder};

const KEPT_CREDIT: &str = "credit given before the key was mended";

#[derive(Default)]
pub struct Mending {
    pub problems: Vec<Arc<Problem>>,
    /// No mark is to go down.
    pub keeps_credit: bool,
}

/// `name` is a problem, or a sheet, of whose problems those that have changed are meant.
pub fn named_problems(app: App, record: &Record, name: &str) -> Result<Vec<Arc<Problem>>> {
    let path = Path::new(name);
    let source = if app.store.is_file(path) { Some(app.store.read_text(path)?) } else { None };
    let is_sheet = |source: &Arc<Source>| yaml::load(source).is_ok_and(|node| node.get("problems").is_some());
    let Some(source) = source.filter(is_sheet) else {
        return Ok(vec![Bank::of(app.store, &[]).load(name)?.under(record.conventions).into()]);
    };
    let bank = Bank { store: app.store, home: folder_of(path), folders: &[] };
    let kept = record.problems.keys().cloned().collect();
    let picking = Picking { seed: Some(record.seed), kept, ..Picking::default() };
    let sheet = Sheet::load(&source, "", &bank, picking)?;
    let first = sheet.questions.iter().filter(|question| question.occurrence == 0);
    let problems = first.map(|question| question.selection.problem.clone());
    Ok(problems.filter(|problem| differs(record, problem)).collect())
}

pub fn problem_from(record: &Record, id: &str, text: &str) -> Result<Arc<Problem>> {
    let problem = Problem::load(&Source::new(format!("{id}.yaml"), text))?.under(record.conventions);
    if problem.id != id {
        return Err(error!("this is no longer the problem `{id}`").at(&problem.place).hint("leave its id as it was"));
    }
    Ok(problem.into())
}

fn differs(record: &Record, problem: &Problem) -> bool {
    record.problems.get(&problem.id).is_some_and(|recorded| recorded.text != problem.text)
}

/// Returns the problem as it was, and how many keys changed.
fn put(desk: &mut Desk, record: &mut Record, problem: &Problem) -> Result<Option<(ProblemRecord, usize)>> {
    let was = record.problems.get(&problem.id).cloned();
    let keys = record.rekey(problem)?;
    desk.is_rekeyed = true;
    let Some(was) = was else { return Ok(None) };
    for (name, image) in &was.images {
        record.problems[&problem.id].images.entry(name.clone()).or_insert_with(|| image.clone());
    }
    Ok(Some((was, keys)))
}

impl Mending {
    pub fn apply(&self, desk: &mut Desk, record: &mut Record) -> Result<()> {
        for problem in &self.problems {
            let Some((was, keys)) = put(desk, record, problem)? else { continue };
            desk.notes.push(Note::Rekeyed { problem: problem.id.clone(), keys });
            if was.text != problem.text {
                desk.add(vec![Event::Rekeyed { problem: problem.id.clone(), was }]);
            }
        }
        Ok(())
    }

    /// Puts problems back as they were before a step that has been undone.
    pub fn revert(desk: &mut Desk, record: &mut Record, earlier: Vec<(String, ProblemRecord)>) -> Result<Self> {
        let mut problems = Vec::new();
        for (id, was) in earlier {
            let problem = problem_from(record, &id, &was.text)?;
            record.problems.entry(id).and_modify(|recorded| recorded.images = was.images);
            put(desk, record, &problem)?;
            problems.push(problem);
        }
        Ok(Self { problems, keeps_credit: false })
    }

    /// Decides that every mark which the new keys would lower stays.
    pub fn keep_credit(&self, desk: &mut Desk, record: &Record) -> Result<()> {
        if !self.keeps_credit || self.problems.is_empty() {
            return Ok(());
        }
        let old_record = desk.folder.record()?;
        let before = desk.grades(&old_record)?;
        let after = desk.grades(record)?;
        let mut decisions = Vec::new();
        for (was, now) in before.students.iter().zip(&after.students) {
            for (old, new) in before.marks_of(was).zip(after.marks_of(now)) {
                if new.points() < old.points() {
                    decisions.push(personal(&after, now, new, Ruling::Points(old.points()), KEPT_CREDIT));
                }
            }
        }
        desk.decide(decisions);
        Ok(())
    }

    /// Goes before the packet itself is saved, so that a run that is killed can be run again. With no
    /// `saving`, it only finds what would change.
    pub fn reach_retry_sets(
        &self,
        desk: &mut Desk,
        mut saving: Option<&mut Vec<Diagnostic>>,
    ) -> Result<Vec<ScoreChange>> {
        let mut all = Vec::new();
        let names = if self.problems.is_empty() { Vec::new() } else { desk.folder.retry_sets() };
        for name in names {
            let folder = PacketFolder::new(desk.app.store, desk.folder.join(&name));
            let Some(changes) = self.reach(desk.app, &folder, saving.as_deref_mut())? else { continue };
            let renamed =
                |change: ScoreChange| ScoreChange { student: format!("{} ({name})", change.student), ..change };
            all.extend(changes.into_iter().map(renamed));
            let note = Note::RetryRekeyed { folder: name };
            if !desk.notes.contains(&note) {
                desk.notes.push(note);
            }
        }
        Ok(all)
    }

    /// `None` if the set asks none of the problems.
    fn reach(
        &self,
        app: App,
        folder: &PacketFolder,
        mut saving: Option<&mut Vec<Diagnostic>>,
    ) -> Result<Option<Vec<ScoreChange>>> {
        loop {
            let (mut desk, mut record) = Desk::open(app, &folder.path)?;
            let problems = Vec::from_iter(self.problems.iter().filter(|problem| differs(&record, problem)).cloned());
            if problems.is_empty() {
                return Ok(None);
            }
            desk.take_edits()?;
            let earlier = EarlierScore::all_in(&desk.grades(&record)?);
            let own = Self { problems, keeps_credit: self.keeps_credit };
            own.apply(&mut desk, &mut record)?;
            own.keep_credit(&mut desk, &record)?;
            let mut grades = desk.grades(&record)?;
            let mut all = changes(&earlier, &grades);
            all.extend(own.reach_retry_sets(&mut desk, saving.as_deref_mut())?);
            let Some(warnings) = saving.as_deref_mut() else { return Ok(Some(all)) };
            let documents = if folder.has(PacketFolder::REPORT) { Documents::Usual } else { Documents::None };
            let wanted = Wanted::as_chosen(&desk.ledger, documents);
            if save(&desk, &mut grades, &wanted, warnings)?.0 == Committed::Done {
                return Ok(Some(all));
            }
        }
    }
}
