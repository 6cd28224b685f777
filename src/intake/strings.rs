//! Reads all of a student's choices from one string, such as `ADB-C`.

use super::collector::Collector;
use super::labels::PacketLabels;
use super::misses::BLANK;
use super::submission::{Entry, Submission};
use crate::answer::Doubt;
use crate::base::diagnostic::Source;
use crate::packet::is_well_formed;

pub const STRING_HEADINGS: [&str; 8] =
    ["answers", "answer", "responses", "response", "answer string", "string", "choices", "letters"];
const BLANKS: [char; 7] = ['-', '_', '.', '–', '—', '·', ' '];
const SEPARATORS: [char; 5] = [' ', ',', ';', '|', '\t'];

/// The indexes of the labels that have options. A single choice needs no string.
fn choice_labels(labels: &PacketLabels) -> Vec<usize> {
    let found = Vec::from_iter((0..labels.all.len()).filter(|label| labels.has_options(*label)));
    if found.len() > 1 { found } else { Vec::new() }
}

/// The labels that a string speaks of: every one, or else those that have options.
pub struct Strings {
    all: Vec<usize>,
    choices: Vec<usize>,
}

impl Strings {
    /// `None` for a packet that is not multiple choice.
    pub fn of(labels: &PacketLabels) -> Option<Self> {
        let choices = choice_labels(labels);
        if choices.is_empty() { None } else { Some(Self { all: (0..labels.all.len()).collect(), choices }) }
    }

    /// Spaces part groups of letters, unless the count shows that they are blanks.
    fn fitted(&self, text: &str) -> Option<(Vec<char>, &[usize])> {
        let readings = [text.replace(SEPARATORS, ""), text.into()].map(|text| Vec::from_iter(text.chars()));
        readings.into_iter().find_map(|letters| {
            let labels = [&self.all, &self.choices].into_iter().find(|labels| labels.len() == letters.len())?;
            Some((letters, &labels[..]))
        })
    }

    /// One letter too few would shift all that follow it, so a string of another length is not marked.
    pub fn enter(&self, collector: &mut Collector, submission: &mut Submission, text: &str) {
        if is_all_blank(text) {
            collector.hand_in(submission);
            if submission.is_handed_in {
                return;
            }
        }
        let (letters, labels) = self.fitted(text).unwrap_or_else(|| {
            let letters = Vec::from_iter(text.replace(SEPARATORS, "").chars());
            if !letters.is_empty() {
                submission.doubt = Some(Doubt::StringLength { given: letters.len(), asked: self.choices.len() });
            }
            (letters, &self.choices)
        });
        for (position, label) in labels.iter().enumerate() {
            match letters.get(position).filter(|letter| !BLANKS.contains(letter)) {
                Some(letter) => collector.enter(submission, *label, &letter.to_string(), Entry::Typed),
                None if submission.doubt.is_some() => collector.enter(submission, *label, "-", Entry::Typed),
                None => {}
            }
        }
    }

    /// Lines with no headings, each a name, perhaps a version's code, and a string. `None` unless
    /// all are such, and most of the strings have the right length.
    pub fn read_lines(&self, collector: &mut Collector, source: &Source) -> Option<Vec<Submission>> {
        let lines = source.text.lines().map(str::trim).zip(1..).filter(|(text, _)| !text.is_empty());
        let lines: Vec<_> = lines.map(|(text, line)| Some((self.split(text)?, line))).collect::<Option<_>>()?;
        let is_whole =
            |string: &str| self.fitted(string).is_some() || (collector.is_contest_day() && is_all_blank(string));
        if 2 * lines.iter().filter(|((_, string), _)| is_whole(string)).count() <= lines.len() {
            return None;
        }
        let mut all = Vec::new();
        for ((whose, string), line) in lines {
            let mut submission = collector.submission(line);
            let (name, last) = whose.rsplit_once(is_gap).unwrap_or(("", whose));
            if is_well_formed(&last.to_uppercase()) {
                submission.name = name.trim_matches(is_gap).into();
                submission.code = last.into();
            } else {
                submission.name = whose.into();
            }
            self.enter(collector, &mut submission, string);
            all.push(submission);
        }
        Some(all)
    }

    /// Whose a line is, and its string: the words at its end that come to the right length, or else the last.
    fn split<'t>(&self, line: &'t str) -> Option<(&'t str, &'t str)> {
        let line = line.trim_matches(is_gap);
        let is_string =
            |text: &str| text.chars().all(|c| c.is_ascii_alphabetic() || BLANKS.contains(&c) || "*?".contains(c));
        let is_one_case = |text: &str| text == text.to_uppercase() || text == text.to_lowercase();
        let splits =
            line.rmatch_indices(is_gap).map(|(at, gap)| (line[..at].trim_matches(is_gap), &line[at + gap.len()..]));
        let mut splits =
            splits.take_while(|(whose, string)| !whose.is_empty() && is_string(string) && is_one_case(string));
        splits.clone().find(|(_, string)| self.fitted(string).is_some()).or_else(|| splits.next())
    }
}

/// With no letter to be shifted, its length does not matter.
fn is_all_blank(text: &str) -> bool {
    let is_signs = text.chars().all(|c| BLANKS.contains(&c) || SEPARATORS.contains(&c));
    (is_signs && !text.trim().is_empty()) || text.eq_ignore_ascii_case(BLANK)
}

fn is_gap(c: char) -> bool {
    SEPARATORS.contains(&c) || c == ':' || c == '"'
}
