//! Prints a diagnostic with an excerpt of its source.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use super::{Diagnostic, Kind};

impl fmt::Display for Diagnostic {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let details = &self.0;
        let level = if details.kind == Kind::Warning { Level::WARNING } else { Level::ERROR };
        let mut group = Group::with_title(level.primary_title(&details.message));
        if let Some(place) = &details.place {
            let source = place.source();
            let mut range = place.range();
            if let Some(line_end) = source.text[range.clone()].find('\n') {
                range.end = range.start + line_end;
            }
            let marked = AnnotationKind::Primary.span(range);
            group = group.element(Snippet::source(&source.text).path(&source.name).annotation(marked));
        }
        let notes = details.notes.iter().map(|note| Level::NOTE.message(note));
        let hints = Vec::from_iter(details.hint.iter().chain(&details.terminal_hint).map(String::as_str));
        let hint = (!hints.is_empty()).then(|| Level::HELP.message(hints.join("; ")));
        out.write_str(&Renderer::plain().render(&[group.elements(notes.chain(hint))]))
    }
}
