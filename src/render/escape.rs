//! Keeps text from becoming markup in HTML, SVG and XML.

/// For text or an attribute.
pub fn html(text: &str) -> String {
    let mut out = String::new();
    for c in text.chars() {
        match c {
            '&' => out.push_str("&amp;"),
            '<' => out.push_str("&lt;"),
            '>' => out.push_str("&gt;"),
            '"' => out.push_str("&quot;"),
            _ => out.push(if c.is_control() && c != '\n' { ' ' } else { c }),
        }
    }
    out
}
