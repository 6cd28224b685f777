//! Writes a packet out. Each format has a writer with its own escaping; the layout is Tera's.

mod context;
pub mod grids;
mod latex;
mod latex_chars;
mod layout;
pub mod markdown;

pub use layout::{Layouts, built_in_templates};

use indexmap::IndexSet;

use crate::diagnostic::{Diagnostic, Result, shortened, warning};
use crate::number::Rational;
use crate::packet::Packet;
use crate::text::{Document, Inline};
use context::Pages;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum)]
pub enum Format {
    /// Markdown with $…$ maths
    #[value(alias = "markdown")]
    Md,
    /// LaTeX, for pdflatex or xelatex
    #[value(alias = "latex")]
    Tex,
}

impl Format {
    pub const ALL: [Self; 2] = [Self::Md, Self::Tex];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Md => "md",
            Self::Tex => "tex",
        }
    }

    fn document(self, document: &Document) -> String {
        match self {
            Self::Md => markdown::run_in(document),
            Self::Tex => latex::document(document),
        }
    }

    /// Inlines that may stand in a table's cell.
    fn inlines(self, inlines: &[Inline]) -> String {
        match self {
            Self::Md => markdown::cell(inlines),
            Self::Tex => latex::inlines(inlines),
        }
    }

    fn text(self, text: &str) -> String {
        self.inlines(&[Inline::Text(text.into())])
    }
}

/// A file to write: its path within the packet's folder, and its contents.
pub type File = (String, String);

/// The worksheets, key and solutions in some formats. `each` adds a worksheet file per paper.
pub fn documents(
    packet: &Packet,
    formats: &[Format],
    layouts: &Layouts,
    each: bool,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<File>> {
    let papers = packet.papers();
    // Each job is one context, and the files that are made from it with their layouts.
    let mut jobs = vec![
        (None, vec![("keys/key".to_owned(), "key"), ("keys/solutions".into(), "solutions")]),
        (Some(&papers[..]), vec![("handouts/worksheets".into(), "worksheets")]),
    ];
    for (index, paper) in papers.iter().enumerate().filter(|_| each) {
        let name = paper.0.map_or("version".into(), |student| file_name(&student.name));
        let path = format!("handouts/each/{:03}-{name}-{}", index + 1, file_name(&paper.1.code));
        jobs.push((Some(std::slice::from_ref(paper)), vec![(path, "worksheets")]));
    }
    let jobs: Vec<_> = jobs.iter().flat_map(|job| formats.iter().map(move |format| (job, *format))).collect();
    let rendered = crate::parallel::in_order(&jobs, |((papers, files), format)| {
        let (pages, extension) = (Pages::new(packet, *format), format.extension());
        let context =
            layouts.context(&papers.map_or_else(|| pages.with_answers(), |papers| pages.without_answers(papers)))?;
        let file = |(path, layout): &(String, &str)| {
            let mut text = layouts.render(&format!("{layout}.{extension}"), &context)?;
            let missing =
                if *format == Format::Tex { latex_chars::declare_missing(&mut text) } else { IndexSet::new() };
            Ok(((format!("{path}.{extension}"), text), missing))
        };
        files.iter().map(file).collect::<Result<Vec<_>>>()
    })?;
    let (files, missing): (Vec<File>, Vec<IndexSet<char>>) = rendered.into_iter().flatten().unzip();
    let missing = String::from_iter(missing.into_iter().flatten().collect::<IndexSet<char>>());
    if !missing.is_empty() {
        let warning = warning!("LaTeX's usual fonts lack these characters: {}", shortened(&missing, 40));
        let hint = "use xelatex, with a font that has them in your own preamble.tex (`setwright new templates`)";
        warnings.push(warning.note("pdflatex prints a stand-in for each").hint(hint));
    }
    Ok(files)
}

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
