//! Reads the report of an exported quiz: Moodle's Responses, or Canvas's Student Analysis.
//!
//! Each question's text starts with the codes of its variant. Moodle has that text in a cell beside
//! each response, and Canvas has it as the heading of a column for each variant.

use std::collections::BTreeMap;
use std::sync::Arc;

use hashbrown::HashMap;

use super::collector::Collector;
use super::headings::Columns;
use super::labels::{PacketLabels, after_canvas_number};
use super::moodle::{self, Attempts, QuestionColumns};
use super::note::FileNoteKind;
use super::submission::{Entry, GivenVariant, Submission};
use crate::answer::{Doubt, MOST_OPTIONS, letter};
use crate::base::diagnostic::{Result, Source, error};
use crate::base::table::{Row, Table};
use crate::packet::code::Variant;
use crate::packet::{Label, is_no_student};

pub struct QuizReport<'r> {
    pub table: Table<'r>,
    platform: Platform,
}

/// Whose report it is, and where the texts of the questions are.
enum Platform {
    /// In cells, each before its response.
    Moodle(Vec<QuestionColumns>),
    /// In the headings of these columns, each before its points.
    Canvas(Vec<(usize, Vec<Variant>)>),
}

/// One gap of a question.
struct Gap<'r> {
    variant: Variant,
    /// `None` if that cannot be told.
    answer: Option<&'r str>,
}

impl Platform {
    fn of(table: Table) -> Option<Self> {
        Self::of_canvas(table.headings).or_else(|| Self::of_moodle(table))
    }

    fn of_canvas(headings: &Row) -> Option<Self> {
        let is_numbered = |cell: &str| after_canvas_number(cell).is_some();
        if !headings.cells().any(is_numbered) && headings.column(&["itemid"]).is_none() {
            return None;
        }
        let mut columns: Vec<_> = headings.cells().map(Variant::all_in).enumerate().collect();
        columns.retain(|(_, variants)| !variants.is_empty());
        if columns.is_empty() { None } else { Some(Self::Canvas(columns)) }
    }

    fn of_moodle(table: Table) -> Option<Self> {
        let mut questions = moodle::questions(table);
        questions.retain(|question| question.text.is_some_and(|text| moodle::has_variants(table, text)));
        let is_plain = questions.iter().any(|question| question.columns.len() > 1)
            || table.headings.column(&["question 1"]).is_some();
        let is_report = !questions.is_empty() && (is_plain || Attempts::of(table).is_some());
        is_report.then_some(Self::Moodle(questions))
    }

    /// Whether Moodle was told to leave the responses out.
    fn lacks_responses(&self) -> bool {
        matches!(self, Self::Moodle(questions) if questions.iter().any(|question| question.response.is_none()))
    }

    fn responses<'r>(&self, row: &'r Row) -> Vec<Gap<'r>> {
        match self {
            Self::Moodle(questions) => questions
                .iter()
                .flat_map(|question| responses(Variant::all_in(row.cell(question.text)), row.cell(question.response)))
                .collect(),
            // A variant that was drawn has its points, even with no answer.
            Self::Canvas(columns) => columns
                .iter()
                .filter(|(column, _)| !row.cell(*column).is_empty() || !row.cell(column + 1).is_empty())
                .flat_map(|(column, variants)| responses(variants.clone(), row.cell(*column)))
                .collect(),
        }
    }
}

fn responses(variants: Vec<Variant>, cell: &str) -> Vec<Gap<'_>> {
    let answers = moodle::gaps(cell, variants.len());
    let response = |(gap, variant)| Gap { variant, answer: answers.as_ref().map(|answers: &Vec<_>| answers[gap]) };
    variants.into_iter().enumerate().map(response).collect()
}

impl<'r> QuizReport<'r> {
    /// `None` if the rows are no such report.
    pub fn find(source: &Source, rows: &'r [Row]) -> Option<Self> {
        if Variant::all_in(&source.text).is_empty() {
            return None;
        }
        Table::candidates(rows).find_map(|table| Some(Self { table, platform: Platform::of(table)? }))
    }

    pub fn read(&self, collector: &mut Collector, source: &Arc<Source>) -> Result<Vec<Submission>> {
        let table = self.table;
        let columns = Columns::without_answers(table, collector.labels, &collector.settings.map)?;
        let variants = Variants::new(collector.labels);
        let responses: Vec<Vec<Gap>> = table.below.iter().map(|row| self.platform.responses(row)).collect();
        let place = source.line(table.headings.line);
        let asked = variants.asked(responses.iter().flatten()).map_err(|error| error.at(&place))?;
        self.check(&columns).map_err(|error| error.at(&place))?;
        note_unasked(collector, &asked);
        let clock = columns.clock(table);
        let mut found = Vec::new();
        for (row, responses) in table.below.iter().zip(responses) {
            let mut submission = collector.whose(&columns.who, row);
            if is_no_student(&submission.name) || row.cells().eq(table.headings.cells()) {
                continue;
            }
            for response in responses {
                variants.enter(collector, &mut submission, &response);
            }
            add_unseen(&mut submission, &asked);
            submission.when = columns.when(&clock, row, &submission);
            if columns.shows_hand_in(&clock, row) {
                collector.hand_in(&mut submission);
            }
            if submission.is_quiz() {
                found.push(submission);
            }
        }
        columns.note_unordered(collector, table, &found);
        Ok(found)
    }

