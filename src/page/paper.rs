//! One paper: a version's questions in their groups, with a student's marks in feedback.

use std::sync::Arc;

use super::brevity::{give_advice_once, keep_what_was_missed};
use super::cover::Cover;
use super::fit::{Fit, fit};
use super::kind::{Kind, Shown};
use super::marks::ShownMark;
use super::own_page::{OwnPage, Pictures};
use super::points::Points;
use super::question::{Part, Question, Text};
use super::repeats::Repeats;
use crate::grade::{Grades, Marked, Scored};
use crate::language::Language;
use crate::packet::{Label, Packet, Page, Scan, Sheet, Version};

/// Whose paper to print, and of which version.
#[derive(Clone)]
pub struct Sitting<'a> {
    /// One on a worksheet, or none; in keys, everyone who has the version.
    pub names: Vec<&'a str>,
    /// On a worksheet: the position of the student whose name it bears.
    pub student: Option<usize>,
    /// In the language of its reader.
    pub packet: &'a Packet,
    /// In the feedback on a quiz, only the first question is sure to be this version's.
    pub version: &'a Version,
    pub result: Option<(&'a Grades<'a>, &'a Scored)>,
    /// In feedback: those of the scanned pages that may be shown.
    pub pictures: Option<&'a Pictures>,
    /// In solutions: what earlier versions have printed.
    pub repeats: Option<Arc<Repeats>>,
}

impl<'a> Sitting<'a> {
    /// With no name on it.
    pub fn of(packet: &'a Packet, version: &'a Version) -> Self {
        Self { names: Vec::new(), student: None, packet, version, result: None, pictures: None, repeats: None }
    }

    /// For one student's feedback.
    pub fn marked(packet: &'a Packet, grades: &'a Grades, scored: &'a Scored, pictures: Option<&'a Pictures>) -> Self {
        let packet = packet.read_by(scored.enrolled.and_then(|index| packet.students.get(index)));
        let version = &packet.versions[grades.marks_of(scored).next().map_or(0, |marked| marked.slot.source)];
        Self { names: vec![&scored.student], result: Some((grades, scored)), pictures, ..Self::of(packet, version) }
    }
}

pub struct Paper<'a> {
    pub language: Language,
    pub title: &'a str,
    pub instructions: Option<Text<'a>>,
    pub cover: Option<Cover<'a>>,
    pub students: &'a [&'a str],
    pub code: &'a str,
    /// In solutions: where to find what this version shares with others.
    pub note: &'a str,
    pub out_of: Points,
    /// In feedback.
    pub score: Option<Points>,
    pub groups: Vec<Group<'a>>,
    /// In feedback.
    pub own_pages: Vec<OwnPage<'a>>,
}

/// Questions in a row that share their section and their instruction.
pub struct Group<'a> {
    /// The section's heading, instructions and page break belong to the group that starts it.
    pub heading: Option<&'a str>,
    pub instructions: Option<Text<'a>>,
    pub new_page: bool,
    /// It starts a sheet that is collected alone, and that is worth so much.
    pub own_sheet: Option<Points>,
    pub instruction: Option<Text<'a>>,
    pub columns: usize,
    /// About how many characters fit on a line of one question.
    pub room: usize,
    /// About how many of those no brief question needs for itself and its field.
    pub spare: usize,
    pub questions: Vec<Question<'a>>,
}

/// A group before it is fitted to the page.
struct Run<'a> {
    /// Its first question's index on the sheet.
    first: usize,
    questions: Vec<Question<'a>>,
}

impl<'a> Paper<'a> {
    pub(super) fn new(page: &Page, kind: Kind, scan: Option<Scan>, sitting: &'a Sitting<'a>) -> Self {
        let packet = sitting.packet;
        let sheet = &packet.sheet;
        let decimal = sheet.conventions.decimal;
        let shown = kind.shown(page.hints);
        let Some((grades, scored)) = sitting.result else {
            let mut runs = printed_runs(sheet, sitting.version, &|_| shown);
            if let Some(repeats) = &sitting.repeats {
                repeats.leave_out(runs.iter_mut().flat_map(|run| &mut run.questions));
            }
            return Self::unmarked(sitting, groups(sheet, page, kind, scan, runs));
        };
        let marks: Vec<&Marked> = grades.marks_of(scored).collect();
        let (code, mut runs) = if grades.is_quiz(scored.version) {
            (grades.code(scored.version), quiz_runs(packet, &marks, shown))
        } else {
            (sitting.version.code.as_str(), printed_runs(sheet, sitting.version, &|_| shown))
        };
        for part in runs.iter_mut().flat_map(|run| &mut run.questions).flat_map(|question| &mut question.parts) {
            let marked = marks.iter().find(|marked| *marked.slot.label == part.label);
            part.mark = marked.map(|marked| ShownMark::new(marked, packet, grades));
        }
        if let Kind::Feedback { is_full: false, .. } = kind {
            runs.iter_mut().flat_map(|run| &mut run.questions).for_each(keep_what_was_missed);
        }
        Self {
            code,
            out_of: Points::new(&scored.out_of, decimal),
            score: Some(Points::sum(scored.score.iter(), decimal)),
            own_pages: sitting
                .pictures
                .map(|pictures| OwnPage::all(&marks, pictures, packet, grades))
                .unwrap_or_default(),
            ..Self::unmarked(sitting, groups(sheet, page, kind, scan, runs))
        }
    }

