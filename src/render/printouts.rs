//! Decides which documents a packet makes.

use std::sync::Arc;

use indexmap::IndexMap;

use super::files::file_name;
use super::paths::{self, BY_CLASS, EACH, LATE, MAKE_UPS};
use crate::grade::{Grades, Scored};
use crate::packet::{Handout, Packet};
use crate::page::{Booklet, Kind, Part, Pictures, Question, Repeats, Sitting, Text};

/// Typst holds a whole document in memory, so a set of more pages than about this is split.
const MOST_PAGES: usize = 300;
/// The pieces are smaller, since the packet of a large set takes memory too.
const PIECE_PAGES: usize = 120;
/// Feedback has more on a page than is counted here.
const FEEDBACK_PIECE_PAGES: usize = 80;
/// A scanned page takes the memory of so many.
const PICTURE_PAGES: usize = 2;
/// How many papers are looked at, to tell how long all are.
const SAMPLED: usize = 6;
const LETTERS_ON_A_PAGE: usize = 3200;
/// Where more students than this share the versions, each version is printed once with no name.
const MOST_NAMED: usize = 2_000;

/// The projector offers so many versions.
const MOST_PROJECTED: usize = 40;

/// One file, before its format is chosen.
#[derive(Clone)]
pub struct Printout<'a> {
    pub(super) path: String,
    pub(super) kind: Kind,
    pub(super) sittings: Vec<Sitting<'a>>,
}

fn is_crowd(packet: &Packet) -> bool {
    packet.students.len() > MOST_NAMED.max(packet.versions.len())
}

fn worksheets<'a>(packet: &'a Packet, path: String, handouts: &[Handout<'a>]) -> Printout<'a> {
    let sitting = |(student, version): &Handout<'a>| {
        let own = packet.read_by(*student);
        let version = packet.versions.element_offset(*version).map_or(*version, |index| &own.versions[index]);
        Sitting {
            names: student.iter().map(|student| student.name.as_str()).collect(),
            student: student.and_then(|student| packet.students.element_offset(student)),
            ..Sitting::of(own, version)
        }
    };
    Printout { path, kind: Kind::Worksheets, sittings: handouts.iter().map(sitting).collect() }
}

fn handout_name((student, version): &Handout) -> String {
    let whose = student.map_or("version".into(), |student| file_name(&student.name));
    format!("{whose}-{}", file_name(&version.code))
}

pub(super) fn class_set(packet: &Packet) -> Printout<'_> {
    let handouts = if is_crowd(packet) {
        packet.versions.iter().map(|version| (None, version)).collect()
    } else {
        packet.papers()
    };
    worksheets(packet, paths::WORKSHEETS.into(), &handouts)
}

/// The class set, each class's part of it, and any make-up or late papers. `each` adds a file for each paper.
pub fn handouts(packet: &Packet, each: bool) -> Vec<Printout<'_>> {
    let mut printouts = vec![class_set(packet)];
    for handout in packet.make_ups().into_iter().rev() {
        printouts.push(worksheets(packet, format!("{MAKE_UPS}/{}", handout_name(&handout)), &[handout]));
    }
    for handout in packet.late_papers().into_iter().rev() {
        printouts.push(worksheets(packet, format!("{LATE}/{}", handout_name(&handout)), &[handout]));
    }
    if !is_crowd(packet) {
        for (class, handouts) in packet.papers_by_class() {
            printouts.push(worksheets(packet, format!("{BY_CLASS}/{}", file_name(class)), &handouts));
        }
    }
    if each {
        for (handout, number) in packet.papers().into_iter().zip(1..) {
            printouts.push(worksheets(packet, format!("{EACH}/{number:03}-{}", handout_name(&handout)), &[handout]));
        }
    }
    printouts
}

/// A paper for each version, under the names of all who have it.
pub(super) fn by_version(packet: &Packet, kind: Kind) -> Printout<'_> {
    let mut sittings: IndexMap<&String, Sitting> = IndexMap::new();
    for version in &packet.versions {
        sittings.insert(&version.code, Sitting::of(packet, version));
    }
    if kind == Kind::Solutions && !packet.sheet.page.full_solutions {
        for (sitting, repeats) in sittings.values_mut().zip(Repeats::of_all(&packet.sheet, &packet.versions)) {
            sitting.repeats = repeats.map(Arc::new);
        }
    }
    if !is_crowd(packet) {
        for student in &packet.students {
            student.codes().for_each(|code| sittings[code].names.push(&student.name));
        }
    }
    let path = match kind {
        Kind::Key => paths::KEY,
        Kind::Filled => paths::FILLED_KEY,
        Kind::Projector => paths::PROJECTOR,
        Kind::Worksheets => paths::WORKSHEETS,
        Kind::Solutions | Kind::Feedback { .. } => paths::SOLUTIONS,
    };
    Printout { path: path.into(), kind, sittings: sittings.into_values().collect() }
}

