//! Scanned pages and crops, as a page shows them.

use serde::Serialize;
use ts_rs::TS;

use crate::grade::{Crop, PageIssue, PageIssueKind};
use crate::ledger::Seat;
use crate::scan::Bounds;
use crate::store::PacketFolder;

#[derive(Serialize, TS)]
pub struct CropView {
    id: String,
    /// Its page's, by its path within the packet's folder.
    picture: String,
    /// What that picture spans, and the part of it to show.
    paper: Bounds,
    part: Bounds,
}

#[derive(Serialize, TS)]
pub struct PageView {
    number: usize,
    text: String,
    need: PageNeed,
    /// By their paths within the packet's folder.
    pictures: Vec<String>,
    seat: Option<Seat>,
}

/// What the teacher can say of a page.
#[derive(Serialize, TS)]
#[serde(rename_all = "lowercase")]
enum PageNeed {
    /// Whose it is, and which page of which version.
    Everything,
    Name,
    /// Whose it is, if it is not just the same page again, or an unused one.
    Twin,
    /// Only that it is to be left out.
    Dismissal,
    /// Nothing: a page has to be scanned.
    Scan,
}

fn path(picture: &str) -> String {
    format!("{}/{picture}", PacketFolder::PICTURES)
}

impl CropView {
    pub fn of(crop: &Crop) -> Self {
        Self { id: crop.id.clone(), picture: path(&crop.picture), paper: crop.paper, part: crop.reading.crop }
    }
}

impl PageView {
    pub fn of(issue: &PageIssue) -> Self {
        let need = match issue.kind {
            PageIssueKind::NoMarks | PageIssueKind::NoCode | PageIssueKind::OtherPacket(_) => PageNeed::Everything,
            PageIssueKind::Nameless(_) => PageNeed::Name,
            PageIssueKind::Twice { .. } | PageIssueKind::AllBlank(_) => PageNeed::Twin,
            PageIssueKind::Unopened(_) => PageNeed::Dismissal,
            PageIssueKind::Missing { .. } => PageNeed::Scan,
        };
        let pictures = issue.pictures.iter().map(|picture| path(picture)).collect();
        Self { number: issue.number, text: issue.to_string(), need, pictures, seat: issue.seat.clone() }
    }
}
