//! Asks a problem as multiple choice, and tries to beat chance without solving it.

use super::odds::percent;
use crate::base::diagnostic::{Diagnostic, Result, counted, error};
use crate::base::parallel;
use crate::base::random::Stream;
use crate::mark::{Guessing, OptionMaker};
use crate::problem::{Key, Part, Sampler, Selection};

const OPTIONS: usize = 5;
/// So many questions are asked at first. A check of fewer draws makes no options.
const FIRST: usize = 200;
/// They are shared among about so many seeds: each seed's options have quirks, which no student can know.
const SEEDS: usize = 5;
/// While a guess leads by [`DOUBT`] standard deviations, as many again are asked, up to this many times.
const ROUNDS: usize = 5;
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
    /// `None` for a part that is not tried: one with no `choices`, whose key is no number.
    pub fn guess(&self, index: usize, key: &Key) -> Result<Option<Guessed>> {
        let problem = &self.selection.problem;
        let part = &problem.parts[index];
        if part.choices.is_empty() && (self.most < FIRST || part.stays_written || key.real().is_none()) {
            return Ok(None);
        }
        let seeds = SEEDS.next_multiple_of(problem.cases.len().max(1));
        let mut guessing = Guessing::default();
        for round in 0..ROUNDS {
            let numbers = Vec::from_iter(round * seeds..(round + 1) * seeds);
            let papers = parallel::in_order(&numbers, |number| self.ask(index, *number, FIRST.div_ceil(seeds)))?;
            papers.iter().for_each(|paper| guessing.add(paper));
            if !guessing.best().is_some_and(|best| best.lead() >= LEAD && best.leads_by(DOUBT, guessing.questions)) {
                break;
            }
        }
        Ok(self.judged(part, &guessing))
    }

    /// So many versions of one of the sheets, which take the cases in turn.
    fn ask(&self, part: usize, sheet: usize, versions: usize) -> Result<Guessing> {
        let problem = &self.selection.problem;
        let stream = &mut Stream::new(self.seed, &["guessing", &problem.id, &sheet.to_string()]);
        let sampler = Sampler::in_case(self.selection, sheet % problem.cases.len().max(1), |_, _| Ok(()));
        let maker = OptionMaker::new(&sampler, part, OPTIONS, stream.below(1 << 30) as u64)?;
        let mut guessing = Guessing::default();
        for _ in 0..versions {
            let instance = sampler.next(stream, true)?;
            if let Some(options) = maker.options(&instance, stream) {
                guessing.add(&Guessing::among(&options, instance.wording.question_text(part)));
            }
        }
        Ok(guessing)
    }

    /// A contest picks by level, and never from the curriculum. Other problems may only ever be asked in writing.
    fn is_meant_for_options(&self, part: &Part) -> bool {
        let problem = &self.selection.problem;
        let can_be_picked = problem.level.is_some() && problem.tier.is_none();
        can_be_picked || !part.choices.is_empty() || part.plausible.is_some()
    }

    fn judged(&self, part: &Part, guessing: &Guessing) -> Option<Guessed> {
        let best = guessing.best()?;
        let [wins, chance] = [best.wins, best.chance].map(|share| percent(share as u64, 1000));
        let outcome = format!("{}, is right {wins} of the time; chance gives {chance}", best.name);
        let fact = format!("With options, the best guess at `{}`, {outcome}.", part.name);
        let different = self.instances * if part.choices.is_empty() { SETS } else { 1 };
        let beats_chance = best.lead() >= LEAD && best.leads_by(SURE, guessing.questions.min(different));
        if !beats_chance || !self.is_meant_for_options(part) {
            return Some(Guessed { fact, error: None });
        }
        let error = error!("`{}` can be guessed: {} is right {wins} of the time", part.name, best.name);
        let error = error.at(part.answer.place());
        let error =
            error.note(format!("chance gives {chance}; {} were tried", counted(guessing.questions, "question")));
        let error = if part.choices.is_empty() {
            error.yaml_hint(
                "widen the pools or `plausible`, so that there are answers like the key on both sides of it; or add `choices: false`",
                "widen the ranges, so that there are answers like this one on both sides of it",
            )
        } else if part.shuffle {
            error.yaml_hint(
                "write `choices` that look alike and fall now above the key and now below, or make them `mistakes` and let a sheet's `choices` make the options",
                "under Kind of answer, choose one that the student writes: these become its mistakes, and a sheet can make options that fall on both sides of it",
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
