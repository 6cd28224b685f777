//! The questions of every paper, in one list.

use std::ops::Range;

use hashbrown::HashMap;

use crate::intake::GivenVariant;
use crate::packet::{AskedRecord, Label, Record};

/// One question of one version.
#[derive(Clone, Copy)]
pub struct Slot<'r> {
    /// As in [`Scored`](super::Scored).
    pub version: usize,
    /// The recorded version that it is from.
    pub source: usize,
    /// An index into the sheet's labels.
    pub item: usize,
    /// As the version prints it.
    pub label: &'r Label,
    pub asked: &'r AskedRecord,
}

/// One version after another, each in the sheet's order, and then the attempts at a quiz.
pub struct Slots<'r> {
    record: &'r Record,
    items: Vec<&'r Label>,
    pub all: Vec<Slot<'r>>,
    ranges: Vec<Range<usize>>,
}

impl<'r> Slots<'r> {
    pub fn new(record: &'r Record) -> Self {
        let mut slots = Self { record, items: record.items(), all: Vec::new(), ranges: Vec::new() };
        let indexes: HashMap<&Label, usize> = slots.items.iter().copied().zip(0..).collect();
        for (version, recorded) in record.versions.iter().enumerate() {
            let slot = |(item, label, asked)| Slot { version, source: version, item: indexes[item], label, asked };
            slots.add(recorded.items().into_iter().map(slot).collect());
        }
        slots
    }

    fn add(&mut self, mut paper: Vec<Slot<'r>>) {
        self.ranges.push(self.all.len()..self.all.len() + paper.len());
        self.all.append(&mut paper);
    }

    /// Adds the paper that a quiz drew for one student, under the sheet's labels. Returns its version.
    pub fn add_attempt(&mut self, drawn: &[GivenVariant]) -> usize {
        let version = self.ranges.len();
        let slot = |drawn: &GivenVariant| {
            let item = drawn.label as usize;
            let label = self.items[item];
            let asked = self.record.versions[drawn.version].item(label)?;
            Some(Slot { version, source: drawn.version, item, label, asked })
        };
        let mut paper: Vec<Slot> = drawn.iter().filter_map(slot).collect();
        paper.sort_by_key(|slot| slot.item);
        self.add(paper);
        version
    }

    /// Where a version's slots are in the list.
    pub fn range(&self, version: usize) -> Range<usize> {
        self.ranges[version].clone()
    }
}
