//! Errors and warnings as a page shows them.

use serde::Serialize;
use ts_rs::TS;

use crate::base::diagnostic::{Diagnostic, Place};

#[derive(Clone, Serialize, TS)]
pub struct Message {
    pub text: String,
    pub place: Option<Excerpt>,
    pub remarks: Vec<String>,
}

#[derive(Clone, Serialize, TS)]
pub struct Excerpt {
    pub file: String,
    pub line: usize,
    /// The line's text before, at and after the place.
    pub excerpt: [String; 3],
}

impl Message {
    pub fn of(diagnostic: &Diagnostic) -> Self {
        Self {
            text: diagnostic.message().into(),
            place: diagnostic.place().map(Excerpt::of),
            remarks: diagnostic.remarks().cloned().collect(),
        }
    }

    pub fn all(diagnostics: &[Diagnostic]) -> Vec<Self> {
        diagnostics.iter().map(Self::of).collect()
    }
}

impl Excerpt {
    fn of(place: &Place) -> Self {
        let text = &place.source().text;
        let range = place.range();
        let line_start = text[..range.start].rfind('\n').map_or(0, |end| end + 1);
        let line_end = text[range.start..].find('\n').map_or(text.len(), |end| range.start + end);
        let end = range.end.min(line_end);
        Self {
            file: place.source().name.clone(),
            line: place.line_number(),
            excerpt: [line_start..range.start, range.start..end, end..line_end].map(|cut| text[cut].into()),
        }
    }
}
