//! Right-to-left text. Left alone, an Arabic or Hebrew name changes places with any number or other
//! such name beside it, so each format has a way to set it apart.

use unicode_bidi::{BidiClass, Direction, bidi_class, get_base_direction};

pub fn is_right_to_left(c: char) -> bool {
    !c.is_ascii() && matches!(bidi_class(c), BidiClass::R | BidiClass::AL | BidiClass::AN)
}

pub fn has_right_to_left(text: &str) -> bool {
    text.chars().any(is_right_to_left)
}

/// Whether it is read from the right as a whole, which its first letter decides.
pub fn starts_at_right(text: &str) -> bool {
    get_base_direction(text) == Direction::Rtl
}

/// Between Unicode's isolates, if it needs them. Unlike a tag, they can stand in a title or an attribute.
pub fn isolated(text: &str) -> String {
    if has_right_to_left(text) { format!("\u{2068}{text}\u{2069}") } else { text.into() }
}
