//! Text as one of Typst's string literals.

pub fn string(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' => out.push_str("\\n"),
            _ => out.push(if c.is_control() || "\u{2028}\u{2029}".contains(c) { ' ' } else { c }),
        }
    }
    out + "\""
}
