//! Whether a question says what its answer is counted or measured in, so that its options need not.

use crate::answer::measure_of;
use crate::number::{Measure, Rational};

/// The words that ask for a unit: "how many hours", "in hours", "the number of hours".
const ASKING: [&str; 3] = ["many", "in", "of"];
/// As in "miles per hour".
const MOST_WORDS: usize = 3;

/// A noun may stand anywhere. A measure must be asked for, since the givens have measures too.
pub(super) fn is_named(unit: &str, question: &str) -> bool {
    let words = Vec::from_iter(question.split_whitespace().map(|word| word.trim_matches(['.', ',', '?', '(', ')'])));
    let Some(measure) = measure_of(unit) else { return words.contains(&unit) };
    let measure_at = |start: usize| {
        // The "in" of "minutes in which" is no inch.
        let phrase = Vec::from_iter(words[start..].iter().copied().take(MOST_WORDS).take_while(|word| *word != "in"));
        (1..=phrase.len()).rev().find_map(|length| Measure::read(&phrase[..length].join(" ")))
    };
    let mut asked = (1..words.len()).filter(|at| ASKING.contains(&words[at - 1])).filter_map(measure_at);
    asked.next_back().and_then(|last| last.in_units_of(&measure)) == Some(Rational::ONE)
}
