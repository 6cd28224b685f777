//! Finds a question that is no test of anything: an empty one, or one whose right letter is always the same.

use crate::base::diagnostic::{Diagnostic, error};
use crate::problem::{Instance, Part, Problem};

/// The parts for which the paper would show no question.
pub(super) fn empty_parts(problem: &Problem, instance: &Instance) -> Vec<usize> {
    let wording = &instance.wording;
    let is_empty = |index: &usize| {
        let own = &wording.parts[*index];
        let has_words = [&wording.statement, &own.setting, own.question(true)].iter().any(|text| !text.is_empty());
        let is_instruction_alone = problem.parts[*index].ask.is_none() && !wording.instruction.is_empty();
        !has_words && !is_instruction_alone && wording.figure.is_none()
    };
    (0..problem.parts.len()).filter(is_empty).collect()
}

pub(super) fn asks_nothing(part: &Part) -> Diagnostic {
    error!("the question is empty, so a student would see only a line for the answer")
        .at(part.ask.as_ref().map_or(part.answer.place(), |ask| ask.place()))
        .yaml_hint("write it under `ask`", "type it under Question")
}

/// For each part with options of its own whose right one has one letter on every paper. `answers` are each
/// part's, with their shares of the papers.
pub(super) fn same_letters(problem: &Problem, answers: &[Vec<(String, u64)>]) -> Vec<(usize, Diagnostic)> {
    let of_part = |(index, part): (usize, &Part)| match &answers[index][..] {
        [(letter, _)] if !part.choices.is_empty() && !part.shuffle => {
            let error = error!("the right choice is {letter} on every paper").at(part.answer.place());
            Some((index, error.yaml_hint("add `shuffle: true`", "tick Shuffle the choices")))
        }
        _ => None,
    };
    problem.parts.iter().enumerate().filter_map(of_part).collect()
}
