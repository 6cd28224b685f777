//! Makes one set of answers out of all of a student's work that counts.

use std::cmp::Ordering;
use std::sync::Arc;

use hashbrown::HashSet;
use indexmap::IndexSet;

use super::concern::Concern;
use super::crop::{Crop, Rescan};
use super::note::{Note, Overlap};
use super::slots::Slot;
use super::work::{Body, Revision, Work};
use crate::answer::Doubt;
use crate::intake::{Entry, Submission, Texts, When};
use crate::ledger::{HandMark, Ruling, ScannedPage, Standing};
use crate::number::Decimal;
use crate::packet::{Label, Record};

/// What a student gave for one question, and any reason not to mark it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GivenAnswer {
    pub entry: Entry,
    /// An index into the merger's doubts.
    pub doubt: Option<u32>,
    /// An index into its crops.
    pub crop: Option<u32>,
}

impl GivenAnswer {
    fn plain(entry: Entry) -> Self {
        Self { entry, doubt: None, crop: None }
    }
}

/// One question of a paper, as the work is gone through.
#[derive(Clone, Copy)]
pub struct AnswerCell {
    pub answer: GivenAnswer,
    /// The first step at which something was written in it.
    pub filled: Option<usize>,
    age: Option<Age>,
}

impl AnswerCell {
    /// Some work has spoken of it, if only to call it blank.
    pub fn is_taken(&self) -> bool {
        self.age.is_some()
    }
}

/// An answer's place in time.
#[derive(Clone, Copy)]
struct Age {
    step: usize,
    when: Option<When>,
    gives_way: bool,
}

impl Age {
    /// Work whose owner is in doubt replaces nothing, nor does a draft that was left online.
    /// Timestamps decide where both have them.
    fn order(self, other: Self) -> Ordering {
        let by_time = self.when.zip(other.when).and_then(|(own, other)| own.compare(&other));
        other.gives_way.cmp(&self.gives_way).then(by_time.unwrap_or(Ordering::Equal)).then(self.step.cmp(&other.step))
    }
}

struct Offer {
    /// Among the paper's slots.
    position: usize,
    answer: GivenAnswer,
    age: Age,
    filled: usize,
}

pub struct Merger<'a> {
    /// The labels that the versions print, and those on the sheet.
    labels: Vec<&'a Label>,
    items: Vec<&'a Label>,
    decimal: Decimal,
    /// The ids that decisions name.
    decided: HashSet<String>,
    pub texts: Texts,
    pub doubts: IndexSet<Doubt>,
    pub crops: Vec<Arc<Crop>>,
}

fn position(slots: &[Slot], label: &Label, usual: usize) -> Option<usize> {
    if slots.get(usual).is_some_and(|slot| slot.label == label) {
        return Some(usual);
    }
    slots.iter().position(|slot| slot.label == label)
}

impl<'a> Merger<'a> {
    pub fn new(record: &'a Record, texts: Texts, decisions: &[Standing]) -> Self {
        Self {
            labels: record.labels(),
            items: record.items(),
            decimal: record.conventions.decimal,
            decided: decisions.iter().map(|standing| standing.decision.target.id.clone()).collect(),
            texts,
            doubts: IndexSet::new(),
            crops: Vec::new(),
        }
    }

    /// A cell for each slot. A later answer takes the place of an earlier one, but a blank erases
    /// nothing. Two different answers that came together are for the teacher to choose between.
    pub fn cells(&mut self, counted: &[&Work], slots: &[Slot], name: &str, notes: &mut Vec<Note>) -> Vec<AnswerCell> {
        let blank = AnswerCell { answer: GivenAnswer::plain(Entry::BLANK), filled: None, age: None };
        let mut cells = vec![blank; slots.len()];
        let mut offers = Vec::with_capacity(slots.len());
        for work in counted {
            let mut stray = Vec::new();
            match work.body {
                Body::Row(row) => {
                    self.doubt_variants(row.submission, slots, &mut cells);
                    self.offer_row(work, row.submission, slots, &mut offers, &mut stray);
                }
                Body::ByHand(marks) => self.offer_marks(work, marks, slots, &mut offers, &mut stray),
                Body::Online { drafts, .. } => self.offer_online(work, drafts, slots, &mut offers, &mut stray),
                Body::Page { page, .. } => self.offer_page(work.step, page, slots, &mut offers, &mut stray),
            }
            let concerns = stray.into_iter().map(|label| Concern::NoSuchQuestion { name: name.into(), label });
            notes.extend(concerns.map(|concern| Note::Row { origin: work.origin(), concern }));
        }
        offers.sort_by_key(|offer| offer.age.step);
        let overlap = offers.into_iter().filter_map(|offer| self.take(&mut cells[offer.position], offer)).max();
        if counted.iter().any(|work| work.page().is_some()) {
            for cell in cells.iter_mut().filter(|cell| !cell.is_taken()) {
                cell.answer.doubt = Some(self.number(Doubt::PageMissing));
            }
        }
        let overlap = overlap.or(has_repeat(counted).then_some(Overlap::Agree));
        if let Some(overlap) = overlap
            && counted.iter().any(|work| work.row().is_some())
        {
            let origins = IndexSet::<String>::from_iter(counted.iter().map(|work| work.origin()));
            notes.push(Note::SeveralPlaces { name: name.into(), origins: Vec::from_iter(origins), overlap });
        }
        cells
    }

