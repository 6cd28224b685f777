//! Turns the MathML that equation editors write into LaTeX.

use super::html::Element;
use crate::base::diagnostic::{Result, error};
use crate::expr::print::escape_latex;

const FUNCTIONS: [&str; 12] = ["sin", "cos", "tan", "cot", "sec", "csc", "log", "ln", "lim", "exp", "min", "max"];
const ACCENTS: [(&str, &str); 5] =
    [("¯‾―_", "overline"), ("→⃗", "overrightarrow"), ("↔", "overleftrightarrow"), ("^ˆ", "widehat"), ("˙.", "dot")];

fn row(element: &Element) -> Result<String> {
    Ok(element.elements().map(latex).collect::<Result<Vec<_>>>()?.join(" "))
}

fn signs(text: &str) -> String {
    let sign = |c: char| match c {
        '{' | '}' | '%' | '#' | '&' | '$' | '_' => format!("\\{c}"),
        '\\' => "\\backslash".into(),
        // Invisible function application, times and commas.
        '\u{2061}'..='\u{2064}' => String::new(),
        _ => c.into(),
    };
    text.trim().chars().map(sign).collect()
}

fn fenced(element: &Element, inner: &[String]) -> String {
    let fence = |name, usual| Some(signs(element.attribute(name).unwrap_or(usual))).filter(|sign| !sign.is_empty());
    let separator = element.attribute("separators").unwrap_or(",").trim().chars().next().map(String::from);
    let inner = inner.join(&separator.unwrap_or_default());
    format!(
        "\\left{} {inner} \\right{}",
        fence("open", "(").unwrap_or(".".into()),
        fence("close", ")").unwrap_or(".".into())
    )
}

fn table(element: &Element) -> Result<String> {
    let cells = |line: &Element| Ok(line.elements().map(row).collect::<Result<Vec<_>>>()?.join(" & "));
    let lines = element.elements().map(cells).collect::<Result<Vec<_>>>()?;
    Ok(format!("\\begin{{matrix}} {} \\end{{matrix}}", lines.join(" \\\\ ")))
}

pub fn latex(element: &Element) -> Result<String> {
    let is_tex =
        |inner: &&Element| inner.attribute("encoding").is_some_and(|name| name.to_lowercase().ends_with("tex"));
    match element.name.as_str() {
        "semantics" if let Some(tex) = element.elements().find(is_tex) => return Ok(tex.text()),
        "annotation" | "annotation-xml" | "mphantom" => return Ok(String::new()),
        "mtable" => return table(element),
        _ => {}
    }
    let inner = element.elements().map(latex).collect::<Result<Vec<_>>>()?;
    Ok(match (element.name.as_str(), &inner[..]) {
        ("math" | "mrow" | "mstyle" | "mpadded" | "semantics", _) => inner.join(" "),
        ("mi" | "mo", []) if FUNCTIONS.contains(&element.text().trim()) => format!("\\{}", element.text().trim()),
        ("mi" | "mn" | "mo", []) => signs(&element.text()),
        ("mtext" | "ms", []) => format!("\\text{{{}}}", escape_latex(&element.text())),
        ("mspace", _) => "\\;".into(),
        ("mfrac", [top, bottom]) if element.attribute("linethickness").is_some_and(is_zero) => {
            format!("\\begin{{matrix}} {top} \\\\ {bottom} \\end{{matrix}}")
        }
        ("mfrac", [top, bottom]) => format!("\\frac{{{top}}}{{{bottom}}}"),
        ("msqrt", _) => format!("\\sqrt{{{}}}", inner.join(" ")),
        ("mroot", [base, degree]) => format!("\\sqrt[{degree}]{{{base}}}"),
        ("msup", [base, above]) => format!("{{{base}}}^{{{above}}}"),
        ("msub", [base, below]) => format!("{{{base}}}_{{{below}}}"),
        ("msubsup" | "munderover", [base, below, above]) => format!("{base}_{{{below}}}^{{{above}}}"),
        ("munder", [base, below]) => format!("\\underset{{{below}}}{{{base}}}"),
        ("mover", [base, above]) => {
            match ACCENTS.iter().find(|(signs, _)| signs.contains(above.trim_start_matches('\\'))) {
                Some((_, accent)) => format!("\\{accent}{{{base}}}"),
                None => format!("\\overset{{{above}}}{{{base}}}"),
            }
        }
        ("menclose", _) if element.attribute("notation") == Some("top") => format!("\\overline{{{}}}", inner.join(" ")),
        ("menclose", _) if element.attribute("notation") == Some("box") => format!("\\boxed{{{}}}", inner.join(" ")),
        ("mfenced", _) => fenced(element, &inner),
        (name, _) => {
            return Err(
                error!("its maths has the MathML element `{name}`, which cannot be read").hint("write it in LaTeX")
            );
        }
    })
}

/// Of a length, such as `0` or `0.0pt`.
fn is_zero(length: &str) -> bool {
    length.contains('0') && !length.contains(|c| ('1'..='9').contains(&c))
}
