//! One answer on a scanned page, and which of two scans of it counts.

use crate::base::digest::digest;
use crate::ledger::ScannedPage;
use crate::scan::{Bounds, PageReading, Reading};

pub struct Crop {
    /// Names it in the review list, whoever's it turns out to be. Decisions keep these ids, so how
    /// they are made must never change.
    pub id: String,
    pub picture: String,
    /// Within its paper.
    pub page: usize,
    /// What the picture spans.
    pub paper: Bounds,
    pub reading: Reading,
}

/// What becomes of an answer whose page is scanned again.
#[derive(Debug, PartialEq)]
pub enum Rescan {
    EarlierStays,
    LaterCounts,
    Conflict,
}

impl Crop {
    pub(super) fn of(scanned: &ScannedPage, page: &PageReading, reading: &Reading) -> Self {
        Self {
            id: format!("r{}", digest(format!("{}\n{}", scanned.picture, reading.label), 5)),
            picture: scanned.picture.clone(),
            page: page.page,
            paper: page.paper,
            reading: reading.clone(),
        }
    }

    /// A whole pile may well be scanned again for one late paper, and that must not undo the
    /// teacher's review. `is_decided` is whether the teacher has decided on this one.
    pub(super) fn beside(&self, later: &Self, is_decided: bool, came_together: bool) -> Rescan {
        let was_clear = self.reading.doubt.is_none();
        let is_clear = later.reading.doubt.is_none();
        let is_same = self.reading.text == later.reading.text;
        if later.reading.is_blank() {
            Rescan::EarlierStays
        } else if self.reading.is_blank() {
            Rescan::LaterCounts
        } else if (is_same && was_clear) || (is_decided && (is_same || !is_clear)) {
            Rescan::EarlierStays
        } else if came_together && was_clear {
            Rescan::Conflict
        } else {
            Rescan::LaterCounts
        }
    }
}
