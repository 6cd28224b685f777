//! Gives new versions the options of their multiple-choice questions.

use super::sheet::{Asked, Question};
use super::shortages::{Shortage, Shortages};
use super::version::Version;
use crate::answer::Type;
use crate::base::diagnostic::Result;
use crate::base::parallel;
use crate::base::random::Stream;
use crate::mark::{OptionMaker, Options};
use crate::problem::{Instance, Sampler};

/// Makes the options of each part of one question.
pub struct Chooser<'a> {
    question: &'a Question,
    number: usize,
    seed: u64,
    makers: Vec<OptionMaker<'a>>,
}

impl<'a> Chooser<'a> {
    pub fn new(question: &'a Question, number: usize, sampler: &Sampler<'a>, seed: u64) -> Result<Self> {
        let maker = |asked: &Asked| OptionMaker::new(sampler, asked.part, asked.choices, seed);
        Ok(Self { question, number, seed, makers: question.parts.iter().map(maker).collect::<Result<_>>()? })
    }

    fn is_made(&self, asked: &Asked) -> bool {
        asked.choices > 0 && self.question.selection.problem.parts[asked.part].choices.is_empty()
    }

    fn options_of(&self, version: &Version) -> Vec<Option<Options>> {
        self.options_for(&version.instances[&self.number], &version.drawn_for.to_string())
    }

    /// `drawn_for` seeds them.
    pub fn options_for(&self, instance: &Instance, drawn_for: &str) -> Vec<Option<Options>> {
        let problem = &self.question.selection.problem;
        let occurrence = self.question.occurrence.to_string();
        let of_part = |(asked, maker): (&Asked, &OptionMaker)| {
            let names = ["options", drawn_for, &problem.id, &occurrence, &problem.parts[asked.part].name];
            maker.options(instance, &mut Stream::new(self.seed, &names))
        };
        self.question.parts.iter().zip(&self.makers).map(of_part).collect()
    }

    pub fn add_options(&self, versions: &mut [Version], shortages: &mut Shortages<'a>) {
        let Self { question, number, .. } = *self;
        let mut made = if question.parts.iter().any(|asked| self.is_made(asked)) {
            parallel::map(versions, |version| self.options_of(version))
        } else {
            versions.iter().map(|version| self.options_of(version)).collect()
        };
        for (index, asked) in question.parts.iter().enumerate().filter(|(_, asked)| self.is_made(asked)) {
            let fewest = made.iter().map(|parts| parts[index].as_ref().map_or(0, |options| options.keys.len())).min();
            let kind = |version: &Version| version.instances[&number].keys[asked.part].expected.kind;
            let has_few_answers = versions.iter().all(|version| matches!(kind(version), Type::Boolean | Type::Text));
            match fewest {
                // To be fair, it is then written out by everyone.
                Some(0) => {
                    made.iter_mut().for_each(|parts| parts[index] = None);
                    shortages.add(Shortage::NoOptions, question, &asked.label);
                }
                Some(fewest) if fewest < asked.choices && !has_few_answers => {
                    shortages.add(Shortage::Options { fewest }, question, &asked.label);
                }
                _ => {}
            }
        }
        for (version, parts) in versions.iter_mut().zip(made) {
            version.options.insert(number, parts);
        }
    }
}
