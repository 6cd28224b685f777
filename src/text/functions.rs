//! Gives the functions in some maths the names that a language has for them.

use crate::base::document::Inline;
use crate::language::Language;

pub fn name_functions(inlines: &mut [Inline], language: Language) {
    for inline in inlines {
        match inline {
            Inline::Maths(latex) | Inline::Display(latex) => *latex = language.with_own_functions(latex),
            Inline::Emphasis(inner) | Inline::Strong(inner) => name_functions(inner, language),
            Inline::Text(_) | Inline::Code(_) | Inline::Break => {}
        }
    }
}
