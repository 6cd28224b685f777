//! The files that are written, and their names.

use sha2::{Digest, Sha256};

pub use crate::base::table::File;

/// A name reduced to letters and digits, which is safe on every file system.
pub fn file_name(name: &str) -> String {
    let words: Vec<&str> = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    words.join("-").chars().take(40).collect()
}

/// A name that a picture's contents give it.
pub fn picture_name(ending: &str, bytes: &[u8]) -> String {
    let hash: String = Sha256::digest(bytes).iter().take(6).map(|byte| format!("{byte:02x}")).collect();
    format!("{hash}.{ending}")
}
