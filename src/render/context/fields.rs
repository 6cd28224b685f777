//! The fields that templates see. docs/templates.md lists them.

use indexmap::IndexMap;
use serde::Serialize;

use crate::packet::PaperSize;
use crate::scan::Bounds;

#[derive(Serialize)]
pub struct Context {
    pub title: String,
    pub instructions: String,
    pub language: &'static str,
    pub words: Words,
    /// The same for each language that a paper has.
    pub languages: IndexMap<&'static str, Words>,
    /// Those that answers.js says, as the inside of a JavaScript string of JSON.
    pub script_words: String,
    pub page: PageFields,
    pub contest: Option<ContestFields>,
    pub papers: Vec<GivenPaper>,
    /// For Typst, the definitions that the other fields refer to; for HTML, the maths font.
    pub resources: String,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum GivenPaper {
    Whole(Box<PaperFields>),
    /// As JSON, which only the built-in templates unpack.
    Packed(Box<str>),
}

/// The fixed words of a page, by their keys in the language's file.
pub type Words = IndexMap<&'static str, String>;

#[derive(Serialize)]
pub struct PageFields {
    pub paper: PaperSize,
    pub columns: usize,
    pub large_print: bool,
    /// Its parts have fields, to be scanned.
    pub scan: bool,
    /// Those are on an answer sheet.
    pub answer_sheet: bool,
    pub single_sided: bool,
    /// It is half of a sheet.
    pub two_up: bool,
    pub spread: bool,
    /// Every question has a tier.
    pub drill: bool,
    /// It is a worksheet with its answers.
    pub filled: bool,
}

#[derive(Serialize)]
pub struct PaperFields {
    pub language: &'static str,
    /// These three are the template's own, in the paper's language.
    pub title: String,
    pub instructions: String,
    pub contest: Option<ContestFields>,
    /// One on a worksheet, or none; in keys, everyone who has the version.
    pub students: Vec<String>,
    pub code: String,
    /// In solutions: where to find what this version shares with others.
    pub note: String,
    pub points: String,
    /// In feedback.
    pub score: String,
    pub parts: usize,
    /// Those of its fields, each once.
    pub shapes: Vec<&'static str>,
    pub groups: Vec<GroupFields>,
    /// In feedback.
    pub own_pages: Vec<OwnPageFields>,
}

/// A student's scanned page. Its measures are in millimetres.
#[derive(Serialize)]
pub struct OwnPageFields {
    /// A path, or in HTML the picture itself as an address.
    pub picture: String,
    pub paper: Bounds,
    pub marks: Vec<PlacedMarkFields>,
}

#[derive(Serialize)]
pub struct PlacedMarkFields {
    pub place: Bounds,
    pub worth: String,
    #[serde(flatten)]
    pub mark: MarkFields,
}

/// Questions in a row that share their section and their instruction.
#[derive(Serialize)]
pub struct GroupFields {
    /// The section's, where it starts.
    pub heading: String,
    pub instructions: String,
    pub instruction: String,
    pub new_page: bool,
    /// Where it starts a sheet that is collected alone, what that is worth.
    pub own_sheet: String,
    pub columns: usize,
    /// About how many characters of a line no brief question needs for itself and its field.
    pub spare: usize,
    pub questions: Vec<QuestionFields>,
}

#[derive(Serialize)]
pub struct QuestionFields {
    pub number: usize,
    /// Empty for a problem that has only an id, and in a drill.
    pub title: String,
    pub statement: String,
    pub figure: String,
    /// For the projector: the figure before its answer was drawn in.
    pub unsolved_figure: String,
    /// Its problem has tiers.
    pub drill: bool,
    pub points: String,
    /// It is short enough to share a line with its answer.
    pub brief: bool,
    /// It, or another in its row, may be taller than a page.
    pub tall: bool,
    pub parts: Vec<PartFields>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub insight: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub solution: Option<String>,
}

#[derive(Serialize)]
pub struct PartFields {
    pub label: String,
    /// Empty where the question has one part.
    pub letter: String,
    /// Empty where it would repeat the part before.
    pub setting: String,
    pub ask: String,
    /// It is answered in the blank of `ask`.
    pub blank: bool,
    /// On a worksheet in HTML: `ask` with a box to type in, in that blank.
    pub ask_with_input: String,
    pub hint: String,
    pub options: Vec<ChoiceFields>,
    /// How many options fit on a line.
    pub across: usize,
    /// An option has a fraction, so their rows need more height.
    pub fractions: bool,
    pub unit: String,
    pub points: String,
    pub space: u32,
    /// The answer is likely to need a whole line.
    pub long: bool,
    /// `ask` is a word or two, which can share the answer's line.
    pub short: bool,
    /// The teacher marks it, so it has no answer line.
    pub manual: bool,
    pub field: Option<FieldFields>,
    pub mark: Option<MarkFields>,
    #[serde(flatten)]
    pub key: Option<KeyFields>,
}

#[derive(Serialize)]
pub struct FieldFields {
    /// `bubbles`, `boxes`, `fraction` or `area`.
    pub shape: &'static str,
    /// Of its bubbles, or of the boxes in a row.
    pub count: usize,
}

#[derive(Serialize)]
pub struct ChoiceFields {
    pub letter: String,
    pub text: String,
}

#[derive(Serialize)]
pub struct KeyFields {
    pub answer: String,
    /// In the filled key and a contest's: the answer without its unit, or its option's letter.
    pub written: String,
    /// That of the right option.
    pub right: String,
    /// In a contest's key: what goes into the boxes of its field, with `/` between two rows.
    pub boxed: String,
    /// What a marker should know about it.
    pub note: String,
    pub solution: String,
    pub rubric: String,
    /// About how many characters the answer and its note take.
    pub width: usize,
}

#[derive(Serialize)]
pub struct ContestFields {
    pub minutes: Option<u64>,
    /// "25 questions in 75 minutes"
    pub length: String,
    pub rules: String,
    /// In sentences.
    pub scoring: Vec<String>,
    /// Or else each section is answered on its own sheet.
    pub answer_sheet: bool,
}

/// How a student did on one part.
#[derive(Serialize)]
pub struct MarkFields {
    /// Empty if it was blank, or marked on paper.
    pub given: String,
    pub verdict: &'static str,
    /// The verdict in a word or two.
    pub outcome: &'static str,
    pub points: String,
    pub reason: String,
}
