//! Sets Typst sources as PDF. With no date in them, the same source gives the same bytes.

mod flaws;
mod marks;
mod numbers;
mod two_up;
mod world;

use flaws::Flaw;
use indexmap::IndexMap;
use typst::WorldExt;
use typst::diag::{SourceDiagnostic, SourceResult};
use typst::foundations::Bytes;
use typst::syntax::{DiagSpan, Source, Span};
use typst_layout::PagedDocument;
use typst_pdf::PdfOptions;
use world::{Fonts, World};

use super::coding::{CodedFile, CodedPaper};
use super::layout::{Layouts, template_remedy};
use super::typst::{Manuscript, string};
use crate::base::diagnostic::{Diagnostic, Place, Result, error, shortened, warning};
use crate::base::yaml::Scalar;
use crate::packet::{Page, PaperSize};
use crate::scan::PrintedPage;
use crate::scan::code::Code;

/// How many different flaws are told.
const TOLD: usize = 8;

/// What is made of a document once it is laid out.
struct Export<T> {
    write: fn(&PagedDocument, &PdfOptions) -> SourceResult<T>,
    /// For how many more documents Typst remembers the layout, which is most of its memory.
    remembered: usize,
}

const PDF: Export<Vec<u8>> = Export { write: typst_pdf::pdf, remembered: 0 };

/// One preview differs little from the one before.
const PICTURES: Export<Vec<String>> = Export {
    write: |document, _| Ok(document.pages().iter().map(|page| typst_svg::svg(page, &Default::default())).collect()),
    remembered: 4,
};

struct Typeset<T> {
    document: PagedDocument,
    written: T,
    /// Empty unless they are to be scanned.
    pages: Vec<(Code, PrintedPage)>,
}

fn typeset<T>(
    world: &World,
    export: &Export<T>,
    papers: &[CodedPaper],
    two_up: Option<PaperSize>,
) -> SourceResult<Typeset<T>> {
    let document = typst::compile::<PagedDocument>(world).output?;
    typst::comemo::evict(export.remembered);
    let (document, pages) = marks::marked(numbers::numbered(document), papers);
    let written = match two_up {
        // Tags would run across the two papers of a page.
        Some(paper) => {
            (export.write)(&two_up::imposed(&document, paper), &PdfOptions { tagged: false, ..Default::default() })
        }
        None => (export.write)(&document, &PdfOptions::default()),
    };
    Ok(Typeset { written: written?, document, pages })
}

/// A picture on a page of its own size, for LaTeX to include.
pub fn svg_as_pdf(svg: &[u8]) -> Result<Vec<u8>> {
    let source = Source::detached("#set page(width: auto, height: auto, margin: 0pt)\n#image(\"a.svg\")");
    let world = World { source, files: &[("a.svg".to_owned(), svg.to_vec())].into(), fonts: &Fonts::bundled() };
    let failed = |message: &str| error!("this picture cannot be printed: {message}").hint("save it as PNG");
    typeset(&world, &PDF, &[], None)
        .map(|typeset| typeset.written)
        .map_err(|errors| failed(errors.first().map_or("", |error| &error.message)))
}

/// One flaw of each kind is told for each line that a user wrote.
#[derive(PartialEq, Eq, Hash)]
struct Complaint {
    is_about_a_font: bool,
    /// The name of the file, and the line in it.
    line: Option<(String, usize)>,
}

/// Sets some manuscripts in the same fonts, and gathers what is amiss on their pages.
pub struct Typesetter<'a> {
    layouts: &'a Layouts,
    /// Where a character was typed.
    place_of: &'a dyn Fn(char) -> Option<Place>,
    fonts: Fonts,
    /// Of the font that the sheet names.
    family: Option<String>,
    complaints: IndexMap<Complaint, Diagnostic>,
}

impl<'a> Typesetter<'a> {
    /// `files` are those of the named font, unless it is an installed one.
    pub fn new(
        layouts: &'a Layouts,
        page: &Page,
        files: &[Vec<u8>],
        place_of: &'a dyn Fn(char) -> Option<Place>,
    ) -> Result<Self> {
        let mut fonts = Fonts::bundled();
        let found = page.font.as_ref().map(|name| family(name, files, &mut fonts)).transpose();
        let family = if page.may_lack_font { found.unwrap_or_default() } else { found? };
        Ok(Self { layouts, place_of, fonts, family, complaints: IndexMap::new() })
    }

    pub fn pdf(&mut self, manuscript: &Manuscript) -> Result<(Vec<u8>, CodedFile)> {
        self.set(manuscript, &PDF)
    }

    /// Each page as SVG.
    pub fn pictures(&mut self, manuscript: &Manuscript) -> Result<Vec<String>> {
        self.set(manuscript, &PICTURES).map(|(pictures, _)| pictures)
    }

    pub fn warnings(self) -> Vec<Diagnostic> {
        self.complaints.into_values().take(TOLD).collect()
    }

