//! A packet and its marks, as a page shows them.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::desk::Desk;
use super::history::{history, without_folder};
use super::matching::RowView;
use super::scan_view::{CropView, PageView};
use crate::answer::Verdict;
use crate::app::downloads::offered_files;
use crate::app::job::{App, Job, Outcome};
use crate::app::message::Message;
use crate::base::diagnostic::Result;
use crate::grade::{Grades, Marked, Note, Pending, Scored};
use crate::language::Language;
use crate::ledger::{Ruling, Seat, Standing};
use crate::packet::{Label, Record, Student};
use crate::page::points;
use crate::render::preview;
use crate::store::PacketFolder;

/// How many of the latest steps are listed.
const HISTORY: usize = 50;

#[derive(Deserialize, TS)]
pub struct ShowPacket {
    pub path: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PacketView {
    title: String,
    pub stamp: String,
    shuffled: bool,
    /// A blank earns other points than a wrong answer.
    scores_blanks: bool,
    is_contest: bool,
    /// Its students have different questions, so no paper can be added.
    is_practice: bool,
    /// Those that the versions print.
    labels: Vec<Label>,
    students: Vec<EnrolledView>,
    versions: Vec<String>,
    /// The sheet's labels.
    items: Vec<Label>,
    sources: Vec<SourceView>,
    decisions: Vec<DecisionView>,
    /// `None` while nothing is handed in.
    grades: Option<GradesView>,
    /// Why there are no marks, or why the teacher's tables of decisions are not read.
    flaw: Option<Message>,
    /// The steps that can be undone, newest first.
    history: Vec<String>,
    /// Feedback shows the keys and the solutions.
    solutions: bool,
    /// Feedback works out right answers too.
    full_feedback: bool,
    /// It has printed pages that can be scanned.
    takes_scans: bool,
    /// Students have links to it, so its marks may change by themselves.
    is_online: bool,
    /// Feedback shows each student's scanned pages.
    own_pages: bool,
    /// The report and the feedback show these marks.
    reported: bool,
    files: Vec<String>,
}

#[derive(Serialize, TS)]
struct EnrolledView {
    name: String,
    id: Option<String>,
    /// Their own, and then their make-ups.
    versions: Vec<String>,
}

#[derive(Serialize, TS)]
struct SourceView {
    source: usize,
    name: String,
    copies: usize,
    /// Those that have answers.
    rows: usize,
    /// Of a scan.
    pages: Option<usize>,
    /// Whose the first few are.
    students: Vec<String>,
}

#[derive(Serialize, TS)]
struct DecisionView {
    number: usize,
    /// `accept`, `reject`, `drop` or points.
    ruling: String,
    drops: bool,
    /// What the teacher says is written.
    says: Option<String>,
    question: String,
    version: String,
    student: String,
    answer: String,
    note: String,
}

#[derive(Serialize, TS)]
struct GradesView {
    /// The sheet's.
    labels: Vec<Label>,
    students: Vec<ScoredView>,
    marks: Vec<MarkView>,
    review: Vec<PendingView>,
    /// The rows whose student or version is not plain.
    doubtful: Vec<RowView>,
    /// The scanned pages that need a word from the teacher.
    pages: Vec<PageView>,
    notes: Vec<String>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct ScoredView {
    name: String,
    seat: Seat,
    score: Option<String>,
    held: bool,
    out_of: String,
    rank: Option<usize>,
    /// Indexes into the marks.
    marks: Vec<u32>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct MarkView {
    label: Label,
    /// An index into the sheet's labels.
    item: usize,
    /// The version that its question is from.
    source: String,
    given: String,
    verdict: Verdict,
    /// As HTML.
    reason: String,
    note: String,
    points: String,
    worth: String,
    on_paper: bool,
    dropped: bool,
    crop: Option<CropView>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
struct PendingView {
    id: String,
    mark: MarkView,
    version: String,
    key: String,
    given_by: Vec<String>,
    /// What the teacher has written beside it in the review list.
    note: String,
}

impl Job for ShowPacket {
    type Reply = PacketView;

    fn run(self, app: App) -> Outcome<PacketView> {
        let (mut desk, record) = Desk::open(app, &app.path(&self.path)?)?;
        let edits = desk.take_edits();
        let mut view = PacketView::of(&desk, &record, desk.grades(&record))?;
        if let Err(error) = edits {
            view.flaw = Some(Message::of(&error));
        }
        Ok(view)
    }
}

impl PacketView {
    pub(super) fn of(desk: &Desk, record: &Record, grades: Result<Grades>) -> Result<Self> {
        let enrolled = |student: &Student| EnrolledView {
            name: student.name.clone(),
            id: student.id.clone().or(student.email.clone()),
            versions: student.codes().cloned().collect(),
        };
        let flaw = grades.as_ref().err().map(Message::of);
        let grades = if desk.ledger.has_work() { grades.ok() } else { None };
        Ok(Self {
            title: record.title.clone(),
            stamp: desk.stamp(),
            shuffled: record.shuffle,
            is_practice: record.is_practice(),
            scores_blanks: record.scores_blanks(),
            is_contest: record.is_contest(),
            labels: record.labels().into_iter().cloned().collect(),
            students: record.students.iter().map(enrolled).collect(),
            versions: record.versions.iter().map(|version| version.code.clone()).collect(),
            items: record.items().into_iter().cloned().collect(),
            sources: sources(desk, grades.as_ref()),
            decisions: desk.ledger.decisions().into_iter().map(DecisionView::of).collect(),
            grades: grades.map(|grades| GradesView::of(&grades, desk)),
            flaw,
            history: history(desk, record, HISTORY),
            solutions: desk.ledger.shows_solutions(),
            takes_scans: desk.folder.has(PacketFolder::PRINTS),
            is_online: desk.online.address.is_some(),
            full_feedback: desk.ledger.has_full_feedback(),
            own_pages: desk.ledger.shows_own_pages(),
            reported: is_reported(desk),
            files: offered_files(&desk.folder)?,
        })
    }
}

/// Every step that writes no report removes it.
fn is_reported(desk: &Desk) -> bool {
    let time = |name: &str| desk.app.store.stat(&desk.folder.join(name)).map(|file| file.modified);
    let has_edits = desk.ledger.next_step() > desk.old_steps;
    !has_edits && time(PacketFolder::REPORT) >= time(PacketFolder::RECORD)
}

/// They are listed even if there are no marks, since withdrawing one may be the remedy.
fn sources(desk: &Desk, grades: Option<&Grades>) -> Vec<SourceView> {
    let mut all: IndexMap<usize, SourceView> = IndexMap::new();
    for receipt in desk.ledger.receipts() {
        let source = receipt.source;
        let copies = all.get(&source).map_or(1, |earlier| earlier.copies + 1);
        all.insert(
            source,
            SourceView {
                source,
                name: without_folder(&receipt.name),
                copies,
                rows: 0,
                pages: None,
                students: Vec::new(),
            },
        );
    }
    for scan in desk.ledger.scans() {
        let name = without_folder(&scan.name);
        let pages = Some(scan.pages.len());
        all.insert(
            scan.source,
            SourceView { source: scan.source, name, copies: 1, rows: 0, pages, students: Vec::new() },
        );
    }
    for trace in grades.iter().flat_map(|grades| &grades.trace.sources) {
        all.entry(trace.source).and_modify(|view| {
            view.rows = trace.rows;
            view.students.clone_from(&trace.names);
        });
    }
    all.into_values().collect()
}

impl DecisionView {
    fn of(Standing { number, decision, .. }: Standing) -> Self {
        let target = decision.target;
        Self {
            number,
            ruling: decision.ruling.to_string(),
            drops: decision.ruling == Ruling::Drop,
            says: decision.ruling.said().map(String::from),
            question: target.question,
            version: target.version,
            student: target.student,
            answer: target.answer,
            note: decision.note,
        }
    }
}

impl GradesView {
    fn of(grades: &Grades, desk: &Desk) -> Self {
        let student = |scored: &Scored| ScoredView {
            name: scored.student.clone(),
            seat: grades.seat(scored),
            score: scored.score.as_ref().map(points),
            held: scored.is_held,
            out_of: points(&scored.out_of),
            rank: scored.rank,
            marks: scored.marks.clone(),
        };
        let pending = |Pending { marked, students, target }: Pending| PendingView {
            mark: MarkView::of(marked, grades),
            key: grades.keys.get(&(marked.slot.version, marked.slot.item)).cloned().unwrap_or_default(),
            given_by: students.iter().map(|scored| scored.student.clone()).collect(),
            note: grades.remarks.get(&target.key()).map(|(_, note)| note.clone()).unwrap_or_default(),
            id: target.id,
            version: target.version,
        };
        let of_folder = desk.folder_notes(grades.record);
        Self {
            labels: grades.labels.clone(),
            students: grades.students.iter().map(student).collect(),
            marks: grades.marks.iter().map(|marked| MarkView::of(marked, grades)).collect(),
            review: grades.pending().into_values().map(pending).collect(),
            doubtful: grades.trace.doubtful.iter().map(RowView::of).collect(),
            pages: grades.trace.pages.iter().map(PageView::of).collect(),
            notes: of_folder.iter().chain(&grades.notes).map(Note::to_string).collect(),
        }
    }
}

impl MarkView {
    fn of(marked: &Marked, grades: &Grades) -> Self {
        Self {
            label: marked.slot.label.clone(),
            item: marked.slot.item,
            source: grades.code(marked.slot.source).into(),
            given: marked.given.clone(),
            verdict: marked.mark.verdict,
            reason: preview::document(&marked.mark.reason.document(Language::En)),
            note: marked.note().into(),
            points: points(&marked.points()),
            worth: points(&marked.slot.asked.points),
            on_paper: marked.on_paper,
            dropped: marked.dropped,
            crop: marked.crop.as_deref().map(CropView::of),
        }
    }
}
