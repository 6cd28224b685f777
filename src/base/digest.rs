//! Short names for contents.

use sha2::{Digest, Sha256};

/// The first `bytes` bytes of the contents' SHA-256, in hexadecimal.
pub fn digest(contents: impl AsRef<[u8]>, bytes: usize) -> String {
    Sha256::digest(contents).iter().take(bytes).map(|byte| format!("{byte:02x}")).collect()
}

/// Stands for some contents, so that a change to them shows.
pub fn stamp(contents: impl AsRef<[u8]>) -> String {
    digest(contents, 12)
}
