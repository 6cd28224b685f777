//! The platforms match letters, and answers here are compared by value. So a part that asks for a form,
//! or whose question would be its own answer, must be answered as its key is written.

use super::attempt::{Attempt, Naming};
use crate::answer::{self, Form, Type, Verdict};
use crate::base::diagnostic::folded;
use crate::import::Question;
use crate::problem::Key;

/// Each form, with signs of which a key in it has one, if there are such, and words that ask for it.
const FORMS: [(Form, &str, &[&str]); 16] = [
    (Form::LowestTerms, "/:", &["lowest terms", "simplest form"]),
    (Form::SingleFraction, "/", &["improper fraction", "single fraction"]),
    (Form::MixedNumber, "/", &["mixed number"]),
    (Form::Scientific, "^", &["scientific notation", "standard form"]),
    (Form::Decimal, "", &["as a decimal"]),
    (Form::Simplified, "", &["simplify"]),
    (Form::Factored, "*^", &[". factor ", "factoris", "factoriz", "of primes", "prime factors"]),
    (Form::Expanded, "+-", &["expand", "multiply out"]),
    (Form::SimplifiedRadical, "(", &["simplest radical"]),
    (Form::CompletedSquare, "^", &["completed square", "complete the square", "vertex form"]),
    (Form::SlopeIntercept, "=", &["intercept form", "y = mx"]),
    (Form::PointSlope, "=", &["point-slope"]),
    (Form::Standard, "=", &["standard form"]),
    (Form::Solved, "=", &["the subject", "solve for", "in terms of"]),
    (Form::TwentyFourHour, ":", &["24-hour", "24 hour"]),
    (Form::TwelveHour, ":", &["12-hour", "12 hour"]),
];

fn is_whole(typed: &str) -> bool {
    typed.chars().all(|c| c.is_ascii_digit() || "-,".contains(c))
}

fn is_correct(attempt: &Attempt, part: usize, typed: &str) -> bool {
    let Key { value, expected, .. } = &attempt.instance.keys[part];
    let reading = answer::read(typed, expected, Some(value));
    reading.is_ok_and(|reading| answer::compare(&reading, value, expected).verdict == Verdict::Correct)
}

/// A whole number in the question that earns full marks where the key is a product or a power, as 36
/// does for 2² × 3². `check` lets that pass, since a key that is worked out may be so by chance.
pub fn giveaway(attempt: &Attempt, part: usize) -> Option<String> {
    if !attempt.instance.keys[part].typed().contains(['*', '^']) {
        return None;
    }
    let question = attempt.instance.wording.question_text(part);
    let mut words = question.split_whitespace().map(|word| word.trim_end_matches(['.', ',', '?']));
    words.find(|word| is_whole(word) && is_correct(attempt, part, word)).map(String::from)
}

fn faults(attempt: &Attempt, part: usize) -> usize {
    attempt.report.errors.len() + usize::from(giveaway(attempt, part).is_some())
}

/// A question with a stricter rule for one part.
struct Change {
    question: Question,
    /// Its key may then print otherwise, so long as the original earns full marks.
    may_respell: bool,
}

/// Asks for a number of the key's unit, where any unit that converts would do.
fn in_its_unit(question: &Question, part: usize) -> Option<Change> {
    let mut question = question.clone();
    let own = &mut question.parts[part];
    let key = own.offers.iter_mut().find(|offer| offer.is_right())?;
    let (number, unit) = key.value.split_at(key.value.find(char::is_alphabetic)?);
    // `2 h 30 min` has two units, and `5 cm^2` has one.
    if unit.trim_end_matches(['2', '3']).contains(|c: char| c.is_ascii_digit()) {
        return None;
    }
    own.unit = unit.trim().into();
    key.value = number.trim().into();
    question.notes.push(format!("the answer must be in {}, as its key is", own.unit));
    Some(Change { question, may_respell: true })
}

fn in_form(question: &Question, part: usize, form: Form, may_respell: bool) -> Change {
    let mut question = question.clone();
    question.parts[part].form = Some(form);
    question.notes.push(format!("the answer must be in the form `{}`, as its key is", form.name()));
    Change { question, may_respell }
}

/// The likeliest first: what its words ask for, and then what could keep it from being copied.
fn changes(question: &Question, part: usize, attempt: &Attempt, typed: &str) -> Vec<Change> {
    let words = format!(". {}", folded(&attempt.instance.wording.question_text(part)));
    let asked = FORMS.iter().filter(|(.., cues)| !is_whole(typed) && cues.iter().any(|cue| words.contains(cue)));
    let mut changes = Vec::from_iter(asked.map(|(form, ..)| in_form(question, part, *form, true)));
    let key = &attempt.instance.keys[part];
    if faults(attempt, part) == 0 {
        return changes;
    } else if key.expected.kind == Type::Quantity {
        changes.extend(in_its_unit(question, part));
    } else {
        let printed = key.typed();
        let like = FORMS.iter().filter(|(_, signs, _)| signs.is_empty() || printed.contains(|c| signs.contains(c)));
        changes.extend(like.map(|(form, ..)| in_form(question, part, *form, false)));
    }
    changes
}

/// Makes the first change that keeps the part's key and leaves `check` less to find.
pub fn with_form(question: &mut Question, part: usize, naming: &Naming, attempt: Attempt) -> Attempt {
    let offers = &question.parts[part].offers;
    let typed = offers.iter().find(|offer| offer.is_right()).map(|offer| offer.value.clone()).unwrap_or_default();
    for change in changes(question, part, &attempt, &typed) {
        let Ok(other) = Attempt::at(&change.question, naming) else { continue };
        let keeps_the_key = other.keys() == attempt.keys() || (change.may_respell && is_correct(&other, part, &typed));
        if keeps_the_key && faults(&other, part) < faults(&attempt, part).max(1) {
            *question = change.question;
            return other;
        }
    }
    attempt
}
