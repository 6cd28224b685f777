//! A paper that is answered on a screen, where each answer may be checked as it is given.

use super::kind::{Kind, Shown};
use super::marks::ShownMark;
use super::paper::{Paper, Sitting};
use crate::answer::Verdict;
use crate::mark::Mark;
use crate::packet::Label;

/// The latest answer to a part that was checked.
pub struct CheckedAnswer {
    pub label: Label,
    pub given: String,
    pub mark: Mark,
}

impl<'a> Paper<'a> {
    /// A part has its hint after a try that was not right. The questions at the positions `solved` have their
    /// keys and solutions, and until then no reason tells anything of a key.
    pub fn on_screen(sitting: &'a Sitting<'a>, checked: &[CheckedAnswer], solved: &[usize]) -> Self {
        let sheet = &sitting.packet.sheet;
        let shown = |position| if solved.contains(&position) { Shown::ALL } else { Kind::Worksheets.shown(true) };
        let mut paper = Self::showing(sitting, &shown);
        for (position, question) in paper.groups.iter_mut().flat_map(|group| &mut group.questions).enumerate() {
            let is_solved = solved.contains(&position);
            for part in &mut question.parts {
                let answer = checked.iter().find(|answer| answer.label == part.label);
                let is_stuck = !is_solved
                    && answer.is_some_and(|answer| matches!(answer.mark.verdict, Verdict::Wrong | Verdict::Form));
                if !is_stuck && !sheet.page.hints {
                    part.hint = None;
                }
                part.mark = answer
                    .map(|answer| ShownMark::of_try(&answer.given, &answer.mark, &part.points.value, is_solved, sheet));
            }
        }
        paper
    }

    /// Leaves only its title and its student's name.
    pub fn withhold(&mut self) {
        self.groups.clear();
        self.instructions = None;
        self.cover = None;
    }
}
