//! Hands in the maths of a question as its answer, as a student with no idea might.

use crate::answer::{self, Reading, Type, Verdict};
use crate::base::document::{Block, Inline, plain};
use crate::expr::{Value, print};
use crate::problem::{Instance, Key, Problem};

/// A piece of a question that is marked correct.
pub(super) struct Copied {
    pub part: usize,
    pub text: String,
    pub kind: CopyKind,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum CopyKind {
    /// It leaves undone some work that the key has done.
    Unworked,
    /// One number, written otherwise than the key. Now and then, that is chance.
    Number,
    /// It is the key.
    Key,
}

/// A question with one of these words has its answer in it by design.
const PICKS: [&str; 12] = [
    "which", "or", "larger", "largest", "smaller", "smallest", "greater", "greatest", "least", "order", "median",
    "mode",
];

pub(super) fn copies(problem: &Problem, instance: &Instance) -> Vec<Copied> {
    let wording = &instance.wording;
    let copied = |(part, key): (usize, &Key)| {
        let is_worked =
            !matches!(key.expected.kind, Type::Text | Type::Boolean | Type::Choice | Type::Manual | Type::Pattern);
        if !is_worked || problem.parts[part].accept.is_some() || !key.expected.words.is_empty() {
            return None;
        }
        let documents =
            [&wording.instruction, &wording.statement, &wording.parts[part].setting, &wording.parts[part].ask];
        let paragraphs = documents.into_iter().flat_map(|document| document.0.iter());
        let mut pieces = paragraphs
            .filter_map(|block| {
                if let Block::Paragraph(inlines) = block {
                    Some(pieces(inlines, key.value.shape().is_some()))
                } else {
                    None
                }
            })
            .flatten();
        pieces.find_map(|text| Some(Copied { part, kind: credit(&text, key)?, text }))
    };
    instance.keys.iter().enumerate().filter_map(copied).collect()
}

fn credit(text: &str, key: &Key) -> Option<CopyKind> {
    let reading = answer::read(text, &key.expected, Some(&key.value)).ok()?;
    let Reading::Value(given) = &reading else { return None };
    let is_number = |leaf: &Value| leaf.as_formula().is_ok_and(|formula| formula.rational().is_some());
    let is_one_number = matches!(given, Value::Formula(_) | Value::Compound(_)) && given.leaves().iter().all(is_number);
    if answer::compare(&reading, &key.value, &key.expected).verdict != Verdict::Correct {
        return None;
    }
    // The order of terms and the brackets round them are no work.
    let symbols = |value: &Value| {
        let mut symbols = Vec::from_iter(print::typed(value).chars().filter(|c| !" ()*+".contains(*c)));
        symbols.sort_unstable();
        symbols
    };
    let is_key = symbols(given) == symbols(&key.expected.as_asked(&key.value));
    let is_pick = key.expected.question.split(|c: char| !c.is_alphabetic()).any(|word| PICKS.contains(&word));
    match (is_key, is_one_number) {
        (true, true) => None,
        _ if is_pick && (is_key || is_one_number || !key.is_formula()) => None,
        (true, false) => Some(CopyKind::Key),
        (false, true) => Some(CopyKind::Number),
        (false, false) => Some(CopyKind::Unworked),
    }
}

/// Each stretch of maths, whether it is typeset or stands in the prose. The word after it may be its unit.
fn pieces(inlines: &[Inline], has_unit: bool) -> Vec<String> {
    let mut words: Vec<(bool, String)> = Vec::new();
    for inline in inlines {
        match inline {
            Inline::Maths(latex) | Inline::Display(latex) | Inline::Code(latex) => words.push((true, latex.clone())),
            other => {
                let is_maths = |word: &str| {
                    word.contains(|c: char| c.is_ascii_digit() || "+-−*×/÷=^<>".contains(c))
                        && !word.contains(char::is_uppercase)
                };
                words.extend(
                    plain(std::slice::from_ref(other)).split_whitespace().map(|word| (is_maths(word), word.to_owned())),
                );
            }
        }
    }
    let mut pieces = Vec::new();
    let runs: Vec<&[(bool, String)]> = words.chunk_by(|a, b| a.0 && b.0).collect();
    for (index, run) in runs.iter().enumerate().filter(|(_, run)| run[0].0) {
        let whole = Vec::from_iter(run.iter().map(|(_, word)| word.as_str())).join(" ");
        if has_unit && let Some(next) = runs.get(index + 1) {
            pieces.push(format!("{whole} {}", next[0].1));
        }
        pieces.push(whole);
    }
    let without_blank = |piece: &String| {
        let piece = ["{\\boxed", "\\boxed", "\\square", "\\Box", "\\underline", "\\_", "_"]
            .iter()
            .fold(piece.as_str(), |piece, blank| {
                piece.split_once(&format!("= {blank}")).map_or(piece, |(before, _)| before)
            });
        piece.trim_end_matches(['.', ',', '?', ':', ';', '=', ' ']).to_owned()
    };
    let mut pieces = Vec::from_iter(
        pieces.iter().rev().map(without_blank).filter(|piece| !piece.chars().all(|c| c.is_ascii_digit())),
    );
    pieces.dedup();
    pieces
}
