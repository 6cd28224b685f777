//! What stands in the blank of a question: nothing, its answer, a question mark or a box to type in.

use crate::expr::print::escape_latex;
use crate::page::Part;
use crate::render::escape;
use crate::text::{Inline, plain};

/// Stands in maths for the box to type in, until the HTML is written.
const INPUT: &str = "⎀";

/// The maths for a part's blank, unless that is to stay empty.
pub(super) fn filling(part: &Part, shows_answer: bool) -> Option<String> {
    if !part.has_blank && !part.is_manual {
        return Some("\\ ?\\ ".into());
    }
    let key = if shows_answer { part.key.as_ref()? } else { return None };
    let latex = |inline: &Inline| match inline {
        Inline::Maths(latex) => latex.clone(),
        words => format!("\\text{{{}}}", escape_latex(&plain(std::slice::from_ref(words)))),
    };
    Some(format!("\\textcolor{{red}}{{{}}}", key.bare.iter().map(latex).collect::<String>()))
}

pub(super) fn placeholder() -> String {
    format!("\\text{{{INPUT}}}")
}

/// `spoken` is what a screen reader calls it.
pub(super) fn with_input(html: &str, name: &str, spoken: &str) -> String {
    let [name, spoken] = [name, spoken].map(escape::html);
    html.replace(INPUT, &format!(r#"<input type="text" class="blank" size="5" name="{name}" aria-label="{spoken}">"#))
}
