//! A file that was dropped on a page or chosen there.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer};
use ts_rs::TS;

/// What the files of one request may come to.
pub const UPLOAD_MEGABYTES: usize = 200;

#[derive(Clone, Deserialize, TS)]
pub struct Upload {
    pub name: String,
    /// In JSON, as base 64.
    #[serde(deserialize_with = "base64")]
    #[ts(type = "string")]
    pub bytes: Vec<u8>,
}

fn base64<'de, D: Deserializer<'de>>(reader: D) -> Result<Vec<u8>, D::Error> {
    // Borrowed, since a class's scan is large.
    BASE64_STANDARD.decode(<&str>::deserialize(reader)?).map_err(serde::de::Error::custom)
}
