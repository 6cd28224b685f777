//! Tests a problem's translations against its original.

use std::collections::BTreeSet;

use super::lints::{self, Slip};
use crate::answer::Verdict;
use crate::base::diagnostic::{Diagnostic, Result, counted, error, warning};
use crate::language::Language;
use crate::mark::{audit_fully, mark};
use crate::problem::{Draw, Instance, Problem};
use crate::text::plain;

/// A warning for each language that has some of its texts, but not all.
pub(super) fn gaps(problem: &Problem) -> Vec<Diagnostic> {
    let gap = |language: &Language| {
        let places = problem.family.untranslated(*language);
        let warning = warning!("this text has no {} translation", language.name()).at(places.first()?);
        let warning = warning.note(format!("{} in all will print as written", counted(places.len(), "text")));
        Some(warning.hint(format!("put one beside it, with `.{}` after its key", language.code())))
    };
    problem.family.translations.iter().filter_map(gap).collect()
}

/// Words and marks the same draw in a translation.
pub(super) fn slips(translation: &Problem, original: &Instance) -> Result<Vec<Slip>> {
    let language = translation.voice.language;
    let mut draw = Draw::new(translation, original.params.clone());
    draw.most_points = 1;
    let instance = draw.issued(audit_fully)?;
    for (index, key) in instance.keys.iter().enumerate() {
        let printed = plain(&key.printed());
        let is_worded = key.choices.is_empty() && printed != plain(&original.keys[index].printed());
        let verdict = || mark(translation, &instance.params, &instance.keys, index, None, &printed).verdict;
        if is_worded && !translation.parts[index].is_manual() && verdict() != Verdict::Correct {
            return Err(draw.noted(
                error!("in {}, the key `{printed}` would not be marked correct", language.name())
                    .at(translation.parts[index].answer.place())
                    .hint(format!("give each word under `words.{}` a translation of its own", language.code())),
            ));
        }
    }
    let mut slips = lints::of(&instance, language);
    if printed_numbers(&instance) != printed_numbers(original) {
        slips.push(Slip::OtherNumbers(language));
    }
    Ok(slips)
}

/// The runs of digits in what is asked.
fn printed_numbers(instance: &Instance) -> BTreeSet<String> {
    let wording = &instance.wording;
    let parts = wording.parts.iter().flat_map(|part| [&part.setting, &part.ask]);
    let choices = instance.keys.iter().flat_map(|key| &key.choices);
    let texts = [&wording.instruction, &wording.statement].into_iter().chain(parts).chain(choices);
    let all = Vec::from_iter(texts.map(|text| text.plain())).join(" ");
    all.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty()).map(String::from).collect()
}
