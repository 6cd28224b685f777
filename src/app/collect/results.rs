//! Each student's marked paper, once the marks are released. They are the ledger's marks, with every decision.

use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError, RwLock};

use hashbrown::HashMap;

use super::state::StudentState;
use crate::app::App;
use crate::app::grading::Desk;
use crate::base::diagnostic::Result;
use crate::ledger::Tries;
use crate::online::Release;
use crate::packet::Label;
use crate::page::{Booklet, Kind, Sitting};
use crate::render::online::{self, Form};
use crate::store::{PacketFolder, Stat};

/// All that the marks depend on.
#[derive(Clone, PartialEq)]
struct Inputs {
    release: Release,
    deliveries: usize,
    files: [Option<Stat>; 4],
}

struct MarkedPaper {
    release: Release,
    version: String,
    /// Those that were marked.
    answers: Option<Vec<(Label, Tries)>>,
    html: Arc<str>,
}

#[derive(Default)]
pub struct Results {
    /// Those of the papers below. Whoever holds it is marking.
    inputs: Mutex<Option<Inputs>>,
    /// By student.
    papers: RwLock<HashMap<usize, MarkedPaper>>,
}

impl Results {
    /// `None` while it is being marked. Only one caller marks, and the others do not wait for that.
    pub fn of(&self, app: App, path: &Path, state: &StudentState) -> Result<Option<Arc<str>>> {
        let names = [PacketFolder::RECORD, PacketFolder::LEDGER, PacketFolder::DECISIONS, PacketFolder::REVIEW];
        let now = Inputs {
            release: state.release,
            deliveries: state.deliveries,
            files: names.map(|name| app.store.stat(&path.join(name))),
        };
        if let Ok(mut inputs) = self.inputs.try_lock()
            && inputs.as_ref() != Some(&now)
        {
            let papers = marked_papers(app, path)?;
            *self.papers.write().unwrap_or_else(PoisonError::into_inner) = papers;
            *inputs = Some(now);
        }
        let papers = self.papers.read().unwrap_or_else(PoisonError::into_inner);
        let is_current = |paper: &&MarkedPaper| {
            paper.release == state.release
                && paper.version == state.issued().code
                && paper.answers == state.attempt.answers()
        };
        Ok(papers.get(&state.student).filter(is_current).map(|paper| paper.html.clone()))
    }
}

fn marked_papers(app: App, path: &Path) -> Result<HashMap<usize, MarkedPaper>> {
    let (mut desk, record) = Desk::open(app, path)?;
    desk.take_edits()?;
    let grades = desk.grades(&record)?;
    let release = desk.online.terms.release;
    let kind = Kind::Feedback { solutions: release == Release::Solutions, is_full: true };
    let collection = std::mem::take(&mut desk.online);
    drop(desk);

    let mut packet = record.packet()?;
    packet.translate(&record)?;
    let mut papers = HashMap::new();
    for scored in grades.present() {
        let Some(student) = scored.enrolled else { continue };
        let version = grades.code(scored.version);
        let Some(attempt) = collection.attempt(student, version) else { continue };
        let sittings = [Sitting::marked(&packet, &grades, scored, None)];
        if let Some(paper) = Booklet::new(&packet, kind, &sittings).papers().next() {
            let html = online::paper(&paper, &Form::default()).into();
            papers.insert(student, MarkedPaper { release, version: version.into(), answers: attempt.answers(), html });
        }
    }
    Ok(papers)
}
