//! The one thread that keeps the journal for the students. It takes all the errands that are waiting, writes
//! them with one flush of the disk, and only then answers them. It marks nothing, so nobody waits behind a slow answer.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};

use serde::Deserialize;
use ts_rs::TS;

use super::served::ServedPacket;
use super::state::{Phase, StudentState};
use crate::answer::Verdict;
use crate::app::journal_file::Journal;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::online::{Act, Collection, Millis, Mode, Progress, Rate};
use crate::packet::{Label, Redraw};
use crate::store::{PacketFolder, Stat, Store};

/// In characters.
pub const LONGEST_ANSWER: usize = 2_000;
/// Of the journal, for one paper.
const MOST_BYTES: usize = 2_000_000;
/// Each of these is for one minute. The first two are for one link, so a shared address makes no difference.
const MOST_VISITS: usize = 600;
const MOST_CHECKS: usize = 60;
const MOST_WRONG_CODES_FROM_ONE_ADDRESS: usize = 200;
const MOST_WRONG_CODES: usize = 600;

/// What a student has put in one box.
#[derive(Clone, Deserialize, TS)]
pub struct Typed {
    pub label: Label,
    /// How often its question had had new numbers.
    pub round: usize,
    pub text: String,
    /// When, by the server's clock as the page knows it. The latest counts, whichever arrives last.
    pub stamp: Millis,
}

pub enum Deed {
    Save { changes: Vec<Typed>, hands_in: bool, asks_to_check: bool },
    Check { label: Label, round: usize, text: String, verdict: Verdict, tries: usize },
    Redraw { question: usize, round: usize, draw: Redraw },
}

/// Why a request was not done.
#[derive(Debug)]
pub enum Turned {
    Unknown,
    TooOften,
    TooLarge,
    /// For the teacher's eyes only.
    Failed(Diagnostic),
}

impl From<Diagnostic> for Turned {
    fn from(error: Diagnostic) -> Self {
        Self::Failed(error)
    }
}

pub enum Errand {
    /// A deed is for the paper that its page names, and is passed over if the student has another by now.
    Visit {
        token: String,
        deed: Option<(String, Deed)>,
    },
    Enter {
        code: String,
        from: IpAddr,
    },
    Survey,
}

pub enum Reply {
    Student(StudentState),
    Token(String),
    Class(ClassState),
}

#[derive(Default, PartialEq)]
pub struct ClassState {
    /// Each student's name, link and progress.
    pub students: Vec<(String, Option<String>, Progress)>,
    pub deliveries: usize,
}

pub type Answered = std::result::Result<Reply, Turned>;

pub struct Clerk {
    path: PathBuf,
    errands: Receiver<(Errand, Sender<Answered>)>,
    journal: Journal,
    served: Arc<ServedPacket>,
    /// That of the record's file when it was read.
    record: Option<Stat>,
    limits: Limits,
}

struct Limits {
    visits: Rate<usize>,
    checks: Rate<usize>,
    wrong_codes_by_address: Rate<IpAddr>,
    wrong_codes: Rate<()>,
}

impl Clerk {
    pub(super) fn new(folder: &PacketFolder, errands: Receiver<(Errand, Sender<Answered>)>) -> Result<Self> {
        Ok(Self {
            path: folder.path.clone(),
            errands,
            journal: Journal::default(),
            record: folder.store.stat(&folder.join(PacketFolder::RECORD)),
            served: Arc::new(ServedPacket::load(folder)?),
            limits: Limits {
                visits: Rate::per_minute(MOST_VISITS),
                checks: Rate::per_minute(MOST_CHECKS),
                wrong_codes_by_address: Rate::per_minute(MOST_WRONG_CODES_FROM_ONE_ADDRESS),
                wrong_codes: Rate::per_minute(MOST_WRONG_CODES),
            },
        })
    }

    pub(super) fn served(&self) -> &ServedPacket {
        &self.served
    }

    /// Returns once its collector is dropped.
    pub fn run(mut self, store: &dyn Store, clock: &dyn Fn() -> Millis) {
        let folder = PacketFolder::new(store, &self.path);
        while let Ok(first) = self.errands.recv() {
            let (errands, senders): (Vec<_>, Vec<_>) = std::iter::once(first).chain(self.errands.try_iter()).unzip();
            let answers = self.take(&folder, errands, clock());
            let answers = answers.unwrap_or_else(|error| senders.iter().map(|_| Err(error.clone().into())).collect());
            for (sender, answer) in senders.iter().zip(answers) {
                // Whoever asked may have gone.
                let _ = sender.send(answer);
            }
        }
    }

    fn take(&mut self, folder: &PacketFolder, errands: Vec<Errand>, now: Millis) -> Result<Vec<Answered>> {
        let record = folder.store.stat(&folder.join(PacketFolder::RECORD));
        if record != self.record {
            self.served = Arc::new(ServedPacket::load(folder)?);
            self.record = record;
            self.journal = Journal::default();
        }
        let Self { journal, served, limits, .. } = self;
        journal.change(folder, now, |collection| {
            let mut counter = Counter { served, limits, collection, now };
            Ok(errands.into_iter().map(|errand| counter.serve(errand)).collect())
        })
    }
}

