//! What was seen on a page. The ledger keeps these, so that nothing is ever read twice.

use kurbo::Rect;
use serde::{Deserialize, Serialize};

use super::geometry::Bounds;
use crate::answer::ScanDoubt;
use crate::packet::Label;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Found {
    Page(PageReading),
    Blank,
    /// Too few of its corner marks were found.
    NoMarks,
    NoCode,
    /// With the folder of the packet that printed it, if that is near by.
    OtherPacket(Option<String>),
    /// Why it could not be made into a picture.
    Unopened(String),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PageReading {
    pub version: String,
    /// The position of the student whose name is printed on it.
    pub student: Option<usize>,
    /// Within its paper, from 1.
    pub page: usize,
    /// Those of its paper's pages that have fields.
    pub pages: Vec<usize>,
    /// What its picture spans.
    pub paper: Bounds,
    pub fields: Vec<Reading>,
}

/// What is in one field.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Reading {
    pub label: Label,
    /// Under a doubt, only the best guess.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub text: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub doubt: Option<ScanDoubt>,
    /// What else it could plausibly say.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub others: Vec<String>,
    /// Something is written close by, which may be a correction.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_margin_note: bool,
    /// The field in the page's picture.
    pub place: Bounds,
    /// That with all that a teacher should see around it.
    pub crop: Bounds,
}

impl Reading {
    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && self.doubt.is_none()
    }
}

/// What one kind of field's reader makes of it.
#[derive(Default)]
pub struct Content {
    pub text: String,
    pub doubt: Option<ScanDoubt>,
    pub others: Vec<String>,
}

impl Content {
    pub fn doubtful(doubt: ScanDoubt) -> Self {
        Self { doubt: Some(doubt), ..Self::default() }
    }

    pub fn into_reading(self, label: Label, place: Rect, crop: Rect) -> Reading {
        let Self { text, doubt, others } = self;
        Reading { label, text, doubt, others, has_margin_note: false, place: place.into(), crop: crop.into() }
    }
}
