//! The wording that messages share: counts, lists and near misses.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The known word that is a few keystrokes from `typed`.
pub fn closest<S: AsRef<str>>(typed: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    let typed = shortened(typed, 80).to_lowercase();
    let allowed = (typed.chars().count() + 1) / 3;
    known
        .into_iter()
        .map(|word| (strsim::osa_distance(&typed, &word.as_ref().to_lowercase()), word))
        .filter(|(distance, _)| *distance <= allowed.min(3))
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, word)| word)
}

/// "1 student", "1,200 students".
pub fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// A whole number with commas between its thousands.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let mut out = String::new();
    for (index, digit) in digits.chars().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            out.push(',');
        }
        out.push(digit);
    }
    out
}

/// "A, B and C".
pub fn listed<S: AsRef<str>>(items: &[S], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// "`a`, `b` or `c`".
pub fn quoted<S: AsRef<str>>(items: &[S], conjunction: &str) -> String {
    let items: Vec<String> = items.iter().map(|item| format!("`{}`", item.as_ref())).collect();
    listed(&items, conjunction)
}

/// The start of a text that may be too long for a message.
pub fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// As many names as a message has room for.
pub fn some_of<S: AsRef<str>>(names: &[S]) -> String {
    shortened(&listed(names, "and"), 300)
}

/// Text without its case, accents, extra spaces, quotes or final full stop.
pub fn folded(text: &str) -> String {
    let bare = if text.is_ascii() { text.to_ascii_lowercase() } else { unaccented(text) }.replace('_', " ");
    let words = bare.split_whitespace().collect::<Vec<_>>().join(" ");
    let inner = words.trim_end_matches('.').trim_matches(['\'', '"', '“', '”']);
    if inner.is_empty() { words } else { inner.to_owned() }
}

/// Whether a mark is one that people leave out. The vowel signs of India and Thailand, Japanese
/// voicing marks, and those of Cyrillic й, ў and ї make other letters.
fn is_accent(mark: char, letter: Option<char>) -> bool {
    match (letter, mark) {
        (Some('и' | 'у'), '\u{306}') | (Some('і'), '\u{308}') => false,
        // Latin, Greek and Cyrillic accents.
        (_, '\u{300}'..='\u{36f}' | '\u{1ab0}'..='\u{1aff}' | '\u{1dc0}'..='\u{1dff}' | '\u{20d0}'..='\u{20ff}') => {
            true
        }
        // Hebrew and Arabic vowel points.
        (_, '\u{591}'..='\u{5c7}' | '\u{610}'..='\u{61a}' | '\u{64b}'..='\u{65f}' | '\u{670}') => {
            is_combining_mark(mark)
        }
        // Variation selectors.
        (_, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}') => true,
        _ => false,
    }
}

fn unaccented(text: &str) -> String {
    let mut bare = String::new();
    for c in text.nfkd().flat_map(char::to_lowercase) {
        if !is_accent(c, bare.chars().next_back()) {
            bare.push(c);
        }
    }
    let bare = bare.replace(['’', '‘'], "'").replace('−', "-");
    // These letters are not a plain one with a mark, so they do not come apart.
    let plain = [('ß', "ss"), ('ø', "o"), ('ł', "l"), ('đ', "d"), ('ı', "i"), ('æ', "ae")];
    plain.into_iter().fold(bare, |bare, (letter, plain)| bare.replace(letter, plain))
}
