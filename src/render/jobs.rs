//! Decides which documents a packet makes.

use indexmap::IndexMap;

use super::file_name;
use crate::grade::{Grades, Scored};
use crate::packet::{Handout, Packet, Version};

/// Typst holds a whole document in memory, so a set of more pages than about this is split.
const MOST_PAGES: usize = 300;
/// The pieces are smaller, since the packet of a large set takes memory too.
const PIECE_PAGES: usize = 120;
/// Where more students than this share the versions, each version is printed once with no name.
const MOST_NAMED: usize = 2_000;

/// One file, before its format is chosen.
#[derive(Clone)]
pub struct Job<'a> {
    pub(super) path: String,
    pub(super) layout: Layout,
    pub(super) papers: Vec<Paper<'a>>,
}

#[derive(Clone)]
pub(super) struct Paper<'a> {
    pub names: Vec<&'a str>,
    /// In the feedback on a quiz, only the first question is sure to be this version's.
    pub version: &'a Version,
    pub result: Option<(&'a Grades<'a>, &'a Scored)>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    Worksheets,
    Key,
    Solutions,
    /// With or without the keys and solutions.
    Feedback(bool),
}

impl Layout {
    pub fn name(self) -> &'static str {
        match self {
            Self::Worksheets => "worksheets",
            Self::Key => "key",
            Self::Solutions => "solutions",
            Self::Feedback(_) => "feedback",
        }
    }

    pub fn is_worked(self) -> bool {
        matches!(self, Self::Solutions | Self::Feedback(true))
    }
}

fn is_crowd(packet: &Packet) -> bool {
    packet.students.len() > MOST_NAMED.max(packet.versions.len())
}

/// The class set and any make-up papers. `each` adds a file for each paper.
pub fn handouts(packet: &Packet, each: bool) -> Vec<Job<'_>> {
    fn job<'a>(path: String, papers: &[Handout<'a>]) -> Job<'a> {
        let paper = |(student, version): &Handout<'a>| Paper {
            names: student.iter().map(|student| student.name.as_str()).collect(),
            version,
            result: None,
        };
        Job { path, layout: Layout::Worksheets, papers: papers.iter().map(paper).collect() }
    }
    let name = |(student, version): &Handout| {
        format!("{}-{}", student.map_or("version".into(), |student| file_name(&student.name)), file_name(&version.code))
    };
    let (papers, unnamed) = (packet.papers(), Vec::from_iter(packet.versions.iter().map(|version| (None, version))));
    let mut jobs = vec![job("handouts/worksheets".into(), if is_crowd(packet) { &unnamed } else { &papers })];
    jobs.extend(
        packet.make_ups().iter().rev().map(|paper| job(format!("handouts/make-ups/{}", name(paper)), &[*paper])),
    );
    let alone = papers.iter().zip(1..).filter(|_| each);
    jobs.extend(alone.map(|(paper, number)| job(format!("handouts/each/{number:03}-{}", name(paper)), &[*paper])));
    jobs
}

/// The key and the solutions.
pub fn keys(packet: &Packet) -> Vec<Job<'_>> {
    let mut papers: IndexMap<&String, Paper> = packet
        .versions
        .iter()
        .map(|version| (&version.code, Paper { names: Vec::new(), version, result: None }))
        .collect();
    for student in packet.students.iter().filter(|_| !is_crowd(packet)) {
        student.codes().for_each(|code| papers[code].names.push(&student.name));
    }
    let job = |layout: Layout| Job {
        path: format!("keys/{}", layout.name()),
        layout,
        papers: papers.values().cloned().collect(),
    };
    vec![job(Layout::Key), job(Layout::Solutions)]
}

/// The whole class's feedback in one file, and each student's in a file of its own.
pub fn feedback<'a>(packet: &'a Packet, grades: &'a Grades, solutions: bool) -> (Job<'a>, Vec<Job<'a>>) {
    let paper = |scored: &'a Scored| Paper {
        names: vec![&scored.student],
        version: &packet.versions[grades.marks_of(scored).next().map_or(0, |marked| marked.slot.source)],
        result: Some((grades, scored)),
    };
    let job = |path: String, papers| Job { path, layout: Layout::Feedback(solutions), papers };
    let numbered = grades.students.iter().zip(1..).filter(|(scored, _)| scored.score.is_some());
    let each = numbered.map(|(scored, number)| {
        job(format!("feedback/{number:03}-{}", file_name(&scored.student)), vec![paper(scored)])
    });
    (job("feedback".into(), grades.present().map(paper).collect()), each.collect())
}

impl<'a> Job<'a> {
    /// Jobs of at most [`MOST_PAGES`], judging by the first paper.
    pub(super) fn split(&self, packet: &Packet) -> Vec<Job<'a>> {
        let Some(version) = self.papers.first().map(|paper| paper.version) else { return Vec::new() };
        let letters = |text: &crate::text::Document| text.plain().lines().map(|line| line.len() + 12).sum::<usize>();
        let question = |index: &usize| {
            let wording = &version.instances[index].wording;
            let shared = letters(&wording.statement) + 500 * usize::from(wording.figure.is_some());
            let part = |asked: &crate::packet::Asked| match (self.layout, &wording.parts[asked.part]) {
                // An entry is short, but takes the memory of this many letters.
                (Layout::Key, _) => 300,
                (Layout::Worksheets, own) => letters(&own.ask) + 250 + 14 * asked.space as usize,
                (_, own) => letters(&own.ask) + letters(&own.solution) + 300,
            };
            let worked = if self.layout.is_worked() { letters(&wording.solution) + 200 } else { 0 };
            packet.sheet.questions[*index].parts.iter().map(part).sum::<usize>()
                + if self.layout == Layout::Key { 0 } else { shared + worked }
        };
        let size =
            version.order.iter().map(question).sum::<usize>() + if self.layout == Layout::Key { 200 } else { 1500 };
        let pages = (self.papers.len() * size).div_ceil(3200);
        let files = if pages <= MOST_PAGES { 1 } else { pages.div_ceil(PIECE_PAGES) };
        let piece = |(papers, number): (&[_], usize)| Job {
            path: if number == 1 { self.path.clone() } else { format!("{}-{number}", self.path) },
            papers: papers.to_vec(),
            layout: self.layout,
        };
        self.papers.chunks(self.papers.len().div_ceil(files)).zip(1..).map(piece).collect()
    }
}
