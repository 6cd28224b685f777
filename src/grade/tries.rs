//! Counts the best of a student's tries in practice. That is the last, unless a key has been mended or an
//! earlier try needs the teacher.

use super::grades::Grades;
use super::marked::Marked;
use super::marking::Examiner;
use super::slots::Slots;
use crate::intake::Entry;
use crate::ledger::Tries;

pub struct Retried {
    /// An index into the students that are graded.
    pub student: usize,
    /// Among that student's marks.
    pub position: usize,
    pub tries: Tries,
}

impl<'r> Grades<'r> {
    pub(super) fn count_best_tries(&mut self, all: &[Retried], examiner: &Examiner<'_, 'r>, slots: &Slots) {
        for Retried { student, position, tries } in all {
            let cell = (*student, *position);
            let counted = self.mark_at(cell);
            let is_last_try = counted.is_quoted() && counted.crop.is_none() && tries.last() == Some(&counted.given);
            if !is_last_try || counted.points() == counted.worth() {
                continue;
            }
            let slot = slots.range(self.students[*student].version).start + position;
            let rank = |marked: &Marked| (marked.mark.share.clone(), marked.is_pending());
            let marks = tries.iter().map(|text| examiner.mark(slot, Entry::BLANK, text, None));
            if let Some(best) = marks.max_by_key(rank).filter(|best| rank(best) > rank(counted)) {
                self.keys.entry((best.slot.version, best.slot.item)).or_insert_with(|| examiner.key(slot));
                self.put(cell, best);
            }
        }
    }
}
