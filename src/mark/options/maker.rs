//! Makes options among which no guess beats chance.
//!
//! One question cannot be fair to every guess: its key is even or it is odd. A problem's draws can.
//! So the maker first rehearses on other draws, each time choosing the options that best even out
//! what every guess has won so far. A real draw then takes the place of one of those, at random.

use indexmap::IndexMap;

use super::candidates::{Candidates, Gatherer};
use super::looks::Asked;
use super::ranks::Ranks;
use super::siblings::Siblings;
use crate::answer::{Verdict, agreement, letter};
use crate::base::budget::{Budget, Limits};
use crate::base::diagnostic::Result;
use crate::base::random::Stream;
use crate::expr::Value;
use crate::mark::choice::Options;
use crate::mark::marker::Marker;
use crate::problem::{Draw, Instance, Key, Problem, Sampler};

/// How many draws are rehearsed on: for a number, and for a key that costs more to vary.
const REHEARSALS: usize = 48;
const FEW_REHEARSALS: usize = 12;
/// No more draws are solved once they have taken so many steps.
const STEPS: u64 = 5_000_000;
/// A formula that is wrong is wrong at one of so many points.
const POINTS: usize = 60;

pub struct OptionMaker<'p> {
    problem: &'p Problem,
    part: usize,
    /// With 0, only the author's own options are given.
    count: usize,
    siblings: Siblings,
    ranks: Ranks,
    /// Every guess's lead, at each of the later rehearsals.
    leads: Vec<Vec<i64>>,
}

struct Rehearsal<'p> {
    draw: Draw<'p>,
    keys: Vec<Key>,
    asked: Asked,
}

impl<'p> OptionMaker<'p> {
    pub fn unrehearsed(problem: &'p Problem, part: usize, count: usize) -> Self {
        let own = &problem.parts[part];
        let count = if own.is_manual() || !own.choices.is_empty() { 0 } else { count };
        let ranks = Ranks::fitted(count, &[]);
        Self { problem, part, count, siblings: Siblings::default(), ranks, leads: vec![Vec::new()] }
    }

    /// For the draws that a sampler gives.
    pub fn new(sampler: &Sampler<'p>, part: usize, count: usize, seed: u64) -> Result<Self> {
        let mut maker = Self::unrehearsed(sampler.problem(), part, count);
        if maker.count > 0 {
            maker.rehearse(sampler, &mut Stream::new(seed, &["siblings", &maker.problem.id]))?;
        }
        Ok(maker)
    }

    fn rehearse(&mut self, sampler: &Sampler, stream: &mut Stream) -> Result<()> {
        let (mut draws, turns) = self.other_draws(sampler, stream)?;
        if turns.is_empty() {
            return Ok(());
        }
        self.siblings = Siblings::of(turns.iter().map(|turn| (&draws[*turn].keys[self.part], &draws[*turn].asked)));
        let mut gathered = self.fit_ranks(&mut draws, &turns, stream);
        // A key that is always just above the question's numbers would else always be the smallest.
        if !self.ranks.is_even && self.siblings.forget_bounds() {
            gathered = self.fit_ranks(&mut draws, &turns, stream);
        }

        let mut so_far = Vec::new();
        self.leads.clear();
        for (turn, candidates) in turns.iter().zip(&gathered) {
            let rank = self.ranks.draw(candidates.ranks(self.count), stream);
            let hand = candidates.best_hand(self.count, rank, &so_far, &draws[*turn].asked, stream);
            so_far.resize(hand.leads.len(), 0);
            so_far.iter_mut().zip(hand.leads).for_each(|(sum, lead)| *sum += lead);
            self.leads.push(so_far.clone());
        }
        self.leads.drain(..turns.len() / 4);
        Ok(())
    }

