//! Judges how questions fit the page, by counting characters. No writer has to measure.

use super::drill;
use super::kind::Kind;
use super::question::{Part, Question};
use crate::figure::{Content, width};
use crate::packet::{FieldShape, Page, Scan};
use crate::text::{Document, Inline};

/// What a drill's item needs beside its question, for its number and its answer.
const DRILL_EXTRA: usize = 17;
/// What a choice needs beside its text, for its letter and a gap.
const CHOICE_EXTRA: usize = 8;
/// The same with a bubble.
const BUBBLE_EXTRA: usize = 10;
/// What a field needs beside itself, for its question's number and a gap.
const FIELD_EXTRA: usize = 7;

/// A column of a drill holds more lines than this.
const DRILL_LINES: usize = 40;

/// How a group's questions share the page.
pub struct Fit {
    pub columns: usize,
    /// About how many characters fit on a line of one question.
    pub room: usize,
    /// About how many of those no brief question needs for itself and its field.
    pub spare: usize,
}

/// Fits questions that stand together. `asked_columns` are their section's.
pub fn fit(
    questions: &mut [Question],
    page: &Page,
    asked_columns: Option<usize>,
    kind: Kind,
    scan: Option<Scan>,
) -> Fit {
    let line = line(page, kind);
    let parts = questions.iter().flat_map(|question| &question.parts);
    let widest_field = parts.map(|part| field_width(part, page)).max().unwrap_or(0);
    let field = if scan == Some(Scan::InPlace) { widest_field } else { 0 };
    let is_drill = asked_columns.is_some_and(|columns| columns > 1)
        || (questions.len() >= 3 && questions[0].instruction.is_some());
    let mut fitting = if is_drill { 3 } else { 1 };
    if questions[0].is_drill && asked_columns.is_none() && field == 0 {
        fitting = drill::columns(questions, line, |question| drill_width(question, page));
    } else if is_drill {
        for question in questions.iter_mut() {
            let width = drill_width(question, page);
            question.is_brief = width.is_some_and(|width| width < line);
            fitting = fitting.min(width.map_or(1, |width| line / (width + DRILL_EXTRA.max(field + FIELD_EXTRA))));
        }
    }
    // A narrow line takes half of the columns that the section asks for.
    let narrowing = if page.large_print || page.columns > 1 { 2 } else { 1 };
    let columns = asked_columns.map_or(fitting.max(1), |columns| columns.div_ceil(narrowing));
    // A field cannot be made narrower, as an answer line can.
    let columns = if field > 0 { columns.min(line / (field + FIELD_EXTRA)).max(1) } else { columns };
    let sharing = if kind.is_a_paper() { columns } else { 1 };
    let gutter = if sharing > 1 { 4 } else { 0 };
    let room = (line / sharing).saturating_sub(gutter).max(4);
    for part in questions.iter_mut().flat_map(|question| &mut question.parts) {
        fit_choices(part, line / sharing, if field > 0 { BUBBLE_EXTRA } else { CHOICE_EXTRA });
    }
    if kind != Kind::Key {
        // A page has about half as many lines as a line has characters.
        let height = if page.is_drill && !page.large_print { DRILL_LINES } else { line * page.columns / 3 };
        mark_tall(questions, columns, room, height);
    }
    let widest = questions.iter().filter_map(|question| drill_width(question, page)).max().unwrap_or(0);
    Fit { columns, room, spare: (line / sharing).saturating_sub(widest + field + FIELD_EXTRA) }
}

/// About how many characters fit on a line.
fn line(page: &Page, kind: Kind) -> usize {
    let is_half = page.two_up && kind.is_a_paper();
    match (page.large_print, page.columns > 1) {
        (false, _) if page.is_drill && kind.has_solutions() => 52,
        (false, false) if is_half => 74,
        (false, false) if page.is_drill && !page.scan && !page.answer_sheet => 96,
        (false, true) if is_half => 35,
        (true, _) if is_half => 38 / page.columns,
        (false, false) => 88,
        (false, true) => 44,
        (true, false) => 58,
        (true, true) => 26,
    }
}