/// Where one batch of errands is done.
struct Counter<'a> {
    served: &'a Arc<ServedPacket>,
    limits: &'a mut Limits,
    collection: &'a mut Collection,
    now: Millis,
}

impl Counter<'_> {
    fn serve(&mut self, errand: Errand) -> Answered {
        match errand {
            Errand::Visit { token, deed } => self.visit(&token, deed).map(Reply::Student),
            Errand::Enter { code, from } => self.enter(&code, from).map(Reply::Token),
            Errand::Survey => Ok(Reply::Class(self.survey())),
        }
    }

    fn enter(&mut self, code: &str, from: IpAddr) -> std::result::Result<String, Turned> {
        let Limits { wrong_codes_by_address, wrong_codes, .. } = self.limits;
        // A right code is turned away too, or else guessing could go on.
        if wrong_codes_by_address.is_spent(&from, self.now) || wrong_codes.is_spent(&(), self.now) {
            return Err(Turned::TooOften);
        }
        if let Some(link) = self.collection.holder_of_code(code).and_then(|student| self.collection.link(student)) {
            return Ok(link.token.clone());
        }
        wrong_codes_by_address.spend(from, self.now);
        wrong_codes.spend((), self.now);
        Err(Turned::Unknown)
    }

    fn survey(&mut self) -> ClassState {
        let served = self.served;
        self.collection.link_newcomers(served.record.students.len());
        let students = served.record.students.iter().enumerate().map(|(position, student)| {
            let version = served.version(position);
            let to_check = served.fields(position, version).count();
            let progress = self.collection.progress(position, &version.code, to_check, self.now);
            (student.name.clone(), self.collection.url(position), progress)
        });
        ClassState { students: students.collect(), deliveries: self.collection.deliveries }
    }

    fn visit(&mut self, token: &str, deed: Option<(String, Deed)>) -> std::result::Result<StudentState, Turned> {
        let is_enrolled = |student: &usize| *student < self.served.record.students.len();
        let student = self.collection.holder_of_token(token).filter(is_enrolled).ok_or(Turned::Unknown)?;
        if !self.limits.visits.spend(student, self.now) {
            return Err(Turned::TooOften);
        }
        let state = StudentState::of(self.served, self.collection, student, self.now);
        let mut acts = Vec::new();
        if state.may_see_marks() && !state.attempt.was_shown {
            acts.push(Act::Shown);
        }
        // Mail and chat programs fetch a link that is sent through them, so only a deed shows that it was opened.
        if let Some((paper, deed)) = deed
            && state.phase() == Phase::Open
        {
            if !state.attempt.is_opened {
                acts.push(Act::Opened);
            }
            if paper == state.paper {
                acts.extend(self.acts(&state, deed)?);
            }
        }
        if acts.is_empty() {
            return Ok(state);
        }
        for act in acts {
            self.collection.act(student, &state.issued().code, self.now, act);
        }
        Ok(StudentState::of(self.served, self.collection, student, self.now))
    }

    /// Those of a deed that are still due. Doing one twice, as a page does that has lost its reply, adds none.
    fn acts(&mut self, state: &StudentState, deed: Deed) -> std::result::Result<Vec<Act>, Turned> {
        let is_full = state.attempt.bytes > MOST_BYTES;
        let mut acts = Vec::new();
        match deed {
            Deed::Save { changes, hands_in, asks_to_check } => {
                if is_full && (asks_to_check || !changes.is_empty()) {
                    return Err(Turned::TooLarge);
                } else if asks_to_check && !self.limits.checks.spend(state.student, self.now) {
                    return Err(Turned::TooOften);
                }
                for Typed { label, round, text, stamp } in changes {
                    if state.takes(&label, round) && state.attempt.work(&label).is_none_or(|work| work.stamp < stamp) {
                        acts.push(Act::Typed { label, text, stamp });
                    }
                }
                if hands_in && state.mode == Mode::Quiz {
                    acts.push(Act::HandedIn);
                }
            }
            Deed::Check { label, round, text, verdict, tries } => {
                let earlier = state.attempt.work(&label).map_or(&[][..], |work| &work.tries);
                if state.mode != Mode::Quiz && state.takes(&label, round) && !earlier.contains(&text) {
                    let is_last = verdict == Verdict::Correct || earlier.len() + 1 >= tries;
                    acts.push(Act::Checked { label, text, is_last });
                }
            }
            Deed::Redraw { question, round, draw } => {
                if state.is_solved(question) && state.attempt.round(question) == round {
                    acts.push(Act::Redrawn { question, draw });
                }
            }
        }
        Ok(acts)
    }
}
