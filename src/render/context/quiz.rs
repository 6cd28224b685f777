//! The feedback on a quiz, in which each question, or even each part, has a variant of its own.

use super::Pages;
use super::fields::Group;
use crate::base::diagnostic::Result;
use crate::grade::Marked;
use crate::packet::Version;

impl Pages<'_> {
    /// `marks` are in the sheet's order. Parts that came from different variants stand apart.
    pub(super) fn drawn_groups(&self, marks: &[&Marked]) -> Result<Vec<Group>> {
        let questions = &self.packet.sheet.questions;
        let index = |marked: &Marked| {
            questions.iter().position(|question| question.parts.iter().any(|asked| asked.label == *marked.slot.label))
        };
        let (mut groups, mut section) = (Vec::<Group>::new(), None);
        for run in marks.chunk_by(|a, b| a.slot.source == b.slot.source && index(a) == index(b)) {
            let (Some(index), source) = (index(run[0]), &self.packet.versions[run[0].slot.source]) else { continue };
            let unshuffled = Version {
                code: source.code.clone(),
                drawn_for: crate::packet::DrawnFor::Shared(1),
                instances: source.instances.clone(),
                options: source.options.clone(),
                order: (0..questions.len()).collect(),
                retakes: Vec::new(),
            };
            let mut group = self.group(&unshuffled, &[index])?;
            let own = unshuffled.parts(&self.packet.sheet, index);
            let own: Vec<_> =
                own.filter(|printed| run.iter().any(|marked| *marked.slot.label == printed.label)).collect();
            if own.len() < questions[index].parts.len() {
                let mut before = None;
                let part = |printed: crate::packet::Printed| {
                    let before = before.replace(printed.asked.part);
                    self.part(printed, before, 1)
                };
                group.questions[0].parts = own.into_iter().map(part).collect();
            }
            if section.replace(questions[index].section) == Some(questions[index].section) {
                (group.heading, group.instructions) = Default::default();
            }
            groups.push(group);
        }
        Ok(groups)
    }
}
