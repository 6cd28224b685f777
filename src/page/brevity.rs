//! Leaves out of one paper's solutions or feedback what its reader has no use for.

use super::question::{Part, Question, Text};
use crate::answer::Verdict;

/// In characters. A question that is longer is not asked again beside a right answer.
const SHORT_QUESTION: usize = 100;

/// A drill's hint and key idea are printed once.
pub(super) fn give_advice_once(questions: &mut [Question]) {
    let mut printed = Vec::new();
    for question in questions.iter_mut().filter(|question| question.is_drill) {
        // Feedback shows no hint beside a right answer.
        let hints = question.parts.iter_mut().filter(|part| !is_right(part)).map(|part| &mut part.hint);
        for text in hints.chain([&mut question.insight]) {
            text.take_if(|text| printed.contains(&text.document));
            printed.extend(text.map(|text| text.document));
        }
    }
}

fn is_right(part: &Part) -> bool {
    part.mark.as_ref().is_some_and(|mark| mark.verdict == Verdict::Correct)
}

/// Only what was missed is worked out, with the parts before it, on which its solution may rest.
pub(super) fn keep_what_was_missed(question: &mut Question) {
    let needed = question.parts.iter().rposition(|part| !is_right(part)).map_or(0, |last| last + 1);
    for part in &mut question.parts[needed..] {
        part.key = None;
        part.hint = None;
    }
    if needed > 0 {
        return;
    }
    question.insight = None;
    question.solution = None;
    question.illustration = None;
    question.solved = None;
    if !question.is_drill && wording_length(question) > SHORT_QUESTION {
        question.statement = None;
        for part in &mut question.parts {
            part.setting = None;
            part.ask = None;
            part.choices.clear();
        }
    }
}

fn wording_length(question: &Question) -> usize {
    let of_parts = question.parts.iter().flat_map(|part| [part.setting, part.ask]);
    of_parts.chain([question.statement]).flatten().map(|Text { document, .. }| document.plain().len()).sum()
}
