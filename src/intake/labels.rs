//! Recognizes a question by its label or by its text.

use std::cell::OnceCell;

use hashbrown::HashMap;
use unicode_normalization::UnicodeNormalization;

use super::wordings::Wordings;
use crate::packet::{Label, Record};

pub struct PacketLabels<'a> {
    pub record: &'a Record,
    /// The labels that the versions print.
    pub all: Vec<&'a Label>,
    /// The sheet's labels, which a quiz goes by. Shuffling makes them differ.
    pub items: Vec<&'a Label>,
    indexes: HashMap<&'a str, usize>,
    wordings: OnceCell<Wordings>,
}

/// What may stand before a label.
const PREFIXES: [&str; 9] = ["question", "problem", "response", "answer", "item", "no.", "q.", "q", "#"];
/// How many characters a label may take at the start of a line.
const LONGEST_LABEL: usize = 20;

impl<'a> PacketLabels<'a> {
    pub fn new(record: &'a Record) -> Self {
        let all = record.labels();
        Self {
            indexes: all.iter().zip(0..).map(|(label, index)| (label.as_str(), index)).collect(),
            all,
            items: record.items(),
            record,
            wordings: OnceCell::new(),
        }
    }

    pub fn of_item(&self, item: &str) -> Option<usize> {
        self.items.iter().position(|own| own.as_str() == item)
    }

    /// Whether it is multiple choice on some paper.
    pub fn has_options(&self, label: usize) -> bool {
        let mut asked = self.record.versions.iter().filter_map(|version| version.questions.get(self.all[label]));
        asked.any(|asked| !asked.options.is_empty())
    }

    /// Whether a word is in some key, and so may be meant as an answer.
    pub fn has_key_with(&self, word: &str) -> bool {
        let mut keys = self.record.instances.iter().flat_map(|instance| instance.answers.values());
        keys.any(|key| key.to_lowercase().contains(word))
    }

    /// `1a`, `1 (a)`, `Q1a`, `#1a`, `Question 1.a` or `Response 1`.
    pub fn find(&self, text: &str) -> Option<usize> {
        let text = text.nfkc().collect::<String>().to_lowercase();
        // A spreadsheet may show the label 1 as 1.0.
        let text = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(&text);
        let text = PREFIXES.into_iter().find_map(|word| text.strip_prefix(word)).unwrap_or(text);
        let text = text.trim_start_matches([' ', '_', '#', '(', '0']);
        let (digits, letters) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let letters = letters.replace([' ', '(', ')', '.', ':', '_', '-'], "");
        if !letters.chars().all(char::is_alphabetic) {
            return None;
        }
        self.indexes.get(format!("{digits}{letters}").as_str()).copied()
    }

    /// A heading that is a label, a question's text, or a label before any text.
    pub fn heading(&self, heading: &str) -> Option<usize> {
        if let Some(label) = self.find(heading) {
            return Some(label);
        }
        let mut texts = vec![heading];
        texts.extend(after_canvas_number(heading));
        if could_be_question(heading) {
            let wordings = self.wordings.get_or_init(|| Wordings::of(self.record, &self.indexes));
            if let Some(label) = texts.iter().find_map(|text| wordings.label(text)) {
                return Some(label);
            }
        }
        texts.iter().find_map(|text| self.leading(text)).map(|(label, _)| label)
    }

    /// The label that starts `1a: 37`, `1. 37`, `1) 37` or `1 (a) 37`, and what follows it. The
    /// longest label that fits wins.
    pub fn leading(&self, line: &str) -> Option<(usize, String)> {
        let padded = format!("{line} ");
        let mut found: Option<(usize, &str)> = None;
        for (at, sign) in padded.char_indices().take(LONGEST_LABEL) {
            let before = &padded[..at];
            let after = &padded[at + sign.len_utf8()..];
            let may_end_label = match sign {
                ':' | '=' | ')' | '\t' => true,
                '.' => after.starts_with(' '),
                ' ' => before.ends_with(char::is_alphabetic) || line.starts_with(['Q', 'q']),
                _ => false,
            };
            if may_end_label
                && let Some(label) = self.find(before)
                && found.is_none_or(|(shorter, _)| shorter != label)
            {
                found = Some((label, after));
            }
        }
        found.map(|(label, rest)| (label, rest.trim_start_matches([':', ' ', '\t']).trim().to_owned()))
    }

    /// The labels in a list such as `2, 5-7, 9b`. The error is the first word that is no label.
    pub fn listed<'t>(&self, list: &'t str) -> Result<Vec<usize>, &'t str> {
        let mut all = Vec::new();
        if ["none", "0", "-", "✓"].contains(&list.to_lowercase().as_str()) {
            return Ok(all);
        }
        for word in list.split([',', ';', ' ']).filter(|word| !["", "and", "&"].contains(word)) {
            let named = self.named_by(word);
            if named.is_empty() {
                return Err(word);
            }
            all.extend(named);
        }
        Ok(all)
    }

    /// `9b`, `5-7` or `all`. A number stands for all its parts.
    fn named_by(&self, word: &str) -> Vec<usize> {
        let every_label = 0..self.all.len();
        if let Some(label) = self.find(word) {
            return vec![label];
        } else if word.eq_ignore_ascii_case("all") {
            return every_label.collect();
        }
        let (first, last) = word.split_once(['-', '–']).unwrap_or((word, word));
        let (Ok(first), Ok(last)) = (first.parse::<usize>(), last.parse::<usize>()) else { return Vec::new() };
        let is_within =
            |label: &usize| self.all[*label].number().parse().is_ok_and(|own| (first..=last).contains(&own));
        every_label.filter(is_within).collect()
    }

    /// A label to show in a hint.
    pub fn example(&self) -> &str {
        self.all.first().map_or("1", |label| label)
    }
}

/// Canvas puts a number of its own before a question's text, as in `1234: What is…`.
pub fn after_canvas_number(heading: &str) -> Option<&str> {
    let (number, text) = heading.split_once(": ")?;
    number.parse::<u64>().is_ok().then_some(text)
}

/// To compare a heading with the questions' texts, they must all be written out, which is slow.
fn could_be_question(heading: &str) -> bool {
    let has_signs = heading.contains(|c: char| !c.is_alphabetic() && c != ' ');
    (heading.len() > 6 && has_signs) || heading.split(' ').count() > 3
}
