//! Decides which files a packet makes, and makes them.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use indexmap::{IndexMap, IndexSet};

use super::context::Pages;
use super::writer::Writer;
use super::{File, Format, Layouts, file_name, latex};
use crate::diagnostic::{Diagnostic, Place, Result, Source, shortened, warning};
use crate::packet::{Handout, Packet, Student};
use crate::parallel::{self, Progress};

/// Typst holds a whole document in memory, so a set of more pages than about this is split.
const MOST_PAGES: usize = 300;

pub struct Press<'a> {
    pub layouts: &'a Layouts,
    /// The files of the font that the sheet names, unless it is an installed one.
    pub fonts: Vec<Vec<u8>>,
    pub roster: Option<Arc<Source>>,
    pub progress: Progress<'a>,
}

/// One file, before its format is chosen.
#[derive(Clone)]
pub(super) struct Job<'a> {
    pub path: String,
    pub layout: Layout,
    pub papers: Vec<(Vec<&'a Student>, &'a crate::packet::Version)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    Worksheets,
    Key,
    Solutions,
}

/// A template's output, and what it needs beside it.
pub(super) struct Written {
    pub text: String,
    pub writer: Writer,
}

fn jobs(packet: &Packet, each: bool) -> Vec<Job<'_>> {
    fn handout<'a>(path: String, papers: &[Handout<'a>]) -> Job<'a> {
        let papers = papers.iter().map(|(student, version)| (Vec::from_iter(*student), *version)).collect();
        Job { path, layout: Layout::Worksheets, papers }
    }
    let (papers, make_ups) = (packet.papers(), packet.make_ups());
    let mut holders: IndexMap<&String, _> =
        packet.versions.iter().map(|version| (&version.code, (Vec::new(), version))).collect();
    papers.iter().chain(&make_ups).for_each(|(student, version)| holders[&version.code].0.extend(*student));
    let keyed = |path: &str, layout| Job { path: path.into(), layout, papers: holders.values().cloned().collect() };
    let name = |(student, version): &Handout| {
        format!("{}-{}", student.map_or("version".into(), |student| file_name(&student.name)), file_name(&version.code))
    };
    let mut jobs = vec![
        keyed("keys/solutions", Layout::Solutions),
        handout("handouts/worksheets".into(), &papers),
        keyed("keys/key", Layout::Key),
    ];
    jobs.extend(make_ups.iter().rev().map(|paper| handout(format!("handouts/make-ups/{}", name(paper)), &[*paper])));
    let alone = papers.iter().zip(1..).filter(|_| each);
    jobs.extend(alone.map(|(paper, number)| handout(format!("handouts/each/{number:03}-{}", name(paper)), &[*paper])));
    jobs
}

impl<'a> Job<'a> {
    /// Jobs of at most [`MOST_PAGES`], judging by the first paper.
    fn split(self, packet: &Packet) -> Vec<Job<'a>> {
        let version = self.papers[0].1;
        let text = |instance: &Arc<crate::problem::Instance>| match self.layout {
            Layout::Solutions => instance.wording.documents().map(|text| text.plain().len() + 40).sum(),
            _ => instance.wording.statement.plain().len() + 400 * usize::from(instance.wording.figure.is_some()),
        };
        let letters: usize = version.instances.iter().map(text).sum();
        let asked = packet
            .sheet
            .asked()
            .map(|asked| if self.layout == Layout::Worksheets { 250 + 6 * asked.space as usize } else { 60 });
        let size = asked.sum::<usize>() + if self.layout == Layout::Key { 200 } else { letters + 1000 };
        let files = (self.papers.len() * size).div_ceil(MOST_PAGES * 3000);
        let piece = |(papers, number): (&[_], usize)| Job {
            path: if number == 1 { self.path.clone() } else { format!("{}-{number}", self.path) },
            papers: papers.to_vec(),
            layout: self.layout,
        };
        self.papers.chunks(self.papers.len().div_ceil(files)).zip(1..).map(piece).collect()
    }
}

impl Press<'_> {
    /// The worksheets, key and solutions in some formats. `each` adds a worksheet file per paper.
    pub fn documents(
        &self,
        packet: &Packet,
        formats: &[Format],
        each: bool,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<File>> {
        let jobs = jobs(packet, each);
        let texts: Vec<(&Job, Format)> = formats
            .iter()
            .filter(|format| **format != Format::Pdf)
            .flat_map(|format| jobs.iter().map(|job| (job, *format)))
            .collect();
        let pdfs: Vec<Job> =
            jobs.iter().filter(|_| formats.contains(&Format::Pdf)).flat_map(|job| job.clone().split(packet)).collect();
        let done = AtomicUsize::new(0);
        let advance = || (self.progress)(done.fetch_add(1, Relaxed), texts.len() + pdfs.len());
        let written = parallel::in_order(&texts, |(job, format)| {
            advance();
            self.write(packet, job, *format)
        })?;
        let mut files: IndexMap<String, Vec<u8>> = self.pdfs(packet, &pdfs, &advance, warnings)?.into_iter().collect();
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
        let layout = ["worksheets", "key", "solutions"][job.layout as usize];
        let name = format!("{layout}.{}", if format == Format::Pdf { "typ" } else { format.extension() });
        let context = Pages { packet, writer: &writer, layout: job.layout }.context(&job.papers)?;
        Ok(Written { text: self.layouts.render(&name, &context)?, writer })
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
        let error = crate::diagnostic::error!("this Setwright was built without PDF");
        if jobs.is_empty() { Ok(Vec::new()) } else { Err(error.hint("build it again without `--no-default-features`")) }
    }
}
