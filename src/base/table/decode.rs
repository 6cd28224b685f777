//! Guesses how a text file was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE};

pub fn decode(bytes: &[u8]) -> String {
    guess(bytes).decode(bytes).0.into_owned()
}

/// A byte-order mark overrules this.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(400)];
    let zeros = |offset: usize| start.iter().skip(offset).step_by(2).filter(|byte| **byte == 0).count();
    if let Some(offset) = [0, 1].into_iter().find(|offset| 4 * zeros(*offset) > start.len() && zeros(1 - offset) == 0) {
        return [UTF_16BE, UTF_16LE][offset];
    } else if std::str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(1 << 20)], bytes.len() <= 1 << 20);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // The detector does not know what Excel for Mac writes, where accented letters lie among
    // Windows' punctuation.
    let letters = |encoding: &'static Encoding| {
        let text = encoding.decode(&bytes[..bytes.len().min(1 << 16)]).0.chars().collect::<Vec<_>>();
        text.windows(2)
            .filter(|pair| pair[0].is_ascii_alphabetic() && !pair[1].is_ascii() && pair[1].is_lowercase())
            .count()
    };
    if letters(MACINTOSH) > letters(guess) + 1 { MACINTOSH } else { guess }
}
