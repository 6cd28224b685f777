//! Makes the files of some documents.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use indexmap::{IndexMap, IndexSet};

use super::context::Pages;
use super::jobs::Layout;
use super::writer::Writer;
use super::{File, Format, Job, Layouts, docx, latex, quiz};
use crate::base::diagnostic::{Diagnostic, Place, Result, Source, shortened, warning};
use crate::base::parallel::{self, Progress};
use crate::packet::Packet;

pub struct Press<'a> {
    pub layouts: &'a Layouts,
    /// The files of the font that the sheet names, unless it is an installed one.
    pub fonts: Vec<Vec<u8>>,
    pub roster: Option<Arc<Source>>,
    pub progress: Progress<'a>,
}

/// A template's output, and what it needs beside it.
pub(super) struct Written {
    pub text: String,
    pub writer: Writer,
}

impl Press<'_> {
    pub fn print(
        &self,
        packet: &Packet,
        jobs: &[Job],
        formats: &[Format],
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<File>> {
        let texts: Vec<(&Job, Format)> = formats
            .iter()
            .filter(|format| matches!(format, Format::Html | Format::Md | Format::Tex))
            .flat_map(|format| jobs.iter().map(|job| (job, *format)))
            .collect();
        let pdfs: Vec<Job> =
            jobs.iter().filter(|_| formats.contains(&Format::Pdf)).flat_map(|job| job.split(packet)).collect();
        let words: Vec<&Job> = jobs.iter().filter(|_| formats.contains(&Format::Docx)).collect();
        let done = AtomicUsize::new(0);
        let advance = || (self.progress)(done.fetch_add(1, Relaxed), texts.len() + pdfs.len() + words.len());
        let written = parallel::in_order(&texts, |(job, format)| {
            advance();
            self.write(packet, job, *format)
        })?;
        let mut files: IndexMap<String, Vec<u8>> = self.pdfs(packet, &pdfs, &advance, warnings)?.into_iter().collect();
        files.extend(parallel::in_order(&words, |job| {
            advance();
            self.word(packet, job)
        })?);
        // A quiz is made, and mended, whenever the key is.
        for format in formats.iter().filter(|_| jobs.iter().any(|job| job.layout == Layout::Key)) {
            if let Some(platform) = format.platform() {
                files.insert(format.main_file(), quiz::write(packet, platform, warnings)?);
            }
        }
        let mut missing = IndexSet::new();
        for ((job, format), Written { mut text, writer }) in texts.iter().zip(written) {
            if *format == Format::Tex {
                missing.extend(latex::declare_missing(&mut text, packet.sheet.page.font.as_ref()));
            }
            files.insert(format!("{}.{}", job.path, format.extension()), text.into());
            let folder = job.path.rsplit_once('/').map_or("", |(folder, _)| folder);
            for (name, bytes) in writer.files.into_inner() {
                files.insert(format!("{folder}/{name}"), bytes);
            }
        }
        if let Some(first) = missing.first() {
            let warning =
                warning!("LaTeX's usual fonts lack these characters: {}", shortened(&String::from_iter(&missing), 40));
            let warning = self.place_of(*first, packet).iter().fold(warning, Diagnostic::at);
            let hint = "compile the .tex files with xelatex, which looks among the installed fonts; `font:` in the sheet names one";
            warnings.push(warning.note("pdflatex prints a stand-in for any that it has no font for").hint(hint));
        }
        Ok(files.into_iter().collect())
    }

    pub(super) fn write(&self, packet: &Packet, job: &Job, format: Format) -> Result<Written> {
        let writer = Writer::new(format);
        let layout = job.layout.name();
        let name = format!("{layout}.{}", if format == Format::Pdf { "typ" } else { format.extension() });
        let context = Pages { packet, writer: &writer, layout: job.layout }.context(&job.papers)?;
        Ok(Written { text: self.layouts.render(&name, &context)?, writer })
    }

    fn word(&self, packet: &Packet, job: &Job) -> Result<File> {
        let writer = Writer::new(Format::Docx);
        let context = Pages { packet, writer: &writer, layout: job.layout }.context(&job.papers)?;
        // Word can use only a font that is installed.
        let font = packet.sheet.page.font.as_ref().map(|font| font.text.as_str());
        let font = font.filter(|name| self.fonts.is_empty() && !name.contains(['.', '/', '\\']));
        Ok((format!("{}.docx", job.path), docx::document(&context, &writer, job.layout, font)?))
    }

    /// Where a character was typed: in the roster, the sheet or a problem.
    pub(super) fn place_of(&self, wanted: char, packet: &Packet) -> Option<Place> {
        let problems = packet.sheet.questions.iter().map(|question| &question.selection.problem.place);
        let mut sources =
            self.roster.iter().chain([&packet.sheet.source]).map(|source| &**source).chain(problems.map(Place::source));
        sources.find_map(|source| {
            source.text.find(wanted).map(|at| Source::new(&source.name, &source.text).place(at..at + wanted.len_utf8()))
        })
    }

    #[cfg(not(feature = "pdf"))]
    fn pdfs(&self, _: &Packet, jobs: &[Job], _: &dyn Fn(), _: &mut Vec<Diagnostic>) -> Result<Vec<File>> {
        let error = crate::base::diagnostic::error!("this Setwright was built without PDF");
        if jobs.is_empty() { Ok(Vec::new()) } else { Err(error.hint("build it again without `--no-default-features`")) }
    }
}
