//! Points and files as the replies of several jobs hold them in JSON.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Serialize;
use serde_json::Number;
use ts_rs::TS;

use super::message::Message;
use crate::base::diagnostic::Diagnostic;
use crate::number::Rational;
use crate::render::File;

/// To at most six places.
pub fn json_number(points: &Rational) -> Number {
    let places = points.decimal_places().unwrap_or(6).min(6);
    points.to_places(places).parse().unwrap_or_else(|_| 0.into())
}

#[derive(Serialize, TS)]
#[ts(rename = "TermFile")]
pub struct FetchedFile {
    name: String,
    /// As base 64.
    bytes: String,
    warnings: Vec<Message>,
}

impl FetchedFile {
    pub fn new((name, bytes): File, warnings: &[Diagnostic]) -> Self {
        Self { name, bytes: BASE64_STANDARD.encode(bytes), warnings: Message::all(warnings) }
    }
}
