//! One step of grading, as a page asks for it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::changes::{EarlierScore, ScoreChange, as_one_student, changes};
use super::desk::Desk;
use super::history::undo;
use super::marks::{GivenMark, Settlement, mark_paper, move_paper, overrule, review, settle};
use super::matching::Dropped;
use super::placing::Placing;
use super::receive::{Taken, receive, withdraw};
use super::rekey::{Mending, problem_from};
use super::results::{Documents, Wanted};
use super::rows::{Correction, correct};
use super::save::save;
use super::scans::receive_scans;
use super::sorting::Sorted;
use super::view::PacketView;
use crate::app::job::{App, Job, Outcome, Refusal};
use crate::app::message::Message;
use crate::base::diagnostic::{Result, error};
use crate::grade::ReceivedFiles;
use crate::ledger::{Assignment, Decision, Event, RowId, Ruling, ScannedPage, Seat, Target, Who};
use crate::packet::{Label, Record};
use crate::store::Committed;

#[derive(Deserialize, TS)]
#[serde(rename_all = "lowercase", rename_all_fields = "camelCase")]
pub enum GradingStep {
    Receive(Vec<Dropped>),
    /// Scans and photos, and zip archives of them.
    Scan(Vec<Dropped>),
    /// Says whose a scanned page is, and which page if its code cannot be read.
    Place {
        number: usize,
        to: Assignment,
        page: Option<usize>,
    },
    /// By the id of a crop.
    Settle {
        id: String,
        settlement: Settlement,
    },
    Withdraw {
        source: usize,
    },
    Assign {
        row: RowId,
        to: Assignment,
    },
    Paper {
        seat: Seat,
        marks: Vec<(Label, GivenMark)>,
    },
    Move {
        from: Seat,
        to: Seat,
    },
    Review {
        id: String,
        mark: GivenMark,
        note: String,
    },
    Override {
        seat: Seat,
        label: Label,
        /// The answer that the teacher saw, which a hand-in may have changed since.
        given: Option<String>,
        mark: GivenMark,
        note: String,
    },
    /// By its label on the sheet.
    Drop {
        question: Label,
    },
    Retract {
        number: usize,
    },
    Rekey {
        problem: String,
        text: String,
        keep_credit: bool,
    },
    Undo,
    /// Writes the report, the feedback and the workbook. They take seconds, so other steps do not.
    Report,
    /// Whether feedback shows the keys and the solutions.
    Solutions(bool),
    /// Whether feedback works out right answers too.
    FullFeedback(bool),
    /// Whether feedback shows each student's scanned pages.
    OwnPages(bool),
}

#[derive(Deserialize, TS)]
pub struct TakeStep {
    pub path: String,
    /// That of the packet as the page shows it.
    pub stamp: String,
    pub step: GradingStep,
    /// The teacher has seen whose score it lowers.
    pub confirmed: bool,
}

#[derive(Serialize, TS)]
pub struct Stepped {
    /// The packet as it now stands. `None` if the step would lower a score, and is not confirmed.
    pub packet: Option<PacketView>,
    pub changes: Vec<ScoreChange>,
    pub notes: Vec<String>,
    pub warnings: Vec<Message>,
}

fn stale() -> Refusal {
    Refusal::Stale(error!("the marks have changed since this page read them, so nothing was saved"))
}

impl Job for TakeStep {
    type Reply = Stepped;

