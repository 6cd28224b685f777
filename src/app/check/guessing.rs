//! Asks a problem as multiple choice, and tries to beat chance without solving it.

use super::summary::percent;
use crate::answer::Type;
use crate::base::diagnostic::{Diagnostic, Result, counted, error};
use crate::base::parallel;
use crate::base::random::Stream;
use crate::expr::Value;
use crate::mark::{Guessing, OptionMaker};
use crate::problem::{Key, Part, Sampler, Selection};

const OPTIONS: usize = 5;
/// So many questions are asked at first. A check of fewer draws makes no options.
const FIRST: usize = 200;
/// If a guess leads by [`DOUBT`] standard deviations then, the questions go on to this many.
const ALL: usize = 1000;
const DOUBT: i64 = 3;
/// A guess beats chance if it ends so many standard deviations and so many thousandths ahead.
const SURE: i64 = 4;
const LEAD: i64 = 80;
/// Made options differ each time, so an instance is worth so many questions.
const SETS: usize = 4;

pub(super) struct Guesser<'a> {
    pub selection: &'a Selection,
    pub seed: u64,
    /// How many draws the check may try.
    pub most: usize,
    pub instances: usize,
}

pub(super) struct Guessed {
    pub fact: String,
    pub error: Option<Diagnostic>,
}

impl Guesser<'_> {
    /// `None` for a part that is not tried. Made options are tried only for a key that has numbers
    /// to vary: among words, a guess wins just if the answers are lopsided, which is warned of.
    pub fn guess(&self, index: usize, key: &Key) -> Result<Option<Guessed>> {
        let problem = &self.selection.problem;
        let part = &problem.parts[index];
        let is_made = part.choices.is_empty();
        let is_word = key.expected.kind == Type::Boolean || matches!(key.value, Value::Text(_) | Value::Person(_));
        if is_made && (self.most < FIRST || is_word) {
            return Ok(None);
        }
        let turns = 0..problem.cases.len().max(1);
        let samplers = turns.map(|turn| Sampler::in_case(self.selection, turn, |_, _| Ok(())));
        let samplers = Vec::from_iter(samplers);
        let makers = parallel::in_order(&samplers, |sampler| OptionMaker::new(sampler, index, OPTIONS, self.seed))?;
        let ask = |number: &usize| -> Result<Guessing> {
            let stream = &mut Stream::new(self.seed, &["guessing", &problem.id, &number.to_string()]);
            let instance = samplers[number % samplers.len()].next(stream, true)?;
            let options = makers[number % samplers.len()].options(&instance, stream);
            let question = instance.wording.question_text(index);
            Ok(options.map(|options| Guessing::among(&options, question)).unwrap_or_default())
        };
        let mut guessing = Guessing::default();
        for numbers in [0..FIRST, FIRST..ALL] {
            if guessing.best().is_none_or(|best| best.leads_by(DOUBT, guessing.questions)) {
                parallel::in_order(&Vec::from_iter(numbers), ask)?.iter().for_each(|one| guessing.add(one));
            }
        }
        Ok(self.judged(part, &guessing))
    }

    fn judged(&self, part: &Part, guessing: &Guessing) -> Option<Guessed> {
        let best = guessing.best()?;
        let [wins, chance] = [best.wins, best.chance].map(|share| percent(share as u64, 1000));
        let outcome = format!("{}, is right {wins} of the time; chance gives {chance}", best.name);
        let fact = format!("With options, the best guess at `{}`, {outcome}.", part.name);
        let different = self.instances * if part.choices.is_empty() { SETS } else { 1 };
        if best.wins - best.chance < LEAD || !best.leads_by(SURE, guessing.questions.min(different)) {
            return Some(Guessed { fact, error: None });
        }
        let error = error!("`{}` can be guessed: {} is right {wins} of the time", part.name, best.name);
        let error = error.at(part.answer.place());
        let error =
            error.note(format!("chance gives {chance}; {} were tried", counted(guessing.questions, "question")));
        let error = if part.choices.is_empty() {
            error.yaml_hint(
                "widen the pools or `plausible`, so that there are answers like the key on both sides of it",
                "widen the ranges, so that there are answers like this one on both sides of it",
            )
        } else {
            error.yaml_hint(
                "write `choices` that look alike, with the right one now here and now there, or add `shuffle: true`",
                "write choices that look alike, and shuffle them",
            )
        };
        Some(Guessed { fact, error: Some(error) })
    }
}
