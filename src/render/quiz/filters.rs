//! Guards escaped HTML against two things that Moodle does to it.
//!
//! Its downloads take a `<` that no space follows for the start of a tag, and lose the rest of the
//! cell, with the answers to any later gaps. Its emoticon filter puts pictures in place of text.

/// Shows as nothing, and lets no line break.
const JOINER: char = '\u{2060}';
const LESS: &str = "&lt;";

/// Those that Moodle comes with. It seeks them in the HTML itself, attributes and entities too.
const EMOTICONS: [&str; 30] = [
    ":-)", ":)", ":-D", ";-)", ":-/", "V-.", ":-P", ":-p", "B-)", "^-)", "8-)", ":o)", ":-(", ":(", "8-.", ":-I",
    ":-X", "8-o", "P-|", "8-[", "(grr)", "xx-P", "|-.", "}-]", "(h)", "(heart)", "(y)", "(n)", "(martin)", "( )",
];

/// A space changes nothing in a formula, and Moodle seeks no emoticon there.
pub fn maths(html: &str) -> String {
    html.replace("&lt; ", LESS).replace(LESS, "&lt; ")
}

/// `x<3` becomes `x < 3`, and `x<=3` becomes `x≤3`.
pub fn spaced(html: &str) -> String {
    let html = html.replace("&lt;=", "≤");
    let mut pieces = html.split(LESS);
    let mut out = String::from(pieces.next().unwrap_or_default());
    for after in pieces {
        let is_spaced = after.starts_with(' ');
        if !is_spaced && out.ends_with(char::is_alphanumeric) {
            out.push(' ');
        }
        out += LESS;
        if !is_spaced {
            out.push(' ');
        }
        out += after;
    }
    // Moodle trims an option, and then puts other text after it.
    if out.trim_end().ends_with(LESS) {
        out.push(JOINER);
    }
    out
}

pub fn without_emoticons(mut html: String) -> String {
    for emoticon in EMOTICONS {
        if html.contains(emoticon) {
            let (first, rest) = emoticon.split_at(1);
            html = html.replace(emoticon, &format!("{first}{JOINER}{rest}"));
        }
    }
    html
}
