//! Where one student stands at one moment.

use std::sync::Arc;

use serde::Serialize;
use ts_rs::TS;

use super::served::ServedPacket;
use crate::online::{Attempt, Collection, Millis, Mode, Release, Window};
use crate::packet::{Label, Version};

pub struct StudentState {
    pub served: Arc<ServedPacket>,
    /// A position among the record's students.
    pub student: usize,
    /// Names the paper to its page. It changes with a make-up, and when the teacher clears the work.
    pub paper: String,
    pub attempt: Attempt,
    pub mode: Mode,
    pub window: Window,
    pub release: Release,
    /// As [`Collection::deliveries`].
    pub deliveries: usize,
    pub now: Millis,
}

#[derive(Clone, Copy, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// It is closed, and the student has not seen it.
    NotOpen,
    Open,
    HandedIn,
    Closed,
}

impl StudentState {
    pub fn of(served: &Arc<ServedPacket>, collection: &Collection, student: usize, now: Millis) -> Self {
        let code = &served.version(student).code;
        let attempt = collection.attempt(student, code).cloned().unwrap_or_default();
        Self {
            paper: format!("{}-{code}-{}", collection.alias(student), attempt.clearings),
            attempt,
            served: served.clone(),
            student,
            mode: collection.terms.mode,
            window: collection.window_of(student),
            release: collection.terms.release,
            deliveries: collection.deliveries,
            now,
        }
    }

    pub fn phase(&self) -> Phase {
        if self.attempt.is_handed_in {
            Phase::HandedIn
        } else if self.window.is_open(self.now) {
            Phase::Open
        } else if self.attempt.is_opened {
            Phase::Closed
        } else {
            Phase::NotOpen
        }
    }

    /// One who has answered nothing may yet sit the paper, so sees no key.
    pub fn may_see_marks(&self) -> bool {
        self.release != Release::Nothing && self.phase() != Phase::Open && self.attempt.counts()
    }

    pub fn issued(&self) -> &Version {
        self.served.version(self.student)
    }

    pub fn round_of(&self, label: &Label) -> usize {
        label.question().map_or(0, |question| self.attempt.round(question))
    }

    /// Whether a part takes answers to the numbers of a round.
    pub fn takes(&self, label: &Label, round: usize) -> bool {
        self.phase() == Phase::Open
            && round == self.round_of(label)
            && self.attempt.work(label).is_none_or(|work| !work.is_done)
            && self.served.fields(self.student, self.issued()).any(|part| part.label == *label)
    }

    /// Whether every part of the question at a position is right, or out of tries.
    pub fn is_solved(&self, position: usize) -> bool {
        let sheet = &self.served.packet(self.student).sheet;
        let is_done = |label: &Label| self.attempt.work(label).is_some_and(|work| work.is_done);
        position < self.issued().order.len() && self.issued().parts(sheet, position).all(|part| is_done(&part.label))
    }
}
