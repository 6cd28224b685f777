//! A file that was dropped on a page or chosen there.

use serde::Deserialize;
use ts_rs::TS;

use crate::base::bytes;

/// What the files of one request may come to. A browser holds several copies, in less memory.
pub const UPLOAD_MEGABYTES: usize = if cfg!(target_family = "wasm") { 100 } else { 200 };

#[derive(Clone, Deserialize, TS)]
pub struct Upload {
    pub name: String,
    /// In JSON, as base 64.
    #[serde(deserialize_with = "bytes::deserialize")]
    #[ts(type = "string")]
    pub bytes: Vec<u8>,
}