    /// A worksheet on which the question at each position shows more, or less, than the others.
    pub(super) fn showing(sitting: &'a Sitting<'a>, shown: &dyn Fn(usize) -> Shown) -> Self {
        let sheet = &sitting.packet.sheet;
        let runs = printed_runs(sheet, sitting.version, shown);
        Self::unmarked(sitting, groups(sheet, &sheet.page, Kind::Worksheets, None, runs))
    }

    fn unmarked(sitting: &'a Sitting<'a>, groups: Vec<Group<'a>>) -> Self {
        let sheet = &sitting.packet.sheet;
        let questions = || groups.iter().flat_map(|group| &group.questions);
        let worths = questions().map(|question| &question.points.value);
        let start = sheet.contest.iter().map(|contest| &contest.start);
        Self {
            language: sheet.language,
            title: &sheet.title,
            instructions: Text::new(&sheet.instructions, &sheet.place),
            cover: Cover::of(sheet, questions().map(|question| question.parts.len()).sum()),
            students: &sitting.names,
            code: &sitting.version.code,
            note: sitting.repeats.as_ref().map_or("", |repeats| &repeats.note),
            out_of: Points::sum(worths.chain(start), sheet.conventions.decimal),
            score: None,
            groups,
            own_pages: Vec::new(),
        }
    }

    pub fn parts(&self) -> impl Iterator<Item = &Part<'a>> {
        self.groups.iter().flat_map(|group| &group.questions).flat_map(|question| &question.parts)
    }
}

fn printed_runs<'a>(sheet: &'a Sheet, version: &'a Version, shown: &dyn Fn(usize) -> Shown) -> Vec<Run<'a>> {
    let shared = |index: usize| {
        let question = &sheet.questions[index];
        (question.section, question.selection.problem.tier.is_some(), &version.instances[&index].wording.instruction)
    };
    let mut runs: Vec<Run> = Vec::new();
    for (position, &index) in version.order.iter().enumerate() {
        let question = Question::printed(sheet, version, position, shown(position), |_| true);
        match runs.last_mut() {
            Some(run) if shared(run.first) == shared(index) => run.questions.push(question),
            _ => runs.push(Run { first: index, questions: vec![question] }),
        }
    }
    runs
}

/// In a quiz each question, or even each part, has a variant of its own, and so stands apart.
/// `marks` are in the sheet's order.
fn quiz_runs<'a>(packet: &'a Packet, marks: &[&Marked], shown: Shown) -> Vec<Run<'a>> {
    let variant = |marked: &Marked| (marked.slot.source, marked.slot.label.question());
    let run = |marks: &[&Marked]| {
        let version = &packet.versions[marks[0].slot.source];
        let index = marks[0].slot.label.question()?;
        let was_asked = |label: &Label| marks.iter().any(|marked| marked.slot.label == label);
        let question = Question::unshuffled(&packet.sheet, version, index, shown, was_asked);
        Some(Run { first: index, questions: vec![question] })
    };
    marks.chunk_by(|a, b| variant(a) == variant(b)).filter_map(run).collect()
}

fn groups<'a>(sheet: &'a Sheet, page: &Page, kind: Kind, scan: Option<Scan>, runs: Vec<Run<'a>>) -> Vec<Group<'a>> {
    let mut groups = Vec::new();
    let mut section_before = None;
    for Run { first, mut questions } in runs {
        let entry = &sheet.questions[first];
        let section = &sheet.sections[entry.section];
        let starts = section_before.replace(entry.section) != Some(entry.section);
        for part in questions.iter_mut().flat_map(|question| &mut question.parts) {
            // A proof has no room on an answer sheet.
            if scan.is_none() || (scan == Some(Scan::AnswerSheet) && part.is_manual) {
                part.field = None;
            }
            part.has_blank &= scan.is_none();
        }
        let Fit { columns, room, spare } = fit(&mut questions, page, section.columns, kind, scan);
        let is_contest_paper = sheet.contest.is_some() && kind.is_a_paper();
        if kind.has_solutions() && kind != Kind::Projector {
            give_advice_once(&mut questions);
        }
        for question in &mut questions {
            if is_contest_paper || question.is_brief || question.is_drill || question.instruction.is_some() {
                question.title = None;
            }
            introduce_figure(question);
        }
        groups.push(Group {
            heading: if starts && !section.heading.is_empty() { Some(&section.heading) } else { None },
            instructions: if starts { Text::new(&section.instructions, &entry.place) } else { None },
            new_page: starts && section.new_page,
            own_sheet: (starts && sheet.has_separate_sheets()).then(|| section_worth(sheet, entry.section)),
            instruction: questions[0].instruction,
            columns,
            room,
            spare,
            questions,
        });
    }
    groups
}

fn section_worth(sheet: &Sheet, section: usize) -> Points {
    let parts = sheet.questions.iter().filter(|question| question.section == section).flat_map(|own| &own.parts);
    Points::sum(parts.map(|asked| &asked.points), sheet.conventions.decimal)
}

/// A figure follows the words that introduce it, so with no statement, what is asked becomes one.
fn introduce_figure(question: &mut Question) {
    let has_bare_part = question.only_part().is_some_and(|part| part.setting.is_none() && !part.shows_blank());
    if question.illustration.is_some() && question.statement.is_none() && has_bare_part {
        question.statement = question.parts[0].ask.take();
    }
}