/// The key and the solutions.
pub fn keys(packet: &Packet) -> Vec<Printout<'_>> {
    vec![by_version(packet, Kind::Key), by_version(packet, Kind::Solutions)]
}

/// The worksheets with their answers, for PDF alone.
pub fn filled_key(packet: &Packet) -> Printout<'_> {
    by_version(packet, Kind::Filled)
}

/// For HTML alone.
pub fn projector(packet: &Packet) -> Printout<'_> {
    let mut printout = by_version(packet, Kind::Projector);
    printout.sittings.truncate(MOST_PROJECTED);
    printout
}

/// The whole class's feedback in one file, and each student's in a file of its own.
pub fn feedback<'a>(
    packet: &'a Packet,
    grades: &'a Grades,
    kind: Kind,
    pictures: &'a Pictures,
) -> (Printout<'a>, Vec<Printout<'a>>) {
    let sitting = |scored: &'a Scored| Sitting::marked(packet, grades, scored, Some(pictures));
    let printout = |path: String, sittings| Printout { path, kind, sittings };
    let numbered = grades.students.iter().zip(1..).filter(|(scored, _)| scored.score.is_some());
    let each = numbered.map(|(scored, number)| {
        printout(format!("feedback/{number:03}-{}", file_name(&scored.student)), vec![sitting(scored)])
    });
    (printout("feedback".into(), grades.present().map(sitting).collect()), each.collect())
}

impl<'a> Printout<'a> {
    pub(super) fn booklet<'b>(&'b self, packet: &'b Packet) -> Booklet<'b> {
        Booklet::new(packet, self.kind, &self.sittings)
    }

    /// Printouts of at most [`MOST_PAGES`], judging by a few of the papers.
    pub(super) fn split(&self) -> Vec<Printout<'a>> {
        let Some(first) = self.sittings.first() else { return Vec::new() };
        // The first version's solutions are longer than the rest.
        let sample = Vec::from_iter(self.sittings.iter().rev().step_by(self.sittings.len().div_ceil(SAMPLED)).cloned());
        let head = if self.kind == Kind::Key { 200 } else { 1500 };
        let mut sampled = head * sample.len();
        for paper in Booklet::new(first.packet, self.kind, &sample).papers() {
            let questions = paper.groups.iter().flat_map(|group| &group.questions);
            sampled += questions.map(|question| bulk(question, self.kind)).sum::<usize>();
        }
        let letters = self.sittings.len() * (sampled / sample.len());
        let pages =
            letters.div_ceil(LETTERS_ON_A_PAGE) + first.pictures.map_or(0, |pictures| PICTURE_PAGES * pictures.len());
        let piece_pages = if let Kind::Feedback { .. } = self.kind { FEEDBACK_PIECE_PAGES } else { PIECE_PAGES };
        let files = if pages <= MOST_PAGES { 1 } else { pages.div_ceil(piece_pages) };
        let piece = |(sittings, number): (&[_], usize)| Printout {
            path: if number == 1 { self.path.clone() } else { format!("{}-{number}", self.path) },
            kind: self.kind,
            sittings: sittings.to_vec(),
        };
        self.sittings.chunks(self.sittings.len().div_ceil(files)).zip(1..).map(piece).collect()
    }
}

/// About how many letters would fill as much of a page as a question does.
fn bulk(question: &Question, kind: Kind) -> usize {
    if kind == Kind::Key {
        // An entry is short, but takes the memory of this many letters.
        return 300 * question.parts.len();
    }
    let part = |part: &Part| match kind {
        Kind::Worksheets | Kind::Filled => letters(part.ask) + 250 + 14 * part.space as usize,
        _ => letters(part.ask) + letters(part.key.as_ref().and_then(|key| key.solution)) + 300,
    };
    let figure = if question.illustration.is_some() { 500 } else { 0 };
    let solution = if kind.has_solutions() { letters(question.solution) + 200 } else { 0 };
    letters(question.statement) + figure + solution + question.parts.iter().map(part).sum::<usize>()
}

fn letters(text: Option<Text>) -> usize {
    text.map_or(0, |text| text.document.plain().lines().map(|line| line.len() + 12).sum())
}
