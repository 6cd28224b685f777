//! Sets Typst sources as PDF. With no date in them, the same source gives the same bytes.

mod flaws;
mod numbers;
mod world;

use flaws::Flaw;
use indexmap::IndexMap;
use typst::WorldExt;
use typst::diag::SourceResult;
use typst::foundations::Bytes;
use typst::syntax::DiagSpan;
use typst_layout::PagedDocument;
use world::{Fonts, World};

use super::press::Written;
use super::{File, Format, Job, Press};
use crate::base::diagnostic::{Diagnostic, Place, Result, error, shortened, warning};
use crate::packet::Packet;

/// How many different flaws are told.
const TOLD: usize = 8;

/// What is made of a document once it is laid out.
struct Export<T> {
    write: fn(&PagedDocument) -> SourceResult<T>,
    /// For how many more documents Typst remembers the layout, which is most of its memory.
    remembered: usize,
}

const PDF: Export<Vec<u8>> = Export { write: |document| typst_pdf::pdf(document, &Default::default()), remembered: 0 };

/// One preview differs little from the one before.
const PICTURES: Export<Vec<String>> = Export {
    write: |document| Ok(document.pages().iter().map(|page| typst_svg::svg(page, &Default::default())).collect()),
    remembered: 4,
};

fn typeset<T>(world: &World, export: &Export<T>) -> SourceResult<(PagedDocument, T)> {
    let document = typst::compile::<PagedDocument>(world).output?;
    typst::comemo::evict(export.remembered);
    let document = numbers::numbered(document);
    (export.write)(&document).map(|written| (document, written))
}

/// A picture on a page of its own size, for LaTeX to include.
pub fn svg_as_pdf(svg: &[u8]) -> Result<Vec<u8>> {
    let source =
        typst::syntax::Source::detached("#set page(width: auto, height: auto, margin: 0pt)\n#image(\"a.svg\")");
    let world = World { source, files: &[("a.svg".to_owned(), svg.to_vec())].into(), fonts: &Fonts::bundled() };
    let failed = |message: &str| error!("this picture cannot be printed: {message}").hint("save it as PNG");
    typeset(&world, &PDF)
        .map(|(_, pdf)| pdf)
        .map_err(|errors| failed(errors.first().map_or("", |error| &error.message)))
}