    fn number(&mut self, doubt: Doubt) -> u32 {
        self.doubts.insert_full(doubt).0 as u32
    }

    /// A variant may be in doubt though nothing is written for it.
    fn doubt_variants(&mut self, row: &Submission, slots: &[Slot], cells: &mut [AnswerCell]) {
        for drawn in &row.drawn {
            if let Some(doubt) = &drawn.doubt
                && let Some(position) = slots.iter().position(|slot| slot.item == drawn.label as usize)
            {
                cells[position].answer.doubt = Some(self.number(doubt.clone()));
            }
        }
    }

    fn offer_row(
        &mut self,
        work: &Work,
        row: &Submission,
        slots: &[Slot],
        offers: &mut Vec<Offer>,
        stray: &mut Vec<Label>,
    ) {
        let of_place = work.place.concerns.iter().find_map(Concern::doubt);
        let gives_way = of_place.is_some();
        let of_row = of_place.or(row.doubt.clone()).map(|doubt| self.number(doubt));
        for &(index, entry) in &row.entries {
            let label = if row.is_quiz() { self.items[index as usize] } else { self.labels[index as usize] };
            let Some(position) = position(slots, label, index as usize) else {
                // A list of misses marks every label, whether or not this paper has it.
                if !entry.is_verdict() {
                    stray.push(label.clone());
                }
                continue;
            };
            let of_variant = row.drawn.iter().find(|drawn| drawn.label == index).and_then(|drawn| drawn.doubt.clone());
            let doubt = of_row.or_else(|| of_variant.map(|doubt| self.number(doubt)));
            let revision = work.age(index);
            let age = Age { step: revision.step, when: row.when, gives_way };
            offers.push(Offer {
                position,
                answer: GivenAnswer { entry, doubt, crop: None },
                age,
                filled: revision.filled,
            });
        }
    }

    fn offer_marks(
        &mut self,
        work: &Work,
        marks: &[(Label, HandMark)],
        slots: &[Slot],
        offers: &mut Vec<Offer>,
        stray: &mut Vec<Label>,
    ) {
        for (usual, (label, mark)) in marks.iter().enumerate() {
            let Some(position) = position(slots, label, usual) else {
                stray.push(label.clone());
                continue;
            };
            let entry = match mark {
                HandMark::Right => Entry::Right,
                HandMark::Missed => Entry::Missed,
                HandMark::Blank => Entry::BLANK,
                HandMark::Points(points) => Entry::Points(self.texts.add(&Ruling::Points(points.clone()).to_string())),
            };
            let age = Age { step: work.step, when: None, gives_way: false };
            offers.push(Offer { position, answer: GivenAnswer::plain(entry), age, filled: work.step });
        }
    }

    /// Each answer's last try. Earlier ones are looked at once that has been marked.
    fn offer_online(
        &mut self,
        work: &Work,
        drafts: &[Label],
        slots: &[Slot],
        offers: &mut Vec<Offer>,
        stray: &mut Vec<Label>,
    ) {
        for (index, (label, tries)) in work.online().unwrap_or_default().iter().enumerate() {
            let (Some(position), Some(last)) = (position(slots, label, index), tries.last()) else {
                stray.push(label.clone());
                continue;
            };
            let Revision { filled, step, .. } = work.age(index as u32);
            let answer = GivenAnswer::plain(Entry::Typed(self.texts.add(last)));
            let age = Age { step, when: None, gives_way: drafts.contains(label) };
            offers.push(Offer { position, answer, age, filled });
        }
    }

