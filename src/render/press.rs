//! Makes the files of some printouts.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use indexmap::{IndexMap, IndexSet};

use super::coding::{CodedFile, CodedPaper};
use super::context::context;
use super::files::File;
use super::format::Format;
use super::layout::Layouts;
use super::markup::{Markup, Syntax};
use super::pdf::{Complaints, Typeset, Typesetter};
use super::printouts::Printout;
use super::typst::Manuscript;
use super::{docx, latex, quiz};
use crate::base::diagnostic::{Diagnostic, Place, Result, Source, error, shortened, warning};
use crate::base::parallel::{self, Progress};
use crate::packet::Packet;
use crate::page::{Booklet, Kind};

/// Documents with more papers are written one at a time, in a slower way that takes less memory.
const MANY_PAPERS: usize = 500;
/// Typst lays out on every core but does all else on one, so a second document fills the gaps.
const PDFS_AT_ONCE: usize = 2;

pub struct Press<'a> {
    pub layouts: &'a Layouts,
    /// The files of the font that the sheet names, unless it is an installed one.
    pub fonts: Vec<Vec<u8>>,
    pub roster: Option<Arc<Source>>,
    pub progress: Progress<'a>,
    /// The teacher named LaTeX among the formats, and so is told what it cannot print.
    pub wants_latex: bool,
    /// Is handed each document as it is made, and may put its contents away. They cannot be read afterwards.
    pub set_aside: &'a (dyn Fn(File) -> Result<File> + Sync),
}

#[derive(Default)]
pub struct Printed {
    pub files: Vec<File>,
    /// Those of the PDFs that are to be scanned.
    pub coded: Vec<CodedFile>,
}

/// A template's output, and what it needs beside it.
struct Written {
    text: String,
    markup: Markup,
}

/// A document in a format that is text, and then its pictures.
struct TextFiles {
    files: Vec<File>,
    /// The characters that LaTeX's usual fonts lack.
    missing: IndexSet<char>,
}

/// The formats that are a template's output as it stands.
fn syntax_of(format: Format) -> Option<Syntax> {
    match format {
        Format::Html => Some(Syntax::Html),
        Format::Md => Some(Syntax::Markdown),
        Format::Tex => Some(Syntax::Latex),
        Format::Pdf | Format::Docx | Format::Moodle | Format::Qti => None,
    }
}

