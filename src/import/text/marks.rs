//! Characters that Unicode leaves to programs. Here they mark what is not plain words, until a text is
//! written out.

pub const BREAK: char = '\u{fde0}';
pub const STRONG: char = '\u{fde1}';
pub const EMPHASIS: char = '\u{fde2}';
pub const UNDERLINED: char = '\u{fde3}';
pub const STRUCK: char = '\u{fde4}';
/// Ends any of the four above.
pub const END: char = '\u{fde5}';
/// One stands on each side of what goes between `{{` and `}}`.
pub const VALUE: char = '\u{fde6}';
/// One stands on each side of some LaTeX.
pub const MATHS: char = '\u{fde7}';
/// One stands on each side of a picture's number.
pub const PICTURE: char = '\u{fde8}';
/// Where an answer goes.
pub const GAP: char = '\u{fde9}';
pub const GAP_IN_MATHS: char = '\u{fdea}';

/// These, or those that templates keep for themselves.
pub fn is_mark(c: char) -> bool {
    ('\u{fdd0}'..='\u{fdef}').contains(&c)
}

pub fn value(code: &str) -> String {
    format!("{VALUE}{code}{VALUE}")
}