    fn offer_page(
        &mut self,
        step: usize,
        scanned: &ScannedPage,
        slots: &[Slot],
        offers: &mut Vec<Offer>,
        stray: &mut Vec<Label>,
    ) {
        let Some(page) = scanned.reading() else { return };
        for reading in &page.fields {
            let Some(position) = position(slots, &reading.label, 0) else {
                stray.push(reading.label.clone());
                continue;
            };
            let answer = GivenAnswer {
                entry: Entry::Typed(self.texts.add(&self.decimal.text(&reading.text))),
                doubt: reading.doubt.map(|doubt| self.number(Doubt::Scan(doubt))),
                crop: Some(self.crops.len() as u32),
            };
            self.crops.push(Arc::new(Crop::of(scanned, page, reading)));
            offers.push(Offer { position, answer, age: Age { step, when: None, gives_way: false }, filled: step });
        }
    }

    /// What happens where a cell has an answer already, and that or the offer is from a scan. `None`
    /// leaves it to the rules for any work.
    fn rescan(&self, cell: &AnswerCell, offer: &Offer) -> Option<Rescan> {
        let came_together = cell.age?.step == offer.age.step;
        let is_by_hand = cell.answer.entry.is_verdict() || matches!(cell.answer.entry, Entry::Points(_));
        match [cell.answer.crop, offer.answer.crop].map(|crop| Some(&self.crops[crop? as usize])) {
            [Some(old), Some(new)] => Some(old.beside(new, self.decided.contains(&old.id), came_together)),
            [None, Some(new)] if new.reading.is_blank() || (is_by_hand && new.reading.doubt.is_some()) => {
                Some(Rescan::EarlierStays)
            }
            [Some(old), None] if old.reading.is_blank() => Some(Rescan::LaterCounts),
            _ => None,
        }
    }

    /// Says what happened if the cell had another answer.
    fn take(&mut self, cell: &mut AnswerCell, offer: Offer) -> Option<Overlap> {
        match self.rescan(cell, &offer) {
            Some(Rescan::EarlierStays) => return None,
            Some(Rescan::LaterCounts) => cell.age = None,
            Some(Rescan::Conflict) => {
                cell.answer = GivenAnswer { doubt: Some(self.number(Doubt::ScansDiffer)), ..offer.answer };
                return None;
            }
            None => {}
        }
        let old = cell.answer;
        let new = offer.answer;
        let is_written = new.entry.text() != Entry::BLANK.text();
        if is_written {
            cell.filled = Some(cell.filled.map_or(offer.filled, |filled| filled.min(offer.filled)));
        }
        let taken = AnswerCell { answer: new, age: Some(offer.age), ..*cell };
        let Some(age) = cell.age else {
            *cell = taken;
            return None;
        };
        let is_same = old.entry == new.entry || (is_written && old.entry.text() == new.entry.text());
        let is_news = !is_same && old.entry != Entry::BLANK && age.gives_way == offer.age.gives_way;
        match offer.age.order(age) {
            Ordering::Greater => *cell = taken,
            Ordering::Less => {}
            // A cell of its own overrules a list of misses in the same row.
            Ordering::Equal
                if (is_written || new.entry == Entry::LeftBlank)
                    && matches!(old.entry, Entry::Right | Entry::Missed) =>
            {
                *cell = taken;
                return None;
            }
            Ordering::Equal if is_same => cell.answer.doubt = old.doubt.or(new.doubt),
            Ordering::Equal => {
                let both = [old.entry, new.entry].map(|entry| self.texts.get(entry.text())).join(" | ");
                let doubt = if age.gives_way { old.doubt } else { Some(self.number(Doubt::SeveralAnswers)) };
                cell.answer = GivenAnswer { entry: Entry::Typed(self.texts.add(&both)), doubt, crop: None };
                return Some(Overlap::Conflict);
            }
        }
        is_news.then_some(Overlap::LaterCounts)
    }
}

/// Whether one file has the same row twice.
fn has_repeat(counted: &[&Work]) -> bool {
    let is_repeat = |(one, other): (&Submission, &Submission)| one.file == other.file && one.entries == other.entries;
    counted.windows(2).any(|pair| pair[0].submission().zip(pair[1].submission()).is_some_and(is_repeat))
}