    fn check(&self, columns: &Columns) -> Result<()> {
        if self.platform.lacks_responses() {
            return Err(error!("this Moodle report has the questions, but not the responses").hint(
                "on the page Responses, tick `question text`, `response` and `right answer`, and download it again",
            ));
        }
        if columns.who.used().is_empty() {
            return Err(error!("no heading says whose each row is")
                .hint("say which column has the names; an anonymous report has none")
                .terminal_hint("add `--map \"A=name\"`"));
        }
        Ok(())
    }
}

/// Some variant of each question that the quiz asks, by the index of its label.
type QuizLabels = BTreeMap<u32, GivenVariant>;

fn note_unasked(collector: &mut Collector, asked: &QuizLabels) {
    let items = collector.labels.items.iter().zip(0..);
    let unasked: Vec<Label> =
        items.filter(|(_, index)| !asked.contains_key(index)).map(|(label, _)| Label::clone(label)).collect();
    if !asked.is_empty() && !unasked.is_empty() {
        collector.note(0, FileNoteKind::NotInQuiz(unasked));
    }
}

/// Where nothing shows which variant it was, a question is blank all the same.
fn add_unseen(submission: &mut Submission, asked: &QuizLabels) {
    for any in asked.values() {
        if submission.drawn.iter().all(|own| own.label != any.label) {
            submission.drawn.push(any.clone());
        }
    }
}

/// Finds a variant in the packet by its code.
struct Variants<'a> {
    labels: &'a PacketLabels<'a>,
    /// The versions' indexes by their codes.
    versions: HashMap<&'a str, usize>,
}

impl<'a> Variants<'a> {
    fn new(labels: &'a PacketLabels<'a>) -> Self {
        let codes = labels.record.versions.iter().map(|version| version.code.as_str());
        Self { labels, versions: codes.zip(0..).collect() }
    }

    fn drawn(&self, variant: &Variant) -> Option<GivenVariant> {
        let version = *self.versions.get(variant.version.as_str())?;
        self.labels.record.versions[version].item(&variant.item)?;
        Some(GivenVariant { label: self.labels.of_item(&variant.item)? as u32, version, doubt: None })
    }

    fn asked<'r>(&self, responses: impl Iterator<Item = &'r Gap<'r>>) -> Result<QuizLabels> {
        let mut asked = QuizLabels::new();
        for Gap { variant, .. } in responses {
            let Some(drawn) = self.drawn(variant) else {
                return Err(error!("the variant {} is not in this packet", variant.text)
                    .hint("grade the report with the packet that its quiz came from")
                    .terminal_hint("`--force` keeps earlier ones in previous/"));
            };
            asked.insert(drawn.label, drawn);
        }
        Ok(asked)
    }

    fn enter(&self, collector: &mut Collector, submission: &mut Submission, response: &Gap) {
        let Some(mut drawn) = self.drawn(&response.variant) else { return };
        if let Some(first) = submission.drawn.iter_mut().find(|first| first.label == drawn.label) {
            first.doubt = Some(Doubt::AskedTwice);
            return;
        }
        let text = self.meant(response, drawn.version).unwrap_or_else(|doubt| {
            drawn.doubt = Some(doubt);
            response.answer.unwrap_or_default().into()
        });
        collector.enter(submission, drawn.label as usize, &text, Entry::Typed);
        submission.drawn.push(drawn);
    }

    /// An answer as it would be written on the variant's paper. A chosen option is told by its letter.
    fn meant(&self, response: &Gap, version: usize) -> std::result::Result<String, Doubt> {
        let record = self.labels.record;
        let variant = &response.variant;
        let answer = response.answer.ok_or(Doubt::PartsNotSplit)?;
        if answer.is_empty() || !variant.has_own_options {
            let printed = record.versions[version].item(&variant.item).map_or(0, |asked| asked.options.len());
            return Ok(chosen(answer, printed).map_or_else(|| answer.into(), letter));
        }
        let offered = record.quiz.as_ref().and_then(|quiz| quiz.options.get(&variant.text));
        let offered = offered.ok_or(Doubt::OptionsNotRecorded)?;
        let index = chosen(answer, offered.len()).ok_or(Doubt::NoneOfTheOptions)?;
        Ok(offered[index].clone())
    }
}

/// Which of some options an answer such as `(B) 12` is.
fn chosen(answer: &str, options: usize) -> Option<usize> {
    (0..options.min(MOST_OPTIONS)).find(|index| answer.starts_with(&format!("({})", letter(*index))))
}

/// Refuses Moodle's report of an exported quiz if it does not show who got which variant.
pub fn refuse_without_variants(collector: &Collector, source: &Arc<Source>, rows: &[Row]) -> Result<()> {
    if collector.labels.record.quiz.is_none() || !collector.settings.map.is_empty() {
        return Ok(());
    }
    let lacks_texts = |table: &Table| {
        let is_moodle = table.headings.column(&["response 1"]).is_some() || Attempts::of(*table).is_some();
        is_moodle && moodle::questions(*table).iter().all(|question| question.text.is_none())
    };
    let Some(table) = Table::candidates(rows).find(lacks_texts) else { return Ok(()) };
    Err(error!("this Moodle report lacks the questions' text, which says what variant each student got")
        .at(&source.line(table.headings.line))
        .hint(
            "on the quiz's page Results > Responses, tick `question text` under Display options, and download it again",
        ))
}
