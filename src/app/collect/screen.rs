//! What a student's page shows of their paper, until its marks are released.

use super::state::{Phase, StudentState};
use crate::answer::Verdict;
use crate::online::{Mode, PartWork};
use crate::packet::Version;
use crate::page::{CheckedAnswer, Paper, Sitting};
use crate::render::online::{self, Checks, Form};

impl StudentState {
    /// `version` has any new numbers.
    pub fn screen(&self, version: &Version) -> String {
        let packet = self.served.packet(self.student);
        let name = self.served.record.students[self.student].name.as_str();
        let sitting = Sitting { names: vec![name], ..Sitting::of(packet, version) };
        let solved = Vec::from_iter((0..version.order.len()).filter(|position| self.is_solved(*position)));
        let mut paper = Paper::on_screen(&sitting, &self.checked(version), &solved);
        if self.phase() == Phase::NotOpen {
            paper.withhold();
        }
        online::paper(&paper, &self.form(version, &solved))
    }

    /// What counts of a closed paper may be a later answer than the last try, and has had no verdict.
    pub fn hides_verdict(&self, work: &PartWork) -> bool {
        work.is_draft && !work.tries.is_empty() && self.phase() != Phase::Open
    }

    fn checked(&self, version: &Version) -> Vec<CheckedAnswer> {
        let mut checked = Vec::new();
        for part in self.served.fields(self.student, version) {
            let Some(work) = self.attempt.work(&part.label).filter(|work| !self.hides_verdict(work)) else { continue };
            let marked = work.tries.iter().map(|given| (given, self.mark(version, &part, given)));
            // The last, unless an earlier one is what counts, as it may be once a key is mended.
            let best = marked
                .max_by_key(|(_, mark)| (work.is_done || mark.verdict == Verdict::Correct).then(|| mark.share.clone()));
            checked.extend(best.map(|(given, mark)| CheckedAnswer { label: part.label, given: given.clone(), mark }));
        }
        checked
    }

    fn form(&self, version: &Version, solved: &[usize]) -> Form {
        let mut form = Form {
            notice: Some(self.notice()),
            hands_in: self.mode == Mode::Quiz && self.phase() != Phase::NotOpen,
            ..Form::default()
        };
        for part in self.served.fields(self.student, version) {
            let work = self.attempt.work(&part.label);
            if work.is_none_or(|work| !work.is_done) {
                let used = work.map_or(0, |work| work.tries.len());
                let tries_left = self.tries_at(&part).map(|tries| tries.saturating_sub(used).max(1));
                form.fields.insert(part.label, tries_left.map_or(Checks::Never, Checks::Left));
            }
        }
        form.rounds = (0..version.order.len()).map(|position| self.attempt.round(position)).collect();
        let questions = &self.served.packet(self.student).sheet.questions;
        let varies = |position: &&usize| !questions[version.order[**position]].selection.is_fixed();
        form.redrawable = solved.iter().filter(varies).copied().collect();
        form
    }

    /// The key of the phrase that heads the page.
    pub fn notice(&self) -> &'static str {
        let is_all_done = || self.attempt.is_all_done(self.served.fields(self.student, self.issued()).count());
        match (self.phase(), self.mode) {
            (Phase::NotOpen, _) => "not_open",
            (Phase::HandedIn, _) => "handed_in",
            (Phase::Closed, _) if self.attempt.counts() => "closed_with_answers",
            (Phase::Closed, _) => "closed",
            (Phase::Open, Mode::Quiz) => "about_quiz",
            (Phase::Open, Mode::Practice { .. }) if is_all_done() => "all_done",
            (Phase::Open, Mode::Practice { .. }) => "about_practice",
        }
    }
}
