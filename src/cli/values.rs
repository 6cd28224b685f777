//! Reads the values of flags that several commands have.

use crate::language::Language;

/// What stands on each side of the last `=`.
pub fn pair(text: &str) -> Option<(String, String)> {
    text.rsplit_once('=').map(|(name, value)| (name.trim().into(), value.trim().into()))
}

/// Reads the value of `--map` for a roster.
pub fn roster_column(text: &str) -> Result<(String, String), &'static str> {
    pair(text).ok_or("write it like \"Pupil=name\"")
}

/// Reads the value of `--language`.
pub fn language(name: &str) -> Result<Language, &'static str> {
    Language::named(name).ok_or("write en, es, fr, de or pt")
}
