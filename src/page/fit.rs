//! Judges how questions fit the page, by counting characters. No writer has to measure.

use super::kind::Kind;
use super::question::{Part, Question};
use crate::figure::{Content, width};
use crate::packet::Page;
use crate::text::{Document, Inline};

/// What a drill's item needs beside its question, for its number and its answer.
const DRILL_EXTRA: usize = 17;
/// What a choice needs beside its text, for its letter and a gap.
const CHOICE_EXTRA: usize = 8;

/// How a group's questions share the page.
pub struct Fit {
    pub columns: usize,
    /// About how many characters fit on a line of one question.
    pub room: usize,
}

/// Fits questions that stand together. `asked_columns` are their section's.
pub fn fit(questions: &mut [Question], page: &Page, asked_columns: Option<usize>, kind: Kind) -> Fit {
    let line = line(page);
    let is_drill = asked_columns.is_some_and(|columns| columns > 1)
        || (questions.len() >= 3 && questions[0].instruction.is_some());
    let mut fitting = if is_drill { 3 } else { 1 };
    if is_drill {
        for question in questions.iter_mut() {
            let width = drill_width(question, page);
            question.is_brief = width.is_some_and(|width| width < line);
            fitting = fitting.min(width.map_or(1, |width| line / (width + DRILL_EXTRA)));
        }
    }
    // A narrow line takes half of the columns that the section asks for.
    let narrowing = if page.large_print || page.columns > 1 { 2 } else { 1 };
    let columns = asked_columns.map_or(fitting.max(1), |columns| columns.div_ceil(narrowing));
    let sharing = if kind == Kind::Worksheets { columns } else { 1 };
    let gutter = if sharing > 1 { 4 } else { 0 };
    let room = (line / sharing).saturating_sub(gutter).max(4);
    for part in questions.iter_mut().flat_map(|question| &mut question.parts) {
        fit_choices(part, line / sharing);
    }
    if kind != Kind::Key {
        // A page has about half as many lines as a line has characters.
        mark_tall(questions, columns, room, line * page.columns / 3);
    }
    Fit { columns, room }
}

/// About how many characters fit on a line.
fn line(page: &Page) -> usize {
    match (page.large_print, page.columns > 1) {
        (false, false) => 88,
        (false, true) => 44,
        (true, false) => 58,
        (true, true) => 26,
    }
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

fn fit_choices(part: &mut Part, line: usize) {
    // A choice stands alone, so its fractions need not be squeezed into a line of text.
    for inline in part.choices.iter_mut().flat_map(|choice| &mut choice.content) {
        if let Inline::Maths(latex) = inline
            && has_fraction(latex)
        {
            latex.insert_str(0, "\\displaystyle ");
        }
    }
    let widest = part.choices.iter().map(|choice| width(&choice.content)).max().unwrap_or(0);
    let most = (line / (widest + CHOICE_EXTRA)).max(1);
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
        texts + part.choices.len() + 2 + part.space as usize / 5
    };
    let statement = question.statement.map_or(0, |text| text_lines(text.document, room));
    statement + figure + question.parts.iter().map(part).sum::<usize>()
}

fn text_lines(text: &Document, room: usize) -> usize {
    let plain = text.plain();
    plain.lines().map(|line| 1 + line.len() / room).sum::<usize>() + plain.matches("\\\\").count()
}
