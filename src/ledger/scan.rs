//! A file of scans, as it was read. It is never read again, so a new net changes no old mark.

use serde::{Deserialize, Serialize};

use crate::scan::{Found, PageReading};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Scan {
    /// No other scan and no receipt has this number.
    pub source: usize,
    /// Its path as it was given.
    pub name: String,
    /// That of its bytes.
    pub digest: String,
    pub pages: Vec<ScannedPage>,
    /// A sheet with no answers counts as handed in. Earlier releases took its student for absent.
    #[serde(default)]
    pub reads_blanks: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ScannedPage {
    /// What the teacher calls it. A packet's scanned pages are counted from 1.
    pub number: usize,
    /// Its file, and its place there.
    pub origin: String,
    /// The name of the picture that is kept of it, which its contents give. Empty if there is none.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub picture: String,
    pub found: Found,
}

impl ScannedPage {
    pub fn reading(&self) -> Option<&PageReading> {
        if let Found::Page(reading) = &self.found { Some(reading) } else { None }
    }

    /// As a note says it.
    pub fn described(&self) -> String {
        format!("scan {} ({})", self.number, self.origin)
    }
}
