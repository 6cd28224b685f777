//! The two secrets that lead to one student's paper.

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::base::random::secret;

/// None is easily taken for another, and without vowels they spell no word.
const CODE_SIGNS: &[u8] = b"23456789BCDFGHJKMNPQRSTVWXYZ";
const CODE_LENGTH: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Link {
    /// The end of the link: 128 random bits.
    pub token: String,
    /// To be typed, so it is short, and guesses at it are limited.
    code: String,
}

impl Link {
    pub(super) fn fresh() -> Self {
        let signs = std::iter::repeat_with(|| CODE_SIGNS.choose(&mut rand::rng())).flatten();
        Self { token: secret(), code: signs.take(CODE_LENGTH).map(|sign| char::from(*sign)).collect() }
    }

    /// In two halves, as in `K7M2-X9QD`.
    pub fn code(&self) -> String {
        let (first, second) = self.code.split_at_checked(CODE_LENGTH / 2).unwrap_or_default();
        format!("{first}-{second}")
    }
}

/// The same for every way of typing a code.
pub(super) fn bare_code(typed: &str) -> String {
    typed.replace(|sign: char| !sign.is_alphanumeric(), "").to_uppercase()
}
