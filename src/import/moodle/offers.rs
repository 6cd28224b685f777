//! How Moodle matches a typed answer, whichever format it came in.

use crate::base::diagnostic::{Result, error};
use crate::import::quiz::{Asking, Offer, Part, Quiz};
use crate::number::Rational;

/// Stands for any text in a short answer, and for any number in a numerical one.
pub const ANYTHING: &str = "*";

/// Takes out the offer that matches any answer, and returns its feedback.
fn catch_all(offers: &mut Vec<Offer>, notes: &mut Vec<String>) -> String {
    let Some(at) = offers.iter().position(|offer| offer.value.trim() == ANYTHING) else { return String::new() };
    let offer = offers.remove(at);
    if offer.credit > Rational::ZERO {
        notes.push("the credit that any answer at all earned is left out".into());
    }
    offer.feedback
}

pub fn numerical(ask: String, mut offers: Vec<Offer>, notes: &mut Vec<String>) -> Part {
    let otherwise = catch_all(&mut offers, notes);
    Part { otherwise, ..Part::new(ask, Asking::Number, offers) }
}

/// An answer without its wildcards. `None` if it has one that cannot be done without.
fn literal(pattern: &str, notes: &mut Vec<String>) -> Option<String> {
    let pieces = Vec::from_iter(pattern.trim().split("\\*"));
    if !pieces.iter().any(|piece| piece.contains('*')) {
        return Some(pieces.join("*"));
    }
    let bare = pieces.join("*").trim_matches(['*', ' ']).to_owned();
    let is_word = |piece: &str| piece.trim().len() > 1 && piece.trim().chars().all(char::is_alphabetic);
    let is_product =
        bare.contains(|c: char| c.is_ascii_digit() || "+-/^(".contains(c)) || !bare.split('*').any(is_word);
    if bare.contains('*') && !is_product {
        notes.push(format!("the answer `{pattern}` is left out, since nothing here matches as its `*` does"));
        return None;
    }
    notes.push(format!("the answer `{pattern}` is taken as `{bare}`, with no wildcard"));
    Some(bare)
}

pub fn short_answer(ask: String, mut offers: Vec<Offer>, heeds_case: bool, notes: &mut Vec<String>) -> Result<Part> {
    let otherwise = catch_all(&mut offers, notes);
    let has_a_key = offers.iter().any(Offer::is_right);
    offers.retain_mut(|offer| literal(&offer.value, notes).map(|value| offer.value = value).is_some());
    if has_a_key && !offers.iter().any(Offer::is_right) {
        return Err(error!("its answer is a pattern with `*` in it").hint("give it one plain answer as well"));
    } else if heeds_case {
        notes.push("capital and small letters count as the same in words".into());
    }
    Ok(Part { otherwise, ..Part::new(ask, Asking::Typed, offers) })
}

/// Starts a section under the last name in a category's path, in which `//` is a slash.
pub fn start_category(quiz: &mut Quiz, path: &str) {
    let path = path.replace("//", "\n");
    let name = path.rsplit('/').next().unwrap_or_default().trim().replace('\n', "/");
    let is_moodles_own =
        name == "top" || name.starts_with("Default for ") || (name.starts_with('$') && name.ends_with('$'));
    quiz.start_section(if is_moodles_own { String::new() } else { name }, String::new());
}
