//! Tells names from other text.

/// The rows that gradebooks export among the students.
const NO_STUDENTS: [&str; 9] = [
    "points possible",
    "student, test",
    "test student",
    "points",
    "date",
    "total",
    "average",
    "overall average",
    "class average",
];

/// Whether it names a row that gradebooks export among the students, or the fence round a pasted list.
pub fn is_no_student(name: &str) -> bool {
    name.starts_with("```") || NO_STUDENTS.iter().any(|row| row.eq_ignore_ascii_case(name))
}

pub(super) fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

/// Whether it is a few words, and so no number, address or sentence.
pub(super) fn could_be_name(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && !has_digit(text)
        && !text.contains(['@', ':', '!', '?', '=', '/'])
        && text.split_whitespace().count() <= 7
}

/// Whether it also has its capitals where a name does, unlike `Bring a pencil`.
pub(super) fn looks_like_name(text: &str) -> bool {
    let last_word = text.split_whitespace().next_back().unwrap_or_default();
    let has_no_capital = last_word.contains(char::is_lowercase) && !last_word.contains(char::is_uppercase);
    could_be_name(text) && !has_no_capital
}

/// Whether it is one word, in a script that puts a space between a first name and a surname.
pub(super) fn is_one_word(name: &str) -> bool {
    name.contains(char::is_uppercase) && !name.contains([' ', ','])
}

/// Whether more than half of some things pass a test.
pub(super) fn most<T>(all: impl IntoIterator<Item = T>, passes: impl Fn(T) -> bool) -> bool {
    all.into_iter().map(|one| if passes(one) { 1 } else { -1 }).sum::<i64>() > 0
}
