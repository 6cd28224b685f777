//! Plurals, ordinals and numbers in words, by the rules in a language's file.

use super::data::{Language, filled};

const SCALES: [u64; 3] = [1_000, 1_000_000, 1_000_000_000];

impl Language {
    pub fn plural(self, noun: &str) -> String {
        let mut words = Vec::from_iter(noun.split(' ').map(String::from));
        let head = if self.text(&["plurals", "head"]) == Some("first") { 0 } else { words.len() - 1 };
        words[head] = self.plural_of_word(&words[head]);
        words.join(" ")
    }

    fn plural_of_word(self, word: &str) -> String {
        if let Some(plural) = self.text(&["plurals", "words", word]) {
            return plural.into();
        }
        self.with_ending(word, &["plurals", "endings"])
            .unwrap_or_else(|| format!("{word}{}", self.text(&["plurals", "usual"]).unwrap_or_default()))
    }

    /// The text with the first of a table's endings that fits replaced.
    fn with_ending(self, text: &str, table: &[&str]) -> Option<String> {
        let replaced = |(old, new): (&str, Vec<&str>)| Some(format!("{}{}", text.strip_suffix(old)?, new.first()?));
        self.table(table).into_iter().find_map(replaced)
    }

    /// Some maths with `sen` for `\sin`, where that is the custom.
    pub fn with_own_functions(self, latex: &str) -> String {
        let renamed = |command: &str| {
            let (name, rest) =
                command.split_at(command.find(|c: char| !c.is_ascii_alphabetic()).unwrap_or(command.len()));
            self.text(&["functions", name]).map_or(command.into(), |own| format!("operatorname{{{own}}}{rest}"))
        };
        let mut pieces = latex.split('\\');
        let first = pieces.next().unwrap_or_default().to_owned();
        pieces.fold(first, |out, command| format!("{out}\\{}", renamed(command)))
    }

    pub fn ordinal(self, number: usize) -> String {
        let patterns = self.list(&["ordinals"]);
        let pattern = match (&patterns[..], number % 10) {
            ([first, _], _) if number == 1 => first,
            ([_, _, _, _, teens], _) if number % 100 / 10 == 1 => teens,
            ([_, _, _, _, _], last @ 1..=3) => patterns[last - 1],
            ([_, _, _, other, _], _) | ([.., other], _) => other,
            ([], _) => "{0}",
        };
        filled(pattern, &[&number])
    }

    /// `None` from a million millions up.
    pub fn spelled(self, number: u64) -> Option<String> {
        // Spanish has no word for a billion, and counts millions up to a million.
        let scales = &SCALES[..self.list(&["numbers", "several"]).len()];
        let word =
            |list: &str, index: u64| self.list(&["numbers", list]).get(index as usize).map(|word| word.to_string());
        if number < 100 {
            return word("below-hundred", number);
        }
        let (start, rest) = match scales.iter().rposition(|scale| number >= *scale) {
            None => (word("hundreds", number / 100 - 1)?, number % 100),
            Some(scale) if number / SCALES[scale] == 1 => (word("one-of", scale as u64)?, number % SCALES[scale]),
            Some(scale) if number < 1_000_000_000_000 => {
                let count = self.spelled(number / SCALES[scale])?;
                let endings = ["numbers", if scale == 0 { "before-thousand" } else { "before-million" }];
                let count = self.with_ending(&count, &endings).unwrap_or(count);
                (filled(&word("several", scale as u64)?, &[&count]), number % SCALES[scale])
            }
            Some(_) => return None,
        };
        if rest == 0 {
            return Some(start);
        }
        let start = self.with_ending(&start, &["numbers", "before-more"]).unwrap_or(start);
        Some(format!("{start}{}{}", self.joint(number, rest), self.spelled(rest)?))
    }

    /// What stands between a number's largest group and the rest of it.
    fn joint(self, number: u64, rest: u64) -> &'static str {
        let mut group = rest;
        while group.is_multiple_of(1_000) {
            group /= 1_000;
        }
        let is_short = group < 100 || (group < 1_000 && group.is_multiple_of(100));
        match (self.text(&["numbers", "joint-before-short"]), self.text(&["numbers", "joint-below-million"])) {
            (Some(joint), _) if is_short => joint,
            (_, Some(joint)) if number < SCALES[1] => joint,
            _ => " ",
        }
    }
}
