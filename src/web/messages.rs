//! Errors and warnings, for the calls that are not in `app::calls`.

use serde_json::{Value, json};

use crate::app::Message;
use crate::base::diagnostic::Diagnostic;

pub fn message(diagnostic: &Diagnostic) -> Value {
    json!(Message::of(diagnostic))
}

pub fn messages(diagnostics: &[Diagnostic]) -> Value {
    diagnostics.iter().map(message).collect()
}
