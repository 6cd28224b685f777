//! Reads a roster that has one name on each line, and tells titles from names.

use super::names::{has_digit, is_no_student, is_one_word, most};
use super::vocabulary::title_words;
use crate::base::table::Input;
use crate::packet::names::one_line;

/// A name and the number of its line.
pub type Named = (String, usize);

/// Whether a line is plainly no name, as `Class 8B`, `Maths register` and `Monday:` are not.
pub fn is_title(line: &str) -> bool {
    let (known, all) = title_words(line);
    line.ends_with(':') || known > 1 || (known == 1 && (all == 1 || has_digit(line) || line.contains(':')))
}

/// Every line, but for those that are plainly titles among names.
pub fn names(input: &Input) -> Vec<Named> {
    let name = |line: &str| {
        one_line(if input.is_table { line.trim().trim_matches([',', ';']).trim_matches('"') } else { line })
    };
    let mut names: Vec<Named> = input.source.text.lines().map(name).zip(1..).collect();
    names.retain(|(name, _)| !name.is_empty() && !is_no_student(name) && !name.starts_with("sep="));
    // `Group 1` to `Group 8` may be who gets the papers.
    let titles = names.iter().filter(|(name, _)| is_title(name)).count();
    if titles <= names.len() - titles || (titles <= 3 && titles < names.len()) {
        names.retain(|(name, _)| !is_title(name));
    }
    names
}

/// Whether the first name is so unlike the others that it may be a title or a heading.
pub fn starts_oddly(names: &[Named], is_table: bool) -> bool {
    let [(first, line), rest @ ..] = names else { return false };
    let Some((_, next_line)) = rest.first() else { return false };
    let others = || rest.iter().map(|(name, _)| name.as_str());
    let is_numbered = has_digit(first) && !others().any(has_digit);
    let has_title_word = title_words(first).0 > 0 && !most(others(), |name| title_words(name).0 > 0);
    let is_short = is_table && rest.len() > 1 && is_one_word(first) && others().all(|name| name.contains(' '));
    let stands_apart = *next_line > line + 1 && rest.len() > 1 && rest[rest.len() - 1].1 - next_line == rest.len() - 1;
    is_numbered || has_title_word || is_short || (stands_apart && first.split(' ').count() > 3)
}
