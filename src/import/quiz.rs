//! Questions as any format has them. Their texts are ready to stand in a problem's file.

use super::calculated::Numbers;
use super::pictures::Found;
use crate::answer::Form;
use crate::base::diagnostic::{Result, shortened};
use crate::number::Rational;

#[derive(Default)]
pub struct Quiz {
    /// What it was read as, such as "GIFT".
    pub format: &'static str,
    pub title: Option<String>,
    pub instructions: String,
    pub sections: Vec<Section>,
    /// About the file as a whole.
    pub notes: Vec<String>,
}

#[derive(Default)]
pub struct Section {
    /// Plain text.
    pub heading: String,
    pub instructions: String,
    pub entries: Vec<Entry>,
}

pub struct Entry {
    /// Where it starts, such as "line 12".
    pub origin: String,
    /// Its name, or else its first words.
    pub name: String,
    pub question: Result<Question>,
}

#[derive(Clone, Default)]
pub struct Question {
    pub statement: String,
    pub parts: Vec<Part>,
    pub solution: String,
    pub topics: Vec<String>,
    pub pictures: Vec<Found>,
    pub numbers: Numbers,
    /// How it differs from its original.
    pub notes: Vec<String>,
}

#[derive(Clone)]
pub struct Part {
    pub ask: String,
    pub asking: Asking,
    pub offers: Vec<Offer>,
    pub points: Option<Rational>,
    pub unit: String,
    pub hint: String,
    /// The feedback on a wrong answer that is none of the offers.
    pub otherwise: String,
    pub form: Option<Form>,
}

#[derive(Clone, PartialEq)]
pub enum Asking {
    /// Its offers are expressions.
    Number,
    /// Its offers are plain text, as a student would type it.
    Typed,
    Choice {
        shuffle: bool,
    },
    /// A choice of several options at once.
    Several,
    Essay {
        rubric: String,
    },
}

/// An answer or an option that the question's author foresaw.
#[derive(Clone)]
pub struct Offer {
    pub value: String,
    /// An expression for how far a number may be from it.
    pub tolerance: Option<String>,
    /// Its share of the points, which may be negative.
    pub credit: Rational,
    pub feedback: String,
}

impl Quiz {
    pub fn read_as(format: &'static str) -> Self {
        Self { format, ..Self::default() }
    }

    pub fn start_section(&mut self, heading: String, instructions: String) {
        match self.sections.last_mut() {
            Some(last) if last.entries.is_empty() => {
                if !heading.is_empty() {
                    last.heading = heading;
                }
                last.instructions = paragraphs([&last.instructions, &instructions]);
            }
            _ => self.sections.push(Section { heading, instructions, entries: Vec::new() }),
        }
    }

    pub fn add(&mut self, entry: Entry) {
        match self.sections.last_mut() {
            Some(last) => last.entries.push(entry),
            None => self.sections.push(Section { entries: vec![entry], ..Section::default() }),
        }
    }

    /// Text that asks nothing is printed above the questions that follow it.
    pub fn add_passage(&mut self, passage: String, origin: &str) {
        self.notes.push(format!("the text at {origin} asks nothing, so it is printed above the next question"));
        self.start_section(String::new(), passage);
    }

    /// Makes a title of a heading that is over all the questions, and says what has no question after it.
    pub fn tidy(&mut self) {
        for section in self.sections.extract_if(.., |section| section.entries.is_empty()) {
            if !section.instructions.is_empty() {
                let words = shortened(&section.instructions.replace('\n', " "), 60);
                self.notes.push(format!("“{words}” has no question after it, so it is left out"));
            }
        }
        if let [only] = &mut self.sections[..]
            && self.title.is_none()
            && !only.heading.is_empty()
        {
            self.title = Some(std::mem::take(&mut only.heading));
        }
    }

    /// Takes in another file's questions, under its title.
    pub fn append(&mut self, other: Self) {
        self.start_section(other.title.unwrap_or_default(), other.instructions);
        for Section { heading, instructions, entries } in other.sections {
            self.start_section(heading, instructions);
            entries.into_iter().for_each(|entry| self.add(entry));
        }
        self.notes.extend(other.notes);
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.sections.iter().flat_map(|section| &section.entries)
    }
}

impl Question {
    pub fn of(part: Part) -> Self {
        Self { parts: vec![part], ..Self::default() }
    }
}

impl Part {
    pub fn new(ask: String, asking: Asking, offers: Vec<Offer>) -> Self {
        let none = String::new;
        Self { ask, asking, offers, points: None, unit: none(), hint: none(), otherwise: none(), form: None }
    }

    pub fn true_or_false(ask: String, is_true: bool) -> Self {
        let offers = vec![Offer::new("True".into(), is_true), Offer::new("False".into(), !is_true)];
        Self::new(ask, Asking::Choice { shuffle: false }, offers)
    }

    /// A part for each thing to be matched, with all the answers as its options. Where the thing is empty,
    /// its answer is only there to mislead.
    pub fn matching(pairs: &[(String, String)]) -> Vec<Self> {
        // In the order of their things, they would give the answers away.
        let answers = std::collections::BTreeSet::from_iter(pairs.iter().map(|(_, answer)| answer));
        let part = |(thing, right): &(String, String)| {
            let offers = answers.iter().map(|answer| Offer::new(answer.to_string(), *answer == right)).collect();
            Self::new(thing.clone(), Asking::Choice { shuffle: false }, offers)
        };
        pairs.iter().filter(|(thing, _)| !thing.is_empty()).map(part).collect()
    }
}

impl Offer {
    pub fn new(value: String, is_right: bool) -> Self {
        let credit = if is_right { Rational::ONE } else { Rational::ZERO };
        Self { value, tolerance: None, credit, feedback: String::new() }
    }

    pub fn is_right(&self) -> bool {
        self.credit >= Rational::ONE
    }
}

/// Those of some texts that are not empty, one under another.
pub fn paragraphs<T: AsRef<str>>(texts: impl IntoIterator<Item = T>) -> String {
    let texts = Vec::from_iter(texts);
    Vec::from_iter(texts.iter().map(AsRef::as_ref).filter(|text| !text.is_empty())).join("\n\n")
}

/// Shares some points evenly among parts.
pub fn share_points(parts: &mut [Part], points: &Rational) {
    let each = points * &Rational::new(1, parts.len().max(1));
    parts.iter_mut().for_each(|part| part.points = Some(each.clone()));
}
