//! Turns the bytes of a text file into text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The detector is slow, so it sees only so many bytes from the first that is not ASCII.
const SEEN: usize = 1 << 16;

/// A byte-order mark overrules the detector.
pub fn decode(bytes: &[u8]) -> String {
    let seen = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SEEN);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..seen], seen == bytes.len());
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0.into_owned()
}
