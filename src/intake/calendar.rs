//! The names of the months and of the halves of the day, in many languages.

use std::sync::LazyLock;

use hashbrown::HashMap;

use crate::base::diagnostic::folded;

/// For each language, the spellings of each month.
static LANGUAGES: LazyLock<Vec<Vec<Vec<String>>>> = LazyLock::new(|| {
    let months = |line: &str| line.split('|').skip(1).map(|month| words(month).map(folded).collect()).collect();
    include_str!("months.txt").lines().filter(|line| !line.starts_with('#')).map(months).collect()
});

/// A column with more different words than this holds no dates.
const MOST_WORDS: usize = 100;

/// Without their dots and spaces, in lower case.
const BEFORE_NOON: &str = "am vorm vm fm ap dop de öö sa pg yb πμ дп ص قظ לפנהצ पूर्वाह्न ก่อนเที่ยง";
const AFTER_NOON: &str = "pm nachm nm em ip odp du ös ch ptg yh μμ пп م بظ אחהצ अपराह्न หลังเที่ยง";
/// These need no space beside them.
const BEFORE_NOON_JOINED: [&str; 6] = ["上午", "凌晨", "清晨", "早上", "午前", "오전"];
const AFTER_NOON_JOINED: [&str; 6] = ["下午", "中午", "晚上", "傍晚", "午後", "오후"];

pub fn words(text: &str) -> impl Iterator<Item = &str> {
    let is_gap = |c: char| c.is_whitespace() || c.is_numeric() || c.is_ascii_punctuation() || "’،״".contains(c);
    text.split(is_gap).filter(|word| !word.is_empty())
}

/// The words of one file that are months, and their numbers.
pub struct Months(HashMap<String, u32>);

impl Months {
    /// One word can be different months in two languages, so this goes by the language that knows most.
    pub fn among<'a>(words: impl Iterator<Item = &'a str>) -> Self {
        let mut different: Vec<&str> = Vec::new();
        for word in words.filter(|word| word.chars().count() > 2) {
            if different.len() < MOST_WORDS && !different.contains(&word) {
                different.push(word);
            }
        }
        if different.is_empty() {
            return Self(HashMap::new());
        }
        let different: Vec<String> = different.into_iter().map(folded).collect();
        let known = |language: &Vec<Vec<String>>| -> HashMap<String, u32> {
            different.iter().filter_map(|word| Some((word.clone(), month(language, word)?))).collect()
        };
        Self(LANGUAGES.iter().rev().map(known).max_by_key(HashMap::len).unwrap_or_default())
    }

    pub fn get(&self, word: &str) -> Option<u32> {
        if self.0.is_empty() { None } else { self.0.get(&folded(word)).copied() }
    }
}

/// The month that a word spells, or else the only one that it is the start of.
fn month(language: &[Vec<String>], word: &str) -> Option<u32> {
    let only = |fits: &dyn Fn(&String) -> bool| {
        let mut months = language.iter().zip(1..).filter(|(spellings, _)| spellings.iter().any(fits));
        match (months.next(), months.next()) {
            (Some((_, number)), None) => Some(number),
            _ => None,
        }
    };
    only(&|spelling| spelling == word).or_else(|| only(&|spelling| spelling.starts_with(word)))
}

#[derive(Clone, Copy)]
pub enum HalfDay {
    Before,
    After,
}

/// The side of noon that the text beside a time names, as `PM`, `p. m. GMT` or `下午` do.
pub fn half_day(text: &str) -> Option<HalfDay> {
    let text = text.to_lowercase();
    let mut words: Vec<String> = words(&text).map(String::from).collect();
    let pairs: Vec<String> = words.windows(2).map(|pair| pair.concat()).collect();
    // `ق.ظ` and `p. m.` are words in two pieces.
    words.splice(0..0, pairs);
    let names = |apart: &str, joined: &[&str]| {
        apart.split(' ').any(|name| words.iter().any(|word| word == name))
            || joined.iter().any(|name| text.contains(name))
    };
    if words.is_empty() {
        None
    } else if names(AFTER_NOON, &AFTER_NOON_JOINED) {
        Some(HalfDay::After)
    } else if names(BEFORE_NOON, &BEFORE_NOON_JOINED) {
        Some(HalfDay::Before)
    } else {
        None
    }
}
