//! Maths on one line, for where nothing can be stacked: a label in an SVG file.

use roxmltree::Node;

/// Characters that are set alike.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub text: String,
    pub italic: bool,
    /// 1 for a superscript and -1 for a subscript.
    pub level: i8,
}

impl Run {
    pub fn upright(text: &str) -> Self {
        Self { text: text.into(), italic: false, level: 0 }
    }
}

pub fn linear(latex: &str) -> Vec<Run> {
    let mathml = super::parse::mathml(latex, false).unwrap_or_default();
    let mut runs = Vec::new();
    if let Ok(tree) = roxmltree::Document::parse(&mathml) {
        write(tree.root_element(), 0, &mut runs);
    }
    runs
}

fn write(node: Node, level: i8, runs: &mut Vec<Run>) {
    let put = |text: &str, runs: &mut Vec<Run>| runs.push(Run { level, ..Run::upright(text) });
    let grouped = |part: Node, runs: &mut Vec<Run>| {
        let brackets = part.descendants().any(|inner| inner.has_tag_name("mo"));
        put(if brackets { "(" } else { "" }, runs);
        write(part, level, runs);
        put(if brackets { ")" } else { "" }, runs);
    };
    let parts: Vec<Node> = node.children().collect();
    let text = node.text().unwrap_or_default();
    match (node.tag_name().name(), &parts[..]) {
        ("", _) => put(text, runs),
        ("mi", _) => runs.push(Run {
            text: text.into(),
            italic: text.chars().count() == 1 && text.starts_with(char::is_alphabetic),
            level,
        }),
        ("mo", _) if "+−=<>≤≥×⋅".contains(text) && node.attribute("lspace") != Some("0") => {
            put(&format!(" {text} "), runs)
        }
        ("mo", _) if text == "," && node.attribute("rspace").is_none() => put(", ", runs),
        ("mspace", _) if node.has_attribute("width") => put(" ", runs),
        ("mphantom", _) => {}
        ("mfrac", [top, bottom]) => {
            grouped(*top, runs);
            put(if node.has_attribute("linethickness") { " choose " } else { "/" }, runs);
            grouped(*bottom, runs);
        }
        ("msqrt" | "mroot", [inner, degree @ ..]) => {
            degree.iter().for_each(|degree| write(*degree, 1, runs));
            put("√", runs);
            grouped(*inner, runs);
        }
        ("msup", [base, mark]) if matches!(mark.text(), Some("∘" | "′" | "″")) => {
            write(*base, level, runs);
            put(&mark.text().unwrap_or_default().replace('∘', "°"), runs);
        }
        (script @ ("msup" | "msub" | "msubsup"), [base, scripts @ ..]) => {
            write(*base, level, runs);
            let levels = if script == "msup" { [1, 1] } else { [-1, 1] };
            scripts.iter().zip(levels).for_each(|(script, level)| write(*script, level, runs));
        }
        _ => parts.iter().for_each(|part| write(*part, level, runs)),
    }
}