/// About how many characters a part's field and its unit are wide. templates/fields.typ has their sizes.
fn field_width(part: &Part, page: &Page) -> usize {
    let mm = match part.field {
        None => return 0,
        Some(FieldShape::Bubbles(_)) => 7,
        Some(FieldShape::Boxes(count) | FieldShape::Fraction(count)) => 8 * count,
        Some(FieldShape::Area) if part.is_long => 70,
        Some(FieldShape::Area) => 42,
    };
    mm / if page.large_print { 3 } else { 2 } + part.unit.map_or(0, str::len)
}

/// The width of a question that is one line to answer on that line.
fn drill_width(question: &Question, page: &Page) -> Option<usize> {
    let part = question.only_part()?;
    let is_hinted = page.hints && part.hint.is_some();
    let has_more = part.setting.is_some() || question.illustration.is_some() || !part.choices.is_empty();
    if has_more || is_hinted || part.is_manual {
        return None;
    }
    let line = match (question.statement, part.ask) {
        (Some(_), Some(_)) => return None,
        (Some(text), None) | (None, Some(text)) => text.document.as_line()?,
        (None, None) => &[],
    };
    let is_broken = line.iter().any(|inline| matches!(inline, Inline::Display(_) | Inline::Break));
    if is_broken { None } else { Some(width(line)) }
}

fn fit_choices(part: &mut Part, line: usize, extra: usize) {
    // A choice stands alone, so its fractions need not be squeezed into a line of text.
    for inline in part.choices.iter_mut().flat_map(|choice| &mut choice.content) {
        if let Inline::Maths(latex) = inline
            && has_fraction(latex)
        {
            latex.insert_str(0, "\\displaystyle ");
        }
    }
    let widest = part.choices.iter().map(|choice| width(&choice.content)).max().unwrap_or(0);
    let most = (line / (widest + extra)).max(1);
    // Rows are made as even as they can be: five choices go as 5, as 3 and 2, and so on.
    let rows = part.choices.len().div_ceil(most).max(1);
    part.across = part.choices.len().div_ceil(rows);
}

fn has_fraction(latex: &str) -> bool {
    latex.contains("\\frac") || latex.contains("\\dfrac")
}

impl Part<'_> {
    /// Whether a choice has a fraction, so that their rows need more height.
    pub fn has_fractions(&self) -> bool {
        let mut inlines = self.choices.iter().flat_map(|choice| &choice.content);
        inlines.any(|inline| matches!(inline, Inline::Maths(latex) if has_fraction(latex)))
    }
}

fn mark_tall(questions: &mut [Question], columns: usize, room: usize, most_lines: usize) {
    for row in questions.chunks_mut(columns) {
        for question in row.iter_mut() {
            question.is_tall = question_lines(question, room) > most_lines;
        }
        row[0].is_tall = row.iter().any(|question| question.is_tall);
    }
}

/// A generous guess at how many lines a question takes.
fn question_lines(question: &Question, room: usize) -> usize {
    let figure = question.illustration.map_or(0, |illustration| match &illustration.figure.content {
        Content::Drawing(drawing) => drawing.size.1 as usize / 13,
        Content::Picture(..) => 40,
    });
    let part = |part: &Part| {
        let texts: usize = part.texts.iter().map(|text| text_lines(text, room)).sum();
        texts + part.choices.len() + 2 + part.space as usize / 5 + if part.field.is_some() { 5 } else { 0 }
    };
    let statement = question.statement.map_or(0, |text| text_lines(text.document, room));
    statement + figure + question.parts.iter().map(part).sum::<usize>()
}

fn text_lines(text: &Document, room: usize) -> usize {
    let plain = text.plain();
    plain.lines().map(|line| 1 + line.len() / room).sum::<usize>() + plain.matches("\\\\").count()
}
