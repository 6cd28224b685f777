//! The formats that a packet can be written in.

use super::paths;

/// What a quiz is written for.
#[derive(Clone, Copy, PartialEq)]
pub enum Platform {
    Moodle,
    Canvas,
}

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
    pub const USUAL: &[Self] = if cfg!(feature = "pdf") {
        &[Self::Pdf, Self::Html, Self::Md, Self::Tex]
    } else {
        &[Self::Html, Self::Md, Self::Tex]
    };

    pub fn extension(self) -> &'static str {
        ["pdf", "html", "md", "tex", "docx", "xml", "zip"][self as usize]
    }

    /// The file that every packet in this format has. A quiz holds answers, so it is among the keys.
    pub fn main_file(self) -> String {
        let stem = match self {
            Self::Moodle => paths::MOODLE,
            Self::Qti => paths::CANVAS,
            _ => paths::WORKSHEETS,
        };
        format!("{stem}.{}", self.extension())
    }

    pub(super) fn platform(self) -> Option<Platform> {
        match self {
            Self::Moodle => Some(Platform::Moodle),
            Self::Qti => Some(Platform::Canvas),
            _ => None,
        }
    }

    pub fn is_quiz(self) -> bool {
        self.platform().is_some()
    }
}
