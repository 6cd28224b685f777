//! Reads a run of moves that are words, which may be counted or cut to their initials.

use super::expected::Expected;
use super::words::abbreviated_word;
use crate::expr::Value;

/// How many moves `1000000 red` may stand for.
const LONGEST_RUN: usize = 10_000;

/// The "cards" of "3 red cards": a noun that the question uses straight after one of the words.
fn is_counted_thing(token: &str, expected: &Expected) -> bool {
    let thing = token.strip_suffix('s').unwrap_or(token).to_lowercase();
    thing.len() > 3
        && abbreviated_word(token, expected).is_none()
        && expected.words.iter().any(|(word, _)| expected.question.contains(&format!("{word} {thing}")))
}

/// `red white`, `RRWB`, `3 red`, `red x3` or `2R 3W`. A word that stands alone among `key_items`
/// takes no values, so `red 3` is a count too.
pub fn run_of_words(text: &str, expected: &Expected, key_items: &[Value]) -> Option<Vec<String>> {
    if let Some(word) = abbreviated_word(text, expected) {
        return Some(vec![word.clone()]);
    }
    let counts_first = text.starts_with(|first: char| first.is_ascii_digit());
    let mut run: Vec<String> = Vec::new();
    let mut count: Option<usize> = None;
    let mut rest = text;
    while !rest.is_empty() {
        let is_digit = rest.starts_with(|first: char| first.is_ascii_digit());
        let token;
        (token, rest) = rest.split_at(
            rest.find(|c: char| if is_digit { !c.is_ascii_digit() } else { !c.is_alphabetic() && c != '_' })
                .unwrap_or(rest.len()),
        );
        let times = ["x", "times"].contains(&token) && abbreviated_word(token, expected).is_none();
        let marked = text[..text.len() - rest.len() - token.len()].trim_end().ends_with(['x', '*', '^'])
            || (is_digit && !counts_first && run.last().is_some_and(|word| key_items.contains(&Value::text(word))));
        match token.parse::<usize>() {
            Ok(1..=LONGEST_RUN) if counts_first && count.is_none() => count = token.parse().ok(),
            Ok(more @ 1..=LONGEST_RUN) if marked => run.extend(vec![run.last()?.clone(); more - 1]),
            _ if is_digit || token.is_empty() || run.len() > 10 * LONGEST_RUN => return None,
            _ if times => {}
            _ if !run.is_empty() && count.is_none() && is_counted_thing(token, expected) => {}
            _ => match abbreviated_word(token, expected) {
                Some(word) => run.extend(vec![word.clone(); count.take().unwrap_or(1)]),
                None if count.is_some() => return None,
                None => run.extend(
                    token
                        .chars()
                        .map(|initial| abbreviated_word(&initial.to_string(), expected).cloned())
                        .collect::<Option<Vec<_>>>()?,
                ),
            },
        }
        rest = rest.trim_start_matches([' ', '*', '^', '-', '>', '(', ')', ':']);
    }
    count.is_none().then_some(run)
}
