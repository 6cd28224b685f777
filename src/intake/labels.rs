//! Recognizes a question by its label or by its text.

use std::cell::OnceCell;

use hashbrown::HashMap;
use unicode_normalization::UnicodeNormalization;

use crate::base::diagnostic::folded;
use crate::figure::runs;
use crate::packet::{Label, Record};
use crate::text::Document;

pub struct Labels<'a> {
    pub record: &'a Record,
    /// The labels that the versions print.
    pub all: Vec<&'a Label>,
    /// The sheet's labels, which a quiz goes by. Shuffling makes them differ.
    pub items: Vec<&'a Label>,
    indexes: HashMap<&'a str, usize>,
    /// By [`skeleton`]; `None` for a text that is more than one question's.
    texts: OnceCell<HashMap<String, Option<usize>>>,
}

/// What is left of a question's text however its maths was retyped.
fn skeleton(text: &str) -> String {
    let without_commands = text
        .split('\\')
        .enumerate()
        .map(|(at, piece)| if at == 0 { piece } else { piece.trim_start_matches(char::is_alphabetic) });
    folded(&without_commands.collect::<String>())
        .replace('⁄', "/")
        .chars()
        .filter(|c| c.is_alphanumeric() || "+-".contains(*c))
        .collect()
}

impl<'a> Labels<'a> {
    pub fn new(record: &'a Record) -> Self {
        let all = record.labels();
        Self {
            indexes: all.iter().zip(0..).map(|(label, index)| (label.as_str(), index)).collect(),
            all,
            items: record.items(),
            record,
            texts: OnceCell::new(),
        }
    }

    pub fn of_item(&self, item: &str) -> Option<usize> {
        self.items.iter().position(|own| own.as_str() == item)
    }

    /// `1a`, `1 (a)`, `Q1a`, `#1a`, `Question 1.a` or `Response 1`.
    pub fn find(&self, text: &str) -> Option<usize> {
        let text = text.nfkc().collect::<String>().to_lowercase();
        // A spreadsheet may show the label 1 as 1.0.
        let text = text.strip_suffix(".0").or(text.strip_suffix(".00")).unwrap_or(&text);
        let words = ["question", "problem", "response", "answer", "item", "no.", "q.", "q", "#"];
        let text = words
            .into_iter()
            .find_map(|word| text.strip_prefix(word))
            .unwrap_or(text)
            .trim_start_matches([' ', '_', '#', '(', '0']);
        let (digits, letters) = text.split_at(text.find(|c: char| !c.is_ascii_digit()).unwrap_or(text.len()));
        let letters = letters.replace([' ', '(', ')', '.', ':', '_', '-'], "");
        self.indexes
            .get(format!("{digits}{letters}").as_str())
            .copied()
            .filter(|_| letters.chars().all(char::is_alphabetic))
    }

    /// A heading that is a label, a question's text, or a label before any text.
    pub fn heading(&self, heading: &str) -> Option<usize> {
        self.find(heading).or_else(|| {
            // Canvas puts a number of its own before the text.
            let unnumbered =
                heading.split_once(": ").filter(|(number, _)| number.parse::<u64>().is_ok()).map(|(_, text)| text);
            let by_text = |text: &str| *self.texts.get_or_init(|| self.read_texts()).get(&skeleton(text))?;
            let is_long = heading.len() > 6 && heading.contains(|c: char| !c.is_alphabetic() && c != ' ')
                || heading.split(' ').count() > 3;
            let by_text = [Some(heading), unnumbered].into_iter().flatten().filter(|_| is_long).find_map(by_text);
            by_text.or_else(|| self.leading(heading).or_else(|| self.leading(unnumbered?)).map(|(label, _)| label))
        })
    }

    fn read_texts(&self) -> HashMap<String, Option<usize>> {
        let mut texts = HashMap::new();
        let Ok(packet) = self.record.packet() else { return texts };
        let spelled = |text: &Document| {
            text.as_line().map_or_else(|| text.plain(), |line| runs(line).into_iter().map(|run| run.text).collect())
        };
        for printed in packet.versions.iter().flat_map(|version| version.printed(&packet.sheet)) {
            let (all, label) = (&printed.instance.wording, self.indexes.get(printed.label.as_str()).copied());
            let pieces = [
                &all.instruction,
                &all.statement,
                &all.parts[printed.asked.part].setting,
                &all.parts[printed.asked.part].ask,
            ];
            for (start, write) in
                (0..4).flat_map(|start| [(start, &spelled as &dyn Fn(&Document) -> String), (start, &Document::plain)])
            {
                let text = skeleton(&pieces[start..].iter().map(|piece| write(piece)).collect::<Vec<_>>().join(" "));
                texts
                    .entry(text)
                    .and_modify(|known: &mut Option<usize>| *known = known.filter(|_| *known == label))
                    .or_insert(label);
            }
        }
        texts.remove("");
        texts
    }

    /// The label that starts `1a: 37`, `1. 37`, `1) 37` or `1 (a) 37`, and what follows it. The
    /// longest label that fits wins.
    pub fn leading(&self, line: &str) -> Option<(usize, String)> {
        let padded = format!("{line} ");
        let ends = padded.char_indices().take(20).filter(|(at, c)| {
            ":=)\t".contains(*c)
                || (*c == '.' && padded[at + 1..].starts_with(' '))
                || (*c == ' ' && (padded[..*at].ends_with(char::is_alphabetic) || line.starts_with(['Q', 'q'])))
        });
        let found = ends.filter_map(|(at, _)| {
            Some((self.find(&padded[..at])?, padded[at + 1..].trim_start_matches([':', ' ', '\t']).trim().to_owned()))
        });
        found.reduce(|first, later| if later.0 == first.0 { first } else { later })
    }

    /// The labels in a list such as `2, 5-7, 9b`, where a number stands for all its parts. The
    /// error is the first word that is no label.
    pub fn listed<'t>(&self, list: &'t str) -> Result<Vec<usize>, &'t str> {
        if ["none", "0", "-", "✓"].contains(&list.to_lowercase().as_str()) {
            return Ok(Vec::new());
        }
        let number = |label: usize| self.all[label].number().parse::<usize>().ok();
        let named = |word: &'t str| {
            let (first, last) = word.split_once(['-', '–']).unwrap_or((word, word));
            let range = first.parse::<usize>().ok().zip(last.parse().ok()).map(|(first, last)| first..=last);
            let within = |label: &usize| {
                word.eq_ignore_ascii_case("all")
                    || range.as_ref().zip(number(*label)).is_some_and(|(range, number)| range.contains(&number))
            };
            let found =
                self.find(word).map_or_else(|| (0..self.all.len()).filter(within).collect(), |label| vec![label]);
            Some(found).filter(|found: &Vec<usize>| !found.is_empty()).ok_or(word)
        };
        let words = list.split([',', ';', ' ']).filter(|word| !["", "and", "&"].contains(word));
        Ok(words.map(named).collect::<Result<Vec<_>, _>>()?.concat())
    }

    /// A label to show in a hint.
    pub fn example(&self) -> &str {
        self.all.first().map_or("1", |label| label)
    }
}
