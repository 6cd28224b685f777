//! Has Typst sources set as PDF, and traces what is amiss back to what a user wrote.

#[cfg_attr(not(feature = "pdf"), path = "absent.rs")]
mod engine;
mod order;
#[cfg(target_family = "wasm")]
mod remote;

#[cfg(not(target_family = "wasm"))]
use engine::Engine;
use indexmap::IndexMap;
use order::{Blemish, Fault, Flaw, NamedFont, Order, Output, Proof};
#[cfg(target_family = "wasm")]
use remote::Engine;
#[cfg(target_family = "wasm")]
pub use remote::Typesetting;

use super::coding::CodedFile;
use super::layout::{Layouts, template_remedy};
use super::typst::Manuscript;
use crate::base::bytes::Bytes;
use crate::base::diagnostic::{Diagnostic, Place, Result, error, shortened, warning};
use crate::base::yaml::Scalar;
use crate::packet::Page;

/// How many different flaws are told.
const TOLD: usize = 8;
/// A page in a browser cannot read the computer's own fonts.
const SEES_INSTALLED_FONTS: bool = cfg!(not(target_family = "wasm"));

/// A picture on a page of its own size, for LaTeX to include.
pub fn svg_as_pdf(svg: &[u8]) -> Result<Vec<u8>> {
    let order = Order {
        source: "#set page(width: auto, height: auto, margin: 0pt)\n#image(\"a.svg\")".into(),
        is_built_in: false,
        files: [("a.svg".to_owned(), Bytes(svg.to_vec()))].into(),
        papers: Vec::new(),
        two_up: None,
        output: Output::Pdf,
        has_sequel: false,
    };
    match Engine::new(None).set(&order) {
        Ok(proof) => Ok(proof.pdf.0),
        Err(Fault::Source { message, .. }) => {
            Err(error!("this picture cannot be printed: {message}").hint("save it as PNG"))
        }
        Err(_) => Err(error!("LaTeX cannot include an SVG file").hint("save the picture as PNG")),
    }
}

/// One flaw of each kind is told for each line that a user wrote.
#[derive(PartialEq, Eq, Hash)]
struct Complaint {
    is_about_a_font: bool,
    /// The name of the file, and the line in it.
    line: Option<(String, usize)>,
}

/// What is amiss on the pages of some documents.
#[derive(Default)]
pub struct Complaints(IndexMap<Complaint, Diagnostic>);

impl Complaints {
    pub fn add(&mut self, later: Self) {
        later.0.into_iter().for_each(|(complaint, warning)| _ = self.0.entry(complaint).or_insert(warning));
    }

    pub fn warnings(self) -> impl Iterator<Item = Diagnostic> {
        self.0.into_values().take(TOLD)
    }
}

pub struct Typeset {
    pub proof: Proof,
    pub coded: CodedFile,
    pub complaints: Complaints,
}

/// Sets some manuscripts in the same fonts.
pub struct Typesetter<'a> {
    layouts: &'a Layouts,
    /// Where a character was typed.
    place_of: &'a (dyn Fn(char) -> Option<Place> + Sync),
    font: Option<&'a Scalar>,
    engine: Engine,
}

impl<'a> Typesetter<'a> {
    /// `files` are those of the named font, unless it is an installed one.
    pub fn new(
        layouts: &'a Layouts,
        page: &'a Page,
        files: &[Vec<u8>],
        place_of: &'a (dyn Fn(char) -> Option<Place> + Sync),
    ) -> Self {
        let named = page.font.as_ref().map(|font| NamedFont {
            name: font.text.clone(),
            files: files.iter().cloned().map(Bytes).collect(),
            may_lack: page.may_lack_font,
        });
        Self { layouts, place_of, font: page.font.as_ref(), engine: Engine::new(named) }
    }

    pub fn pdf(&self, manuscript: Manuscript) -> Result<Typeset> {
        self.set(manuscript, Output::Pdf)
    }

    /// Each page as SVG. Without the feature `pdf`, there are none.
    pub fn pictures(&self, manuscript: Manuscript, warnings: &mut Vec<Diagnostic>) -> Result<Vec<String>> {
        if cfg!(not(feature = "pdf")) {
            return Ok(Vec::new());
        }
        let Typeset { proof, complaints, .. } = self.set(manuscript, Output::Pictures)?;
        warnings.extend(complaints.warnings());
        Ok(proof.pictures)
    }

