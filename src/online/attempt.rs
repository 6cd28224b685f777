//! One student's work on one paper.

use std::collections::BTreeMap;

use super::entry::{Act, Millis};
use crate::ledger::Tries;
use crate::packet::{Label, Redraw};

#[derive(Clone, Default)]
pub struct PartWork {
    /// What stands in its box.
    pub draft: String,
    /// When that was typed.
    pub stamp: Millis,
    /// The answers that were checked, oldest first.
    pub tries: Vec<String>,
    /// It takes no more tries.
    pub is_done: bool,
    /// What stood in its box when the paper was last handed in or taken in.
    handed: String,
    /// That was taken in at closing, and the student never stood by it.
    pub is_draft: bool,
}

impl PartWork {
    /// Whether its box has something else than what counts.
    fn has_news(&self) -> bool {
        let draft = self.draft.trim();
        !self.is_done && draft != self.handed && self.tries.iter().all(|tried| tried != draft)
    }
}

/// A question with new numbers. It earns no marks.
#[derive(Clone)]
pub struct Round {
    /// From 1.
    pub number: usize,
    pub draw: Redraw,
    parts: BTreeMap<Label, PartWork>,
}

#[derive(Clone, Default)]
pub struct Attempt {
    pub is_opened: bool,
    /// By the student, and not reopened since.
    pub is_handed_in: bool,
    /// It has ever been handed in or taken in, so it counts even if it is blank.
    was_received: bool,
    /// Its student has seen it marked, and it has not been reopened for them since.
    pub was_shown: bool,
    /// When the student last did something.
    pub active_at: Millis,
    /// On the paper's own numbers.
    parts: BTreeMap<Label, PartWork>,
    /// By the question's position on the paper.
    pub rounds: BTreeMap<usize, Round>,
    /// How often it has been started again.
    pub clearings: usize,
    /// How often an answer has been checked, or new numbers given.
    pub checks: usize,
    /// About how much of the journal it takes.
    pub bytes: usize,
}

/// What a line takes without its text.
const LINE_BYTES: usize = 130;

impl Attempt {
    pub(super) fn apply(&mut self, act: Act, at: Millis) {
        self.bytes += LINE_BYTES;
        if matches!(act, Act::Checked { .. } | Act::Redrawn { .. }) {
            self.checks += 1;
        }
        if !matches!(act, Act::TakenIn | Act::Shown | Act::Reopened) {
            self.active_at = at;
        }
        match act {
            Act::Opened => self.is_opened = true,
            Act::Typed { label, text, stamp } => {
                self.bytes += text.len();
                let work = self.work_mut(label);
                work.draft = text;
                work.stamp = stamp;
            }
            Act::Checked { label, text, is_last } => {
                self.bytes += text.len();
                let work = self.work_mut(label);
                work.tries.push(text);
                work.is_done = is_last;
                work.handed.clear();
                work.is_draft = false;
            }
            Act::Redrawn { question, draw } => {
                let number = self.round(question) + 1;
                self.rounds.insert(question, Round { number, draw, parts: BTreeMap::new() });
            }
            Act::HandedIn => {
                self.take_drafts();
                self.parts.values_mut().for_each(|work| work.is_draft = false);
                self.is_handed_in = true;
            }
            Act::TakenIn => self.take_drafts(),
            Act::Shown => self.was_shown = true,
            Act::Reopened => {
                self.is_handed_in = false;
                self.was_shown = false;
            }
            Act::Cleared => *self = Self { clearings: self.clearings + 1, ..Self::default() },
        }
    }

    fn take_drafts(&mut self) {
        self.was_received = true;
        for work in self.parts.values_mut().filter(|work| !work.is_done) {
            work.is_draft |= work.has_news();
            work.handed = work.draft.trim().into();
        }
    }

    fn work_mut(&mut self, label: Label) -> &mut PartWork {
        let round = label.question().and_then(|question| self.rounds.get_mut(&question));
        round.map_or(&mut self.parts, |round| &mut round.parts).entry(label).or_default()
    }

    /// On the numbers that its question now has.
    pub fn work(&self, label: &Label) -> Option<&PartWork> {
        let round = label.question().and_then(|question| self.rounds.get(&question));
        round.map_or(&self.parts, |round| &round.parts).get(label)
    }

    /// On the paper's own numbers.
    pub fn own_work(&self) -> &BTreeMap<Label, PartWork> {
        &self.parts
    }

    /// How often the question at a position has had new numbers.
    pub fn round(&self, question: usize) -> usize {
        self.rounds.get(&question).map_or(0, |round| round.number)
    }

    /// In practice: each of the paper's own parts, of which so many are answered online, is right or out of tries.
    pub fn is_all_done(&self, fields: usize) -> bool {
        let done = self.parts.values().filter(|work| work.is_done).count();
        done > 0 && done >= fields
    }

    pub fn has_begun(&self) -> bool {
        self.counts() || self.has_news()
    }

    /// Whether something has been typed that does not count yet.
    pub fn has_news(&self) -> bool {
        self.parts.values().any(PartWork::has_news)
    }

    pub fn counts(&self) -> bool {
        self.was_received || self.parts.values().any(|work| !work.tries.is_empty())
    }

    /// The parts whose answers count only because the time was up.
    pub(super) fn drafts(&self) -> Vec<Label> {
        self.parts.iter().filter(|(_, work)| work.is_draft).map(|(label, _)| label.clone()).collect()
    }

    /// What is to be marked, if anything is.
    pub fn answers(&self) -> Option<Vec<(Label, Tries)>> {
        let mut answers = Vec::new();
        for (label, work) in &self.parts {
            let mut tries = work.tries.clone();
            if !work.handed.is_empty() && !tries.contains(&work.handed) {
                tries.push(work.handed.clone());
            }
            if !tries.is_empty() {
                answers.push((label.clone(), tries));
            }
        }
        self.counts().then_some(answers)
    }
}