    /// Returns the candidates for each rehearsal.
    fn fit_ranks(&mut self, draws: &mut [Rehearsal<'p>], turns: &[usize], stream: &mut Stream) -> Vec<Candidates> {
        let mut gathered = Vec::new();
        for turn in turns {
            let Rehearsal { draw, keys, asked } = &mut draws[*turn];
            gathered.push(self.gather(&mut self.marker(draw, keys), asked, stream));
        }
        self.ranks = Ranks::fitted(self.count, &Vec::from_iter(gathered.iter().map(|own| own.ranks(self.count))));
        gathered
    }

    /// The different draws, and which of them each rehearsal is on.
    fn other_draws(&self, sampler: &Sampler, stream: &mut Stream) -> Result<(Vec<Rehearsal<'p>>, Vec<usize>)> {
        let mut draws = IndexMap::<Vec<Value>, Rehearsal>::new();
        let mut turns = Vec::new();
        let mut steps = 0;
        for _ in 0..REHEARSALS {
            let params = sampler.next_unsolved(stream)?;
            if !draws.contains_key(&params) && steps < STEPS {
                let mut draw = Draw::new(self.problem, params.clone());
                // One that is ill-posed is never asked.
                let Ok(keys) = draw.keys() else { continue };
                let asked = Asked::new(draw.question_text(self.part, &keys));
                steps += draw.machine.budget.steps_spent();
                draws.insert(params.clone(), Rehearsal { draw, keys, asked });
            }
            turns.push(draws.get_index_of(&params).unwrap_or(turns.len() % draws.len()));
            if turns.len() == FEW_REHEARSALS && draws.values().all(|own| own.keys[self.part].real().is_none()) {
                break;
            }
        }
        Ok((draws.into_values().collect(), turns))
    }

    fn marker<'a>(&self, draw: &'a mut Draw<'p>, keys: &'a [Key]) -> Marker<'a, 'p> {
        draw.most_points = POINTS;
        Marker { draw, keys, part: &self.problem.parts[self.part], key: &keys[self.part] }
    }

    fn gather(&self, marker: &mut Marker, asked: &Asked, stream: &mut Stream) -> Candidates {
        Gatherer { marker, siblings: &self.siblings, asked, stream }.gather(self.count)
    }

    /// The author's options, or made ones; `None` if there are not even two.
    pub fn options(&self, instance: &Instance, stream: &mut Stream) -> Option<Options> {
        let key = &instance.keys[self.part];
        let mut keys = Vec::from_iter((0..key.choices.len()).map(|index| key.with_value(Value::text(letter(index)))));
        if self.count > 0 {
            keys = self.made(instance, stream);
            arrange(&mut keys, stream);
        } else if self.problem.parts[self.part].shuffle {
            stream.shuffle(&mut keys);
        }
        let right = keys.iter().position(|option| option.literal() == key.literal());
        (keys.len() > 1).then_some(Options { keys, right })
    }

    fn made(&self, instance: &Instance, stream: &mut Stream) -> Vec<Key> {
        let draw = &mut Draw::new(self.problem, instance.params.clone());
        let marker = &mut self.marker(draw, &instance.keys);
        let asked = Asked::new(instance.wording.question_text(self.part));
        let mut candidates = self.gather(marker, &asked, stream);
        let so_far = &self.leads[stream.below(self.leads.len())];
        // Marking costs the most, so only the chosen are marked.
        loop {
            let rank = self.ranks.draw(candidates.ranks(self.count), stream);
            let hand = candidates.best_hand(self.count, rank, so_far, &asked, stream).options;
            let keys = Vec::from_iter(hand.iter().map(|index| candidates.all[*index].key.clone()));
            let unfit =
                Vec::from_iter((1..keys.len()).filter(|at| !is_new_and_wrong(marker, &keys[*at], &keys[..*at])));
            if unfit.is_empty() {
                return keys;
            }
            candidates.refused.extend(unfit.into_iter().map(|at| hand[at]));
        }
    }
}

/// For a draw that is on no paper: each part's own options, in an order that they might have on one.
pub fn own_options(problem: &Problem, instance: &Instance, seed: u64) -> Vec<Option<Options>> {
    let stream = &mut Stream::new(seed, &["own options", &problem.describe(&instance.params)]);
    (0..problem.parts.len()).map(|part| OptionMaker::unrehearsed(problem, part, 0).options(instance, stream)).collect()
}

/// It is marked as a student's answer would be, so none can be right.
fn is_new_and_wrong(marker: &mut Marker, candidate: &Key, earlier: &[Key]) -> bool {
    let has_many_spellings = candidate.is_formula() || candidate.value.shape().is_some();
    let is_repeat = |option: &Key| {
        let judgement = agreement(&candidate.value, &option.value, &option.expected, &Budget::new(Limits::FORMULA));
        judgement.is_ok_and(|judgement| judgement.verdict != Verdict::Wrong)
    };
    marker.mark(&candidate.typed()).verdict == Verdict::Wrong && !(has_many_spellings && earlier.iter().any(is_repeat))
}

/// Numbers ascend. Options that are themselves the letters A, B, C must each stand at their own letter.
fn arrange(options: &mut [Key], stream: &mut Stream) {
    if options.iter().all(|option| option.real().is_some()) {
        options.sort_by(|a, b| a.value.cmp(&b.value));
    } else if options.iter().all(|option| (0..options.len()).any(|index| option.typed() == letter(index))) {
        options.sort_by_key(Key::typed);
    } else {
        stream.shuffle(options);
    }
}
