//! Checks an imported question as a problem, and mends what the check finds where that can be done.

use super::attempt::{Attempt, Naming, problem};
use super::forms::{giveaway, with_form};
use crate::app::documents::PROBLEMS;
use crate::base::diagnostic::{Diagnostic, Result, error, warning};
use crate::base::table::File;
use crate::expr::Value;
use crate::import::Question;
use crate::number::Rational;
use crate::problem::Draw;
use crate::render::preview::{self, DrawPreview};

pub struct Fitted {
    /// From the sheet's folder.
    pub path: String,
    pub files: Vec<File>,
    pub notes: Vec<String>,
    /// What `check` still has against it.
    pub findings: Vec<Diagnostic>,
    pub draw: DrawPreview,
    /// Its keys in that draw, as a student would type them.
    pub keys: Vec<String>,
}

/// Whether its formula gives the answers that the platform stored, but for rounding at the last place.
fn gives_stored_answers(question: &Question, naming: &Naming) -> Result<bool> {
    let answers = &question.numbers.stored_answers;
    let mut stored = question.clone();
    stored.numbers.is_stored = true;
    let problem = problem(&stored.written(&naming.id, &naming.stem, &naming.source)?, naming)?;
    let places = answers.iter().filter_map(Rational::decimal_places).max().unwrap_or(0);
    let step = Rational::power_of_ten(-(places as i32));
    let mut misses = 0;
    for (set, answer) in answers.iter().enumerate() {
        let keys = Draw::new(&problem, vec![Value::count(set)]).keys().unwrap_or_default();
        let Some(key) = keys.first().and_then(|key| key.real()?.round(places as i32).ok()) else { return Ok(false) };
        if (&key - answer).abs() > step {
            return Ok(false);
        }
        misses += usize::from(key != *answer);
    }
    Ok(2 * misses <= answers.len())
}

/// With numbers from their ranges if all such draws work, and else from the sets that were stored.
fn drawable(question: &mut Question, naming: &Naming) -> Result<Attempt> {
    if !question.numbers.stored_answers.is_empty() && !gives_stored_answers(question, naming)? {
        question
            .notes
            .push("its keys are the answers that were stored with it, which its formula does not give".into());
        question.numbers.use_stored_answers();
    }
    Attempt::at(question, naming).or_else(|error| {
        if question.numbers.is_stored || question.numbers.sets() == 0 {
            return Err(error);
        }
        question.notes.push(format!("some numbers in its ranges do not work: {}", error.message()));
        question.numbers.is_stored = true;
        Attempt::at(question, naming)
    })
}

pub fn fit(mut question: Question, naming: &Naming) -> Result<Fitted> {
    let mut attempt = drawable(&mut question, naming).map_err(without_place)?;
    let mut giveaways = Vec::new();
    for part in 0..question.parts.len() {
        if question.is_written(part) {
            attempt = with_form(&mut question, part, naming, attempt);
            let number = giveaway(&attempt, part);
            giveaways.extend(number.map(|number| warning!("copying `{number}` from the question earns full marks")));
        }
    }
    let keys = attempt.keys();
    let Attempt { written, report, instance } = attempt;
    let path = format!("{PROBLEMS}/{}.yaml", naming.stem);
    let mut files = vec![(path.clone(), report.problem.text.clone().into())];
    files.extend(written.picture.map(|(name, bytes)| (format!("{PROBLEMS}/{name}"), bytes)));
    let draw = preview::draw(&report.problem, &instance, 1);
    let findings = [report.errors, report.warnings, giveaways].concat();
    Ok(Fitted { path, files, notes: written.notes, findings, draw, keys })
}

/// Its place and its remedy would be in a file that is never written.
fn without_place(why: Diagnostic) -> Diagnostic {
    if why.place().is_none() {
        return why;
    }
    error!("{}", why.message()).hint("mend it in the original, or write it in the form")
}
