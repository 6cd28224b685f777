//! How hard a problem is: a level from 1 to 5, which may have tenths.

use std::fmt;

use crate::base::diagnostic::Result;
use crate::base::yaml::{FromYaml, Node, Scalar};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Level {
    pub whole: u64,
    tenth: Option<u64>,
}

impl Level {
    pub fn whole(whole: u64) -> Self {
        Self { whole, tenth: None }
    }

    fn read(text: &str) -> Option<Self> {
        let digit = |digit: u8| u64::from(digit - b'0');
        match *text.trim().as_bytes() {
            [whole @ b'1'..=b'5'] => Some(Self::whole(digit(whole))),
            [whole @ b'1'..=b'5', b'.', tenth @ b'0'..=b'9'] => {
                Some(Self { whole: digit(whole), tenth: Some(digit(tenth)) })
            }
            _ => None,
        }
    }

    /// Its place on the finer scale, from 10 to 59. A whole level stands at its middle.
    pub fn tenths(self) -> u64 {
        self.tenths_or(5)
    }

    fn tenths_or(self, tenth: u64) -> u64 {
        10 * self.whole + self.tenth.unwrap_or(tenth)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.tenth {
            Some(tenth) => write!(out, "{}.{tenth}", self.whole),
            None => write!(out, "{}", self.whole),
        }
    }
}

impl FromYaml for Level {
    fn from_yaml(node: &Node) -> Result<Self> {
        let source = Scalar::from_yaml(node)?;
        Self::read(&source.text)
            .ok_or_else(|| source.is_not("a level from 1 to 5").hint("write it like `2`, or to a tenth, like `2.4`"))
    }
}

/// A range of levels. A whole level at either end is in it with all its tenths.
#[derive(Clone, Copy, Debug)]
pub struct Levels {
    least: u64,
    most: u64,
}

impl Levels {
    pub fn between(least: Level, most: Level) -> Self {
        Self { least: least.tenths_or(0), most: most.tenths_or(9) }
    }

    /// Reads `2`, `1..3`, `1-3` or `2.5..3.4`.
    pub fn read(text: &str) -> Option<Self> {
        let (least, most) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
        let levels = Self::between(Level::read(least)?, Level::read(most)?);
        (levels.least <= levels.most).then_some(levels)
    }

    pub fn has(self, level: Option<Level>) -> bool {
        level.is_some_and(|level| (self.least..=self.most).contains(&level.tenths()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_whole_level_has_all_its_tenths() {
        let within = |range: &str| {
            let all = ["1.9", "2.0", "2.4", "2", "2.9", "3.0", "3"].into_iter();
            Vec::from_iter(all.filter(|level| Levels::read(range).unwrap().has(Level::read(level)))).join(" ")
        };
        assert_eq!(within("2"), "2.0 2.4 2 2.9");
        assert_eq!(within("1..2.4"), "1.9 2.0 2.4");
        assert_eq!(within("2.5-3"), "2 2.9 3.0 3");
        for wrong in ["0", "6", "2.45", "3..2", "2.5..2.4", "2,5", "hard"] {
            assert!(Levels::read(wrong).is_none(), "{wrong}");
        }
    }
}
