//! Sets the questions of problems with tiers as close as they will go.

use super::question::{Question, Text};
use crate::figure::{Content, width};
use crate::text::{Block, Inline};

/// What a brief question needs beside itself: for its number and a gap, and for its answer.
const NUMBER: usize = 7;
const ANSWER: usize = 7;
const LONG_ANSWER: usize = 15;
/// About how wide a character is, in printer's points.
const CHARACTER: usize = 5;
/// The most characters of text that read well in three columns, and in two.
const MOST_TEXT: [usize; 2] = [60, 600];

/// How many columns some questions take on a line of so many characters. It marks them brief if all can be.
pub(super) fn columns(
    questions: &mut [Question],
    line: usize,
    brief_width: impl Fn(&Question) -> Option<usize>,
) -> usize {
    // A line's length must not hint at its answer.
    for place in 0..questions.iter().map(|question| question.parts.len()).max().unwrap_or(0) {
        let is_long = questions.iter().filter_map(|question| question.parts.get(place)).any(|part| part.is_long);
        questions
            .iter_mut()
            .filter_map(|question| question.parts.get_mut(place))
            .for_each(|part| part.is_long = is_long);
    }
    let as_brief = |question: &Question| {
        let part = question.only_part()?;
        let answer = if part.is_long { LONG_ANSWER } else { ANSWER } + part.unit.map_or(0, str::len);
        Some(line / (brief_width(question)? + NUMBER + if part.has_blank { 0 } else { answer }))
    };
    let brief = questions.iter().map(as_brief).min().flatten().unwrap_or(0).min(4);
    let stacked = questions.iter().map(|question| stacked(question, line)).min().unwrap_or(1);
    let is_brief = brief >= stacked.min(questions.len()).min(2);
    questions.iter_mut().for_each(|question| question.is_brief = is_brief);
    if is_brief { brief } else { stacked }.min(questions.len())
}

/// The most columns for a question whose answer line is under it.
fn stacked(question: &Question, line: usize) -> usize {
    let parts = question.parts.iter().flat_map(|part| [part.setting, part.ask, part.hint]);
    let texts = Vec::from_iter(parts.chain([question.statement]).flatten());
    let choices = question.parts.iter().flat_map(|part| &part.choices).map(|choice| width(&choice.content));
    let figure = question.illustration.map(|illustration| match &illustration.figure.content {
        // It may shrink a little.
        Content::Drawing(drawing) => drawing.size.0 as usize * 9 / (10 * CHARACTER),
        Content::Picture(_, width) => *width as usize / CHARACTER,
    });
    let widest = texts.iter().map(unbroken).chain(choices.map(|width| width / 2)).chain(figure).max().unwrap_or(0);
    let length: usize = texts.iter().map(prose).sum();
    let by_text = 1 + MOST_TEXT.iter().filter(|most| length <= **most).count();
    (line / (widest + 4)).clamp(1, by_text).min(line / 22).max(1)
}

fn prose(text: &Text) -> usize {
    let of = |block: &Block| if let Block::Paragraph(inlines) = block { width(inlines) } else { 20 };
    text.document.0.iter().map(of).sum()
}

/// The width of the widest formula or table in a text.
fn unbroken(text: &Text) -> usize {
    let of = |block: &Block| match block {
        Block::Paragraph(inlines) => {
            let maths = inlines.iter().filter(|inline| matches!(inline, Inline::Maths(_) | Inline::Display(_)));
            maths.map(|inline| width(std::slice::from_ref(inline))).max().unwrap_or(0)
        }
        Block::Table(table) => {
            let column =
                |at: usize| table.rows.iter().filter_map(|row| row.get(at)).map(|cell| width(cell).min(10)).max();
            (0..table.columns.len()).map(|at| 2 + column(at).unwrap_or(0)).sum()
        }
        _ => 0,
    };
    text.document.0.iter().map(of).max().unwrap_or(0)
}
