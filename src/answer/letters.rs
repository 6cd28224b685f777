//! Reads the letter of a multiple-choice option, alone or beside the option's value.

use super::expected::Expected;
use super::words::known_word;

pub const MOST_OPTIONS: usize = 8;

pub fn letter(index: usize) -> String {
    char::from(b'A' + index as u8).into()
}

/// The index of the option that the text starts or ends with, and the rest of the text: `B`, `b.`,
/// `(B) 37`, `B: 37`, `option B` or `37 (B)`.
pub fn read_letter<'a>(text: &'a str, options: usize, expected: &Expected) -> Option<(usize, &'a str)> {
    let index = |c: char| (0..options).find(|index| letter(*index).starts_with(c.to_ascii_uppercase()));
    let after = |word: &str| {
        let (start, rest) = text.split_at_checked(word.len())?;
        start.eq_ignore_ascii_case(word).then_some(rest)
    };
    let text = ["option ", "choice ", "answer "].into_iter().find_map(after).unwrap_or(text).trim();
    let mut chars = text.trim_start_matches(['(', '[']).chars();
    let first = chars.next()?;
    let rest = chars.as_str();
    // In `a + 1` and `a square`, the letter is a variable or a word.
    let own = first.to_string();
    let is_label = rest.is_empty()
        || rest.starts_with([')', ']', ':', '.'])
        || (rest.starts_with(' ')
            && first.is_uppercase()
            && !expected.variables.contains(&own)
            && known_word(&own, expected).is_none());
    if is_label && let Some(index) = index(first) {
        let rest = rest.strip_prefix([')', ']', ':', '.']).unwrap_or(rest).trim_start_matches(':').trim();
        let value = if rest == "." { "" } else { rest.strip_prefix("= ").unwrap_or(rest) };
        return Some((index, value));
    }
    let (value, inner) = text.strip_suffix(')')?.rsplit_once(" (").filter(|(_, inner)| inner.len() == 1)?;
    Some((index(inner.chars().next().filter(char::is_ascii_uppercase)?)?, value.trim()))
}