impl Press<'_> {
    pub(super) fn pdfs(
        &self,
        packet: &Packet,
        jobs: &[Job],
        advance: &dyn Fn(),
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<File>> {
        let pdfs = self.set(packet, jobs, &PDF, advance, warnings)?;
        Ok(jobs.iter().map(|job| format!("{}.pdf", job.path)).zip(pdfs).collect())
    }

    /// The pages of a job's PDF, each as SVG.
    pub(super) fn pages(&self, packet: &Packet, job: &Job, warnings: &mut Vec<Diagnostic>) -> Result<Vec<String>> {
        Ok(self.set(packet, std::slice::from_ref(job), &PICTURES, &|| (), warnings)?.concat())
    }

    fn set<T>(
        &self,
        packet: &Packet,
        jobs: &[Job],
        export: &Export<T>,
        advance: &dyn Fn(),
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<T>> {
        if jobs.is_empty() {
            return Ok(Vec::new());
        }
        let (mut fonts, mut files, mut told) = (Fonts::bundled(), Vec::new(), IndexMap::new());
        let family = self.named_font(packet, &mut fonts)?;
        let family = family.map_or(String::new(), |family| format!("{},", super::typst::string(&family)));
        for job in jobs {
            advance();
            let Written { text, writer } = self.write(packet, job, Format::Pdf)?;
            if !text
                .chars()
                .filter(|c| !c.is_ascii())
                .collect::<hashbrown::HashSet<_>>()
                .into_iter()
                .all(|c| fonts.covers(c))
            {
                fonts.add_installed();
            }
            let source = typst::syntax::Source::detached(format!("#let named-fonts = ({family})\n{text}"));
            let (world, places) =
                (World { source, files: &writer.files.borrow(), fonts: &fonts }, writer.texts.borrow());
            let line_of = |span: DiagSpan| world.source.lines().byte_to_line(world.range(span)?.start);
            let line = |number: usize| {
                world.source.lines().line_to_range(number).map_or("", |range| &world.source.text()[range])
            };
            let text_at = |number: usize| {
                let index = line(number).strip_prefix("#let text-")?.split(' ').next()?.parse().ok()?;
                places.get_index(index).map(|(_, place)| place.clone())
            };
            let (document, file) = typeset(&world, export).map_err(|errors| {
                let first = errors.first();
                let error = error!("{}.pdf cannot be typeset: {}", job.path, first.map_or("", |error| &error.message));
                let callers = first.into_iter().flat_map(|error| error.trace.iter().map(|call| call.span.into()));
                let lines: Vec<usize> =
                    first.map(|error| error.span).into_iter().chain(callers).filter_map(line_of).collect();
                match (lines.iter().find_map(|number| text_at(*number)), lines.first().map(|number| line(*number))) {
                    (Some(place), _) => error.at(&place).hint("write this more simply, or save the picture again"),
                    (None, line) => self.in_a_template(error, line.unwrap_or_default()),
                }
            })?;
            for (flaw, (page, text)) in flaws::find(&document, &|span| line_of(span.into())) {
                let place = match flaw {
                    Flaw::Missing(c) => self.place_of(c, packet),
                    Flaw::TooWide(line) => line.and_then(text_at),
                };
                let seen = format!("see page {page} of {}.pdf, at \"{}\"", job.path, shortened(&text, 40));
                let key = (
                    matches!(flaw, Flaw::Missing(_)),
                    place.as_ref().map(|place| (place.source().name.clone(), place.line_number())),
                );
                told.entry(key).or_insert_with(|| described(flaw, place).note(seen));
            }
            files.push(file);
        }
        warnings.extend(told.into_values().take(TOLD));
        Ok(files)
    }

    fn in_a_template(&self, error: Diagnostic, line: &str) -> Diagnostic {
        let error = match self.layouts.place_of(line) {
            Some(place) => error.at(&place),
            None => error.note(format!("a template wrote: {}", shortened(line.trim(), 100))),
        };
        error.hint("compare it with the built-in template, which `setwright new templates DIR` writes out")
    }

    /// The family of the font that the sheet names.
    fn named_font(&self, packet: &Packet, fonts: &mut Fonts) -> Result<Option<String>> {
        let Some(name) = &packet.sheet.page.font else { return Ok(None) };
        let find = |fonts: &Fonts| fonts.families().find(|family| family.eq_ignore_ascii_case(&name.text)).cloned();
        let families: Vec<String> = self.fonts.iter().filter_map(|file| fonts.add(Bytes::new(file.clone()))).collect();
        let family = families.into_iter().next().or_else(|| find(fonts)).or_else(|| {
            fonts.add_installed();
            find(fonts)
        });
        let missing = || {
            error!("`{}` is neither a font file nor an installed font", name.text)
                .at(&name.place)
                .suggest(&name.text, fonts.families())
        };
        family
            .map(Some)
            .ok_or_else(|| missing().hint("install it, or put its .ttf or .otf file beside the sheet and name that"))
    }
}

fn described(flaw: Flaw, place: Option<Place>) -> Diagnostic {
    let warning = match flaw {
        Flaw::Missing(c) => warning!("no font has the character {c} (U+{:04X}), so the PDF shows a box", c as u32)
            .hint("install a font that has it, or name a font file with `font:` in the sheet or with `--font`"),
        Flaw::TooWide(_) => warning!("a line is too wide for the page")
            .hint("break it up: a formula with `aligned`, a table into two, a long word with a space"),
    };
    place.iter().fold(warning, Diagnostic::at)
}
