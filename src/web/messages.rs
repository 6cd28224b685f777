//! Errors and warnings as the browser shows them.

use serde_json::{Value, json};

use crate::base::diagnostic::Diagnostic;

/// Advice for the command line, which the app has its own controls for.
fn is_for_terminal(clause: &str) -> bool {
    clause.contains("`--") || clause.contains("setwright ")
}

fn remarks(diagnostic: &Diagnostic) -> Vec<String> {
    let kept = |remark: &String| Vec::from_iter(remark.split("; ").filter(|own| !is_for_terminal(own))).join("; ");
    diagnostic.remarks().map(kept).filter(|remark| !remark.is_empty()).collect()
}

pub fn message(diagnostic: &Diagnostic) -> Value {
    let place = diagnostic.place().map(|place| {
        let (source, range) = (place.source(), place.range());
        let start = source.text[..range.start].rfind('\n').map_or(0, |end| end + 1);
        let end = source.text[range.start..].find('\n').map_or(source.text.len(), |end| range.start + end);
        let cuts = [start..range.start, range.start..range.end.min(end), range.end.min(end)..end];
        json!({"file": source.name, "line": place.line_number(), "excerpt": cuts.map(|cut| &source.text[cut])})
    });
    json!({"text": diagnostic.message(), "place": place, "remarks": remarks(diagnostic)})
}

pub fn messages(diagnostics: &[Diagnostic]) -> Value {
    diagnostics.iter().map(message).collect()
}
