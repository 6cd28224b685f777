//! Tidies names and ids, and reduces them to what is compared of them.

use unicode_normalization::UnicodeNormalization;

use crate::base::diagnostic::folded;

/// A name without what people vary: case, accents, commas and the order of its words.
pub fn name_key(name: &str) -> String {
    let name = folded(&name.replace([',', '-'], " ").replace(['\'', '’'], ""));
    let mut words: Vec<&str> = name.split(' ').collect();
    words.sort_unstable();
    words.join(" ")
}

/// An id without what programs vary: Brightspace puts `#` before it, and a spreadsheet drops its
/// leading zeros and may add `.0`.
pub fn id_key(id: &str) -> String {
    id.trim_start_matches('#').trim_start_matches('0').trim_end_matches(".0").to_lowercase()
}

/// With single spaces, and with its accents composed.
pub fn one_line(text: &str) -> String {
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ").nfc().collect()
}