    fn set(&self, manuscript: Manuscript, output: Output) -> Result<Typeset> {
        let Manuscript { name, text, places, files, papers, two_up, has_sequel } = manuscript;
        let files = files.into_iter().map(|(path, bytes)| (path, Bytes(bytes))).collect();
        let order = Order {
            source: text,
            is_built_in: self.layouts.are_built_in(".typ"),
            files,
            papers,
            two_up,
            output,
            has_sequel,
        };
        let lines = Lines { source: &order.source, places: &places };
        let mut proof = self.engine.set(&order).map_err(|fault| self.failure(fault, &name, &lines))?;
        let mut complaints = Complaints::default();
        for Blemish { flaw, page, text } in &proof.blemishes {
            let place = match *flaw {
                Flaw::Missing(c) => (self.place_of)(c),
                Flaw::TooWide(line) => line.and_then(|line| lines.place_of(line)),
            };
            let complaint = Complaint {
                is_about_a_font: matches!(flaw, Flaw::Missing(_)),
                line: place.as_ref().map(|place| (place.source().name.clone(), place.line_number())),
            };
            let seen = format!("see page {page} of {name}, at \"{}\"", shortened(text, 40));
            complaints.0.entry(complaint).or_insert_with(|| described(*flaw, place).note(seen));
        }
        let coded = CodedFile { name, pages: std::mem::take(&mut proof.pages) };
        coded.check(&order.papers)?;
        Ok(Typeset { proof, coded, complaints })
    }

    fn failure(&self, fault: Fault, name: &str, lines: &Lines) -> Diagnostic {
        match (fault, self.font) {
            (Fault::NoSuchFont { families }, Some(font)) => no_such_font(font, &families),
            (Fault::Source { message, lines: numbers }, _) => {
                lines.traced(error!("{name} cannot be typeset: {message}"), &numbers, self.layouts)
            }
            _ => error!("this Setwright was built without PDF")
                .terminal_hint("build it again without `--no-default-features`"),
        }
    }
}

/// Traces the lines of a Typst source back to what a user wrote.
struct Lines<'a> {
    source: &'a str,
    /// Where each text that it defines was written.
    places: &'a [Place],
}

impl Lines<'_> {
    fn text_of(&self, number: usize) -> &str {
        self.source.lines().nth(number).unwrap_or_default()
    }

    /// Where the text that a line defines was written.
    fn place_of(&self, number: usize) -> Option<Place> {
        let index: usize = self.text_of(number).strip_prefix("#let text-")?.split(' ').next()?.parse().ok()?;
        self.places.get(index).cloned()
    }

    fn traced(&self, error: Diagnostic, numbers: &[usize], layouts: &Layouts) -> Diagnostic {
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

fn no_such_font(font: &Scalar, families: &[String]) -> Diagnostic {
    let name = &font.text;
    if SEES_INSTALLED_FONTS {
        let error = error!("`{name}` is neither a font file nor an installed font").at(&font.place);
        error.suggest(name, families).hint("install it, or put its .ttf or .otf file beside the sheet and name that")
    } else {
        let error = error!("`{name}` is no font file, and a browser cannot use installed fonts").at(&font.place);
        error.suggest(name, families).hint("add its .ttf or .otf file under Your work, and name that")
    }
}

fn described(flaw: Flaw, place: Option<Place>) -> Diagnostic {
    let warning = match flaw {
        Flaw::Missing(c) => warning!("no font has the character {c} (U+{:04X}), so the PDF shows a box", c as u32)
            .hint(if SEES_INSTALLED_FONTS {
                "install a font that has it"
            } else {
                "add a font file that has it under Your work, and name that as the sheet's `font`"
            })
            .terminal_hint("or name a font file with `font:` in the sheet or with `--font`"),
        Flaw::TooWide(_) => warning!("a line is too wide for the page")
            .hint("break it up: a formula with `aligned`, a table into two, a long word with a space"),
    };
    place.iter().fold(warning, Diagnostic::at)
}
