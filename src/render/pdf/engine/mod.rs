//! Runs Typst. With no date in them, the same source gives the same bytes.

mod flaws;
mod marks;
mod numbers;
mod paths;
mod reuse;
mod two_up;
mod world;

use std::sync::OnceLock;

use hashbrown::HashSet;
use typst::diag::{SourceDiagnostic, SourceResult};
use typst::foundations::Bytes;
use typst::model::Document;
use typst::syntax::{DiagSpan, Source};
use typst::{WorldExt, comemo};
use typst_layout::PagedDocument;
use typst_pdf::PdfOptions;
use world::{Fonts, PLAIN_LIBRARY, World};

use super::order::{Fault, Flaw, NamedFont, Order, Output, Proof};
use crate::render::typst::string;

/// For how many more documents Typst remembers a layout that is not used again. It is most of its memory, so
/// this is only for a preview, which differs little from the next, and for the pieces of one long document.
const PREVIEWS_REMEMBERED: usize = 4;
const PIECES_REMEMBERED: usize = 2;

/// Sets some orders in the same fonts.
pub struct Engine {
    fonts: Fonts,
    /// Those and the installed ones, once an order has needed more.
    all_fonts: OnceLock<Fonts>,
    /// That of the named font, or else the families that there are.
    family: Result<Option<String>, Vec<String>>,
}

impl Engine {
    pub fn new(named: Option<NamedFont>) -> Self {
        let mut fonts = Fonts::bundled();
        let Some(named) = named else { return Self { fonts, all_fonts: OnceLock::new(), family: Ok(None) } };
        let may_lack = named.may_lack;
        let family = match add_font(named, &mut fonts) {
            None if !may_lack => Err(fonts.families().cloned().collect()),
            found => Ok(found),
        };
        Self { fonts, all_fonts: OnceLock::new(), family }
    }

    pub fn set(&self, order: &Order) -> Result<Proof, Fault> {
        let family = self.family.clone().map_err(|families| Fault::NoSuchFont { families })?;
        let fonts = self.fonts_for(&order.source);
        let family = family.map(|family| format!("{},", string(&family))).unwrap_or_default();
        let text = || format!("#let named-fonts = ({family})\n{}", order.source);
        let world = |source, library| World { source, library, files: &order.files, fonts };

        // The quick way cannot say where something is amiss.
        let needs_no_place = |proof: &Proof| proof.blemishes.iter().all(|own| matches!(own.flaw, Flaw::Missing(_)));
        if order.is_built_in
            && let Ok(proof) = typeset(&world(reuse::source_without_positions(text()), &reuse::LIBRARY), order)
            && needs_no_place(&proof)
        {
            return Ok(proof);
        }
        let world = world(Source::detached(text()), &PLAIN_LIBRARY);
        typeset(&world, order).map_err(|errors| fault(&world, errors.first()))
    }

    fn fonts_for(&self, text: &str) -> &Fonts {
        let unusual: HashSet<char> = text.chars().filter(|c| !c.is_ascii()).collect();
        if unusual.into_iter().all(|c| self.fonts.covers(c)) {
            return &self.fonts;
        }
        self.all_fonts.get_or_init(|| {
            let mut all = self.fonts.clone();
            all.add_installed();
            all
        })
    }
}

/// Returns its family.
fn add_font(named: NamedFont, fonts: &mut Fonts) -> Option<String> {
    let find = |fonts: &Fonts| fonts.families().find(|family| family.eq_ignore_ascii_case(&named.name)).cloned();
    let given: Vec<String> = named.files.into_iter().filter_map(|file| fonts.add(Bytes::new(file.0))).collect();
    if let Some(family) = given.into_iter().next().or_else(|| find(fonts)) {
        return Some(family);
    }
    fonts.add_installed();
    find(fonts)
}

fn typeset(world: &World, order: &Order) -> SourceResult<Proof> {
    let document = typst::compile::<PagedDocument>(world).output?;
    comemo::evict(match order.output {
        Output::Pictures => PREVIEWS_REMEMBERED,
        Output::Pdf if order.has_sequel => PIECES_REMEMBERED,
        Output::Pdf => 0,
    });
    let info = document.info().clone();
    let mut pages = document.pages().to_vec();
    drop(document);
    numbers::number(&mut pages);
    let mut proof = Proof {
        pages: marks::mark(&mut pages, &order.papers),
        blemishes: flaws::find(&pages, order.two_up.is_some(), &|span| line_of(world, span.into())),
        ..Proof::default()
    };
    if let Some(paper) = order.two_up {
        pages = two_up::imposed(&pages, paper);
    }
    match order.output {
        Output::Pdf => {
            // Tags would run across the two papers of a page.
            let options = PdfOptions { tagged: order.two_up.is_none(), ..PdfOptions::default() };
            proof.pdf.0 = typst_pdf::pdf(&PagedDocument::new(pages.into(), info), &options)?;
        }
        Output::Pictures => {
            proof.pictures = pages.iter().map(|page| typst_svg::svg(page, &Default::default())).collect();
        }
    }
    Ok(proof)
}

/// In the order's source, which lacks the first line of the world's.
fn line_of(world: &World, span: DiagSpan) -> Option<usize> {
    world.source.lines().byte_to_line(world.range(span)?.start)?.checked_sub(1)
}

fn fault(world: &World, cause: Option<&SourceDiagnostic>) -> Fault {
    let callers = cause.into_iter().flat_map(|cause| cause.trace.iter().map(|call| call.span.into()));
    let spans = cause.map(|cause| cause.span).into_iter().chain(callers);
    Fault::Source {
        message: cause.map(|cause| cause.message.to_string()).unwrap_or_default(),
        lines: spans.filter_map(|span| line_of(world, span)).collect(),
    }
}
