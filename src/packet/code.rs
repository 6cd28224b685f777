//! Codes: `K7M2` for a version, and `K7M2-1a` for a variant of a question in a quiz.
//!
//! Letters and digits alternate, so a spreadsheet never takes one for a number or a date, and two
//! neighbours cannot be swapped unnoticed. The first letter is a checksum modulo the prime 23,
//! which changes with any one mistyped character.

use sha2::{Digest, Sha256};

use super::sheet::Asked;
use super::version::Version;
use crate::base::random::Stream;
use crate::mark::Options;
use crate::problem::Key;

/// Without I, L and O, which look like digits.
const LETTERS: &[u8; 23] = b"ABCDEFGHJKMNPQRSTUVWXYZ";
const DIGITS: &[u8; 8] = b"23456789";
/// After this many clashes, a code gets two more characters.
const CLASHES: usize = 4;

fn alphabet(place: usize) -> &'static [u8] {
    if place.is_multiple_of(2) { DIGITS } else { LETTERS }
}

/// Some characters after their checksum, if each is in its place's alphabet.
fn with_checksum(rest: &str) -> Option<String> {
    let weight = |(place, byte)| Some((place + 2) * alphabet(place).iter().position(|known| *known == byte)?);
    let sum: usize = rest.bytes().enumerate().map(weight).sum::<Option<_>>()?;
    Some(format!("{}{rest}", char::from(LETTERS[sum % LETTERS.len()])))
}

/// Whether it is some packet's code, and so no typo of another.
pub fn is_well_formed(code: &str) -> bool {
    code.len() >= 4 && code.get(1..).and_then(with_checksum).as_deref() == Some(code)
}

pub fn fresh_code(stream: &mut Stream, is_taken: impl Fn(&str) -> bool) -> String {
    let code = |attempt: usize| {
        let character = |place| char::from(alphabet(place)[stream.below(alphabet(place).len())]);
        with_checksum(&(0..3 + 2 * (attempt / CLASHES)).map(character).collect::<String>())
    };
    (0..).filter_map(code).find(|code| !is_taken(code)).unwrap_or_default()
}

/// The code of a variant: the version that it is from, its label on the sheet, and a digest of any
/// options that were made for the quiz alone. Other options thus have another code.
#[derive(Clone)]
pub struct Variant {
    pub text: String,
    pub version: String,
    pub item: String,
    pub has_own_options: bool,
}

pub fn typed_options(options: &Options) -> Vec<String> {
    options.keys.iter().map(Key::typed).collect()
}

impl Variant {
    pub fn code(version: &Version, asked: &Asked, made: Option<&Options>) -> String {
        let digest = made.map(|made| Sha256::digest(typed_options(made).join("\n")));
        let digest = digest.map(|bytes| format!("-{:02x}{:02x}{:02x}", bytes[0], bytes[1], bytes[2]));
        format!("{}-{}{}", version.code, asked.label, digest.unwrap_or_default())
    }

    /// The codes that stand in square brackets in a text.
    pub fn all_in(text: &str) -> Vec<Self> {
        let read = |after: &str| {
            let (code, rest) = after.split_at(after.find(|c: char| !c.is_ascii_alphanumeric() && c != '-')?);
            let (version, own) =
                code.split_once('-').filter(|(version, _)| rest.starts_with(']') && is_well_formed(version))?;
            let item = own.split('-').next().filter(|item| item.starts_with(|c: char| c.is_ascii_digit()))?;
            Some(Self { text: code.into(), version: version.into(), item: item.into(), has_own_options: item != own })
        };
        text.split('[').skip(1).filter_map(read).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_single_typo_gives_another_code() {
        let mut codes: Vec<String> = Vec::new();
        let mut stream = Stream::new(1, &[]);
        (0..1500).for_each(|_| codes.push(fresh_code(&mut stream, |code| codes.iter().any(|taken| taken == code))));
        assert!(codes.iter().any(|code| code.len() > 4), "a crowded packet gets longer codes");
        for (index, a) in codes.iter().enumerate() {
            assert!(a.bytes().enumerate().all(|(at, byte)| byte.is_ascii_digit() == (at % 2 == 1)), "{a}");
            for b in codes[..index].iter().filter(|b| b.len() == a.len()) {
                assert!(a.bytes().zip(b.bytes()).filter(|(x, y)| x != y).count() > 1, "{a} and {b}");
            }
        }
    }
}
