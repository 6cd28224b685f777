//! Source texts and positions in them.

use std::fmt::Debug;
use std::ops::Range;
use std::sync::Arc;

/// A named text that a user wrote.
#[derive(Debug)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    /// Drops a byte-order mark and unifies line ends, so that a file means the same everywhere.
    pub fn new(name: impl Into<String>, text: &str) -> Arc<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Arc::new(Self { name: name.into(), text })
    }

    pub fn place(self: &Arc<Self>, range: Range<usize>) -> Place {
        Place::new(self.clone()).within(range)
    }

    /// The whole of a line, counted from 1.
    pub fn line(self: &Arc<Self>, number: usize) -> Place {
        let mut lines = self.text.split_inclusive('\n');
        let start = lines.by_ref().take(number.saturating_sub(1)).map(str::len).sum();
        self.place(start..start + lines.next().map_or(0, |line| line.trim_end().len()))
    }
}

/// A piece of a source, such as one YAML value. Finding it may be slow: only reports do so.
pub trait Origin: Debug + Send + Sync {
    fn source(&self) -> &Source;

    /// The bytes of the source that hold the given bytes of the piece, or the whole piece.
    fn locate(&self, within: Option<Range<usize>>) -> Range<usize>;

    /// For a YAML value, the index of each child on the way to it. A map's keys count as children.
    fn route(&self) -> Option<&[usize]> {
        None
    }
}

impl Origin for Source {
    fn source(&self) -> &Source {
        self
    }

    fn locate(&self, within: Option<Range<usize>>) -> Range<usize> {
        within.unwrap_or(0..self.text.len())
    }
}

#[derive(Clone, Debug)]
pub struct Place {
    origin: Arc<dyn Origin>,
    within: Option<Range<usize>>,
}

impl Place {
    pub fn new(origin: Arc<dyn Origin>) -> Self {
        Self { origin, within: None }
    }

    /// Narrows the place to some bytes, counted from its start.
    pub fn within(&self, range: Range<usize>) -> Self {
        let start = self.within.as_ref().map_or(0, |outer| outer.start);
        Self { origin: self.origin.clone(), within: Some(start + range.start..start + range.end) }
    }

    pub fn source(&self) -> &Source {
        self.origin.source()
    }

    pub fn route(&self) -> Option<&[usize]> {
        self.origin.route()
    }

    /// The bytes of the piece that the place was narrowed to.
    pub fn narrowed_to(&self) -> Option<Range<usize>> {
        self.within.clone()
    }

    /// The bytes of the source, on character boundaries.
    pub fn range(&self) -> Range<usize> {
        let text = &self.source().text;
        let range = self.origin.locate(self.within.clone());
        let start = text.floor_char_boundary(range.start);
        start..text.ceil_char_boundary(range.end.min(text.len())).max(start)
    }

    /// Whether two places are the same piece, judged without searching the source.
    pub fn is(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.origin, &other.origin) && self.within == other.within
    }

    pub fn line_number(&self) -> usize {
        self.source().text[..self.range().start].matches('\n').count() + 1
    }
}
