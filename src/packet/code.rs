//! Version codes such as `K7M2`.
//!
//! Letters and digits alternate, so a spreadsheet never takes one for a number or a date, and two
//! neighbours cannot be swapped unnoticed. The first letter is a checksum modulo the prime 23,
//! which changes with any one mistyped character.

use crate::random::Stream;

/// Without I, L and O, which look like digits.
const LETTERS: &[u8; 23] = b"ABCDEFGHJKMNPQRSTUVWXYZ";
const DIGITS: &[u8; 8] = b"23456789";
/// After this many clashes, a code gets two more characters.
const CLASHES: usize = 4;

pub fn fresh_code(stream: &mut Stream, is_taken: impl Fn(&str) -> bool) -> String {
    let mut attempt = 0;
    loop {
        let (mut rest, mut sum) = (String::new(), 0);
        for place in 0..3 + 2 * (attempt / CLASHES) {
            let alphabet: &[u8] = if place % 2 == 0 { DIGITS } else { LETTERS };
            let index = stream.below(alphabet.len());
            rest.push(alphabet[index].into());
            sum += (place + 2) * index;
        }
        let code = format!("{}{rest}", char::from(LETTERS[sum % LETTERS.len()]));
        if !is_taken(&code) {
            return code;
        }
        attempt += 1;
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
