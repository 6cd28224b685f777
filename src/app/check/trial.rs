//! Solves, words and marks one draw.

use std::sync::Arc;

use super::copies::{Copied, copies};
use super::lints::{self, Slip};
use super::{questions, translations};
use crate::base::diagnostic::Diagnostic;
use crate::expr::Value;
use crate::mark::audit_fully;
use crate::problem::{Draw, Key, Outcome, Part, Problem};

/// What trying one draw showed.
pub(super) enum Trial {
    Valid { cases: Vec<usize>, answers: Vec<String>, lints: Vec<Slip>, copies: Vec<Copied>, empty_parts: Vec<usize> },
    Rejected(usize),
    IllPosed(Diagnostic),
    Failed(Diagnostic),
}

/// The letter of an option that is shuffled says nothing.
fn answer(part: &Part, key: &Key) -> String {
    match key.chosen() {
        Some(words) if part.shuffle => words.plain(),
        _ => key.typed(),
    }
}

pub(super) fn trial(problem: &Problem, translations: &[Arc<Problem>], params: &[Value], points: usize) -> Trial {
    let mut draw = Draw::new(problem, params.to_vec());
    draw.most_points = points;
    match draw.outcome(None, audit_fully) {
        Ok(Outcome::Valid(instance)) => {
            let mut lints = lints::of(&instance, problem.voice.language);
            for translation in translations {
                match translations::slips(translation, &instance) {
                    Ok(slips) => lints.extend(slips),
                    Err(error) => return Trial::Failed(error),
                }
            }
            Trial::Valid {
                cases: instance.cases.clone(),
                copies: copies(problem, &instance),
                answers: problem.parts.iter().zip(&instance.keys).map(|(part, key)| answer(part, key)).collect(),
                empty_parts: questions::empty_parts(problem, &instance),
                lints,
            }
        }
        Ok(Outcome::Rejected(index)) => Trial::Rejected(index),
        Ok(Outcome::IllPosed(error)) => Trial::IllPosed(error),
        Ok(Outcome::OtherCase) => Trial::Rejected(0),
        Err(error) => Trial::Failed(error),
    }
}
