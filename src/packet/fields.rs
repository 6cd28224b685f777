//! Chooses the field in which each part is answered, on pages that are to be scanned.
//!
//! The choice rests on draws that no seed changes, so it is the same on every paper and hints at no key.

use std::sync::Arc;

use super::papers::Packet;
use super::sheet::{FieldShape, Question, Scan};
use crate::answer::{Form, Type};
use crate::base::parallel;
use crate::base::random::Stream;
use crate::mark::audit;
use crate::problem::{Instance, Key, Sampler};

const SAMPLED: usize = 40;
const FEWEST_BOXES: usize = 3;
/// In a row across a page, or across one of its two columns.
const MOST_BOXES: [usize; 2] = [16, 8];

/// How a key is written, and in how many characters.
#[derive(Clone, Copy)]
enum Written {
    Whole {
        length: usize,
        is_negative: bool,
    },
    Decimal(usize),
    /// The longer of its two numbers.
    Fraction(usize),
    Other,
}

impl Written {
    fn of(key: &Key) -> Self {
        let has_plain_form = matches!(
            key.expected.form,
            None | Some(Form::Any | Form::Evaluated | Form::LowestTerms | Form::Decimal | Form::Simplified)
        );
        if !matches!(key.expected.kind, Type::Integer | Type::Number) || key.is_formula() {
            return Self::Other;
        }
        let typed = key.typed();
        let size = typed.strip_prefix('-').unwrap_or(&typed);
        match Vec::from_iter(size.matches(|c: char| !c.is_ascii_digit()))[..] {
            [] => Self::Whole { length: typed.len(), is_negative: size != typed },
            ["." | ","] if has_plain_form => Self::Decimal(typed.len()),
            ["/"] if has_plain_form => Self::Fraction(typed.split('/').map(str::len).max().unwrap_or(0)),
            _ => Self::Other,
        }
    }

    fn length(self) -> usize {
        match self {
            Self::Whole { length, .. } | Self::Decimal(length) | Self::Fraction(length) => length,
            Self::Other => 0,
        }
    }

    fn has_three_digits_at_most(self) -> bool {
        matches!(self, Self::Whole { length: ..=3, is_negative: false })
    }
}

/// The keys of one part: those of a sample, and those that the packet has.
struct Keys {
    sampled: Vec<Written>,
    issued: Vec<Written>,
}

impl Keys {
    fn all(&self) -> impl Iterator<Item = Written> {
        self.sampled.iter().chain(&self.issued).copied()
    }

    /// A box to spare leaves room for a longer key than the sample has, and for a wrong answer.
    fn shape(&self, most_boxes: usize) -> FieldShape {
        let longest = self.all().map(Written::length).max().unwrap_or(0);
        let spacious = self.sampled.iter().map(|written| written.length() + 1).max().unwrap_or(0);
        let boxes = spacious.clamp(FEWEST_BOXES, most_boxes).max(longest);
        let has_fractions = self.all().any(|written| matches!(written, Written::Fraction(_)));
        let has_decimals = self.all().any(|written| matches!(written, Written::Decimal(_)));
        if boxes > most_boxes
            || (has_fractions && has_decimals)
            || self.all().any(|written| matches!(written, Written::Other))
        {
            FieldShape::Area
        } else if has_fractions {
            FieldShape::Fraction(boxes)
        } else {
            FieldShape::Boxes(boxes)
        }
    }
}

/// From all the cases that the sheet allows. A draw that fails is for the packet's own draws to report.
fn sample(question: &Question) -> Vec<Arc<Instance>> {
    let selection = &question.selection;
    let Ok(mut sampler) = Sampler::new(selection, 0, 0, audit) else { return Vec::new() };
    sampler.case = selection.case;
    let mut stream = Stream::new(0, &["fields", &selection.problem.id]);
    (0..SAMPLED).map_while(|_| sampler.next(&mut stream, false).ok()).collect()
}

impl Packet {
    /// Gives each part its field, if the pages are to be scanned.
    pub fn shape_fields(&mut self) {
        let Some(scan) = self.sheet.scan() else { return };
        let numbered = Vec::from_iter(self.sheet.questions.iter().enumerate());
        let keys = parallel::map(&numbered, |(number, question)| self.keys_of(*number, question));
        let keys = Vec::from_iter(keys.into_iter().flatten());
        // As in the AIME, whose answers all run from 000 to 999.
        let has_three_digits =
            self.sheet.contest.is_some() && keys.iter().flat_map(Keys::all).all(Written::has_three_digits_at_most);
        let is_narrow = scan == Scan::InPlace && self.sheet.page.columns > 1;
        for (asked, keys) in self.sheet.questions.iter_mut().flat_map(|question| &mut question.parts).zip(keys) {
            asked.field = Some(if has_three_digits {
                FieldShape::Boxes(3)
            } else {
                keys.shape(MOST_BOXES[usize::from(is_narrow)])
            });
        }
    }

    /// For each part of a question. A part that always has options has none.
    fn keys_of(&self, number: usize, question: &Question) -> Vec<Keys> {
        let mut sampled = None;
        let mut all = Vec::new();
        for (index, asked) in question.parts.iter().enumerate() {
            let written = |instance: &Arc<Instance>| Written::of(&instance.keys[asked.part]);
            let asking = self
                .versions
                .iter()
                .filter(|version| version.options.get(&number).is_some_and(|own| own[index].is_none()));
            let issued = Vec::from_iter(asking.map(|version| written(&version.instances[&number])));
            let sample: &[_] = if issued.is_empty() { &[] } else { sampled.get_or_insert_with(|| sample(question)) };
            all.push(Keys { sampled: sample.iter().map(written).collect(), issued });
        }
        all
    }
}