    fn set<T>(&mut self, manuscript: &Manuscript, export: &Export<T>) -> Result<(T, CodedFile)> {
        let unusual: hashbrown::HashSet<char> = manuscript.text.chars().filter(|c| !c.is_ascii()).collect();
        if !unusual.into_iter().all(|c| self.fonts.covers(c)) {
            self.fonts.add_installed();
        }
        let family = self.family.as_ref().map(|family| format!("{},", string(family))).unwrap_or_default();
        let source = Source::detached(format!("#let named-fonts = ({family})\n{}", manuscript.text));
        let world = World { source, files: &manuscript.files, fonts: &self.fonts };
        let lines = Lines { world: &world, manuscript };
        let Typeset { document, written, pages } = typeset(&world, export, &manuscript.papers, manuscript.two_up)
            .map_err(|errors| lines.failure(errors.first(), self.layouts))?;
        let coded = CodedFile { name: manuscript.name.clone(), pages };
        coded.check(&manuscript.papers)?;
        let line_of = |span: Span| lines.number_of(span.into());
        for (flaw, (page, text)) in flaws::find(&document, manuscript.two_up.is_some(), &line_of) {
            let place = match flaw {
                Flaw::Missing(c) => (self.place_of)(c),
                Flaw::TooWide(line) => line.and_then(|line| lines.place_of(line)),
            };
            let complaint = Complaint {
                is_about_a_font: matches!(flaw, Flaw::Missing(_)),
                line: place.as_ref().map(|place| (place.source().name.clone(), place.line_number())),
            };
            let seen = format!("see page {page} of {}, at \"{}\"", manuscript.name, shortened(&text, 40));
            self.complaints.entry(complaint).or_insert_with(|| described(flaw, place).note(seen));
        }
        Ok((written, coded))
    }
}

/// Traces the lines of a Typst source back to what a user wrote.
struct Lines<'a> {
    world: &'a World<'a>,
    manuscript: &'a Manuscript,
}

impl Lines<'_> {
    fn number_of(&self, span: DiagSpan) -> Option<usize> {
        self.world.source.lines().byte_to_line(self.world.range(span)?.start)
    }

    fn text_of(&self, number: usize) -> &str {
        let source = &self.world.source;
        source.lines().line_to_range(number).map_or("", |range| &source.text()[range])
    }

    /// Where the text that a line defines was written.
    fn place_of(&self, number: usize) -> Option<Place> {
        let index: usize = self.text_of(number).strip_prefix("#let text-")?.split(' ').next()?.parse().ok()?;
        self.manuscript.places.get(index).cloned()
    }

    fn failure(&self, cause: Option<&SourceDiagnostic>, layouts: &Layouts) -> Diagnostic {
        let error = error!("{} cannot be typeset: {}", self.manuscript.name, cause.map_or("", |cause| &cause.message));
        let callers = cause.into_iter().flat_map(|cause| cause.trace.iter().map(|call| call.span.into()));
        let spans = cause.map(|cause| cause.span).into_iter().chain(callers);
        let numbers: Vec<usize> = spans.filter_map(|span| self.number_of(span)).collect();
        if let Some(place) = numbers.iter().find_map(|number| self.place_of(*number)) {
            return error.at(&place).hint("write this more simply, or save the picture again");
        }
        let line = numbers.first().map_or("", |number| self.text_of(*number));
        template_remedy(match layouts.place_of(line) {
            Some(place) => error.at(&place),
            None => error.note(format!("a template wrote: {}", shortened(line.trim(), 100))),
        })
    }
}

/// The family of the font that a sheet names, which is added to `fonts`.
fn family(name: &Scalar, files: &[Vec<u8>], fonts: &mut Fonts) -> Result<String> {
    let find = |fonts: &Fonts| fonts.families().find(|family| family.eq_ignore_ascii_case(&name.text)).cloned();
    let given: Vec<String> = files.iter().filter_map(|file| fonts.add(Bytes::new(file.clone()))).collect();
    if let Some(family) = given.into_iter().next().or_else(|| find(fonts)) {
        return Ok(family);
    }
    fonts.add_installed();
    find(fonts).ok_or_else(|| {
        error!("`{}` is neither a font file nor an installed font", name.text)
            .at(&name.place)
            .suggest(&name.text, fonts.families())
            .hint("install it, or put its .ttf or .otf file beside the sheet and name that")
    })
}

fn described(flaw: Flaw, place: Option<Place>) -> Diagnostic {
    let warning = match flaw {
        Flaw::Missing(c) => warning!("no font has the character {c} (U+{:04X}), so the PDF shows a box", c as u32)
            .hint("install a font that has it")
            .terminal_hint("or name a font file with `font:` in the sheet or with `--font`"),
        Flaw::TooWide(_) => warning!("a line is too wide for the page")
            .hint("break it up: a formula with `aligned`, a table into two, a long word with a space"),
    };
    place.iter().fold(warning, Diagnostic::at)
}