impl Press<'_> {
    pub fn print(
        &self,
        packet: &Packet,
        printouts: &[Printout],
        formats: &[Format],
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Printed> {
        let wanted_as = |format: Format| if formats.contains(&format) { printouts } else { &[] };
        let syntaxes = formats.iter().copied().filter_map(syntax_of);
        let texts: Vec<(&Printout, Syntax)> =
            syntaxes.flat_map(|syntax| printouts.iter().map(move |printout| (printout, syntax))).collect();
        let pdfs: Vec<Printout> = wanted_as(Format::Pdf).iter().flat_map(Printout::split).collect();
        let words = wanted_as(Format::Docx);
        let done = AtomicUsize::new(0);
        let advance = || (self.progress)(done.fetch_add(1, Relaxed), texts.len() + pdfs.len() + words.len());

        let is_large = printouts.iter().any(|printout| printout.sittings.len() > MANY_PAPERS);
        let written = parallel::in_order_on(if is_large { 1 } else { usize::MAX }, &texts, |(printout, syntax)| {
            advance();
            self.text(packet, printout, *syntax)
        })?;
        let Printed { files, coded } = self.pdfs(packet, &pdfs, &advance, warnings)?;
        let mut files: IndexMap<String, Vec<u8>> = files.into_iter().collect();
        files.extend(parallel::in_order(words, |printout| {
            advance();
            self.word(packet, printout)
        })?);
        // A quiz is made, and mended, whenever the key is.
        if printouts.iter().any(|printout| printout.kind == Kind::Key) {
            for format in formats {
                if let Some(platform) = format.platform() {
                    files.insert(format.main_file(), quiz::write(packet, platform, warnings)?);
                }
            }
        }
        let mut missing = IndexSet::new();
        for text in written {
            missing.extend(text.missing);
            files.extend(text.files);
        }
        if self.wants_latex {
            warnings.extend(self.lacking_in_latex(&missing, packet));
        }
        Ok(Printed { files: files.into_iter().collect(), coded })
    }

    fn text(&self, packet: &Packet, printout: &Printout, syntax: Syntax) -> Result<TextFiles> {
        let Written { mut text, markup } = self.write(&printout.booklet(packet), syntax)?;
        let mut missing = IndexSet::new();
        if syntax == Syntax::Latex {
            missing.extend(latex::declare_missing(&mut text, packet.sheet.page.font.as_ref()));
        }
        let mut files = vec![(self.set_aside)((format!("{}.{}", printout.path, syntax.extension()), text.into()))?];
        let folder = printout.path.rsplit_once('/').map_or("", |(folder, _)| folder);
        files.extend(markup.files.into_iter().map(|(name, bytes)| (format!("{folder}/{name}"), bytes)));
        Ok(TextFiles { files, missing })
    }

    fn write(&self, booklet: &Booklet, syntax: Syntax) -> Result<Written> {
        let mut markup = Markup::new(syntax);
        let packs_papers = booklet.paper_count() > MANY_PAPERS && self.layouts.are_built_in(syntax.extension());
        let context = context(booklet, &mut markup, packs_papers)?;
        let template = format!("{}.{}", booklet.kind.name(), syntax.extension());
        Ok(Written { text: self.layouts.render(&template, context)?, markup })
    }

    fn manuscript(&self, packet: &Packet, printout: &Printout) -> Result<Manuscript> {
        let mut booklet = printout.booklet(packet);
        let mut papers = Vec::new();
        if printout.kind == Kind::Worksheets && packet.sheet.scan().is_some() {
            if packet.sheet.page.two_up {
                return Err(error!("papers that are to be scanned cannot be printed two to a page")
                    .hint("choose one of the two"));
            }
            booklet.scan = packet.sheet.scan();
            let sittings = printout.sittings.iter().zip(booklet.papers());
            papers.extend(sittings.map(|(sitting, paper)| CodedPaper::of(packet, sitting, &paper)));
        } else if booklet.is_sheet_key() {
            booklet.scan = packet.sheet.scan();
        }
        let Written { text, markup } = self.write(&booklet, Syntax::Typst)?;
        let places = markup.texts.into_values().collect();
        let page = &packet.sheet.page;
        let two_up = (page.two_up && printout.kind.is_a_paper()).then_some(page.paper);
        Ok(Manuscript {
            name: format!("{}.pdf", printout.path),
            text,
            places,
            files: markup.files,
            papers,
            two_up,
            has_sequel: false,
        })
    }

    fn pdfs(
        &self,
        packet: &Packet,
        printouts: &[Printout],
        advance: &(dyn Fn() + Sync),
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Printed> {
        let mut printed = Printed::default();
        if printouts.is_empty() {
            return Ok(printed);
        }
        let place_of = |c| self.place_of(c, packet);
        let typesetter = Typesetter::new(self.layouts, &packet.sheet.page, &self.fonts, &place_of);
        let set = |&index: &usize| -> Result<_> {
            advance();
            let printout = &printouts[index];
            let has_sequel = printouts.get(index + 1).is_some_and(|next| next.kind == printout.kind);
            let manuscript = Manuscript { has_sequel, ..self.manuscript(packet, printout)? };
            let Typeset { proof, coded, complaints } = typesetter.pdf(manuscript)?;
            Ok((index, (self.set_aside)((coded.name.clone(), proof.pdf.0))?, coded, complaints))
        };
        // The key is short, and so fills the time in which the last long document is written out.
        let mut turns = Vec::from_iter(0..printouts.len());
        turns.sort_by_key(|index| printouts[*index].kind == Kind::Key);
        let mut documents = parallel::in_order_on(PDFS_AT_ONCE, &turns, set)?;
        documents.sort_by_key(|(index, ..)| *index);
        let mut all_complaints = Complaints::default();
        for (_, file, coded, complaints) in documents {
            printed.files.push(file);
            all_complaints.add(complaints);
            if !coded.pages.is_empty() {
                printed.coded.push(coded);
            }
        }
        warnings.extend(all_complaints.warnings());
        Ok(printed)
    }

    /// The pages of a printout's PDF, each as SVG.
    pub(super) fn pictures(
        &self,
        packet: &Packet,
        printout: &Printout,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<String>> {
        let place_of = |c| self.place_of(c, packet);
        let typesetter = Typesetter::new(self.layouts, &packet.sheet.page, &self.fonts, &place_of);
        typesetter.pictures(self.manuscript(packet, printout)?, warnings)
    }

    fn word(&self, packet: &Packet, printout: &Printout) -> Result<File> {
        // Word can use only a font that is installed.
        let font = packet.sheet.page.font.as_ref().map(|font| font.text.as_str());
        let font = font.filter(|name| self.fonts.is_empty() && !name.contains(['.', '/', '\\']));
        Ok((format!("{}.docx", printout.path), docx::document(&printout.booklet(packet), font)?))
    }

    fn lacking_in_latex(&self, missing: &IndexSet<char>, packet: &Packet) -> Option<Diagnostic> {
        let place = self.place_of(*missing.first()?, packet);
        let characters = shortened(&String::from_iter(missing), 40);
        let warning = warning!("LaTeX's usual fonts lack these characters: {characters}");
        let hint = "compile the .tex files with xelatex, which looks among the installed fonts";
        let warning = place.iter().fold(warning, Diagnostic::at);
        let warning = warning.note("pdflatex prints a stand-in for any that it has no font for");
        Some(warning.hint(hint).terminal_hint("`font:` in the sheet names one"))
    }

    /// Where a character was typed: in the roster, the sheet or a problem.
    fn place_of(&self, wanted: char, packet: &Packet) -> Option<Place> {
        let problems = packet.sheet.questions.iter().map(|question| question.selection.problem.place.source());
        let own = self.roster.iter().chain([&packet.sheet.source]).map(|source| &**source);
        own.chain(problems).find_map(|source| {
            let at = source.text.find(wanted)?;
            Some(Source::new(&source.name, &source.text).place(at..at + wanted.len_utf8()))
        })
    }
}
