//! The pieces that OMML is made of.

use crate::render::package::escape;

/// An operand that shows nothing.
pub const NOTHING: &str = "<m:r><m:rPr><m:nor/></m:rPr><m:t>\u{200b}</m:t></m:r>";

pub fn wrapped(tag: &str, inner: &str) -> String {
    format!("<m:{tag}>{inner}</m:{tag}>")
}

pub fn set(name: &str, value: &str) -> String {
    format!("<m:{name} m:val=\"{}\"/>", escape(value))
}

/// One of OMML's structures, with its properties and its arguments by name.
pub fn structure(tag: &str, properties: &str, arguments: &[(&str, &str)]) -> String {
    let properties = if properties.is_empty() { String::new() } else { wrapped(&format!("{tag}Pr"), properties) };
    wrapped(tag, &arguments.iter().fold(properties, |all, (name, inner)| all + &wrapped(name, inner)))
}

pub fn run(text: &str, kind: &str, look: &str) -> String {
    let kind = if kind.is_empty() { String::new() } else { wrapped("rPr", kind) };
    let font = r#"<w:rFonts w:ascii="Cambria Math" w:hAnsi="Cambria Math"/>"#;
    format!("<m:r>{kind}<w:rPr>{font}{look}</w:rPr><m:t xml:space=\"preserve\">{}</m:t></m:r>", escape(text))
}

pub fn plain(text: &str, look: &str) -> String {
    // LibreOffice would take these for the end of the text.
    run(&text.replace('\\', "∖").replace('"', "”"), "<m:nor/>", look)
}

pub fn delimited(left: &str, inner: &str, right: &str) -> String {
    structure("d", &(set("begChr", left) + &set("endChr", right)), &[("e", inner)])
}

/// The spaces of Unicode that come nearest to a width.
pub fn space(width: &str) -> String {
    let (ems, rest) = width.trim_end_matches(char::is_alphabetic).split_once('.').unwrap_or((width, ""));
    let Ok(ems) = ems.trim_end_matches(char::is_alphabetic).parse::<u8>() else { return String::new() };
    let part = match rest.bytes().next() {
        _ if width.starts_with('-') => "",
        Some(b'1') => "\u{2009}",
        Some(b'2' | b'3') => "\u{2005}",
        Some(b'4'..=b'9') => "\u{2002}",
        _ => "",
    };
    let spaces = "\u{2003}".repeat(ems.min(40).into()) + part;
    if spaces.is_empty() { spaces } else { plain(&spaces, "") }
}
