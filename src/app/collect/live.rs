//! The teacher's view of a packet that is being answered: who has got how far, and what the class is missing.

use std::path::Path;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::answer::Verdict;
use crate::app::grading::Desk;
use crate::app::job::{App, Job, Outcome};
use crate::app::journal_file::Journal;
use crate::base::diagnostic::{Result, shortened};
use crate::base::digest::stamp;
use crate::grade::{Grades, Marked, Scored};
use crate::online::{Address, Attempt, Collection, Millis, Mode, Progress, Terms, Window};
use crate::packet::{Label, Student};
use crate::page::points;
use crate::store::PacketFolder;

#[derive(Deserialize, TS)]
pub struct ShowLive {
    path: String,
    now: Millis,
    /// The stamp of the view that the page has. Marking again is spared if nothing has happened since.
    seen: Option<String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LiveView {
    stamp: String,
    address: Option<Address>,
    pub terms: Terms,
    has_slips: bool,
    pub students: Vec<LiveStudent>,
    pub questions: Vec<LiveQuestion>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct LiveStudent {
    pub name: String,
    pub progress: Progress,
    pub answered: usize,
    pub parts: usize,
    /// With what is typed and not handed in yet.
    pub score: Option<String>,
    pub out_of: String,
    /// Where it is not the class's.
    pub window: Option<Window>,
    /// `None` once it is revoked.
    pub code: Option<String>,
    link: Option<String>,
    is_handed_in: bool,
    /// How many times they have asked for new numbers.
    pub rounds: usize,
    active_at: Option<Millis>,
}

/// How many students have answered one of the sheet's labels in each way.
#[derive(Serialize, TS)]
pub struct LiveQuestion {
    pub label: Label,
    pub title: String,
    pub right: usize,
    /// Right, after a try that was not.
    pub retried: usize,
    pub wrong: usize,
    pub review: usize,
}

impl Job for ShowLive {
    type Reply = Option<LiveView>;

    fn run(self, app: App) -> Outcome<Option<LiveView>> {
        let path = app.path(&self.path)?;
        if self.seen == Some(inputs(app, &path, self.now)) {
            return Ok(None);
        }
        Ok(Some(live_view(app, &path, self.now)?))
    }
}

/// Stands for all that the view depends on. Time runs out with no change to any file, so each minute is new.
fn inputs(app: App, path: &Path, now: Millis) -> String {
    use PacketFolder as F;
    let files = [F::RECORD, F::LEDGER, F::JOURNAL, F::DECISIONS, F::REVIEW, F::SLIPS];
    let sizes = files.map(|name| app.store.stat(&path.join(name)).map(|file| (file.bytes, file.modified)));
    stamp(serde_json::to_vec(&(sizes, now / 60_000)).unwrap_or_default())
}

pub fn live_view(app: App, path: &Path, now: Millis) -> Result<LiveView> {
    let folder = PacketFolder::new(app.store, path);
    let stamp = inputs(app, path, now);
    let (mut desk, record) = Desk::open(app, path)?;
    desk.take_edits()?;
    let mut collection = std::mem::take(&mut desk.online);
    if collection.take_in_overdue(now) > 0 {
        // Time ran out while nothing was serving the packet. Any change to the journal takes those in for good.
        Journal::default().change(&folder, now, |_| Ok(()))?;
    }
    if collection.terms.mode == Mode::Quiz {
        collection.take_in_all(now);
    }
    desk.ledger.add_hand_ins(collection.hand_ins());
    let grades = desk.grades(&record)?;
    let has_slips = folder.has(PacketFolder::SLIPS);
    drop(desk);

    let mut questions = questions(&grades);
    let mut students = Vec::new();
    for (position, (student, scored)) in record.students.iter().zip(&grades.students).enumerate() {
        if let Some(attempt) = collection.attempt(position, student.latest_code()) {
            for marked in grades.marks_of(scored).filter(|marked| !marked.given.is_empty()) {
                questions[marked.slot.item].count(marked, attempt);
            }
        }
        students.push(LiveStudent::of(&collection, position, student, scored, &grades, now));
    }
    let Collection { address, terms, .. } = collection;
    Ok(LiveView { stamp, address, terms, has_slips, students, questions })
}

fn questions(grades: &Grades) -> Vec<LiveQuestion> {
    let record = grades.record;
    let question = |label: &Label| {
        let asked = record.versions.iter().find_map(|version| version.item(label));
        let problem = asked.map(|asked| &grades.problems[&record.instances[asked.instance].tiered()]);
        let title = problem.map(|problem| shortened(&problem.title, 60)).unwrap_or_default();
        LiveQuestion { label: label.clone(), title, right: 0, retried: 0, wrong: 0, review: 0 }
    };
    grades.labels.iter().map(question).collect()
}

impl LiveQuestion {
    fn count(&mut self, marked: &Marked, attempt: &Attempt) {
        let was_retried = attempt.own_work().get(marked.slot.label).is_some_and(|work| work.tries.len() > 1);
        match marked.mark.verdict {
            Verdict::Correct if was_retried => self.retried += 1,
            Verdict::Correct => self.right += 1,
            Verdict::Wrong | Verdict::Form => self.wrong += 1,
            Verdict::Review => self.review += 1,
            Verdict::Blank => {}
        }
    }
}

impl LiveStudent {
    fn of(
        collection: &Collection,
        position: usize,
        student: &Student,
        scored: &Scored,
        grades: &Grades,
        now: Millis,
    ) -> Self {
        let code = student.latest_code();
        let attempt = collection.attempt(position, code).filter(|attempt| attempt.is_opened);
        let own_work = attempt.iter().flat_map(|attempt| attempt.own_work().values());
        let parts = fields(grades, code);
        Self {
            name: student.told_apart(&grades.record.students),
            progress: collection.progress(position, code, parts, now),
            answered: own_work.filter(|work| !work.draft.trim().is_empty() || !work.tries.is_empty()).count(),
            parts,
            score: scored.score.as_ref().map(points),
            out_of: points(&scored.out_of),
            window: collection.own_window(position),
            code: collection.link(position).map(|link| link.code()),
            link: collection.url(position),
            is_handed_in: attempt.is_some_and(|attempt| attempt.is_handed_in),
            rounds: attempt.iter().flat_map(|attempt| attempt.rounds.values()).map(|round| round.number).sum(),
            active_at: attempt.map(|attempt| attempt.active_at),
        }
    }
}

/// How many parts of a version are answered on the page.
fn fields(grades: &Grades, code: &str) -> usize {
    let record = grades.record;
    let version = record.versions.iter().find(|version| version.code == code);
    let asked = version.iter().flat_map(|version| version.questions.values());
    let parts = asked.filter_map(|asked| {
        let problem = &grades.problems[&record.instances[asked.instance].tiered()];
        problem.parts.iter().find(|part| part.name == asked.part)
    });
    parts.filter(|part| !part.is_manual()).count()
}