    fn run(self, app: App) -> Outcome<Stepped> {
        let handed = match &self.step {
            GradingStep::Receive(files) => {
                Sorted { answers: files.iter().map(Dropped::handed).collect(), scans: Vec::new() }
            }
            GradingStep::Scan(files) => Sorted::of_scans(files)?,
            _ => Sorted::default(),
        };
        let path = app.path(&self.path)?;
        let (mut desk, mut record) = Desk::open(app, &path)?;
        desk.take_edits()?;
        if desk.stamp() != self.stamp {
            return Err(stale());
        }
        // A step may be the remedy for a packet that cannot be graded.
        let earlier = desk.grades(&record).map(|grades| EarlierScore::all_in(&grades));
        let earlier = earlier.ok().or_else(|| EarlierScore::all_written(&desk.folder)).unwrap_or_default();
        let edits = desk.notes.len();
        let mending = self.step.mend(&mut desk, &mut record)?;
        self.step.add_events(&mut desk, &record, &handed)?;
        mending.keep_credit(&mut desk, &record)?;
        let mut grades = desk.grades(&record)?;
        desk.check_points(&grades)?;

        let mut changes = changes(&earlier, &grades);
        if self.step.corrects_a_name(&desk) {
            changes = as_one_student(changes);
        }
        changes.extend(mending.reach_retry_sets(&mut desk, None)?);
        let notes = desk.notes[edits..].iter().map(ToString::to_string).collect();
        // Crops go by at a keystroke each, and a dialog would swallow the next one.
        let is_confirmed = self.confirmed || matches!(self.step, GradingStep::Settle { .. });
        if !is_confirmed && changes.iter().any(|change| change.lower) {
            return Ok(Stepped { packet: None, changes, notes, warnings: Vec::new() });
        }
        let mut warnings = Vec::new();
        mending.reach_retry_sets(&mut desk, Some(&mut warnings))?;
        let documents = if matches!(self.step, GradingStep::Report) { Documents::Usual } else { Documents::None };
        let wanted = Wanted::as_chosen(&desk.ledger, documents);
        let own_notes = grades.notes.clone();
        if save(&desk, &mut grades, &wanted, &mut warnings)?.0 == Committed::Overtaken {
            return Err(stale());
        }
        grades.notes = own_notes;
        desk.settle();
        let packet = PacketView::of(&desk, &record, Ok(grades))?;
        Ok(Stepped { packet: Some(packet), changes, notes, warnings: Message::all(&warnings) })
    }
}

impl GradingStep {
    fn corrects_a_name(&self, desk: &Desk) -> bool {
        match self {
            Self::Move { from, .. } => matches!(from.who, Who::Visitor { .. }),
            Self::Place { number, .. } => {
                let reading = desk.ledger.scanned_page(*number).and_then(ScannedPage::reading);
                reading.is_some_and(|reading| reading.student.is_none())
            }
            _ => false,
        }
    }

    /// Makes the changes to the record.
    fn mend(&self, desk: &mut Desk, record: &mut Record) -> Result<Mending> {
        match self {
            Self::Undo => {
                let earlier = undo(desk, record)?;
                Mending::revert(desk, record, earlier)
            }
            Self::Rekey { problem, text, keep_credit } => {
                let mending =
                    Mending { problems: vec![problem_from(record, problem, text)?], keeps_credit: *keep_credit };
                mending.apply(desk, record)?;
                Ok(mending)
            }
            _ => Ok(Mending::default()),
        }
    }

    fn add_events<'a>(&self, desk: &mut Desk<'a>, record: &Record, handed: &'a Sorted) -> Result<()> {
        let mut files = ReceivedFiles::new(record);
        match self {
            Self::Receive(dropped) => {
                for (taken, dropped) in receive(desk, record, &mut files, &handed.answers)?.iter().zip(dropped) {
                    if let Taken::Rows(file) = taken {
                        correct(desk, record, &files, *file, &dropped.corrections)?;
                    }
                }
            }
            Self::Scan(_) => {
                receive(desk, record, &mut files, &handed.answers)?;
                receive_scans(desk, &handed.scans, true)?;
            }
            Self::Place { number, to, page } => {
                Placing { number: *number, to: to.clone(), page: *page }.apply(desk, record, true)?;
            }
            Self::Settle { id, settlement } => settle(desk, &desk.grades(record)?, id, settlement)?,
            Self::FullFeedback(is_full) => desk.ledger.add(vec![Event::FullFeedback(*is_full)]),
            Self::OwnPages(shown) => desk.ledger.add(vec![Event::OwnPages(*shown)]),
            Self::Withdraw { source } => withdraw(desk, *source)?,
            Self::Assign { row, to } => {
                desk.read_into(&mut files)?;
                correct(desk, record, &files, row.file, &[Correction { row: row.index, to: to.clone() }])?;
            }
            Self::Paper { seat, marks } => mark_paper(desk, record, seat, marks)?,
            Self::Move { from, to } => move_paper(desk, &desk.grades(record)?, from, to)?,
            Self::Review { id, mark, note } => review(desk, &desk.grades(record)?, id, mark, note)?,
            Self::Override { seat, label, given, mark, note } => {
                overrule(desk, &desk.grades(record)?, seat, label, given.as_deref(), mark, note)?;
            }
            Self::Drop { question } => {
                let target = Target { question: question.to_string(), ..Target::default() };
                desk.decide(vec![Decision::new(Ruling::Drop, target, "")]);
            }
            Self::Retract { number } => desk.add(vec![Event::Retracted { number: *number }]),
            Self::Solutions(shown) => desk.ledger.add(vec![Event::Solutions(*shown)]),
            Self::Rekey { .. } | Self::Undo | Self::Report => {}
        }
        Ok(())
    }
}
