//! What the engine is given, and what it gives back. In a browser these pass between two modules.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::base::bytes::Bytes;
use crate::packet::PaperSize;
use crate::render::coding::CodedPaper;
use crate::scan::PrintedPage;
use crate::scan::code::Code;

/// The font that a sheet names.
#[derive(Clone, Serialize, Deserialize)]
pub struct NamedFont {
    pub name: String,
    /// An installed font has none.
    pub files: Vec<Bytes>,
    /// The usual fonts will do if it is not found.
    pub may_lack: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Output {
    Pdf,
    /// Each page as SVG.
    Pictures,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Order {
    pub source: String,
    /// No teacher's template wrote any of it.
    pub is_built_in: bool,
    /// Pictures, by their paths.
    pub files: IndexMap<String, Bytes>,
    /// Empty unless its pages are to be scanned.
    pub papers: Vec<CodedPaper>,
    /// The paper that its pages are put on, two to a side.
    pub two_up: Option<PaperSize>,
    pub output: Output,
    /// The next order goes on with the same document.
    pub has_sequel: bool,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Proof {
    /// Of these two, only the one that was ordered is filled.
    pub pdf: Bytes,
    pub pictures: Vec<String>,
    /// Empty unless they are to be scanned.
    pub pages: Vec<(Code, PrintedPage)>,
    pub blemishes: Vec<Blemish>,
}

/// Lines are those of an order's source, from 0.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Flaw {
    Missing(char),
    /// By the line that holds the text.
    TooWide(Option<usize>),
}

/// A flaw, with the number of the first page that has it and the text there.
#[derive(Serialize, Deserialize)]
pub struct Blemish {
    pub flaw: Flaw,
    pub page: usize,
    pub text: String,
}

#[derive(Serialize, Deserialize)]
pub enum Fault {
    /// The named font is none of these.
    NoSuchFont { families: Vec<String> },
    /// With the line at fault, and then those that led to it.
    Source { message: String, lines: Vec<usize> },
    /// There is no engine to set it.
    Absent,
}
