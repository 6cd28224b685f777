//! Writes a packet out. Each format has a writer with its own escaping; the layout is Tera's.

mod context;
pub mod docx;
pub mod gradebooks;
pub mod grids;
mod html;
mod jobs;
mod latex;
mod layout;
pub mod markdown;
mod package;
#[cfg(feature = "pdf")]
mod pdf;
mod press;
pub mod preview;
mod quiz;
mod report;
mod svg;
pub mod typst;
mod writer;

pub use jobs::{Job, feedback, handouts, keys};
pub use layout::{Layouts, built_in_templates, is_template};
pub use press::Press;
pub use quiz::made_options;
pub use report::report;

use crate::number::Rational;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Format {
    /// Ready to print
    Pdf,
    /// One file that students can type their answers into
    Html,
    /// Markdown with $…$ maths
    #[value(alias = "markdown")]
    Md,
    /// LaTeX, for pdflatex or xelatex
    #[value(alias = "latex")]
    Tex,
    /// Word, with equations and figures that can be edited
    #[value(alias = "word")]
    Docx,
    /// A question bank for Moodle, with every version's questions
    Moodle,
    /// A quiz for Canvas, with every version's questions
    #[value(alias = "canvas")]
    Qti,
}

impl Format {
    pub const ALL: [Self; 7] = [Self::Pdf, Self::Html, Self::Md, Self::Tex, Self::Docx, Self::Moodle, Self::Qti];
    pub const USUAL: &[&str] =
        if cfg!(feature = "pdf") { &["pdf", "html", "md", "tex"] } else { &["html", "md", "tex"] };

    pub fn extension(self) -> &'static str {
        ["pdf", "html", "md", "tex", "docx", "xml", "zip"][self as usize]
    }

    /// The file that every packet in this format has. A quiz holds answers, so it is among the keys.
    pub fn main_file(self) -> String {
        let stem = match self {
            Self::Moodle => "keys/moodle",
            Self::Qti => "keys/canvas-qti",
            _ => "handouts/worksheets",
        };
        format!("{stem}.{}", self.extension())
    }

    fn platform(self) -> Option<quiz::Platform> {
        match self {
            Self::Moodle => Some(quiz::Platform::Moodle),
            Self::Qti => Some(quiz::Platform::Canvas),
            _ => None,
        }
    }

    pub fn is_quiz(self) -> bool {
        self.platform().is_some()
    }
}

/// A file to write: its path within the packet's folder, and its contents.
pub type File = (String, Vec<u8>);

/// A name reduced to letters and digits, which is safe on every file system.
pub fn file_name(name: &str) -> String {
    let words: Vec<String> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).map(str::to_owned).collect();
    words.join("-").chars().take(40).collect()
}

/// Points as a teacher writes them: `2`, `1.5`, and at most two places.
pub fn points(points: &Rational) -> String {
    let rounded = points.round(2);
    rounded.to_places(rounded.decimal_places().unwrap_or(2))
}
